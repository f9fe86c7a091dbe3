// A wave's part of a block's product: its operands from a stage in LDS, its sums, and their way out.
#pragma once

#include "temper/mma_tile.h"

namespace temper {

/// A stage holds a `TileA` and then a `TileB`, which are MmaTiles. Waves are numbered along m first.
template <class Core, class TileA, class TileB>
class WaveTile {
  static constexpr int rows = TileA::wave_lines, columns = TileB::wave_lines;
  static constexpr int waves_m = TileA::lines / rows;

 public:
  static constexpr int operands_m = rows / Core::size, operands_n = columns / Core::size;
  static constexpr int stage_bytes = TileA::bytes + TileB::bytes;
  static constexpr int steps = TileA::depth / Core::depth;   // of the matrix cores through a stage
  static constexpr int reads = TileA::reads + TileB::reads;  // instructions for one step, at most
  static constexpr int products = operands_m * operands_n * Core::instructions;

  using Sum = typename Core::Sum;
  using Sums = typename Core::Sums[operands_m][operands_n];

  static TEMPER_DEVICE uint32 index() { return threadIdx.x / wave_size; }
  static TEMPER_DEVICE uint32 first_row() { return index() % waves_m * rows; }
  static TEMPER_DEVICE uint32 first_column() { return index() / waves_m * columns; }

  /// The operands of one step.
  class Fragments {
   public:
    TEMPER_DEVICE Fragments(uint32 stage, int step) {
      TileA::read(a_, dynamic_lds() + stage, first_row(), step * Core::depth);
      TileB::read(b_, dynamic_lds() + stage + TileA::bytes, first_column(), step * Core::depth);
    }

    /// Calls `before()` once the operands are ready.
    template <class Before>
    TEMPER_DEVICE void multiply(Sums& sums, const Before& before) const {
      typename TileA::Operands a;
      typename TileB::Operands b;
      TileA::arrange(a, a_);
      TileB::arrange(b, b_);
      before();
      Core::multiply(sums, a, b);
    }

   private:
    typename TileA::Fragment a_;
    typename TileB::Fragment b_;
  };

  /// Puts each operand's columns of the sums in LDS in turn, and calls `use(operand)`. Neighbouring lanes can then
  /// write neighbouring rows, and the epilogue's code appears once.
  template <class Use>
  static TEMPER_DEVICE void for_each_panel(const Sums& sums, const Use& use) {
    const uint32 lane = threadIdx.x % wave_size;
    TEMPER_NO_UNROLL
    for (int operand = 0; operand < operands_n; ++operand) {
      TEMPER_UNROLL
      for (int j = 0; j < operands_n; ++j) {
        if (j != operand) continue;  // registers cannot be indexed at run time
        TEMPER_UNROLL
        for (int i = 0; i < operands_m; ++i) {
          TEMPER_UNROLL
          for (int e = 0; e < Core::sums_per_lane; ++e) {
            in_panel(TileA::wave_line(i, Core::row(lane, e)), Core::column(lane, e)) = sums[i][j][e];
          }
        }
      }
      sync_wave();
      use(operand);
      sync_wave();
    }
  }

  /// Calls `visit(sums in LDS, row, column)` for this lane's runs of `Width` rows in a panel, placed in the block's
  /// tile.
  template <int Width, class Visit>
  static TEMPER_DEVICE void for_each_run(int operand, const Visit& visit) {
    TEMPER_NO_UNROLL
    for (uint32 i = threadIdx.x % wave_size * Width; i < Core::size * rows; i += wave_size * Width) {
      visit(&in_panel(i % rows, i / rows), first_row() + i % rows,
            first_column() + TileB::wave_line(operand, i / rows));
    }
  }

 private:
  /// Fours of rows are swizzled, so that neighbouring columns share no bank.
  static TEMPER_DEVICE Sum& in_panel(uint32 row, uint32 column) {
    constexpr int period = lesser(power_of_two_in(rows / 4), 8);
    using Panel = Sum[Core::size][rows / 4 / period][period][4];
    return reinterpret_cast<Panel*>(
        dynamic_lds())[index()][column][row / 4 / period][(row / 4 ^ column) % period][row % 4];
  }
};

}  // namespace temper
