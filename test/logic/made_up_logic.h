// Logic that no tuning produced, for tests and benchmarks.
#pragma once

#include <string>

#include "logic/logic.h"

namespace temper {

inline Problem gemm(const std::string& fields) { return Problem::parse("op=gemm " + fields); }

/// Reads a built-in kernel from "gemm_tiled tile_m=64".
inline Kernel builtin_kernel(const std::string& text) {
  const std::string name = text.substr(0, text.find(' '));
  return Kernel::parse(Catalog().get(name, {}), text.substr(name.size()));
}

inline Logic empty_logic(const DeviceInfo& device, const std::string& operation = "gemm") {
  return {.device = device, .operation = &find_operation(operation), .compiler = "none"};
}

inline void add_entry(Logic& logic, const Problem& problem, const Kernel& kernel, double time_us) {
  logic.entries.insert_or_assign(problem, LogicEntry{StoredKernel::of(kernel), time_us});
  if (kernel.family->files) logic.templates[kernel.family->name] = *kernel.family->files;
}

}  // namespace temper
