#include "measure/rotation.h"

#include <algorithm>
#include <utility>

#include "measure/test_data.h"

namespace temper {

int64_t bytes_past_caches(const DeviceInfo& device) {
  if (device.target.emulated) return 0;
  // L2 does not evict in order. At 4, a GEMV kept enough in it to run faster than an H100's memory can.
  constexpr int64_t l2_multiple = 16;
  constexpr int64_t infinity_cache_multiple = 4;  // 1 GiB on an MI300X
  constexpr int64_t memory_share = 8;             // a family's small cards and APUs have little of either
  const int64_t bytes =
      std::max(l2_multiple * device.l2_bytes, infinity_cache_multiple * device.target.facts->infinity_cache_bytes);
  return std::min(bytes, device.memory_bytes / memory_share);
}

Rotation::Rotation(Harness& harness, const Problem& problem, int64_t most_copies) : layouts_(problem.buffers()) {
  Device& device = harness.device;
  for (const BufferLayout& layout : layouts_)
    offsets_.push_back(std::exchange(bytes_, bytes_ + round_up(layout.bytes, 512)));
  copies_ = std::min(bytes_past_caches(device.info()) / std::max<int64_t>(bytes_, 1) + 1, most_copies);
  memory_ = DeviceMemory(device, copies_ * bytes_);

  device.fill(memory_.data(), 0, bytes_, device.stream());
  for (size_t i = 0; i < layouts_.size(); ++i) {
    if (layouts_[i].is_used()) TestData::random().fill(harness, problem, i, memory_.data() + offsets_[i]);
  }
  for (int64_t filled = 1; filled < copies_; filled *= 2) {
    device.copy(memory_.data() + filled * bytes_, memory_.data(), std::min(filled, copies_ - filled) * bytes_,
                device.stream());
  }
}

std::vector<void*> Rotation::next() {
  std::byte* start = memory_.data() + turn_++ % copies_ * bytes_;
  std::vector<void*> pointers(layouts_.size());
  for (size_t i = 0; i < layouts_.size(); ++i) {
    if (layouts_[i].is_used()) pointers[i] = start + offsets_[i];
  }
  return pointers;
}

}  // namespace temper
