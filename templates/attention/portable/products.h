// Attention's two products on the matrix cores, turned so that a lane's scores are already its part of the next
// product's operand: queries are rows on NVIDIA, and columns on AMD. "Other" is the keys, or the head's elements.
#pragma once

#include "temper/attention/weights.h"
#include "temper/mma_tile.h"
#include "temper/wave.h"

namespace temper {

template <class T>
struct QueryMma {
  using Core = Mma<T, T, 16>;
  using Sums = typename Core::Sums;
  using Operand = typename Core::Operand;

  static constexpr bool queries_are_rows = TEMPER_SM != 0;
  static constexpr int lane_queries = queries_are_rows ? 2 : 1;  // of the 16 in one Sums
  static constexpr int step_sums = Core::depth / 16;             // whose keys make one step of the second product

  template <int Lines, int Width>
  using QueryTile = MmaTile<Core, queries_are_rows ? Side::a : Side::b, T, Lines, 16, Width, true, queries_are_rows>;
  template <int Keys, int Width>
  using KeyTile = MmaTile<Core, queries_are_rows ? Side::b : Side::a, T, Keys, 32, Width, true, queries_are_rows>;
  template <int Keys, int Width>
  using ValueTile = MmaTile<Core, queries_are_rows ? Side::b : Side::a, T, Width, Width, Keys, false, queries_are_rows>;

  /// Which of the lane's queries element `i` of its sums belongs to.
  static TEMPER_DEVICE constexpr int slot(int i) { return queries_are_rows ? i / 2 % 2 : 0; }
  static TEMPER_DEVICE int query(uint32 lane, int slot) { return Core::line(lane) + slot * Core::span; }
  static TEMPER_DEVICE int other(uint32 lane, int i) {
    return queries_are_rows ? Core::column(lane, i) : Core::row(lane, i);
  }

  /// The key whose values belong in this row of a ValueTile, to meet weights that stay in their lanes.
  static TEMPER_DEVICE int key_of_value_row(uint32 row) {
    if (queries_are_rows) return row;
    const uint32 element = row % 8;
    const uint32 first_lane = row % Core::depth / 8 * 16;
    return row / Core::depth * Core::depth + element / Core::sums_per_lane * 16 +
           Core::row(first_lane, element % Core::sums_per_lane);
  }

  /// Combines a value over the lanes that share a query.
  template <class Combine>
  static TEMPER_DEVICE float across_query(float value, Combine combine) {
    return across_lanes<queries_are_rows ? 1 : 16, queries_are_rows ? 4 : wave_size>(value, combine);
  }

  template <int N, int Q>
  static TEMPER_DEVICE void multiply(Sums (&sums)[N][Q], const Operand (&others)[N], const Operand (&queries)[Q]) {
    if constexpr (queries_are_rows) {
      Sums turned[Q][N];
      TEMPER_UNROLL
      for (int i = 0; i < N * Q; ++i) turned[i % Q][i / Q] = sums[i / Q][i % Q];
      Core::multiply(turned, queries, others);
      TEMPER_UNROLL
      for (int i = 0; i < N * Q; ++i) sums[i / Q][i % Q] = turned[i % Q][i / Q];
    } else {
      Core::multiply(sums, others, queries);
    }
  }

  /// Rounds the weights of one step.
  static TEMPER_DEVICE Operand as_operand(const Sums (&weights)[step_sums]) {
    Vector<uint32, 4> pairs;
    TEMPER_UNROLL
    for (int pair = 0; pair < 4; ++pair) {
      const int i = queries_are_rows ? pair % 2 * 4 + pair / 2 * 2 : 2 * pair;
      const Sums& sums = weights[i / Core::sums_per_lane];
      pairs[pair] = pack_weights<T>(sums[i % Core::sums_per_lane], sums[i % Core::sums_per_lane + 1]);
    }
    if constexpr (sizeof(Operand) == sizeof(pairs)) {
      return bit_cast<Operand>(pairs);
    } else {
      // On gfx11 each half of the wave needs the other's too.
      const bool is_upper = threadIdx.x % wave_size >= 16;
      Vector<uint32, sizeof(Operand) / 4> both;
      TEMPER_UNROLL
      for (int pair = 0; pair < 4; ++pair) {
        const uint32 theirs = __shfl_xor(pairs[pair], 16);
        both[pair] = is_upper ? theirs : pairs[pair];
        both[4 + pair] = is_upper ? pairs[pair] : theirs;
      }
      return bit_cast<Operand>(both);
    }
  }
};

}  // namespace temper
