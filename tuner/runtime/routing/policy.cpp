#include "runtime/routing/policy.h"

#include <set>
#include <utility>

#include "base/log.h"
#include "base/text.h"
#include "jit/deferred_code.h"
#include "logic/logic_file.h"
#include "problem/time_guess.h"
#include "runtime/routing/reasons.h"
#include "runtime/solvers.h"

namespace temper {
namespace {

/// The architecture's logic, with one entry at most for each card and problem.
std::vector<Logic> overlay_logic(std::string_view paths, const Target& target) {
  std::vector<Logic> all;
  std::set<std::pair<std::string, Problem>> seen;
  for (const std::string& path : split(paths, ":")) {
    if (!fs::exists(path)) continue;
    for (Logic& file : load_logic(path)) {
      if (file.device.target.name() != target.name()) continue;
      std::erase_if(file.entries,
                    [&](const auto& entry) { return !seen.emplace(file.device.id(), entry.first).second; });
      all.push_back(std::move(file));
    }
  }
  return all;
}

CallTimes call_times(double vendor_us, double speedup = 1) {
  return {static_cast<uint64_t>(1e3 * vendor_us), static_cast<uint64_t>(1e3 * (vendor_us - vendor_us / speedup))};
}

}  // namespace

Policy::Policy(std::string_view paths, const FoundDevice& found)
    : Policy(overlay_logic(paths, found.info.target), found) {}

Policy::Policy(std::vector<Logic> logic, const FoundDevice& found)
    : has_logic_(!logic.empty()),
      vendor_times_(logic, found.info),
      runtime_(deferring_provider(std::move(logic), found.info), found) {}

Choice Policy::choose(const Problem& problem, Stream stream) {
  const LogicEntry* entry = vendor_times_.find(problem);
  Choice choice = entry != nullptr ? choose_for_timed(problem, *entry, stream) : choose_for_untimed(problem, stream);
  if (!choice.executable)
    choice.times =
        call_times(entry != nullptr ? entry->vendor_us.value() : guess_time_us(problem, runtime_.device->info()));
  return choice;
}

/// One of the vendor's own algorithms may have beaten its default, as well as our kernel.
Choice Policy::choose_for_timed(const Problem& problem, const LogicEntry& entry, Stream stream) {
  const double vendor_us = entry.vendor_us.value();
  const double of_kernel = vendor_us / entry.time_us;
  const double of_solver = entry.solver ? vendor_us / entry.solver->time_us : 0;
  if (std::max(of_kernel, of_solver) < least_speedup) return {.reason = reason::not_faster};
  if (runtime_.device->is_capturing(stream)) return {.reason = reason::first_in_capture};
  if (of_solver >= least_speedup) {
    if (std::unique_ptr<Executable> solver = load_solver(entry.solver->variant, problem))
      return {std::move(solver), {}, Match::exact, call_times(vendor_us, of_solver)};
  }
  if (of_kernel < least_speedup) return {.reason = reason::not_faster};
  return load_kernel(problem, Match::exact, of_kernel);
}

Choice Policy::choose_for_untimed(const Problem& problem, Stream stream) {
  const std::optional<double> speedup = vendor_times_.least_speedup_near(problem, reach_octaves);
  if (!speedup) return {.reason = has_logic_ ? reason::not_timed : reason::no_logic};
  if (*speedup < least_speedup_nearby) return {.reason = reason::not_faster_nearby};
  if (runtime_.device->is_capturing(stream)) return {.reason = reason::first_in_capture};
  return load_kernel(problem, Match::fallback, *speedup);
}

/// Null if it cannot serve. One that blocks would stall the application, and break its captures.
std::unique_ptr<Executable> Policy::load_solver(const SolverVariant& variant, const Problem& problem) {
  try {
    std::unique_ptr<Executable> solver =
        find_solver(variant.template_name).load(variant, problem, *runtime_.device, runtime_.device_name);
    if (!solver->blocks() && solver->workspace_bytes() <= StreamWorkspaces::most_for_a_run) return solver;
  } catch (const Unsupported& error) {
    log::debug("{}: {} cannot serve: {}", problem.text(), variant.template_name, error.what());
  }
  return nullptr;
}

/// `needed` is the worst match that the speed-up holds for.
Choice Policy::load_kernel(const Problem& problem, Match needed, double speedup) {
  try {
    const Selection selection =
        runtime_.provider->selector(problem).decide(problem, {.workspace_bytes = StreamWorkspaces::most_for_a_run});
    if (selection.match > needed) return {.reason = reason::no_kernel};
    return {runtime_.load(*selection.kernel, problem),
            {},
            selection.match,
            call_times(selection.time_us * speedup, speedup)};
  } catch (const NotCompiled&) {
    return {.reason = reason::not_compiled};
  } catch (const Unsupported&) {
    return {.reason = reason::no_kernel};
  }
}

}  // namespace temper
