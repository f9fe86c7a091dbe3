#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "base/files.h"
#include "device/emu/interface.h"

namespace temper::emulator {

/// Kernels from the host compiler, loaded from memory. Throws DeviceError.
class SharedObject {
 public:
  explicit SharedObject(std::string_view code);
  SharedObject(const SharedObject&) = delete;
  SharedObject& operator=(const SharedObject&) = delete;
  ~SharedObject();

  const Entry& entry(const std::string& kernel) const;

  /// The calling thread's copy of the thread-local segment, which holds all LDS, static and dynamic.
  std::span<unsigned char> lds(const Entry& entry) const;

 private:
  FileDescriptor file_;  // stays open, since the dynamic linker knows an object by its descriptor's path
  void* handle_ = nullptr;
  size_t lds_bytes_ = 0;
};

}  // namespace temper::emulator
