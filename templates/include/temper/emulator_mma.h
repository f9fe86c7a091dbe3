// MFMA and WMMA in software, from InstructionLayout alone. Part of mma.h.
#pragma once

namespace temper {

namespace emulator {

template <class A, class B, int Size, class Sums, class Part, int M, int N>
struct MatrixProducts {
  using Layout = InstructionLayout<A, Size>;
  using Sum = SumOf<A>;

  Sums (&sums)[M][N];
  const Part (&a)[M];
  const Part (&b)[N];

  template <class T, int Count>
  static void unpack(Sum (&matrices)[Layout::copies][Layout::depth][Count * Size], const Part (&parts)[Count],
                     int lane) {
    auto& matrix = matrices[lane * Layout::copies / wave_size];
    for (int i = 0; i < Count; ++i) {
      const auto values = bit_cast<Vector<T, Layout::per_lane>>(parts[i]);
      for (int e = 0; e < Layout::per_lane; ++e) {
        matrix[Layout::k(lane, e)][i * Size + lane % Size] = factor_of(values[e]);
      }
    }
  }

  static void combine(MatrixProducts* const* lanes) {
    Sum rows[Layout::copies][Layout::depth][M * Size];
    Sum columns[Layout::copies][Layout::depth][N * Size];
    for (int lane = 0; lane < wave_size; ++lane) {
      if (!lanes[lane]) __builtin_trap();  // a matrix instruction needs the whole wave
      unpack<A>(rows, lanes[lane]->a, lane);
      unpack<B>(columns, lanes[lane]->b, lane);
    }

    // Each group of Size lanes holds whole rows of the sums.
    for (int first_lane = 0; first_lane < wave_size; first_lane += Size) {
      const int copy = first_lane * Layout::copies / wave_size;
      for (int i = 0; i < M; ++i) {
        for (int e = 0; e < Size * Size / wave_size; ++e) {
          Sum products[N * Size] = {};
          for (int k = 0; k < Layout::depth; ++k) {
            const Sum factor = rows[copy][k][i * Size + Layout::row(first_lane, e)];
            for (int column = 0; column < N * Size; ++column) products[column] += factor * columns[copy][k][column];
          }
          for (int j = 0; j < N; ++j) {
            for (int x = 0; x < Size; ++x) lanes[first_lane + x]->sums[i][j][e] += products[j * Size + x];
          }
        }
      }
    }
  }
};

}  // namespace emulator

/// One instruction for each pair of a part of a and a part of b, at the cost of one switch between the lanes.
template <class A, class B, int Size, class Sums, class Part, int M, int N>
void issue_all_pairs(Sums (&sums)[M][N], const Part (&a)[M], const Part (&b)[N]) {
  emulator::MatrixProducts<A, B, Size, Sums, Part, M, N> products = {sums, a, b};
  emulator::wave_operation(products, __LINE__);
}

}  // namespace temper
