#include "core/size_rules.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/arithmetic.h"

namespace temper {
namespace {

Expression combined(const Expression& left, Operator op, const Expression& right) {
  std::vector<Expression::Node> nodes = left.nodes();
  const auto offset = static_cast<uint16_t>(nodes.size());
  for (Expression::Node node : right.nodes()) {
    for (uint16_t* operand : {&node.left, &node.right, &node.condition}) *operand += offset;
    nodes.push_back(node);
  }
  nodes.push_back({op, static_cast<uint16_t>(offset - 1), static_cast<uint16_t>(nodes.size() - 1), 0, 0});
  return {std::move(nodes), {}, {}};
}

}  // namespace

std::vector<Expression> alignment_conditions(const Template& tmpl) {
  const Expression zero(0);
  std::vector<Expression> conditions;
  for (const auto& [index, bytes] : tmpl.alignment) {
    const BufferSpec& buffer = tmpl.operation->buffers.at(index);
    const Expression fits = combined(bytes, Operator::less_or_equal, combined(buffer.type, Operator::size_of, zero));
    conditions.push_back(combined(combined(buffer.when, Operator::equal, zero), Operator::either, fits));
  }
  return conditions;
}

Formula::Builder builder_for(const Binding& binding) {
  const Template& tmpl = binding.tmpl();
  const Operation& operation = *tmpl.operation;
  Formula::Builder builder(operation.value_count(), tmpl.slots.parameters, tmpl.parameters.size());
  for (size_t slot = 0; slot < tmpl.slots.parameters; ++slot) {
    if (tmpl.is_compiled[slot] || slot >= tmpl.slots.device) builder.set(slot, binding[slot]);
  }
  for (size_t slot = tmpl.slots.launch; slot < tmpl.slots.launch + 3; ++slot) builder.set(slot, binding[slot]);
  for (const auto& [slot, value] : tmpl.rules.problem_derived) builder.define(slot, value);
  return builder;
}

SizeRules::SizeRules(Kernel kernel, const Problem& example, const DeviceInfo& device)
    : kernel_(std::make_shared<const Kernel>(std::move(kernel))),
      device_(&device),
      has_estimate_(kernel_->tmpl->rules.has_estimate) {
  const Template& tmpl = *kernel_->tmpl;
  const Rules& rules = tmpl.rules;
  if (tmpl.operation != &example.operation() || !tmpl.runs_on(device.target)) return;

  Formula::Builder builder = builder_for(Binding(tmpl, example, device));
  for (size_t i = 0; i < tmpl.parameters.size(); ++i) {
    if (tmpl.parameters[i].is_compiled) builder.set(tmpl.slots.parameters + i, kernel_->parameters[i]);
  }
  for (const auto& [slot, value] : rules.derived) builder.define(slot, value);
  Formula::Builder with_any_pointers = builder;
  for (const Expression& condition : alignment_conditions(tmpl)) with_any_pointers.expect(condition);
  takes_any_pointers_ = with_any_pointers.expectations();
  for (const Condition& condition : rules.applies) builder.expect(condition.holds);
  for (const Condition& condition : rules.constraints) builder.expect(condition.holds);
  is_valid_ = builder.expectations_and_definitions();
  estimate_ = builder.value_of(rules.estimate);
  workspace_bytes_ = builder.value_of(rules.workspace_bytes);

  for (size_t i = 0; i < tmpl.parameters.size(); ++i) builder.set(tmpl.slots.parameters + i, kernel_->parameters[i]);
  for (const auto& [slot, value] : rules.derived) {
    if (!tmpl.is_compiled[slot]) builder.define(slot, value);
  }
  own_estimate_ = builder.value_of(rules.estimate);

  for (size_t i = 0; has_estimate_ && i < tmpl.parameters.size(); ++i) {
    if (tmpl.parameters[i].is_compiled || !estimate_.reads_more_input(i)) continue;
    std::vector<int64_t> values = tmpl.parameters[i].values;
    std::sort(values.begin(), values.end());
    launch_choices_.push_back({i, std::move(values)});
  }
}

std::optional<Binding> SizeRules::bind(const Problem& problem, const Parameters& parameters) const {
  Binding binding(*kernel_->tmpl, problem, *device_);
  return binding.choose(parameters) ? std::nullopt : std::optional(binding);
}

bool SizeRules::serves(const Problem& problem, const Parameters& parameters, const SelectionLimits& limits) const {
  const auto run = [&](const Formula& formula) { return formula(problem.values().data(), parameters.data()); };
  const std::optional<int64_t> is_aligned = limits.element_aligned ? run(takes_any_pointers_) : 1;
  if (is_aligned == 0 || !limits.allow(*kernel_->tmpl)) return false;
  const std::optional<int64_t> is_valid = run(is_valid_);
  if (is_valid == 0) return false;
  const std::optional<int64_t> workspace_bytes = run(workspace_bytes_);
  if (is_aligned && is_valid && workspace_bytes) return *workspace_bytes <= limits.workspace_bytes;
  try {
    const std::optional<Binding> binding = bind(problem, parameters);
    return binding && limits.allow(*binding);
  } catch (const ArithmeticError&) {
    return false;
  }
}

double SizeRules::estimate(const Problem& problem) const {
  return estimate_by(own_estimate_, problem, kernel_->parameters);
}

double SizeRules::estimate(const Problem& problem, const Parameters& parameters) const {
  return estimate_by(estimate_, problem, parameters);
}

double SizeRules::estimate_by(const Formula& formula, const Problem& problem, const Parameters& parameters) const {
  if (const std::optional<int64_t> value = formula(problem.values().data(), parameters.data())) {
    return has_estimate_ ? static_cast<double>(std::max<int64_t>(*value, 1))
                         : estimate_by_waves(*value, problem, *device_);
  }
  const std::optional<Binding> binding = bind(problem, parameters);
  return binding ? binding->estimate() : std::numeric_limits<double>::infinity();
}

}  // namespace temper
