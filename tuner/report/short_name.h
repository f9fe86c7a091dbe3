// Kernels' names for tables, such as "gemm_mma 256x224x64". docs/templates.md says which values make them.
#pragma once

#include <string>

#include "core/kernel.h"
#include "core/problem.h"
#include "core/target.h"
#include "logic/logic.h"

namespace temper {

/// The kernel need not serve the problem.
std::string short_name(const Kernel& kernel, const Problem& problem, const DeviceInfo& device);

/// Of a user's template or a solver, only the parameters are known.
std::string short_name(const StoredKernel& kernel, const Problem& problem, const DeviceInfo& device);

/// From a kernel's full text alone.
std::string short_name(const std::string& kernel_text);

}  // namespace temper
