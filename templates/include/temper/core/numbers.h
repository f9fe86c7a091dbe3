// Element types, and conversions between them.
#pragma once

#include "temper/core/language.h"

namespace temper {

using int8 = signed char;
using int32 = int;
using int64 = long long;
using uint8 = unsigned char;
using uint16 = unsigned short;
using uint32 = unsigned;
using uint64 = unsigned long long;
using fp32 = float;
using fp64 = double;

/// A real number narrower than fp32. `Largest` encodes the largest finite magnitude, and `Nan` a quiet NaN.
template <class Bits, int FractionBits, int Bias, uint32 Largest, uint32 Nan>
struct NarrowReal {
  static constexpr int fraction_bits = FractionBits;
  static constexpr int bias = Bias;
  static constexpr uint32 sign = 1u << (8 * sizeof(Bits) - 1);
  static constexpr uint32 largest = Largest;
  static constexpr uint32 nan = Nan;
  static constexpr bool has_infinity = Nan > Largest + 1;
  static constexpr bool has_negative_zero = Nan != sign;

  Bits bits;
};

using fp16 = NarrowReal<uint16, 10, 15, 0x7BFF, 0x7FFF>;
using bf16 = NarrowReal<uint16, 7, 127, 0x7F7F, 0x7FFF>;
using e4m3 = NarrowReal<uint8, 3, 7, 0x7E, 0x7F>;
using e5m2 = NarrowReal<uint8, 2, 15, 0x7B, 0x7F>;
using e4m3fnuz = NarrowReal<uint8, 3, 8, 0x7F, 0x80>;
using e5m2fnuz = NarrowReal<uint8, 2, 16, 0x7F, 0x80>;

template <class T>
inline constexpr bool is_narrow_real = false;
template <class Bits, int FractionBits, int Bias, uint32 Largest, uint32 Nan>
inline constexpr bool is_narrow_real<NarrowReal<Bits, FractionBits, Bias, Largest, Nan>> = true;

template <class T>
inline constexpr bool is_real = is_narrow_real<T> || is_same<T, fp32> || is_same<T, fp64>;

namespace detail {

[[maybe_unused]] constexpr uint32 fp32_infinity = 0x7F800000;

TEMPER_DEVICE float power_of_two(int exponent) { return bit_cast<float>(uint32(127 + exponent) << 23); }

template <class T>
TEMPER_DEVICE float widen_in_software(T value) {
  const uint32 code = value.bits & (T::sign - 1);
  float magnitude = bit_cast<float>(code << (23 - T::fraction_bits)) * power_of_two(127 - T::bias);
  if (code > T::largest || value.bits == T::nan) {
    magnitude = bit_cast<float>(T::has_infinity && code == T::largest + 1 ? fp32_infinity : 0x7FC00000u);
  }
  return value.bits & T::sign ? -magnitude : magnitude;
}

template <class T>
TEMPER_DEVICE T narrow_in_software(float value) {
  using Bits = decltype(T::bits);
  constexpr int dropped = 23 - T::fraction_bits;
  constexpr uint32 rebias = uint32(127 - T::bias) << 23;
  constexpr uint32 overflow = sizeof(T) == 1 ? T::largest : T::largest + 1;

  const uint32 magnitude = bit_cast<uint32>(value) & 0x7FFFFFFF;
  uint32 code = (magnitude - rebias + (1u << (dropped - 1)) - 1 + (magnitude >> dropped & 1)) >> dropped;
  if (rebias != 0 && magnitude < rebias + (1u << 23)) {
    // Subnormal: adding a number whose last place is the smallest subnormal does the rounding.
    const float anchor = power_of_two(1 - T::bias + dropped);
    code = bit_cast<uint32>(bit_cast<float>(magnitude) + anchor) - bit_cast<uint32>(anchor);
  }
  if (code > overflow) code = overflow;
  if (bit_cast<int32>(value) < 0 && (T::has_negative_zero || code != 0)) code |= T::sign;
  return {Bits(magnitude > fp32_infinity ? T::nan : code)};
}

template <class T>
TEMPER_DEVICE float widen(T value) {
  return widen_in_software(value);
}

template <class T>
TEMPER_DEVICE T narrow(float value) {
  return narrow_in_software<T>(value);
}

template <>
TEMPER_DEVICE float widen(bf16 value) {
  return bit_cast<float>(uint32(value.bits) << 16);
}

#if TEMPER_PTX
template <>
TEMPER_DEVICE float widen(fp16 value) {
  float result;
  asm("cvt.f32.f16 %0, %1;" : "=f"(result) : "h"(value.bits));
  return result;
}

template <>
TEMPER_DEVICE fp16 narrow(float value) {
  fp16 result;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(result.bits) : "f"(value));
  return result;
}
#elif TEMPER_AMDGCN
template <>
TEMPER_DEVICE float widen(fp16 value) {
  return bit_cast<_Float16>(value);
}

template <>
TEMPER_DEVICE fp16 narrow(float value) {
  return bit_cast<fp16>(static_cast<_Float16>(value));
}
#endif

#if TEMPER_PTX >= 80
template <>
TEMPER_DEVICE bf16 narrow(float value) {
  bf16 result;
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(result.bits) : "f"(value));
  return result;
}
#elif TEMPER_AMDGCN && TEMPER_HAS_BF16_CONVERSION
template <>
TEMPER_DEVICE bf16 narrow(float value) {
  return bit_cast<bf16>(static_cast<__bf16>(value));
}
#endif

#if TEMPER_PTX >= 89
template <>
TEMPER_DEVICE float widen(e4m3 value) {
  uint32 pair;
  asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(pair) : "h"(uint16(value.bits)));
  return widen(fp16{uint16(pair)});
}

template <>
TEMPER_DEVICE float widen(e5m2 value) {
  return widen(fp16{uint16(value.bits << 8)});
}

// The high byte must be zero: where CUDA 13.0 packs four results into a word, it does not mask that of the first.
template <>
TEMPER_DEVICE e4m3 narrow(float value) {
  uint16 pair;
  asm("cvt.rn.satfinite.e4m3x2.f32 %0, 0f00000000, %1;" : "=h"(pair) : "f"(value));
  return {uint8(pair)};
}

template <>
TEMPER_DEVICE e5m2 narrow(float value) {
  uint16 pair;
  asm("cvt.rn.satfinite.e5m2x2.f32 %0, 0f00000000, %1;" : "=h"(pair) : "f"(value));
  return {uint8(pair)};
}
#elif TEMPER_AMDGCN && TEMPER_IS_CDNA && (TEMPER_MATRIX_E4M3FNUZ || TEMPER_MATRIX_E4M3)
// These instructions read the formats that the matrix cores do.
template <>
TEMPER_DEVICE float widen(Conditional<TEMPER_MATRIX_E4M3, e4m3, e4m3fnuz> value) {
  return __builtin_amdgcn_cvt_f32_fp8(value.bits, 0);
}

template <>
TEMPER_DEVICE float widen(Conditional<TEMPER_MATRIX_E5M2, e5m2, e5m2fnuz> value) {
  return __builtin_amdgcn_cvt_f32_bf8(value.bits, 0);
}
#endif

/// Truncates, and marks an inexact result in its last bit, so that a second rounding gives what one alone would.
TEMPER_DEVICE float round_to_odd(double value) {
  const float nearest = static_cast<float>(value);
  if (nearest == value) return nearest;
  const bool rounded_away = value < 0 ? nearest < value : nearest > value;
  return bit_cast<float>((bit_cast<uint32>(nearest) - rounded_away) | 1);
}

template <class To, class From>
TEMPER_DEVICE To saturate(From value) {
  constexpr bool is_signed = To(-1) < To(0);
  constexpr To highest = To(~0ULL >> (64 - 8 * sizeof(To) + is_signed));
  constexpr To lowest = To(~highest);
  if constexpr (is_real<From>) {
    if (value != value) return 0;
    return value >= From(highest) ? highest : value <= From(lowest) ? lowest : To(rint(value));
  } else {
    return value > 0 ? (uint64(value) > uint64(highest) ? highest : To(value))
                     : (int64(value) < int64(lowest) ? lowest : To(value));
  }
}

}  // namespace detail

/// Rounds once, to nearest even. Integers and 8-bit reals saturate; NaN becomes the integer 0.
template <class To, class From>
TEMPER_DEVICE To convert(From value) {
  if constexpr (is_same<To, From>) {
    return value;
  } else if constexpr (is_narrow_real<From>) {
    return convert<To>(detail::widen(value));
  } else if constexpr (is_narrow_real<To> && is_same<From, fp32>) {
    return detail::narrow<To>(value);
  } else if constexpr (is_narrow_real<To>) {
    return detail::narrow<To>(detail::round_to_odd(static_cast<double>(value)));
  } else if constexpr (is_real<To>) {
    return static_cast<To>(value);
  } else {
    return detail::saturate<To>(value);
  }
}

}  // namespace temper
