#include "tune/kernel_cover.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

namespace temper {
namespace {

struct Score {
  size_t unserved = 0;
  double cost = 0;

  auto operator<=>(const Score&) const = default;
};

struct Addition {
  size_t kernel = 0;
  Score score;
};

Addition best_addition(const CostTable& costs, std::span<const size_t> chosen) {
  std::vector<double> least(costs.front().size(), HUGE_VAL);
  for (const size_t kernel : chosen) {
    std::ranges::transform(least, costs[kernel], least.begin(), [](double a, double b) { return std::min(a, b); });
  }
  Addition best{.score = {SIZE_MAX}};
  for (size_t kernel = 0; kernel < costs.size(); ++kernel) {
    if (std::ranges::count(chosen, kernel) > 0) continue;
    Score score;
    for (size_t problem = 0; problem < least.size(); ++problem) {
      const double cost = std::min(least[problem], costs[kernel][problem]);
      if (std::isinf(cost)) {
        ++score.unserved;
      } else {
        score.cost += cost;
      }
    }
    if (score < best.score) best = {kernel, score};
  }
  return best;
}

}  // namespace

std::vector<size_t> choose_cover(const CostTable& costs, size_t count) {
  std::vector<size_t> chosen;
  Score score;
  while (chosen.size() < std::min(count, costs.size())) {
    const Addition addition = best_addition(costs, chosen);
    chosen.push_back(addition.kernel);
    score = addition.score;
  }
  // Each kernel in turn gives up its place to the best for it, until a whole round changes nothing.
  for (size_t unchanged = 0; unchanged < chosen.size();) {
    chosen.erase(chosen.begin());
    const Addition addition = best_addition(costs, chosen);
    chosen.push_back(addition.kernel);
    unchanged = addition.score < score ? 0 : unchanged + 1;
    score = addition.score;
  }
  std::ranges::sort(chosen);
  return chosen;
}

}  // namespace temper
