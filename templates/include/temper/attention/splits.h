// Attention whose keys are split among blocks: each leaves the sums of its keys, and a second kernel joins them.
#pragma once

#include "temper/attention/overflow.h"
#include "temper/attention/repair.h"

namespace temper {

/// Both are [split][row], with rows in the order of the log-sum-exp. The outputs are not yet normalised.
struct Partials {
  float* o;
  SoftmaxState* softmax;
};

TEMPER_DEVICE int64 stored_rows(const Problem& problem) { return problem.total_q * problem.heads; }

/// Which query a row is, in the order of the log-sum-exp.
struct RowPlace {
  TEMPER_DEVICE RowPlace(const Problem& problem, int64 row) {
    const int64 length = problem.q_starts ? problem.total_q : problem.seq_q;
    batch = row / length / problem.heads;
    head = row / length % problem.heads;
    query = row % length;
  }

  /// Packed sequences count as one until this is called.
  TEMPER_DEVICE RowPlace unpacked(const Problem& problem) const {
    const int32* starts = static_cast<const int32*>(problem.q_starts);
    RowPlace place = *this;
    if (!starts) return place;
    for (int end = problem.batch; end - place.batch > 1;) {
      const int middle = place.batch + (end - place.batch) / 2;
      (starts[middle] <= query ? place.batch : end) = middle;
    }
    place.query -= starts[place.batch];
    return place;
  }

  int batch, head, query;
};

/// One element of a row, summed over the splits, whose softmaxes go into `softmax`. `next` points to the first split's.
template <class Attention>
TEMPER_DEVICE float sum_splits(OnlineSoftmax<Attention>& softmax, Partials next, int splits, int64 rows) {
  constexpr int at_once = 16;  // the time goes in waiting for loads, so many are in flight at once
  float sum = 0;
  for (int first = 0; first < splits; first += at_once) {
    SoftmaxState states[at_once];
    float outputs[at_once];
    float greatest = minus_infinity();
    TEMPER_UNROLL
    for (int i = 0; i < at_once; ++i) {
      if (first + i < splits) states[i] = *next.softmax;
      outputs[i] = first + i < splits ? *next.o : 0;
      next = {next.o + rows * Attention::head_dim, next.softmax + rows};
    }
    TEMPER_UNROLL
    for (int i = 0; i < at_once; ++i) greatest = fmaxf(greatest, states[i].greatest);
    sum *= softmax.raise(greatest);
    TEMPER_UNROLL
    for (int i = 0; i < at_once; ++i) sum += softmax.join(states[i]) * outputs[i];
  }
  return sum;
}

constexpr int join_threads = 256;
constexpr int join_blocks = 2;  // on a compute unit, at least. Left to itself, ptxas spills to fit more.

/// A thread makes one element of o.
template <class Attention>
TEMPER_DEVICE void join_splits(const Problem& problem, const Form& form, const Partials& partials, int splits) {
  using Element = typename Attention::Element;
  constexpr int head_dim = Attention::head_dim;
  const int64 rows = stored_rows(problem);
  const int64 index = int64(blockIdx.x) * join_threads + threadIdx.x;
  const int64 row = index / head_dim;
  const int64 element = index % head_dim;
  const RowPlace stored(problem, row);
  const int64 length = problem.q_starts ? problem.total_q : problem.seq_q;
  const Sequence<Attention> whole(nullptr, length, length, problem.heads, stored.batch, form.heads_are_inner);
  Element* to = problem.o + whole.offset(stored.head, stored.query) + element;
  release_next_kernel();
  wait_for_previous_kernel();

  OnlineSoftmax<Attention> softmax;
  const float sum = row < rows ? sum_splits(softmax, {partials.o + index, partials.softmax + row}, splits, rows) : 0;
  const bool is_doubtful = row < rows && softmax.is_doubtful();
  if (any_lane(is_doubtful)) {
    const auto [batch, head, query] = RowPlace(problem, lesser(row, rows - 1)).unpacked(problem);
    const Visibility sight = Sample<Attention>(problem, form, batch).sight;
    if (has_overflowed<Attention>(is_doubtful, problem, sight, batch, head, query)) softmax.spoil();
  }
  Element output = {};
  if (row < rows) {
    *to = output = convert<Element>(sum * softmax.normalizer());
    if (problem.lse_values && element == 0) static_cast<float*>(problem.lse_values)[row] = softmax.log_sum_exp();
  }
  if (!any_lane(!is_finite(output))) return;

  // Other waves may have the rest of a row.
  const int64 first = index - threadIdx.x % wave_size;
  const int64 end = lesser(first + wave_size, rows * head_dim);
  TEMPER_NO_UNROLL
  for (int64 start = first - first % head_dim; start < end; start += head_dim) {
    const auto [batch, head, query] = RowPlace(problem, start / head_dim).unpacked(problem);
    PlainRow<Attention, wave_size>(problem, {problem, form, uint32(batch)}, head / group_of(problem), head, query)
        .repair(greater(first - start, 0), lesser(end - start, head_dim));
  }
}

}  // namespace temper
