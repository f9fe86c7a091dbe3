// Split-K: several blocks share one tile's k, each leaves its sums in a workspace, and a second kernel adds them in a
// fixed order, so that results repeat bit for bit. The workspace holds splits * batch * n * m sums, m innermost.
#pragma once

#include "temper/gemm_epilogue.h"

namespace temper {

/// The part of k that one split covers. It starts at a multiple of `Depth`, and the last ones may be empty.
template <int Depth>
struct SplitRange {
  int64 first;
  int64 length;

  TEMPER_DEVICE SplitRange(int64 k, int split, int splits) {
    const int64 share = cdiv(cdiv(k, Depth), splits) * Depth;
    first = lesser(split * share, k);
    length = lesser(share, k - first);
  }
};

/// Where a block's sums go: to the workspace when k is split, and otherwise through the epilogue to d.
template <class Sum>
struct SplitOutput {
  const Problem& problem;
  Sum* partials;
  int splits;
  int split;
  int64 batch;

  template <int N>
  TEMPER_DEVICE bool allows() const {
    return splits == 1 ? outputs_allow<N>(problem) : problem.m % N == 0;
  }

  /// Takes N consecutive rows, and drops those outside the output. N above 1 needs allows<N>().
  template <int N>
  TEMPER_DEVICE void store(const Vector<Sum, N>& sums, int64 row, int64 column) const {
    if (row >= problem.m || column >= problem.n) return;
    if (splits == 1) {
      store_outputs(problem, sums, batch, row, column);
    } else {
      store_global(partials + ((split * problem.batch + batch) * problem.n + column) * problem.m + row, sums);
    }
  }
};

constexpr int split_k_threads = 256;

/// The body of the second kernel. A block is [256 / teams, teams], and finishes 256 / teams outputs; more teams suit
/// many splits of few outputs.
template <class Sum>
TEMPER_DEVICE void reduce_splits(const Problem& problem, const Sum* partials, int splits) {
  constexpr int in_flight = 8;
  __shared__ Sum team_sums[split_k_threads];
  const int64 outputs = problem.batch * problem.n * problem.m;
  const int64 index = int64(blockIdx.x) * blockDim.x + threadIdx.x;
  const int64 line = index / problem.m;
  const int64 batch = line / problem.n;
  wait_for_previous_kernel();
  release_next_kernel();

  Sum sum = 0;
  TEMPER_NO_UNROLL
  for (int first = threadIdx.y; first < splits && index < outputs; first += in_flight * blockDim.y) {
    Sum parts[in_flight];
    TEMPER_UNROLL
    for (int i = 0; i < in_flight; ++i) {
      const int split = first + i * blockDim.y;
      parts[i] = split < splits ? partials[split * outputs + index] : 0;
    }
    TEMPER_UNROLL
    for (int i = 0; i < in_flight; ++i) sum += parts[i];
  }
  if (blockDim.y > 1) {
    team_sums[threadIdx.y * blockDim.x + threadIdx.x] = sum;
    __syncthreads();
    if (threadIdx.y != 0) return;
    for (int team = 1; team < int(blockDim.y); ++team) sum += team_sums[team * blockDim.x + threadIdx.x];
  }
  if (index < outputs) {
    store_outputs(problem, Vector<Sum, 1>{sum}, batch, index - line * problem.m, line - batch * problem.n);
  }
}

}  // namespace temper
