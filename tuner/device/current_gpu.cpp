#include "device/current_gpu.h"

#include <utility>

#include <fmt/core.h>

#include "device/gpu/driver.h"

namespace temper {

CurrentGpu::CurrentGpu(std::string driver)
    : name_(std::move(driver)), driver_(name_ == "hip" ? gpu::load_hip_driver() : gpu::load_cuda_driver()) {}

int64_t CurrentGpu::context() const noexcept { return static_cast<int64_t>(driver_->current_context()); }

std::optional<FoundDevice> CurrentGpu::find() const {
  const std::optional<int> ordinal = driver_->current_ordinal();
  if (!ordinal) return std::nullopt;
  return FoundDevice{fmt::format("{}:{}", name_, *ordinal), driver_->describe(*ordinal)};
}

}  // namespace temper
