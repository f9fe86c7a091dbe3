#include "tune/search.h"

#include <algorithm>

#include "base/hash.h"
#include "base/log.h"
#include "measure/reference.h"
#include "space/generate.h"

namespace temper {
namespace {

constexpr size_t most_suggestions = 6;

/// A search that inherits a converged one still looks this far, since its space or its seed is new.
constexpr size_t least_own_candidates = 16;

/// How many runs of the best kernel its finals and admission cost.
constexpr double closing_runs = 30;

}  // namespace

size_t SearchOptions::expected_candidates(const Spaces& spaces) const {
  constexpr size_t usual_when_guided = 80;
  return std::min(budget.value_or(is_guided() ? usual_when_guided : SIZE_MAX), spaces.size());
}

std::string SearchOptions::fingerprint(const Spaces& spaces) const {
  return digest({spaces.fingerprint(), fmt::format("{} {} {}", strategy, seed, timeout_seconds)}).substr(0, 12);
}

Search::Search(Evaluator& evaluator, Spaces& spaces, SearchOptions options, const std::vector<Kernel>& suggestions)
    : evaluator_(&evaluator), spaces_(&spaces), options_(std::move(options)) {
  const ScopedTimer timer(evaluator.benchmarker().costs().choosing);
  const std::vector<CandidateRecord> records = evaluator.reusable_records();
  for (const Kernel& kernel : suggestions) spaces.welcome(kernel);
  std::vector<std::pair<Pick, const CandidateRecord*>> measured;
  for (const CandidateRecord& record : records) {
    std::optional<Pick> pick = spaces.find(record.kernel);
    // An earlier run of this search may have had other suggestions.
    if (!pick && evaluator.is_own(record)) {
      spaces.welcome(record.kernel);
      pick = spaces.find(record.kernel);
    }
    if (pick) measured.emplace_back(*pick, &record);
  }

  std::vector<Subspace> subspaces = spaces.subspaces();
  for (size_t subspace = 0; subspace < subspaces.size(); ++subspace) {
    subspaces[subspace].is_compiled = [&evaluator, &spaces, subspace](uint64_t point) {
      const Subject& subject = evaluator.subject();
      const Kernel kernel = spaces.kernel({subspace, point});
      return evaluator.benchmarker().pool().is_cached(
          generate_source(Binding(kernel, subject.problem, subject.device)));
    };
  }
  strategy_ = make_strategy(options_.strategy, std::move(subspaces), options_.seed);
  for (const auto& [pick, record] : measured) resume(pick, *record);
  plan_openings(suggestions);
}

void Search::resume(const Pick& pick, const CandidateRecord& record) {
  evaluator_->recall(spaces_->kernel(pick), record.verdict);
  known_.insert(pick);
  observe(pick, record.verdict);
  if (evaluator_->is_own(record)) ++spent_;
}

void Search::plan_openings(const std::vector<Kernel>& suggestions) {
  const std::vector<Pick> defaults = spaces_->defaults();
  evaluator_->set_default(spaces_->kernel(defaults.front()));
  std::vector<Pick> picks = {defaults.front()};
  std::ranges::copy(spaces_->guesses(), std::back_inserter(picks));
  if (options_.is_guided()) {
    const size_t most_picks = picks.size() + most_suggestions;
    for (const Kernel& kernel : suggestions) {
      const std::optional<Pick> pick = spaces_->find(kernel);
      if (pick && picks.size() < most_picks && std::ranges::count(picks, *pick) == 0) picks.push_back(*pick);
    }
    picks.insert(picks.end(), defaults.begin(), defaults.end());
  }
  for (const Pick& pick : picks) {
    if (!known_.insert(pick).second) continue;
    strategy_->claim(pick);
    openings_.push_back(pick);
  }
}

void Search::run(Clock::time_point deadline, const std::function<void(double)>& report) {
  Benchmarker& benchmarker = evaluator_->benchmarker();
  const size_t expected = options_.expected_candidates(*spaces_);
  // Cutting a candidate short costs a new worker, so one that is nearly done may finish.
  const Clock::time_point cut_off = std::min(deadline, seconds_from_now(1e9)) + std::chrono::seconds(1);
  try {
    while (!is_finished()) {
      const std::vector<Evaluator::Candidate> best = evaluator_->leaders(1);
      const double closing_seconds = best.empty() ? 0 : closing_runs * best[0].verdict.timing.time_us / 1e6;
      if (results_ > 0 && seconds_from_now(closing_seconds) >= deadline) break;
      benchmarker.set_deadline(results_ > 0 ? cut_off : Clock::time_point::max());
      top_up();
      const std::optional<Pick> pick = take_compiled(results_ > 0 ? deadline : Clock::time_point::max());
      if (!pick) break;
      evaluate(*pick);
      if (report) report(std::min(1.0, static_cast<double>(spent_) / static_cast<double>(expected)));
    }
  } catch (const OutOfTime&) {
    // The candidate has no record, so a later run tries it again.
  }
  benchmarker.set_deadline();
}

std::vector<CompilePool::Ticket> Search::compile_ahead() {
  if (is_finished()) return {};
  CompilePool& pool = evaluator_->benchmarker().pool();
  const Subject& subject = evaluator_->subject();
  require_measurable(subject.problem, subject.device);
  std::vector<KernelSource> sources = verification_sources(subject.problem, subject.device);

  const size_t count = std::min(pool.jobs(), options_.budget.value_or(SIZE_MAX) - spent_);
  if (openings_.size() < count)
    std::ranges::copy(strategy_->propose(count - openings_.size()), std::back_inserter(openings_));
  openings_.resize(std::min(count, openings_.size()));
  for (const Pick& pick : openings_)
    sources.push_back(generate_source(Binding(spaces_->kernel(pick), subject.problem, subject.device)));

  std::vector<CompilePool::Ticket> tickets;
  tickets.reserve(sources.size());
  for (KernelSource& source : sources) tickets.push_back(pool.submit(std::move(source), CompilePool::Need::later));
  return tickets;
}

bool Search::is_finished() const {
  if (options_.budget) return spent_ >= *options_.budget;
  return spent_ >= least_own_candidates && strategy_->converged();
}

void Search::top_up() {
  Benchmarker& benchmarker = evaluator_->benchmarker();
  const ScopedTimer timer(benchmarker.costs().choosing);
  // Picks that wait in line were chosen with less knowledge, so the line is only as long as the compilers need.
  constexpr size_t least_depth = 4;
  const size_t depth = benchmarker.pool().jobs() + 1;
  while (pending_.size() < depth && spent_ + pending_.size() < options_.budget.value_or(SIZE_MAX)) {
    if (pending_.size() >= least_depth && benchmarker.pool().is_saturated()) return;
    if (openings_.empty()) std::ranges::copy(strategy_->propose(1), std::back_inserter(openings_));
    if (openings_.empty()) return;
    const Pick pick = openings_.front();
    openings_.pop_front();
    pending_.push_back({pick, benchmarker.compile(spaces_->kernel(pick), evaluator_->subject().problem)});
    if (benchmarker.pool().is_ready(pending_.back().ticket)) return;
  }
}

std::optional<Pick> Search::take_compiled(Clock::time_point deadline) {
  if (pending_.empty()) return std::nullopt;
  Benchmarker& benchmarker = evaluator_->benchmarker();
  const ScopedTimer timer(benchmarker.costs().awaiting_compilers);
  // The default goes first: it is the baseline, and all that a very short run may get.
  std::vector<CompilePool::Ticket> tickets;
  for (const Pending& pending : std::span(pending_).first(results_ == 0 ? 1 : pending_.size()))
    tickets.push_back(pending.ticket);
  const std::optional<size_t> ready = benchmarker.pool().wait_for_any(tickets, deadline);
  if (!ready) return std::nullopt;
  const Pending taken = pending_[*ready];
  pending_.erase(pending_.begin() + static_cast<ptrdiff_t>(*ready));
  return taken.pick;
}

std::string Search::reason_to_skip(const Kernel& kernel) {
  Benchmarker& benchmarker = evaluator_->benchmarker();
  const ScopedTimer timer(benchmarker.costs().awaiting_compilers);
  const Problem& problem = evaluator_->subject().problem;
  const Build build = benchmarker.build(kernel, problem);
  if (!options_.is_guided() || (build.spill_bytes() == 0 && build.slowdown.empty())) return {};

  // What the leader suffers too may be its template's lot.
  const std::vector<Evaluator::Candidate> best = evaluator_->leaders(1);
  if (best.empty()) return {};
  const Build leader = benchmarker.build(best[0].kernel, problem);
  if (build.spill_bytes() > leader.spill_bytes())
    return fmt::format("it spills {} bytes a thread", build.spill_bytes());
  return leader.slowdown.empty() ? build.slowdown : "";
}

Verdict Search::judge(const Kernel& kernel) {
  try {
    Verdict discarded{Status::skipped, reason_to_skip(kernel)};
    if (discarded.message.empty()) return evaluator_->measure(kernel);
    evaluator_->record(kernel, discarded);
    return discarded;
  } catch (const WorkerDisturbed& disturbance) {
    log::warn("{}: {} is left for the next run, since {} at every attempt", evaluator_->subject().problem.text(),
              kernel.text(), disturbance.what());
    return {Status::skipped};
  }
}

void Search::evaluate(const Pick& pick) {
  const Verdict verdict = judge(spaces_->kernel(pick));
  ++spent_;
  const ScopedTimer timer(evaluator_->benchmarker().costs().choosing);
  observe(pick, verdict);
}

void Search::observe(const Pick& pick, const Verdict& verdict) {
  strategy_->observe(pick, verdict.is_ok() ? std::optional(verdict.timing.time_us) : std::nullopt);
  ++results_;
}

}  // namespace temper
