#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/neighbourhood.h"
#include "logic/logic.h"

namespace temper {

/// The entries of one card that were timed against the vendor's library, with the code that would run now.
/// It may be asked from many threads.
class VendorTimes {
 public:
  /// No two of the logic's files may have an entry for one problem on this card.
  VendorTimes(std::span<const Logic> logic, const DeviceInfo& device);
  VendorTimes(const VendorTimes&) = delete;
  VendorTimes& operator=(const VendorTimes&) = delete;

  /// Null if the problem was not timed.
  const LogicEntry* find(const Problem& problem) const;

  /// The least of our kernels' speed-ups over the vendor, among the problems of the same kind within this distance.
  /// Nothing if there are none.
  std::optional<double> least_speedup_near(const Problem& problem, double octaves) const;

 private:
  /// The operation, its types and choices, and which buffers are used and have aligned rows. Vendors' kernels are
  /// often slow for odd rows, so a win there says nothing of even ones.
  using Kind = std::pair<std::string, std::vector<int64_t>>;

  struct Group {
    Neighbourhood neighbourhood;
    std::vector<const Problem*> problems;
  };

  static Kind kind_of(const Problem& problem);

  std::map<Problem, LogicEntry> entries_;
  std::map<Kind, Group> groups_;
};

}  // namespace temper
