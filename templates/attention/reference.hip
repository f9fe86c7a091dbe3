// Attention in double precision. A block takes a few queries of one head. Its threads each score one key, and then
// each sum one element of the head, over a share of the keys if the head is small.
#include "temper/reference.h"

using namespace temper;

namespace {

constexpr int threads = 256;
constexpr int queries = 8;
constexpr double lowest = -0x1.fffffffffffffp1023;
constexpr double largest_fp32 = 0x1.fffffep127;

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

/// Each thread reads another key, so its loads are as wide as they can be.
template <int Width>
TEMPER_DEVICE void add_products(double (&scores)[queries], const double (&q)[threads][queries], const cfg::dtype* key,
                                int head_dim) {
  for (int first = 0; first < head_dim; first += Width) {
    const auto elements = load<Width>(key + first);
    TEMPER_UNROLL
    for (int j = 0; j < Width; ++j) {
      const double k = convert<double>(elements[j]);
      TEMPER_UNROLL
      for (int i = 0; i < queries; ++i) scores[i] += q[first + j][i] * k;
    }
  }
}

/// Gives the first `head_dim` threads the sum over all the threads that have their element.
TEMPER_DEVICE void add_shares(double (&sums)[queries], double (&scratch)[threads][queries], int head_dim) {
  TEMPER_UNROLL
  for (int i = 0; i < queries; ++i) scratch[threadIdx.x][i] = sums[i];
  __syncthreads();
  for (int other = threadIdx.x + head_dim; other < threads / head_dim * head_dim; other += head_dim) {
    TEMPER_UNROLL
    for (int i = 0; i < queries; ++i) sums[i] += scratch[other][i];
  }
  __syncthreads();
}

/// The score of a key that contributes no term, whatever its value is.
TEMPER_DEVICE double hidden() { return bit_cast<float>(0xFF800000u); }

/// A score has the precision of fp32, as in PyTorch, so a huge bias absorbs the product. Its range is not limited.
TEMPER_DEVICE double score_of(double scaled_product, double bias) {
  const double score = bias == hidden() ? bias : scaled_product + bias;
  return fabs(score) <= largest_fp32 ? float(score) : score;
}

/// Never 0, which would turn an infinite value into NaN.
TEMPER_DEVICE double weight_of(double exponent) { return greater(exp(exponent), 1e-300); }

/// How many times an output is as uncertain as the rounding of its weights makes it. The last place of a large score
/// counts too, up to where scores that are not equal are too far apart to share the weight.
TEMPER_DEVICE double uncertainty(double greatest_score) {
  constexpr double weight_error = is_same<cfg::dtype, fp16> ? 0x1p-10 : 0x1p-7;
  const double size = fabs(greatest_score);
  return size > 0x1p10 && size < 0x1p24 ? 1 + size * 0x1p-22 / weight_error : 1;
}

}  // namespace

// A second block hides the latency of the first one's loads.
extern "C" __global__ void __launch_bounds__(threads, 2)
    attention_reference(Problem p, Expected* o, Expected* lse, int heads_are_inner, int is_causal, int ends_align) {
  __shared__ double q[threads][queries];
  __shared__ double weights[threads][queries];
  __shared__ double greatest[queries];

  const int thread = threadIdx.x;
  const int head_dim = p.head_dim;
  const int shares = threads / head_dim;
  const bool has_share = thread < shares * head_dim;
  const bool has_aligned_keys = head_dim % 8 == 0 && reinterpret_cast<uint64>(p.k) % 16 == 0;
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
    double seen_values[queries] = {};
    for (double& shift : shifts) shift = lowest;
    __syncthreads();

    for (int64 first_key = 0; first_key < end_key; first_key += threads) {
      const int64 key = first_key + thread;
      const int keys = lesser(end_key - first_key, threads);
      double scores[queries] = {};
      if (thread < keys) {
        const cfg::dtype* k = p.k + k_rows.at(key) * head_dim;
        has_aligned_keys ? add_products<8>(scores, q, k, head_dim) : add_products<1>(scores, q, k, head_dim);
      }
      TEMPER_UNROLL
      for (int i = 0; i < queries; ++i) {
        const int64 ahead = key - (first_position + i);
        const bool is_visible = thread < keys && first_query + i < q_rows.count && !(is_causal && ahead > 0) &&
                                (p.window == 0 || (ahead < p.window && -ahead < p.window));
        scores[i] = is_visible ? score_of(scale * scores[i], bias_at(p, batch, head, first_query + i, key)) : hidden();
        weights[thread][i] = scores[i];
      }
      __syncthreads();
      if (thread < queries) {
        double most = first_key == 0 ? lowest : greatest[thread];
        for (int j = 0; j < keys; ++j) most = greater(most, weights[j][thread]);
        greatest[thread] = most;
      }
      __syncthreads();
      TEMPER_UNROLL
      for (int i = 0; i < queries; ++i) {
        weights[thread][i] = scores[i] == hidden() ? 0 : weight_of(scores[i] - greatest[i]);
        if (shifts[i] == greatest[i]) continue;
        const double decay = weight_of(shifts[i] - greatest[i]);
        shifts[i] = greatest[i];
        totals[i] *= decay;
        sums[i] *= decay;
        magnitudes[i] *= decay;
      }
      __syncthreads();
      for (int j = thread / head_dim; has_share && j < keys; j += shares) {
        const double value = convert<double>(p.v[k_rows.at(first_key + j) * head_dim + thread % head_dim]);
        TEMPER_UNROLL
        for (int i = 0; i < queries; ++i) {
          const double weight = weights[j][i];
          const double v = weight == 0 ? 0 : value;
          seen_values[i] += fabs(v);
          totals[i] += weight;
          sums[i] += weight * v;
          magnitudes[i] += weight * fabs(v);
        }
      }
      __syncthreads();
    }
    add_shares(seen_values, weights, head_dim);
    add_shares(totals, weights, head_dim);
    add_shares(sums, weights, head_dim);
    add_shares(magnitudes, weights, head_dim);

    TEMPER_UNROLL
    for (int i = 0; i < queries; ++i) {
      if (first_query + i >= q_rows.count || thread >= p.head_dim) continue;
      const int64 row = q_rows.first_in_order + first_query + i;
      const double share = totals[i] == 0 ? 0 : 1 / totals[i];
      const double magnitude = magnitudes[i] * uncertainty(shifts[i]) + least_exact_weight * seen_values[i];
      o[row * p.head_dim + thread] = {sums[i] * share, magnitude * share};
      // An error in the total is relative, and so an absolute one in its logarithm.
      if (thread == 0) lse[row] = {shifts[i] + log(totals[i]), 1 + fabs(shifts[i]) / 1024};
    }
  }
}
