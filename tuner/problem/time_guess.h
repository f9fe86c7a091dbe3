#pragma once

#include "core/problem.h"
#include "core/target.h"

namespace temper {

/// From a roofline with typical rates. Good to a small factor, and the same in every process.
double guess_time_us(const Problem& problem, const DeviceInfo& device);

}  // namespace temper
