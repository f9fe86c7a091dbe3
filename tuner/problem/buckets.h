// Fewer problems to tune, where a length takes many values. A bucket is a power of two, and keeps its heaviest problem,
// which takes the weight of the rest.
#pragma once

#include <string>
#include <vector>

#include "problem/workload.h"

namespace temper {

/// Among problems that differ only in `field`, and in what follows from it.
std::vector<WorkItem> bucket(const std::vector<WorkItem>& items, const std::string& field);

/// The same for each size, and then for sizes that vary together. It leaves a bucket whose sizes take only a few
/// values, since those are a model's own sizes, and deserve an entry each.
std::vector<WorkItem> bucket_varying(std::vector<WorkItem> items);

}  // namespace temper
