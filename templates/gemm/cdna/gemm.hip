// GEMM on CDNA's matrix cores. A block owns a tile of d, or one split of the tile's k.
#include "temper/cdna/main_loop.h"
#include "temper/cdna/matrix_source.h"
#include "temper/split_k.h"
#include "temper/tile_order.h"

using namespace temper;

struct Traits {
  using Core = Conditional<cfg::uses_xf32 != 0, Mma<xf32, xf32, 16>, Mma<cfg::dtype, cfg::b_dtype, 16>>;
  TEMPER_CDNA_CHOICES(cfg);
};

using Sum = Traits::Core::Sum;
using SourceA = cdna::MatrixSource<cfg::dtype, cfg::depth, cfg::k_major_a != 0, cfg::vector_a>;
using SourceB = cdna::MatrixSource<cfg::b_dtype, cfg::depth, cfg::k_major_b != 0, cfg::vector_b>;

/// Tiles of `stagger` neighbouring rows start their k at least 256 bytes apart.
TEMPER_DEVICE uint32 first_step(int64 row, uint32 stagger) {
  return uint32(row / cfg::tile_m) % stagger * cdiv(256, cfg::depth * cfg::bytes);
}

extern "C" __global__ void __launch_bounds__(cfg::threads, cfg::least_occupancy)
    gemm_cdna(const Problem problem, Sum* partials, int splits, int stagger, int band, int xcds) {
  const BlockTile<cfg::tile_m, cfg::tile_n> tile(problem.m, problem.n, splits, band, xcds);
  const SplitRange<cfg::depth> k(problem.k, tile.split, splits);
  const cdna::KOrder<cfg::depth> order(uniform(k.length), first_step(tile.row, stagger));
  const SourceA a(problem.a + tile.batch * problem.stride_a, problem.lda, tile.row, problem.m, k.first, order);
  const SourceB b(problem.b + tile.batch * problem.stride_b, problem.ldb, tile.column, problem.n, k.first, order);
  const cdna::TileProduct<Traits, SourceA, SourceB> product(a, b, order.steps());

  const SplitOutput<Sum> output = {problem, partials, splits, tile.split, tile.batch};
  const auto store = [&](const auto& sums, uint32 row, uint32 column) {
    output.store(sums, tile.row + row, tile.column + column);
  };
  if (output.allows<4>()) {
    product.store<4>(store);
  } else {
    product.store<1>(store);
  }
}

extern "C" __global__ void __launch_bounds__(split_k_threads)
    gemm_cdna_reduce(const Problem problem, const Sum* partials, int splits) {
  reduce_splits(problem, partials, splits);
}
