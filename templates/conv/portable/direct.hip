// Direct convolution on matrix cores, for narrow groups. A wave owns 16 channels of the target, and keeps their
// filters, or the filters' gradients, in registers throughout. Groups of fewer channels share the instruction, with
// zeros between their blocks.
//
// A wave takes a strip of a tile: one instruction's pixels, side by side in one or more images. It goes down the window
// row by row, and uses what it reads of a row for every row of the filter.
#include "conv.h"
#include "temper/mma_tile.h"
#include "temper/transposed_read.h"
#include "window_ring.h"

using namespace temper;

using Core = Mma<T, T, 16>;
using Cell = ColumnAxis<1>;  // what one pixel of a strip sees, and makes

constexpr int lines = Core::size / Core::span;  // of a lane, in one operand
constexpr int taps = H::taps * W::taps;
static_assert(cfg::strip_pixels == (cfg::is_backward_weight ? Core::depth : Core::size));

TEMPER_DEVICE uint32 lane() { return threadIdx.x % wave_size; }
TEMPER_DEVICE uint32 wave() { return threadIdx.x / wave_size; }
TEMPER_DEVICE uint32 wave_target() { return wave() % (cfg::slab / Core::size) * Core::size; }  // within the slab
TEMPER_DEVICE uint32 wave_source() { return wave_target() / cfg::seen * cfg::seen; }
TEMPER_DEVICE uint32 wave_strip() { return wave() / (cfg::slab / Core::size) % cfg::strips; }

/// Where in LDS a pixel of the wave's strip starts, in a patch that has `Step` columns for each.
template <class Area, int Step>
TEMPER_DEVICE uint32 strip_pixel(uint32 pixel) {
  pixel += wave_strip() * cfg::strip_pixels;
  return Area::in_lds(pixel / cfg::tile_w, 0, pixel % cfg::tile_w * Step);
}

TEMPER_DEVICE bool share_a_group(uint32 target, uint32 source) { return target / cfg::group == source / cfg::group; }

/// Where in the filter two channels of one group meet at a tap.
TEMPER_DEVICE int weight_offset(uint32 target, uint32 tap, uint32 source) {
  const uint32 filter = first_channel() + (cfg::is_backward_data ? source : target);
  const uint32 channel = (cfg::is_backward_data ? target : source) % cfg::group;
  return filter * taps * cfg::group + (cfg::channels_last ? tap * cfg::group + channel : channel * taps + tap);
}

/// Forward and backward-data: rows are channels, columns are pixels, and k runs over the channels of each pixel that a
/// cell sees in a row of the window.
class Filterer {
 public:
  TEMPER_DEVICE explicit Filterer(const Problem& problem) : problem_(problem) {
    TEMPER_UNROLL
    for (int i = 0; i < H::taps * Cell::targets * steps; ++i) {
      const int tap_h = i / steps / Cell::targets, target = i / steps % Cell::targets, step = i % steps;
      if (meets(target, step)) weights_[tap_h][target][step][0] = read_weights(tap_h, target, step);
    }
  }

  TEMPER_DEVICE void filter(const TargetTile& tile, const T* window) {
    Core::Sums sums[H::targets][Cell::targets][1][1] = {};
    TEMPER_UNROLL
    for (int source_h = 0; source_h < H::sources; ++source_h) {
      TEMPER_UNROLL
      for (int step = 0; step < steps; ++step) {
        const Core::Operand pixels[1] = {read_pixels(window + Window::in_lds(0, source_h, 0), step)};
        TEMPER_UNROLL
        for (int i = 0; i < H::targets * Cell::targets; ++i) {
          const int h = i / Cell::targets, w = i % Cell::targets;
          const int tap_h = H::tap(h, source_h);
          if (tap_h >= 0 && meets(w, step)) Core::multiply(sums[h][w], weights_[tap_h][w][step], pixels);
        }
      }
      TEMPER_UNROLL
      for (int i = 0; i < H::targets * Cell::targets; ++i) {
        const int h = i / Cell::targets, w = i % Cell::targets;
        if (H::last_source(h) != source_h) continue;
        if (has_zero_weights || h < H::cell) check(sums[h][w][0][0]);  // a cell meets every weight
        finish(WindowRing::end() + TargetTile::in_lds(0, h, w), sums[h][w][0][0]);
      }
    }
    sync_lds();
    tile.write(problem_.out, WindowRing::end());
  }

  /// A wave goes over its own channels of its own strip.
  TEMPER_DEVICE void recompute_nans(const WindowRing& ring) const {
    ring.recompute_nans(check_.failed_in_wave(), Cell::targets * Core::sums_per_lane, [](uint32 i) {
      const uint32 index = i / Cell::targets * wave_size + lane();
      const uint32 pixel = wave_strip() * cfg::strip_pixels + index / Core::size;
      return TileColumn{pixel / cfg::tile_w, pixel % cfg::tile_w * Cell::targets + i % Cell::targets,
                        wave_target() + index % Core::size};
    });
  }

 private:
  using Run = Raw<Core::run * sizeof(T)>;

  static constexpr int terms = Cell::sources * cfg::seen;
  static constexpr int steps = cdiv(terms, Core::depth);
  static constexpr bool has_zero_weights = cfg::group < Core::depth || cfg::group < Core::size;

  /// Whether any tap joins this pixel of the cell to the one or two of the window that a step covers.
  static constexpr bool meets(int target, int step) {
    return Cell::tap(target, step * Core::depth / cfg::seen) >= 0 ||
           Cell::tap(target, ((step + 1) * Core::depth - 1) / cfg::seen) >= 0;
  }

  /// The pixel of the cell's window, and the channel, at which this lane's run of a step starts.
  static TEMPER_DEVICE uint32 pixel_of(int step) {
    return (step * Core::depth + (Core::depth > cfg::seen ? Core::first_k(lane()) : 0)) / cfg::seen;
  }
  static TEMPER_DEVICE uint32 channel_of(int step) {
    return wave_source() + step * Core::depth % cfg::seen + uint32(Core::first_k(lane())) % cfg::seen;
  }

  /// A lane's lines are neighbouring channels of the target, so that it can move them together.
  TEMPER_DEVICE Core::Operand read_weights(int tap_h, int cell_target, int step) const {
    constexpr int along_k = cfg::channels_last && cfg::is_forward ? lesser(cfg::group, Core::run) : 1;
    constexpr int along_lines = cfg::channels_last && cfg::is_backward_data ? lesser(cfg::group, lines) : 1;
    const int tap_w = Cell::tap(cell_target, pixel_of(step));
    Vector<T, Core::run> runs[lines] = {};
    TEMPER_UNROLL
    for (int line = 0; line < lines; line += along_lines) {
      TEMPER_UNROLL
      for (int k = 0; k < Core::run; k += along_k) {
        const uint32 target = wave_target() + Core::line(lane()) * lines + line;
        const uint32 source = channel_of(step) + k;
        if (tap_w < 0 || (cfg::group < Core::size && !share_a_group(target, source))) continue;
        const auto piece =
            load<along_k * along_lines>(problem_.b + weight_offset(target, tap_h * W::taps + tap_w, source));
        TEMPER_UNROLL
        for (int i = 0; i < along_k * along_lines; ++i) runs[line + i % along_lines][k + i % along_k] = piece[i];
      }
    }
    Core::Operand operand;
    TEMPER_UNROLL
    for (int line = 0; line < lines; ++line) operand[line] = bit_cast<Run>(runs[line]);
    return operand;
  }

  /// A run beyond the cell's window has zeros for weights, and repeats the last pixel.
  static TEMPER_DEVICE Core::Operand read_pixels(const T* row, int step) {
    const T* start = row + Window::in_lds(0, 0, lesser(pixel_of(step), Cell::sources - 1u)) + channel_of(step);
    Core::Operand operand;
    TEMPER_UNROLL
    for (int line = 0; line < lines; ++line) {
      operand[line] = *aligned_cast<const Run>(
          start + strip_pixel<Window, Cell::source_step>(line * Core::span + Core::line(lane())));
    }
    return operand;
  }

  /// What is not finite shows in a whole row or a whole column, so one sum from each of the lane's is enough.
  TEMPER_DEVICE void check(const Core::Sums& sums) {
    TEMPER_UNROLL
    for (int i = 0; i < Core::sums_per_lane; i += 2 * lines) check_.add(sums[i], sums[i + 2 * lines - 1]);
  }

  TEMPER_DEVICE void finish(T* lds, const Core::Sums& sums) const {
    TEMPER_UNROLL
    for (int i = 0; i < Core::sums_per_lane; ++i) {
      if (i / 2 % lines != 0) continue;  // the sum of a lane's second line is two on
      const uint32 channel = wave_target() + Core::row(lane(), i) * lines;
      Vector<T, lines> results;
      TEMPER_UNROLL
      for (int line = 0; line < lines; ++line) {
        results[line] = convert<T>(finish_conv<Conv>(problem_, sums[i + 2 * line], first_channel() + channel + line));
      }
      store(lds + strip_pixel<TargetTile, Cell::targets>(Core::column(lane(), i)) + channel, results);
    }
  }

  const Problem& problem_;
  Core::Operand weights_[H::taps][Cell::targets][steps][1];
  FiniteCheck check_;
};

/// Backward-weight: rows are channels of dy, columns are 16 channels of x at one tap, and k runs over a strip's pixels.
class Summer {
 public:
  TEMPER_DEVICE void add(const T* stage) {
    const T* window = stage + source();
    const T* tile = stage + Window::elements + wave_target();
    Core::Operand dy[H::targets][1];
    TEMPER_UNROLL
    for (int source_h = 0; source_h < H::sources; ++source_h) {
      TEMPER_UNROLL
      for (int h = 0; h < H::targets; ++h) {
        if (H::tap(h, source_h) == 0) dy[h][0] = read<Side::a, TargetTile, 1>(tile + TargetTile::in_lds(0, h, 0));
      }
      TEMPER_UNROLL
      for (int tap_w = 0; tap_w < W::taps; ++tap_w) {
        const Core::Operand x[1] = {
            read<Side::b, Window, Cell::source_step>(window + Window::in_lds(0, source_h, Cell::source(0, tap_w)))};
        TEMPER_UNROLL
        for (int h = 0; h < H::targets; ++h) {
          const int tap_h = H::tap(h, source_h);
          if (tap_h >= 0) Core::multiply(sums_[tap_h * W::taps + tap_w], dy[h], x);
        }
      }
    }
  }

  /// Each strip of each block has its own copy of dw.
  TEMPER_DEVICE void write(const Problem& problem, float* partials) const {
    constexpr int together = cfg::channels_last ? lesser(cfg::group, lines) : 1;  // neighbouring columns
    float* mine = partials + (blockIdx.y * cfg::strips + wave_strip()) * problem.k * taps * cfg::group;
    TEMPER_UNROLL
    for (int i = 0; i < Core::sums_per_lane; i += together) {
      const uint32 row = wave_target() + Core::row(lane(), i);
      const uint32 column = source() + Core::column(lane(), i);
      if (!share_a_group(row, column)) continue;
      float* to = mine + weight_offset(row, 0, column);
      TEMPER_UNROLL
      for (int tap = 0; tap < taps; ++tap) {
        Vector<float, together> values;
        TEMPER_UNROLL
        for (int j = 0; j < together; ++j) values[j] = sums_[tap][0][0][i + j];
        store_global(to + tap * (cfg::channels_last ? cfg::group : 1), values);
      }
    }
  }

 private:
  static TEMPER_DEVICE uint32 source() {
    return wave_source() + wave() / (cfg::slab / Core::size * cfg::strips) * Core::size;
  }

  /// An operand whose lines are 16 channels from `start`.
  template <Side side, class Area, int Step>
  static TEMPER_DEVICE Core::Operand read(const T* start) {
    Core::Operand operand;
#if TEMPER_SM
    // The four matrices are loaded in the order that mma.sync wants in consecutive registers.
    const auto line_of = [](uint32 matrix) { return side == Side::a ? matrix % 2 : matrix / 2; };
    const auto half_of = [](uint32 matrix) { return side == Side::a ? matrix / 2 : matrix % 2; };
    const T* row = start + strip_pixel<Area, Step>(half_of(lane() / 8) * 8 + lane() % 8) + line_of(lane() / 8) * 8;
    const Raw<16> pairs = load_matrices<true>(row);
    TEMPER_UNROLL
    for (int matrix = 0; matrix < 4; ++matrix) operand[line_of(matrix)][half_of(matrix)] = pairs[matrix];
#elif TEMPER_HAS_TRANSPOSING_LDS_READS
    Vector<Raw<8>, 2> halves;
    TEMPER_UNROLL
    for (int half = 0; half < 2; ++half) {
      const uint32 pixel = Core::first_k(lane()) + 4 * half + lane() % 16 / 4;
      halves[half] = read_transposed(start + strip_pixel<Area, Step>(pixel) + lane() % 4 * 4);
    }
    operand[0] = bit_cast<Raw<16> >(halves);
#else
    Registers<uint16, Core::run> run;
    TEMPER_UNROLL
    for (int i = 0; i < Core::run; ++i) {
      run[i] = start[strip_pixel<Area, Step>(Core::first_k(lane()) + i) + Core::line(lane())].bits;
    }
    operand[0] = bit_cast<Raw<sizeof run> >(run);
#endif
    return operand;
  }

  Core::Sums sums_[taps][1][1] = {};
};

extern "C" __global__ void __launch_bounds__(cfg::threads, cfg::promised_blocks)
    conv_direct(const Problem problem, float* partials, int output_h, int output_w) {
  const WindowRing ring(problem, {output_h, output_w});
  if constexpr (cfg::is_backward_weight) {
    Summer summer;
    ring.for_each_tile([&](const TargetTile& /*tile*/, const T* stage) { summer.add(stage); });
    summer.write(problem, partials);
  } else {
    Filterer filterer(problem);
    ring.for_each_tile([&](const TargetTile& tile, const T* window) { filterer.filter(tile, window); });
    filterer.recompute_nans(ring);
  }
}

extern "C" __global__ void __launch_bounds__(reduce_threads)
    conv_direct_reduce(const Problem problem, const float* partials, int64 weights, int splits) {
  reduce_weight_splits<Conv, 4>(problem, partials, weights, splits);
}
