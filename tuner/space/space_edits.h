#pragma once

#include <string>
#include <vector>

#include "problem/workload.h"
#include "space/candidate_space.h"
#include "space/catalog.h"

namespace temper {

/// The spaces in which to search for a problem's kernel: one for each template of its operation, as its file edits
/// them. A non-empty `only` keeps just those templates. Throws InputError for an edit that fits no template.
std::vector<SpaceDefinition> define_spaces(const WorkItem& item, const Catalog& catalog,
                                           const std::vector<std::string>& only = {});

}  // namespace temper
