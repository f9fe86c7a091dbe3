#include "jit/compiler.h"

#include <utility>

#include <fmt/core.h>

#include "base/process.h"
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

/// The host compiler makes the code that runs. hipRTC, where there is one, rejects what the real GPU could not run.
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

/// The emulator does without hipRTC, but a library that the user named must load.
std::unique_ptr<Compiler> hiprtc_beside_emulator(const Target& target, const Location& where) {
  std::unique_ptr<RuntimeCompiler> library;
  try {
    library = require_library(target, where);
  } catch (const InputError&) {
    if (environment(target.is_amd() ? "TEMPER_HIPRTC" : "TEMPER_NVRTC").value_or("none") != "none") throw;
    return nullptr;
  }
  if (!library->advice_for(target).empty()) return nullptr;
  return std::make_unique<GpuCompiler>(std::move(library), target);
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
    return std::make_unique<EmulatorCompiler>(std::move(host), hiprtc_beside_emulator(target, where));
  }
  auto library = require_library(target, where);
  if (const std::string advice = library->advice_for(target); !advice.empty()) {
    throw InputError(where, fmt::format("{} cannot compile for {}", library->version(), target.arch), advice);
  }
  return std::make_unique<GpuCompiler>(std::move(library), target);
}

std::vector<CompilerReport> survey_compilers() {
  return {survey("hipRTC", [] { return describe(*load_hiprtc()); }),
          survey("NVRTC", [] { return describe(*load_nvrtc()); }),
          survey("host", [] { return describe(HostCompiler()); })};
}

}  // namespace temper
