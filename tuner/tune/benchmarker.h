#pragma once

#include "measure/compile_pool.h"
#include "measure/measurer.h"
#include "tune/costs.h"

namespace temper {

/// One device's measurer, fed by the compile pool: each request first has compiled whatever it needs.
/// Each throws Unsupported for a problem that cannot be measured here at all. A copy of an unused one shares its
/// device.
class Benchmarker {
 public:
  Benchmarker(CompilePool& pool, FoundDevice device, double timeout_seconds);

  const DeviceInfo& device() const { return measurer_.device().info; }
  CompilePool& pool() const { return *pool_; }
  double busy_seconds() const { return measurer_.busy_seconds(); }
  Costs& costs() { return costs_; }
  void set_deadline(Clock::time_point deadline = Clock::time_point::max()) { measurer_.set_deadline(deadline); }

  /// Starts on what verifying the problem needs, and on the kernel.
  CompilePool::Ticket compile(const Kernel& kernel, const Problem& problem);
  Build build(const Kernel& kernel, const Problem& problem);

  Verdict screen(const Implementation& implementation, const Problem& problem);
  Verdict admit(const Implementation& implementation, const Problem& problem);
  Verdict time_against(const Implementation& implementation, const Implementation& anchor, double anchor_us,
                       const Problem& problem);
  Measurer::JointTiming time_together(const std::vector<Implementation>& implementations, const Problem& problem);
  Measurer::Offers offers(const std::string& solver, const Problem& problem);

 private:
  void start_verification(const Problem& problem);
  void await_verification(const Problem& problem);
  Verdict build_all(const std::vector<Implementation>& implementations, const Problem& problem);

  CompilePool* pool_;
  Measurer measurer_;
  Costs costs_;
  std::optional<Problem> problem_;
  std::vector<CompilePool::Ticket> verification_;  // for that problem
};

/// The most work that a problem may be on the emulator, which does about this much in a second.
constexpr double most_emulated_flops = 1e9;

/// Throws Unsupported, with the way out, if the problem is too slow to emulate.
void require_measurable(const Problem& problem, const DeviceInfo& device);

}  // namespace temper
