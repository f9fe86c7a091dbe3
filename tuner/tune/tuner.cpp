#include "tune/tuner.h"

#include <algorithm>
#include <cmath>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "base/interruption.h"
#include "tune/overlap.h"
#include "tune/workload_cost.h"

namespace temper {
namespace {

/// The most of a run's time that may go to finding out which problems deserve it.
constexpr double survey_share = 0.2;

constexpr const char* out_of_time = "--time ran out first; the same command goes on from here";

std::optional<double> best_time_us(const History& history) {
  std::optional<double> best;
  for (const CandidateRecord& record : history.candidates) {
    if (record.verdict.is_ok()) best = std::min(best.value_or(HUGE_VAL), record.verdict.timing.time_us);
  }
  return best;
}

std::string summarize(const Problem& problem, const Outcome& outcome) {
  const Verdict& verdict = outcome.verdict;
  if (!outcome.has_winner())
    return fmt::format("{}: {}: {}", problem.text(), to_string(verdict.status), verdict.message);
  const std::string own =
      fmt::format("{}: {:.5g} us with {}", problem.text(), verdict.timing.time_us, outcome.kernel.template_name);
  const SolverResult* rival = outcome.winning_solver();
  return rival == nullptr ? own
                          : fmt::format("{}, and {:.5g} us with {}", own, rival->verdict.timing.time_us,
                                        rival->variant.template_name);
}

}  // namespace

Tuner::Tuner(TuneOptions options, const std::vector<FoundDevice>& devices, Journal& journal, LogicStore& logic)
    : options_(std::move(options)),
      journal_(&journal),
      logic_(&logic),
      pool_(options_.jobs, options_.search.timeout_seconds),
      devices_(devices.size()) {
  for (const FoundDevice& device : devices) pool_.compiler(device.info.target);
  for (const FoundDevice& device : devices) {
    queues_[device.info.id()].benchmarkers.push_back(
        &benchmarkers_.emplace_back(pool_, device, options_.search.timeout_seconds));
  }
}

std::vector<Benchmarker*> Tuner::kinds() {
  std::vector<Benchmarker*> first;
  for (auto& [id, queue] : queues_) first.push_back(queue.benchmarkers.front());
  return first;
}

Costs Tuner::costs() {
  Costs total;
  for (Benchmarker& benchmarker : benchmarkers_) total += benchmarker.costs();
  return total;
}

double Tuner::busy_seconds() const {
  double total = 0;
  for (size_t i = 0; i < devices_; ++i) total += benchmarkers_[i].busy_seconds();
  return total / static_cast<double>(devices_);
}

void Tuner::add_overlap(const std::vector<WorkItem>& items, size_t ranks) {
  if (benchmarkers_.size() > devices_) return;
  for (auto& [id, queue] : queues_) {
    const std::vector<Benchmarker*> firsts = queue.benchmarkers;
    const size_t at_once = problems_at_once(items, firsts[0]->device(), pool_.jobs() / devices_, firsts.size() * ranks);
    for (size_t round = 1; round < at_once; ++round) {
      for (const Benchmarker* first : firsts) queue.benchmarkers.push_back(&benchmarkers_.emplace_back(*first));
    }
  }
}

size_t Tuner::next_turn(Communicator& turns) {
  const std::scoped_lock lock(turn_mutex_);
  return turns.next_turn();
}

void Tuner::tune(const std::vector<WorkItem>& items, Communicator& ranks) {
  // Processes must agree on the order, so with several it cannot rest on what each has measured.
  const bool is_alone = ranks.size() == 1;
  add_overlap(items, ranks.size());
  if (options_.seconds) deadline_ = seconds_from_now(*options_.seconds);
  if (options_.seconds && is_alone && items.size() > 1) survey(items);
  for (auto& [id, queue] : queues_) {
    queue.schedule.emplace(importance(items, queue.benchmarkers[0]->device(), is_alone),
                           queue.benchmarkers.size() * ranks.size());
  }
  Progress progress(items.size() * queues_.size(), deadline_);
  on_every_device([&](Benchmarker& benchmarker, Queue& queue) {
    take_turns(benchmarker, *queue.schedule, items, is_alone ? queue.own_turns : ranks, progress);
  });
  logic_->save();
}

void Tuner::on_every_device(const std::function<void(Benchmarker&, Queue&)>& work) {
  std::mutex mutex;
  std::exception_ptr first_failure;
  std::vector<std::jthread> threads;
  for (Benchmarker& benchmarker : benchmarkers_) {
    threads.emplace_back([&] {
      try {
        work(benchmarker, queues_.at(benchmarker.device().id()));
      } catch (...) {
        const std::scoped_lock lock(mutex);
        if (!first_failure) first_failure = std::current_exception();
        interrupt();
      }
    });
  }
  threads.clear();
  if (first_failure) std::rethrow_exception(first_failure);
}

void Tuner::survey(const std::vector<WorkItem>& items) {
  const Clock::time_point end = seconds_from_now(survey_share * -seconds_since(deadline_));
  on_every_device([&](Benchmarker& benchmarker, Queue& queue) {
    ProblemTuner tuner(options_, benchmarker, *journal_, *logic_);
    const std::vector<size_t> order = descending_order(importance(items, benchmarker.device(), true));
    const size_t lane = std::ranges::find(queue.benchmarkers, &benchmarker) - queue.benchmarkers.begin();
    for (size_t turn = lane; turn < order.size() && Clock::now() < end; turn += queue.benchmarkers.size()) {
      const WorkItem& item = items[order[turn]];
      if (journal_->history(Subject::of(item, benchmarker.device())).candidates.empty()) tuner.time_default(item, end);
    }
  });
}

std::vector<double> Tuner::importance(const std::vector<WorkItem>& items, const DeviceInfo& device,
                                      bool may_use_journal) const {
  std::vector<double> times;
  std::vector<std::optional<double>> measured(items.size());
  std::vector<double> corrections = {1};
  for (size_t i = 0; i < items.size(); ++i) {
    times.push_back(guess_time_us(items[i].problem, device));
    if (options_.seconds && may_use_journal)
      measured[i] = best_time_us(journal_->history(Subject::of(items[i], device)));
    if (measured[i]) corrections.push_back(*measured[i] / times[i]);
  }
  // With no time to share out, the longest go first, so that no device is left working alone at the end.
  if (!options_.seconds) return times;
  std::ranges::sort(corrections);
  for (size_t i = 0; i < items.size(); ++i) {
    times[i] = items[i].weight * measured[i].value_or(times[i] * corrections[corrections.size() / 2]);
  }
  return times;
}

void Tuner::take_turns(Benchmarker& benchmarker, const Schedule& schedule, const std::vector<WorkItem>& items,
                       Communicator& turns, Progress& progress) {
  const size_t lanes = queues_.at(benchmarker.device().id()).benchmarkers.size();
  double fixed_seconds = 0.5;
  size_t compiled_before = SIZE_MAX;
  ProblemTuner tuner(options_, benchmarker, *journal_, *logic_);
  for (size_t turn = next_turn(turns); turn < schedule.size(); turn = next_turn(turns)) {
    stop_if_interrupted();
    if (turns.size() > 1) progress.skip_to(turn - std::min(turn, lanes - 1));
    const WorkItem& item = items[schedule.item_at(turn)];
    const Subject subject = Subject::of(item, benchmarker.device());
    Outcome outcome = Outcome::failure(Status::skipped, out_of_time);
    if (Clock::now() < deadline_) {
      const Clock::time_point start = Clock::now();
      const double finals_before = benchmarker.costs().finals;
      const double seconds =
          options_.seconds ? schedule.search_seconds(turn, -seconds_since(deadline_), fixed_seconds) : HUGE_VAL;
      // Looking ahead costs the device a little time, which is wasted once the cache has all the code.
      const size_t compiled = pool_.totals().compiled;
      bool looks_ahead =
          turns.size() == 1 && turn + lanes < schedule.size() && std::exchange(compiled_before, compiled) != compiled;
      outcome = tuner.tune(item, seconds_from_now(seconds), deadline_, [&](double share) {
        progress.advance(&benchmarker, share);
        // By the first result, the compilers have this problem's first picks in hand.
        if (std::exchange(looks_ahead, false)) tuner.compile_ahead(items[schedule.item_at(turn + lanes)]);
      });
      const double unplanned = std::max(benchmarker.costs().finals - finals_before, seconds_since(start) - seconds);
      fixed_seconds = (fixed_seconds + unplanned) / 2;
      tuner.publish(subject, outcome);
    } else if (const History history = journal_->history(subject); history.last_win() != nullptr) {
      outcome = *history.last_win();
      // The run that found it may have been killed before it saved the logic.
      if (!history.disproves(outcome.kernel)) logic_->accept(outcome.winner(subject));
    } else {
      tuner.publish(subject, outcome);
    }
    progress.finish(&benchmarker, summarize(item.problem, outcome));
  }
}

}  // namespace temper
