#pragma once

#include <string>
#include <vector>

#include "tune/team.h"

namespace temper::cli {

/// Runs the command that `words` name, and turns every failure into a message and an exit status.
int run(const std::vector<std::string>& words, Team& team);

}  // namespace temper::cli
