#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "device/discovery.h"

namespace temper {
namespace gpu {
class Driver;
}

/// Follows the GPU that the application has selected in one driver, which may differ between threads and calls.
class CurrentGpu {
 public:
  /// Whether this names a driver, "hip" or "cuda", and no one GPU of it.
  static bool is_driver(std::string_view name) { return name == "hip" || name == "cuda"; }

  /// Throws Error if the driver does not load.
  explicit CurrentGpu(std::string driver);

  /// Tells the thread's context from the others. It costs one call to the driver.
  int64_t context() const noexcept;

  /// Nothing if the thread has no context.
  std::optional<FoundDevice> find() const;

 private:
  std::string name_;
  std::shared_ptr<const gpu::Driver> driver_;
};

}  // namespace temper
