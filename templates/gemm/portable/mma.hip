// GEMM on the matrix cores of either vendor. A block owns a tile of d, and each of its waves a part of the tile.
#include "temper/mma_loop.h"
#include "temper/split_k.h"
#include "temper/stream_k.h"
#include "temper/tile_order.h"

using namespace temper;

using Core =
    Conditional<cfg::uses_xf32 != 0, Mma<xf32, xf32, cfg::mma_size>, Mma<cfg::dtype, cfg::b_dtype, cfg::mma_size>>;
using Sum = Core::Sum;

constexpr bool a_k_major = cfg::layout == name("TN") || cfg::layout == name("TT");
constexpr bool b_k_major = cfg::layout == name("NN") || cfg::layout == name("TN");
constexpr bool uses_buffers = cfg::buffer_loads != 0;
constexpr bool uses_ldmatrix = cfg::uses_ldmatrix != 0;

using TileA = MmaTile<Core, Side::a, cfg::dtype, cfg::tile_m, cfg::wave_m, cfg::depth, a_k_major, uses_ldmatrix>;
using TileB = MmaTile<Core, Side::b, cfg::b_dtype, cfg::tile_n, cfg::wave_n, cfg::depth, b_k_major, uses_ldmatrix>;
using ReaderA = TileReader<cfg::dtype, cfg::tile_m, cfg::depth, a_k_major, cfg::vector_a, cfg::threads, uses_buffers>;
using ReaderB = TileReader<cfg::b_dtype, cfg::tile_n, cfg::depth, b_k_major, cfg::vector_b, cfg::threads, uses_buffers>;

using Filler =
    StageFiller<TileCopier<ReaderA, TileA, cfg::async_a != 0>, TileCopier<ReaderB, TileB, cfg::async_b != 0>>;
using Wave = WaveTile<Core, TileA, TileB>;
using Stream = StreamK<Sum, cfg::tile_m, cfg::tile_n, cfg::depth>;

static_assert(Core::depth == cfg::mma_depth, "the descriptor and mma.h disagree");

template <int Width, class Output>
TEMPER_DEVICE void store_panel(const Output& output, const Stream::Tile& tile, int operand) {
  Wave::for_each_run<Width>(operand, [&](const Sum* sums, uint32 row, uint32 column) {
    output.store(load<Width>(sums), tile.row + row, tile.column + column);
  });
}

template <class Output>
TEMPER_DEVICE void multiply_tile(const Stream::Tile& tile, int64 first_k, int k_length, const Output& output) {
  const Problem& problem = output.problem;
  const ReaderA a(problem.a + tile.batch * problem.stride_a, problem.lda, tile.row, problem.m, first_k, k_length);
  const ReaderB b(problem.b + tile.batch * problem.stride_b, problem.ldb, tile.column, problem.n, first_k, k_length);
  wait_for_previous_kernel();

  Wave::Sums sums = {};
  MmaLoop<Wave, cfg::stages>::accumulate<cfg::schedule == name("interwave")>(sums, cdiv(k_length, cfg::depth),
                                                                             Filler{a, b});
  release_next_kernel();
  const bool is_wide = output.template allows<4>();
  Wave::for_each_panel(sums, [&](int operand) {
    is_wide ? store_panel<4>(output, tile, operand) : store_panel<1>(output, tile, operand);
  });
}

extern "C" __global__ void __launch_bounds__(cfg::threads, cfg::least_occupancy)
    gemm_mma(const Problem problem, Sum* partials, int splits, int whole_tiles, int share, int band, int xcds) {
  if constexpr (cfg::stream_k != 0) {
    Stream(problem, partials, whole_tiles, share, band).for_each_part(xcds, [](const auto&... part) {
      multiply_tile(part...);
    });
  } else {
    const Stream::Tile tile(problem.m, problem.n, splits, band, xcds);
    const SplitRange<cfg::depth> k(problem.k, tile.split, splits);
    multiply_tile(tile, k.first, k.length, SplitOutput<Sum>{problem, partials, splits, tile.split, tile.batch});
  }
}

extern "C" __global__ void __launch_bounds__(cfg::stream_k != 0 ? stream_k_threads : split_k_threads)
    gemm_mma_reduce(const Problem problem, Sum* partials, int splits, int whole_tiles, int share, int band) {
  if constexpr (cfg::stream_k != 0) {
    Stream(problem, partials, whole_tiles, share, band).reduce();
  } else {
    reduce_splits(problem, partials, splits);
  }
}
