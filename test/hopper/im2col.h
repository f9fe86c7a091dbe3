// TMA's im2col loads, by the rules that were measured on an H100 for two axes.
#pragma once

#include "lds.h"

namespace temper::hopper {

/// What the model keeps in the 128 bytes of an im2col map. An axis that the map lacks has one pixel.
struct Im2colView {
  struct Axis {
    int64_t stride = 0;  // in elements
    int32_t extent = 1, lower = 0, upper = 0, step = 1;
  };

  uint16_t* base = nullptr;
  std::array<Axis, 3> axes{};
  int64_t image_stride = 0;
  int32_t channels = 0, images = 0, pixels = 0, axis_count = 0;

  /// Throws DeviceError for what the driver would refuse, or the model does not know.
  static Im2colView encode(const TensorMapShape& shape, void* base);
};
static_assert(sizeof(Im2colView) <= tensor_map_bytes);

/// The rows that one load brings, as a plain box of a tensor of their own.
class GatheredPixels {
 public:
  /// Throws DeviceError if TMA would fault.
  explicit GatheredPixels(const Pixels& load);
  GatheredPixels(const GatheredPixels&) = delete;
  GatheredPixels& operator=(const GatheredPixels&) = delete;

  Box box() const { return {lds_, &view_, 0, 0, 0}; }

 private:
  unsigned lds_;
  std::vector<uint16_t> rows_;
  TensorView view_;
};

}  // namespace temper::hopper
