// Rounding the softmax's weights, for the product with v.
#pragma once

#include "temper/pairs.h"

namespace temper {

/// A weight that is NaN may be lost, but the row's total keeps it.
template <class T>
TEMPER_DEVICE uint32 pack_weights(float low, float high) {
#if TEMPER_AMDGCN && TEMPER_HAS_BF16_CONVERSION
  // As a vector, the pair takes one instruction.
  using Narrow = Conditional<is_same<T, fp16>, _Float16, __bf16>;
  return bit_cast<uint32>(__builtin_convertvector(Registers<float, 2>{low, high}, Registers<Narrow, 2>));
#elif TEMPER_GFX && !TEMPER_HAS_BF16_CONVERSION
  if constexpr (is_same<T, fp16>) return convert_pair<T>(low, high);
  // With no sign or overflow to care for, rounding to bf16 is one addition.
  const uint32 rounded[2] = {bit_cast<uint32>(low) + 0x8000, bit_cast<uint32>(high) + 0x8000};
#if TEMPER_AMDGCN
  return __builtin_amdgcn_perm(rounded[1], rounded[0], 0x07060302);
#else
  return rounded[0] >> 16 | (rounded[1] & 0xFFFF0000);
#endif
#else
  return convert_pair<T>(low, high);
#endif
}

}  // namespace temper
