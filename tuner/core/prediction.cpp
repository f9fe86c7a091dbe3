#include "core/prediction.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "core/lists.h"

namespace temper {
namespace {

constexpr size_t leading_few = 2;

/// Defaults come with several splits, so no other launch makes up for more than this.
constexpr double hopeless = 3;

/// Walks from a launch to those beside it, one parameter at a time, for as long as the estimate falls.
class LaunchSearch {
 public:
  LaunchSearch(Prediction& prediction, const Problem& problem, const SelectionLimits& limits)
      : prediction_(prediction), problem_(problem), limits_(limits), trial_(prediction.parameters()) {}

  /// Says whether the kernel serves the problem.
  bool run() {
    bar_ = prediction_.estimate / prediction_.least_gain;
    if (!serves() && !step_down()) return false;
    for (const auto& [parameter, values] : prediction_.rules->launch_choices()) {
      const auto [below, above] = std::equal_range(values.begin(), values.end(), trial_[parameter]);
      if (!walk(parameter, above, values.end())) walk(parameter, std::make_reverse_iterator(below), values.rend());
      trial_[parameter] = prediction_.parameters()[parameter];
    }
    return true;
  }

 private:
  bool serves() const { return prediction_.rules->serves(problem_, trial_, limits_); }

  void take(double estimate) {
    prediction_.launch = trial_;
    prediction_.estimate = bar_ = estimate;
  }

  /// Fewer splits need less workspace, and fewer steps to share.
  bool step_down() {
    for (const auto& [parameter, values] : prediction_.rules->launch_choices()) {
      const int64_t given = trial_[parameter];
      for (auto value = std::lower_bound(values.begin(), values.end(), given); value != values.begin();) {
        trial_[parameter] = *--value;
        if (!serves()) continue;
        take(prediction_.rules->estimate(problem_, trial_));
        return true;
      }
      trial_[parameter] = given;
    }
    return false;
  }

  /// Says whether it found a better launch. It goes past one value that is a little worse, since rounds of blocks make
  /// times ragged.
  template <class Iterator>
  bool walk(size_t parameter, Iterator value, const Iterator& end) {
    constexpr double ragged = 1.3;
    std::vector<std::pair<double, int64_t>> gains;
    double lowest = prediction_.estimate;
    for (int misses = 0; value != end && misses < 2; ++value) {
      trial_[parameter] = *value;
      const double estimate = prediction_.rules->estimate(problem_, trial_);
      misses = estimate < lowest ? 0 : estimate == lowest || estimate > ragged * lowest ? 2 : misses + 1;
      lowest = std::min(lowest, estimate);
      if (estimate < bar_) gains.emplace_back(estimate, *value);
    }
    std::sort(gains.begin(), gains.end());
    for (const auto& [estimate, better] : gains) {
      trial_[parameter] = better;
      if (!serves()) continue;
      take(estimate);
      return true;
    }
    return false;
  }

  Prediction& prediction_;
  const Problem& problem_;
  const SelectionLimits& limits_;
  SizeRules::Parameters trial_;
  double bar_ = 0;  // that another launch's estimate must be below
};

}  // namespace

std::shared_ptr<const Kernel> Prediction::kernel() const {
  return launch.empty() ? rules->kernel() : std::make_shared<const Kernel>(Kernel{rules->kernel()->tmpl, launch});
}

bool Prediction::settle(const Problem& problem, const SelectionLimits& limits) {
  if (state == State::open) state = LaunchSearch(*this, problem, limits).run() ? State::serves : State::refused;
  return state == State::serves;
}

Prediction* lowest_score(std::vector<Prediction>& predictions, const Problem& problem, const SelectionLimits& limits) {
  std::vector<std::pair<double, Prediction*>> order;
  order.reserve(predictions.size());
  for (Prediction& each : predictions) order.emplace_back(each.score(), &each);
  std::sort(order.begin(), order.end());

  std::pair<double, Prediction*> best{0, nullptr};
  std::vector<const Template*> settled;
  for (const auto& [first_score, each] : order) {
    if (best.second != nullptr && first_score > hopeless * best.first) break;
    if (settled.size() >= leading_few && contains(settled, &each->tmpl())) continue;
    if (!each->settle(problem, limits)) continue;
    settled.push_back(&each->tmpl());
    if (best.second == nullptr || std::pair(each->score(), each) < best) best = {each->score(), each};
  }
  return best.second;
}

}  // namespace temper
