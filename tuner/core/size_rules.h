#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/binding.h"
#include "core/formula.h"
#include "core/selection.h"

namespace temper {

/// A builder that knows what the binding's template compiles in of its problem, its device, and the values that follow
/// from those alone. Its inputs are the rest of the problem, and then the parameters.
Formula::Builder builder_for(const Binding& binding);

/// These hold where a kernel takes pointers that are aligned to no more than their elements.
std::vector<Expression> alignment_conditions(const Template& tmpl);

/// What a Binding would say of one compiled kernel, for all problems that its code is for. The selector asks it about
/// sizes, in a fraction of a microsecond. The device must outlive it.
class SizeRules {
 public:
  /// They may differ from the kernel's own only in the `runtime` ones.
  using Parameters = std::vector<int64_t>;

  /// A `runtime` parameter that the estimate depends on.
  struct LaunchChoice {
    size_t parameter;
    std::vector<int64_t> values;  // ascending
  };

  SizeRules(Kernel kernel, const Problem& example, const DeviceInfo& device);

  const std::shared_ptr<const Kernel>& kernel() const { return kernel_; }
  const std::vector<LaunchChoice>& launch_choices() const { return launch_choices_; }

  bool serves(const Problem& problem, const Parameters& parameters, const SelectionLimits& limits) const;
  bool serves(const Problem& problem, const SelectionLimits& limits = {}) const {
    return serves(problem, kernel_->parameters, limits);
  }

  /// It means nothing unless the kernel serves the problem.
  double estimate(const Problem& problem, const Parameters& parameters) const;
  double estimate(const Problem& problem) const;

 private:
  /// For the problems on which a formula gives up. Nothing if the kernel does not serve the problem.
  std::optional<Binding> bind(const Problem& problem, const Parameters& parameters) const;

  double estimate_by(const Formula& formula, const Problem& problem, const Parameters& parameters) const;

  Formula own_estimate_;  // with the kernel's own launch, which is shorter
  Formula estimate_;
  Formula is_valid_;
  Formula takes_any_pointers_;
  Formula workspace_bytes_;
  std::shared_ptr<const Kernel> kernel_;
  const DeviceInfo* device_;
  std::vector<LaunchChoice> launch_choices_;
  bool has_estimate_;
};

using SharedRules = std::shared_ptr<const SizeRules>;

}  // namespace temper
