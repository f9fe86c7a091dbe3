#pragma once

#include <optional>
#include <vector>

#include "core/entry_group.h"
#include "core/kernel_supply.h"
#include "core/prediction.h"

namespace temper {

/// Weighs the defaults and the nearby winners for one problem that has no entry. docs/logic.md has the rule.
class UntunedChoice {
 public:
  /// All three must outlive it.
  UntunedChoice(const Problem& problem, const SelectionLimits& limits, const KernelSupply& supply)
      : problem_(problem), limits_(limits), supply_(supply) {}

  /// Takes the group's winners around the problem. Says whether one of them serves it.
  bool consult(const EntryGroup& group);

  /// The nearest of those that does.
  Consideration nearest() const { return row(nearest_.value()); }

  std::optional<Selection> decide();

  /// Adds a row for each winner, and for the leading defaults if those were weighed.
  void explain(Explanation& explanation) const;

 private:
  void predict_winners(const EntryGroup& group, size_t count);
  void correct_by_measurements(const EntryGroup& group);
  Prediction* best_default();
  void credit_wins_over(const Prediction& rival);
  Consideration row(size_t winner) const;

  const Problem& problem_;
  const SelectionLimits& limits_;
  const KernelSupply& supply_;
  std::vector<SharedRules> held_;  // what the predictions point to

  const EntryGroup* group_ = nullptr;
  std::vector<Prediction> winners_;
  std::vector<EntryGroup::Neighbour> neighbours_;  // for each of those
  std::optional<size_t> nearest_;                  // that serves
  double local_error_ = 1;                         // that all estimates seem to share around the problem

  std::vector<Prediction> defaults_;
};

}  // namespace temper
