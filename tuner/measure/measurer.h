#pragma once

#include <set>
#include <string>
#include <vector>

#include "device/discovery.h"
#include "measure/worker.h"
#include "problem/problem.h"
#include "space/kernel.h"

namespace temper {

/// The deadline of a whole search has passed, through no fault of the kernel that was being measured.
class OutOfTime : public std::exception {};

/// Verifies and times compiled kernels on one device, in a worker process. A kernel that faults or hangs gets its
/// verdict, and the next one gets a new process. Throws Unsupported if the problem does not fit the device, or its
/// reference fails.
class Measurer {
 public:
  struct Race {
    Verdict verdict;
    std::vector<Timing> timings;  // of each kernel, if the verdict is ok
  };

  /// No single run of a kernel may take longer than `timeout_seconds`.
  Measurer(FoundDevice device, double timeout_seconds);

  const FoundDevice& device() const { return device_; }

  /// Past it, whatever is being measured is dropped, with OutOfTime.
  void set_deadline(Clock::time_point deadline = Clock::time_point::max()) { deadline_ = deadline; }

  /// See Screening and admit().
  Verdict screen(const Kernel& kernel, const Problem& problem);
  Verdict admit(const Kernel& kernel, const Problem& problem);

  /// See Stopwatch.
  Verdict time_against(const Kernel& kernel, const Kernel& anchor, double anchor_us, const Problem& problem);
  Race race(const std::vector<Kernel>& kernels, const Problem& problem);

 private:
  Race ask(Json request, const std::vector<Kernel>& kernels, const Problem& problem);
  Race exchange(const Json& request);
  Json await_reply();

  FoundDevice device_;
  double timeout_seconds_;
  Clock::time_point deadline_ = Clock::time_point::max();
  Worker worker_;
  bool is_in_reference_ = false;  // as far as the worker has said
  std::set<std::string> sent_;    // the users' templates and operations that this worker has
};

}  // namespace temper
