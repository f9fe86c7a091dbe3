// Mma's interface on the vector units, for targets and types that have no matrix instruction.
#pragma once

#include "temper/dot.h"
#include "temper/mma_tile.h"

namespace temper {

/// The lanes of a wave form a grid of 8 rows. Unlike a matrix core's, they hold different lines of a and of b.
template <class T, Side side>
struct VectorCore {
  static constexpr int size = 16;
  static constexpr int rows = 8;
  static constexpr int columns = wave_size / rows;
  static constexpr int span = side == Side::a ? rows : columns;
  static constexpr int run = 4;
  static constexpr int depth = run;
  static constexpr int sums_per_lane = size * size / wave_size;
  static constexpr int instructions = 0;  // on the matrix cores

  using Sum = float;
  using Sums = Vector<Sum, sums_per_lane>;
  using Operand = Vector<Raw<run * sizeof(T)>, size / span>;

  static TEMPER_DEVICE int line(uint32 lane) { return side == Side::a ? lane % rows : lane / rows; }
  static TEMPER_DEVICE int first_k(uint32) { return 0; }
  static TEMPER_DEVICE int row(uint32 lane, int i) { return lane % rows + i % 2 * rows; }
  static TEMPER_DEVICE int column(uint32 lane, int i) { return lane / rows + i / 2 * columns; }

  template <int M, int N, class A, class B>
  static TEMPER_DEVICE void multiply(Sums (&sums)[M][N], const A (&a)[M], const B (&b)[N]) {
    TEMPER_UNROLL
    for (int pair = 0; pair < M * N; ++pair) {
      TEMPER_UNROLL
      for (int i = 0; i < sums_per_lane; ++i) {
        float& sum = sums[pair / N][pair % N][i];
        sum = dot<T, T, run>(sum, a[pair / N][i % 2], b[pair % N][i / 2]);
      }
    }
  }
};

}  // namespace temper
