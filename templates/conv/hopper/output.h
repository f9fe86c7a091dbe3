// From a convolution's sums to global memory, in the ways that `cfg::store` names.
#pragma once

#include "pack.h"
#include "temper/conv/reduce.h"
#include "temper/hopper/panels.h"

namespace temper {

struct ConvEpilogue {
  const ConvView& view;

  /// A row beyond the group is never written, but must not read past the bias.
  TEMPER_DEVICE float operator()(float sum, int group, uint32 row, uint32 /*column*/) const {
    return finish_conv<Conv>(view.problem, sum, group * view.group_k + lesser(row, view.group_k - 1));
  }
};

/// Where the outputs of one column of the GEMM lie, in forward and backward-data.
class OutputColumn {
 public:
  TEMPER_DEVICE OutputColumn(const ConvView& view, const Pixel& cell, uint32 batch)
      : view_(view), cell_(cell), phase_(view.phase(batch)), batch_(batch) {}

  TEMPER_DEVICE bool exists() const { return cell_.image < uint32(view_.problem.n) && d() < depth(); }

  /// Calls `use(offset)` if the output has this row of the column.
  template <class Use>
  TEMPER_DEVICE void visit(uint32 row, const Use& use) const {
    constexpr bool is_folded = cfg::fold != 0 && cfg::is_backward_data;
    const Problem& problem = view_.problem;
    const uint32 height = ViewH::targets(problem.input_h);
    const uint32 width = ViewW::targets(problem.input_w);
    const uint32 h = cell_.h * ViewH::cell + (is_folded ? row / folded_c / ViewW::cell : phase_.h);
    const uint32 w = cell_.w * ViewW::cell + (is_folded ? row / folded_c % ViewW::cell : phase_.w);
    if (row >= view_.target_group || h >= height || w >= width) return;
    const uint32 channel = is_folded ? row % folded_c : view_.group(batch_) * view_.target_group + row;
    use(tensor_offset(cell_.image, (d() * height + h) * width + w, depth() * height * width, channel,
                      cfg::is_forward ? problem.k : problem.c));
  }

 private:
  TEMPER_DEVICE uint32 depth() const { return cfg::is_3d ? ViewD::targets(view_.problem.input_d) : 1; }
  TEMPER_DEVICE uint32 d() const { return cell_.d * ViewD::cell + phase_.d; }

  const ConvView& view_;
  Pixel cell_, phase_;
  uint32 batch_;
};

/// For pixels that are evenly spaced in memory, with channels last.
struct DenseOutput : TmaOutput<Gemm, Element, ConvEpilogue> {
  TEMPER_DEVICE DenseOutput(const ConvView& view, const TensorMap& out, float* partials, uint32 wave)
      : TmaOutput({view}, out, partials, wave) {}
};

/// Passes the sums through the same panels, from which threads write `Width` elements at a time, with neighbouring
/// lanes along the output's contiguous index.
template <int Width>
class ScatteredOutput : DenseOutput {
 public:
  TEMPER_DEVICE ScatteredOutput(const ConvView& view, const TensorMap& out, float* partials, uint32 wave)
      : DenseOutput(view, out, partials, wave), view_(view), walk_(view.walk()) {}

  using OutputHooks::close;
  using OutputHooks::prepare;
  using OutputHooks::write_held;

  /// One barrier a panel is enough: whoever stages the next but one knows that all have read this one.
  TEMPER_DEVICE void write(const Gemm::Sums& sums, const TileOrigin& tile, uint32 /*split*/) {
    TEMPER_NO_UNROLL
    for (int index = 0; index < Layout::in_tile; ++index, panels_.advance()) {
      const Words words = finish_panel(sums, tile, index);
      if constexpr (cfg::channels_last) {
        stage(words, Layout::width(index));
        panels_.sync();
        send_channels(Layout::place(tile, index), Layout::width(index));
      } else {
        stage_by_rows(words);
        panels_.sync();
        send_pixels(Layout::place(tile, index), Layout::width(index));
      }
    }
  }

 private:
  using Values = Vector<Element, Width>;

  static TEMPER_DEVICE Values read(uint32 from) {
    if constexpr (Width == 1) {
      return bit_cast<Values>(uint16(load_lds<1>(from & ~3u)[0] >> from % 4 * 8));
    } else {
      return bit_cast<Values>(load_lds<Width / 2>(from));
    }
  }

  /// Eight lanes share a column.
  TEMPER_DEVICE void send_channels(const TileOrigin& panel, uint32 columns) const {
    TEMPER_UNROLL
    for (uint32 right = 0; right < 64; right += 16) {
      if (right >= columns) break;
      const uint32 column = right + threadIdx.x % group_threads / 8;
      const OutputColumn outputs(view_, walk_[panel.column + column], panel.batch);
      if (!outputs.exists()) continue;
      TEMPER_UNROLL
      for (uint32 down = 0; down < 64; down += 8 * Width) {
        const uint32 row = down + threadIdx.x % 8 * Width;
        send(outputs, panel.row + row, read(address(row, column)));
      }
    }
  }

  /// The panel's transpose, so that pixels are neighbours.
  TEMPER_DEVICE void stage_by_rows(const Words& words) const {
    TEMPER_UNROLL
    for (int i = 0; i < Layout::sums; i += 2) store_lds(address(sum_column(i), sum_row(i)), words[i / 2]);
  }

  TEMPER_DEVICE void send_pixels(const TileOrigin& panel, uint32 columns) const {
    constexpr uint32 row_threads = 64 / Width;
    const uint32 column = threadIdx.x % row_threads * Width;
    const OutputColumn outputs(view_, walk_[panel.column + column], panel.batch);
    if (column >= columns || !outputs.exists()) return;
    TEMPER_UNROLL
    for (uint32 down = 0; down < 64; down += group_threads / row_threads) {
      const uint32 row = down + threadIdx.x % group_threads / row_threads;
      send(outputs, panel.row + row, read(address(column, row)));
    }
  }

  TEMPER_DEVICE void send(const OutputColumn& outputs, uint32 row, const Values& values) const {
    outputs.visit(row, [&](int64 offset) { store_global(view_.problem.out + offset, values); });
  }

  const ConvView& view_;
  PixelGrid walk_;
};

/// Backward-weight's columns are neighbours in memory, so a thread writes its pairs as they are: to dw, or bare to its
/// split's copy of the GEMM's output.
template <bool IsPartial>
class WeightOutput : public OutputHooks {
 public:
  TEMPER_DEVICE WeightOutput(const ConvView& view, const TensorMap& /*out*/, float* partials, uint32 /*wave*/)
      : view_(view), partials_(partials) {}

  TEMPER_DEVICE void write(const Gemm::Sums& sums, const TileOrigin& tile, uint32 split) const {
    TEMPER_UNROLL
    for (int box = 0; box < cfg::tile_n / slab_channels; ++box) {
      const uint32 slab = uint32(tile.column) / slab_channels + box;
      if (slab >= view_taps * view_.slabs) break;
      TEMPER_UNROLL
      for (int half = 0; half < 2 * cfg::strips; ++half) {
        const uint32 row = tile.row + half / 2 * 64 + sum_row(half % 2 * 2);
        if (row >= view_.group_k) continue;
        write_row(&sums[half / 2][box * slab_channels / 2 + half % 2 * 2], tile.batch * view_.group_k + row, slab,
                  split);
      }
    }
  }

 private:
  TEMPER_DEVICE void write_row(const float* sums, uint32 filter, uint32 slab, uint32 split) const {
    const Problem& problem = view_.problem;
    const uint32 channel = slab % view_.slabs * slab_channels + sum_column(0);
    TEMPER_UNROLL
    for (int right = 0; right < slab_channels; right += 8) {
      const Vector<float, 2> pair = {sums[right / 2], sums[right / 2 + 1]};
      if constexpr (IsPartial) {
        const int64 line = int64(split) * uint32(problem.k) + filter;
        store_global(partials_ + line * view_.terms() + slab * slab_channels + sum_column(0) + right, pair);
      } else if (channel + right < view_.group_c) {
        Element* to = problem.out + tensor_offset(filter, slab / view_.slabs, view_taps, channel, view_.group_c);
        *aligned_cast<uint32>(to + right) = convert_pair<Element>(pair[0], pair[1]);
      }
    }
  }

  const ConvView& view_;
  float* partials_;
};

/// Where in a split's copy of the GEMM's output an element of dw lies.
TEMPER_DEVICE uint32 locate_weight(const ConvView& view, uint32 index) {
  const uint32 filter = index / (cfg::taps * view.group_c);
  uint32 tap = (cfg::channels_last ? index / view.group_c : index) % cfg::taps;
  uint32 channel = (cfg::channels_last ? index : index / cfg::taps) % view.group_c;
  if constexpr (cfg::fold != 0) {
    const uint32 h = tap / cfg::filter_w % cfg::filter_h;
    channel += tap % cfg::filter_w * source_cell + h % cfg::stride_h * folded_c;
    tap = tap / cfg::filter_w / cfg::filter_h * ViewH::taps + h / cfg::stride_h;
  }
  return filter * view.terms() + tap * view.slabs * slab_channels + channel;
}

using ConvOutput = Conditional<cfg::is_backward_weight != 0, WeightOutput<cfg::store == name("partial")>,
                               Conditional<cfg::store == name("tma"), DenseOutput,
                                           ScatteredOutput<cfg::store == name("vector") ? cfg::vector : 1>>>;

}  // namespace temper
