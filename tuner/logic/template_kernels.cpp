#include "logic/template_kernels.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include "logic/completion.h"
#include "logic/narrowing.h"
#include "space/candidate_space.h"

namespace temper {
namespace {

/// These bound a server's memory.
constexpr size_t most_kinds = 256;
constexpr size_t most_cases = 64;

using Completers = std::map<std::pair<const Template*, bool>, Completer>;

/// A parameter that is left out takes its values in their order.
Preferences preferences_of(const PartialKernel& fixed, const Template& tmpl) {
  Preferences values;
  for (size_t i = 0; i < fixed.size(); ++i)
    values.push_back(fixed[i] ? std::vector{*fixed[i]} : tmpl.parameters[i].values);
  return values;
}

/// Its own value first, and then the others by their distance from that.
Preferences closest_to(const Kernel& kernel) {
  Preferences all;
  for (size_t i = 0; i < kernel.parameters.size(); ++i) {
    const Parameter& parameter = kernel.tmpl->parameters[i];
    const int64_t own = kernel.parameters[i];
    std::vector<int64_t>& values = all.emplace_back(parameter.values);
    std::erase(values, own);
    if (parameter.names.empty())
      std::ranges::stable_sort(values, {}, [&](int64_t value) { return std::abs(value - own); });
    values.insert(values.begin(), own);
  }
  return all;
}

/// Those that some built-in template compiles in.
std::vector<size_t> compiled_fields(const Operation& operation, const Catalog& catalog) {
  std::set<size_t> fields;
  for (const std::shared_ptr<const Template>& latest : catalog.templates()) {
    for (const std::shared_ptr<const Template>& tmpl : catalog.versions(latest->name)) {
      if (tmpl->operation != &operation || tmpl->files) continue;
      for (size_t i = 0; i < operation.fields.size(); ++i) {
        if (tmpl->is_compiled[i]) fields.insert(i);
      }
    }
  }
  return {fields.begin(), fields.end()};
}

}  // namespace

/// The built-in templates' kernels for the problems that agree in all that any of them compiles in.
class TemplateKernels::Kind {
 public:
  Kind(Completers& completers, const DeviceInfo& device, bool element_aligned)
      : completers_(completers), device_(device), element_aligned_(element_aligned) {}

  void add_defaults(const std::shared_ptr<const Template>& tmpl, const Problem& problem,
                    std::vector<SharedRules>& found) {
    Known& known = of(*tmpl, problem);
    if (!applies(known, *tmpl, problem)) return;
    const size_t before = found.size();
    for (size_t i = 0; i < known.defaults.size(); ++i) {
      // The last has every parameter open, and is needed only if no listed one suits.
      const bool is_listed = i < tmpl->defaults.size();
      if (!is_listed && found.size() > before) break;
      const auto attempts = [&] {
        return std::vector<Preferences>{
            preferences_of(is_listed ? tmpl->defaults[i] : PartialKernel(tmpl->parameters.size()), *tmpl)};
      };
      if (SharedRules rules = recall(known, known.defaults[i], tmpl, problem, attempts))
        found.push_back(std::move(rules));
    }
  }

  SharedRules variant(const TunedKernel& winner, const Problem& problem) {
    const Kernel& kernel = *winner.rules->kernel();
    Known& known = of(*kernel.tmpl, problem);
    if (!applies(known, *kernel.tmpl, problem)) return nullptr;
    return recall(known, known.variants[&winner], kernel.tmpl, problem, [&] {
      if (share_code(*kernel.tmpl, *winner.example, problem)) known.kernels.emplace(kernel.parameters, winner.rules);
      return std::vector<Preferences>{with_free_alignment(winner), closest_to(kernel)};
    });
  }

 private:
  struct Case {
    Formula holds_for;
    SharedRules rules;  // null where no kernel suits
  };

  /// Of one template.
  struct Known {
    Formula applies;
    std::vector<std::vector<Case>> defaults;
    std::unordered_map<const TunedKernel*, std::vector<Case>> variants;
    std::map<std::vector<int64_t>, SharedRules> kernels;  // by their parameters
  };

  static const int64_t* no_parameters() {
    static constexpr std::array<int64_t, Scope::capacity> zeros{};
    return zeros.data();
  }

  const Completer& completer(const Template& tmpl, bool element_aligned) {
    return completers_.try_emplace({&tmpl, element_aligned}, tmpl, element_aligned).first->second;
  }

  Known& of(const Template& tmpl, const Problem& problem) {
    const auto [place, is_new] = templates_.try_emplace(&tmpl);
    if (is_new) {
      Formula::Builder builder = builder_for(Binding(tmpl, problem, device_));
      builder.expect(Expression(tmpl.runs_on(device_.target) ? 1 : 0));
      for (const Condition& condition : tmpl.rules.applies) builder.expect(condition.holds);
      place->second.applies = builder.expectations();
      place->second.defaults.resize(tmpl.defaults.size() + 1);
    }
    return place->second;
  }

  bool applies(const Known& known, const Template& tmpl, const Problem& problem) const {
    const std::optional<int64_t> verdict = known.applies(problem.values().data(), no_parameters());
    return verdict ? *verdict != 0 : !Binding(tmpl, problem, device_).objection();
  }

  SharedRules recall(Known& known, std::vector<Case>& cases, const std::shared_ptr<const Template>& tmpl,
                     const Problem& problem, const auto& attempts) {
    const auto holds = [&](const Case& each) { return each.holds_for(problem.values().data(), no_parameters()) == 1; };
    if (const auto seen = std::ranges::find_if(cases, holds); seen != cases.end()) return seen->rules;

    Completion completion = completer(*tmpl, element_aligned_).complete(attempts(), problem, device_);
    Case found{std::move(completion.holds_for), nullptr};
    if (completion.parameters) {
      SharedRules& rules = known.kernels[*completion.parameters];
      if (!rules) rules = std::make_shared<SizeRules>(Kernel{tmpl, *completion.parameters}, problem, device_);
      found.rules = rules;
    }
    if (cases.size() < most_cases && holds(found)) cases.push_back(found);
    return found.rules;
  }

  /// A winner with the widest accesses that its own problem allowed takes the widest that another allows.
  Preferences with_free_alignment(const TunedKernel& winner) {
    const Kernel& kernel = *winner.rules->kernel();
    const Template& tmpl = *kernel.tmpl;
    const Completer& any_pointers = completer(tmpl, false);
    const PartialKernel as_tuned(kernel.parameters.begin(), kernel.parameters.end());
    PartialKernel freed = as_tuned;
    for (size_t i = 0; i < freed.size(); ++i) {
      if (any_pointers.affects_alignment(i)) freed[i].reset();
    }
    Preferences values = preferences_of(freed, tmpl);
    const bool was_first = any_pointers.complete({values}, *winner.example, device_).parameters == kernel.parameters;
    return was_first ? values : preferences_of(as_tuned, tmpl);
  }

  Completers& completers_;
  const DeviceInfo& device_;
  bool element_aligned_;
  std::map<const Template*, Known> templates_;
};

struct TemplateKernels::Memory {
  std::mutex mutex;
  Completers completers;
  std::map<const Operation*, std::vector<size_t>> compiled_fields;
  std::map<std::pair<const Operation*, std::vector<int64_t>>, Kind> kinds;
};

TemplateKernels::TemplateKernels(const Catalog& catalog, const DeviceInfo& device)
    : catalog_(catalog), device_(device), memory_(std::make_unique<Memory>()) {}

TemplateKernels::~TemplateKernels() = default;

TemplateKernels::Kind& TemplateKernels::kind_of(const Problem& problem, const SelectionLimits& limits) const {
  const Operation& operation = problem.operation();
  const auto [fields, is_new] = memory_->compiled_fields.try_emplace(&operation);
  if (is_new) fields->second = compiled_fields(operation, catalog_);
  std::pair key(&operation, std::vector<int64_t>(fields->second.size() + 1, limits.element_aligned ? 1 : 0));
  std::ranges::transform(fields->second, key.second.begin(), [&](size_t field) { return problem.values()[field]; });
  if (memory_->kinds.size() == most_kinds && !memory_->kinds.contains(key)) memory_->kinds.clear();
  return memory_->kinds.try_emplace(std::move(key), memory_->completers, device_, limits.element_aligned).first->second;
}

std::vector<SharedRules> TemplateKernels::defaults(const Problem& problem, const SelectionLimits& limits) const {
  const std::scoped_lock lock(memory_->mutex);
  Kind& kind = kind_of(problem, limits);
  std::vector<SharedRules> found;
  found.reserve(64);
  for (const std::shared_ptr<const Template>& tmpl : catalog_.templates()) {
    if (tmpl->operation != &problem.operation()) continue;
    if (!tmpl->files) {
      kind.add_defaults(tmpl, problem, found);
    } else if (std::optional<Kernel> kernel = default_within(limits, SpaceDefinition(tmpl), problem, device_)) {
      found.push_back(std::make_shared<SizeRules>(*std::move(kernel), problem, device_));
    }
  }
  return found;
}

std::vector<SharedRules> TemplateKernels::variants(const std::vector<const TunedKernel*>& winners,
                                                   const Problem& problem, const SelectionLimits& limits) const {
  const std::scoped_lock lock(memory_->mutex);
  Kind& kind = kind_of(problem, limits);
  std::vector<SharedRules> found;
  found.reserve(winners.size());
  for (const TunedKernel* winner : winners) {
    const bool is_users = winner->rules->kernel()->tmpl->files.has_value();
    found.push_back(is_users ? winner->as_verified_for(problem) : kind.variant(*winner, problem));
  }
  return found;
}

}  // namespace temper
