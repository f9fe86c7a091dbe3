// Which of a convolution's matrices are the GEMM's a and b, and how a block's waves share their product. The output's
// rows run along the index that is contiguous in memory.
#pragma once

#include "implicit_reader.h"
#include "implicit_vector_core.h"
#include "temper/tile_copier.h"
#include "temper/wave_tile.h"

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

template <Side side>
using CoreOf = Conditional<cfg::uses_matrix_cores != 0, Mma<cfg::dtype, cfg::dtype, 16>, VectorCore<cfg::dtype, side>>;
using Core = CoreOf<Side::a>;

template <Side side, Tensor tensor, Index line_index, int Lines, int WaveLines>
struct Operand {
  static constexpr bool k_major = contiguous_index(tensor) == term_index;
  static constexpr int width = tensor == Tensor::filter   ? cfg::vector_filter
                               : tensor == Tensor::source ? cfg::vector_source
                                                          : cfg::vector_target;
  using Tile = MmaTile<CoreOf<side>, side, cfg::dtype, Lines, WaveLines, cfg::depth, k_major, cfg::has_ldmatrix != 0>;
  using Reader = ConvReader<tensor, line_index, term_index, Lines, cfg::depth, k_major, width, cfg::loading_threads>;
  using Copier =
      TileCopier<Reader, Tile, (TEMPER_SM >= 80 && width * sizeof(cfg::dtype) >= 4) || cfg::loads_to_lds != 0>;

  static TEMPER_DEVICE const cfg::dtype* data(const Problem& problem) {
    return tensor == (cfg::is_backward_weight ? Tensor::target : Tensor::source) ? problem.a : problem.b;
  }
};

using A = Operand<Side::a, lacking(column_index), row_index, cfg::tile_m, cfg::wave_m>;
using B = Operand<Side::b, lacking(row_index), column_index, cfg::tile_n, cfg::wave_n>;
using Wave = WaveTile<Core, A::Tile, B::Tile>;

}  // namespace temper
