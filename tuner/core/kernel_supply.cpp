#include "core/kernel_supply.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "core/symbol.h"

namespace temper {

SharedRules TunedKernel::as_verified_for(const Problem& problem) const {
  return kinship(*example, problem) == Kinship::same ? rules : nullptr;
}

ExportedKernels::ExportedKernels(std::vector<DefaultKernel> defaults, const DeviceInfo& device) {
  std::multimap<int64_t, DefaultKernel*, std::greater<>> by_priority;
  for (DefaultKernel& each : defaults) by_priority.emplace(each.kernel.tmpl->priority, &each);
  for (const auto& [priority, each] : by_priority) defaults_.push_back(std::move(*each));
  for (const auto& [kernel, example] : defaults_)
    rules_.push_back(std::make_shared<SizeRules>(kernel, example, device));
}

std::vector<SharedRules> ExportedKernels::defaults(const Problem& problem, const SelectionLimits& /*limits*/) const {
  std::vector<SharedRules> found;
  for (size_t i = 0; i < defaults_.size(); ++i) {
    if (defaults_[i].has_code_for(problem)) found.push_back(rules_[i]);
  }
  return found;
}

std::vector<SharedRules> ExportedKernels::variants(const std::vector<const TunedKernel*>& winners,
                                                   const Problem& problem, const SelectionLimits& /*limits*/) const {
  std::vector<SharedRules> found;
  for (const TunedKernel* winner : winners) found.push_back(winner->as_verified_for(problem));
  return found;
}

Unsupported ExportedKernels::refusal(const Problem& problem) {
  return Unsupported(problem.text() + ": no exported kernel serves it; name this problem to 'temper export'");
}

Kinship kinship(const Problem& a, const Problem& b) {
  if (&a.operation() != &b.operation()) return Kinship::unrelated;
  const auto has_16_bits = [](int64_t value) { return value == symbol("fp16") || value == symbol("bf16"); };
  const std::vector<Field>& fields = a.operation().fields;
  Kinship found = Kinship::same;
  for (size_t i = 0; i < fields.size(); ++i) {
    if (a.values()[i] == b.values()[i] || !fields[i].is_named()) continue;
    if (has_16_bits(a.values()[i]) && has_16_bits(b.values()[i])) {
      found = std::max(found, Kinship::retyped);
    } else if (fields[i].fallback) {
      found = Kinship::optioned;
    } else {
      return Kinship::unrelated;
    }
  }
  return found;
}

}  // namespace temper
