#pragma once

#include <mutex>

#include "base/clock.h"
#include "base/files.h"
#include "tune/winner_index.h"

namespace temper {

/// A logic folder during a run: what it held, with the winners found since. It may be used from many threads.
class LogicStore {
 public:
  struct Incumbent {
    StoredKernel stored;
    std::optional<ResolvedKernel> resolved;  // nothing if no template has these parameters
    std::optional<SolverEntry> solver;
  };

  /// `advice` is other logic, which only suggests where searches should start. Throws InputError.
  LogicStore(fs::path folder, Catalog catalog, std::vector<Logic> advice = {});

  std::optional<Incumbent> incumbent(const Problem& problem, const DeviceInfo& device);
  std::vector<Kernel> first_guesses(const Problem& problem, const DeviceInfo& device);

  /// Rewriting a large file for each winner would be slow, so there some wait for a later call or for save(). The
  /// journal has them meanwhile.
  void accept(const Winner& winner);
  void save();

  /// Removes the problem's entry, if it still has this kernel.
  void withdraw(const Problem& problem, const DeviceInfo& device, const std::string& kernel_id);

  /// After save(), has the files read again, for what other processes have added.
  void forget();

 private:
  /// One device's logic for one operation.
  struct File {
    Logic logic;
    std::optional<WinnerIndex> index;  // once it is asked for
    std::vector<Winner> unsaved;
    Clock::time_point saved_at = Clock::now();
    double save_seconds = 0;  // that the last one took

    bool is_due() const;
  };

  File& file_for(const Problem& problem, const DeviceInfo& device);
  WinnerIndex& index_of(File& file, const DeviceInfo& device);
  void save(File& file);

  fs::path folder_;
  Catalog catalog_;
  std::vector<Logic> advice_;
  std::mutex mutex_;
  std::map<std::pair<std::string, const Operation*>, File> files_;
};

}  // namespace temper
