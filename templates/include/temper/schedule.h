// Requests to AMD's instruction scheduler, which would otherwise move each load next to its use. They change no
// result, and do nothing on NVIDIA, on the emulator, or where hipRTC is too old to have them.
#pragma once

#if TEMPER_AMDGCN
#if __has_builtin(__builtin_amdgcn_sched_group_barrier)  // LLVM 15 has only sched_barrier, and an unsound one
#define TEMPER_SCHEDULES 1
#endif
#endif

namespace temper {

/// No instruction moves across this point.
TEMPER_DEVICE void keep_order() {
#ifdef TEMPER_SCHEDULES
  __builtin_amdgcn_sched_barrier(0);
#endif
}

/// Deals the memory instructions since the last keep_order(), at most `Memory`, among its `Matrix` matrix instructions.
template <int Matrix, int Memory>
TEMPER_DEVICE void interleave_memory_with_matrix() {
#ifdef TEMPER_SCHEDULES
  constexpr int matrix = 0x8;
  constexpr int global_read_or_lds = 0x20 | 0x100 | 0x200;
  TEMPER_UNROLL
  for (int i = 0; i < Matrix; ++i) {
    __builtin_amdgcn_sched_group_barrier(global_read_or_lds, cdiv(Memory, Matrix), 0);
    __builtin_amdgcn_sched_group_barrier(matrix, 1, 0);
  }
  keep_order();  // LLVM drops the order between what precedes the groups and what follows, such as a write and its wait
#endif
}

/// Of the waves that share a SIMD, one with a higher priority, 0 to 3, issues first.
template <int Priority>
TEMPER_DEVICE void set_wave_priority() {
#ifdef TEMPER_SCHEDULES
  __builtin_amdgcn_s_setprio(Priority);
#endif
}

}  // namespace temper

#undef TEMPER_SCHEDULES
