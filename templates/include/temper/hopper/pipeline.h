// The ring of stages in LDS, which one thread fills through TMA and the consumers empty through wgmma.
#pragma once

#include "temper/hopper/ring.h"
#include "temper/hopper/schedule.h"
#include "temper/hopper/tiling.h"
#include "temper/hopper/wgmma.h"

namespace temper {

/// A position in the ring. LDS holds the stages, then the output's panels, then two barriers for each stage.
template <class G>
struct SlabRing : RingPosition<G::stages> {
  static TEMPER_DEVICE uint32 panels() { return lds_start() + G::stages * G::stage_bytes; }
  TEMPER_DEVICE uint32 full() const { return panels() + G::staging_bytes + 8 * this->stage; }
  TEMPER_DEVICE uint32 empty() const { return full() + 8 * G::stages; }
};

/// Every thread of the cluster calls this first.
template <class G>
TEMPER_DEVICE void open_ring(uint32 wave) {
  if (wave == 0 && elect_one()) {
    TEMPER_UNROLL
    for (uint32 stage = 0; stage < G::stages; ++stage) {
      init_barrier(SlabRing<G>{{stage}}.full(), 1 + G::copying_waves);
      init_barrier(SlabRing<G>{{stage}}.empty(), G::tile_consumers * group_threads / wave_size * G::cluster);
    }
    publish_barriers();
  }
  sync_wave();
  if constexpr (G::cluster > 1) {
    sync_cluster();
  } else {
    __syncthreads();
  }
}

/// One thread's side of the ring.
template <class G>
class RingFiller {
 public:
  /// Calls `load(slab, k, barrier)` for each slab of the work in turn.
  template <class Load>
  TEMPER_DEVICE void fill(const TileWork& work, const Load& load) {
    TEMPER_NO_UNROLL
    for (uint32 step = work.first; step < work.end; ++step, ring_.advance()) {
      ring_.wait_until_free(ring_.empty());
      arrive_expecting(ring_.full(), G::stage_bytes);
      TEMPER_UNROLL
      for (int i = 0; i < G::depth; ++i) {
        const uint32 slab = lds_start() + ring_.stage * G::stage_bytes + i * G::slab_bytes;
        load(slab, step * G::step_k + i * (G::step_k / G::depth), ring_.full());
      }
    }
  }

  /// Keeps the block alive until the others in its cluster have no more to tell it.
  TEMPER_DEVICE void close() {
    if constexpr (G::cluster > 1) {
      TEMPER_NO_UNROLL
      for (int i = 0; i < G::stages; ++i, ring_.advance()) ring_.wait_until_free(ring_.empty());
    }
  }

 private:
  SlabRing<G> ring_;
};

/// A consumer's side of the ring.
template <class G>
class RingMultiplier {
  using StripSums = typename G::StripSums;
  using Sums = typename G::Sums;
  using SlabA = typename G::SlabA;
  using SlabB = typename G::SlabB;

 public:
  explicit TEMPER_DEVICE RingMultiplier(uint32 first_strip) : first_strip_(first_strip) {}

  /// Passes over the steps of another consumer.
  TEMPER_DEVICE void skip(uint32 steps) { ring_.skip(steps); }

  /// Starts a work's first step. The sums may not be touched from here until finish().
  TEMPER_DEVICE void start(Sums& sums) { step<true>(sums); }

  TEMPER_DEVICE void go_on(Sums& sums, uint32 steps) {
    TEMPER_NO_UNROLL
    for (; steps > 0; --steps) step<false>(sums);
  }

  TEMPER_DEVICE void finish(Sums& sums) const {
    if constexpr (!G::promotes) {
      wait_for_wgmma_groups<0>();
      release(running_);
      TEMPER_UNROLL
      for (StripSums& strip : sums) pin_all(strip);
    }
  }

 private:
  static TEMPER_DEVICE void pin_all(StripSums& sums) {
    TEMPER_UNROLL
    for (auto& sum : sums) pin(sum);
  }

  /// Each wave tells every block that may refill the stage.
  static TEMPER_DEVICE void release(uint32 empty) {
    const uint32 lane = threadIdx.x % wave_size;
    if constexpr (G::cluster == 1) {
      if (lane == 0) arrive(empty);
    } else {
      if (lane < G::cluster) arrive_in(lane, empty);
    }
  }

  TEMPER_DEVICE void issue(StripSums& sums, int strip, int index, bool adds) const {
    const uint32 slab = lds_start_in_units() + ring_.stage * (G::stage_bytes / descriptor_unit) +
                        index / wgmmas_in_slab * (G::slab_bytes / descriptor_unit);
    wgmma<typename G::A, typename G::B, G::tile_n, G::a_k_major, G::b_k_major>(
        sums,
        SlabA::descriptor(slab + (first_strip_ + strip) * (SlabA::strip_bytes / descriptor_unit),
                          index % wgmmas_in_slab),
        SlabB::descriptor(slab + SlabA::bytes / descriptor_unit, index % wgmmas_in_slab), adds);
  }

  template <bool IsFirst>
  TEMPER_DEVICE void step(Sums& sums) {
    ring_.wait_until_full(ring_.full());
    if constexpr (G::promotes) {
      multiply_and_promote(sums, IsFirst);
    } else {
      multiply_overlapped(sums, IsFirst);
    }
    ring_.advance();
  }

  /// Queues this step before it waits for the previous one, so that the tensor cores never run dry.
  TEMPER_DEVICE void multiply_overlapped(Sums& sums, bool is_first) {
    open_wgmma_group();
    TEMPER_UNROLL
    for (int index = 0; index < G::depth * wgmmas_in_slab; ++index) {
      TEMPER_UNROLL
      for (int strip = 0; strip < G::strips; ++strip) issue(sums[strip], strip, index, !is_first || index > 0);
    }
    close_wgmma_group();
    if (!is_first) {
      wait_for_wgmma_groups<1>();
      release(running_);
    }
    running_ = ring_.empty();
  }

  /// The tensor cores keep only about 14 bits of a sum of 8-bit reals, so they sum one step, and fp32 sums the steps.
  TEMPER_DEVICE void multiply_and_promote(Sums& sums, bool is_first) const {
    TEMPER_UNROLL
    for (int strip = 0; strip < G::strips; ++strip) {
      StripSums part;
      open_wgmma_group();
      TEMPER_UNROLL
      for (int index = 0; index < G::depth * wgmmas_in_slab; ++index) issue(part, strip, index, index > 0);
      close_wgmma_group();
      wait_for_wgmma_groups<0>();
      if (strip == G::strips - 1) release(ring_.empty());
      pin_all(part);
      TEMPER_UNROLL
      for (int i = 0; i < G::tile_n / 2; ++i) sums[strip][i] = is_first ? part[i] : sums[strip][i] + part[i];
      pin_all(sums[strip]);
    }
  }

  SlabRing<G> ring_;
  uint32 first_strip_;
  uint32 running_ = 0;  // the empty barrier of the step that is still running
};

}  // namespace temper
