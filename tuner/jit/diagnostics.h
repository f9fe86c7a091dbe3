#pragma once

#include <string_view>

namespace temper {

/// What diagnostics call the text that a compiler was given.
constexpr const char* source_file_name = "kernel.hip";

/// Throws CompileError with the log, or Error where the log shows that the machine failed, as on a full disk.
[[noreturn]] void throw_compiler_failure(std::string_view compiler, std::string_view log);

}  // namespace temper
