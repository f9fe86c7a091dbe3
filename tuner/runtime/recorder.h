#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "runtime/autosave.h"
#include "runtime/record_file.h"

namespace temper {

/// Counts the problems that a process runs, and adds the counts to a problem file. Processes may share the file.
/// Neither a run nor a new plan ever waits for the file.
class Recorder final : public Autosaved {
 public:
  /// One plan's runs.
  class Counter {
   public:
    Counter(std::string problem, Match match) : problem_(std::move(problem)), match_(match) {}

    void add(uint64_t runs = 1);

   private:
    friend Recorder;

    std::string problem_;
    Match match_;
    std::atomic<uint64_t> runs_ = 0;  // since they were last collected
  };

  /// The recorder for the file that TEMPER_RECORD names; null if it names none. It lasts as long as the process, and
  /// saves as it goes and at exit. Throws InputError if the file cannot be written, or is not a record.
  static Recorder* from_environment();

  Recorder(fs::path path, size_t most_problems);

  /// The recorder lets go of it once its caller has, and its runs are collected.
  std::shared_ptr<Counter> counter(const Problem& problem, Match match);

  /// Adds the runs since the last save to the file. After a failure they are kept for the next.
  void save() noexcept override;

  /// The same, unless saving would then take more than a tenth of the time.
  void save_if_due() noexcept override;

  void forget_runs() override;

 private:
  using Clock = std::chrono::steady_clock;

  void collect_and_write(bool only_if_due) noexcept;
  void collect();
  void write();

  fs::path path_;
  size_t most_problems_;

  std::mutex fresh_mutex_;
  std::vector<std::shared_ptr<Counter>> fresh_;

  std::mutex save_mutex_;  // for all of the rest
  std::vector<std::shared_ptr<Counter>> counters_;
  RecordedRuns unsaved_;
  Clock::time_point next_write_;
  bool has_failed_ = false;
  bool has_overflowed_ = false;
};

}  // namespace temper
