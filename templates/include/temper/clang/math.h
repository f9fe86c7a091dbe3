// What emulator/math.h takes from the C library. Part of clang.h.
#pragma once

#include "temper/clang/series.h"
#include "temper/emulator/math.h"

// LLVM has instructions or expansions for these in both precisions...
#define TEMPER_BUILTIN(function)                                                \
  inline double function(double x) noexcept { return __builtin_##function(x); } \
  inline float function##f(float x) noexcept { return __builtin_##function##f(x); }
#define TEMPER_BUILTIN_OF_TWO(function)                                                      \
  inline double function(double x, double y) noexcept { return __builtin_##function(x, y); } \
  inline float function##f(float x, float y) noexcept { return __builtin_##function##f(x, y); }
// ...for these only in fp32...
#define TEMPER_BUILTIN_IN_FP32(function)                                           \
  inline double function(double x) noexcept { return temper_series::function(x); } \
  inline float function##f(float x) noexcept { return __builtin_##function##f(x); }
// ...and for these in neither.
#define TEMPER_SERIES(function)                                                    \
  inline double function(double x) noexcept { return temper_series::function(x); } \
  inline float function##f(float x) noexcept { return temper_series::function(x); }
#define TEMPER_SERIES_OF_TWO(function)                                                          \
  inline double function(double x, double y) noexcept { return temper_series::function(x, y); } \
  inline float function##f(float x, float y) noexcept { return temper_series::function(x, y); }

extern "C" {
// clang-format off
TEMPER_BUILTIN(sqrt) TEMPER_BUILTIN(fabs) TEMPER_BUILTIN(floor) TEMPER_BUILTIN(ceil) TEMPER_BUILTIN(trunc)
TEMPER_BUILTIN(round) TEMPER_BUILTIN(rint) TEMPER_BUILTIN(nearbyint)
TEMPER_BUILTIN_OF_TWO(fmin) TEMPER_BUILTIN_OF_TWO(fmax) TEMPER_BUILTIN_OF_TWO(fmod) TEMPER_BUILTIN_OF_TWO(copysign)
TEMPER_BUILTIN_IN_FP32(exp) TEMPER_BUILTIN_IN_FP32(exp2) TEMPER_BUILTIN_IN_FP32(exp10)
TEMPER_BUILTIN_IN_FP32(log) TEMPER_BUILTIN_IN_FP32(log2) TEMPER_BUILTIN_IN_FP32(log10)
TEMPER_SERIES(expm1) TEMPER_SERIES(log1p) TEMPER_SERIES(cbrt) TEMPER_SERIES(erf) TEMPER_SERIES(erfc)
TEMPER_SERIES(sin) TEMPER_SERIES(cos) TEMPER_SERIES(tan) TEMPER_SERIES(asin) TEMPER_SERIES(acos) TEMPER_SERIES(atan)
TEMPER_SERIES(sinh) TEMPER_SERIES(cosh) TEMPER_SERIES(tanh)
TEMPER_SERIES_OF_TWO(pow) TEMPER_SERIES_OF_TWO(atan2) TEMPER_SERIES_OF_TWO(hypot) TEMPER_SERIES_OF_TWO(nextafter)

inline double fma(double x, double y, double z) noexcept { return __builtin_fma(x, y, z); }
// clang-format on
inline float fmaf(float x, float y, float z) noexcept { return __builtin_fmaf(x, y, z); }
inline double ldexp(double x, int exponent) noexcept { return __builtin_ldexp(x, exponent); }
inline float ldexpf(float x, int exponent) noexcept { return __builtin_ldexpf(x, exponent); }
inline double frexp(double x, int* exponent) noexcept { return __builtin_frexp(x, exponent); }
inline float frexpf(float x, int* exponent) noexcept { return __builtin_frexpf(x, exponent); }
inline int ilogb(double x) noexcept { return temper_series::ilogb(x); }
inline int ilogbf(float x) noexcept { return temper_series::ilogb(x); }
inline void* memcpy(void* to, const void* from, size_t bytes) noexcept { return __builtin_memcpy(to, from, bytes); }
inline void* memset(void* to, int value, size_t bytes) noexcept { return __builtin_memset(to, value, bytes); }
}

#undef TEMPER_BUILTIN
#undef TEMPER_BUILTIN_OF_TWO
#undef TEMPER_BUILTIN_IN_FP32
#undef TEMPER_SERIES
#undef TEMPER_SERIES_OF_TWO
