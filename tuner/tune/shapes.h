// Samples of problems on which to judge logic, or to add to it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "logic/logic.h"
#include "logic/selector.h"
#include "problem/workload.h"

namespace temper {

/// Up to `count` problems that the logic has no entry for, but lie among its entries. Each is a random entry with new
/// sizes, log-uniform between the least and greatest of its kind, or within an octave if it is alone. A size keeps the
/// alignment, up to 8, that the kind shares. Equal sizes stay equal, and those that a template compiles in stay.
std::vector<Problem> shapes_between_entries(const Logic& logic, size_t count, uint64_t seed);

/// Up to `count` of the items. Here and above, each kind, by its types and choices, gets an even share.
std::vector<WorkItem> sample_items(const std::vector<WorkItem>& items, size_t count, uint64_t seed);

/// Up to `count` of the items. Each is the one whose entry would add the most trust, summed over all the items by their
/// weights, to that of the selector's entries and of the items before it.
std::vector<WorkItem> least_sure(const std::vector<WorkItem>& items, size_t count, const Selector& selector);

}  // namespace temper
