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
std::optional<std::string> find_objdump() {
  constexpr int newest_llvm = 30;
  constexpr int oldest_llvm = 15;
  std::vector<std::string> names;
  for (const fs::path& folder : rocm_library_folders()) names.push_back(folder / "llvm/bin/llvm-objdump");
  for (int llvm = newest_llvm; llvm >= oldest_llvm; --llvm) names.push_back(fmt::format("llvm-objdump-{}", llvm));
  names.emplace_back("llvm-objdump");
  return first_program(names);
}

std::string run_on(const std::string& program, const std::string& option, std::string_view code) {
  const ScratchFolder folder;
  const std::string file = folder.write("kernel", code);
  ProgramResult result = run_program({program, option, file});
  if (!result.succeeded()) {
    throw Error(fmt::format("{} failed with {}: {}; install a newer one", program,
                            describe_wait_status(result.wait_status), trim(result.output)));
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
    return nvdisasm ? run_on(*nvdisasm, "--print-code", compiled.code) : compiled.ptx;
  }
  const std::string& code = target.emulated ? compiled.gpu_code : compiled.code;
  if (code.empty()) {
    throw Error(
        fmt::format("only the host compiler built this kernel; install a ROCm whose hipRTC knows {}", target.arch));
  }
  const auto objdump = find_objdump();
  if (!objdump) throw Error("llvm-objdump is missing; install ROCm's LLVM, or the package llvm-19");
  return run_on(*objdump, "--disassemble", code);
}

}  // namespace temper
