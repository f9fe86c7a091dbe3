#pragma once

#include <vector>

#include "core/selection.h"
#include "logic/logic.h"

namespace temper {

/// With no compiler at hand, a few kernels must serve every size of the wanted problems' types, at any alignment and
/// with no workspace. A wanted problem that has no entry also gets the kernel that a compiler would make for it.
std::vector<DefaultKernel> choose_defaults(std::vector<Problem> wanted, const std::vector<ResolvedLogic>& logic,
                                           const Catalog& catalog, const DeviceInfo& device);

}  // namespace temper
