#pragma once

#include <span>
#include <vector>

#include "device/device.h"
#include "measure/verdict.h"

namespace temper {

/// Times graphs against one another in one submission: a round to warm up, then rounds in alternating directions.
/// The first graph gets its median time, and each other one that time scaled by the median of its ratios to the first
/// within a round, so a clock that drifts favours none. Throws DeviceError for a time that is not a positive number.
std::vector<Timing> time_interleaved(Device& device, std::span<Graph* const> graphs, size_t rounds,
                                     double overhead_us = 0);

/// One time for each graph, checked in the same way. Here and there, `overhead_us` is taken off each graph's time.
std::vector<double> sample(Device& device, std::span<Graph* const> graphs, double overhead_us = 0);

}  // namespace temper
