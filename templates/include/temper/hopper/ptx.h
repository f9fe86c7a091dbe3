// Hopper's barriers and accesses to LDS, one instruction a function. LDS is named by 32-bit addresses.
// emulator/hopper.h has them in software, so anything that needs thought belongs above this file.
#pragma once

#if TEMPER_EMULATED
#include "temper/emulator/hopper.h"
#else

namespace temper {

TEMPER_DEVICE uint32 lds_start() { return uint32(__cvta_generic_to_shared(dynamic_lds())); }

/// True in one lane of a whole wave, always the same. The compiler then knows that only one lane is running.
TEMPER_DEVICE bool elect_one() {
  uint32 elected;
  asm volatile("{ .reg .pred p; elect.sync _|p, 0xFFFFFFFF; selp.u32 %0, 1, 0, p; }" : "=r"(elected));
  return elected;
}

template <int Count>
TEMPER_DEVICE void shrink_registers() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(Count));
}

template <int Count>
TEMPER_DEVICE void grow_registers() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(Count));
}

TEMPER_DEVICE void sync_named(uint32 name, uint32 threads) {
  asm volatile("bar.sync %0, %1;" ::"r"(name), "r"(threads) : "memory");
}

TEMPER_DEVICE void arrive_named(uint32 name, uint32 threads) {
  asm volatile("bar.arrive %0, %1;" ::"r"(name), "r"(threads) : "memory");
}

/// Orders only what publish_barriers() has published.
TEMPER_DEVICE void sync_cluster() {
  asm volatile("barrier.cluster.arrive.relaxed.aligned; barrier.cluster.wait.aligned;" ::: "memory");
}

TEMPER_DEVICE void init_barrier(uint32 barrier, uint32 arrivals) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier), "r"(arrivals) : "memory");
}

TEMPER_DEVICE void publish_barriers() { asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory"); }

TEMPER_DEVICE void arrive(uint32 barrier) {
  asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(barrier) : "memory");
}

/// Arrives at the barrier that has the same place in the cluster's block `rank`.
TEMPER_DEVICE void arrive_in(uint32 rank, uint32 barrier) {
  asm volatile(
      "{ .reg .b32 there; mapa.shared::cluster.u32 there, %0, %1; mbarrier.arrive.shared::cluster.b64 _, [there]; }" ::
          "r"(barrier),
      "r"(rank)
      : "memory");
}

/// Arrives, and holds the phase open until copies have brought so many bytes.
TEMPER_DEVICE void arrive_expecting(uint32 barrier, uint32 bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes) : "memory");
}

// Repeats a test that sets `done`, and traps after 2^33 cycles (4 to 8 s): a fault must not hang the GPU.
#define TEMPER_POLL(test)                              \
  "{ .reg .pred done; .reg .s64 start, waited;\n" test \
  "@done bra DONE;\n"                                  \
  "mov.u64 start, %%clock64;\n"                        \
  "AGAIN:\n" test                                      \
  "@done bra DONE;\n"                                  \
  "mov.u64 waited, %%clock64;\n"                       \
  "sub.s64 waited, waited, start;\n"                   \
  "setp.gt.s64 done, waited, 0x1FFFFFFFF;\n"           \
  "@done trap;\n"                                      \
  "bra AGAIN;\n"                                       \
  "DONE: }"

/// Waits until the phase of this parity is over. On a fresh barrier, that of parity 1 is.
TEMPER_DEVICE void wait_barrier(uint32 barrier, uint32 parity) {
  asm volatile(TEMPER_POLL("mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;\n")::"r"(barrier), "r"(parity)
               : "memory");
}

/// Waits until another block has raised the flag, and makes what it wrote before visible.
TEMPER_DEVICE void wait_flag(const uint32* flag) {
  asm volatile(
      TEMPER_POLL("{ .reg .u32 value; ld.acquire.gpu.u32 value, [%0]; setp.ne.u32 done, value, 0; }\n")::"l"(flag)
      : "memory");
}

#undef TEMPER_POLL

TEMPER_DEVICE void raise_flag(uint32* flag) { asm volatile("st.release.gpu.u32 [%0], 1;" ::"l"(flag) : "memory"); }

TEMPER_DEVICE void prefetch_to_l2(const void* address) { asm volatile("prefetch.L2 [%0];" ::"l"(address)); }

TEMPER_DEVICE void store_lds(uint32 to, uint32 word) {
  asm volatile("st.shared.b32 [%0], %1;" ::"r"(to), "r"(word) : "memory");
}

template <int Words>
TEMPER_DEVICE Vector<uint32, Words> load_lds(uint32 from) {
  static_assert(Words == 1 || Words == 2 || Words == 4);
  Vector<uint32, Words> words;
  if constexpr (Words == 1) {
    asm volatile("ld.shared.b32 %0, [%1];" : "=r"(words[0]) : "r"(from) : "memory");
  } else if constexpr (Words == 2) {
    asm volatile("ld.shared.v2.b32 {%0, %1}, [%2];" : "=r"(words[0]), "=r"(words[1]) : "r"(from) : "memory");
  } else {
    asm volatile("ld.shared.v4.b32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
                 : "r"(from)
                 : "memory");
  }
  return words;
}

/// A wave loads four 8 x 8 matrices of 16-bit elements, whose row r of matrix i is the 16 bytes that lane 8 i + r
/// names. In pairs[i], lane l gets columns 2 (l % 4) and the next of row l / 4.
TEMPER_DEVICE void load_matrices(uint32 (&pairs)[4], uint32 from) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(pairs[0]), "=r"(pairs[1]), "=r"(pairs[2]), "=r"(pairs[3])
               : "r"(from)
               : "memory");
}

/// A wave stores four 8 x 8 matrices of 16-bit elements. In pairs[i], lane l has columns 2 (l % 4) and the next of row
/// l / 4 of matrix i. Column c of matrix i goes to the 16 bytes that lane 8 i + c names.
TEMPER_DEVICE void store_matrices_transposed(uint32 to, const Vector<uint32, 4>& pairs) {
  asm volatile("stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(to), "r"(pairs[0]),
               "r"(pairs[1]), "r"(pairs[2]), "r"(pairs[3])
               : "memory");
}

}  // namespace temper

#endif
