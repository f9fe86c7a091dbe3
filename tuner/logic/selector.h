#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/kernel_supply.h"
#include "core/winner_table.h"
#include "logic/answer_cache.h"
#include "logic/bundle_section.h"
#include "logic/logic.h"
#include "space/candidate_space.h"

namespace temper {

/// Chooses a kernel for any problem on one device: its own entry, or else the default or nearby winner that is
/// predicted to be fastest.
/// The answer depends only on the logic's contents. It may be asked from many threads.
class Selector {
 public:
  /// Logic for other architectures is ignored. Logic for other cards of this one serves second.
  Selector(std::vector<Logic> logic, Catalog catalog, const DeviceInfo& device);

  /// It chooses only among the kernels that the section has code for.
  Selector(BundleSection section, const DeviceInfo& device);

  /// Remembers its answers. Throws Unsupported, with each template's reason, if no kernel serves the problem.
  Selection select(const Problem& problem, const SelectionLimits& limits = {}) const;

  /// The same answer, worked out afresh.
  Selection decide(const Problem& problem, const SelectionLimits& limits = {},
                   Explanation* explanation = nullptr) const;

  /// The same, or nothing if neither an entry nor a listed default serves the problem.
  std::optional<Selection> predict(const Problem& problem) const { return winners_.select(problem, {}, *supply_); }

  /// The outside solver that beat our own kernel on this very problem and card; null if none did.
  const SolverEntry* solver(const Problem& problem) const;

  struct Nearest {
    const Problem* problem = nullptr;
    double octaves = std::numeric_limits<double>::infinity();
  };

  /// The nearest entry whose kernel serves the problem, if any; select() may prefer another's. Throws as that does.
  Nearest nearest(const Problem& problem) const;

  /// The winners of the problems nearest to this one that serve it, the most promising first.
  Explanation nearby_winners(const Problem& problem) const;

  /// The winners at this problem's sizes in other types or layouts, which may not serve it. The most alike are first.
  std::vector<Kernel> winners_of_other_kinds(const Problem& problem) const;

  const DeviceInfo& device() const { return winners_.device(); }

  /// Null unless it selects from a bundle.
  const Section* section() const { return section_ ? &*section_ : nullptr; }

  /// Those of the catalog, and of the logic for any device.
  CustomOperations custom_operations() const { return catalog_.custom_operations(); }

 private:
  Selection last_resort(const Problem& problem, const SelectionLimits& limits) const;

  Catalog catalog_;
  std::optional<BundleSection> section_;  // whose logic and solvers have moved out
  WinnerTable winners_;
  std::unique_ptr<KernelSupply> supply_;
  SolverWins solvers_;
  mutable AnswerCache answers_;
};

}  // namespace temper
