#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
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
/// Copies share the process, and take turns. Each may have a thread, a deadline and a problem of its own.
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

  /// For which the device has worked for any copy.
  double busy_seconds() const;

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
  struct Shared {
    explicit Shared(const std::string& device_name) : worker({"measure", device_name}) {}

    std::mutex turn;  // held for a whole request
    Worker worker;
    std::set<std::string> sent;  // the users' templates and operations that this worker has
    int64_t clients = 0;
    double busy_seconds = 0;
  };

  JointTiming ask(const Json& task, const std::vector<Implementation>& implementations, const Problem& problem);
  Json converse(const Json& task, const std::vector<Implementation>& implementations, const Problem& problem);
  Json compose(Json request, const std::vector<Implementation>& implementations, const Problem& problem);
  Json exchange(const Json& request, Clock::time_point deadline);
  Json await_reply(Clock::time_point deadline);

  FoundDevice device_;
  double timeout_seconds_;
  Clock::time_point deadline_ = Clock::time_point::max();
  std::shared_ptr<Shared> shared_;
  int64_t client_ = 0;            // by which the worker knows this copy, from its first request on
  bool is_in_reference_ = false;  // as far as the worker has said
};

}  // namespace temper
