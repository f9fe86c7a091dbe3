#pragma once

#include <memory>

#include "device/gpu/driver.h"

namespace temper::gpu {

/// A GPU of either vendor. The driver has been started.
std::unique_ptr<Device> open_gpu(const std::shared_ptr<const Driver>& driver, int ordinal, Context context);

}  // namespace temper::gpu
