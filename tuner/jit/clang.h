// Clang and LLD, as programs, for the AMD targets that hipRTC does not know.
#pragma once

#include <memory>
#include <string_view>

#include "jit/compiler.h"

namespace temper {

constexpr std::string_view clang_packages = "clang-22 and lld-22";

/// $TEMPER_CLANG, or else the newest on PATH that knows the target; null if there is none. It leaves its name in the
/// code cache. Throws InputError if the one that is named does not run.
std::unique_ptr<Compiler> open_clang(const Target& target);

/// For a process that must start no other: the Clang that was last opened for the target, which names what that left in
/// the code cache. It cannot compile, and throws Unsupported with the `way_out`. Null if none was opened.
std::unique_ptr<Compiler> recall_clang(const Target& target, std::string way_out);

}  // namespace temper
