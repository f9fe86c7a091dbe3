#pragma once

#include <vector>

#include "core/selection.h"
#include "core/size_rules.h"

namespace temper {

/// A kernel's predicted time on one problem.
struct Prediction {
  const SizeRules* rules;
  double estimate;
  double us_per_estimate = 1e-3;
  double handicap = 1;             // below 1 where it has won nearby
  double least_gain = 1.02;        // for which its launch is changed
  SizeRules::Parameters launch{};  // all its parameters, if the `runtime` ones were chosen afresh
  enum class State { open, serves, refused } state = State::open;

  const Template& tmpl() const { return *rules->kernel()->tmpl; }
  const SizeRules::Parameters& parameters() const { return launch.empty() ? rules->kernel()->parameters : launch; }
  std::shared_ptr<const Kernel> kernel() const;

  double time_us() const { return estimate * us_per_estimate; }
  double score() const { return time_us() * handicap; }

  /// Chooses the launch for this problem, unless that has been done. Says whether the kernel then serves the problem.
  bool settle(const Problem& problem, const SelectionLimits& limits);
};

/// The one with the lowest score that serves the problem, and the first of equals; null if none serves it. Settling
/// costs many estimates, so it is done only for the leading few, and for each template's best.
Prediction* lowest_score(std::vector<Prediction>& predictions, const Problem& problem, const SelectionLimits& limits);

}  // namespace temper
