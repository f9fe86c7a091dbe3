#include "jit/clang.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/process.h"
#include "base/text.h"
#include "core/error.h"
#include "jit/code_cache.h"
#include "jit/compiler_program.h"
#include "jit/diagnostics.h"
#include "jit/resources.h"
#include "space/source_files.h"

namespace temper {
namespace {

constexpr int oldest_clang = 19;  // that has all the builtins of temper/clang.h
constexpr int newest_clang = 30;

// temper/clang.h stands in for ROCm's headers and libraries, and defines functions that Clang would take for the C
// library's. A unit's id would put the temporary folder's name into the code.
constexpr std::string_view options =
    "-x hip -std=c++17 -O3 --offload-device-only --no-gpu-bundle-output -mcode-object-version=5 -nogpuinc -nogpulib "
    "-fno-builtin -fuse-cuid=none";

const std::string& language() {
  static const std::string text = IncludeInliner(read_embedded).expand("temper/clang.h", {});
  return text;
}

std::string fingerprint_of(std::string_view version) {
  return fmt::format("{} {} {}", version, options, digest({language()}));
}

/// Of the entry in the code cache whose log is a Clang's version.
std::string key_of_note(const Target& target) { return digest({"Clang for", target.arch}); }

class Clang final : public Compiler {
 public:
  Clang(std::string program, std::string version) : program_(std::move(program)), version_(std::move(version)) {}

  std::string version() const override { return version_; }
  std::string fingerprint() const override { return fingerprint_of(version_); }

  CompiledKernel compile(const KernelSource& source) const override {
    const std::string text = fmt::format("#define TEMPER_WAVE_SIZE {}\n{}\n#line 1 \"{}\"\n{}\n",
                                         source.target.wave_size, language(), source_file_name, source.text);
    CompiledKernel compiled = run_compiler(version_, {program_, "--offload-arch=" + source.target.arch}, options, text);
    compiled.resources = select_resources(resources_in_code_object(compiled.code), source.kernels);
    return compiled;
  }

 private:
  std::string program_;
  std::string version_;
};

class RecalledClang final : public Compiler {
 public:
  RecalledClang(std::string version, std::string way_out)
      : version_(std::move(version)), way_out_(std::move(way_out)) {}

  std::string version() const override { return version_; }
  std::string fingerprint() const override { return fingerprint_of(version_); }
  CompiledKernel compile(const KernelSource& /*source*/) const override { throw Unsupported(way_out_); }

 private:
  std::string version_;
  std::string way_out_;
};

std::vector<std::string> clang_names() {
  if (const auto named = environment("TEMPER_CLANG")) {
    if (*named == "none") return {};
    if (!find_program(*named))
      throw InputError({"TEMPER_CLANG"}, quote(*named) + " is no program", "name a clang, or unset it");
    return {*named};
  }
  std::vector<std::string> names;
  for (int release = newest_clang; release >= oldest_clang; --release)
    names.push_back(fmt::format("clang-{}", release));
  names.emplace_back("clang");
  return names;
}

/// "Clang 22.1.8", if the program can compile and link for the target.
std::optional<std::string> version_for(const std::string& program, const Target& target) {
  const ProgramResult answer = run_program({program, "--target=amdgcn-amd-amdhsa", "--print-supported-cpus"});
  const std::vector<std::string> words = split(answer.output, " \t\n");
  const auto label = std::ranges::find(words, "version");
  if (!answer.succeeded() || words.end() - label < 2 || std::ranges::count(words, target.arch) == 0)
    return std::nullopt;
  if (to_number(label[1].substr(0, label[1].find('.'))) < oldest_clang) return std::nullopt;
  if (!find_program(fs::canonical(program).replace_filename("lld"))) return std::nullopt;
  return "Clang " + label[1];
}

void leave_note(const Target& target, const std::string& version) {
  const CodeCache cache;
  const std::optional<CompiledKernel> note = cache.find(key_of_note(target));
  try {
    if (!note || note->log != version) cache.store(key_of_note(target), {.log = version});
  } catch (const Error& error) {
    log::debug("{}", error.what());  // nor can such a cache keep kernels for libtemper
  }
}

}  // namespace

std::unique_ptr<Compiler> open_clang(const Target& target) {
  for (const std::string& name : clang_names()) {
    const auto program = find_program(name);
    const auto version = program ? version_for(*program, target) : std::nullopt;
    if (!program || !version) continue;
    leave_note(target, *version);
    return std::make_unique<Clang>(*program, *version);
  }
  return nullptr;
}

std::unique_ptr<Compiler> recall_clang(const Target& target, std::string way_out) {
  const std::optional<CompiledKernel> note = CodeCache().find(key_of_note(target));
  return note ? std::make_unique<RecalledClang>(note->log, std::move(way_out)) : nullptr;
}

}  // namespace temper
