#pragma once

#include <memory>

#include "device/device.h"
#include "measure/device_memory.h"
#include "measure/kernels/interface.h"
#include "problem/problem.h"
#include "space/kernel_source.h"

namespace temper {

/// Queues the kernels of kernels/verify.hip on the device's stream. Each `findings` is on the device.
class Inspector {
 public:
  static KernelSource source(const Target& target);

  Inspector(Device& device, std::shared_ptr<Module> module) : device_(&device), module_(std::move(module)) {}

  void poison(const DeviceMemory& memory);
  void fill(void* data, const BufferLayout& layout, std::optional<size_t> summed_axis, const verify::Pattern& pattern);

  /// Makes `count` verify::Transfers, long after it has let a dependent launch start.
  void write_late(const DeviceMemory& transfers, int64_t count);

  /// A small kernel that the next launch cannot overlap. It changes 4 bytes.
  void interpose(const DeviceMemory& counter);

  /// Turns a plain kernel's output into expected values, and waits. Of the findings, `wrong` counts those not finite.
  verify::Findings widen(void* data, const BufferLayout& layout, void* expected);

  /// Poisons the elements that are right.
  void compare(void* data, const BufferLayout& layout, const void* expected, const verify::Tolerance& tolerance,
               verify::Findings* findings);

  /// After compare(), fetches the first wrong element's value and what it should have been.
  void describe(void* data, const BufferLayout& layout, const void* expected, verify::Findings* findings);

  /// Looks for bytes that are not poison between two offsets, which are multiples of 16.
  void scan(const DeviceMemory& memory, int64_t from, int64_t to, verify::Findings* findings);

  void checksum(const DeviceMemory& memory, verify::Findings* findings);

 private:
  template <class... Arguments>
  void launch(const std::string& kernel, int64_t items, Arguments... arguments);

  Device* device_;
  std::shared_ptr<Module> module_;
};

}  // namespace temper
