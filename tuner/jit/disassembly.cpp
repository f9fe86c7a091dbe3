#include "jit/disassembly.h"

#include <optional>
#include <vector>

#include <fmt/core.h>

#include "base/process.h"
#include "base/shared_library.h"
#include "base/text.h"
#include "jit/scratch_folder.h"

namespace temper {
namespace {

std::optional<std::string> first_program(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (auto program = find_program(name)) return program;
  }
  return std::nullopt;
}

/// ROCm's own, then the newest: an older LLVM does not know a newer GPU.
std::vector<std::string> llvm_tool_names(const std::string& tool) {
  constexpr int newest_llvm = 30;
  constexpr int oldest_llvm = 15;
  std::vector<std::string> names;
  for (const fs::path& folder : rocm_library_folders()) names.push_back(folder / ("llvm/bin/llvm-" + tool));
  for (int llvm = newest_llvm; llvm >= oldest_llvm; --llvm) names.push_back(fmt::format("llvm-{}-{}", tool, llvm));
  names.push_back("llvm-" + tool);
  return names;
}

std::string run_on(const std::string& program, std::vector<std::string> words, std::string_view code) {
  const ScratchFolder folder;
  const std::string file = folder.write("kernel", code);
  words.insert(words.begin(), program);
  words.push_back(file);
  ProgramResult result = run_program(words);
  if (!result.succeeded()) {
    const std::string_view cause = std::string_view(result.output).substr(0, result.output.find("PLEASE submit"));
    throw Error(fmt::format("{} failed with {}: {}; install a newer one", program,
                            describe_wait_status(result.wait_status), trim(cause)));
  }
  if (const size_t start = result.output.find(file); start != std::string::npos) {
    result.output.replace(start, file.size(), "kernel");
  }
  return result.output;
}

}  // namespace

std::string disassemble(const CompiledKernel& compiled, const Target& target) {
  if (!target.is_amd()) {
    const auto nvdisasm = first_program({"nvdisasm", "/usr/local/cuda/bin/nvdisasm"});
    return nvdisasm ? run_on(*nvdisasm, {"--print-code"}, compiled.code) : compiled.ptx;
  }
  const std::string& code = target.emulated ? compiled.gpu_code : compiled.code;
  if (code.empty()) {
    throw Error(fmt::format(
        "only the host compiler built this kernel; install a ROCm whose hipRTC knows {}, or a Clang that does",
        target.arch));
  }
  return run_llvm_tool("objdump", {"--disassemble"}, code);
}

std::string run_llvm_tool(const std::string& tool, const std::vector<std::string>& options, std::string_view code) {
  std::string failure;  // of the first; a later one may yet know the target, where Clang compiled for it
  for (const std::string& name : llvm_tool_names(tool)) {
    try {
      if (const auto program = find_program(name)) return run_on(*program, options, code);
    } catch (const Error& error) {
      if (failure.empty()) failure = error.what();
    }
  }
  if (!failure.empty()) throw Error(failure + ", such as that of the package llvm-22");
  throw Error(
      fmt::format("llvm-{} is missing; install ROCm's LLVM, or the package llvm-19 (llvm-22 for gfx950)", tool));
}

}  // namespace temper
