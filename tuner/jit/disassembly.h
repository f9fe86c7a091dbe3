#pragma once

#include <string>

#include "jit/compiler.h"

namespace temper {

/// The GPU's instructions, from llvm-objdump or nvdisasm; PTX where nvdisasm is missing.
/// Throws Error, naming what to install, if they cannot be had.
std::string disassemble(const CompiledKernel& compiled, const Target& target);

/// What llvm-`tool` prints for a code object. Throws likewise.
std::string run_llvm_tool(const std::string& tool, const std::vector<std::string>& options, std::string_view code);

}  // namespace temper
