#pragma once

#include <vector>

#include "logic/logic.h"

namespace temper {

/// Up to `count` seeded problems that the logic has no entry for, but lie among its entries: each takes the types of a
/// random entry, and sizes that are log-uniform between the least and greatest of such entries. A size keeps the
/// alignment, up to 8, that all of them share.
std::vector<Problem> shapes_between_entries(const Logic& logic, size_t count, uint64_t seed);

}  // namespace temper
