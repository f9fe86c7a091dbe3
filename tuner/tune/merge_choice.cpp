#include "tune/merge_choice.h"

#include <algorithm>
#include <set>

namespace temper {
namespace {

/// Only a journal's winner says which solvers were timed. An entry of a logic file may be older than that timing.
bool has_only_lost(const SolverEntry& solver, const std::vector<Winner>& rivals) {
  bool has_lost = false;
  for (const Winner& rival : rivals) {
    if (std::ranges::count(rival.solvers, solver.variant.template_name) == 0) continue;
    if (rival.entry.solver && rival.entry.solver->variant == solver.variant) return false;
    has_lost = true;
  }
  return has_lost;
}

std::optional<SolverEntry> best_solver(const LogicEntry& chosen, const std::vector<Winner>& rivals) {
  std::optional<SolverEntry> best;
  for (const Winner& rival : rivals) {
    const std::optional<SolverEntry>& solver = rival.entry.solver;
    if (!solver || has_only_lost(*solver, rivals)) continue;
    const bool beats_kernel = rival.entry.kernel == chosen.kernel || solver->time_us < chosen.time_us;
    if (beats_kernel && (!best || solver->time_us < best->time_us)) best = solver;
  }
  return best;
}

}  // namespace

MergeChoice choose_among(const std::vector<Winner>& rivals) {
  std::set<std::string> beaten;
  for (const Winner& rival : rivals) {
    std::ranges::remove_copy(rival.beaten, std::inserter(beaten, beaten.end()), rival.entry.kernel.id());
  }
  const auto is_beaten = [&](const Winner& rival) { return beaten.contains(rival.entry.kernel.id()); };
  Winner best = *std::ranges::min_element(
      rivals, {}, [&](const Winner& rival) { return std::pair(is_beaten(rival), rival.entry.time_us); });
  best.entry.solver = best_solver(best.entry, rivals);
  for (const Winner& rival : rivals) best.entry.inherit_vendor_time(rival.entry);
  const bool is_settled = std::ranges::all_of(
      rivals, [&](const Winner& rival) { return rival.entry.kernel == best.entry.kernel || is_beaten(rival); });
  return {std::move(best), is_settled};
}

}  // namespace temper
