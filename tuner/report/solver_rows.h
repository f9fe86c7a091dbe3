// Our own kernels against outside solvers: the rows of solvers.csv, and the table of --vendor.
#pragma once

#include <string>
#include <vector>

#include "tune/records.h"

namespace temper {

/// A row for each problem and each solver that was asked about it.
std::string solvers_csv(const std::vector<History>& histories);

/// Each problem's own kernel against the fastest of the vendors' variants, and then the mean speed-ups.
std::string vendor_table(const std::vector<History>& histories);

/// Whether any solver was asked about any of the problems.
bool has_rivals(const std::vector<History>& histories);

}  // namespace temper
