// How AMD's dot and matrix instructions treat 16-bit reals, where that differs from fp32 arithmetic.
#pragma once

namespace temper::emulator {

template <class T>
inline constexpr bool is_16_bit_real = is_same<T, fp16> || is_same<T, bf16>;

/// gfx90a takes a subnormal factor for 0.
template <class T>
T flushed(T element) {
  if constexpr (TEMPER_HAS_FLUSHED_SUBNORMALS && is_16_bit_real<T>) {
    if ((element.bits & ~T::sign) >> T::fraction_bits == 0) element.bits &= T::sign;
  }
  return element;
}

/// The greatest power of two that is at most |x|.
inline float binade(float x) { return bit_cast<float>(bit_cast<uint32>(x) & 0x7F800000); }

/// sum + a0 b0 + a1 b1 on gfx11. Each term is cut to a common last place, and one whose sign is not the sum's is added
/// as its ones' complement, which is one place too much.
inline float gfx11_dot2(float sum, float a0, float b0, float a1, float b1) {
  const float products = greater(binade(a0) * binade(b0), binade(a1) * binade(b1));
  const float place = greater(products * 0x1p-24f, binade(sum) * 0x1p-26f);
  const float plain = sum + a0 * b0 + a1 * b1;
  if (place == 0 || !__builtin_isfinite(plain)) return plain;
  const auto places = [&](float term) {
    const int is_opposed = (bit_cast<int>(term) ^ bit_cast<int>(sum)) >> 31;  // all ones, or none
    return int(__builtin_fabsf(term) / place) ^ is_opposed;
  };
  return float(places(sum) + places(a0 * b0) + places(a1 * b1)) * __builtin_copysignf(place, sum);
}

}  // namespace temper::emulator
