// The kernels of a convolution as a GEMM whose operands are gathered as they are loaded. A block owns a tile of the
// output, or in backward-weight some of the tile's terms. They run on any main loop that has defined, before this file:
//
//   block_number()                                      The order in which blocks take tiles.
//   multiply_tile(problem, tile, first, end, store)     Sums a range of terms, and calls `store(sums, row, column)`.
//   for_each_output(visit)                              Calls `visit(row, column)` for each vector of a thread.
#pragma once

#include "implicit_tile.h"

using namespace temper;

constexpr int wide_channels = greater(cfg::widen, 1);

/// Whether padding or merged groups put zeros where the definition has no term.
constexpr bool meets_zeros = cfg::merge > 1 || (cfg::shape != name("gemm") && cfg::shape != name("filter1x1"));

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

/// Calls `store(sums, row, column, offset)` for those of the sums that the output has.
template <class Store>
TEMPER_DEVICE void multiply_and_place(const Problem& problem, const ConvTile& tile, uint32 first_term, uint32 end_term,
                                      const Store& store) {
  multiply_tile(problem, tile, first_term, end_term, [&](const OutputSums& sums, uint32 row, uint32 column) {
    tile.if_in_output(row, column, [&](int64 offset) { store(sums, row, column, offset); });
  });
}

/// Among the outputs that this thread has stored.
TEMPER_DEVICE void recompute_nans(const Problem& problem, const ConvTile& tile) {
  TEMPER_NO_UNROLL
  for (int i = 0; i < cfg::vector_out; ++i) {
    for_each_output([&](uint32 row, uint32 column) {
      tile.if_in_output(row, column, [&](int64 offset) { recompute_if_nan<Conv>(problem, offset + i); });
    });
  }
}

/// The grid's x counts tiles and then splits, and its y counts pieces. Where backward-weight has more than one split or
/// piece, each has a copy of dw in `partials`.
extern "C" __global__ void __launch_bounds__(cfg::threads, cfg::least_occupancy)
    conv_implicit(const Problem given, float* partials, const cfg::dtype* wide_x, const cfg::dtype* wide_w,
                  int64 weights, int tiles_m, int tiles_n, int splits, int split_terms) {
  if constexpr (cfg::stream_k == 0) {
    const Problem problem = specialized(cfg::widen ? widened(given, wide_x, wide_w) : given);
    const uint32 piece = cfg::piece != 0 ? blockIdx.y : 0;
    const ConvTile tile = ConvTile::numbered(block_number(), piece, problem, tiles_m, tiles_n);
    const ConvMatrices& matrices = tile.matrices;
    // Every phase and piece has as many tiles as the largest needs.
    if (tile.first_row >= matrices.count<row_index>() || tile.first_column >= matrices.count<column_index>()) return;

    const uint32 terms = matrices.count<term_index>();
    const uint32 first = lesser(tile.split * split_terms, terms);  // the last piece may not reach every split
    FiniteCheck check;
    multiply_and_place(problem, tile, first, lesser(first + split_terms, terms),
                       [&](const OutputSums& sums, uint32 row, uint32 column, int64 offset) {
                         if (cfg::is_backward_weight && partials != nullptr) {
                           store_global(partials + (piece * splits + tile.split) * weights + offset, sums);
                         } else {
                           store_conv<Conv>(problem, sums, offset, tile.channel(row, column));
                           check.add(sums);
                         }
                       });
    if (meets_zeros && check.failed()) recompute_nans(given, tile);
  }
}

extern "C" __global__ void __launch_bounds__(reduce_threads)
    conv_implicit_reduce(const Problem problem, const float* partials, int64 weights, int copies) {
  if constexpr (cfg::widen == 0) {
    reduce_weight_splits<Conv>(problem, partials, weights, copies);
  } else if constexpr (cfg::is_backward_weight) {
    reduce_weight_splits<Conv, 1>(problem, partials, weights, copies, weights / problem.c * wide_channels,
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
