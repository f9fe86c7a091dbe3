#pragma once

#include "plan.h"

namespace temper_export {

enum class Match { exact, nearest, fallback };

struct Choice {
  std::string kernel;
  Match match = Match::fallback;
  size_t workspace_size = 0;
};

/// The kernel for a problem such as "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096". It calls no driver.
Choice select(const std::string& problem, const Device& device, size_t workspace_limit = SIZE_MAX);

/// Selects a kernel for the current GPU, and loads it unless another plan has.
Plan plan(const std::string& problem, size_t workspace_limit = SIZE_MAX);

}  // namespace temper_export
