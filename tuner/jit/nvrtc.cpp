#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "jit/resources.h"
#include "jit/runtime_compiler.h"

namespace temper {
namespace {

using Release = std::pair<int, int>;

Release release_of(const SharedLibrary& nvrtc) {
  int (*get_version)(int* major, int* minor) = nullptr;
  nvrtc.bind(get_version, "nvrtcVersion");
  Release release;
  get_version(&release.first, &release.second);
  return release;
}

/// 80, 90 and the like.
std::vector<int> architectures_of(const SharedLibrary& nvrtc) {
  int (*get_count)(int*) = nullptr;
  int (*get_all)(int*) = nullptr;
  nvrtc.bind(get_count, "nvrtcGetNumSupportedArchs");
  nvrtc.bind(get_all, "nvrtcGetSupportedArchs");
  int count = 0;
  get_count(&count);
  std::vector<int> architectures(count);
  get_all(architectures.data());
  return architectures;
}

class Nvrtc final : public RuntimeCompiler {
 public:
  explicit Nvrtc(const SharedLibrary& nvrtc)
      : RuntimeCompiler(nvrtc, "nvrtc"), release_(release_of(nvrtc)), architectures_(architectures_of(nvrtc)) {
    // NVRTC asks the loader for this by name alone, which finds it off the library path only if it is loaded already.
    SharedLibrary::try_open(nvrtc.path().parent_path() /
                            fmt::format("libnvrtc-builtins.so.{}.{}", release_.first, release_.second));
  }

  std::string version() const override { return fmt::format("NVRTC {}.{}", release_.first, release_.second); }

  std::string advice_for(const Target& target) const override {
    if (std::ranges::count(architectures_, target.sm) > 0) return {};
    return fmt::format("it knows sm_{} to sm_{}: set TEMPER_NVRTC to the libnvrtc of another CUDA",
                       architectures_.front(), architectures_.back());
  }

 protected:
  std::vector<std::string> options(const Target& target) const override {
    std::vector<std::string> options = {"-std=c++17", "-default-device", "-arch=" + target.arch, "--ptxas-options=-v"};
    // Leaves out the declarations of textures and of the CUDA runtime, which every compile would otherwise parse.
    if (release_ >= Release(12, 4)) options.emplace_back("--minimal");
    // NVRTC's own cache starts the driver in every process, and a hit has no log to read the resources from.
    if (release_ >= Release(12, 9)) options.emplace_back("--no-cache");
    return options;
  }

  void collect(const Program& program, CompiledKernel& compiled) const override {
    compiled.code = program.output("CUBIN");
    compiled.ptx = program.text_output("PTX");
    compiled.resources = resources_in_ptxas_log(compiled.log);
    compiled.slowdown = slowdown_in_ptxas_log(compiled.log);
  }

 private:
  Release release_;
  std::vector<int> architectures_;  // ascending
};

}  // namespace

std::unique_ptr<RuntimeCompiler> load_nvrtc() {
  return std::make_unique<Nvrtc>(SharedLibrary::find({.variable = "TEMPER_NVRTC",
                                                      .names = {"libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so"},
                                                      .folders = cuda_library_folders(),
                                                      .newest_anywhere = true}));
}

}  // namespace temper
