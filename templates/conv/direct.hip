// Direct convolution on matrix cores, for narrow groups with channels last. A block keeps to a slab of channels and
// walks over tiles of pixels. The window that a tile sees goes to LDS once, and every tap reads it there.
//
// A wave owns 16 channels of the target, and keeps their filters, or the filters' gradients, in registers throughout.
// Groups of fewer than 16 channels share the instruction, with zeros between their blocks.
// Source and target are as in temper/conv_axis.h.
#include "temper/conv_output.h"
#include "temper/mma.h"

using namespace temper;

using T = cfg::dtype;
using Core = Mma<T, T, 16>;
using Run = Raw<Core::run * sizeof(T)>;

constexpr int strips = Core::size / Core::span;
constexpr int taps = cfg::filter_h * cfg::filter_w;
constexpr int seen = greater(cfg::group, Core::size);  // channels of the source that a wave reads
constexpr int tile_pixels = cfg::tile_h * cfg::tile_w;
constexpr int chunks_per_pixel = cfg::slab / 8;

TEMPER_DEVICE uint32 lane() { return threadIdx.x % wave_size; }
TEMPER_DEVICE uint32 wave_target() { return threadIdx.x / wave_size * Core::size; }  // channels, within the slab
TEMPER_DEVICE uint32 wave_source() { return wave_target() / seen * seen; }
TEMPER_DEVICE uint32 first_channel() { return blockIdx.x * cfg::slab; }

// In LDS, the window of the source is followed by the tile of the target. Pixels are `cfg::pitch` elements apart.
TEMPER_DEVICE T* window() { return reinterpret_cast<T*>(dynamic_lds()); }
TEMPER_DEVICE T* target_tile() { return window() + cfg::window_h * cfg::window_w * cfg::pitch; }

/// Pixels beyond the tile, which fill the last instruction, repeat its last.
TEMPER_DEVICE uint32 pixel_in_window(uint32 pixel) {
  pixel = lesser(pixel, uint32(tile_pixels - 1));
  return (pixel / cfg::tile_w * cfg::stride_h * cfg::window_w + pixel % cfg::tile_w * cfg::stride_w) * cfg::pitch;
}

TEMPER_DEVICE uint32 tap_in_window(uint32 tap) {
  return (tap / cfg::filter_w * cfg::dilation_h * cfg::window_w + tap % cfg::filter_w * cfg::dilation_w) * cfg::pitch;
}

struct Extent {
  int h, w;
};

/// A rectangle of one image, in the block's slab. It may reach beyond the image.
template <int Height, int Width>
struct Patch {
  Extent extent;
  int channels;
  uint32 image;
  int top, left;

  /// Calls `visit(i, offset in LDS, offset in the tensor, is_inside)` for this thread's 16-byte chunks of `Pixels`.
  template <int Pixels, class Visit>
  TEMPER_DEVICE void for_each_chunk(Visit visit) const {
    const int64 start = int64(image) * (extent.h * extent.w * channels) + first_channel();
    const uint32 channel = threadIdx.x % chunks_per_pixel * 8;
    TEMPER_UNROLL
    for (int i = 0; i < cdiv(Pixels * chunks_per_pixel, cfg::threads); ++i) {
      const uint32 pixel = threadIdx.x / chunks_per_pixel + i * (cfg::threads / chunks_per_pixel);
      const int h = top + pixel / Width;
      const int w = left + pixel % Width;
      const bool is_inside = (pixel < Height * Width) & (uint32(h) < uint32(extent.h)) & (uint32(w) < uint32(extent.w));
      if (pixel < Pixels)
        visit(i, pixel * cfg::pitch + channel, start + (h * extent.w + w) * channels + channel, is_inside);
    }
  }

  /// With zeros for what is outside. The data is there after publish().
  template <int Pixels = Height * Width>
  TEMPER_DEVICE void copy(T* lds, const T* tensor) const {
    using Chunk = Raw<16>;
#if TEMPER_SM
    for_each_chunk<Pixels>([&](int, uint32 to, int64 from, bool is_inside) {
      copy_async(lds + to, reinterpret_cast<const Chunk*>(tensor + from), is_inside);
    });
#else
    Chunk chunks[cdiv(Pixels * chunks_per_pixel, cfg::threads)] = {};
    for_each_chunk<Pixels>([&](int i, uint32, int64 from, bool is_inside) {
      if (is_inside) chunks[i] = *aligned_cast<const Chunk>(tensor + from);
    });
    for_each_chunk<Pixels>([&](int i, uint32 to, int64, bool) { *aligned_cast<Chunk>(lds + to) = chunks[i]; });
#endif
  }
};

using TargetPatch = Patch<cfg::tile_h, cfg::tile_w>;

TEMPER_DEVICE void publish() {
#if TEMPER_SM
  close_copy_group();
  wait_for_copy_groups<0>();
#endif
  sync_lds();
}

/// Starts copying the window of each of this block's tiles, and calls `action` with the tile.
template <class Action>
TEMPER_DEVICE void for_each_tile(const Problem& problem, const T* source, Extent output, Action action) {
  const Extent input = {int(problem.input_h), int(problem.input_w)};
  const Extent target = cfg::is_backward_data ? input : output;
  const int above = cfg::is_backward_data ? (cfg::filter_h - 1) * cfg::dilation_h - problem.pad_h : problem.pad_h;
  const int before = cfg::is_backward_data ? (cfg::filter_w - 1) * cfg::dilation_w - problem.pad_w : problem.pad_w;
  const uint32 rows = cdiv(target.h, cfg::tile_h);
  const uint32 columns = cdiv(target.w, cfg::tile_w);
  TEMPER_NO_UNROLL
  for (uint32 index = blockIdx.y; index < uint32(problem.n) * rows * columns; index += gridDim.y) {
    const TargetPatch tile = {target, int(problem.c), index / columns / rows, int(index / columns % rows * cfg::tile_h),
                              int(index % columns * cfg::tile_w)};
    const Patch<cfg::window_h, cfg::window_w> patch = {cfg::is_backward_data ? output : input, tile.channels,
                                                       tile.image, tile.top * cfg::stride_h - above,
                                                       tile.left * cfg::stride_w - before};
    patch.copy(window(), source);
    action(tile);
  }
}

/// Where in the filter two channels of the slab meet at a tap, or -1 if they are in different groups.
/// Backward-data sees the filter turned half round, with its channels exchanged.
TEMPER_DEVICE int weight_offset(uint32 target, uint32 tap, uint32 source) {
  if (target / cfg::group != source / cfg::group) return -1;
  if (cfg::is_backward_data)
    return ((first_channel() + source) * taps + taps - 1 - tap) * cfg::group + target % cfg::group;
  return ((first_channel() + target) * taps + tap) * cfg::group + source % cfg::group;
}

/// Forward and backward-data: rows are channels, columns are pixels, and k runs over the channels of each tap in turn.
TEMPER_DEVICE void filter_tiles(const Problem& problem, Extent output) {
  constexpr int steps = cdiv(taps * seen, Core::depth);
  Core::Operand weights[steps][1];
  TEMPER_UNROLL
  for (int i = 0; i < steps * strips; ++i) {
    const uint32 k = i / strips * Core::depth + Core::first_k(lane());
    const uint32 target = wave_target() + i % strips * Core::span + Core::line(lane());
    Vector<T, Core::run> run = {};
    TEMPER_UNROLL
    for (int j = 0; j < Core::run; ++j) {
      const int offset = weight_offset(target, k / seen, wave_source() + k % seen + j);
      if (offset >= 0 && k < taps * seen) run[j] = problem.b[offset];
    }
    weights[i / strips][0][i % strips] = bit_cast<Run>(run);
  }

  for_each_tile(problem, problem.a, output, [&](const TargetPatch& tile) {
    publish();
    TEMPER_NO_UNROLL
    for (uint32 first = 0; first < tile_pixels; first += Core::size) {
      Core::Sums sums[1][1] = {};
      TEMPER_UNROLL
      for (int step = 0; step < steps; ++step) {
        const uint32 k = lesser(step * Core::depth + Core::first_k(lane()), taps * seen - Core::run);
        const T* start = window() + tap_in_window(k / seen) + wave_source() + k % seen;
        Core::Operand pixels[1];
        TEMPER_UNROLL
        for (int strip = 0; strip < strips; ++strip) {
          pixels[0][strip] =
              *aligned_cast<const Run>(start + pixel_in_window(first + strip * Core::span + Core::line(lane())));
        }
        Core::multiply(sums, weights[step], pixels);
      }
      TEMPER_UNROLL
      for (int i = 0; i < Core::sums_per_lane; ++i) {
        const uint32 channel = wave_target() + Core::row(lane(), i);
        target_tile()[(first + Core::column(lane(), i)) * cfg::pitch + channel] =
            convert<T>(finish_conv(problem, sums[0][0][i], first_channel() + channel));
      }
    }
    sync_lds();
    tile.for_each_chunk<tile_pixels>([&](int, uint32 from, int64 to, bool is_inside) {
      if (is_inside) store_global(problem.out + to, load<8>(target_tile() + from));
    });
  });
}

/// An operand whose lines are 16 channels from `start`, and whose k is pixels, which lie at `locate(k)`.
template <class Locate>
TEMPER_DEVICE Core::Operand read_across_pixels(const T* start, Locate locate) {
  Core::Operand operand;
#if TEMPER_SM
  const T* row = start + locate(lane() / 16 * 8 + lane() % 8) + lane() / 8 % 2 * 8;
  const Raw<16> pairs = load_matrices<true>(reinterpret_cast<const uint8*>(row));
  TEMPER_UNROLL
  for (int matrix = 0; matrix < 4; ++matrix) operand[matrix % 2][matrix / 2] = pairs[matrix];
#else
  Registers<uint16, Core::run> run;
  TEMPER_UNROLL
  for (int i = 0; i < Core::run; ++i) run[i] = start[locate(Core::first_k(lane()) + i) + Core::line(lane())].bits;
  operand[0] = bit_cast<Run>(run);
#endif
  return operand;
}

/// Backward-weight: rows are channels of dy, columns are channels of x at one tap, and k runs over pixels.
TEMPER_DEVICE void sum_tiles(const Problem& problem, float* partials, Extent output) {
  constexpr int per_tap = seen / Core::size;
  Core::Sums sums[taps * per_tap][1][1] = {};
  for_each_tile(problem, problem.b, output, [&](const TargetPatch& tile) {
    tile.copy<cfg::padded_pixels>(target_tile(), problem.a);
    publish();
    TEMPER_NO_UNROLL
    for (uint32 first = 0; first < tile_pixels; first += Core::depth) {
      const Core::Operand dy[1] = {
          read_across_pixels(target_tile() + wave_target(), [&](uint32 k) { return (first + k) * cfg::pitch; })};
      TEMPER_UNROLL
      for (int i = 0; i < taps * per_tap; ++i) {
        const T* start = window() + tap_in_window(i / per_tap) + wave_source() + i % per_tap * Core::size;
        const Core::Operand x[1] = {read_across_pixels(start, [&](uint32 k) { return pixel_in_window(first + k); })};
        Core::multiply(sums[i], dy, x);
      }
    }
    sync_lds();
  });

  float* mine = partials + blockIdx.y * problem.k * taps * cfg::group;
  TEMPER_UNROLL
  for (int i = 0; i < taps * per_tap; ++i) {
    TEMPER_UNROLL
    for (int e = 0; e < Core::sums_per_lane; ++e) {
      const int offset = weight_offset(wave_target() + Core::row(lane(), e), i / per_tap,
                                       wave_source() + i % per_tap * Core::size + Core::column(lane(), e));
      if (offset >= 0) mine[offset] = sums[i][0][0][e];
    }
  }
}

extern "C" __global__ void __launch_bounds__(cfg::threads)
    conv_direct(const Problem problem, float* partials, int output_h, int output_w) {
  if constexpr (cfg::is_backward_weight) {
    sum_tiles(problem, partials, {output_h, output_w});
  } else {
    filter_tiles(problem, {output_h, output_w});
  }
}

extern "C" __global__ void __launch_bounds__(256)
    conv_direct_reduce(const Problem problem, const float* partials, int64 weights, int splits) {
  reduce_weight_splits(problem, partials, weights, splits);
}
