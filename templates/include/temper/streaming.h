// Loads and stores for data that a kernel touches once, and that should not push other data out of the caches.
#pragma once

namespace temper {

/// Only 16 bytes at a time get the hint: narrower loads leave neighbours in the cache line for others to find.
template <int Bytes>
TEMPER_DEVICE Raw<Bytes> load_once(const void* from) {
  const auto* chunk = aligned_cast<const Raw<Bytes>>(from);
  if constexpr (Bytes == 16) {
#if TEMPER_PTX
    // Not ld.global.nc, which the compiler may move above wait_for_previous_kernel().
    Raw<Bytes> words;
    asm volatile("ld.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
                 : "l"(chunk)
                 : "memory");
    return words;
#elif TEMPER_AMDGCN
    return __builtin_nontemporal_load(chunk);
#else
    return *chunk;
#endif
  } else {
    return *chunk;
  }
}

template <int Bytes>
TEMPER_DEVICE void store_once(void* to, const Raw<Bytes>& words) {
  auto* chunk = aligned_cast<Raw<Bytes>>(to);
  if constexpr (Bytes == 16) {
#if TEMPER_PTX
    asm volatile("st.global.cs.v4.b32 [%0], {%1, %2, %3, %4};" ::"l"(chunk), "r"(words[0]), "r"(words[1]),
                 "r"(words[2]), "r"(words[3])
                 : "memory");
#elif TEMPER_AMDGCN
    __builtin_nontemporal_store(words, chunk);
#else
    *chunk = words;
#endif
  } else {
    *chunk = words;
  }
}

/// On NVIDIA, starts to bring an address into L2. It reads no value, so it may precede wait_for_previous_kernel().
TEMPER_DEVICE void prefetch([[maybe_unused]] const void* address) {
#if TEMPER_PTX
  asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
#endif
}

}  // namespace temper
