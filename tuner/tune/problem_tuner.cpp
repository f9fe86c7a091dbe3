#include "tune/problem_tuner.h"

#include <algorithm>
#include <utility>

#include "base/interruption.h"
#include "base/log.h"
#include "core/binding.h"
#include "space/generate.h"
#include "tune/finals.h"
#include "tune/solver_comparison.h"

namespace temper {
namespace {

/// Does work that walks a problem's spaces. Throws OutOfTime.
auto walk_until(Clock::time_point deadline, const auto& work) {
  const ScopedDeadline limit(std::max(deadline, seconds_from_now(Spaces::least_walk_seconds)));
  return work();
}

bool has_catalogue(const std::vector<Solver>& solvers, const Problem& problem, Benchmarker& benchmarker) {
  return std::ranges::any_of(solvers, [&](const Solver& solver) {
    return benchmarker.offers(solver.name(), problem).variants.size() > suggested_variants;
  });
}

/// The finals need the entry's kernel even where the search never picks it.
CompilePool::Ticket compile_incumbent(const std::optional<LogicStore::Incumbent>& incumbent, const Problem& problem,
                                      Benchmarker& benchmarker) {
  if (!incumbent || !incumbent->resolved) return nullptr;
  const Kernel& kernel = incumbent->resolved->kernel;
  if (find_objection(kernel, problem, benchmarker.device())) return nullptr;
  return benchmarker.pool().submit(generate_source(Binding(kernel, problem, benchmarker.device())),
                                   CompilePool::Need::later);
}

}  // namespace

void ProblemTuner::time_default(const WorkItem& item, Clock::time_point deadline) {
  const DeviceInfo& device = benchmarker_->device();
  SearchOptions one = options_->search;
  one.budget = 1;
  try {
    Spaces spaces = walk_until(deadline, [&] { return Spaces(options_->spaces, item, device); });
    Evaluator evaluator(*benchmarker_, *journal_, Subject::of(item, device), one.fingerprint(spaces));
    walk_until(deadline, [&] { return Search(evaluator, spaces, one, {}); }).run(deadline);
  } catch (const Unsupported&) {
    benchmarker_->set_deadline();  // its own turn reports why
  } catch (const OutOfTime&) {
    return;  // its own turn has longer
  }
}

Outcome ProblemTuner::tune(const WorkItem& item, Clock::time_point search_end, Clock::time_point run_end,
                           const std::function<void(double)>& report) {
  const DeviceInfo& device = benchmarker_->device();
  std::optional<Lookahead> ahead = std::exchange(next_, {});
  try {
    Spaces spaces = ahead && ahead->item == &item
                        ? std::move(ahead->spaces)
                        : walk_until(run_end, [&] { return Spaces(options_->spaces, item, device); });
    Evaluator evaluator(*benchmarker_, *journal_, Subject::of(item, device), options_->search.fingerprint(spaces));
    const std::vector<Kernel> suggested = suggestions(item.problem);
    const std::optional<LogicStore::Incumbent> incumbent = logic_->incumbent(item.problem, device);
    const CompilePool::Ticket for_finals = compile_incumbent(incumbent, item.problem, *benchmarker_);
    const std::optional<SolverEntry> holder = incumbent ? incumbent->solver : std::nullopt;
    const std::vector<Solver> solvers = options_->solvers.eligible(holder);
    const bool shares_time = options_->seconds && has_catalogue(solvers, item.problem, *benchmarker_);
    const Clock::duration catalogue_time =
        shares_time ? std::max(search_end - Clock::now(), Clock::duration()) / 2 : Clock::duration();
    walk_until(run_end, [&] {
      return Search(evaluator, spaces, options_->search, suggested);
    }).run(search_end - catalogue_time, report);

    Outcome outcome = hold_finals(evaluator, incumbent);
    if (!outcome.has_winner()) return outcome;
    // After a bad edit of a user's template, its earlier version wins under the same name.
    if (evaluator.leaders(1).empty())
      log::warn("{}: the logic keeps its entry, since {}", item.problem.text(), evaluator.summarize_failures().message);
    const std::optional<Pick> pick = spaces.find(outcome.kernel);
    const Kernel own = pick ? spaces.kernel(*pick) : incumbent.value().resolved.value().kernel;
    return compare_solvers(std::move(outcome), own, solvers, evaluator.subject(), *benchmarker_, *journal_, holder,
                           shares_time ? search_end : Clock::time_point::max());
  } catch (const Unsupported& error) {
    benchmarker_->set_deadline();
    return Outcome::failure(Status::skipped, error.what());
  } catch (const OutOfTime&) {
    return Outcome::failure(Status::skipped, Spaces::out_of_time);
  }
}

void ProblemTuner::compile_ahead(const WorkItem& item) {
  const DeviceInfo& device = benchmarker_->device();
  const std::vector<Kernel> suggested = suggestions(item.problem);
  try {
    walk_until(Clock::now(), [&] {
      // A search adds its suggestions to the spaces, so this one gets a copy.
      Spaces spaces = next_.emplace(Lookahead{&item, Spaces(options_->spaces, item, device)}).spaces;
      Evaluator evaluator(*benchmarker_, *journal_, Subject::of(item, device), options_->search.fingerprint(spaces));
      next_->tickets = Search(evaluator, spaces, options_->search, suggested).compile_ahead();
    });
  } catch (const Unsupported&) {
    return;  // its own turn reports why
  } catch (const OutOfTime&) {
    return;  // the device must not wait for a vast space
  }
}

std::vector<Kernel> ProblemTuner::suggestions(const Problem& problem) {
  if (!options_->search.is_guided()) return {};
  std::vector<Kernel> kernels = logic_->first_guesses(problem, benchmarker_->device());
  const std::optional<LogicStore::Incumbent> incumbent = logic_->incumbent(problem, benchmarker_->device());
  if (incumbent && incumbent->resolved) kernels.insert(kernels.begin(), incumbent->resolved->kernel);
  return kernels;
}

void ProblemTuner::publish(const Subject& subject, const Outcome& outcome) {
  const History history = journal_->history(subject);
  const bool is_news = history.outcomes.empty() ||
                       history.outcomes.back().to_json().dump() != outcome.to_json().dump() ||
                       history.subject.to_json().dump() != subject.to_json().dump();
  if (is_news) journal_->add(subject, outcome);
  if (outcome.has_winner()) {
    if (!outcome.verdict.message.empty()) log::warn("{}: {}", subject.problem.text(), outcome.verdict.message);
    logic_->accept(outcome.winner(subject));
  } else {
    for (const std::string& id : outcome.beaten) logic_->withdraw(subject.problem, subject.device, id);
  }
}

}  // namespace temper
