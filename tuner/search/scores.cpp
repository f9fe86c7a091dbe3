#include "search/scores.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace temper::search {
namespace {

/// Less than the model's own deviation, since the picks of a search differ less than the whole space does.
constexpr double score_deviation = 0.6;

/// Tukey's lambda distribution, which is close to the normal for this lambda.
double normal_quantile(double share) { return 4.91 * (std::pow(share, 0.14) - std::pow(1 - share, 0.14)); }

}  // namespace

std::vector<float> rank_scores(std::span<const double> times) {
  std::vector<double> sorted(times.begin(), times.end());
  std::ranges::sort(sorted);
  const double count = times.size();
  std::vector<float> scores;
  double mean = 0;
  for (const double time : times) {
    const auto ties = std::ranges::equal_range(sorted, time);
    const double slower = (sorted.end() - ties.end()) + ties.size() / 2.0;
    mean += scores.emplace_back(normal_quantile(slower / count)) / count;
  }
  double variance = 0;
  for (const float score : scores) variance += (score - mean) * (score - mean) / count;
  for (float& score : scores) score = score_deviation * (score - mean) / std::sqrt(std::max(variance, 1e-6));
  return scores;
}

float score_of_estimate(double estimate, double good_estimate) {
  // Speed rather than time: among hopeless candidates, the differences do not matter. Nor do they among
  // the very best, where they are smaller than the estimate's error.
  const double relative_speed = std::min(good_estimate / estimate, 1.1);
  return 2.5 * (relative_speed - 0.8);
}

double expected_gain(double mean, double variance, double incumbent) {
  const double deviation = std::sqrt(std::max(variance, 1e-6));
  const double lead = (mean - incumbent) / deviation;
  const double chance = std::erfc(-lead / std::numbers::sqrt2) / 2;
  const double density = std::exp(-lead * lead / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
  return deviation * (lead * chance + density);
}

}  // namespace temper::search
