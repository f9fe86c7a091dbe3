#include "runtime/recorder.h"

#include <algorithm>
#include <utility>

#include "base/log.h"
#include "base/process.h"
#include "problem/workload.h"

namespace temper {

void Recorder::Counter::add(uint64_t runs) {
  runs_.fetch_add(runs, std::memory_order_relaxed);
  keep_autosaving();
}

Recorder* Recorder::from_environment() {
  const std::optional<std::string> name = environment("TEMPER_RECORD");
  if (!name) return nullptr;
  std::error_code error;
  const fs::path path = fs::weakly_canonical(fs::absolute(*name), error);
  if (error) throw InputError({*name}, "cannot be written: " + error.message(), "name another file in TEMPER_RECORD");
  return &autosaved_at<Recorder>(path, Workload::most_problems);
}

Recorder::Recorder(fs::path path, size_t most_problems) : path_(std::move(path)), most_problems_(most_problems) {
  require_record(path_);
  require_writable_folder(path_.parent_path());
}

std::shared_ptr<Recorder::Counter> Recorder::counter(const Problem& problem, Match match) {
  auto counter = std::make_shared<Counter>(problem.key(), match);
  const std::scoped_lock lock(fresh_mutex_);
  return fresh_.emplace_back(std::move(counter));
}

void Recorder::save() noexcept { collect_and_write(/*only_if_due=*/false); }
void Recorder::save_if_due() noexcept { collect_and_write(/*only_if_due=*/true); }

void Recorder::forget_runs() {
  for (const auto* list : {&fresh_, &counters_}) {
    for (const std::shared_ptr<Counter>& counter : *list) counter->runs_ = 0;
  }
  unsaved_ = {};
}

void Recorder::collect_and_write(bool only_if_due) noexcept {
  const std::scoped_lock lock(save_mutex_);
  try {
    collect();
    if (!only_if_due || Clock::now() >= next_write_) write();
  } catch (const std::exception& error) {
    if (!std::exchange(has_failed_, true)) log::warn("cannot record problems: {}", error.what());
  }
}

void Recorder::collect() {
  std::vector<std::shared_ptr<Counter>> fresh;
  {
    const std::scoped_lock lock(fresh_mutex_);
    fresh.swap(fresh_);
  }
  counters_.insert(counters_.end(), std::move_iterator(fresh.begin()), std::move_iterator(fresh.end()));

  for (const std::shared_ptr<Counter>& counter : counters_) {
    const uint64_t runs = counter->runs_.exchange(0);
    if (runs == 0) continue;
    if (unsaved_.by_problem.size() < most_problems_ || unsaved_.by_problem.contains(counter->problem_)) {
      RecordedRuns::Count& count = unsaved_.by_problem[counter->problem_];
      count = {count.runs + runs, counter->match_};
    } else {
      unsaved_.left_out += runs;
    }
  }
  std::erase_if(counters_, [](const auto& counter) { return counter.use_count() == 1 && counter->runs_ == 0; });
}

void Recorder::write() {
  if (unsaved_.by_problem.empty()) return;
  const Clock::time_point start = Clock::now();
  const uint64_t left_out = add_to_record(path_, unsaved_, most_problems_);
  unsaved_ = {};
  has_failed_ = false;
  constexpr std::chrono::seconds longest_pause(30);
  next_write_ = start + std::min<Clock::duration>(10 * (Clock::now() - start), longest_pause);
  if (left_out > 0 && !std::exchange(has_overflowed_, true)) {
    log::warn("{} is full, so its rarest problems make way; its last line counts their runs", path_.string());
  }
}

}  // namespace temper
