// A tile of the implicit GEMM's output: where it lies, and how its sums leave the registers.
#pragma once

#include "conv.h"
#include "implicit_operands.h"

namespace temper {

using OutputSums = Vector<float, cfg::vector_out>;

struct ConvTile {
  ConvMatrices matrices;
  uint32 first_row, first_column;
  uint32 split;  // of the terms, in backward-weight

  /// Tiles with neighbouring numbers read the same pixels. Past the last tile, the numbers go on with the next split.
  static TEMPER_DEVICE ConvTile numbered(uint32 number, uint32 piece, const Problem& problem, uint32 tiles_m,
                                         uint32 tiles_n) {
    const auto take = [&](uint32 count) {
      const uint32 digit = number % count;
      number /= count;
      return digit;
    };
    constexpr bool rows_first = row_index != Index::pixel;
    const uint32 first_tile = take(rows_first ? tiles_m : tiles_n);
    const uint32 merged_group = take(uint32(problem.groups) / cfg::merge);
    const int phase_w = cfg::is_backward_data ? take(lesser(problem.stride_w, problem.input_w)) : 0;
    const int phase_h = cfg::is_backward_data ? take(lesser(problem.stride_h, problem.input_h)) : 0;
    const int phase_d = cfg::is_backward_data && cfg::is_3d ? take(lesser(problem.stride_d, problem.input_d)) : 0;
    const uint32 second_tile = take(rows_first ? tiles_n : tiles_m);
    return {ConvMatrices(problem, ConvAxes(problem, phase_d, phase_h, phase_w), merged_group, piece),
            (rows_first ? first_tile : second_tile) * cfg::tile_m,
            (rows_first ? second_tile : first_tile) * cfg::tile_n, cfg::is_backward_weight ? number : 0};
  }

  /// Of one of the tile's rows or columns, in the output.
  template <Index index>
  TEMPER_DEVICE Place place(uint32 line) const {
    return matrices.place<out_tensor, index>((index == row_index ? first_row : first_column) + line,
                                             matrices.count<index>());
  }

  TEMPER_DEVICE uint32 channel(uint32 row, uint32 column) const {
    return matrices.target_channel(row_index == Index::channel ? first_row + row : first_column + column);
  }

  /// Calls `store(sums, row, column, offset)` for those of this wave's sums that the output has.
  template <class Store>
  TEMPER_DEVICE void store_sums(const Wave::Sums& sums, const Store& store) const {
    Wave::for_each_panel(sums, [&](int operand) {
      for_each_output(operand, [&](const float* run, uint32 row, uint32 column, int64 offset) {
        store(load<cfg::vector_out>(run), row, column, offset);
      });
    });
  }

  /// Among the outputs that this thread has stored.
  TEMPER_DEVICE void recompute_nans(const Problem& problem) const {
    TEMPER_NO_UNROLL
    for (int i = 0; i < Wave::operands_n * cfg::vector_out; ++i) {
      for_each_output(i / cfg::vector_out, [&](const float*, uint32, uint32, int64 offset) {
        recompute_if_nan<Conv>(problem, offset + i % cfg::vector_out);
      });
    }
  }

 private:
  /// Calls `visit(sums in LDS, row, column, offset)` for this thread's vectors in one operand's columns.
  template <class Visit>
  TEMPER_DEVICE void for_each_output(int operand, const Visit& visit) const {
    Wave::for_each_run<cfg::vector_out>(operand, [&](const float* run, uint32 row, uint32 column) {
      const Place along = place<row_index>(row);
      const Place across = place<column_index>(column);
      if (matrices.has<out_tensor>(along, across)) visit(run, row, column, along.offset + across.offset);
    });
  }
};

}  // namespace temper
