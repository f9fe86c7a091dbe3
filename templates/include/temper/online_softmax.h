// One row's softmax, as its keys arrive a tile at a time. Scores are in units of log 2.
#pragma once

namespace temper {

constexpr float log2_e = 1.44269504089f;

/// What turns a product of a query and a key into a score.
TEMPER_DEVICE float score_scale(const Problem& problem) {
  return log2_e * (problem.scale != 0 ? float(problem.scale) : 1 / sqrtf(float(cfg::head_dim)));
}

TEMPER_DEVICE float minus_infinity() { return bit_cast<float>(0xFF800000u); }

TEMPER_DEVICE float fast_exp2(float x) {
#if TEMPER_PTX
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
#else
  return exp2f(x);
#endif
}

TEMPER_DEVICE float fast_reciprocal(float x) {
#if TEMPER_PTX
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
#else
  return 1 / x;
#endif
}

class OnlineSoftmax {
 public:
  /// Takes in the greatest score of a tile. Returns the factor by which earlier sums must shrink.
  TEMPER_DEVICE float raise(float greatest_in_tile) {
    const float before = greatest_;
    greatest_ = fmaxf(greatest_, greatest_in_tile);
    const float decay = fast_exp2(before - greatest_);
    total_ *= decay;
    return decay;
  }

  TEMPER_DEVICE float weigh(float score, float scale = 1) {
    const float exponent = fmaf(score, scale, -greatest_);
    const float weight = fast_exp2(headroom != 0 ? exponent + headroom : exponent);
    total_ += weight;
    return weight;
  }

  /// Each lane adds up only its own keys, until the end.
  TEMPER_DEVICE float& total() { return total_; }

  /// 0 for a row that saw no key.
  TEMPER_DEVICE float normalizer() const { return total_ > 0 ? fast_reciprocal(total_) : 0; }

  /// The one score that would weigh as much as all that were seen.
  TEMPER_DEVICE float joint_score() const { return greatest_ + (log2f(total_) - headroom); }
  TEMPER_DEVICE float log_sum_exp() const { return joint_score() * 0.69314718056f; }

 private:
  // Weights reach 2^headroom, which keeps small ones clear of fp16's subnormals: some matrix cores flush them.
  static constexpr float headroom = is_same<cfg::dtype, fp16> && TEMPER_GFX != 0 ? 8 : 0;

  float greatest_ = -3.4e38f;  // finite, so that a row with no key yet gives no NaN
  float total_ = 0;
};

}  // namespace temper
