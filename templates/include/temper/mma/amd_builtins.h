// The compiler's names for AMD's matrix instructions. Part of mma.h.
#pragma once

namespace temper {

template <class T, class Part>
TEMPER_DEVICE auto as_registers(const Part& part) {
  return bit_cast<Conditional<sizeof(Part) == sizeof(T), T, Registers<T, sizeof(Part) / sizeof(T)>>>(part);
}

#if TEMPER_WAVE_SIZE == 64
#define TEMPER_MFMA(small, large, T)                                                             \
  if constexpr (Size == 16) {                                                                    \
    return __builtin_amdgcn_mfma_##small(as_registers<T>(a), as_registers<T>(b), sums, 0, 0, 0); \
  } else {                                                                                       \
    return __builtin_amdgcn_mfma_##large(as_registers<T>(a), as_registers<T>(b), sums, 0, 0, 0); \
  }

#if TEMPER_HAS_DEEP_MFMA
/// With scales that are constant zeros, the compiler picks the opcode that has none.
template <class A, class B, int Size, class Sums, class Part>
TEMPER_DEVICE Sums issue_f8f6f4(const Sums& sums, const Part& a, const Part& b) {
  constexpr int a_format = is_same<A, e5m2>;
  constexpr int b_format = is_same<B, e5m2>;
  if constexpr (Size == 16) {
    return __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(as_registers<int>(a), as_registers<int>(b), sums, a_format,
                                                            b_format, 0, 0, 0, 0);
  } else {
    return __builtin_amdgcn_mfma_scale_f32_32x32x64_f8f6f4(as_registers<int>(a), as_registers<int>(b), sums, a_format,
                                                           b_format, 0, 0, 0, 0);
  }
}
#endif

template <class A, class B, int Size, class Sums, class Part>
TEMPER_DEVICE Sums issue(const Sums& sums, const Part& a, const Part& b) {
#if TEMPER_HAS_DEEP_MFMA
  if constexpr (is_same<A, fp16>) {
    TEMPER_MFMA(f32_16x16x32_f16, f32_32x32x16_f16, _Float16)
  } else if constexpr (is_same<A, bf16>) {
    TEMPER_MFMA(f32_16x16x32_bf16, f32_32x32x16_bf16, __bf16)
  } else if constexpr (is_same<A, e4m3> || is_same<A, e5m2>) {
    return issue_f8f6f4<A, B, Size>(sums, a, b);
#else
  if constexpr (is_same<A, fp16>) {
    TEMPER_MFMA(f32_16x16x16f16, f32_32x32x8f16, _Float16)
  } else if constexpr (is_same<A, bf16>) {
    TEMPER_MFMA(f32_16x16x16bf16_1k, f32_32x32x8bf16_1k, short)
#endif
  } else if constexpr (is_same<A, fp32>) {
    TEMPER_MFMA(f32_16x16x4f32, f32_32x32x2f32, float)
  } else if constexpr (is_same<A, fp64>) {
    return __builtin_amdgcn_mfma_f64_16x16x4f64(as_registers<double>(a), as_registers<double>(b), sums, 0, 0, 0);
#if TEMPER_MATRIX_XF32
  } else if constexpr (is_same<A, xf32>) {
    return __builtin_amdgcn_mfma_f32_16x16x8_xf32(as_registers<float>(a), as_registers<float>(b), sums, 0, 0, 0);
#endif
#if TEMPER_MATRIX_E4M3FNUZ
  } else if constexpr (is_same<A, e4m3fnuz> && is_same<B, e4m3fnuz>) {
    TEMPER_MFMA(f32_16x16x32_fp8_fp8, f32_32x32x16_fp8_fp8, long)
  } else if constexpr (is_same<A, e4m3fnuz> && is_same<B, e5m2fnuz>) {
    TEMPER_MFMA(f32_16x16x32_fp8_bf8, f32_32x32x16_fp8_bf8, long)
  } else if constexpr (is_same<A, e5m2fnuz> && is_same<B, e4m3fnuz>) {
    TEMPER_MFMA(f32_16x16x32_bf8_fp8, f32_32x32x16_bf8_fp8, long)
  } else if constexpr (is_same<A, e5m2fnuz> && is_same<B, e5m2fnuz>) {
    TEMPER_MFMA(f32_16x16x32_bf8_bf8, f32_32x32x16_bf8_bf8, long)
#endif
  } else {
    static_assert(is_same<A, int8>, "MFMA does not take this type");
#if TEMPER_HAS_DEEP_MFMA
    TEMPER_MFMA(i32_16x16x64_i8, i32_32x32x32_i8, int)
#elif TEMPER_HAS_DEEP_INT8_MFMA
    TEMPER_MFMA(i32_16x16x32_i8, i32_32x32x16_i8, long)
#else
  TEMPER_MFMA(i32_16x16x16i8, i32_32x32x8i8, int)
#endif
  }
}

#undef TEMPER_MFMA
#else
#if TEMPER_IS_GFX12
#define TEMPER_WMMA(instruction) __builtin_amdgcn_wmma_##instruction##_w32_gfx12
#else
#define TEMPER_WMMA(instruction) __builtin_amdgcn_wmma_##instruction##_w32
#endif

template <class A, class B, int Size, class Sums, class Part>
TEMPER_DEVICE Sums issue(const Sums& sums, const Part& a, const Part& b) {
  if constexpr (is_same<A, fp16>) {
    return TEMPER_WMMA(f32_16x16x16_f16)(as_registers<_Float16>(a), as_registers<_Float16>(b), sums);
  } else if constexpr (is_same<A, bf16>) {
    return TEMPER_WMMA(f32_16x16x16_bf16)(as_registers<short>(a), as_registers<short>(b), sums);
#if TEMPER_MATRIX_E4M3
  } else if constexpr (is_same<A, e4m3> && is_same<B, e4m3>) {
    return TEMPER_WMMA(f32_16x16x16_fp8_fp8)(as_registers<int>(a), as_registers<int>(b), sums);
  } else if constexpr (is_same<A, e4m3> && is_same<B, e5m2>) {
    return TEMPER_WMMA(f32_16x16x16_fp8_bf8)(as_registers<int>(a), as_registers<int>(b), sums);
  } else if constexpr (is_same<A, e5m2> && is_same<B, e4m3>) {
    return TEMPER_WMMA(f32_16x16x16_bf8_fp8)(as_registers<int>(a), as_registers<int>(b), sums);
  } else if constexpr (is_same<A, e5m2> && is_same<B, e5m2>) {
    return TEMPER_WMMA(f32_16x16x16_bf8_bf8)(as_registers<int>(a), as_registers<int>(b), sums);
#endif
  } else {
    static_assert(is_same<A, int8>, "WMMA does not take this type");
    constexpr bool is_signed = true;
    constexpr bool clamp = false;
    return TEMPER_WMMA(i32_16x16x16_iu8)(is_signed, as_registers<int>(a), is_signed, as_registers<int>(b), sums, clamp);
  }
}

#undef TEMPER_WMMA
#endif

/// One instruction for each pair of a part of a and a part of b.
template <class A, class B, int Size, class Sums, class Part, int M, int N>
TEMPER_DEVICE void issue_all_pairs(Sums (&sums)[M][N], const Part (&a)[M], const Part (&b)[N]) {
  TEMPER_UNROLL
  for (int i = 0; i < M; ++i) {
    TEMPER_UNROLL
    for (int j = 0; j < N; ++j) sums[i][j] = issue<A, B, Size>(sums[i][j], a[i], b[j]);
  }
}

}  // namespace temper
