#pragma once

#include <memory>
#include <string>

#include "base/yaml.h"
#include "problem/value_list.h"
#include "space/source_files.h"
#include "space/template.h"

namespace temper {

constexpr int descriptor_version = 1;

/// Reads a descriptor whose path, relative to the folder that `reader` serves, is `path`. Throws InputError.
Template read_descriptor(const YamlNode& root, const std::string& path, const FileReader& reader);

/// The distinct values in `node`, as values of `parameter`.
std::vector<int64_t> read_parameter_values(const YamlNode& node, const Parameter& parameter);

/// A condition on a template's problem, device, parameters and derived values.
Condition read_condition(const YamlNode& node, const Template& owner);

}  // namespace temper
