#include "core/winner_table.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "core/untuned_choice.h"

namespace temper {

WinnerTable::WinnerTable(std::vector<ResolvedLogic> logic, DeviceInfo device, Kinship reach)
    : logic_(std::move(logic)), device_(std::move(device)), reach_(reach) {
  using Members = std::vector<EntryGroup::Member>;
  std::map<std::pair<int64_t, int64_t>, std::vector<Members>> by_closeness;
  for (const ResolvedLogic& each : logic_) {
    const int64_t units = each.device.compute_units;
    std::vector<Members>& groups = by_closeness[{std::abs(units - device_.compute_units), units}];
    for (const TunedProblem& entry : each.entries) {
      auto group = std::find_if(groups.begin(), groups.end(), [&](const Members& members) {
        return kinship(members[0].entry->problem, entry.problem) <= reach_;
      });
      if (group == groups.end()) group = groups.emplace(group);
      group->push_back({&entry, &each.device});
    }
  }
  for (auto& card : by_closeness) {
    for (Members& members : card.second) groups_.emplace_back(std::move(members), device_);
  }
}

std::optional<Selection> WinnerTable::select(const Problem& problem, const SelectionLimits& limits,
                                             const KernelSupply& supply, Explanation* explanation) const {
  UntunedChoice choice(problem, limits, supply);
  for (const EntryGroup& group : groups_) {
    if (group.kinship_with(problem) > reach_) continue;
    if (std::optional<Selection> own = group.exact(problem, limits)) return own;
    if (choice.consult(group)) break;
  }
  std::optional<Selection> best = choice.decide();
  if (explanation != nullptr) choice.explain(*explanation);
  return best;
}

Explanation WinnerTable::nearby_winners(const Problem& problem, const KernelSupply& supply) const {
  const SelectionLimits none;
  Explanation found;
  for (const EntryGroup& group : groups_) {
    UntunedChoice choice(problem, none, supply);
    if (group.kinship_with(problem) <= reach_ && choice.consult(group)) choice.explain(found);
  }
  const auto is_refused = [](const Consideration& each) { return each.predicted_us <= 0; };
  found.erase(std::remove_if(found.begin(), found.end(), is_refused), found.end());
  return found;
}

std::optional<Consideration> WinnerTable::nearest(const Problem& problem, const KernelSupply& supply) const {
  const SelectionLimits none;
  for (const EntryGroup& group : groups_) {
    if (group.kinship_with(problem) > reach_) continue;
    if (const std::optional<Selection> own = group.exact(problem, none))
      return Consideration{own->tuned_for, own->kernel, own->time_us, 0, own->time_us, own->time_us};
    if (UntunedChoice choice(problem, none, supply); choice.consult(group)) return choice.nearest();
  }
  return std::nullopt;
}

}  // namespace temper
