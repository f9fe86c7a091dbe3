#include "core/entry_group.h"

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

namespace temper {
namespace {

/// What another 16-bit type or another epilogue adds to the distance.
constexpr float kind_octaves = 0.25F;

/// Several files may have an entry for one problem, and their order must not matter.
std::vector<const Problem*> sort_by_problem(std::vector<EntryGroup::Member>& members) {
  const auto is_before = [](const EntryGroup::Member& first, const EntryGroup::Member& second) {
    const auto rank = [](const TunedProblem& entry) {
      return std::tuple(entry.winner->is_stale, entry.time_us, entry.winner->kernel.text());
    };
    const TunedProblem& a = *first.entry;
    const TunedProblem& b = *second.entry;
    return a.problem == b.problem ? rank(a) < rank(b) : a.problem.values() < b.problem.values();
  };
  if (!std::is_sorted(members.begin(), members.end(), is_before)) std::sort(members.begin(), members.end(), is_before);
  std::vector<const Problem*> problems;
  for (const EntryGroup::Member& member : members) problems.push_back(&member.entry->problem);
  return problems;
}

/// What entries share if they have one kernel, and problems of one kind that its code is for.
std::vector<int64_t> winner_key(const Kernel& kernel, const Problem& problem) {
  std::vector<int64_t> key = kernel.parameters;
  const std::vector<Field>& fields = problem.operation().fields;
  for (size_t i = 0; i < fields.size(); ++i) {
    if (fields[i].is_named() || kernel.tmpl->is_compiled[i]) key.push_back(problem.values()[i]);
  }
  return key;
}

bool agree_in_compiled_numbers(const Template& tmpl, const Problem& a, const Problem& b) {
  const std::vector<Field>& fields = a.operation().fields;
  for (size_t i = 0; i < fields.size(); ++i) {
    if (a.values()[i] != b.values()[i] && tmpl.is_compiled[i] && !fields[i].is_named()) return false;
  }
  return true;
}

/// A smaller error than this belongs to the sizes that were tuned, and would mislead at others.
double scale_from(std::vector<double>& ratios) {
  constexpr double local_error = 1.5;
  const auto middle = ratios.begin() + static_cast<ptrdiff_t>(ratios.size() / 2);
  std::nth_element(ratios.begin(), middle, ratios.end());
  return std::clamp(1e-3, *middle / local_error, *middle * local_error);
}

}  // namespace

EntryGroup::EntryGroup(std::vector<Member> members, const DeviceInfo& device)
    : neighbourhood_(sort_by_problem(members)) {
  std::map<std::pair<const Template*, std::vector<int64_t>>, uint32_t> known;
  std::map<std::pair<uint32_t, const DeviceInfo*>, SizeRules> on_other_cards;
  for (const auto& [entry, tuned_on] : members) {
    const auto& [kernel, is_stale] = *entry->winner;
    const Problem& problem = entry->problem;
    const auto [found, fresh] = known.try_emplace({kernel.tmpl.get(), winner_key(kernel, problem)}, winners_.size());
    const uint32_t winner = found->second;
    if (fresh) winners_.push_back({std::make_shared<SizeRules>(kernel, problem, device), &problem});

    const bool is_same_card = tuned_on->compute_units == device.compute_units && tuned_on->l2_bytes == device.l2_bytes;
    const SizeRules& rules =
        is_same_card ? *winners_[winner].rules
                     : on_other_cards.try_emplace({winner, tuned_on}, kernel, problem, *tuned_on).first->second;
    const bool is_valid = rules.serves(problem);
    const double us_per_estimate = is_valid ? entry->time_us / rules.estimate(problem) : 0;
    entries_.push_back({&problem, tuned_on, entry->time_us, us_per_estimate, winner, is_stale});
  }
  find_scales();
}

void EntryGroup::find_scales() {
  std::map<const Template*, std::vector<double>> by_template;
  std::vector<double> all;
  for (const Entry& entry : entries_) {
    const Template* tmpl = winners_[entry.winner].rules->kernel()->tmpl.get();
    has_winner_without_estimate_ |= !tmpl->rules.has_estimate;
    if (!tmpl->rules.has_estimate || entry.us_per_estimate <= 0) continue;
    by_template[tmpl].push_back(entry.us_per_estimate);
    all.push_back(entry.us_per_estimate);
  }
  for (auto& [tmpl, ratios] : by_template) scales_[tmpl] = scale_from(ratios);
  // A slow card slows every template. But one template that beats its estimate says nothing for those that lost to it.
  if (!all.empty()) usual_scale_ = std::max(usual_scale_, scale_from(all));
}

double EntryGroup::scale(const Template& tmpl) const {
  const auto own = scales_.find(&tmpl);
  return own == scales_.end() ? usual_scale_ : own->second;
}

std::optional<Selection> EntryGroup::exact(const Problem& problem, const SelectionLimits& limits) const {
  auto entry = std::partition_point(entries_.begin(), entries_.end(),
                                    [&](const Entry& each) { return each.problem->values() < problem.values(); });
  for (; entry != entries_.end() && *entry->problem == problem; ++entry) {
    const SizeRules& rules = *winners_[entry->winner].rules;
    if (!rules.serves(problem, limits)) continue;
    const Match match = entry->is_stale ? Match::nearest : Match::exact;
    return Selection{rules.kernel(), match, entry->problem, entry->tuned_on, entry->is_stale, entry->time_us};
  }
  return std::nullopt;
}

std::vector<EntryGroup::Neighbour> EntryGroup::winners_near(const Problem& problem, size_t count) const {
  constexpr size_t few = 64;  // for which the tree is faster than a sort
  std::vector<Neighbour> found;
  found.reserve(std::min(count, winners_.size()));
  std::vector<bool> is_seen(winners_.size());
  for (const auto& [index, octaves] :
       count <= few ? neighbourhood_.find(problem, count) : neighbourhood_.rank(problem)) {
    const Entry& entry = entries_[index];
    if (entry.us_per_estimate <= 0 || is_seen[entry.winner]) continue;
    is_seen[entry.winner] = true;
    const TunedKernel& winner = winners_[entry.winner];
    if (!agree_in_compiled_numbers(*winner.rules->kernel()->tmpl, *winner.example, problem)) continue;
    const Kinship kin = kinship(*winner.example, problem);
    found.push_back({&entry, &winner, kin, octaves + (kin == Kinship::same ? 0 : kind_octaves)});
  }
  std::sort(found.begin(), found.end(), [](const Neighbour& a, const Neighbour& b) {
    return std::tie(a.octaves, a.entry) < std::tie(b.octaves, b.entry);
  });
  return found;
}

std::vector<EntryGroup::Neighbour> EntryGroup::entries_at_sizes_of(const Problem& problem) const {
  constexpr size_t most_kinds = 8;
  std::vector<Neighbour> found;
  for (const auto& [index, octaves] : neighbourhood_.find(problem, most_kinds)) {
    const Entry& entry = entries_[index];
    if (octaves == 0) found.push_back({&entry, &winners_[entry.winner], kinship(*entry.problem, problem), 0});
  }
  return found;
}

}  // namespace temper
