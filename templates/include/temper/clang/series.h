// The functions that ROCm's device libraries would supply, in plain C++ that the tests also run on the host.
#pragma once

namespace temper_series {

constexpr double infinity = __builtin_inf();
constexpr double pi = 3.14159265358979323846;
constexpr double ln2 = 0.69314718055994530942;

/// Unlike fmin and fmax, this keeps a NaN.
template <class Real>
Real clamp(Real x, Real limit) {
  return x > limit ? limit : x < -limit ? -limit : x;
}

/// 1 + x / first + x^2 / (first (first + 1)) + ..., or with two factors a term if `Step` is 2.
template <int First, int Step, int Terms>
double factorial_series(double x) {
  if constexpr (Terms == 0) {
    return 1;
  } else {
    constexpr double factor = 1.0 / (Step == 1 ? First : First * (First + 1));
    return 1 + x * factor * factorial_series<First + Step, Step, Terms - 1>(x);
  }
}

/// 1 + x / 3 + x^2 / 5 + ..., for |x| below 0.04.
template <int Odd = 1>
double odd_series(double x) {
  if constexpr (Odd > 23) {
    return 0;
  } else {
    return 1.0 / Odd + x * odd_series<Odd + 2>(x);
  }
}

/// 2^whole e^rest, for |rest| up to ln 2 / 2.
inline double scaled_exp(double whole, double rest) {
  return __builtin_ldexp(factorial_series<1, 1, 13>(rest), whole == whole ? int(whole) : 0);
}

inline double exp(double x) {
  x = clamp(x, 800.0);
  const double whole = __builtin_rint(x * (1 / ln2));
  return scaled_exp(whole, __builtin_fma(-whole, 2.3190468138462996e-17, __builtin_fma(-whole, ln2, x)));
}

inline double exp2(double x) {
  x = clamp(x, 1100.0);
  return scaled_exp(__builtin_rint(x), (x - __builtin_rint(x)) * ln2);
}

inline double expm1(double x) { return __builtin_fabs(x) < 0.4 ? x * factorial_series<2, 1, 13>(x) : exp(x) - 1; }

/// The logarithm whose value at 2 is `of_two`.
inline double logarithm(double x, double of_two) {
  if (!(x > 0 && x < infinity)) return x == 0 ? -infinity : x < 0 ? __builtin_nan("") : x;
  int exponent = 0;
  const double fraction = __builtin_frexp(x, &exponent);
  const bool is_low = fraction < 0.7071;
  const double near_one = is_low ? 2 * fraction : fraction;
  const double ratio = (near_one - 1) / (near_one + 1);
  return (exponent - is_low) * of_two + ratio * odd_series(ratio * ratio) * (2 * of_two / ln2);
}

inline double log(double x) { return logarithm(x, ln2); }
inline double log2(double x) { return logarithm(x, 1); }
inline double log10(double x) { return logarithm(x, 0.30102999566398119521); }

inline double log1p(double x) {
  const double sum = 1 + x;
  return sum == 1 || sum == infinity ? x : log(sum) * (x / (sum - 1));
}

inline int ilogb(double x) {
  if (!__builtin_isfinite(x)) return __INT_MAX__;
  int exponent = 0;
  return __builtin_frexp(x, &exponent) == 0 ? -__INT_MAX__ - 1 : exponent - 1;
}

/// Its error, in last places, grows with the result's exponent.
inline double pow(double x, double y) {
  if (y == 0 || x == 1 || (x == -1 && __builtin_isinf(y))) return 1;
  const bool is_whole = y == __builtin_rint(y);
  if (x < 0 && x > -infinity && !is_whole) return __builtin_nan("");
  const double magnitude = exp2(y * log2(__builtin_fabs(x)));
  return is_whole && y / 2 != __builtin_rint(y / 2) ? __builtin_copysign(magnitude, x) : magnitude;
}

inline double exp10(double x) { return pow(10, x); }

inline double cbrt(double x) {
  if (x == 0 || !__builtin_isfinite(x)) return x;
  const double guess = __builtin_copysign(exp2(log2(__builtin_fabs(x)) / 3), x);
  return guess - (guess - x / (guess * guess)) / 3;
}

inline double hypot(double x, double y) {
  if (__builtin_isinf(x) || __builtin_isinf(y)) return infinity;
  int exponent = 0;
  __builtin_frexp(__builtin_fmax(__builtin_fabs(x), __builtin_fabs(y)), &exponent);
  x = __builtin_ldexp(x, -exponent);
  y = __builtin_ldexp(y, -exponent);
  return __builtin_ldexp(__builtin_sqrt(x * x + y * y), exponent);
}

inline double cosh(double x) {
  const double root = exp(__builtin_fabs(x) / 2);
  return root / 2 * root + 0.5 / (root * root);
}

inline double tanh(double x) {
  const double below = expm1(-2 * __builtin_fabs(x));
  return __builtin_copysign(below / (below + 2), x);
}

inline double sinh(double x) { return tanh(x) * cosh(x); }

/// sin(x + quarters pi / 2), for |x| below 2^50.
inline double turned_sine(double x, int quarters) {
  const double turns = __builtin_rint(x * (2 / pi));
  if (turns != 0) {
    x = __builtin_fma(-turns, pi / 2, x);
    x = __builtin_fma(-turns, 6.123233995736766e-17, x);
    x = __builtin_fma(-turns, -1.4973849048591698e-33, x);
  }
  const double quadrant = turns + quarters - 4 * __builtin_floor((turns + quarters) / 4);
  const double value =
      quadrant == 0 || quadrant == 2 ? x * factorial_series<2, 2, 9>(-x * x) : factorial_series<1, 2, 9>(-x * x);
  return quadrant < 2 ? value : -value;
}

inline double sin(double x) { return turned_sine(x, 0); }
inline double cos(double x) { return turned_sine(x, 1); }
inline double tan(double x) { return sin(x) / cos(x); }

inline double atan(double x) {
  const bool is_steep = __builtin_fabs(x) > 1;
  double slope = is_steep ? 1 / x : x;
  double factor = 1;
  for (; __builtin_fabs(slope) > 0.2; factor *= 2) slope /= 1 + __builtin_sqrt(1 + slope * slope);  // halves the angle
  const double angle = factor * slope * odd_series(-slope * slope);
  return is_steep ? __builtin_copysign(pi / 2, x) - angle : angle;
}

inline double atan2(double y, double x) {
  const double slope = y == 0 && x == 0 ? 0 : __builtin_isinf(y) && __builtin_isinf(x) ? 1 : __builtin_fabs(y / x);
  return __builtin_copysign(__builtin_signbit(x) ? pi - atan(slope) : atan(slope), y);
}

inline double asin(double x) { return atan2(x, __builtin_sqrt((1 - x) * (1 + x))); }
inline double acos(double x) { return atan2(__builtin_sqrt((1 - x) * (1 + x)), x); }

/// The midpoint rule on erfc's integral, with the term that its poles add. Its error is about exp(-(pi / step)^2).
/// GELU calls it for every output, so fp32 has fewer terms and stays in fp32.
template <class Real>
Real erfc(Real x) {
  constexpr bool is_fp32 = sizeof(Real) == 4;
  constexpr Real step = is_fp32 ? 0.6875 : 0.5;
  const auto e_to = [](Real power) -> Real { return is_fp32 ? __builtin_expf(power) : exp(power); };
  const Real size = clamp<Real>(x < 0 ? -x : x, is_fp32 ? 11 : 28);
  const Real square = size * size;
  const Real rounding = is_fp32 ? __builtin_fmaf(size, size, -square) : __builtin_fma(size, size, -square);
  Real above = 0, below = 1;  // the sum, as one fraction
#pragma GCC unroll 13
  for (int i = 0; i < (is_fp32 ? 6 : 13); ++i) {
    const Real node = (i + Real(0.5)) * step;
    above = above * (square + node * node) + below * e_to(-node * node);
    below *= square + node * node;
  }
  const Real poles = size < Real(pi / step) ? 2 / (1 + e_to(Real(2 * pi / step) * size)) : 0;
  const Real tail = Real(2 * step / pi) * size * (above / below) * (1 - rounding) * e_to(-square) + poles;
  return x < 0 ? 2 - tail : tail;
}

inline double erf(double x) {
  if (!(__builtin_fabs(x) < 0.5)) return __builtin_copysign(1 - erfc(__builtin_fabs(x)), x);
  double sum = 1;
  for (int odd = 27; odd > 1; odd -= 2) sum = 1 + sum * 2 * x * x / odd;
  return 1.12837916709551257390 * x * exp(-x * x) * sum;
}

template <class Bits, class Real>
Real step_toward(Real x, Real y) {
  if (__builtin_isunordered(x, y)) return x + y;
  if (x == y) return y;
  const Real from = x == 0 ? Real(__builtin_copysign(0, y)) : x;
  return __builtin_bit_cast(Real, __builtin_bit_cast(Bits, from) + (x == 0 || (x < y) == (x > 0) ? 1 : -1));
}

inline float nextafter(float x, float y) { return step_toward<int>(x, y); }
inline double nextafter(double x, double y) { return step_toward<long long>(x, y); }

}  // namespace temper_series
