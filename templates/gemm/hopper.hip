// GEMM for Hopper. Blocks are persistent. In each, one thread feeds a ring of stages through TMA, and up to three
// consumers of four waves multiply from it with wgmma. docs/hopper.md explains the parameters.
#include "temper/hopper_output.h"
#include "temper/hopper_repack.h"
#include "temper/hopper_stream_k.h"
#include "temper/split_k.h"

using namespace temper;

constexpr bool is_pingpong = cfg::schedule == name("pingpong");
constexpr int producer_wave = cfg::consumers * group_threads / wave_size;
constexpr uint32 steps_to_drain_panels = 4;

/// In ping-pong, the named barrier at which a consumer waits for its turn. Those below belong to the panels.
TEMPER_DEVICE uint32 turn_of(uint32 consumer) { return 1 + cfg::consumers + consumer; }

TEMPER_DEVICE void produce(Schedule schedule, RingFiller filler, uint32 prefetched_steps) {
  for (bool is_first = true; !schedule.is_done(); is_first = false) {
    const Work work = schedule.take();
    const Place place = schedule.locate(work);
    if (is_first) {
      filler.prefetch(work, place, prefetched_steps);  // keeps memory busy while the previous kernel drains
      wait_for_previous_kernel();
    }
    filler.fill(work, place);
  }
  filler.close();
}

TEMPER_DEVICE void consume(uint32 consumer, Schedule schedule, Output output, const Handover& handover) {
  const uint32 first_strip = consumer % cfg::tile_consumers * cfg::strips;
  RingMultiplier multiplier(first_strip);
  wait_for_previous_kernel();
  release_next_kernel();
  for (uint32 turn = 0; !schedule.is_done(); ++turn) {
    const Work work = schedule.take();
    if (is_pingpong && turn % 2 != consumer) {
      multiplier.skip(work.steps());
      continue;
    }

    Place place = schedule.locate(work);
    place.row += 64 * first_strip;
    output.prepare(place);

    // Turns also keep a consumer from running a lap ahead, where it would mistake one phase for another.
    if (is_pingpong && turn > 0) sync_named(turn_of(consumer), 2 * group_threads);
    Sums sums;
    multiplier.start(sums);
    const uint32 early_steps = cfg::held_panels > 0 ? lesser(work.steps() - 1, steps_to_drain_panels) : 0;
    multiplier.go_on(sums, early_steps);
    output.write_held();
    multiplier.go_on(sums, work.steps() - 1 - early_steps);
    if (is_pingpong && !schedule.is_done()) arrive_named(turn_of(consumer ^ 1), 2 * group_threads);
    multiplier.finish(sums);

    if constexpr (cfg::stream_k) {
      if (schedule.is_continued(work)) {
        handover.give(sums);
        continue;
      }
      handover.gather(sums, schedule, work);
    }
    output.write(sums, place, work.split);
  }
  output.close();
}

extern "C" __global__ void __launch_bounds__(cfg::threads, cfg::blocks)
    gemm_hopper(const __grid_constant__ TensorMap a_in_place, const __grid_constant__ TensorMap a_packed,
                const __grid_constant__ TensorMap b_in_place, const __grid_constant__ TensorMap b_packed,
                const __grid_constant__ TensorMap d, const Problem problem, Sum* partials, uint32* flags, int packs_a,
                int packs_b, int splits, int band, int prefetch) {
  const TensorMap& a = packs_a ? a_packed : a_in_place;
  const TensorMap& b = packs_b ? b_packed : b_in_place;
  const uint32 wave = __shfl(threadIdx.x / wave_size, 0);  // the shuffle tells the compiler that lanes agree
  if (wave == producer_wave && elect_one()) {
    prefetch_map(a);
    prefetch_map(b);
    if constexpr (cfg::store == name("tma")) prefetch_map(d);
  }
  const Schedule schedule(problem, splits, band);
  open_ring(wave);

  if (wave >= producer_wave) {
    if constexpr (cfg::trades_registers) shrink_registers<cfg::producer_registers>();
    if (wave == producer_wave && elect_one()) produce(schedule, RingFiller(problem, a, b), prefetch);
  } else {
    if constexpr (cfg::trades_registers) grow_registers<cfg::consumer_registers>();
    consume(wave / 4, schedule, Output(problem, d, partials, wave), Handover(partials, flags));
  }
}

/// A thread copies 16 bytes: those of a first, then those of b.
extern "C" __global__ void __launch_bounds__(cfg::repack_threads)
    gemm_hopper_repack(const Problem problem, cfg::dtype* a, cfg::b_dtype* b, int pitch_a, int pitch_b, int vectors_a,
                       int vectors_b) {
  const uint32 index = blockIdx.x * cfg::repack_threads + threadIdx.x;
  const int64 m = problem.m, n = problem.n, k = problem.k;
  wait_for_previous_kernel();
  release_next_kernel();
  if (index < uint32(vectors_a)) {
    Repacking<cfg::dtype>{problem.a, cfg::a_k_major ? k : m, cfg::a_k_major ? m : k, problem.lda, problem.stride_a,
                          a,         uint32(pitch_a)}
        .copy(index);
  } else if (index - vectors_a < uint32(vectors_b)) {
    Repacking<cfg::b_dtype>{problem.b, cfg::b_k_major ? k : n, cfg::b_k_major ? n : k, problem.ldb, problem.stride_b,
                            b,         uint32(pitch_b)}
        .copy(index - vectors_a);
  }
}

extern "C" __global__ void __launch_bounds__(split_k_threads)
    gemm_hopper_reduce(const Problem problem, const Sum* partials, int splits) {
  // Compiled only where it can run, as it would add a tenth to every compilation.
  if constexpr (cfg::store == name("partial")) {
    release_next_kernel();  // already, so that it can prefetch while the sums are still being made
    reduce_splits(problem, partials, splits);
  }
}
