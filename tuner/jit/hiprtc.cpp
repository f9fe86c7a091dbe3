#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "base/text.h"
#include "jit/resources.h"
#include "jit/runtime_compiler.h"

namespace temper {
namespace {

using Release = std::pair<int, int>;

/// "6.3.42134" from libhiprtc.so.6.3.42134-9a63ab0, as hiprtcVersion() says 9.0 in every release. Empty for the copy
/// in PyTorch's wheels, and only the major version in ROCm's, whose files are named by their SONAME.
std::string version_in_name(const fs::path& library) {
  const std::string name = library.filename();
  const size_t suffix = name.find(".so.");
  if (suffix == std::string::npos) return {};
  const std::string version = name.substr(suffix + 4);
  return version.substr(0, version.find('-'));
}

std::optional<Release> release_of(std::string_view version) {
  const std::vector<std::string> parts = split(version, ".");
  const auto major = parts.size() < 2 ? std::nullopt : to_number(parts[0]);
  const auto minor = parts.size() < 2 ? std::nullopt : to_number(parts[1]);
  if (!major || !minor) return std::nullopt;
  return Release(static_cast<int>(*major), static_cast<int>(*minor));
}

/// A ROCm that is known to compile for the target; nothing for one that no architecture's file lists.
std::optional<Release> release_for(const Target& target) {
  const auto found = target.facts->rocm.find(target.arch);
  return found == target.facts->rocm.end() ? std::nullopt : release_of(found->second);
}

/// comgr, the library that holds hipRTC's LLVM. hipRTC links to it, or loads it by name when it first compiles.
std::optional<SharedLibrary> find_comgr(const SharedLibrary& hiprtc, const std::optional<Release>& release) {
  if (hiprtc.has("amd_comgr_get_isa_count")) return hiprtc;
  std::vector<std::string> names = {"libamd_comgr.so.3", "libamd_comgr.so.2", "libamd_comgr.so"};
  if (release) names = {names[*release < Release(6, 4) ? 1 : 0]};
  try {
    return SharedLibrary::find({.names = names, .folders = {hiprtc.path().parent_path()}});
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// "gfx90a" and the like.
std::vector<std::string> architectures_of(const SharedLibrary& comgr) {
  int (*get_count)(size_t*) = nullptr;
  int (*get_name)(size_t, const char**) = nullptr;
  comgr.bind(get_count, "amd_comgr_get_isa_count");
  comgr.bind(get_name, "amd_comgr_get_isa_name");
  std::vector<std::string> architectures;
  size_t count = 0;
  if (get_count(&count) != 0) return architectures;
  for (size_t index = 0; index < count; ++index) {
    const char* name = nullptr;  // "amdgcn-amd-amdhsa--gfx90a"
    if (get_name(index, &name) == 0) architectures.push_back(split(name, "-").back());
  }
  return architectures;
}

class HipRtc final : public RuntimeCompiler {
 public:
  explicit HipRtc(const SharedLibrary& hiprtc)
      : RuntimeCompiler(hiprtc, "hiprtc"), version_(version_in_name(hiprtc.path())), release_(release_of(version_)) {
    if (const auto comgr = find_comgr(hiprtc, release_)) architectures_ = architectures_of(*comgr);
    // The cache must still tell one unnamed release from another.
    std::error_code ignored;
    if (!release_) version_ = trim(fmt::format("{} of {} bytes", version_, fs::file_size(hiprtc.path(), ignored)));
  }

  std::string version() const override { return "hipRTC " + version_; }

  // hipRTC ends the process on a target that it does not know, so it must never be asked.
  std::string advice_for(const Target& target) const override {
    const std::optional<Release> needed = release_for(target);
    const bool new_enough = needed && release_ && *release_ >= *needed;
    if (architectures_.empty() ? new_enough : std::ranges::count(architectures_, target.arch) > 0) return {};
    const std::string rocm = needed && !new_enough ? fmt::format("ROCm {}.{} or later", needed->first, needed->second)
                                                   : "a ROCm that supports it";
    return fmt::format("install {}, and set ROCM_PATH or TEMPER_HIPRTC if it is not in /opt/rocm", rocm);
  }

 protected:
  std::vector<std::string> options(const Target& target) const override {
    std::vector<std::string> options = {"-O3", "-std=c++17", "--offload-arch=" + target.arch};
    // Old LLVM merges branches that each read one accumulator into a choice of pointers, which puts them in scratch.
    if (release_ && *release_ < Release(6, 0)) options.insert(options.end(), {"-mllvm", "-simplifycfg-sink-common=0"});
    return options;
  }

  void collect(const Program& program, CompiledKernel& compiled) const override {
    compiled.code = program.output("Code");
    compiled.resources = resources_in_code_object(compiled.code);
  }

 private:
  std::string version_;
  std::optional<Release> release_;
  std::vector<std::string> architectures_;  // empty if comgr was not found
};

SharedLibrary find_hiprtc() {
  LibrarySearch search = {.variable = "TEMPER_HIPRTC",
                          .names = {"libhiprtc.so.7", "libhiprtc.so.6", "libhiprtc.so.5", "libhiprtc.so"},
                          .folders = rocm_library_folders()};
  try {
    return SharedLibrary::find(search);
  } catch (const Error&) {
    search.names.emplace_back("libamdhip64.so.5");  // early HIP 5 has hipRTC inside its runtime
    return SharedLibrary::find(search);
  }
}

}  // namespace

std::unique_ptr<RuntimeCompiler> load_hiprtc() { return std::make_unique<HipRtc>(find_hiprtc()); }

}  // namespace temper
