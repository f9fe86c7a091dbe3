// From a convolution's sums to its output. A template that includes this specialises dtype, layout, direction, bias
// and activation.
#pragma once

namespace temper {

template <class Bias = cfg::bias>
TEMPER_DEVICE cfg::dtype finish_conv(const Problem& problem, float x, int channel) {
  if constexpr (!is_same<Bias, void>) x += convert<float>(static_cast<const Bias*>(problem.bias_values)[channel]);
  if constexpr (cfg::activation == name("relu")) x = x < 0 ? 0.0f : x;
  if constexpr (cfg::activation == name("gelu")) x = 0.5f * x * erfc(x * -0.70710678f);
  if constexpr (cfg::activation == name("silu")) x = x / (1 + exp(-x));
  return convert<cfg::dtype>(x);
}

/// Finishes and writes N sums that are neighbours in memory, of which the first is in `channel`.
template <int N>
TEMPER_DEVICE void store_conv(const Problem& problem, const Vector<float, N>& sums, int64 offset, int channel) {
  Vector<cfg::dtype, N> results;
  TEMPER_UNROLL
  for (int i = 0; i < N; ++i) results[i] = finish_conv(problem, sums[i], channel + (cfg::channels_last ? i : 0));
  store_global(problem.out + offset, results);
}

/// The second stage of a split backward-weight: adds `splits` copies of dw in a fixed order, and rounds once.
/// A block is 32 weights by 8 threads that share the copies.
TEMPER_DEVICE void reduce_weight_splits(const Problem& problem, const float* partials, int64 weights, int splits) {
  constexpr int side = 32;
  constexpr int team = 8;
  __shared__ float parts[team][side];
  const int64 weight = int64(blockIdx.x) * side + threadIdx.x;
  float sum = 0;
  for (int split = threadIdx.y; split < splits && weight < weights; split += team) {
    sum += partials[split * weights + weight];
  }
  parts[threadIdx.y][threadIdx.x] = sum;
  __syncthreads();
  if (threadIdx.y != 0 || weight >= weights) return;
  for (int member = 1; member < team; ++member) sum += parts[member][threadIdx.x];
  problem.out[weight] = convert<cfg::dtype>(sum);
}

}  // namespace temper
