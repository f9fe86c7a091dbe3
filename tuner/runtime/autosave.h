// Counts that reach their files however the process ends. Servers are often killed, so a thread saves as they go.
#pragma once

#include <map>
#include <mutex>

#include "base/files.h"

namespace temper {

class Autosaved {
 public:
  virtual ~Autosaved() = default;

  /// At exit.
  virtual void save() noexcept = 0;

  /// Every second.
  virtual void save_if_due() noexcept { save(); }

  /// For a forked child, whose parent saves them.
  virtual void forget_runs() = 0;
};

/// The counts must last as long as the process.
void autosave(Autosaved& counts);

/// Starts the thread unless this process has it. Call it with each run, so that a forked child that runs gets its own.
void keep_autosaving();

/// The process's counts for this path. They are never destroyed, since other threads may still run while it exits.
template <class Counts>
Counts& autosaved_at(const fs::path& path, auto... more_arguments) {
  static std::mutex mutex;
  static auto& by_path = *new std::map<fs::path, Counts>;
  const std::scoped_lock lock(mutex);
  const auto [counts, is_new] = by_path.try_emplace(path, path, more_arguments...);
  if (is_new) autosave(counts->second);
  keep_autosaving();
  return counts->second;
}

}  // namespace temper
