#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "jit/compiler.h"

namespace temper {

/// Runs `command OPTIONS INPUT -o OUTPUT` on the text, and returns the code and the log. Throws as Compiler::compile.
CompiledKernel run_compiler(std::string_view version, const std::vector<std::string>& command, std::string_view options,
                            std::string_view text);

}  // namespace temper
