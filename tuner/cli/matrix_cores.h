#pragma once

#include <vector>

#include "core/problem.h"
#include "core/target.h"
#include "logic/selector.h"
#include "problem/workload.h"
#include "space/catalog.h"

namespace temper::cli {

/// Warns if this is a large GEMM, the device has matrix cores, and the kernel that is selected does not use them.
void warn_if_off_matrix_cores(const Problem& problem, const Selector& selector);

/// The same for the default kernels of a workload, once for each cause.
void warn_if_off_matrix_cores(const std::vector<WorkItem>& items, const Catalog& catalog, const DeviceInfo& device);

}  // namespace temper::cli
