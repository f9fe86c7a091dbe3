#pragma once

#include <chrono>
#include <functional>

#include "measure/inspector.h"
#include "runtime/kernel_loader.h"

namespace temper {

/// Told how many runs of a candidate the device is about to be waited on for, and 0 once they have ended.
using Watch = std::function<void(size_t runs)>;

/// A device with what it takes to load kernels and judge them.
struct Harness {
  explicit Harness(
      Device& opened, Watch watcher = [](size_t) {})
      : device(opened),
        loader(opened),
        inspector(opened, loader.load(Inspector::source(opened.info().target))),
        watch(std::move(watcher)) {}

  Device& device;
  KernelLoader loader;
  Inspector inspector;
  Watch watch;
  std::chrono::steady_clock::time_point rested_at;  // when the device will have rested from its last timing
  std::function<void(bool is_running)> watch_reference = [](bool) {};  // a user's, which may crash too
};

}  // namespace temper
