// What an operation's reference kernel writes: one Expected for each element of an output, packed, first axis fastest.
#pragma once

namespace temper {

struct alignas(16) Expected {
  double value;
  double magnitude;  // the same formula over absolute values, which bounds what rounding can do to it
};

/// A sum of products in about twice the precision of a double.
class CompensatedSum {
 public:
  TEMPER_DEVICE void add_product(double a, double b) {
    // A plain product could be contracted into the sum below, which would lose its rounding error.
    const double product = fma(a, b, 0.0);
    const double sum = high_ + product;
    const double taken = sum - high_;
    low_ += (high_ - (sum - taken)) + (product - taken) + fma(a, b, -product);
    high_ = sum;
  }

  TEMPER_DEVICE double value() const { return high_ + low_; }

 private:
  double high_ = 0;
  double low_ = 0;
};

/// Enough for inputs narrower than a double, whose products are exact in one.
class PlainSum {
 public:
  TEMPER_DEVICE void add_product(double a, double b) { sum_ += a * b; }
  TEMPER_DEVICE double value() const { return sum_; }

 private:
  double sum_ = 0;
};

template <class Input>
using ReferenceSum = Conditional<is_same<Input, fp64>, CompensatedSum, PlainSum>;

}  // namespace temper
