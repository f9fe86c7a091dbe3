#pragma once

#include <cstddef>
#include <memory>

#include "device/device.h"

namespace temper {

/// An allocation that is released on destruction.
class DeviceMemory {
 public:
  DeviceMemory() = default;
  DeviceMemory(Device& device, int64_t bytes)
      : memory_(static_cast<std::byte*>(device.allocate(std::max<int64_t>(bytes, 1))), {&device}), bytes_(bytes) {}

  std::byte* data() const { return memory_.get(); }
  int64_t size() const { return bytes_; }

 private:
  struct Release {
    Device* device;
    void operator()(std::byte* memory) const { device->release(memory); }
  };

  std::unique_ptr<std::byte, Release> memory_;
  int64_t bytes_ = 0;
};

constexpr int64_t round_up(int64_t value, int64_t unit) { return (value + unit - 1) / unit * unit; }

/// A buffer between two guard zones.
class GuardedBuffer {
 public:
  static constexpr int64_t guard_bytes = 16 << 10;

  GuardedBuffer() = default;

  /// The buffer starts `shift` bytes past a multiple of 256.
  GuardedBuffer(Device& device, int64_t bytes, int64_t shift = 0)
      : whole_(device, round_up(shift + bytes, 256) + 2 * guard_bytes), start_(guard_bytes + shift), bytes_(bytes) {}

  std::byte* data() const { return whole_.data() + start_; }
  int64_t size() const { return bytes_; }

  const DeviceMemory& whole() const { return whole_; }
  int64_t start() const { return start_; }

 private:
  DeviceMemory whole_;
  int64_t start_ = 0;
  int64_t bytes_ = 0;
};

}  // namespace temper
