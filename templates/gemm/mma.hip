// GEMM on the matrix cores of either vendor. A block owns a tile of d, and each of its waves a part of the tile.
// Operands go from global memory through a ring of stages in LDS to registers, each hop one step ahead of the next.
#include "temper/mma_tile.h"
#include "temper/split_k.h"
#include "temper/tile_copier.h"
#include "temper/tile_order.h"

using namespace temper;

using Core = Mma<cfg::dtype, cfg::b_dtype, cfg::mma_size>;
using Sum = Core::Sum;

constexpr bool a_k_major = cfg::layout == name("TN") || cfg::layout == name("TT");
constexpr bool b_k_major = cfg::layout == name("NN") || cfg::layout == name("TN");
constexpr bool uses_ldmatrix = TEMPER_SM && (cfg::bytes == 2 || (cfg::bytes == 1 && a_k_major && b_k_major));

using TileA = MmaTile<Core, Side::a, cfg::dtype, cfg::tile_m, cfg::wave_m, cfg::depth, a_k_major, uses_ldmatrix>;
using TileB = MmaTile<Core, Side::b, cfg::b_dtype, cfg::tile_n, cfg::wave_n, cfg::depth, b_k_major, uses_ldmatrix>;
using ReaderA = TileReader<cfg::dtype, cfg::tile_m, cfg::depth, a_k_major, cfg::vector_a, cfg::threads>;
using ReaderB = TileReader<cfg::b_dtype, cfg::tile_n, cfg::depth, b_k_major, cfg::vector_b, cfg::threads>;

constexpr int operands_m = cfg::wave_m / Core::size;
constexpr int operands_n = cfg::wave_n / Core::size;
using WaveSums = Core::Sums[operands_m][operands_n];

static_assert(Core::depth == cfg::mma_depth, "the descriptor and mma.h disagree");

TEMPER_DEVICE uint32 wave_index() { return threadIdx.x / wave_size; }
TEMPER_DEVICE uint32 wave_row() { return wave_index() % cfg::waves_m * cfg::wave_m; }
TEMPER_DEVICE uint32 wave_column() { return wave_index() / cfg::waves_m * cfg::wave_n; }

struct Operands {
  TileA::Operands a;
  TileB::Operands b;
};

constexpr int steps = cfg::depth / Core::depth;  // of the matrix cores through one tile
constexpr int last_step = steps - 1;

/// The ring of stages. While the waves read one, the tiles for all the others are on their way.
class Pipeline {
 public:
  TEMPER_DEVICE Pipeline(const ReaderA& a, const ReaderB& b) : a_{a}, b_{b} {
    TEMPER_NO_UNROLL
    for (int stage = 0; stage < greater(cfg::stages - 1, 1); ++stage) {
      filling_ = stage * stage_bytes;
      a_.begin(tile_a(filling_));
      b_.begin(tile_b(filling_));
      end_copies();
    }
    publish();
    filling_ = last_stage;
    refill(last_step);
  }

  TEMPER_DEVICE Operands read(int step) const {
    Operands operands;
    TileA::read(operands.a, tile_a(reading_), wave_row(), step * Core::depth);
    TileB::read(operands.b, tile_b(reading_), wave_column(), step * Core::depth);
    return operands;
  }

  /// Starts the copies that are due at this step. One through registers starts as soon as they are free, since it has
  /// only a tile's time. Asynchronous ones have longer, and are spread out so as not to hold up the reads.
  TEMPER_DEVICE void refill(int step) {
    if (step == (cfg::async_a ? 0 : last_step)) a_.begin(tile_a(filling_));
    if (step == (cfg::async_b ? last_step / 2 : last_step)) b_.begin(tile_b(filling_));
  }

  /// Moves on to the next stage. The one that was being read is the next to be filled.
  TEMPER_DEVICE void advance() {
    if constexpr (cfg::stages == 1) __syncthreads();
    end_copies();
    publish();
    filling_ = reading_;
    reading_ = reading_ == last_stage ? 0 : reading_ + stage_bytes;
  }

  /// Frees the LDS for other uses.
  TEMPER_DEVICE void drain() const {
    wait_for_copy_groups<0>();
    __syncthreads();
  }

 private:
  static constexpr int stage_bytes = TileA::bytes + TileB::bytes;
  static constexpr int last_stage = (cfg::stages - 1) * stage_bytes;

  static TEMPER_DEVICE uint8* tile_a(uint32 stage) { return dynamic_lds() + stage; }
  static TEMPER_DEVICE uint8* tile_b(uint32 stage) { return dynamic_lds() + stage + TileA::bytes; }

  TEMPER_DEVICE void end_copies() const {
    a_.end(tile_a(filling_));
    b_.end(tile_b(filling_));
    close_copy_group();
  }

  TEMPER_DEVICE void publish() const {
    wait_for_copy_groups<greater(cfg::stages - 2, 0)>();
    __syncthreads();
  }

  TileCopier<ReaderA, TileA, cfg::async_a != 0> a_;
  TileCopier<ReaderB, TileB, cfg::async_b != 0> b_;
  uint32 reading_ = 0;  // stages, as offsets in LDS
  uint32 filling_ = 0;
};

TEMPER_DEVICE void accumulate(WaveSums& sums, Pipeline& pipeline, int64 tiles) {
  Operands current = pipeline.read(0);
  TEMPER_NO_UNROLL
  for (; tiles > 0; --tiles) {
    TEMPER_UNROLL
    for (int step = 0; step < steps; ++step) {
      if (step == last_step) pipeline.advance();
      const Operands next = pipeline.read((step + 1) % steps);
      pipeline.refill(step);
      keep_order();
      Core::multiply(sums, current.a, current.b);
      keep_order();
      current = next;
    }
  }
  pipeline.drain();
}

/// One operand's columns of a wave's sums. The padding puts neighbouring columns in different banks.
using Panel = Sum[Core::size][cfg::wave_m + 4];

template <int Width>
TEMPER_DEVICE void store_panel(const SplitOutput<Sum>& output, const Panel& panel, int operand, int64 first_row,
                               int64 first_column) {
  TEMPER_NO_UNROLL
  for (uint32 index = threadIdx.x % wave_size * Width; index < Core::size * cfg::wave_m; index += wave_size * Width) {
    const uint32 row = index % cfg::wave_m;
    const uint32 column = index / cfg::wave_m;
    output.store(load<Width>(&panel[column][row]), first_row + row, first_column + TileB::wave_line(operand, column));
  }
}

/// Sums pass through LDS, so that neighbouring lanes write neighbouring rows, and the epilogue's code appears once.
TEMPER_DEVICE void store_sums(const SplitOutput<Sum>& output, const WaveSums& sums, int64 first_row,
                              int64 first_column) {
  Panel& panel = reinterpret_cast<Panel*>(dynamic_lds())[wave_index()];
  const uint32 lane = threadIdx.x % wave_size;
  const bool is_wide = outputs_allow<4>(output.problem);
  TEMPER_NO_UNROLL
  for (int operand = 0; operand < operands_n; ++operand) {
    TEMPER_UNROLL
    for (int j = 0; j < operands_n; ++j) {
      if (j != operand) continue;  // registers cannot be indexed at run time
      TEMPER_UNROLL
      for (int i = 0; i < operands_m; ++i) {
        TEMPER_UNROLL
        for (int e = 0; e < Core::sums_per_lane; ++e) {
          panel[Core::column(lane, e)][TileA::wave_line(i, Core::row(lane, e))] = sums[i][j][e];
        }
      }
    }
    sync_wave();
    if (is_wide) {
      store_panel<4>(output, panel, operand, first_row, first_column);
    } else {
      store_panel<1>(output, panel, operand, first_row, first_column);
    }
    sync_wave();
  }
}

extern "C" __global__ void __launch_bounds__(cfg::threads)
    gemm_mma(const Problem problem, Sum* partials, int splits, int band, int xcds) {
  const BlockTile<cfg::tile_m, cfg::tile_n> tile(problem.m, problem.n, splits, band, xcds);
  const SplitRange<cfg::depth> k(problem.k, tile.split, splits);
  const ReaderA a(problem.a + tile.batch * problem.stride_a, problem.lda, tile.row, problem.m, k.first, k.length);
  const ReaderB b(problem.b + tile.batch * problem.stride_b, problem.ldb, tile.column, problem.n, k.first, k.length);
  wait_for_previous_kernel();

  WaveSums sums = {};
  Pipeline pipeline(a, b);
  accumulate(sums, pipeline, cdiv(k.length, cfg::depth));
  store_sums({problem, partials, splits, tile.split, tile.batch}, sums, tile.row + wave_row(),
             tile.column + wave_column());
}

extern "C" __global__ void __launch_bounds__(split_k_threads)
    gemm_mma_reduce(const Problem problem, const Sum* partials, int splits) {
  reduce_splits(problem, partials, splits);
}
