// How operations are written: docs/custom.md.
#pragma once

#include "problem/operation.h"

namespace temper {

/// A name that can stand in source code.
std::string read_identifier(const YamlNode& node, std::string_view what);

/// Reads the keys `fields`, `requires`, `buffers`, `flops` and `verification`, and leaves the others to the caller.
Operation read_operation(std::string name, const YamlNode& root, const YamlNode& derived);

}  // namespace temper
