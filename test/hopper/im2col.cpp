#include "im2col.h"

#include <algorithm>
#include <cstring>

#include "threads.h"

namespace temper::hopper {
namespace {

constexpr int64_t row_elements = 64;

/// The corners of all axes share 16 bits, and so do the offsets.
int values_in_field(int axes) { return 1 << 16 / axes; }

}  // namespace

Im2colView Im2colView::encode(const TensorMapShape& shape, void* base) {
  require(shape.type->bytes == 2 && shape.box[0] == row_elements && shape.swizzle_bytes == 128,
          "the model knows only pixels of 64 channels of 16 bits, swizzled");
  require(reinterpret_cast<uintptr_t>(base) % 16 == 0, "a tensor map's base is not aligned to 16 bytes");
  require(shape.box[1] >= 1 && shape.box[1] <= 1024, "a box's pixels are not from 1 to 1024");
  require(std::ranges::min(shape.extents) >= 1, "a tensor map is empty");
  for (const int64_t stride : shape.strides) {
    require(stride > 0 && stride % 8 == 0, "a tensor map's stride is no multiple of 16 bytes");
  }

  const auto narrow = [](int64_t value) { return static_cast<int32_t>(value); };
  const auto& [lower, upper, steps] = shape.im2col.value();
  Im2colView view{.base = static_cast<uint16_t*>(base),
                  .image_stride = shape.strides.back(),
                  .channels = narrow(shape.extents.front()),
                  .images = narrow(shape.extents.back()),
                  .pixels = narrow(shape.box[1]),
                  .axis_count = narrow(std::ssize(steps))};
  const int limit = values_in_field(view.axis_count) / 2;
  for (size_t i = 0; i < steps.size(); ++i) {
    require(std::min(lower[i], upper[i]) >= -limit && std::max(lower[i], upper[i]) < limit, "a corner is out of range");
    require(lower[i] < shape.extents[i + 1] + upper[i], "the corners enclose no pixel");
    require(steps[i] >= 1 && steps[i] <= 8, "a step is not from 1 to 8");
    view.axes.at(i) = {shape.strides[i], narrow(shape.extents[i + 1]), narrow(lower[i]), narrow(upper[i]),
                       narrow(steps[i])};
  }
  return view;
}

GatheredPixels::GatheredPixels(const Pixels& load) : lds_(load.lds) {
  Im2colView map;
  std::memcpy(&map, load.map, sizeof map);
  require(map.base != nullptr, "a blank tensor map is used");
  require(load.axes == map.axis_count, "a load and its map differ in rank");
  const int channel = load.start[0];
  int image = load.start[4];
  require(channel >= 0 && channel % 8 == 0 && image >= 0, "a load starts before the tensor, or within 16 bytes");
  std::array<int, 3> position{};
  for (int i = 0; i < load.axes; ++i) {
    const Im2colView::Axis& axis = map.axes.at(i);
    position.at(i) = load.start[i + 1];
    require(position.at(i) >= axis.lower && position.at(i) < axis.extent + axis.upper, "a load starts beyond a corner");
    require(load.offsets[i] < values_in_field(load.axes), "an offset is out of range");
  }

  rows_.resize(map.pixels * row_elements);
  for (int row = 0; row < map.pixels; ++row) {
    bool is_inside = image < map.images && channel < map.channels;
    int64_t offset = image * map.image_stride + channel;
    for (int i = 0; i < load.axes; ++i) {
      const int at = position.at(i) + load.offsets[i];
      is_inside = is_inside && at >= 0 && at < map.axes.at(i).extent;
      offset += at * map.axes.at(i).stride;
    }
    if (is_inside) {
      std::copy_n(map.base + offset, std::min<int64_t>(row_elements, map.channels - channel),
                  &rows_[row * row_elements]);
    }

    int i = 0;
    for (; i < load.axes; ++i) {
      const Im2colView::Axis& axis = map.axes.at(i);
      position.at(i) += axis.step;
      if (position.at(i) < axis.extent + axis.upper) break;
      position.at(i) = axis.lower;
    }
    if (i == load.axes) ++image;
  }
  view_ = TensorView::encode({.type = find_number_type("fp16"),
                              .extents = {row_elements, map.pixels, 1},
                              .strides = {row_elements, row_elements},
                              .box = {row_elements, map.pixels, 1},
                              .swizzle_bytes = 128},
                             rows_.data());
}

}  // namespace temper::hopper
