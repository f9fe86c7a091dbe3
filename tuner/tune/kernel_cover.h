#pragma once

#include <cstddef>
#include <vector>

namespace temper {

/// `costs[kernel][problem]`: weight times time, or infinity where the kernel does not serve the problem.
using CostTable = std::vector<std::vector<double>>;

/// At most `count` kernels that serve as many problems as possible, at the least total cost that a greedy choice and
/// then exchanges of one kernel for another can find.
std::vector<size_t> choose_cover(const CostTable& costs, size_t count);

}  // namespace temper
