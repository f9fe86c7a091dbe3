#pragma once

#include <map>
#include <mutex>
#include <string>

#include "measure/channel.h"

namespace temper {

/// A bar with the time left on a terminal, and a plain line now and then elsewhere. It may be used from many threads.
class Progress {
 public:
  Progress(size_t problems, Clock::time_point deadline = Clock::time_point::max());
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// `share` is the part of a problem's work that is done. `task` tells apart those that run at once.
  void advance(const void* task, double share);

  /// Logs `summary`, numbered.
  void finish(const void* task, const std::string& summary);

  /// For a run whose other problems go to other processes.
  void skip_to(size_t finished);

 private:
  void show();

  size_t problems_;
  Clock::time_point deadline_;
  bool is_terminal_;
  std::mutex mutex_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_line_ = start_;
  size_t finished_ = 0;
  std::map<const void*, double> shares_;
};

}  // namespace temper
