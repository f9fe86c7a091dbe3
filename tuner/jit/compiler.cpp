#include "jit/compiler.h"

#include <utility>

#include <fmt/core.h>

#include "base/process.h"
#include "jit/clang.h"
#include "jit/host_compiler.h"
#include "jit/runtime_compiler.h"

namespace temper {
namespace {

class GpuCompiler final : public Compiler {
 public:
  GpuCompiler(std::unique_ptr<RuntimeCompiler> library, Target target)
      : library_(std::move(library)), target_(std::move(target)) {}

  std::string version() const override { return library_->version(); }
  std::string fingerprint() const override { return library_->fingerprint(target_); }

  CompiledKernel compile(const KernelSource& source) const override {
    if (source.target.arch != target_.arch) {
      throw Error(fmt::format("a source for {} reached the compiler for {}", source.target.arch, target_.arch));
    }
    return library_->compile(source);
  }

 private:
  std::unique_ptr<RuntimeCompiler> library_;
  Target target_;
};

/// The host compiler makes the code that runs. The GPU's own, where there is one, rejects what the GPU could not run.
class EmulatorCompiler final : public Compiler {
 public:
  EmulatorCompiler(HostCompiler host, std::unique_ptr<Compiler> gpu) : host_(std::move(host)), gpu_(std::move(gpu)) {}

  std::string version() const override { return host_.version() + (gpu_ ? " with " + gpu_->version() : ""); }
  std::string fingerprint() const override {
    return host_.fingerprint() + (gpu_ ? " with " + gpu_->fingerprint() : "");
  }

  CompiledKernel compile(const KernelSource& source) const override {
    if (!gpu_) return host_.compile(source);
    CompiledKernel for_gpu = gpu_->compile(without_emulation(source));
    CompiledKernel compiled = host_.compile(source);
    compiled.gpu_code = std::move(for_gpu.code);
    compiled.resources = std::move(for_gpu.resources);
    compiled.log += for_gpu.log;
    return compiled;
  }

 private:
  static KernelSource without_emulation(KernelSource source) {
    constexpr std::string_view emulated = "#define TEMPER_EMULATED 1";
    if (const size_t start = source.text.find(emulated); start != std::string::npos) {
      source.text.replace(start, emulated.size(), "#define TEMPER_EMULATED 0");
    }
    source.target.emulated = false;
    return source;
  }

  HostCompiler host_;
  std::unique_ptr<Compiler> gpu_;
};

/// Returns `load()`, or throws its failure as the user's to mend.
template <class Load>
auto require(const Load& load, const Target& target, const Location& where, const std::string& suggestion) {
  try {
    return load();
  } catch (const Error& error) {
    throw InputError(where, fmt::format("cannot compile for {}: {}", target.name(), error.what()), suggestion);
  }
}

std::unique_ptr<RuntimeCompiler> require_library(const Target& target, const Location& where) {
  return target.is_amd()
             ? require(load_hiprtc, target, where, "install ROCm, or set TEMPER_HIPRTC to a libhiprtc")
             : require(load_nvrtc, target, where, "install CUDA's NVRTC, or set TEMPER_NVRTC to a libnvrtc");
}

/// The library if it knows the target, or else a Clang that does; null if neither.
std::unique_ptr<Compiler> library_or_clang(std::unique_ptr<RuntimeCompiler> library, const Target& target) {
  if (library->advice_for(target).empty()) return std::make_unique<GpuCompiler>(std::move(library), target);
  return target.is_amd() ? open_clang(target) : nullptr;
}

/// The emulator does without hipRTC, but a library that the user named must load.
std::unique_ptr<Compiler> compiler_beside_emulator(const Target& target, const Location& where) {
  std::unique_ptr<RuntimeCompiler> library;
  try {
    library = require_library(target, where);
  } catch (const InputError&) {
    if (environment(target.is_amd() ? "TEMPER_HIPRTC" : "TEMPER_NVRTC").value_or("none") != "none") throw;
    return nullptr;
  }
  return library_or_clang(std::move(library), target);
}

std::string describe_inability(const RuntimeCompiler& library, const Target& target) {
  return fmt::format("{} cannot compile for {}", library.version(), target.arch);
}

template <class Describe>
CompilerReport survey(const std::string& compiler, const Describe& describe) {
  try {
    return {.compiler = compiler, .found = describe()};
  } catch (const Error& error) {
    return {.compiler = compiler, .obstacle = error.what()};
  }
}

std::string describe(const RuntimeCompiler& compiler) {
  return fmt::format("{} ({})", compiler.version(), compiler.library().path().string());
}

std::string describe(const HostCompiler& compiler) {
  return fmt::format("{} ({})", compiler.version(), compiler.path());
}

}  // namespace

std::unique_ptr<Compiler> open_compiler(const Target& target, const Location& where) {
  if (target.emulated) {
    HostCompiler host = require([] { return HostCompiler(); }, target, where, "install g++, or set CXX");
    return std::make_unique<EmulatorCompiler>(std::move(host), compiler_beside_emulator(target, where));
  }
  auto library = require_library(target, where);
  const std::string cause = describe_inability(*library, target);
  std::string advice = library->advice_for(target);
  if (auto compiler = library_or_clang(std::move(library), target)) return compiler;
  if (target.is_amd())
    advice += fmt::format("; or install a Clang that knows it, such as the packages {}", clang_packages);
  throw InputError(where, cause, advice);
}

std::unique_ptr<Compiler> open_compiler_in_process(const Target& target) {
  if (target.emulated || !target.is_amd()) return open_compiler(target);
  auto library = require_library(target, {});
  const std::string advice = library->advice_for(target);
  if (advice.empty()) return std::make_unique<GpuCompiler>(std::move(library), target);
  const std::string cause = describe_inability(*library, target);
  const std::string way_out = fmt::format(
      "{}; or have temper compile with Clang ({}): 'temper export' makes a bundle, and 'temper tune' leaves its "
      "kernels in the code cache",
      advice, clang_packages);
  if (auto clang = recall_clang(target, fmt::format("the code cache lacks this kernel, and {}; {}", cause, way_out)))
    return clang;
  throw InputError({}, cause, way_out);
}

std::vector<CompilerReport> survey_compilers() {
  return {survey("hipRTC", [] { return describe(*load_hiprtc()); }),
          survey("NVRTC", [] { return describe(*load_nvrtc()); }),
          survey("host", [] { return describe(HostCompiler()); })};
}

}  // namespace temper
