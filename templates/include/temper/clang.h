// The HIP language for a Clang that has neither ROCm's headers nor its device libraries. Temper puts this before the
// source, where hipRTC would put its own header.
#pragma once

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))

#define TEMPER_BOUNDS(threads, waves, ...) \
  __attribute__((amdgpu_flat_work_group_size(1, threads), amdgpu_waves_per_eu(waves)))
#define __launch_bounds__(...) TEMPER_BOUNDS(__VA_ARGS__, 0, 0)

using size_t = decltype(sizeof(0));

#define TEMPER_AXES(name, of_x, of_y, of_z)             \
  struct Temper_##name {                                \
    static __device__ unsigned get_x() { return of_x; } \
    static __device__ unsigned get_y() { return of_y; } \
    static __device__ unsigned get_z() { return of_z; } \
    __declspec(property(get = get_x)) unsigned x;       \
    __declspec(property(get = get_y)) unsigned y;       \
    __declspec(property(get = get_z)) unsigned z;       \
  };                                                    \
  static constexpr __device__ Temper_##name name = {};
#define TEMPER_BUILTIN_AXES(name, builtin) TEMPER_AXES(name, builtin##_x(), builtin##_y(), builtin##_z())
// In a code object of version 5, the counts of blocks are the first hidden arguments.
#define TEMPER_BLOCKS(axis) \
  ((const __attribute__((address_space(4))) unsigned*)__builtin_amdgcn_implicitarg_ptr())[axis]
TEMPER_BUILTIN_AXES(threadIdx, __builtin_amdgcn_workitem_id)
TEMPER_BUILTIN_AXES(blockIdx, __builtin_amdgcn_workgroup_id)
TEMPER_BUILTIN_AXES(blockDim, __builtin_amdgcn_workgroup_size)
TEMPER_AXES(gridDim, TEMPER_BLOCKS(0), TEMPER_BLOCKS(1), TEMPER_BLOCKS(2))
#undef TEMPER_AXES
#undef TEMPER_BUILTIN_AXES
#undef TEMPER_BLOCKS

constexpr int warpSize = TEMPER_WAVE_SIZE;

#pragma clang force_cuda_host_device begin
#include "temper/clang/math.h"
#pragma clang force_cuda_host_device end

#include "temper/clang/sync.h"
