// What the stand-in hipRTC makes and the stand-in HIP loads: a real code object, followed by the size and the bytes of
// the same source compiled for the emulator.
#pragma once

#include <cstring>
#include <string>
#include <string_view>

#include <elf.h>

namespace stand_in {

struct Code {
  std::string_view gpu;
  std::string_view emulated;

  /// hipModuleLoadData gets no size. A code object ends with its section headers.
  static Code at(const void* image) {
    const char* bytes = static_cast<const char*>(image);
    Elf64_Ehdr header;
    std::memcpy(&header, bytes, sizeof header);
    const size_t gpu_size = header.e_shoff + header.e_shnum * header.e_shentsize;
    size_t emulated_size = 0;
    std::memcpy(&emulated_size, bytes + gpu_size, sizeof emulated_size);
    return {{bytes, gpu_size}, {bytes + gpu_size + sizeof emulated_size, emulated_size}};
  }

  std::string image() const {
    const size_t size = emulated.size();
    return std::string(gpu).append(reinterpret_cast<const char*>(&size), sizeof size).append(emulated);
  }
};

}  // namespace stand_in
