#pragma once

#include <string>
#include <vector>

#include "runtime/routing/call_counts.h"

namespace temper {

/// What `temper run` ends with: the calls that were taken, each kind that was declined, and the estimated gain.
std::string call_table(std::vector<CallCount> counts);

}  // namespace temper
