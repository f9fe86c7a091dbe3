// Scores that overflow can leave a row's outputs finite, and wrong. This finds such rows, so that they are repaired.
#pragma once

#include "temper/attention/rows.h"
#include "temper/attention/softmax.h"
#include "temper/wave.h"

namespace temper {

/// A whole wave reads the `count` biases, in aligned chunks but for the few at each end.
template <class Bias>
TEMPER_DEVICE bool are_all_minus_infinity(const Bias* biases, int count) {
  constexpr int width = 16 / sizeof(Bias);
  constexpr int at_once = 4;  // so that their loads overlap
  const int lane = threadIdx.x % wave_size;
  const int skipped = (0 - reinterpret_cast<uint64>(biases)) % 16 / sizeof(Bias);
  const int chunks = (count - skipped) / width;
  const Bias hidden = convert<Bias>(minus_infinity());
  uint32 hidden_word;
  if constexpr (sizeof(Bias) == 4) {
    hidden_word = bit_cast<uint32>(hidden);
  } else {
    hidden_word = hidden.bits * 0x10001u;
  }

  const int edge = lesser(lane % width, count - 1);
  uint32 differences = convert<float>(biases[lane < width ? edge : count - 1 - edge]) != minus_infinity();
  TEMPER_NO_UNROLL
  for (int first = lane; first < chunks; first += at_once * wave_size) {
    TEMPER_UNROLL
    for (int i = 0; i < at_once; ++i) {
      const auto words =
          bit_cast<Raw<16>>(load<width>(biases + skipped + lesser(first + i * wave_size, chunks - 1) * width));
      TEMPER_UNROLL
      for (int word = 0; word < 4; ++word) differences |= words[word] ^ hidden_word;
    }
  }
  return !any_lane(differences != 0);
}

/// Whether the scores of the lane's row may have been too large for its softmax, which `is_doubtful`. A row that the
/// masks leave empty is common, and must not be taken for one whose scores all overflowed downwards. Only its biases
/// tell the two apart. Every lane must make the call.
template <class Attention>
TEMPER_DEVICE bool has_overflowed(bool is_doubtful, const Problem& problem, const Visibility& sight, int batch,
                                  int head, int query) {
  const int own_count = is_doubtful ? sight.end(query) - sight.first(query) : 0;
  bool has_keys = own_count > 0;
  if constexpr (Attention::has_bias) {
    if (!any_lane(has_keys)) return false;
    using Bias = typename Attention::Bias;
    const Bias* biases = static_cast<const Bias*>(problem.bias_values);
    const int64 own_start = bias_row<Bias>(problem, batch, head, query) - biases + sight.first(query);
    int unread = greater(own_count, 0);
    TEMPER_NO_UNROLL
    for (int from = 0; from < wave_size; ++from) {
      const int count = __shfl(unread, from);
      if (count == 0) continue;
      const int64 start = __shfl(own_start, from);
      const bool is_empty = are_all_minus_infinity(biases + start, count);
      if (start != own_start || count != unread) continue;  // lanes share rows, and heads may share biases
      has_keys = !is_empty;
      unread = 0;
    }
  }
  return has_keys;
}

}  // namespace temper
