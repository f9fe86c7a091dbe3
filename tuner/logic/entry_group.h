#pragma once

#include <optional>
#include <span>
#include <vector>

#include "logic/logic.h"
#include "logic/neighbourhood.h"
#include "logic/selection.h"

namespace temper {

/// The entries of one logic file whose types and choices agree. Only they may serve one another's neighbours.
class EntryGroup {
 public:
  struct Member {
    const Problem* problem;
    double time_us;
    ResolvedKernel resolved;
  };

  /// `members` are sorted by problem. They were tuned on `tuned_on`, and are to serve `device`.
  EntryGroup(const std::vector<Member>& members, const DeviceInfo& tuned_on, const DeviceInfo& device);

  static bool is_same_kind(const Problem& a, const Problem& b);
  bool holds_kind_of(const Problem& problem) const { return is_same_kind(*entries_[0].problem, problem); }

  std::optional<Selection> exact(const Problem& problem, const SelectionLimits& limits) const;

  /// Predicts each nearby winner's time on this problem: its measured time, scaled by its template's estimates of the
  /// two problems. That accounts for the tiles and waves that it would launch.
  std::optional<Selection> nearest(const Problem& problem, const SelectionLimits& limits,
                                   Explanation* explanation) const;

 private:
  struct Contender {
    std::shared_ptr<const Kernel> kernel;
    bool is_stale;
    SizeRules rules;
    std::vector<size_t> specialized_numbers;  // fields that are compiled in, and are no type or choice
  };

  struct Entry {
    const Problem* problem;
    double time_us;
    double time_per_estimate;
    uint32_t contender;
  };

  std::optional<double> estimate(const Contender& contender, const Problem& problem,
                                 const SelectionLimits& limits) const;
  std::optional<Selection> best_of(std::span<const Neighbourhood::Neighbour> neighbours, const Problem& problem,
                                   const SelectionLimits& limits, Explanation* explanation) const;
  Selection selection(const Entry& entry, Match match, double time_us) const;
  void adapt_launch(Selection& selection, const Problem& problem, const SelectionLimits& limits) const;

  const DeviceInfo* tuned_on_;
  const DeviceInfo* device_;
  std::vector<Contender> contenders_;
  std::vector<Entry> entries_;
  Neighbourhood neighbourhood_;
};

}  // namespace temper
