#pragma once

#include <set>
#include <string>
#include <variant>
#include <vector>

#include "base/interruption.h"
#include "core/kernel.h"
#include "device/discovery.h"
#include "logic/logic.h"
#include "measure/worker.h"
#include "problem/problem.h"

namespace temper {

/// What can be verified and timed.
using Implementation = std::variant<Kernel, SolverVariant>;

/// Verifies and times compiled kernels on one device, in a worker process. A kernel that faults or hangs gets its
/// verdict, and the next one gets a new process. Throws Unsupported if the problem does not fit the device, or its
/// reference fails. A request is repeated if a signal from outside disturbs it, and at last throws WorkerDisturbed.
class Measurer {
 public:
  struct JointTiming {
    Verdict verdict;
    std::vector<Timing> timings;  // of each kernel, if the verdict is ok
  };

  struct Offers {
    Verdict verdict;  // why there are none
    std::vector<SolverVariant> variants;
  };

  /// No single run of a kernel may take longer than `timeout_seconds`.
  Measurer(FoundDevice device, double timeout_seconds);

  const FoundDevice& device() const { return device_; }

  /// Past it, whatever is being measured is dropped, with OutOfTime.
  void set_deadline(Clock::time_point deadline = Clock::time_point::max()) { deadline_ = deadline; }

  /// See Screening and admit().
  Verdict screen(const Implementation& implementation, const Problem& problem);
  Verdict admit(const Implementation& implementation, const Problem& problem);

  /// See Stopwatch.
  Verdict time_against(const Implementation& implementation, const Implementation& anchor, double anchor_us,
                       const Problem& problem);
  JointTiming time_together(const std::vector<Implementation>& implementations, const Problem& problem);

  Offers offers(const std::string& solver, const Problem& problem);

 private:
  JointTiming ask(const Json& task, const std::vector<Implementation>& implementations, const Problem& problem);
  Json converse(const Json& task, const std::vector<Implementation>& implementations, const Problem& problem);
  Json compose(Json request, const std::vector<Implementation>& implementations, const Problem& problem);
  Json exchange(const Json& request);
  Json await_reply();

  FoundDevice device_;
  double timeout_seconds_;
  Clock::time_point deadline_ = Clock::time_point::max();
  Worker worker_;
  bool is_in_reference_ = false;  // as far as the worker has said
  std::set<std::string> sent_;    // the users' templates and operations that this worker has
};

}  // namespace temper
