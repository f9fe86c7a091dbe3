// Problem files: see docs/problems.md.
#pragma once

#include "base/yaml.h"
#include "problem/candidate_sets.h"
#include "problem/workload.h"

namespace temper {

constexpr int problem_file_version = 1;

/// Adds the file's problems to `workload`. Throws InputError.
void read_problem_file(const YamlNode& root, Workload& workload, const SetLoader& load_set = {},
                       const CustomOperations& custom = {});

}  // namespace temper
