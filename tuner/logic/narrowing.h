#pragma once

#include <optional>

#include "core/selection.h"
#include "space/candidate_space.h"

namespace temper {

/// The space without the values that break the limits whatever the other parameters are; nothing if that leaves none.
/// To learn the same by trying every candidate takes seconds.
std::optional<SpaceDefinition> narrow(SpaceDefinition space, const Problem& problem, const DeviceInfo& device,
                                      const SelectionLimits& limits);

/// The space's default_kernel() among those within the limits.
std::optional<Kernel> default_within(const SelectionLimits& limits, const SpaceDefinition& space,
                                     const Problem& problem, const DeviceInfo& device);

}  // namespace temper
