// Convolution as a GEMM whose operands are gathered as they are loaded. A block owns a tile of the output, whose rows
// run along the index that is contiguous in memory.
#include "temper/conv_output.h"
#include "temper/conv_reader.h"
#include "temper/conv_vector_core.h"
#include "temper/mma_tile.h"
#include "temper/tile_copier.h"

using namespace temper;

constexpr Index term_index = cfg::is_backward_weight ? Index::pixel : Index::tap;
constexpr Index row_index = cfg::is_backward_weight ? Index::tap : cfg::channels_last ? Index::channel : Index::pixel;
constexpr Index column_index = row_index == Index::channel ? Index::pixel : Index::channel;

constexpr int wide_channels = greater(cfg::widen, 1);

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
  using Reader = ConvReader<tensor, line_index, term_index, Lines, cfg::depth, k_major, width, cfg::threads>;
  using Copier = TileCopier<Reader, Tile, TEMPER_SM >= 80 && width * sizeof(cfg::dtype) >= 4>;

  static TEMPER_DEVICE const cfg::dtype* data(const Problem& problem) {
    return tensor == (cfg::is_backward_weight ? Tensor::target : Tensor::source) ? problem.a : problem.b;
  }

  static TEMPER_DEVICE void read(typename Tile::Operands& operands, const uint8* tile, uint32 line, uint32 term) {
    typename Tile::Fragment fragment;
    Tile::read(fragment, tile, line, term);
    Tile::arrange(operands, fragment);
  }
};

using A = Operand<Side::a, lacking(column_index), row_index, cfg::tile_m, cfg::wave_m>;
using B = Operand<Side::b, lacking(row_index), column_index, cfg::tile_n, cfg::wave_n>;

constexpr int operands_m = cfg::wave_m / Core::size;
constexpr int operands_n = cfg::wave_n / Core::size;
using WaveSums = Core::Sums[operands_m][operands_n];

TEMPER_DEVICE uint32 wave_index() { return threadIdx.x / wave_size; }
TEMPER_DEVICE uint32 wave_row() { return wave_index() % cfg::waves_m * cfg::wave_m; }
TEMPER_DEVICE uint32 wave_column() { return wave_index() / cfg::waves_m * cfg::wave_n; }

TEMPER_DEVICE void multiply_stage(WaveSums& sums, const uint8* stage) {
  const auto multiply_step = [&](int term) {
    A::Tile::Operands a;
    B::Tile::Operands b;
    A::read(a, stage, wave_row(), term);
    B::read(b, stage + A::Tile::bytes, wave_column(), term);
    Core::multiply(sums, a, b);
  };
  if constexpr (cfg::uses_matrix_cores) {
    TEMPER_UNROLL
    for (int term = 0; term < cfg::depth; term += Core::depth) multiply_step(term);
  } else {
    TEMPER_NO_UNROLL
    for (int term = 0; term < cfg::depth; term += Core::depth) multiply_step(term);
  }
}

/// Tiles pass through a ring of stages in LDS. While the waves read one, all the others are being filled.
TEMPER_DEVICE void accumulate(WaveSums& sums, A::Copier a, B::Copier b, int tiles) {
  constexpr int stage_bytes = A::Tile::bytes + B::Tile::bytes;
  uint32 filling = 0;
  TEMPER_NO_UNROLL
  for (int tile = 1 - cfg::stages; tile < tiles; ++tile) {
    if (tile >= 0) {
      if constexpr (cfg::has_async_copies) wait_for_copy_groups<cfg::stages - 2>();
      sync_lds();
    }
    a.copy_next(dynamic_lds() + filling);
    b.copy_next(dynamic_lds() + filling + A::Tile::bytes);
    if constexpr (cfg::has_async_copies) close_copy_group();
    filling = filling == (cfg::stages - 1) * stage_bytes ? 0 : filling + stage_bytes;
    if (tile >= 0) multiply_stage(sums, dynamic_lds() + filling);
  }
  if constexpr (cfg::has_async_copies) wait_for_copy_groups<0>();
  sync_lds();
}

/// Sums pass through LDS, one operand's columns at a time, so that neighbouring lanes write neighbouring rows.
/// `partials` is this block's copy of dw, where backward-weight is split.
TEMPER_DEVICE void store_sums(const Problem& problem, float* partials, const ConvMatrices& matrices,
                              const WaveSums& sums, uint32 first_row, uint32 first_column) {
  constexpr int width = cfg::vector_out;
  using Panel = float[Core::size][cfg::wave_m + 4];  // padded, to spread columns over the banks
  Panel& panel = reinterpret_cast<Panel*>(dynamic_lds())[wave_index()];
  const uint32 lane = threadIdx.x % wave_size;
  TEMPER_NO_UNROLL
  for (int operand = 0; operand < operands_n; ++operand) {
    TEMPER_UNROLL
    for (int j = 0; j < operands_n; ++j) {
      if (j != operand) continue;  // registers cannot be indexed at run time
      TEMPER_UNROLL
      for (int i = 0; i < operands_m; ++i) {
        TEMPER_UNROLL
        for (int e = 0; e < Core::sums_per_lane; ++e) {
          panel[Core::column(lane, e)][A::Tile::wave_line(i, Core::row(lane, e))] = sums[i][j][e];
        }
      }
    }
    sync_wave();
    TEMPER_NO_UNROLL
    for (uint32 index = lane * width; index < Core::size * cfg::wave_m; index += wave_size * width) {
      const uint32 row = first_row + index % cfg::wave_m;
      const uint32 column = first_column + B::Tile::wave_line(operand, index / cfg::wave_m);
      const Place along = matrices.place<out_tensor, row_index>(row, matrices.count<row_index>());
      const Place across = matrices.place<out_tensor, column_index>(column, matrices.count<column_index>());
      if (!matrices.has<out_tensor>(along, across)) continue;
      const auto values = load<width>(&panel[index / cfg::wave_m][index % cfg::wave_m]);
      const int64 offset = along.offset + across.offset;
      if (cfg::is_backward_weight && partials != nullptr) {
        store_global(partials + offset, values);
      } else {
        store_conv(problem, values, offset, matrices.target_channel(row_index == Index::channel ? row : column));
      }
    }
    sync_wave();
  }
}

/// Shows the compiler what `cfg::shape` promises, so that it can drop the arithmetic of taps, strides and padding.
TEMPER_DEVICE Problem specialized(Problem p) {
  if constexpr (cfg::shape == name("filter3x3")) p.filter_h = p.filter_w = 3;
  if constexpr (cfg::shape == name("filter1x1") || cfg::shape == name("gemm")) {
    p.filter_d = p.filter_h = p.filter_w = p.dilation_d = p.dilation_h = p.dilation_w = 1;
    p.pad_d = p.pad_h = p.pad_w = 0;
  }
  if constexpr (cfg::shape == name("gemm")) {  // pixels that are neighbours in memory become one row
    p.input_w *= p.input_d * p.input_h * (cfg::channels_last ? p.n : 1);
    p.input_d = p.input_h = p.stride_d = p.stride_h = p.stride_w = 1;
    if (cfg::channels_last) p.n = 1;
  }
  return p;
}

/// The problem whose x and w are the copies that conv_implicit_widen has made.
TEMPER_DEVICE Problem widened(Problem p, const cfg::dtype* x, const cfg::dtype* w) {
  p.c = cfg::widen;
  (cfg::is_forward ? p.a : p.b) = x;
  if (cfg::is_forward) p.b = w;
  return p;
}

extern "C" __global__ void __launch_bounds__(cfg::threads)
    conv_implicit(const Problem given, float* partials, const cfg::dtype* wide_x, const cfg::dtype* wide_w,
                  int64 weights, int tiles_m, int tiles_n, int splits, int share) {
  const Problem problem = specialized(cfg::widen ? widened(given, wide_x, wide_w) : given);

  // Blocks that run together read the same pixels.
  uint32 block = blockIdx.x;
  const auto take = [&](uint32 count) {
    const uint32 digit = block % count;
    block /= count;
    return digit;
  };
  constexpr bool rows_first = row_index != Index::pixel;
  const uint32 first_tile = take(rows_first ? tiles_m : tiles_n);
  const uint32 merged_group = take(uint32(problem.groups) / cfg::merge);
  const int phase_w = cfg::is_backward_data ? take(lesser(problem.stride_w, problem.input_w)) : 0;
  const int phase_h = cfg::is_backward_data ? take(lesser(problem.stride_h, problem.input_h)) : 0;
  const int phase_d = cfg::is_backward_data && cfg::is_3d ? take(lesser(problem.stride_d, problem.input_d)) : 0;
  const uint32 second_tile = take(rows_first ? tiles_n : tiles_m);
  const uint32 split = cfg::is_backward_weight ? block : 0;

  const ConvMatrices matrices(problem, ConvAxes(problem, phase_d, phase_h, phase_w), merged_group);
  const uint32 row = (rows_first ? first_tile : second_tile) * cfg::tile_m;
  const uint32 column = (rows_first ? second_tile : first_tile) * cfg::tile_n;
  if (row >= matrices.count<row_index>() || column >= matrices.count<column_index>()) return;  // in a smaller phase

  const uint32 first = split * share;
  const uint32 end = lesser(first + share, matrices.count<term_index>());
  WaveSums sums = {};
  accumulate(sums, A::Copier(A::Reader(matrices, A::data(problem), row, first, end)),
             B::Copier(B::Reader(matrices, B::data(problem), column, first, end)), cdiv(end - first, cfg::depth));
  store_sums(problem, splits > 1 || cfg::widen ? partials + split * weights : nullptr, matrices, sums, row + wave_row(),
             column + wave_column());
}

extern "C" __global__ void __launch_bounds__(reduce_threads)
    conv_implicit_reduce(const Problem problem, const float* partials, int64 weights, int splits) {
  if constexpr (cfg::widen == 0) {
    reduce_weight_splits(problem, partials, weights, splits);
  } else {
    reduce_weight_splits<1>(problem, partials, weights, splits, weights / problem.c * wide_channels,
                            [&](int64 index) { return index / problem.c * wide_channels + index % problem.c; });
  }
}

/// A first layer's few channels could only be loaded one at a time. A thread copies those of one pixel, of x or then of
/// w, and fills them out with zeros.
extern "C" __global__ void __launch_bounds__(256)
    conv_implicit_widen(const Problem problem, cfg::dtype* wide_x, cfg::dtype* wide_w, int x_pixels, int w_pixels) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index >= x_pixels + w_pixels) return;
  const bool is_x = index < x_pixels;
  const int64 pixel = is_x ? index : index - x_pixels;
  const cfg::dtype* from = (is_x && cfg::is_forward ? problem.a : problem.b) + pixel * problem.c;
  Vector<cfg::dtype, wide_channels> channels = {};
  TEMPER_UNROLL
  for (int i = 0; i < wide_channels; ++i) {
    if (i < problem.c) channels[i] = from[i];
  }
  store_global((is_x ? wide_x : wide_w) + pixel * wide_channels, channels);
}
