// The portable main loop on the matrix cores. Operands go from global memory through a ring of stages in LDS to
// registers, each hop one step ahead of the next.
#pragma once

#include "temper/schedule.h"
#include "temper/stage_ring.h"
#include "temper/tile_copier.h"
#include "temper/wave_tile.h"

namespace temper {

/// Each call copies the next tile of a or of b to a stage.
template <class CopierA, class CopierB>
struct StageFiller {
  static constexpr int chunks = CopierA::chunks + CopierB::chunks;
  static constexpr int lds_loads = CopierA::lds_loads + CopierB::lds_loads;

  CopierA a;
  CopierB b;

  TEMPER_DEVICE void fill_a(uint32 stage) { a.copy_next(dynamic_lds() + stage); }
  TEMPER_DEVICE void fill_b(uint32 stage) { b.copy_next(dynamic_lds() + stage + CopierA::bytes); }
};

/// For a wave that leaves the stages to others.
struct NoFiller {
  static constexpr int chunks = 0, lds_loads = 0;

  TEMPER_DEVICE void fill_a(uint32) {}
  TEMPER_DEVICE void fill_b(uint32) {}
};

/// `Wave` is a WaveTile. The loops leave LDS free.
template <class Wave, int Stages, bool HasRoles = false>
class MmaLoop {
 public:
  template <class Filler>
  using Ring = StageRing<Stages, Wave::stage_bytes, HasRoles, Filler::lds_loads>;

  /// Calls `use(stage)` for each of `tiles` along k, and leaves the order of instructions to the compiler.
  template <class Filler, class Use>
  static TEMPER_DEVICE void for_each_stage(int tiles, Filler filler, const Use& use) {
    Ring<Filler> ring;
    ring.start(filling_by(filler));
    TEMPER_NO_UNROLL
    for (; tiles > 0; --tiles) {
      ring.advance(filling_by(filler));
      use(ring.stage());
    }
    ring.drain();
  }

  /// Reads each step's operands during the step before, across the barrier too, so it turns the ring `tiles + 1` times.
  /// The copies are spread over the steps so as not to hold up the reads.
  template <bool IsInterwave, class Filler>
  static TEMPER_DEVICE void accumulate(typename Wave::Sums& sums, int tiles, Filler filler) {
    constexpr int last_step = Wave::steps - 1;
    Ring<Filler> ring;
    uint32 filling = 0;
    const auto turn = [&] {
      if constexpr (Stages == 1) return ring.advance(filling_by(filler));
      ring.turn([&](uint32 stage) { filling = stage; });
    };
    const auto refill = [&](int step) {
      if (Stages > 1 && step == 0) filler.fill_a(filling);
      if (Stages > 1 && step == last_step / 2) filler.fill_b(filling);
    };
    ring.start(filling_by(filler));
    turn();
    refill(last_step);
    Fragments current(ring.stage(), 0);
    TEMPER_NO_UNROLL
    for (; tiles > 0; --tiles) {
      TEMPER_UNROLL
      for (int step = 0; step <= last_step; ++step) {
        if (step == last_step) {
          if (Stages > 1) ring.end_filling();
          turn();
        }
        const Fragments next(ring.stage(), (step + 1) % Wave::steps);
        refill(step);
        multiply<IsInterwave, Wave::reads + 2 * Filler::chunks>(sums, current);
        current = next;
      }
    }
    ring.drain();
  }

 private:
  using Fragments = typename Wave::Fragments;

  template <class Filler>
  static TEMPER_DEVICE auto filling_by(Filler& filler) {
    return [&filler](uint32 stage) {
      filler.fill_a(stage);
      filler.fill_b(stage);
    };
  }

  /// Intrawave: a wave hides its `Memory` instructions among its matrix instructions. Interwave: it issues them apart,
  /// and has priority while it multiplies, so that the waves of a SIMD take turns on the matrix core.
  template <bool IsInterwave, int Memory>
  static TEMPER_DEVICE void multiply(typename Wave::Sums& sums, const Fragments& fragments) {
    fragments.multiply(sums, [] {
      if constexpr (IsInterwave) {
        keep_order();
        set_wave_priority<1>();
      }
    });
    if constexpr (!IsInterwave) interleave_memory_with_matrix<Wave::products, Memory>();
    keep_order();
    if constexpr (IsInterwave) set_wave_priority<0>();
  }
};

}  // namespace temper
