// A consumer's life: it takes work after work, multiplies what the ring brings, and hands the sums to an output.
#pragma once

#include "temper/hopper/handover.h"

namespace temper {

constexpr uint32 steps_to_drain_panels = 4;

/// In ping-pong, the named barrier at which a consumer waits for its turn. Those below belong to the panels.
template <class G>
TEMPER_DEVICE uint32 turn_of(uint32 consumer) {
  return 1 + G::consumers + consumer;
}

template <class G, class Works, class Output>
TEMPER_DEVICE void consume(uint32 consumer, Works schedule, Output output, const Handover<G>& handover) {
  const uint32 first_strip = consumer % G::tile_consumers * G::strips;
  RingMultiplier<G> multiplier(first_strip);
  wait_for_previous_kernel();
  release_next_kernel();
  for (uint32 turn = 0; !schedule.is_done(); ++turn) {
    const TileWork work = schedule.take();
    if (G::is_pingpong && turn % 2 != consumer) {
      multiplier.skip(work.steps());
      continue;
    }

    TileOrigin place = schedule.locate(work);
    place.row += 64 * first_strip;
    output.prepare(place);

    // Turns also keep a consumer from running a lap ahead, where it would mistake one phase for another.
    if (G::is_pingpong && turn > 0) sync_named(turn_of<G>(consumer), 2 * group_threads);
    typename G::Sums sums;
    multiplier.start(sums);
    const uint32 early_steps = G::held_panels > 0 ? lesser(work.steps() - 1, steps_to_drain_panels) : 0;
    multiplier.go_on(sums, early_steps);
    output.write_held();
    multiplier.go_on(sums, work.steps() - 1 - early_steps);
    if (G::is_pingpong && !schedule.is_done()) arrive_named(turn_of<G>(consumer ^ 1), 2 * group_threads);
    multiplier.finish(sums);

    if constexpr (G::stream_k) {
      if (schedule.is_continued(work)) {
        handover.give(sums);
        continue;
      }
      handover.gather(sums, schedule.first_sharer(work));
    }
    output.write(sums, place, work.split);
  }
  output.close();
}

}  // namespace temper
