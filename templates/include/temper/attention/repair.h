// The matrix cores multiply the values of hidden keys too, and 0 times NaN is NaN. Their sums can also overflow where
// the result is finite. Either way an output is not finite, so a wave that has stored one computes that row again,
// plainly, once its other work is done.
#pragma once

#include "temper/attention/rows.h"
#include "temper/attention/softmax.h"
#include "temper/wave.h"

namespace temper {

template <class Element>
TEMPER_DEVICE bool is_finite(Element output) {
  return (output.bits & (Element::sign - 1)) <= Element::largest;
}

template <class Element>
TEMPER_DEVICE bool is_nan(Element value) {
  return (value.bits & (Element::sign - 1)) > Element::largest + 1;
}

/// One query of one head, which a whole wave computes from global memory in double precision. Each lane scores one key,
/// and then sums its elements of the head. It makes up to `Elements` of o.
template <class Attention, int Elements = Attention::head_dim>
class PlainRow {
 public:
  TEMPER_DEVICE PlainRow(const Problem& problem, const Sample<Attention>& sample, int kv_head, int head, int query)
      : problem_(problem), sample_(sample), kv_head_(kv_head), head_(head), query_(query) {}

  /// For a row that this wave has stored. Looks only at the elements from `first` up to `end`, and writes only them.
  TEMPER_DEVICE void repair(int first = 0, int end = Attention::head_dim) const {
    int spoilt = -1;
    sync_wave();
    for_each_element(first, end, [&](int, int element) { spoilt = is_finite(output()[element]) ? spoilt : element; });
    if (!any_lane(spoilt >= 0)) return;
    if (!is_due_to(last_key_with_nan(greatest_in_wave(spoilt)), first, end)) compute(first, end);
  }

 private:
  using Element = typename Attention::Element;

  static constexpr int width = Attention::load_width;
  static constexpr int lane_elements = cdiv(Elements, wave_size);
  static constexpr int values_at_once = lane_elements > 4 ? 2 : 4;  // so that their loads overlap

  /// Among the keys that the masks leave, the last whose value has NaN at this element, or -1.
  TEMPER_DEVICE int last_key_with_nan(int element) const {
    constexpr int at_once = 8;
    const int end_key = sample_.sight.end(query_);
    int found = -1;
    TEMPER_NO_UNROLL
    for (int first_key = sample_.sight.first(query_) + lane(); first_key < end_key; first_key += at_once * wave_size) {
      TEMPER_UNROLL
      for (int i = 0; i < at_once; ++i) {
        const int key = lesser(first_key + i * wave_size, end_key - 1);
        found = is_nan(value_of(key)[element]) ? key : found;
      }
    }
    return greatest_in_wave(found);
  }

  /// Whether NaNs in this key's value account for all of the row that is not finite, which is then right as it is.
  TEMPER_DEVICE bool is_due_to(int key, int first, int end) const {
    if (key < 0) return false;
    bool has_other_cause = score_of(key) == minus_infinity() || (writes_lse(first) && lse() != lse());
    for_each_element(first, end, [&](int, int element) {
      const Element stored = output()[element];
      has_other_cause |= !is_finite(stored) && !(is_nan(stored) && is_nan(value_of(key)[element]));
    });
    return !any_lane(has_other_cause);
  }

  TEMPER_DEVICE void compute(int first, int end) const {
    double greatest = -0x1.fffffffffffffp1023, total = 0, sums[lane_elements] = {};
    TEMPER_NO_UNROLL
    for (int first_key = sample_.sight.first(query_); first_key < sample_.sight.end(query_); first_key += wave_size) {
      const double score = score_of(first_key + lane());
      if (any_lane(!(score < -minus_infinity()))) {
        total = not_a_number();
        break;
      }
      const double before = greatest;
      greatest = greatest_in_wave(greater(greatest, score));
      const double decay = weight_of(before - greatest);
      const double weight = score == minus_infinity() ? 0 : weight_of(score - greatest);
      total = total * decay + weight;
      for_each_element(first, end, [&](int i, int) { sums[i] *= decay; });
      TEMPER_NO_UNROLL
      for (int from = 0; from < wave_size; from += values_at_once) {
        add_values(sums, first, end, first_key, from, weight);
      }
    }
    total = across_wave(total, [](double a, double b) { return a + b; });
    const double share = total == 0 ? 0 : 1 / total;
    for_each_element(first, end, [&](int i, int element) { output()[element] = convert<Element>(sums[i] * share); });
    if (writes_lse(first)) lse() = greatest + logf(total);
  }

  /// Minus infinity for a key that contributes no term. It has the precision of fp32, but not its limits.
  TEMPER_DEVICE double score_of(int key) const {
    const float bias = key < sample_.sight.end(query_)
                           ? bias_at<typename Attention::Bias>(problem_, sample_.batch, head_, query_, key)
                           : minus_infinity();
    if (bias == minus_infinity()) return bias;
    double product = 0;
    TEMPER_NO_UNROLL
    for (int element = 0; element < Attention::head_dim; element += width) {
      const auto q = load<width>(problem_.q + sample_.queries.offset(head_, query_) + element);
      const auto k = load<width>(problem_.k + sample_.keys.offset(kv_head_, key) + element);
      TEMPER_UNROLL
      for (int i = 0; i < width; ++i) product += convert<double>(q[i]) * convert<double>(k[i]);
    }
    const double score =
        product * (problem_.scale != 0 ? problem_.scale : 1 / sqrt(double(Attention::head_dim))) + bias;
    return fabs(score) <= largest_fp32 ? float(score) : score;
  }

  /// Adds the terms of the keys that lane `from` and the next few have weighed.
  TEMPER_DEVICE void add_values(double (&sums)[lane_elements], int first, int end, int first_key, int from,
                                double own_weight) const {
    double weights[values_at_once];
    Element values[values_at_once][lane_elements] = {};
    TEMPER_UNROLL
    for (int key = 0; key < values_at_once; ++key) {
      weights[key] = __shfl(own_weight, from + key);
      const Element* row = value_of(first_key + from + key);
      for_each_element(first, weights[key] == 0 ? 0 : end, [&](int i, int element) { values[key][i] = row[element]; });
    }
    TEMPER_UNROLL
    for (int i = 0; i < values_at_once * lane_elements; ++i) {
      sums[i % lane_elements] +=
          weights[i / lane_elements] * convert<double>(values[i / lane_elements][i % lane_elements]);
    }
  }

  /// Never 0, which would turn an infinite value into NaN. exp() itself would take too many registers.
  static TEMPER_DEVICE double weight_of(double exponent) {
    const double power = greater(exponent * log2_e, -1000.0);
    return ldexp(double(fast_exp2(power - int(power))), int(power));
  }

  static TEMPER_DEVICE int lane() { return threadIdx.x % wave_size; }

  template <class Action>
  static TEMPER_DEVICE void for_each_element(int first, int end, Action action) {
    TEMPER_UNROLL
    for (int i = 0; i < lane_elements; ++i) {
      const int element = first + i * wave_size + lane();
      if (element < end) action(i, element);
    }
  }

  template <class T, class Combine>
  static TEMPER_DEVICE T across_wave(T value, Combine combine) {
    TEMPER_NO_UNROLL
    for (int distance = 1; distance < wave_size; distance *= 2) value = combine(value, __shfl_xor(value, distance));
    return value;
  }

  template <class T>
  static TEMPER_DEVICE T greatest_in_wave(T value) {
    return across_wave(value, [](T a, T b) { return greater(a, b); });
  }

  TEMPER_DEVICE const Element* value_of(int key) const { return problem_.v + sample_.keys.offset(kv_head_, key); }
  TEMPER_DEVICE Element* output() const { return problem_.o + sample_.queries.offset(head_, query_); }
  TEMPER_DEVICE bool writes_lse(int first) const { return problem_.lse_values && first + lane() == 0; }
  TEMPER_DEVICE float& lse() const {
    return static_cast<float*>(problem_.lse_values)[sample_.queries.index(head_, query_)];
  }

  const Problem& problem_;
  const Sample<Attention>& sample_;
  int kv_head_, head_, query_;
};

}  // namespace temper
