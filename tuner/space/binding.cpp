#include "space/binding.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "space/device_facts.h"

namespace temper {
namespace {

bool runs_on(const Template& family, const Target& target) {
  return std::ranges::any_of(family.targets, [&](const std::string& pattern) { return target.matches(pattern); });
}

/// Without a model from the descriptor, blocks run in waves and share the work evenly.
double estimate_from(const Rules& rules, const int64_t* values, const Problem& problem, int64_t compute_units) {
  const int64_t value = std::max<int64_t>(rules.estimate(values), 1);
  if (rules.has_estimate) return static_cast<double>(value);
  const int64_t waves = (value - 1) / compute_units + 1;
  return static_cast<double>(waves) * std::max(problem.flops(), 1.0) / static_cast<double>(value);
}

}  // namespace

Binding::Binding(const Template& family, const Problem& problem, const DeviceInfo& device)
    : family_(&family), problem_(&problem), device_(&device) {
  if (family.operation != &problem.operation()) {
    objection_ = "it is for " + family.operation->name;
    return;
  }
  std::ranges::copy(problem.values(), values_.begin());
  size_t slot = family.slots.device;
  for (const DeviceFact& fact : device_facts()) set(slot++, fact.of(device));
  // Until a kernel is loaded, one block on each compute unit is all that is certain.
  set(family.slots.launch, 1);
  set(family.slots.launch + 1, device.compute_units);

  if (runs_on(family, device.target)) {
    objection_ = check(family.rules.problem_derived, family.rules.applies);
  } else {
    objection_ = "it targets " + join(family.targets, ", ");
  }
}

Binding::Binding(const Kernel& kernel, const Problem& problem, const DeviceInfo& device)
    : Binding(*kernel.family, problem, device) {
  if (const std::optional<std::string> reason = choose(kernel.parameters)) {
    throw Unsupported(fmt::format("{} does not serve {}: {}", kernel.text(), problem.text(), *reason));
  }
}

std::optional<std::string> Binding::check(const std::vector<DerivedValue>& derived,
                                          const std::vector<Condition>& conditions) {
  try {
    for (const auto& [slot, value] : derived) set(slot, (*this)(value));
    for (const auto& [holds, label] : conditions) {
      if ((*this)(holds) == 0) return "it needs " + label;
    }
    return std::nullopt;
  } catch (const ArithmeticError& error) {
    return error.what();
  }
}

std::optional<std::string> Binding::choose(std::span<const int64_t> parameters) {
  if (objection_) return objection_;
  std::ranges::copy(parameters, &values_.at(family_->slots.parameters));
  return check(family_->rules.derived, family_->rules.constraints);
}

std::vector<int64_t> Binding::alignments() const {
  std::vector<int64_t> result;
  for (const BufferLayout& buffer : problem_->buffers()) {
    const auto stated = family_->alignment.find(result.size());
    const int64_t wanted = stated == family_->alignment.end() ? 1 : (*this)(stated->second);
    result.push_back(buffer.is_used() ? std::max<int64_t>(wanted, buffer.type->bytes) : 1);
  }
  return result;
}

double Binding::estimate() const {
  try {
    return estimate_from(family_->rules, values_.data(), *problem_, device_->compute_units);
  } catch (const ArithmeticError&) {
    return 0x1p63;  // a model that overflows on an enormous problem does not make the kernel invalid
  }
}

std::optional<std::string> find_objection(const Kernel& kernel, const Problem& problem, const DeviceInfo& device) {
  return Binding(*kernel.family, problem, device).choose(kernel.parameters);
}

SizeRules::SizeRules(const Kernel& kernel, const Problem& example, const DeviceInfo& device)
    : compute_units_(device.compute_units) {
  const Template& family = *kernel.family;
  const Operation& operation = example.operation();
  const Binding binding(family, example, device);

  std::vector<std::optional<int64_t>> known(Scope::capacity);
  const size_t fields = operation.fields.size();
  for (size_t slot = 0; slot < family.slots.device; ++slot) {
    if (slot < fields ? operation.fields[slot].is_named()
                      : operation.derived[slot - fields].folded(known).constant().has_value()) {
      known[slot] = binding[slot];
    }
  }
  for (size_t slot = family.slots.device; slot < family.slots.parameters; ++slot) known[slot] = binding[slot];
  for (size_t slot = family.slots.launch; slot < family.slots.launch + 3; ++slot) known[slot] = binding[slot];
  std::ranges::copy(kernel.parameters, &known.at(family.slots.parameters));

  const auto keep_open = [&](const auto& derived, const auto& conditions, auto& open_derived, auto& open_conditions) {
    for (const auto& [slot, value] : derived) {
      const Expression folded = value.folded(known);
      known[slot] = folded.constant();
      if (!known[slot]) open_derived.push_back({slot, folded});
    }
    for (const Condition& condition : conditions) {
      const Expression folded = condition.holds.folded(known);
      if (folded.constant().value_or(0) == 0) open_conditions.push_back({folded});
    }
  };
  if (family.operation != &operation || !runs_on(family, device.target)) rules_.applies.push_back({Expression(0)});
  keep_open(family.rules.problem_derived, family.rules.applies, rules_.problem_derived, rules_.applies);
  keep_open(family.rules.derived, family.rules.constraints, rules_.derived, rules_.constraints);
  rules_.workspace_bytes = family.rules.workspace_bytes.folded(known);
  rules_.estimate = family.rules.estimate.folded(known);
  rules_.has_estimate = family.rules.has_estimate;
}

std::optional<SizeRules::Cost> SizeRules::cost(const Problem& problem) const {
  std::array<int64_t, Scope::capacity> values;  // each is written before it is read
  std::ranges::copy(problem.values(), values.begin());
  const auto satisfies = [&](const std::vector<DerivedValue>& derived, const std::vector<Condition>& conditions) {
    for (const auto& [slot, value] : derived) values[slot] = value(values.data());
    return std::ranges::all_of(conditions, [&](const Condition& each) { return each.holds(values.data()) != 0; });
  };
  try {
    if (!satisfies(rules_.problem_derived, rules_.applies) || !satisfies(rules_.derived, rules_.constraints)) return {};
    return Cost{estimate_from(rules_, values.data(), problem, compute_units_), rules_.workspace_bytes(values.data())};
  } catch (const ArithmeticError&) {
    return std::nullopt;
  }
}

}  // namespace temper
