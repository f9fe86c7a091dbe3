#pragma once

#include <memory>
#include <string_view>

#include "device/gpu/gpu_context.h"

namespace temper::gpu {

/// `code` is an AMD code object or a cubin.
std::unique_ptr<Module> load_module(const GpuContext& context, const DeviceInfo& device, std::string_view code);

}  // namespace temper::gpu
