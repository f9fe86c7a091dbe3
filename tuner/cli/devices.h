#pragma once

#include <string>

namespace temper::cli {

/// The devices and compilers of this machine, and why any cannot be used.
std::string describe_machine();

}  // namespace temper::cli
