#pragma once

#include <cstddef>
#include <span>

namespace temper::emulator {

/// Whole pages, between two ranges that fault when touched. Throws OutOfDeviceMemory.
class GuardedMemory {
 public:
  GuardedMemory(size_t bytes, size_t guard_bytes);
  GuardedMemory(const GuardedMemory&) = delete;
  GuardedMemory& operator=(const GuardedMemory&) = delete;
  ~GuardedMemory();

  std::span<std::byte> pages() const { return pages_; }

 private:
  std::span<std::byte> mapping_;
  std::span<std::byte> pages_;
};

}  // namespace temper::emulator
