// A main loop as memory regions and matrix regions, with barriers between them.
//
// A block of eight waves has two on each SIMD. Waves 4 to 7 run one region behind waves 0 to 3, so that one of the two
// multiplies while the other reads and writes. Either way, what a wave writes to LDS in one memory region all may read
// in their next, and what it reads they may overwrite in their next.
#pragma once

#include "temper/schedule.h"

#if TEMPER_EMULATED
#include "temper/emulator/cdna_lds.h"
#endif

namespace temper::cdna {

template <int Bytes>
TEMPER_DEVICE Raw<Bytes> read_lds(const void* from) {
#if TEMPER_EMULATED
  emulator::LdsAccess::note(from, Bytes, false);
#endif
  return *aligned_cast<const Raw<Bytes>>(from);
}

template <class Piece>
TEMPER_DEVICE void write_lds(void* to, const Piece& piece) {
#if TEMPER_EMULATED
  emulator::LdsAccess::note(to, sizeof piece, true);
#endif
  *aligned_cast<Piece>(to) = piece;
}

/// Waits for the wave's reads and writes of LDS, and leaves its global loads in flight.
TEMPER_DEVICE void wait_for_lds() {
#if TEMPER_EMULATED
  emulator::LdsAccess::in_flight() = false;
#elif TEMPER_AMDGCN
  constexpr int only_lgkmcnt = 0xC07F;  // as a builtin, so that the compiler does not wait again
  asm volatile("" ::: "memory");
  __builtin_amdgcn_s_waitcnt(only_lgkmcnt);
  asm volatile("" ::: "memory");  // LLVM overlooks a wait that keep_order() follows directly
#endif
}

/// A barrier that waits for no memory, and that no instruction crosses. The emulator traps if a read_lds() or a
/// write_lds() has not been waited for.
TEMPER_DEVICE void bare_barrier([[maybe_unused]] int line = __builtin_LINE()) {
#if TEMPER_EMULATED
  if (emulator::LdsAccess::in_flight()) trap();
  __syncthreads(line);
#elif TEMPER_AMDGCN
  keep_order();
  asm volatile("s_barrier" ::: "memory");
  keep_order();
#endif
}

/// Starts in a memory region, which may read what was written to LDS before. Unless the block's halves `Alternate`,
/// a matrix region has no barrier at its end, and the compiler may mix it with the next memory region.
template <bool Alternate>
class Regions {
 public:
  TEMPER_DEVICE Regions() {
    end_memory();
    if (Alternate && is_behind()) bare_barrier();
  }

  TEMPER_DEVICE void begin_matrix() const {
    end_memory();
    if constexpr (Alternate) set_wave_priority<1>();
  }

  TEMPER_DEVICE void end_matrix() const {
    if constexpr (Alternate) {
      keep_order();
      set_wave_priority<0>();
      bare_barrier();
    }
  }

  /// After a matrix region, brings the halves together. No wave is then using LDS.
  TEMPER_DEVICE void finish() const {
    if (Alternate && !is_behind()) bare_barrier();
  }

 private:
  static TEMPER_DEVICE bool is_behind() { return uniform(threadIdx.x) >= 4 * wave_size; }

  static TEMPER_DEVICE void end_memory() {
    wait_for_lds();
    bare_barrier();
  }
};

}  // namespace temper::cdna
