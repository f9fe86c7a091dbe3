#include "logic/selector.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "logic/fitted_models.h"
#include "logic/narrowing.h"
#include "logic/template_kernels.h"
#include "space/refusal.h"

namespace temper {
namespace {

/// Drops the logic for other architectures, and gives the catalog the operations and constants of the logic.
std::vector<ResolvedLogic> resolve_for(const Target& target, std::vector<Logic>& logic, Catalog& catalog) {
  for (Logic& each : logic) each.redeclare(catalog.adopt(*each.operation));
  std::erase_if(logic, [&](const Logic& each) { return each.device.target.name() != target.name(); });
  use_fitted_models(catalog, logic, target);
  std::vector<ResolvedLogic> resolved;
  for (const Logic& each : logic) resolved.push_back(resolve(each, catalog));
  return resolved;
}

/// Of types and choices.
size_t count_differences(const Problem& a, const Problem& b) {
  const std::vector<Field>& fields = a.operation().fields;
  size_t count = 0;
  for (size_t i = 0; i < fields.size(); ++i) count += a.values()[i] != b.values()[i] && fields[i].is_named() ? 1 : 0;
  return count;
}

}  // namespace

Selector::Selector(std::vector<Logic> logic, Catalog catalog, const DeviceInfo& device)
    : catalog_(std::move(catalog)),
      winners_(resolve_for(device.target, logic, catalog_), device, Kinship::optioned),
      supply_(std::make_unique<TemplateKernels>(catalog_, winners_.device())),
      solvers_(find_solver_wins(logic)) {}

Selector::Selector(BundleSection section, const DeviceInfo& device)
    : catalog_(section.templates),
      section_(std::move(section)),
      winners_(std::move(section_->logic), device, Kinship::same),
      supply_(std::make_unique<ExportedKernels>(section_->defaults, winners_.device())),
      solvers_(std::move(section_->solvers)) {}

Selection Selector::select(const Problem& problem, const SelectionLimits& limits) const {
  if (const Selection* known = answers_.find(problem, limits)) return *known;
  Selection selection = decide(problem, limits);
  answers_.add(problem, limits, selection);
  return selection;
}

Selection Selector::decide(const Problem& problem, const SelectionLimits& limits, Explanation* explanation) const {
  if (std::optional<Selection> best = winners_.select(problem, limits, *supply_, explanation)) return *std::move(best);
  if (section_) throw ExportedKernels::refusal(problem);
  return last_resort(problem, limits);
}

const SolverEntry* Selector::solver(const Problem& problem) const {
  const auto wins = solvers_.find(device().compute_units);
  if (wins == solvers_.end()) return nullptr;
  const auto found = wins->second.find(problem);
  return found == wins->second.end() ? nullptr : &found->second;
}

Selector::Nearest Selector::nearest(const Problem& problem) const {
  if (const std::optional<Consideration> entry = winners_.nearest(problem, *supply_))
    return {entry->tuned_for, entry->octaves};
  decide(problem);
  return {};
}

Explanation Selector::nearby_winners(const Problem& problem) const {
  Explanation considered = winners_.nearby_winners(problem, *supply_);
  std::ranges::stable_sort(considered, {}, &Consideration::score);
  return considered;
}

std::vector<Kernel> Selector::winners_of_other_kinds(const Problem& problem) const {
  std::multimap<size_t, Kernel> by_differences;
  for (const EntryGroup& group : winners_.groups()) {
    if (&group.operation() != &problem.operation()) continue;
    for (const EntryGroup::Neighbour& each : group.entries_at_sizes_of(problem)) {
      if (const size_t differences = count_differences(*each.entry->problem, problem); differences > 0)
        by_differences.emplace(differences, *each.winner->rules->kernel());
    }
  }
  std::vector<Kernel> kernels;
  for (const auto& [differences, kernel] : by_differences) kernels.push_back(kernel);
  return kernels;
}

/// For the rare problem that no listed default serves with any launch, and so may need any kernel of a space.
Selection Selector::last_resort(const Problem& problem, const SelectionLimits& limits) const {
  std::vector<SpaceDefinition> spaces;
  for (const auto& tmpl : catalog_.templates()) {
    if (tmpl->operation != &problem.operation()) continue;
    if (std::optional<Kernel> kernel = default_within(limits, spaces.emplace_back(tmpl), problem, device()))
      return {.kernel = std::make_shared<const Kernel>(*std::move(kernel))};
  }
  throw Unsupported(fmt::format("{}: {}", problem.text(), explain_no_kernel(spaces, problem, device())));
}

}  // namespace temper
