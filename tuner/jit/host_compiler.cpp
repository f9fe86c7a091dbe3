#include "jit/host_compiler.h"

#include <fmt/core.h>

#include "base/process.h"
#include "base/text.h"
#include "jit/compiler_program.h"
#include "jit/diagnostics.h"

namespace temper {
namespace {

// -O2 takes up to half as long again to compile, and its kernels run no faster.
// GCC would remark on each tensor map that is an argument.
constexpr std::string_view options =
    "-std=c++17 -O1 -ftree-vectorize -shared -fPIC -fno-strict-aliasing -ffp-contract=off -Wno-psabi -pipe -x c++";

}  // namespace

HostCompiler::HostCompiler() : command_(split(environment("CXX").value_or(""), " \t")) {
  if (command_.empty()) command_ = {"g++"};
  const std::string name = join(command_, " ");
  const auto program = find_program(command_.front());
  if (!program) throw Error(fmt::format("{} is not on PATH", quote(command_.front())));
  command_.front() = *program;

  // GCC answers the first option, and Clang the second.
  std::vector<std::string> question = command_;
  question.insert(question.end(), {"-dumpfullversion", "-dumpversion"});
  const ProgramResult answer = run_program(question);
  if (!answer.succeeded()) throw Error(fmt::format("{} does not answer as a C++ compiler does", quote(name)));
  version_ = fmt::format("{} {}", name, trim(answer.output));
}

CompiledKernel HostCompiler::compile(const KernelSource& source) const {
  std::string text = fmt::format("#line 1 \"{}\"\n{}\n", source_file_name, source.text);
  for (const std::string& kernel : source.kernels) text += fmt::format("TEMPER_EMULATOR_ENTRY({})\n", kernel);
  return run_compiler(version_, command_, options, text);
}

std::string HostCompiler::fingerprint() const { return fmt::format("{} {}", version_, options); }

}  // namespace temper
