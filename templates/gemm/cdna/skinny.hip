// GEMM of a few tokens by a large matrix of weights, either of which may be a. A tile holds all the tokens, so each
// weight is read once. The waves of a block share the tile's k and nothing else, so operands go from global memory
// straight to the matrix cores, and the loop has no LDS and no barrier.
#include "streamed_operand.h"
#include "temper/schedule.h"
#include "temper/split_k.h"
#include "temper/tile_order.h"

using namespace temper;

using Core = Conditional<cfg::uses_xf32 != 0, Mma<xf32, xf32, 16>, Mma<cfg::dtype, cfg::b_dtype, 16>>;
using Sum = Core::Sum;
using A = StreamedOperand<Core, cfg::dtype, cfg::tile_m, cfg::depth, cfg::waves, cfg::a_k_major != 0, cfg::vector_a>;
using B = StreamedOperand<Core, cfg::b_dtype, cfg::tile_n, cfg::depth, cfg::waves, cfg::b_k_major != 0, cfg::vector_b>;
using Sums = Core::Sums[A::strips][B::strips];

/// A wave's share of one step, in registers.
struct Stage {
  A::Loads a;
  B::Loads b;

  TEMPER_DEVICE void multiply(Sums& sums) const {
    TEMPER_UNROLL
    for (int part = 0; part < A::parts; ++part) {
      Core::Operand from_a[A::strips], from_b[B::strips];
      A::arrange(from_a, a, part);
      B::arrange(from_b, b, part);
      Core::multiply(sums, from_a, from_b);
    }
  }
};

/// Each stage is loaded again as soon as it has been used. Steps past the last are zeros, and touch no memory.
TEMPER_DEVICE void accumulate(Sums& sums, const A& a, const B& b, uint32 steps) {
  Stage stages[cfg::stages];
  const auto load = [&](Stage& stage, uint32 step, bool is_first) {
    a.load(stage.a, step, is_first);
    b.load(stage.b, step, is_first);
    keep_order();
  };
  TEMPER_UNROLL
  for (int i = 0; i < cfg::stages; ++i) load(stages[i], i, i == 0);
  uint32 step = 0;
  do {
    TEMPER_UNROLL
    for (Stage& stage : stages) {
      stage.multiply(sums);
      keep_order();
      load(stage, step++ + cfg::stages, false);
    }
  } while (step < steps);
}

/// Adds the waves' sums through LDS in a fixed order, a strip of columns at a time.
TEMPER_DEVICE void store_sums(const SplitOutput<Sum>& output, const Sums& sums, int64 first_row, int64 first_column) {
  using Panel = Sum[Core::size][cfg::tile_m + 4];  // padded, to spread columns over the banks
  Panel* panels = reinterpret_cast<Panel*>(dynamic_lds());
  const uint32 lane = threadIdx.x % wave_size;
  TEMPER_NO_UNROLL
  for (int strip = 0; strip < B::strips; ++strip) {
    TEMPER_UNROLL
    for (int j = 0; j < B::strips; ++j) {
      if (j != strip) continue;  // registers cannot be indexed at run time
      TEMPER_UNROLL
      for (int i = 0; i < A::strips * Core::sums_per_lane; ++i) {
        const int operand = i / Core::sums_per_lane, e = i % Core::sums_per_lane;
        panels[threadIdx.x / wave_size][Core::column(lane, e)][A::line(operand, Core::row(lane, e))] =
            sums[operand][j][e];
      }
    }
    sync_lds();
    TEMPER_NO_UNROLL
    for (uint32 index = threadIdx.x; index < Core::size * cfg::tile_m; index += cfg::threads) {
      const uint32 row = index % cfg::tile_m, column = index / cfg::tile_m;
      Vector<Sum, 1> total = {};
      TEMPER_UNROLL
      for (int wave = 0; wave < cfg::waves; ++wave) total[0] += panels[wave][column][row];
      output.store(total, first_row + row, first_column + B::line(strip, column));
    }
    sync_lds();
  }
}

extern "C" __global__ void __launch_bounds__(cfg::threads, cfg::least_occupancy)
    gemm_skinny(const Problem problem, Sum* partials, int splits, int stagger, int xcds) {
  const BlockTile<cfg::tile_m, cfg::tile_n> tile(problem.m, problem.n, splits, 1, xcds);
  const SplitRange<cfg::tile_k> k(problem.k, tile.split, splits);
  const uint32 number = tile.row / cfg::tile_m + tile.column / cfg::tile_n;
  const cdna::KOrder<cfg::tile_k> order(uniform(k.length), number % uint32(stagger));
  const A a({problem.a + tile.batch * problem.stride_a, problem.lda, tile.row, problem.m, k.first, order});
  const B b({problem.b + tile.batch * problem.stride_b, problem.ldb, tile.column, problem.n, k.first, order});

  Sums sums = {};
  accumulate(sums, a, b, order.steps());
  store_sums({problem, partials, splits, tile.split, tile.batch}, sums, tile.row, tile.column);
}

extern "C" __global__ void __launch_bounds__(split_k_threads)
    gemm_skinny_reduce(const Problem problem, const Sum* partials, int splits) {
  reduce_splits(problem, partials, splits);
}
