// One row's softmax, as its keys arrive a tile at a time.
#pragma once

namespace temper {

constexpr float log2_e = 1.44269504089f;
constexpr float ln_2 = 0.69314718056f;
constexpr float largest_fp32 = 0x1.fffffep127f;

TEMPER_DEVICE float minus_infinity() { return bit_cast<float>(0xFF800000u); }
TEMPER_DEVICE float not_a_number() { return bit_cast<float>(0x7FC00000u); }

TEMPER_DEVICE float fast_exp2(float x) {
#if TEMPER_PTX
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
#elif TEMPER_AMDGCN && __clang_major__ >= 17
  return __builtin_amdgcn_exp2f(x);  // exp2f() would spend four more instructions on subnormal results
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

/// One number could not stand for both: a huge score would absorb the logarithm of the total.
struct alignas(8) SoftmaxState {
  float greatest = -largest_fp32;  // finite, so that a row with no key yet gives no NaN
  float total = 0;
};

template <class Attention>
class OnlineSoftmax {
 public:
  /// What turns a product of a query and a key into a score.
  static TEMPER_DEVICE float score_scale(const Problem& problem) {
    const float scale = problem.scale != 0 ? float(problem.scale) : 1 / sqrtf(float(Attention::head_dim));
    return has_natural_scores ? scale : log2_e * scale;
  }

  /// Takes in the greatest score of a tile. Returns the factor by which earlier sums must shrink.
  TEMPER_DEVICE float raise(float greatest_in_tile) {
    const float before = greatest_;
    greatest_ = fmaxf(greatest_, greatest_in_tile);
    const float decay = share_of(before);
    total_ *= decay;
    return decay;
  }

  /// The logarithm to base 2 of a score's weight.
  TEMPER_DEVICE float exponent_of(float score, float scale) const {
    if (headroom == 0) return to_exponent * fmaf(score, scale, -greatest_);
    if (has_natural_scores) return fmaf(to_exponent, fmaf(score, scale, -greatest_), headroom);
    return fmaf(score, scale, headroom - greatest_);
  }

  TEMPER_DEVICE float weigh(float score, float scale = 1) {
    const float weight = fast_exp2(exponent_of(score, scale));
    total_ += weight;
    return weight;
  }

  /// Takes in other keys of the row, after raise(). Returns the factor for their sums.
  TEMPER_DEVICE float join(const SoftmaxState& others) {
    const float share = share_of(others.greatest);
    total_ += share * others.total;
    return share;
  }

  /// Each lane adds up only its own keys, until the end.
  TEMPER_DEVICE float& total() { return total_; }
  TEMPER_DEVICE SoftmaxState state() const { return {greatest_, total_}; }

  /// True of a row with no weight. Also of one whose scale weigh() applied to products so large that the rounding of
  /// the greatest score may have moved the weights out of their range.
  TEMPER_DEVICE bool is_doubtful() const { return has_natural_scores ? total_ == 0 : fabsf(greatest_) > 0x1p24f; }

  /// Makes the row's outputs NaN, so that it is repaired.
  TEMPER_DEVICE void spoil() { total_ = not_a_number(); }

  /// 0 for a row that saw no key.
  TEMPER_DEVICE float normalizer() const { return total_ == 0 ? 0 : fast_reciprocal(total_); }

  TEMPER_DEVICE float log_sum_exp() const {
    const float above_greatest = log2f(total_) - headroom;
    return has_natural_scores ? greatest_ + above_greatest * ln_2 : (greatest_ + above_greatest) * ln_2;
  }

 private:
  // Scores are in units of log 2, which saves a multiplication. With a bias it saves none, and the largest biases would
  // overflow, so scores are then left as they are.
  static constexpr bool has_natural_scores = Attention::has_bias;
  static constexpr float to_exponent = has_natural_scores ? log2_e : 1;

  // Weights reach 2^headroom, which keeps small ones clear of fp16's subnormals: some matrix cores flush them.
  static constexpr float headroom = is_same<typename Attention::Element, fp16> && TEMPER_GFX != 0 ? 8 : 0;

  TEMPER_DEVICE float share_of(float score) const { return fast_exp2(to_exponent * (score - greatest_)); }

  float greatest_ = SoftmaxState().greatest;
  float total_ = 0;
};

}  // namespace temper
