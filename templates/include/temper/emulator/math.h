// HIP's mathematics and vector types, on top of the C library's functions. Part of emulator.h, and of clang.h. <cmath>
// alone would take longer to compile than most kernels.
#pragma once

extern "C" int printf(const char* format, ...);

#define TEMPER_UNARY(function)                  \
  extern "C" double function(double) noexcept;  \
  extern "C" float function##f(float) noexcept; \
  inline float function(float x) { return function##f(x); }
#define TEMPER_BINARY(function)                                         \
  extern "C" double function(double, double) noexcept;                  \
  extern "C" float function##f(float, float) noexcept;                  \
  inline float function(float x, float y) { return function##f(x, y); } \
  template <class X, class Y>                                           \
  double function(X x, Y y) {                                           \
    return function(double(x), double(y));                              \
  }
#define TEMPER_VECTORS(name, T)                                                 \
  struct alignas(2 * sizeof(T)) name##2 { T x, y; };                            \
  struct name##3 { T x, y, z; };                                                \
  struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; }; \
  inline name##2 make_##name##2(T x, T y) { return {x, y}; }                    \
  inline name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; }            \
  inline name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }

// clang-format off
TEMPER_UNARY(exp) TEMPER_UNARY(exp2) TEMPER_UNARY(exp10) TEMPER_UNARY(expm1)
TEMPER_UNARY(log) TEMPER_UNARY(log2) TEMPER_UNARY(log10) TEMPER_UNARY(log1p)
TEMPER_UNARY(sin) TEMPER_UNARY(cos) TEMPER_UNARY(tan) TEMPER_UNARY(asin) TEMPER_UNARY(acos) TEMPER_UNARY(atan)
TEMPER_UNARY(sinh) TEMPER_UNARY(cosh) TEMPER_UNARY(tanh) TEMPER_UNARY(erf) TEMPER_UNARY(erfc)
TEMPER_UNARY(sqrt) TEMPER_UNARY(cbrt) TEMPER_UNARY(fabs)
TEMPER_UNARY(floor) TEMPER_UNARY(ceil) TEMPER_UNARY(trunc) TEMPER_UNARY(round) TEMPER_UNARY(rint)
TEMPER_UNARY(nearbyint)
TEMPER_BINARY(pow) TEMPER_BINARY(fmin) TEMPER_BINARY(fmax) TEMPER_BINARY(fmod) TEMPER_BINARY(atan2)
TEMPER_BINARY(hypot) TEMPER_BINARY(copysign) TEMPER_BINARY(nextafter)

TEMPER_VECTORS(char, signed char) TEMPER_VECTORS(uchar, unsigned char)
TEMPER_VECTORS(short, short) TEMPER_VECTORS(ushort, unsigned short)
TEMPER_VECTORS(int, int) TEMPER_VECTORS(uint, unsigned)
TEMPER_VECTORS(longlong, long long) TEMPER_VECTORS(ulonglong, unsigned long long)
TEMPER_VECTORS(float, float) TEMPER_VECTORS(double, double)
// clang-format on
#undef TEMPER_UNARY
#undef TEMPER_BINARY
#undef TEMPER_VECTORS

                                            extern "C" {
  double fma(double, double, double) noexcept;
  float fmaf(float, float, float) noexcept;
  double ldexp(double, int) noexcept;
  float ldexpf(float, int) noexcept;
  double frexp(double, int*) noexcept;
  float frexpf(float, int*) noexcept;
  int ilogb(double) noexcept;
  int ilogbf(float) noexcept;
  void* memcpy(void*, const void*, size_t) noexcept;
  void* memset(void*, int, size_t) noexcept;
}

inline float fma(float x, float y, float z) { return fmaf(x, y, z); }
inline float ldexp(float x, int exponent) { return ldexpf(x, exponent); }
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
inline double rsqrt(double x) { return 1 / sqrt(x); }
inline float __expf(float x) { return expf(x); }
inline float __logf(float x) { return logf(x); }
inline float __sinf(float x) { return sinf(x); }
inline float __cosf(float x) { return cosf(x); }
inline float __powf(float x, float y) { return powf(x, y); }
inline float __fdividef(float x, float y) { return x / y; }
inline float __frcp_rn(float x) { return 1 / x; }
inline float __fmaf_rn(float x, float y, float z) { return fmaf(x, y, z); }

inline bool isnan(double x) { return __builtin_isnan(x); }
inline bool isinf(double x) { return __builtin_isinf(x); }
inline bool isfinite(double x) { return __builtin_isfinite(x); }
inline bool signbit(double x) { return __builtin_signbit(x); }

// As on a GPU, a NaN loses to a number.
template <class A, class B>
constexpr auto min(A a, B b) {
  return b < a || a != a ? b : a;
}

template <class A, class B>
constexpr auto max(A a, B b) {
  return a < b || a != a ? b : a;
}

template <class T>
constexpr T abs(T x) {
  return x <= 0 ? 0 - x : x;
}

template <class T>
T __ldg(const T* address) {
  return *address;
}

inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __ffsll(long long x) { return __builtin_ffsll(x); }
inline unsigned __umulhi(unsigned x, unsigned y) { return 1ULL * x * y >> 32; }

#define TEMPER_SAME_BITS(function, From, To) \
  inline To function(From x) {               \
    To same;                                 \
    __builtin_memcpy(&same, &x, sizeof x);   \
    return same;                             \
  }
TEMPER_SAME_BITS(__float_as_int, float, int)
TEMPER_SAME_BITS(__float_as_uint, float, unsigned)
TEMPER_SAME_BITS(__int_as_float, int, float)
TEMPER_SAME_BITS(__uint_as_float, unsigned, float)
TEMPER_SAME_BITS(__double_as_longlong, double, long long)
TEMPER_SAME_BITS(__longlong_as_double, long long, double)
#undef TEMPER_SAME_BITS
