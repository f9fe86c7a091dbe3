#include "logic/entry_group.h"

#include <algorithm>
#include <map>

namespace temper {
namespace {

constexpr size_t nearby = 16;

/// A prediction is trusted less by this much for each doubling between the sizes.
constexpr double margin_per_octave = 0.02;

/// Past this distance, even the split of k that suited the neighbour may be far off.
constexpr float far_octaves = 3;

std::vector<const Problem*> problems_of(const std::vector<EntryGroup::Member>& members) {
  std::vector<const Problem*> problems(members.size());
  std::ranges::transform(members, problems.begin(), &EntryGroup::Member::problem);
  return problems;
}

std::vector<size_t> specialized_numbers(const Template& family) {
  std::vector<size_t> fields;
  for (size_t i = 0; i < family.operation->fields.size(); ++i) {
    if (family.is_compiled[i] && !family.operation->fields[i].is_named()) fields.push_back(i);
  }
  return fields;
}

}  // namespace

EntryGroup::EntryGroup(const std::vector<Member>& members, const DeviceInfo& tuned_on, const DeviceInfo& device)
    : tuned_on_(&tuned_on), device_(&device), neighbourhood_(problems_of(members)) {
  std::map<std::pair<std::string, bool>, uint32_t> known;
  std::vector<SizeRules> rules_as_tuned;
  for (const auto& [problem, time_us, resolved] : members) {
    const Kernel& kernel = resolved.kernel;
    const auto [found, fresh] = known.emplace(std::pair(kernel.text(), resolved.is_stale), contenders_.size());
    if (fresh) {
      contenders_.push_back({std::make_shared<const Kernel>(kernel), resolved.is_stale,
                             SizeRules(kernel, *problem, device), specialized_numbers(*kernel.family)});
      rules_as_tuned.emplace_back(kernel, *problem, tuned_on);
    }
    const std::optional<SizeRules::Cost> cost = rules_as_tuned[found->second].cost(*problem);
    entries_.push_back({problem, time_us, cost ? time_us / cost->estimate : 0, found->second});
  }
}

bool EntryGroup::is_same_kind(const Problem& a, const Problem& b) {
  if (&a.operation() != &b.operation()) return false;
  const std::vector<Field>& fields = a.operation().fields;
  for (size_t i = 0; i < fields.size(); ++i) {
    if (a.values()[i] != b.values()[i] && fields[i].is_named()) return false;
  }
  return true;
}

std::optional<double> EntryGroup::estimate(const Contender& contender, const Problem& problem,
                                           const SelectionLimits& limits) const {
  const std::optional<SizeRules::Cost> cost = contender.rules.cost(problem);
  if (!cost || cost->workspace_bytes > limits.workspace_bytes) return std::nullopt;
  if (limits.element_aligned && !limits.allow(Binding(*contender.kernel, problem, *device_))) return std::nullopt;
  return cost->estimate;
}

Selection EntryGroup::selection(const Entry& entry, Match match, double time_us) const {
  const Contender& contender = contenders_[entry.contender];
  return {contender.kernel, match, entry.problem, tuned_on_, contender.is_stale, time_us};
}

std::optional<Selection> EntryGroup::exact(const Problem& problem, const SelectionLimits& limits) const {
  const auto entry = std::ranges::partition_point(entries_, [&](const Entry& each) {
    return std::ranges::lexicographical_compare(each.problem->values(), problem.values());
  });
  if (entry == entries_.end() || *entry->problem != problem) return std::nullopt;
  if (!estimate(contenders_[entry->contender], problem, limits)) return std::nullopt;
  return selection(*entry, Match::exact, entry->time_us);
}

std::optional<Selection> EntryGroup::nearest(const Problem& problem, const SelectionLimits& limits,
                                             Explanation* explanation) const {
  std::array<Neighbourhood::Neighbour, nearby> storage;
  const auto neighbours = neighbourhood_.find(problem, storage);
  std::optional<Selection> best = best_of(neighbours, problem, limits, explanation);
  const bool is_far = !best || neighbours[0].octaves > far_octaves;
  if (!best && entries_.size() > nearby) {
    const std::vector<Neighbourhood::Neighbour> all = neighbourhood_.rank(problem);
    best = best_of(all, problem, limits, nullptr);
  }
  if (best && is_far) adapt_launch(*best, problem, limits);
  return best;
}

std::optional<Selection> EntryGroup::best_of(std::span<const Neighbourhood::Neighbour> neighbours,
                                             const Problem& problem, const SelectionLimits& limits,
                                             Explanation* explanation) const {
  std::vector<bool> is_seen(contenders_.size());
  const Entry* best = nullptr;
  double best_time = 0;
  double best_score = 0;
  for (const auto [index, octaves] : neighbours) {
    const Entry& entry = entries_[index];
    const Contender& contender = contenders_[entry.contender];
    const auto agrees = [&](size_t field) { return entry.problem->values()[field] == problem.values()[field]; };
    // A kernel is judged by the nearest of its entries.
    if (is_seen[entry.contender] || !std::ranges::all_of(contender.specialized_numbers, agrees)) continue;
    is_seen[entry.contender] = true;

    const double time = estimate(contender, problem, limits).value_or(0) * entry.time_per_estimate;
    const double score = time * (1 + margin_per_octave * octaves);
    if (explanation != nullptr)
      explanation->push_back({entry.problem, contender.kernel, entry.time_us, octaves, time, score});
    if (time > 0 && (best == nullptr || score < best_score))
      std::tie(best, best_time, best_score) = std::tuple(&entry, time, score);
  }
  return best == nullptr ? std::nullopt : std::optional(selection(*best, Match::nearest, best_time));
}

void EntryGroup::adapt_launch(Selection& selection, const Problem& problem, const SelectionLimits& limits) const {
  const Template& family = *selection.kernel->family;
  if (!family.rules.has_estimate) return;
  Binding binding(*selection.kernel, problem, *device_);
  const double as_tuned = binding.estimate();
  Kernel best = *selection.kernel;
  double lowest = as_tuned;
  for (size_t i = 0; i < family.parameters.size(); ++i) {
    if (family.parameters[i].is_compiled) continue;
    Kernel trial = best;
    for (const int64_t value : family.parameters[i].values) {
      trial.parameters[i] = value;
      if (binding.choose(trial.parameters) || !limits.allow(binding) || binding.estimate() >= lowest) continue;
      best = trial;
      lowest = binding.estimate();
    }
  }
  // The estimate is rough, so only a large gain overrules what was measured.
  constexpr double large_gain = 4;
  if (lowest * large_gain > as_tuned) return;
  selection.kernel = std::make_shared<const Kernel>(std::move(best));
  selection.time_us *= lowest / as_tuned;
}

}  // namespace temper
