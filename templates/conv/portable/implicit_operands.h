// How the portable loop brings the implicit GEMM's operands to LDS, and how a block's waves share their product.
#pragma once

#include "implicit_reader.h"
#include "implicit_tile.h"
#include "implicit_vector_core.h"
#include "temper/tile_copier.h"
#include "temper/wave_tile.h"

namespace temper {

template <Side side>
using CoreOf = Conditional<cfg::uses_matrix_cores != 0, Mma<cfg::dtype, cfg::dtype, 16>, VectorCore<cfg::dtype, side>>;
using Core = CoreOf<Side::a>;

template <Side side, class Matrix, int Lines, int WaveLines>
struct Operand : Matrix {
  using Tile =
      MmaTile<CoreOf<side>, side, cfg::dtype, Lines, WaveLines, cfg::depth, Matrix::is_k_major, cfg::has_ldmatrix != 0>;
  using Reader = ConvReader<Matrix::tensor, Matrix::line_index, term_index, Lines, cfg::depth, Matrix::is_k_major,
                            Matrix::width, cfg::loading_threads>;
  using Copier =
      TileCopier<Reader, Tile, (TEMPER_SM >= 80 && Matrix::width * sizeof(cfg::dtype) >= 4) || cfg::loads_to_lds != 0>;
};

using A = Operand<Side::a, MatrixA, cfg::tile_m, cfg::wave_m>;
using B = Operand<Side::b, MatrixB, cfg::tile_n, cfg::wave_n>;
using Wave = WaveTile<Core, A::Tile, B::Tile>;

}  // namespace temper
