// One row's softmax, as its keys arrive a tile at a time. Scores are in units of log 2.
#pragma once

namespace temper {

TEMPER_DEVICE float minus_infinity() { return bit_cast<float>(0xFF800000u); }

TEMPER_DEVICE float fast_exp2(float x) {
#if TEMPER_PTX
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
#else
  return exp2f(x);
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

  TEMPER_DEVICE float weigh(float score) {
    const float weight = fast_exp2(score - greatest_ + headroom);
    total_ += weight;
    return weight;
  }

  /// Each lane adds up only its own keys, until the end.
  TEMPER_DEVICE float& total() { return total_; }

  /// 0 for a row that saw no key.
  TEMPER_DEVICE float normalizer() const { return total_ > 0 ? 1 / total_ : 0; }
  TEMPER_DEVICE float log_sum_exp() const { return (greatest_ + (log2f(total_) - headroom)) * 0.69314718056f; }

 private:
  // Weights reach 2^headroom, which keeps small ones clear of fp16's subnormals: some matrix cores flush them.
  static constexpr float headroom = is_same<cfg::dtype, fp16> && TEMPER_GFX != 0 ? 8 : 0;

  float greatest_ = -3.4e38f;  // finite, so that a row with no key yet gives no NaN
  float total_ = 0;
};

}  // namespace temper
