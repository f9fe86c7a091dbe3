// AMD's buffer loads. They check their own bounds, so a tile's edges cost no branches, and take 32-bit offsets.
#pragma once

#if TEMPER_EMULATED && TEMPER_HAS_DIRECT_LDS_LOADS
#include "temper/emulator/lds_loads.h"
#endif

namespace temper {

#if TEMPER_AMDGCN
namespace detail {

// Clang has had builtins for these only since ROCm 6.3, so LLVM's intrinsics are declared by name.
#define TEMPER_BUFFER_LOAD(bytes, Result, type)                                                \
  __device__ Result buffer_load_##bytes(Registers<uint32, 4> resource, int offset, int scalar, \
                                        int policy) __asm("llvm.amdgcn.raw.buffer.load." type);
TEMPER_BUFFER_LOAD(1, uint8, "i8")
TEMPER_BUFFER_LOAD(2, uint16, "i16")
TEMPER_BUFFER_LOAD(4, uint32, "i32")
TEMPER_BUFFER_LOAD(8, Raw<8>, "v2i32")
TEMPER_BUFFER_LOAD(16, Raw<16>, "v4i32")
#undef TEMPER_BUFFER_LOAD

}  // namespace detail
#endif

/// Less than 2 GiB of global memory, the same for every lane. A load beyond its end gives zeros.
class Buffer {
 public:
  /// An offset beyond every buffer, even with one from inside a buffer added to it.
  static constexpr uint32 outside = 1u << 31;

  TEMPER_DEVICE Buffer(const void* start, uint32 bytes) : start_(static_cast<const uint8*>(start)), bytes_(bytes) {}

  template <int Bytes>
  TEMPER_DEVICE Raw<Bytes> load(uint32 offset) const {
#if TEMPER_AMDGCN
    if constexpr (Bytes == 1) return {detail::buffer_load_1(resource(), offset, 0, 0)};
    if constexpr (Bytes == 2) return {detail::buffer_load_2(resource(), offset, 0, 0)};
    if constexpr (Bytes == 4) return {detail::buffer_load_4(resource(), offset, 0, 0)};
    if constexpr (Bytes == 8) return detail::buffer_load_8(resource(), offset, 0, 0);
    if constexpr (Bytes == 16) return detail::buffer_load_16(resource(), offset, 0, 0);
#else
    return uint64(offset) + Bytes <= bytes_ ? *aligned_cast<const Raw<Bytes> >(start_ + offset) : Raw<Bytes>{};
#endif
  }

#if TEMPER_HAS_DIRECT_LDS_LOADS
  /// Starts to load 16 bytes for each lane l, to `lds` + 16 l. Each word that is beyond the buffer becomes zero.
  /// `lds` and `shared_offset`, which is added to `offset`, are the same in every lane.
  TEMPER_DEVICE void load_to_lds(void* lds, uint32 offset, uint32 shared_offset = 0) const {
#if TEMPER_AMDGCN
    // After its own builtin, the compiler would wait for every such load before any read of LDS. It does not look for
    // hazards in assembly: a scalar register that a vector instruction wrote needs five cycles.
    const uint32 address = uint32(reinterpret_cast<uint64>(lds));
    asm volatile("s_nop 4\nbuffer_load_dwordx4 %0, %1, %2 offen lds" ::"v"(offset), "s"(resource()),
                 "s"(uniform(shared_offset)), "{m0}"(uniform(address))
                 : "memory");
#else
    const uint64 first = uint64(offset) + shared_offset;
    Raw<16> words = {};
    for (int i = 0; i < 4 && first + 4 * i + 4 <= bytes_; ++i) words[i] = load<4>(first + 4 * i)[0];
    emulator::start_lds_load(aligned_cast<Raw<16> >(lds), shared_offset, words);
#endif
  }
#endif

 private:
#if TEMPER_AMDGCN
  TEMPER_DEVICE Registers<uint32, 4> resource() const {
    // Raw bytes with no stride, checked by offset alone.
    constexpr uint32 format = TEMPER_IS_GCN || TEMPER_IS_CDNA ? 0x00020000 : TEMPER_IS_GFX10 ? 0x31014000 : 0x31004000;
    const uint64 address = reinterpret_cast<uint64>(start_);
    return {uniform(address), uniform(address >> 32) & 0xFFFF, uniform(bytes_), format};
  }
#endif

  const uint8* start_;
  uint32 bytes_;
};

#if TEMPER_HAS_DIRECT_LDS_LOADS
/// Waits for all of the wave's loads to LDS but the latest `Pending`. A barrier then shows the data to other waves.
template <int Pending>
TEMPER_DEVICE void wait_for_lds_loads() {
  static_assert(Pending >= 0 && Pending < 64, "vmcnt has six bits");
#if TEMPER_AMDGCN
  asm volatile("s_waitcnt vmcnt(%0)" ::"n"(Pending) : "memory");
#else
  emulator::land_lds_loads(Pending);
#endif
}
#endif

}  // namespace temper
