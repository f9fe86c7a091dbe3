#pragma once

#include <string>
#include <vector>

#include "tune/records.h"

namespace temper {

/// Every candidate in T4 1.0.0, the Auto Tuning Association's format for results.
std::string write_t4_file(const std::vector<History>& histories);

}  // namespace temper
