// Two fp16 or bf16 numbers in one word, the first in its low half.
#pragma once

namespace temper {

template <class T>
TEMPER_DEVICE uint32 convert_pair(float low, float high) {
  static_assert(is_same<T, fp16> || is_same<T, bf16>);
#if TEMPER_PTX >= 80
  uint32 pair;
  if constexpr (is_same<T, fp16>) {
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  } else {
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  }
  return pair;
#elif TEMPER_AMDGCN && TEMPER_HAS_BF16_CONVERSION
  using Pair = Registers<Conditional<is_same<T, fp16>, _Float16, __bf16>, 2>;
  return bit_cast<uint32>(__builtin_convertvector((Registers<float, 2>{low, high}), Pair));
#else
  return convert<T>(low).bits | uint32(convert<T>(high).bits) << 16;
#endif
}

/// Notices a number that is not finite. On NVIDIA that takes one instruction for each pair, which multiplies it by 0.
template <class T>
class PairCheck {
 public:
  TEMPER_DEVICE void add(uint32 pair) {
#if TEMPER_PTX >= 80
    if constexpr (is_same<T, fp16>) {
      asm("fma.rn.f16x2 %0, %1, %2, %0;" : "+r"(faults_) : "r"(pair), "r"(0));
    } else {
      asm("fma.rn.bf16x2 %0, %1, %2, %0;" : "+r"(faults_) : "r"(pair), "r"(0));
    }
#else
    // An exponent of all ones carries into the sign.
    constexpr uint32 both = 0x10001;
    constexpr uint32 exponents = (T::largest + 1) * both;
    faults_ |= ((pair & exponents) + (both << T::fraction_bits)) & T::sign * both;
#endif
  }

  TEMPER_DEVICE bool failed() const { return faults_ != 0; }

 private:
  uint32 faults_ = 0;
};

}  // namespace temper
