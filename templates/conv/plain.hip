// A thread for each output, with 64-bit indexes throughout: slow, but it takes every problem on every target.
#include "temper/conv_axis.h"
#include "temper/conv_output.h"

using namespace temper;

struct Position {
  int64 image;
  int channel, d, h, w;
};

/// The extents of one image of a tensor.
struct Image {
  int channels, d, h, w;

  TEMPER_DEVICE bool has(const Position& at) const {
    return uint32(at.d) < uint32(d) && uint32(at.h) < uint32(h) && uint32(at.w) < uint32(w);
  }

  TEMPER_DEVICE float read(const cfg::dtype* tensor, const Position& at) const {
    const int64 plane = cfg::channels_last ? at.image : at.image * channels + at.channel;
    const int64 pixel = ((plane * d + at.d) * h + at.h) * w + at.w;
    return convert<float>(tensor[cfg::channels_last ? pixel * channels + at.channel : pixel]);
  }

  TEMPER_DEVICE Position position(int64 offset) const {
    const auto take = [&](int extent) {
      const int digit = offset % extent;
      offset /= extent;
      return digit;
    };
    Position at = {};
    if (cfg::channels_last) at.channel = take(channels);
    at.w = take(w);
    at.h = take(h);
    at.d = take(d);
    if (!cfg::channels_last) at.channel = take(channels);
    at.image = offset;
    return at;
  }
};

struct Tensors {
  Image source, filter, target;
  int source_group, target_group;  // channels

  TEMPER_DEVICE Tensors(const Problem& p, const ConvAxes& axes)
      : source{int(cfg::is_backward_data ? p.k : p.c), axes.d.source_extent, axes.h.source_extent,
               axes.w.source_extent},
        filter{int(p.c) / int(p.groups), axes.d.filter_extent, axes.h.filter_extent, axes.w.filter_extent},
        target{int(cfg::is_backward_data ? p.c : p.k), axes.d.target_extent, axes.h.target_extent,
               axes.w.target_extent},
        source_group(source.channels / int(p.groups)),
        target_group(target.channels / int(p.groups)) {}
};

TEMPER_DEVICE int in_source(const ConvAxis& axis, int in_target, int tap) {
  return axis.origin + in_target / axis.pixel_step * axis.per_pixel + tap * axis.per_tap;
}

TEMPER_DEVICE int in_filter(const ConvAxis& axis, int tap) { return axis.first_tap + tap * axis.tap_step; }

TEMPER_DEVICE float sum_over_taps(const Problem& p, const Tensors& tensors, const Position& to) {
  const auto phase = [](int at, int stride) { return cfg::is_backward_data ? at % stride : 0; };
  const ConvAxes axes(p, phase(to.d, p.stride_d), phase(to.h, p.stride_h), phase(to.w, p.stride_w));
  const int first_channel = to.channel / tensors.target_group * tensors.source_group;
  float sum = 0;
  for (int d = 0; d < axes.d.taps; ++d) {
    for (int h = 0; h < axes.h.taps; ++h) {
      for (int w = 0; w < axes.w.taps; ++w) {
        Position from = {to.image, first_channel, in_source(axes.d, to.d, d), in_source(axes.h, to.h, h),
                         in_source(axes.w, to.w, w)};
        if (!tensors.source.has(from)) continue;
        for (int channel = 0; channel < tensors.source_group; ++channel, ++from.channel) {
          const Position weight = {cfg::is_backward_data ? from.channel : to.channel,
                                   cfg::is_backward_data ? to.channel % tensors.target_group : channel,
                                   in_filter(axes.d, d), in_filter(axes.h, h), in_filter(axes.w, w)};
          sum += tensors.source.read(p.a, from) * tensors.filter.read(p.b, weight);
        }
      }
    }
  }
  return sum;
}

/// The grid's y shares the rows of dy.
TEMPER_DEVICE float sum_over_pixels(const Problem& p, const Tensors& tensors, const ConvAxes& axes,
                                    const Position& weight) {
  const Image& dy = tensors.target;
  const int channel = int(weight.image) / tensors.target_group * tensors.source_group + weight.channel;
  float sum = 0;
  for (int64 row = blockIdx.y; row < p.n * dy.d * dy.h; row += gridDim.y) {
    Position to = {row / dy.h / dy.d, int(weight.image), int(row / dy.h % dy.d), int(row % dy.h), 0};
    for (; to.w < dy.w; ++to.w) {
      const Position from = {to.image, channel, in_source(axes.d, to.d, weight.d), in_source(axes.h, to.h, weight.h),
                             in_source(axes.w, to.w, weight.w)};
      if (tensors.source.has(from)) sum += dy.read(p.a, to) * tensors.source.read(p.b, from);
    }
  }
  return sum;
}

extern "C" __global__ void __launch_bounds__(256) conv_plain(const Problem problem, float* partials, int64 outputs) {
  const ConvAxes axes(problem, 0, 0, 0);
  const Tensors tensors(problem, axes);
  for (int64 offset = int64(blockIdx.x) * 256 + threadIdx.x; offset < outputs; offset += int64(gridDim.x) * 256) {
    const Position at = (cfg::is_backward_weight ? tensors.filter : tensors.target).position(offset);
    const float sum =
        cfg::is_backward_weight ? sum_over_pixels(problem, tensors, axes, at) : sum_over_taps(problem, tensors, at);
    if (gridDim.y > 1) {
      partials[blockIdx.y * outputs + offset] = sum;
    } else {
      problem.out[offset] = convert<cfg::dtype>(finish_conv(problem, sum, at.channel));
    }
  }
}

extern "C" __global__ void __launch_bounds__(reduce_threads)
    conv_plain_reduce(const Problem problem, const float* partials, int64 weights, int splits) {
  reduce_weight_splits(problem, partials, weights, splits);
}
