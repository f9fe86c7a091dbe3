// Logic with made-up times of the vendor's.
#pragma once

#include <string>
#include <vector>

#include "logic/logic_file.h"
#include "logic/made_up_logic.h"

namespace temper {

struct TimedGemm {
  std::string fields;
  double speedup;
  std::string kernel = "tile_m=16 tile_n=16 split_k=1";
};

/// Each kernel takes 10 us.
inline Logic timed_logic(const DeviceInfo& device, const std::vector<TimedGemm>& entries) {
  Logic logic = empty_logic(device);
  for (const auto& [fields, speedup, kernel] : entries) {
    add_entry(logic, gemm(fields), tiled_kernel(kernel, fields.substr(0, fields.find(" m="))), 10);
    logic.entries.at(gemm(fields)).vendor_us = 10 * speedup;
  }
  return logic;
}

}  // namespace temper
