#pragma once

#include <optional>
#include <vector>

#include "measure/compile_pool.h"

namespace temper {

/// Has workers compile the kernels that applications have found missing from the code cache. Nothing here is fatal: a
/// kernel that fails stays with the vendor, and the first failure gets a warning.
class DeferredBuilds {
 public:
  DeferredBuilds(size_t jobs, double timeout_seconds) : jobs_(jobs), timeout_seconds_(timeout_seconds) {}

  /// Starts on those that have been deferred since the last call, and does not wait for them.
  void start();

  /// The same, and then waits for all. Returns how many were compiled, or 0 after a failure.
  size_t finish();

 private:
  void report(const std::string& failure);

  size_t jobs_;
  double timeout_seconds_;
  std::optional<CompilePool> pool_;  // once there is work
  std::vector<CompilePool::Ticket> tickets_;
  bool has_failed_ = false;
};

}  // namespace temper
