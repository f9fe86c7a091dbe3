// Attention in double precision. A block takes a few queries of one head. Its threads each score one key, and then
// each sum one element of the head.
#include "temper/reference.h"

using namespace temper;

namespace {

constexpr int threads = 256;
constexpr int queries = 8;
constexpr double hidden = -1e300;

/// Weights this far below the greatest may be subnormal in the type, and lose their relative precision.
constexpr double least_exact_weight = is_same<cfg::dtype, fp16> ? 0x1p-12 : 0x1p-110;

/// One head of one sequence, in q and o or in k and v.
struct Rows {
  TEMPER_DEVICE Rows(const int32* starts, int64 longest, int64 total, int64 batch, int64 head, int64 heads,
                     bool heads_are_inner)
      : count(starts ? starts[batch + 1] - starts[batch] : longest),
        first_in_order(starts ? head * total + starts[batch] : (batch * heads + head) * longest),
        first(heads_are_inner ? (starts ? starts[batch] : batch * longest) * heads + head : first_in_order),
        step(heads_are_inner ? heads : 1) {}

  TEMPER_DEVICE int64 at(int64 row) const { return first + row * step; }

  int64 count;
  int64 first_in_order;  // of the expected values
  int64 first;
  int64 step;
};

template <class Bias = cfg::bias>
TEMPER_DEVICE double bias_at(const Problem& p, int64 batch, int64 head, int64 query, int64 key) {
  if constexpr (is_same<Bias, void>) {
    return 0;
  } else {
    const int64 offset = batch * p.bias_stride_batch + head * p.bias_stride_head + query * p.seq_k + key;
    return convert<double>(static_cast<const Bias*>(p.bias_values)[offset]);
  }
}

}  // namespace

extern "C" __global__ void __launch_bounds__(threads)
    attention_reference(Problem p, Expected* o, Expected* lse, int heads_are_inner, int is_causal, int ends_align) {
  __shared__ double q[threads][queries];
  __shared__ double weights[threads][queries];
  __shared__ double greatest[queries];

  const int thread = threadIdx.x;
  const double scale = p.scale != 0 ? p.scale : 1 / sqrt(double(p.head_dim));
  const int64 groups = cdiv(p.seq_q, queries);
  for (int64 index = blockIdx.x; index < groups * p.heads * p.batch; index += gridDim.x) {
    const int64 first_query = index % groups * queries;
    const int64 head = index / groups % p.heads;
    const int64 batch = index / groups / p.heads;
    const Rows q_rows(static_cast<const int32*>(p.q_starts), p.seq_q, p.total_q, batch, head, p.heads, heads_are_inner);
    const Rows k_rows(static_cast<const int32*>(p.k_starts), p.seq_k, p.total_k, batch, head / (p.heads / p.kv_heads),
                      p.kv_heads, heads_are_inner);
    if (first_query >= q_rows.count) continue;
    const int64 first_position = first_query + (ends_align ? k_rows.count - q_rows.count : 0);
    const int64 end_key = is_causal ? lesser(k_rows.count, first_position + queries) : k_rows.count;

    for (int i = 0; i < queries; ++i) {
      const bool exists = first_query + i < q_rows.count && thread < p.head_dim;
      q[thread][i] = exists ? convert<double>(p.q[q_rows.at(first_query + i) * p.head_dim + thread]) : 0;
    }
    double shifts[queries], totals[queries] = {}, sums[queries] = {}, magnitudes[queries] = {};
    double all_values = 0;
    for (double& shift : shifts) shift = hidden;
    __syncthreads();

    for (int64 first_key = 0; first_key < end_key; first_key += threads) {
      const int64 key = first_key + thread;
      const int keys = lesser(end_key - first_key, threads);
      double scores[queries] = {};
      for (int element = 0; thread < keys && element < p.head_dim; ++element) {
        const double k = convert<double>(p.k[k_rows.at(key) * p.head_dim + element]);
        TEMPER_UNROLL
        for (int i = 0; i < queries; ++i) scores[i] += q[element][i] * k;
      }
      TEMPER_UNROLL
      for (int i = 0; i < queries; ++i) {
        const int64 ahead = key - (first_position + i);
        const bool is_visible = thread < keys && first_query + i < q_rows.count && !(is_causal && ahead > 0) &&
                                (p.window == 0 || (ahead < p.window && -ahead < p.window));
        scores[i] = is_visible ? scale * scores[i] + bias_at(p, batch, head, first_query + i, key) : hidden;
        weights[thread][i] = scores[i];
      }
      __syncthreads();
      if (thread < queries) {
        double most = first_key == 0 ? hidden : greatest[thread];
        for (int j = 0; j < keys; ++j) most = greater(most, weights[j][thread]);
        greatest[thread] = most;
      }
      __syncthreads();
      TEMPER_UNROLL
      for (int i = 0; i < queries; ++i) {
        weights[thread][i] = scores[i] > hidden ? exp(scores[i] - greatest[i]) : 0;
        if (thread >= p.head_dim || shifts[i] == greatest[i]) continue;
        const double decay = exp(shifts[i] - greatest[i]);
        shifts[i] = greatest[i];
        totals[i] *= decay;
        sums[i] *= decay;
        magnitudes[i] *= decay;
      }
      __syncthreads();
      for (int j = 0; thread < p.head_dim && j < keys; ++j) {
        const double v = convert<double>(p.v[k_rows.at(first_key + j) * p.head_dim + thread]);
        all_values += fabs(v);
        TEMPER_UNROLL
        for (int i = 0; i < queries; ++i) {
          totals[i] += weights[j][i];
          sums[i] += weights[j][i] * v;
          magnitudes[i] += weights[j][i] * fabs(v);
        }
      }
      __syncthreads();
    }

    TEMPER_UNROLL
    for (int i = 0; i < queries; ++i) {
      if (first_query + i >= q_rows.count || thread >= p.head_dim) continue;
      const int64 row = q_rows.first_in_order + first_query + i;
      const double share = totals[i] > 0 ? 1 / totals[i] : 0;
      o[row * p.head_dim + thread] = {sums[i] * share, (magnitudes[i] + least_exact_weight * all_values) * share};
      // An error in the total is relative, and so an absolute one in its logarithm.
      if (thread == 0) lse[row] = {shifts[i] + log(totals[i]), 1 + fabs(shifts[i]) / 1024};
    }
  }
}
