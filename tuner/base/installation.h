// Where the rest of Temper lies, as seen from the program or the library that asks. A build, a pack and an installed
// tree each have their own arrangement.
#pragma once

#include <optional>

#include "base/files.h"

namespace temper {

/// A file or a folder beside libtemper.
std::optional<fs::path> find_beside_libtemper(const fs::path& name);

std::optional<fs::path> find_shipped_logic();

}  // namespace temper
