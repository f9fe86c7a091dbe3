#pragma once

#include <cstddef>
#include <vector>

#include "core/target.h"
#include "problem/workload.h"

namespace temper {

/// How many problems a device tunes at once. One search cannot keep many compilers busy, since it needs results to make
/// its next picks, and the device would wait for each compilation. `jobs` is the device's share of the compilers, and
/// `devices` counts all that share the problems.
size_t problems_at_once(const std::vector<WorkItem>& items, const DeviceInfo& device, size_t jobs, size_t devices);

}  // namespace temper
