#pragma once

#include <vector>

#include "problem/problem.h"
#include "space/kernel.h"
#include "space/target.h"

namespace temper {

/// Other problems that the selector could give this kernel, chosen to break it: general and plain scalars, the nearest
/// ragged sizes above and below, padded strides, and the smallest sizes. Each is as awkward as the descriptor allows.
std::vector<Problem> awkward_neighbours(const Kernel& kernel, const Problem& problem, const DeviceInfo& device);

}  // namespace temper
