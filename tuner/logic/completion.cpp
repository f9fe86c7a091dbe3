#include "logic/completion.h"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <ranges>

#include "core/size_rules.h"

namespace temper {
namespace {

using Slots = std::bitset<Scope::capacity>;

/// The slots that these read, directly or through derived values.
Slots needed_by(const std::vector<const Expression*>& expressions, const Template& tmpl) {
  Slots needed;
  const auto add = [&](const Expression& expression) {
    for (const size_t slot : expression.slots()) needed.set(slot);
  };
  for (const Expression* expression : expressions) add(*expression);
  for (const auto& [slot, value] : std::views::reverse(tmpl.rules.derived)) {
    if (needed[slot]) add(value);
  }
  return needed;
}

/// What an expression depends on.
struct Sources {
  size_t parameters = 0;  // how many of the first
  bool sizes = false;
  bool launch = false;
};

class SourceTable {
 public:
  explicit SourceTable(const Template& tmpl) : sources_(Scope::capacity) {
    for (size_t slot = 0; slot < tmpl.slots.device; ++slot) sources_[slot].sizes = !tmpl.is_compiled[slot];
    for (size_t i = 0; i < tmpl.parameters.size(); ++i)
      sources_[tmpl.slots.parameters + i] = {.parameters = i + 1, .launch = !tmpl.parameters[i].is_compiled};
    for (const auto* list : {&tmpl.rules.problem_derived, &tmpl.rules.derived}) {
      for (const auto& [slot, value] : *list) sources_[slot] = of(value);
    }
  }

  Sources of(const Expression& expression) const {
    Sources all;
    for (const size_t slot : expression.slots()) {
      const Sources& own = sources_[slot];
      all = {std::max(all.parameters, own.parameters), all.sizes || own.sizes, all.launch || own.launch};
    }
    return all;
  }

 private:
  std::vector<Sources> sources_;
};

bool limits_a_launch(const Condition& constraint, const Template& tmpl) {
  return std::ranges::any_of(
      tmpl.launches, [&](const LaunchSpec& launch) { return constraint.label.starts_with(launch.kernel + ":"); });
}

}  // namespace

Completer::Completer(const Template& tmpl, bool element_aligned)
    : tmpl_(&tmpl), alignment_conditions_(alignment_conditions(tmpl)), levels_(tmpl.parameters.size() + 1) {
  const SourceTable sources(tmpl);
  std::vector<const Expression*> conditions;
  for (const Expression& condition : alignment_conditions_) conditions.push_back(&condition);
  const Slots aligning = needed_by(conditions, tmpl);
  for (size_t i = 0; i < tmpl.parameters.size(); ++i) affects_alignment_.push_back(aligning[tmpl.slots.parameters + i]);

  if (!element_aligned) conditions.clear();
  const size_t first_constraint = conditions.size();
  for (const Condition& constraint : tmpl.rules.constraints) {
    if (!sources.of(constraint.holds).sizes || !limits_a_launch(constraint, tmpl))
      conditions.push_back(&constraint.holds);
  }
  const Slots needed = needed_by(conditions, tmpl);
  for (const auto& [slot, value] : tmpl.rules.derived) {
    const Sources own = sources.of(value);
    if (needed[slot]) levels_[own.parameters].push_back({&value, slot, own.sizes, own.launch});
  }
  for (size_t i = 0; i < conditions.size(); ++i) {
    const Sources own = sources.of(*conditions[i]);
    levels_[own.parameters].push_back({conditions[i], {}, own.sizes, own.launch && i >= first_constraint});
  }
}

/// Tests each condition as soon as its parameters are chosen, and notes each outcome that the sizes decided.
class Completer::Walk {
 public:
  Walk(const Completer& completer, const Problem& problem, const DeviceInfo& device)
      : levels_(completer.levels_), binding_(*completer.tmpl_, problem, device), outcomes_(builder_for(binding_)) {}

  Completion run(const std::vector<Preferences>& attempts) {
    Completion completion;
    if (std::ranges::any_of(attempts, [&](const Preferences& values) { return descend(0, values); })) {
      const int64_t* first = binding_.values() + binding_.tmpl().slots.parameters;
      completion.parameters.emplace(first, first + binding_.tmpl().parameters.size());
    }
    if (!has_overflowed_) completion.holds_for = outcomes_.expectations();
    return completion;
  }

 private:
  void set(size_t slot, int64_t value) {
    binding_.set(slot, value);
    outcomes_.set(slot, value);
  }

  bool passes(const Step& step) {
    const auto& [expression, slot, reads_sizes, reads_launch] = step;
    if (!slot && reads_sizes && reads_launch) return outcomes_.constant(*expression) != 0;
    try {
      const int64_t value = binding_(*expression);
      if (slot && reads_sizes) {
        binding_.set(*slot, value);
        outcomes_.define(*slot, *expression);
      } else if (slot) {
        set(*slot, value);
      } else if (reads_sizes) {
        outcomes_.expect(*expression, value != 0);
      }
      return slot || value != 0;
    } catch (const ArithmeticError&) {
      has_overflowed_ |= reads_sizes;
      return false;
    }
  }

  bool descend(size_t depth, const Preferences& values) {
    constexpr size_t most_nodes = 20'000;  // a kernel that is so hard to find is a poor guess
    if (++nodes_ > most_nodes) return false;
    if (!std::ranges::all_of(levels_[depth], [&](const Step& step) { return passes(step); })) return false;
    return depth == values.size() || std::ranges::any_of(values[depth], [&](int64_t value) {
             set(binding_.tmpl().slots.parameters + depth, value);
             return descend(depth + 1, values);
           });
  }

  const std::vector<std::vector<Step>>& levels_;
  Binding binding_;
  Formula::Builder outcomes_;
  size_t nodes_ = 0;
  bool has_overflowed_ = false;
};

Completion Completer::complete(const std::vector<Preferences>& attempts, const Problem& problem,
                               const DeviceInfo& device) const {
  return Walk(*this, problem, device).run(attempts);
}

}  // namespace temper
