#pragma once

#include <deque>
#include <optional>

#include "logic/selector.h"

namespace temper {

/// Finds the winners around a problem, in logic that grows as a run goes on. A Selector cannot grow, so the entries
/// that were known at the start have one, and each small block of later ones has another.
class WinnerIndex {
 public:
  WinnerIndex(std::vector<Logic> known, Catalog catalog, DeviceInfo device);

  /// Adds the entry that `logic` has for the problem.
  void add(const Logic& logic, const Problem& problem);

  /// What would serve with no logic, two winners at the problem's sizes in other types or layouts, and then those at
  /// nearby sizes, the most promising first.
  std::vector<Kernel> around(const Problem& problem);

 private:
  Catalog catalog_;
  DeviceInfo device_;
  Selector without_logic_;
  std::deque<Selector> selectors_;
  std::optional<Logic> block_;  // that is being filled
};

}  // namespace temper
