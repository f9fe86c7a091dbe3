// Attention whose keys are split among blocks: each leaves a whole result for its keys, and a second kernel joins them.
#pragma once

#include "temper/attention_rows.h"
#include "temper/online_softmax.h"

namespace temper {

/// Both are [split][row], with rows in the order of the log-sum-exp, which here is in the units of the scores.
struct Partials {
  float* o;
  float* lse;
};

TEMPER_DEVICE int64 stored_rows(const Problem& problem) { return problem.total_q * problem.heads; }

constexpr int join_threads = 256;

/// A thread makes one element of o, from the splits' outputs, each weighted by its share of the row's total.
TEMPER_DEVICE void join_splits(const Problem& problem, const Partials& partials, int splits, bool heads_are_inner) {
  const int64 rows = stored_rows(problem);
  const int64 index = int64(blockIdx.x) * join_threads + threadIdx.x;
  const int64 row = index / cfg::head_dim;
  const int64 element = index % cfg::head_dim;
  const int64 length = problem.q_starts ? problem.total_q : problem.seq_q;
  const Sequence whole(nullptr, length, length, problem.heads, row / length / problem.heads, heads_are_inner);
  cfg::dtype* to = problem.o + whole.offset(row / length % problem.heads, row % length) + element;
  release_next_kernel();
  wait_for_previous_kernel();
  if (row >= rows) return;

  // The time goes in waiting for loads, so many are in flight at once.
  constexpr int at_once = 16;
  OnlineSoftmax softmax;
  float sum = 0;
  for (int first = 0; first < splits; first += at_once) {
    float scores[at_once], outputs[at_once];
    float greatest = minus_infinity();
    TEMPER_UNROLL
    for (int i = 0; i < at_once; ++i) {
      const int64 earlier_rows = (first + i) * rows;
      scores[i] = first + i < splits ? partials.lse[earlier_rows + row] : minus_infinity();
      outputs[i] = first + i < splits ? partials.o[earlier_rows * cfg::head_dim + index] : 0;
    }
    TEMPER_UNROLL
    for (int i = 0; i < at_once; ++i) greatest = fmaxf(greatest, scores[i]);
    sum *= softmax.raise(greatest);
    TEMPER_UNROLL
    for (int i = 0; i < at_once; ++i) sum += softmax.weigh(scores[i]) * outputs[i];
  }

  *to = convert<cfg::dtype>(sum * softmax.normalizer());
  if (problem.lse_values && element == 0) static_cast<float*>(problem.lse_values)[row] = softmax.log_sum_exp();
}

}  // namespace temper
