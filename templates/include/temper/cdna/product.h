// A block's sums for one slab of a by one of b, and their way out of the registers.
#pragma once

#include "temper/mma.h"

namespace temper::cdna {

template <class Traits>
struct WavePlace {
  static TEMPER_DEVICE uint32 m() { return threadIdx.x / wave_size % Traits::waves_m; }
  static TEMPER_DEVICE uint32 n() { return threadIdx.x / wave_size / Traits::waves_m; }
};

template <class Traits, class SlabA, class SlabB, bool IsEmpty = SlabA::strips * SlabB::strips == 0>
class Product {
  using Core = typename Traits::Core;
  using Sum = typename Core::Sum;
  using Wave = WavePlace<Traits>;

 public:
  TEMPER_DEVICE void add(const typename SlabA::Fragments& a, const typename SlabB::Fragments& b) {
    TEMPER_UNROLL
    for (int slice = 0; slice < Traits::depth / Core::depth; ++slice) {
      Core::multiply(sums_, a.slices[slice], b.slices[slice]);
    }
  }

  /// Calls `store(sums, row, column)` for this thread's vectors of `Width` rows. They pass through LDS, a strip of
  /// columns from each wave at a time, so that neighbouring lanes get neighbouring rows.
  template <int Width, class Store>
  TEMPER_DEVICE void store(const Store& store) const {
    Panel& panel = *reinterpret_cast<Panel*>(dynamic_lds());
    TEMPER_NO_UNROLL
    for (int strip = 0; strip < SlabB::strips; ++strip) {
      sync_lds();
      TEMPER_UNROLL
      for (int j = 0; j < SlabB::strips; ++j) {
        if (j == strip) write_strip(panel, j);  // registers cannot be indexed at run time
      }
      sync_lds();
      for_each_in_panel<Width>([&](uint32 row, uint32 column) {
        store(load<Width>(&panel[column][row]), SlabA::first_line + row, tile_column(strip, column));
      });
    }
  }

  /// Calls `visit(row, column)` for the same vectors.
  template <int Width, class Visit>
  static TEMPER_DEVICE void for_each_output(const Visit& visit) {
    TEMPER_NO_UNROLL
    for (int strip = 0; strip < SlabB::strips; ++strip) {
      for_each_in_panel<Width>(
          [&](uint32 row, uint32 column) { visit(SlabA::first_line + row, tile_column(strip, column)); });
    }
  }

 private:
  static constexpr int rows = SlabA::lines;
  static constexpr int columns = 16 * Traits::waves_n;
  using Panel = Sum[columns][rows + 4];  // padded, to spread columns over the banks

  static TEMPER_DEVICE uint32 tile_column(uint32 strip, uint32 column) {
    return SlabB::first_line + SlabB::Route::source_line((column / 16 * SlabB::strips + strip) * 16 + column % 16);
  }

  TEMPER_DEVICE void write_strip(Panel& panel, int strip) const {
    const uint32 lane = threadIdx.x % wave_size;
    TEMPER_UNROLL
    for (int i = 0; i < SlabA::strips; ++i) {
      TEMPER_UNROLL
      for (int e = 0; e < Core::sums_per_lane; ++e) {
        const uint32 row = SlabA::Route::source_line((Wave::m() * SlabA::strips + i) * 16 + Core::row(lane, e));
        panel[16 * Wave::n() + Core::column(lane, e)][row] = sums_[i][strip][e];
      }
    }
  }

  template <int Width, class Visit>
  static TEMPER_DEVICE void for_each_in_panel(const Visit& visit) {
    constexpr int threads = Traits::waves_m * Traits::waves_n * wave_size;
    TEMPER_NO_UNROLL
    for (uint32 index = threadIdx.x * Width; index < rows * columns; index += threads * Width) {
      visit(index % rows, index / rows);
    }
  }

  typename Core::Sums sums_[SlabA::strips][SlabB::strips] = {};
};

template <class Traits, class SlabA, class SlabB>
class Product<Traits, SlabA, SlabB, true> {
 public:
  template <int Width, class Store>
  TEMPER_DEVICE void store(const Store&) const {}

  template <int Width, class Visit>
  static TEMPER_DEVICE void for_each_output(const Visit&) {}
};

}  // namespace temper::cdna
