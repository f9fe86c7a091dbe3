// GEMM with plain multiply-adds, for any type, size, alignment and target. A block owns a tile of d, and each thread
// a small patch of it. Where a tile has fewer patches than the block has threads, teams of threads share out its k.
#include "temper/split_k.h"
#include "temper/tile_order.h"
#include "temper/tile_reader.h"

using namespace temper;

using Sum = Conditional<cfg::sum_bytes == 8, fp64, Conditional<cfg::sums_integers != 0, int32, fp32>>;

constexpr int threads = 256;
constexpr int threads_m = cfg::tile_m / cfg::patch_m;
constexpr int threads_n = cfg::tile_n / cfg::patch_n;
constexpr int teams = threads / (threads_m * threads_n);

using Patch = Sum[cfg::patch_n][cfg::patch_m];

TEMPER_DEVICE uint32 thread_m() { return threadIdx.x % threads_m; }
TEMPER_DEVICE uint32 thread_n() { return threadIdx.x / threads_m % threads_n; }
TEMPER_DEVICE uint32 team() { return threadIdx.x / (threads_m * threads_n); }

/// One of a and b on its way through registers to LDS, where its lines lie side by side for each k.
template <class T, int Lines, int PatchLines, bool KMajor>
struct Operand {
  using Reader = TileReader<T, Lines, cfg::depth, KMajor, 1, threads>;
  static constexpr int width = 16 / sizeof(Sum);
  using Tile = Sum[cfg::depth][Lines + (KMajor && Lines > 4 ? width : 0)];  // padded where it is written across k

  Reader reader;
  typename Reader::Chunk waiting[Reader::chunks];

  /// A thread's lines come in runs of 16 bytes, next to those of its neighbours.
  static TEMPER_DEVICE uint32 line(uint32 thread, uint32 i) {
    return (i / width * (Lines / PatchLines) + thread) * width + i % width;
  }

  static TEMPER_DEVICE void read(Sum (&values)[PatchLines], const Tile& tile, uint32 k, uint32 thread) {
    TEMPER_UNROLL
    for (int first = 0; first < PatchLines; first += width) {
      const auto run = load<width>(&tile[k][line(thread, first)]);
      TEMPER_UNROLL
      for (int i = 0; i < width; ++i) values[first + i] = run[i];
    }
  }

  TEMPER_DEVICE void fetch() { reader.read_next(waiting); }

  TEMPER_DEVICE void write(Tile& tile) const {
    TEMPER_UNROLL
    for (int chunk = 0; chunk < Reader::chunks; ++chunk) {
      tile[Reader::k(chunk)][Reader::line(chunk)] = convert<Sum>(bit_cast<T>(waiting[chunk]));
    }
  }
};

using A = Operand<cfg::dtype, cfg::tile_m, cfg::patch_m, cfg::layout == name("TN") || cfg::layout == name("TT")>;
using B = Operand<cfg::b_dtype, cfg::tile_n, cfg::patch_n, cfg::layout == name("NN") || cfg::layout == name("TN")>;

struct alignas(16) Stage {
  A::Tile a;
  B::Tile b;
};

union Lds {
  Stage stages[2];
  Sum columns[teams][threads_n][cfg::tile_m];  // one column of every patch
};

TEMPER_DEVICE void multiply(Patch& patch, const Stage& stage) {
  TEMPER_UNROLL
  for (int k = 0; k < cfg::depth; k += teams) {
    Sum a[cfg::patch_m], b[cfg::patch_n];
    A::read(a, stage.a, k + team(), thread_m());
    B::read(b, stage.b, k + team(), thread_n());
    TEMPER_UNROLL
    for (int j = 0; j < cfg::patch_n; ++j) {
      TEMPER_UNROLL
      for (int i = 0; i < cfg::patch_m; ++i) patch[j][i] += a[i] * b[j];
    }
  }
}

/// Patches pass through LDS a column at a time, where the teams' sums are added.
TEMPER_DEVICE void store_patches(const SplitOutput<Sum>& output, const Patch& patch, Lds& lds, int64 first_row,
                                 int64 first_column) {
  TEMPER_NO_UNROLL
  for (int column = 0; column < cfg::patch_n; ++column) {
    __syncthreads();
    TEMPER_UNROLL
    for (int j = 0; j < cfg::patch_n; ++j) {
      if (j != column) continue;  // registers cannot be indexed at run time
      TEMPER_UNROLL
      for (int i = 0; i < cfg::patch_m; ++i) lds.columns[team()][thread_n()][A::line(thread_m(), i)] = patch[j][i];
    }
    __syncthreads();
    TEMPER_NO_UNROLL
    for (uint32 index = threadIdx.x; index < threads_n * cfg::tile_m; index += threads) {
      const uint32 row = index % cfg::tile_m;
      const uint32 owner = index / cfg::tile_m;
      Vector<Sum, 1> sum = {};
      for (int i = 0; i < teams; ++i) sum[0] += lds.columns[i][owner][row];
      output.store(sum, first_row + row, first_column + B::line(owner, column));
    }
  }
}

extern "C" __global__ void __launch_bounds__(threads)
    gemm_tiled(const Problem problem, Sum* partials, int splits, int band, int xcds) {
  __shared__ Lds lds;
  const BlockTile<cfg::tile_m, cfg::tile_n> tile(problem.m, problem.n, splits, band, xcds);
  const SplitRange<cfg::depth> k(problem.k, tile.split, splits);
  A a = {{problem.a + tile.batch * problem.stride_a, problem.lda, tile.row, problem.m, k.first, k.length}};
  B b = {{problem.b + tile.batch * problem.stride_b, problem.ldb, tile.column, problem.n, k.first, k.length}};
  wait_for_previous_kernel();

  Patch patch = {};
  a.fetch();
  b.fetch();
  TEMPER_NO_UNROLL
  for (int64 left = cdiv(k.length, cfg::depth); left > 0; --left) {
    Stage& stage = lds.stages[left & 1];
    a.write(stage.a);
    b.write(stage.b);
    __syncthreads();
    a.fetch();
    b.fetch();
    multiply(patch, stage);
  }
  store_patches({problem, partials, splits, tile.split, tile.batch}, patch, lds, tile.row, tile.column);
}

extern "C" __global__ void __launch_bounds__(split_k_threads)
    gemm_tiled_reduce(const Problem problem, const Sum* partials, int splits) {
  reduce_splits(problem, partials, splits);
}
