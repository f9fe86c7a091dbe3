// The logic format: see docs/logic.md.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/yaml.h"
#include "logic/logic.h"

namespace temper {

constexpr int logic_version = 1;

/// Throws InputError.
Logic read_logic(const YamlNode& root);
std::string write_logic(const Logic& logic);

/// Reads one logic file, or each one under a folder. Throws InputError if there is no such path.
std::vector<Logic> load_logic(const fs::path& path);

/// The logic that `folder` holds for this device and operation; empty logic if it holds none.
Logic load_logic(const fs::path& folder, const DeviceInfo& device, const Operation& operation);

/// Reads, changes and rewrites that logic as one step, which other processes wait for.
void update_logic(const fs::path& folder, const DeviceInfo& device, const Operation& operation,
                  const std::function<void(Logic&)>& change);

}  // namespace temper
