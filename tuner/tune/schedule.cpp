#include "tune/schedule.h"

#include <algorithm>

#include "tune/workload_cost.h"

namespace temper {

Schedule::Schedule(const std::vector<double>& importance, size_t lanes)
    : order_(descending_order(importance)), shares_(order_.size()), lanes_(lanes) {
  double left = 0;
  for (size_t turn = order_.size(); turn-- > 0;) {
    left += importance[order_[turn]];
    shares_[turn] = left > 0 ? importance[order_[turn]] / left : 1.0 / static_cast<double>(order_.size() - turn);
  }
}

double Schedule::search_seconds(size_t turn, double seconds_left, double fixed_seconds) const {
  const double spare = seconds_left * static_cast<double>(lanes_) - fixed_seconds * static_cast<double>(size() - turn);
  return std::max(0.0, std::min(spare * shares_.at(turn), seconds_left - fixed_seconds));
}

}  // namespace temper
