// From a consumer's outputs to global memory. They go straight from the registers, since TMA could not leave out rows
// that belong to another tile or sequence.
#pragma once

#include "lds.h"
#include "temper/attention/splits.h"
#include "temper/pairs.h"

namespace temper {

/// Of each eight columns that wgmma makes, a thread has two neighbours in each of two rows. A quad shares its rows.
constexpr int thread_rows = 2;
constexpr int quad = 4;
constexpr int wave_rows = consumer_rows / consumer_waves;
TEMPER_DEVICE constexpr int slot_of(int sum) { return sum / 2 % 2; }
TEMPER_DEVICE constexpr int column_of(int sum) { return sum / 4 * 8 + sum % 2; }
TEMPER_DEVICE int first_column() { return threadIdx.x % quad * 2; }
TEMPER_DEVICE uint32 row_of(int slot) {
  return threadIdx.x / wave_size * wave_rows + threadIdx.x % wave_size / quad + 8 * slot;
}

using Outputs = float[cfg::padded_dim / 2];
using Softmax = OnlineSoftmax<Attention>;
using RowSoftmaxes = Softmax[thread_rows];

/// Lane l of a quad gets word l of each of its lanes.
TEMPER_DEVICE void transpose_in_quad(Vector<uint32, quad>& words) {
  TEMPER_UNROLL
  for (int distance = 1; distance < quad; distance *= 2) {
    const bool is_upper = threadIdx.x & distance;
    TEMPER_UNROLL
    for (int low = 0; low < quad; ++low) {
      if (low & distance) continue;
      const uint32 theirs = __shfl_xor(is_upper ? words[low] : words[low + distance], distance);
      words[low] = is_upper ? theirs : words[low];
      words[low + distance] = is_upper ? words[low + distance] : theirs;
    }
  }
}

class Output {
 public:
  TEMPER_DEVICE Output(const Problem& problem, const Plan& plan, const Partials& partials)
      : problem_(problem), plan_(plan), partials_(partials) {}

  /// Destroys the totals.
  TEMPER_DEVICE void write(const Note& note, const Outputs& outputs, RowSoftmaxes& softmax) const {
    const Work work = note.read();
    TEMPER_UNROLL
    for (int slot = 0; slot < thread_rows; ++slot) {
      softmax[slot].total() = across_lanes<1, quad>(softmax[slot].total(), [](float a, float b) { return a + b; });
    }
    if constexpr (cfg::is_split) return write_partial(work, outputs, softmax);
    const Check check = write_rounded(work, outputs, softmax);
    if (check.failed()) RepairFlag::set(true);

    // Both are rare, and short sequences feel every branch here.
    float* lse = static_cast<float*>(problem_.lse_values);
    if (any_lane((lse != nullptr) | softmax[0].is_doubtful() | softmax[1].is_doubtful())) {
      for_each_row(work, [&](int slot, int head, int query) {
        if (first_column() != 0) return;
        if (lse) lse[work.queries.index(head, query)] = softmax[slot].log_sum_exp();
      });
      mark_overflowed_rows(note, softmax);
    }
  }

  /// No other wave may be waiting for this one, since it can take long.
  TEMPER_DEVICE void repair() const {
    if (cfg::is_split || !any_lane(RepairFlag::is_raised())) return;
    for (Schedule schedule(problem_, plan_); !schedule.is_done();) {
      const Work work = schedule.take();
      const Sample<Attention> sample(problem_, plan_.form, work.batch);
      TEMPER_NO_UNROLL
      for (uint32 row = 0; row < wave_rows; ++row) {
        if_row_exists(work, threadIdx.x / wave_size * wave_rows + row, [&](int head, int query) {
          PlainRow<Attention>(problem_, sample, work.kv_head, head, query).repair();
        });
      }
    }
  }

 private:
  using Check = PairCheck<cfg::dtype>;

  static constexpr int chunks = cfg::head_dim / 8;  // of 16 bytes in a row

  struct Row {
    int head, query;
    bool exists;
  };

  TEMPER_DEVICE Row row_at(const Work& work, uint32 row) const {
    const int query = work.first_query + (row >> plan_.pack_bits);
    const int head = work.first_head + (row & ((1 << plan_.pack_bits) - 1));
    return {head, query, query < work.end_query && head < work.end_head};
  }

  template <class Action>
  TEMPER_DEVICE void if_row_exists(const Work& work, uint32 row, Action action) const {
    const auto [head, query, exists] = row_at(work, row);
    if (exists) action(head, query);
  }

  template <class Action>
  TEMPER_DEVICE void for_each_row(const Work& work, Action action) const {
    TEMPER_UNROLL
    for (int slot = 0; slot < thread_rows; ++slot) {
      if_row_exists(work, row_of(slot), [&](int head, int query) { action(slot, head, query); });
    }
  }

  /// Reads the note again, so that what only this needs of it takes no registers beside the outputs.
  TEMPER_DEVICE void mark_overflowed_rows(const Note& note, const RowSoftmaxes& softmax) const {
    TEMPER_UNROLL
    for (int slot = 0; slot < thread_rows; ++slot) {
      const Work work = note.read();
      const auto [head, query, exists] = row_at(work, row_of(slot));
      const bool is_doubtful = exists && first_column() == 0 && softmax[slot].is_doubtful();
      if (!has_overflowed<Attention>(is_doubtful, problem_, work.sight, work.batch, head, query)) continue;
      // Not NaN, which the repair might put down to a NaN in v.
      problem_.o[work.queries.offset(head, query)] = convert<cfg::dtype>(minus_infinity());
      RepairFlag::set(true);
    }
  }

  TEMPER_DEVICE void write_partial(const Work& work, const Outputs& outputs, const RowSoftmaxes& softmax) const {
    for_each_row(work, [&](int slot, int head, int query) {
      const int64 row = work.split * stored_rows(problem_) + work.queries.index(head, query);
      float* to = partials_.o + row * cfg::head_dim + first_column();
      TEMPER_UNROLL
      for (int chunk = 0; chunk < chunks; ++chunk) {
        const float* pair = &outputs[4 * chunk + 2 * slot];
        store_global(to + 8 * chunk, Vector<float, 2>{pair[0], pair[1]});
      }
      if (first_column() == 0) partials_.softmax[row] = softmax[slot].state();
    });
  }

  /// Each lane of a quad collects whole chunks. All shuffles come before the first branch, so that they overlap.
  TEMPER_DEVICE Check write_rounded(const Work& work, const Outputs& outputs, const RowSoftmaxes& softmax) const {
    constexpr int lane_chunks = cdiv(chunks, quad);
    Vector<uint32, quad> words[thread_rows][lane_chunks] = {};
    Check check;
    TEMPER_UNROLL
    for (int i = 0; i < chunks * thread_rows; ++i) {
      const int slot = i % thread_rows;
      const int chunk = i / thread_rows;
      const float normalizer = softmax[slot].normalizer();
      words[slot][chunk / quad][chunk % quad] =
          convert_pair<cfg::dtype>(outputs[2 * i] * normalizer, outputs[2 * i + 1] * normalizer);
      if (chunk % quad == quad - 1 || chunk == chunks - 1) transpose_in_quad(words[slot][chunk / quad]);
    }
    for_each_row(work, [&](int slot, int head, int query) {
      const int first = threadIdx.x % quad;
      uint32* to = reinterpret_cast<uint32*>(problem_.o + work.queries.offset(head, query) + 8 * first);
      TEMPER_UNROLL
      for (int i = 0; i < lane_chunks; ++i) {
        if (first + i * quad < chunks) store_global(to + 4 * quad * i, words[slot][i]);
      }
      TEMPER_UNROLL
      for (int i = 0; i < lane_chunks * quad; ++i) check.add(words[slot][i / quad][i % quad]);
    });
    return check;
  }

  const Problem& problem_;
  const Plan& plan_;
  const Partials& partials_;
};

}  // namespace temper
