#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/binding.h"
#include "core/formula.h"

namespace temper {

/// For each parameter, the values that it may take, the most wanted first.
using Preferences = std::vector<std::vector<int64_t>>;

struct Completion {
  std::optional<std::vector<int64_t>> parameters;

  /// Gives 1 for other problems with the same compiled fields that have this completion too: say, those whose sizes are
  /// aligned alike. Its inputs are a problem's values and any parameters.
  Formula holds_for;
};

/// Finds a template's first kernel, in an order of preference, that suits a problem to which the template applies.
/// What the sizes ask of `runtime` parameters and of a launch is left untested, since those are chosen later.
class Completer {
 public:
  /// With `element_aligned`, the kernel must also take any pointers. The template must outlive it.
  Completer(const Template& tmpl, bool element_aligned);
  Completer(const Completer&) = delete;
  Completer& operator=(const Completer&) = delete;

  /// Each attempt is made only if those before it find nothing.
  Completion complete(const std::vector<Preferences>& attempts, const Problem& problem, const DeviceInfo& device) const;

  /// Whether the `alignment` of some buffer depends on the parameter.
  bool affects_alignment(size_t parameter) const { return affects_alignment_[parameter]; }

 private:
  class Walk;

  struct Step {
    const Expression* expression;
    std::optional<size_t> slot;  // that it sets; a condition has none
    bool reads_sizes;
    bool reads_launch;
  };

  const Template* tmpl_;
  std::vector<Expression> alignment_conditions_;
  std::vector<std::vector<Step>> levels_;  // by the count of parameters that they need
  std::vector<bool> affects_alignment_;
};

}  // namespace temper
