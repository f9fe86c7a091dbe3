// What problems cost before anything is measured, and the choices that rest on that.
#pragma once

#include <vector>

#include "core/target.h"
#include "problem/time_guess.h"
#include "problem/workload.h"

namespace temper {

/// The `count` problems with the greatest weight times guessed time, in their own order.
std::vector<WorkItem> most_important(const std::vector<WorkItem>& items, size_t count, const DeviceInfo& device);

/// One of `shards` parts of about equal cost. It depends on the problems alone, so that jobs on any machines agree.
std::vector<WorkItem> shard(const std::vector<WorkItem>& items, size_t index, size_t shards);

/// The positions of `keys`, the greatest first.
std::vector<size_t> descending_order(const std::vector<double>& keys);

}  // namespace temper
