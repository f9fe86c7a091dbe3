// A block's tile of a matrix product on CDNA, from any two Sources (slab.h).
//
// One operand's lines are cut in two, so that there are three slabs: a, b and the late one. A step is four regions:
//
//   memory: read a and b; refill the late slab     matrix: a by b
//   memory: read the late slab; refill a and b     matrix: the late slab by the operand that is whole
//
// Each slab is refilled in the region after it is read, so one tile in LDS is enough, and its loads have a whole step
// to arrive. The late slab's operands take the registers of the half that came before.
#pragma once

#include "temper/cdna/product.h"
#include "temper/cdna/slab.h"

namespace temper::cdna {

/// `Traits` has the Core, an Mma of size 16, and the values of main_loop.yaml that TEMPER_CDNA_CHOICES copies.
#define TEMPER_CDNA_CHOICES(from)                                                         \
  static constexpr int tile_m = from::tile_m, tile_n = from::tile_n, depth = from::depth; \
  static constexpr int waves_m = from::waves_m, waves_n = from::waves_n;                  \
  static constexpr int late_m = from::late_m, late_n = from::late_n;                      \
  static constexpr int stages = from::stages, lead = from::lead;                          \
  static constexpr int lds_bytes = from::lds_bytes;                                       \
  static constexpr bool is_direct = from::direct != 0

template <class Traits, class SourceA, class SourceB>
class TileProduct {
  static constexpr int strips_m = Traits::tile_m / Traits::waves_m / 16;
  static constexpr int strips_n = Traits::tile_n / Traits::waves_n / 16;
  static constexpr bool cuts_a = Traits::late_m != 0;
  static constexpr bool alternates = Traits::waves_m * Traits::waves_n == 8;
  static_assert(Traits::late_m * Traits::late_n == 0 && Traits::depth % Traits::Core::depth == 0);

  using Wave = WavePlace<Traits>;
  using A = Slab<Traits, SourceA, 0, Traits::waves_m, strips_m - Traits::late_m>;
  using B = Slab<Traits, SourceB, 0, Traits::waves_n, strips_n - Traits::late_n>;
  using Late = Conditional<cuts_a, Slab<Traits, SourceA, A::lines, Traits::waves_m, Traits::late_m>,
                           Slab<Traits, SourceB, B::lines, Traits::waves_n, Traits::late_n>>;
  using EarlyProduct = Product<Traits, A, B>;
  using LateProduct = Product<Traits, Conditional<cuts_a, Late, A>, Conditional<cuts_a, B, Late>>;

  struct Slabs {
    A a;
    B b;
    Late late;
  };

 public:
  TEMPER_DEVICE TileProduct(const SourceA& a, const SourceB& b, uint32 steps) {
    Slabs slabs = {{a, 0}, {b, A::lds_bytes}, {cut_one(a, b), A::lds_bytes + B::lds_bytes}};
    start(slabs);
    const Regions<alternates> regions;
    // A step's stage must be a constant, so the loop takes one of each, and the steps left over follow it.
    uint32 step = 0;
    TEMPER_NO_UNROLL
    for (; step + Traits::stages <= steps; step += Traits::stages) {
      TEMPER_UNROLL
      for (int stage = 0; stage < Traits::stages; ++stage) take_step(regions, slabs, step + stage, stage);
    }
    TEMPER_UNROLL
    for (int stage = 0; stage < Traits::stages - 1; ++stage) {
      if (step + stage < steps) take_step(regions, slabs, step + stage, stage);
    }
    regions.finish();
    wait_for_loads<0>();
  }

  /// Calls `store(sums, row, column)` for this thread's vectors of `Width` consecutive rows of the tile.
  template <int Width, class Store>
  TEMPER_DEVICE void store(const Store& store) const {
    early_.template store<Width>(store);
    late_.template store<Width>(store);
  }

  /// Calls `visit(row, column)` for the same vectors.
  template <int Width, class Visit>
  static TEMPER_DEVICE void for_each_output(const Visit& visit) {
    EarlyProduct::template for_each_output<Width>(visit);
    LateProduct::template for_each_output<Width>(visit);
  }

 private:
  static TEMPER_DEVICE const auto& cut_one(const SourceA& a, const SourceB& b) {
    if constexpr (cuts_a) {
      return a;
    } else {
      return b;
    }
  }

  /// Until no more than `Steps` steps of direct loads are in flight. The compiler waits for loads to registers.
  template <int Steps = Traits::lead>
  static TEMPER_DEVICE void wait_for_loads() {
#if TEMPER_HAS_DIRECT_LDS_LOADS
    if constexpr (Traits::is_direct) wait_for_lds_loads<Steps*(A::loads + B::loads + Late::loads)>();
#endif
  }

  /// Issues the loads in the order that the loop would have, so that its waits count the same from the first step.
  static TEMPER_DEVICE void start(Slabs& slabs) {
    load_all<true>(slabs, 0);
    TEMPER_UNROLL
    for (int step = 1; step < Traits::lead; ++step) load_all<false>(slabs, step);
    refill_early(slabs, 0, 0);
    wait_for_loads();
  }

  template <bool IsFirst>
  static TEMPER_DEVICE void load_all(Slabs& slabs, int step) {
    slabs.a.template load<IsFirst>(step, step);
    slabs.b.template load<IsFirst>(step, step);
    keep_order();
    slabs.late.template load<IsFirst>(step, step);
    keep_order();
  }

  static TEMPER_DEVICE void refill_early(Slabs& slabs, uint32 step, int stage) {
    slabs.a.refill(step, stage);
    slabs.b.refill(step, stage);
  }

  TEMPER_DEVICE void take_step(const Regions<alternates>& regions, Slabs& slabs, uint32 step, int stage) {
    const auto a = slabs.a.read(stage, Wave::m());
    const auto b = slabs.b.read(stage, Wave::n());
    slabs.late.refill(step, stage);
    wait_for_loads();
    regions.begin_matrix();
    early_.add(a, b);
    regions.end_matrix();

    const auto refill = [&] {
      refill_early(slabs, step + 1, (stage + 1) % Traits::stages);
      constexpr int accesses = A::loads + B::loads + A::writes + B::writes;
      if constexpr (!alternates) interleave_memory_with_matrix<lesser(A::strips * B::strips, accesses), accesses>();
      wait_for_loads();
      regions.begin_matrix();
    };
    if constexpr (Late::strips == 0) {
      refill();
    } else {
      const auto late = slabs.late.read(stage, cuts_a ? Wave::m() : Wave::n());
      refill();
      if constexpr (cuts_a) {
        late_.add(late, b);
      } else {
        late_.add(a, late);
      }
    }
    regions.end_matrix();
  }

  EarlyProduct early_;
  LateProduct late_;
};

}  // namespace temper::cdna
