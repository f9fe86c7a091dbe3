#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "base/files.h"
#include "logic/selection.h"

namespace temper {

/// Counts the problems that a process runs, and adds the counts to a problem file. Processes may share the file.
class Recorder {
 public:
  using Counter = std::atomic<uint64_t>;

  /// The recorder for the file that TEMPER_RECORD names; null if it names none. It lasts as long as the process, and
  /// saves every second and at exit. Throws InputError if the file cannot be written, or is not a record.
  static Recorder* from_environment();

  explicit Recorder(fs::path path);

  /// Each run of the problem adds one to this.
  Counter& counter(const Problem& problem, Match match);

  /// Adds the runs since the last save to the file. After a failure they are kept for the next.
  void save() noexcept;

 private:
  struct Tally {
    Counter runs = 0;
    uint64_t saved_runs = 0;
    Match match = Match::fallback;
  };

  void add_to_file();

  fs::path path_;
  int process_;
  std::mutex mutex_;
  std::map<std::string, Tally> tallies_;  // by the problem's key
  bool has_warned_ = false;
};

}  // namespace temper
