// Copies what TMA cannot read in place to the workspace, as images of pixels of channels: tensors with channels first,
// with channels that are no multiple of 16 bytes, or folded.
#pragma once

#include "view.h"

namespace temper {

using Element = cfg::dtype;

struct PackedShape {
  uint32 pixels;    // of an image
  uint32 channels;  // which are padded to whole runs
};

/// Writes run `index` of the copy. `find(image, pixel, channel)` gives an element's offset in the tensor, or -1.
/// Neighbouring threads take neighbouring pixels.
template <class Find>
TEMPER_DEVICE void pack_run(Element* copy, const Element* tensor, uint32 index, PackedShape shape, const Find& find) {
  const uint32 runs = cdiv(shape.channels, uint32(cfg::pack_run));
  const uint32 pixel = index % shape.pixels;
  const uint32 first = index / shape.pixels % runs * cfg::pack_run;
  const uint32 image = index / shape.pixels / runs;
  Vector<Element, cfg::pack_run> run = {};
  TEMPER_UNROLL
  for (int i = 0; i < cfg::pack_run; ++i) {
    const int64 offset = find(image, pixel, first + i);
    if (first + i < shape.channels && offset >= 0) run[i] = tensor[offset];
  }
  store_global(copy + (int64(image) * shape.pixels + pixel) * (runs * cfg::pack_run) + first, run);
}

/// The same for channels last, where neighbouring threads take neighbouring runs, and load `Width` elements at a time.
template <int Width>
TEMPER_DEVICE void pad_channels(Element* copy, const Element* tensor, uint32 index, uint32 channels) {
  const uint32 runs = cdiv(channels, uint32(cfg::pack_run));
  const uint32 first = index % runs * cfg::pack_run;
  const Element* const from = tensor + int64(index / runs) * channels + first;
  Vector<Vector<Element, Width>, cfg::pack_run / Width> run = {};
  TEMPER_UNROLL
  for (int i = 0; i < cfg::pack_run; i += Width) {
    if (first + i < channels) run[i / Width] = load<Width>(from + i);
  }
  store_global(copy + int64(index) * cfg::pack_run, bit_cast<Vector<Element, cfg::pack_run>>(run));
}

TEMPER_DEVICE void pack_plain(Element* copy, const Element* tensor, uint32 index, PackedShape shape) {
  if constexpr (!cfg::channels_last) {
    pack_run(copy, tensor, index, shape, [&](uint32 image, uint32 pixel, uint32 channel) {
      return tensor_offset(image, pixel, shape.pixels, channel, shape.channels);
    });
  } else if (shape.channels % 2 == 0 && is_aligned(tensor, 2 * sizeof(Element))) {
    pad_channels<2>(copy, tensor, index, shape.channels);
  } else {
    pad_channels<1>(copy, tensor, index, shape.channels);
  }
}

/// As `cfg::fold`, but safe to divide by.
constexpr uint32 folded_c = greater(cfg::fold, 1);
constexpr uint32 source_cell = greater(cfg::source_cell, 1);

TEMPER_DEVICE uint32 input_pixels(const Problem& p) {
  return uint32(p.input_d) * uint32(p.input_h) * uint32(p.input_w);
}

TEMPER_DEVICE uint32 output_pixels(const Problem& p) {
  return ViewD::outputs(p.input_d) * ViewH::outputs(p.input_h) * ViewW::outputs(p.input_w);
}

/// The padding is written out, on the two axes that are folded.
TEMPER_DEVICE void pack_folded_x(Element* copy, const Element* x, uint32 index, const Problem& problem) {
  const uint32 height = problem.input_h, width = problem.input_w;
  const uint32 rows = ViewH::outputs(height) + ViewH::taps - 1;
  const uint32 columns = (ViewW::outputs(width) - 1) * cfg::stride_w + cfg::filter_w;
  const PackedShape shape = {uint32(problem.input_d) * rows * columns, source_cell};
  pack_run(copy, x, index, shape, [&](uint32 image, uint32 pixel, uint32 in_cell) {
    const uint32 line = pixel / columns;
    const uint32 d = cfg::is_3d ? line / rows : 0;
    const uint32 h = (line - d * rows) * cfg::stride_h + in_cell / folded_c - cfg::pad_h;
    const uint32 w = pixel % columns - cfg::pad_w;
    if (in_cell >= cfg::stride_h * folded_c || h >= height || w >= width) return int64(-1);
    return tensor_offset(image, (d * height + h) * width + w, input_pixels(problem), in_cell % folded_c, folded_c);
  });
}

/// Where the folded filter's element lies in w, or -1 if it only fills a gap.
TEMPER_DEVICE int64 unfolded_weight(uint32 filter, uint32 tap, uint32 folded_channel) {
  const uint32 tap_h = tap / ViewW::taps % ViewH::taps;
  const uint32 in_cell = cfg::is_backward_data ? folded_channel : folded_channel % source_cell;
  const uint32 pixel = in_cell / folded_c;
  uint32 h = pixel < cfg::stride_h ? tap_h * cfg::stride_h + pixel : ~0u;
  uint32 w = folded_channel / source_cell;
  if constexpr (cfg::is_backward_data) {
    h = ViewH::tap_between(pixel / ViewW::cell, tap_h);
    w = ViewW::tap_between(pixel % ViewW::cell, tap % ViewW::taps);
  }
  if (h >= cfg::filter_h || w >= cfg::filter_w) return -1;
  const uint32 d = tap / ViewW::taps / ViewH::taps;
  return tensor_offset(filter, (d * cfg::filter_h + h) * cfg::filter_w + w, cfg::taps, in_cell % folded_c, folded_c);
}

TEMPER_DEVICE void pack_source(Element* copy, uint32 index, const Problem& problem) {
  const Element* source = cfg::is_backward_weight ? problem.b : problem.a;
  if constexpr (cfg::folds_source) {
    pack_folded_x(copy, source, index, problem);
  } else if constexpr (cfg::is_backward_data) {
    pack_plain(copy, source, index, {output_pixels(problem), uint32(problem.k)});
  } else {
    pack_plain(copy, source, index, {input_pixels(problem), uint32(problem.c)});
  }
}

TEMPER_DEVICE void pack_matrix(Element* copy, uint32 index, const Problem& problem) {
  if constexpr (cfg::is_backward_weight) {
    pack_plain(copy, problem.a, index, {output_pixels(problem), uint32(problem.k)});
  } else if constexpr (cfg::fold != 0) {
    pack_run(copy, problem.b, index, {view_taps, cfg::folded_channels}, unfolded_weight);
  } else {
    pack_plain(copy, problem.b, index, {view_taps, uint32(problem.c) / uint32(problem.groups)});
  }
}

}  // namespace temper
