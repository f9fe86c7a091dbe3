// A ring of stages in LDS that a block's own threads fill. While they read one, all the others are on their way.
#pragma once

#include "temper/buffer.h"
#include "temper/mma.h"

namespace temper {

/// A stage is named by its offset, which goes up by `StageSize`. Each filling of one is a group of cp.async copies,
/// even if it is empty, so that the groups can be counted. gfx950 counts loads instead, so there each wave
/// makes `LdsLoads` in every filling; with two stages, any count but 0 will do. Any other filling is over when it
/// returns. `HasRoles` lets the waves that fill and those that read turn the ring from different places in the code.
template <int Stages, int StageSize, bool HasRoles = false, int LdsLoads = 0>
class StageRing {
 public:
  /// Calls `fill(stage)` for all but the last.
  template <class Fill>
  static TEMPER_DEVICE void start(const Fill& fill) {
    TEMPER_NO_UNROLL
    for (uint32 stage = 0; stage + 1 < Stages; ++stage) {
      fill(stage * StageSize);
      end_filling();
    }
  }

  /// The one that may be read, once the ring has turned.
  TEMPER_DEVICE uint32 stage() const { return stage_; }

  /// Moves on to the next stage, and calls `fill(stage)` for the one that it leaves.
  template <class Fill>
  TEMPER_DEVICE void advance(const Fill& fill) {
    turn([&](uint32 left) {
      fill(left);
      end_filling();
    });
    if constexpr (Stages == 1) drain();
  }

  /// The same for two stages or more, where the filling may go on until the caller's end_filling().
  template <class Fill>
  TEMPER_DEVICE void turn(const Fill& begin_filling) {
    if constexpr (Stages > 1) wait<Stages - 2>();
    sync();
    begin_filling(stage_);
    stage_ = stage_ + StageSize == Stages * StageSize ? 0 : stage_ + StageSize;
  }

  static TEMPER_DEVICE void end_filling() {
#if TEMPER_HAS_ASYNC_COPIES
    close_copy_group();
#endif
  }

  /// Waits for every filling, and for every wave. LDS is then free for other uses.
  static TEMPER_DEVICE void drain() {
    wait<0>();
    sync();
  }

  static TEMPER_DEVICE void sync() {
#if TEMPER_PTX
    if constexpr (HasRoles) {
      asm volatile("barrier.sync 0;" ::: "memory");  // __syncthreads() promises that all are at one instruction
      return;
    }
#endif
    sync_lds();
  }

 private:
  template <int Pending>
  static TEMPER_DEVICE void wait() {
#if TEMPER_HAS_ASYNC_COPIES
    wait_for_copy_groups<Pending>();
#elif TEMPER_HAS_DIRECT_LDS_LOADS
    if constexpr (LdsLoads > 0) wait_for_lds_loads<lesser(Pending * LdsLoads, 63)>();
#endif
  }

  uint32 stage_ = (Stages - 1) * StageSize;
};

}  // namespace temper
