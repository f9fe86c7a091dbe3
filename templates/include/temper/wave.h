// What the lanes of a wave work out together. Every lane must make the call.
#pragma once

namespace temper {

TEMPER_DEVICE bool any_lane(bool holds) {
#if TEMPER_PTX
  return __any_sync(~0u, holds);
#else
  return __any(holds);
#endif
}

#if TEMPER_GFX
/// Each lane whose number has the bit `Distance` gives its `a` for the `b` of the lane `Distance` below.
template <int Distance>
TEMPER_DEVICE void swap_lanes(uint32& a, uint32& b) {
  static_assert(Distance == 16 || Distance == 32);
#if TEMPER_AMDGCN && TEMPER_HAS_LANE_SWAPS
  const auto both = Distance == 16 ? __builtin_amdgcn_permlane16_swap(a, b, false, false)
                                   : __builtin_amdgcn_permlane32_swap(a, b, false, false);
  a = both[0];
  b = both[1];
#else
  const bool is_upper = __lane_id() & Distance;
  const uint32 taken = __shfl_xor(is_upper ? a : b, Distance);
  a = is_upper ? taken : a;
  b = is_upper ? b : taken;
#endif
}
#endif

/// Combines a value over the lanes whose numbers differ only in the bits from `First` up to, but not including, `End`.
template <int First, int End, class Combine>
TEMPER_DEVICE float across_lanes(float value, Combine combine) {
#if TEMPER_HAS_LANE_SWAPS
  if constexpr (First >= End) {
    return value;
  } else if constexpr (First < 16) {
    return across_lanes<2 * First, End>(combine(value, __shfl_xor(value, First)), combine);
  } else {
    uint32 lower = bit_cast<uint32>(value), upper = lower;
    swap_lanes<First>(lower, upper);
    return across_lanes<2 * First, End>(combine(bit_cast<float>(lower), bit_cast<float>(upper)), combine);
  }
#else
  TEMPER_UNROLL
  for (int distance = First; distance < End; distance *= 2) value = combine(value, __shfl_xor(value, distance));
  return value;
#endif
}

}  // namespace temper
