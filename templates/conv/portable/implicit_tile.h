// Which of a convolution's matrices are the implicit GEMM's a and b, and where a tile of its output lies. The output's
// rows run along the index that is contiguous in memory.
#pragma once

#include "conv.h"
#include "implicit_matrices.h"

namespace temper {

constexpr Index term_index = cfg::is_backward_weight ? Index::pixel : Index::tap;
constexpr Index row_index = cfg::is_backward_weight ? Index::tap : cfg::channels_last ? Index::channel : Index::pixel;
constexpr Index column_index = row_index == Index::channel ? Index::pixel : Index::channel;

constexpr Tensor lacking(Index index) { return Tensor(index); }
constexpr Tensor out_tensor = lacking(term_index);

constexpr Index contiguous_index(Tensor tensor) {
  if (tensor == Tensor::filter) return cfg::is_backward_data && cfg::channels_last ? Index::channel : Index::tap;
  if (!cfg::channels_last) return Index::pixel;
  return tensor == Tensor::source ? Index::tap : Index::channel;
}

/// The operand that has `index` besides the terms, and lacks `other`.
template <Index index, Index other>
struct OperandMatrix {
  static constexpr Index line_index = index;
  static constexpr Tensor tensor = lacking(other);
  static constexpr bool is_k_major = contiguous_index(tensor) == term_index;
  static constexpr int width = tensor == Tensor::filter   ? cfg::vector_filter
                               : tensor == Tensor::source ? cfg::vector_source
                                                          : cfg::vector_target;

  static TEMPER_DEVICE const cfg::dtype* data(const Problem& problem) {
    return tensor == (cfg::is_backward_weight ? Tensor::target : Tensor::source) ? problem.a : problem.b;
  }
};

using MatrixA = OperandMatrix<row_index, column_index>;
using MatrixB = OperandMatrix<column_index, row_index>;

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

  /// Calls `visit(offset)` if the output has this element of the tile.
  template <class Visit>
  TEMPER_DEVICE void if_in_output(uint32 row, uint32 column, const Visit& visit) const {
    const Place along = place<row_index>(row);
    const Place across = place<column_index>(column);
    if (matrices.has<out_tensor>(along, across)) visit(along.offset + across.offset);
  }
};

}  // namespace temper
