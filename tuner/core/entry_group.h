#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/kernel_supply.h"
#include "core/neighbourhood.h"
#include "core/selection.h"

namespace temper {

/// The entries of one card whose problems are akin. Only they may guide one another's neighbours.
class EntryGroup {
 public:
  struct Member {
    const TunedProblem* entry;
    const DeviceInfo* tuned_on;
  };

  struct Entry {
    const Problem* problem;
    const DeviceInfo* tuned_on;
    double time_us;
    double us_per_estimate;  // 0 if the kernel no longer serves the problem
    uint32_t winner;
    bool is_stale;
  };

  struct Neighbour {
    const Entry* entry;
    const TunedKernel* winner;
    Kinship kinship;
    float octaves;
  };

  /// The entries are to serve `device`. All that these point to must outlive the group.
  EntryGroup(std::vector<Member> members, const DeviceInfo& device);

  Kinship kinship_with(const Problem& problem) const { return kinship(*entries_[0].problem, problem); }

  /// The problem's own entry, if that serves it.
  std::optional<Selection> exact(const Problem& problem, const SelectionLimits& limits) const;

  /// The winners of the `count` nearest entries, each with the nearest of its own, and the nearest first.
  std::vector<Neighbour> winners_near(const Problem& problem, size_t count) const;

  /// The entries at this problem's sizes, whatever their types and choices.
  std::vector<Neighbour> entries_at_sizes_of(const Problem& problem) const;

  bool has_winner_without_estimate() const { return has_winner_without_estimate_; }
  size_t size() const { return entries_.size(); }
  const Operation& operation() const { return entries_[0].problem->operation(); }

  /// Microseconds for each unit of the template's estimate, anywhere: 0.001, unless the entries show it to be far off.
  double scale(const Template& tmpl) const;

 private:
  void find_scales();

  std::vector<TunedKernel> winners_;
  std::vector<Entry> entries_;
  std::map<const Template*, double> scales_;
  double usual_scale_ = 1e-3;  // for the templates that have no entry
  bool has_winner_without_estimate_ = false;
  Neighbourhood neighbourhood_;
};

}  // namespace temper
