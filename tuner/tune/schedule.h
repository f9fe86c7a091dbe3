#pragma once

#include <cstddef>
#include <vector>

namespace temper {

/// The order in which problems are tuned, and each one's share of the time that is left.
class Schedule {
 public:
  /// The most important goes first. `lanes` problems are tuned at once.
  Schedule(const std::vector<double>& importance, size_t lanes);

  size_t size() const { return order_.size(); }
  size_t item_at(size_t turn) const { return order_.at(turn); }

  /// For the search alone. Each problem also needs `fixed_seconds`, for its finals. What a search leaves unused
  /// goes to those after it.
  double search_seconds(size_t turn, double seconds_left, double fixed_seconds) const;

 private:
  std::vector<size_t> order_;
  std::vector<double> shares_;  // of the importance that is left at each turn
  size_t lanes_;
};

}  // namespace temper
