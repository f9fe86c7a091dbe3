#include "device/gpu/gpu_module.h"

#include <algorithm>
#include <limits>
#include <map>
#include <mutex>

#include <fmt/core.h>

#include "base/text.h"

namespace temper::gpu {
namespace {

class GpuFunction final : public Function {
 public:
  GpuFunction(const GpuContext& context, const DeviceInfo& device, hipFunction_t handle)
      : context_(context), device_(device), handle_(handle) {}

  Occupancy prepare(const LaunchShape& shape) override {
    require_within_limits(shape);
    const std::scoped_lock lock(mutex_);
    // The allowance only grows, because plans that share this function may be launching it with more.
    if (shape.lds_bytes > allowed_lds_bytes_) {
      context_.with_driver([&](const Driver& driver) { driver.allow_lds(handle_, shape.lds_bytes); });
      allowed_lds_bytes_ = shape.lds_bytes;
    }

    int blocks_per_unit = 0;
    context_.call("find a kernel's occupancy", &Api::function_occupancy, &blocks_per_unit, handle_,
                  static_cast<int>(volume(shape.block)), static_cast<size_t>(shape.lds_bytes));
    int64_t resident_blocks = blocks_per_unit * device_.compute_units;
    if (volume(shape.cluster) > 1 && blocks_per_unit > 0) {
      resident_blocks = volume(shape.cluster) * context_.with_driver([&](const Driver& driver) {
        return driver.allow_clusters(handle_, shape);
      });
    }
    if (resident_blocks == 0) {
      throw DeviceError(fmt::format("no cluster of {} of {} threads and {} bytes of dynamic LDS fits the GPU",
                                    counted(volume(shape.cluster), "block"), volume(shape.block), shape.lds_bytes));
    }
    return {blocks_per_unit, resident_blocks};
  }

  void launch(const LaunchShape& shape, const KernelArguments& arguments, Stream stream) override {
    if (std::ranges::min(shape.grid) < 1 || std::ranges::max(shape.grid) > std::numeric_limits<int32_t>::max()) {
      throw DeviceError(fmt::format("cannot launch a grid of {}x{}x{}: each side must be from 1 to 2^31 - 1",
                                    shape.grid[0], shape.grid[1], shape.grid[2]));
    }
    LaunchShape supported = shape;
    supported.dependent = shape.dependent && device_.target.sm >= 90;
    context_.with_driver(
        [&](const Driver& driver) { driver.launch(handle_, supported, arguments, static_cast<hipStream_t>(stream)); });
  }

 private:
  int attribute(hipFunction_attribute which) const {
    int value = 0;
    context_.call("read a kernel's limits", &Api::function_attribute, &value, which, handle_);
    return value;
  }

  // The drivers' own answers name no limit, and HIP's for too many threads is the number of a fault.
  void require_within_limits(const LaunchShape& shape) const {
    const int max_threads = attribute(HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
    if (volume(shape.block) < 1 || volume(shape.block) > max_threads) {
      throw DeviceError(
          fmt::format("a block has {} threads, and the kernel's launch bounds and registers allow 1 to {}",
                      volume(shape.block), max_threads));
    }
    const int64_t lds_bytes = attribute(HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES) + shape.lds_bytes;
    if (lds_bytes > device_.target.lds_bytes) {
      throw DeviceError(fmt::format("a block needs {} bytes of LDS, and {} has {}", lds_bytes, device_.target.arch,
                                    device_.target.lds_bytes));
    }
  }

  const GpuContext& context_;
  const DeviceInfo& device_;
  hipFunction_t handle_;
  std::mutex mutex_;
  int64_t allowed_lds_bytes_ = 0;
};

class GpuModule final : public Module {
 public:
  GpuModule(const GpuContext& context, DeviceInfo device, std::string_view code)
      : context_(context), device_(std::move(device)), code_(code), handle_(nullptr, {context}) {
    hipModule_t handle = nullptr;
    context_.call("load a kernel's code (is the compiler newer than the driver?)", &Api::module_load, &handle,
                  code_.data());
    handle_.reset(handle);
  }

  Function& function(const std::string& name) override {
    const std::scoped_lock lock(mutex_);
    if (const auto found = functions_.find(name); found != functions_.end()) return found->second;
    hipFunction_t handle = nullptr;
    context_.call("find the kernel " + quote(name), &Api::module_function, &handle, handle_.get(), name.c_str());
    return functions_.try_emplace(name, context_, device_, handle).first->second;
  }

 private:
  GpuContext context_;
  DeviceInfo device_;
  std::string code_;  // HIP keeps pointers into it
  Owned<hipModule_t, &Api::module_unload> handle_;
  std::mutex mutex_;
  std::map<std::string, GpuFunction> functions_;
};

}  // namespace

std::unique_ptr<Module> load_module(const GpuContext& context, const DeviceInfo& device, std::string_view code) {
  return std::make_unique<GpuModule>(context, device, code);
}

}  // namespace temper::gpu
