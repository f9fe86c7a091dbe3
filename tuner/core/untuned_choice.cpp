#include "core/untuned_choice.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <tuple>
#include <utility>

#include "core/lists.h"

namespace temper {
namespace {

constexpr size_t nearby_entries = 24;

/// With full trust, a kernel that has won is taken to be this much faster than another of the same predicted time.
constexpr double winners_lead = 0.12;

/// With none, it has no claim over a default, and the more kernels are weighed, the likelier one is to be overrated.
constexpr double margin_per_octave = 0.01;

/// With full trust, a winner keeps the launch that it was timed with, unless another gains this much.
constexpr double launch_inertia = 0.25;

/// The most by which a win overrules the estimates. Beyond that, the default was hardly among its rivals.
constexpr double most_credit = 1.5;
constexpr size_t credited_winners = 4;

}  // namespace

bool UntunedChoice::consult(const EntryGroup& group) {
  // Far winners of templates with estimates are no better than the defaults, but for others they are all that is known.
  for (const size_t count : {nearby_entries, group.size()}) {
    predict_winners(group, count);
    for (size_t i = 0; i < winners_.size() && !nearest_; ++i) {
      if (winners_[i].settle(problem_, limits_)) nearest_ = i;
    }
    if (nearest_ || count >= group.size() || !group.has_winner_without_estimate()) break;
  }
  group_ = &group;
  return nearest_.has_value();
}

void UntunedChoice::predict_winners(const EntryGroup& group, size_t count) {
  const std::vector<EntryGroup::Neighbour> neighbours = group.winners_near(problem_, count);
  std::vector<const TunedKernel*> tuned;
  tuned.reserve(neighbours.size());
  for (const EntryGroup::Neighbour& each : neighbours) tuned.push_back(each.winner);
  held_ = supply_.variants(tuned, problem_, limits_);

  winners_.clear();
  neighbours_.clear();
  winners_.reserve(held_.size());
  neighbours_.reserve(held_.size());
  for (size_t i = 0; i < held_.size(); ++i) {
    const SizeRules* rules = held_[i].get();
    // A kernel is judged by the nearest of its entries.
    if (rules == nullptr || index_where(winners_, [&](const Prediction& each) { return each.rules == rules; }))
      continue;
    winners_.push_back({rules, rules->estimate(problem_)});
    neighbours_.push_back(neighbours[i]);
  }
  correct_by_measurements(group);
}

// The error that the entries share is the sizes', and applies to any kernel. The rest is each kernel's own.
void UntunedChoice::correct_by_measurements(const EntryGroup& group) {
  std::vector<double> errors(winners_.size());  // logarithms
  double sum = 0;
  double weights = 0;
  double most_trust = 0;
  for (size_t i = 0; i < winners_.size(); ++i) {
    if (!winners_[i].tmpl().rules.has_estimate) continue;
    const double weight = trust(neighbours_[i].octaves);
    winners_[i].us_per_estimate = group.scale(winners_[i].tmpl());
    errors[i] = std::log(neighbours_[i].entry->us_per_estimate / winners_[i].us_per_estimate);
    sum += unfused(weight * weight * errors[i]);
    weights += unfused(weight * weight);
    most_trust = std::max(most_trust, weight);
  }
  const double shared = weights > 0 ? sum / weights : 0;
  local_error_ = std::exp(shared * most_trust);

  for (size_t i = 0; i < winners_.size(); ++i) {
    Prediction& winner = winners_[i];
    const double weight = trust(neighbours_[i].octaves);
    winner.handicap = 1 + unfused(margin_per_octave * neighbours_[i].octaves) - unfused(winners_lead * weight);
    winner.least_gain += unfused(launch_inertia * weight);
    winner.us_per_estimate = winner.tmpl().rules.has_estimate
                                 ? winner.us_per_estimate * local_error_ * std::exp((errors[i] - shared) * weight)
                                 : neighbours_[i].entry->us_per_estimate;
  }
}

/// What would serve with no logic. A template with no estimate cannot be compared, so only its priority speaks for it.
Prediction* UntunedChoice::best_default() {
  const size_t first = held_.size();
  for (SharedRules& rules : supply_.defaults(problem_, limits_)) held_.push_back(std::move(rules));
  defaults_.reserve(held_.size() - first);
  for (size_t i = first; i < held_.size(); ++i) defaults_.push_back({held_[i].get(), held_[i]->estimate(problem_)});

  const auto lacks_estimate = [](const Prediction& each) { return !each.tmpl().rules.has_estimate; };
  if (std::any_of(defaults_.begin(), defaults_.end(), lacks_estimate)) {
    const auto leader = std::find_if(defaults_.begin(), defaults_.end(),
                                     [&](Prediction& each) { return each.settle(problem_, limits_); });
    const Template* only = leader != defaults_.end() && lacks_estimate(*leader) ? &leader->tmpl() : nullptr;
    const auto is_out = [&](const Prediction& each) { return only ? &each.tmpl() != only : lacks_estimate(each); };
    defaults_.erase(std::remove_if(defaults_.begin(), defaults_.end(), is_out), defaults_.end());
  }
  return lowest_score(defaults_, problem_, limits_);
}

// Where a winner was timed, the default was no faster. If their predictions there say that it was, they are wrong by
// at least that much.
void UntunedChoice::credit_wins_over(const Prediction& rival) {
  for (size_t i = 0; i < std::min(winners_.size(), credited_winners); ++i) {
    const auto& [entry, tuned, kin, octaves] = neighbours_[i];
    Prediction& winner = winners_[i];
    const bool is_as_timed =
        kin <= Kinship::retyped && winner.rules->kernel()->parameters == tuned->rules->kernel()->parameters;
    if (!is_as_timed || !winner.tmpl().rules.has_estimate || winner.score() > most_credit * rival.score()) continue;
    const double own_us = entry->time_us / entry->us_per_estimate * winner.us_per_estimate;
    const double rivals_us = rival.rules->estimate(*entry->problem, rival.parameters()) * rival.us_per_estimate;
    if (rivals_us < own_us && rival.rules->serves(*entry->problem, rival.parameters(), {}))
      winner.handicap *= std::pow(std::max(rivals_us / own_us, 1 / most_credit), trust(octaves));
  }
}

std::optional<Selection> UntunedChoice::decide() {
  const bool weighs_defaults = !nearest_ || winners_[*nearest_].tmpl().rules.has_estimate;
  const Prediction* fallback = weighs_defaults ? best_default() : nullptr;
  const bool has_time = fallback != nullptr && fallback->tmpl().rules.has_estimate;
  if (nearest_) {
    for (Prediction& each : defaults_) each.us_per_estimate = group_->scale(each.tmpl()) * local_error_;
    if (has_time) credit_wins_over(*fallback);
    const Prediction& best = *lowest_score(winners_, problem_, limits_);
    if (!has_time || best.score() <= fallback->score() || *best.kernel() == *fallback->kernel()) {
      const EntryGroup::Entry& entry = *neighbours_[&best - winners_.data()].entry;
      return Selection{best.kernel(), Match::nearest, entry.problem, entry.tuned_on, entry.is_stale, best.time_us()};
    }
  }
  if (fallback == nullptr) return std::nullopt;
  return Selection{fallback->kernel(), Match::fallback, nullptr, nullptr, false, has_time ? fallback->time_us() : 0};
}

Consideration UntunedChoice::row(size_t winner) const {
  const Prediction& each = winners_[winner];
  const EntryGroup::Neighbour& neighbour = neighbours_[winner];
  Consideration found{neighbour.entry->problem, each.kernel(), neighbour.entry->time_us, neighbour.octaves};
  const bool serves = each.state == Prediction::State::open ? each.rules->serves(problem_, limits_)
                                                            : each.state == Prediction::State::serves;
  if (serves) std::tie(found.predicted_us, found.score) = std::pair(each.time_us(), each.score());
  return found;
}

void UntunedChoice::explain(Explanation& explanation) const {
  for (size_t i = 0; i < winners_.size(); ++i) explanation.push_back(row(i));
  for (const Prediction& each : defaults_) {
    if (each.state == Prediction::State::serves && each.tmpl().rules.has_estimate)
      explanation.push_back({nullptr, each.kernel(), 0, 0, each.time_us(), each.score()});
  }
}

}  // namespace temper
