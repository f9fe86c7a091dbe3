// HIP's barriers, wave operations and atomics, from Clang's builtins. Part of clang.h.
#pragma once

__device__ inline void __threadfence_block() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup"); }
__device__ inline void __threadfence() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent"); }
__device__ inline void __threadfence_system() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""); }

__device__ inline void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

__device__ inline unsigned __lane_id() {
  const unsigned in_lower_half = __builtin_amdgcn_mbcnt_lo(~0u, 0);
  return warpSize == 32 ? in_lower_half : __builtin_amdgcn_mbcnt_hi(~0u, in_lower_half);
}

/// Reads from a lane of the caller's group of `width`; a source outside the group stands for the caller.
template <class T>
__device__ T temper_shuffle(T value, unsigned source_in_group, unsigned width) {
  const unsigned source = source_in_group < width ? (__lane_id() & -width) + source_in_group : __lane_id();
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof value);
  for (int& word : words) word = __builtin_amdgcn_ds_bpermute(4 * source, word);
  __builtin_memcpy(&value, words, sizeof value);
  return value;
}

#define TEMPER_SHUFFLE(function, source_in_group)                     \
  template <class T>                                                  \
  __device__ T function(T value, int operand, int width = warpSize) { \
    [[maybe_unused]] const unsigned own = __lane_id() & (width - 1);  \
    return temper_shuffle(value, source_in_group, width);             \
  }
TEMPER_SHUFFLE(__shfl, (operand & (width - 1)))
TEMPER_SHUFFLE(__shfl_up, own - operand)
TEMPER_SHUFFLE(__shfl_down, own + operand)
TEMPER_SHUFFLE(__shfl_xor, own ^ operand)
#undef TEMPER_SHUFFLE

__device__ inline unsigned long long __ballot(int vote) { return __builtin_amdgcn_ballot_w64(vote != 0); }
__device__ inline int __any(int vote) { return __ballot(vote) != 0; }
__device__ inline int __all(int vote) { return __ballot(!vote) == 0; }

// Only the pointer decides the type, so that atomicAdd(&count, 1) works for any count.
template <class T>
using TemperOperand = decltype(T());

#define TEMPER_ATOMIC(function, builtin)                                        \
  template <class T>                                                            \
  __device__ T function(T* address, TemperOperand<T> value) {                   \
    return builtin(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT); \
  }
TEMPER_ATOMIC(atomicAdd, __hip_atomic_fetch_add)
TEMPER_ATOMIC(atomicSub, __hip_atomic_fetch_sub)
TEMPER_ATOMIC(atomicMin, __hip_atomic_fetch_min)
TEMPER_ATOMIC(atomicMax, __hip_atomic_fetch_max)
TEMPER_ATOMIC(atomicAnd, __hip_atomic_fetch_and)
TEMPER_ATOMIC(atomicOr, __hip_atomic_fetch_or)
TEMPER_ATOMIC(atomicXor, __hip_atomic_fetch_xor)
TEMPER_ATOMIC(atomicExch, __hip_atomic_exchange)
#undef TEMPER_ATOMIC

__device__ inline unsigned atomicInc(unsigned* address, unsigned limit) {
  return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, "agent");
}

__device__ inline unsigned atomicDec(unsigned* address, unsigned limit) {
  return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, "agent");
}

template <class T>
__device__ T atomicCAS(T* address, TemperOperand<T> expected, TemperOperand<T> value) {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_AGENT);
  return expected;
}

__device__ inline int __syncthreads_count(int vote) {
  __shared__ int votes;
  votes = 0;
  __syncthreads();
  if (vote) atomicAdd(&votes, 1);
  __syncthreads();
  const int result = votes;
  __syncthreads();
  return result;
}

__device__ inline int __syncthreads_or(int vote) { return __syncthreads_count(vote) != 0; }
__device__ inline int __syncthreads_and(int vote) { return __syncthreads_count(!vote) == 0; }
