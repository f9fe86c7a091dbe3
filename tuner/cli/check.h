#pragma once

#include "cli/common_options.h"

namespace temper::cli {

/// Verifies `budget` candidates of each template on each problem, as a winner would be, and prints a line for each.
ExitStatus check_all(const std::vector<WorkItem>& items, size_t budget, const Arguments& arguments);

}  // namespace temper::cli
