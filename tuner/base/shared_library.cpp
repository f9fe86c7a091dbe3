#include "base/shared_library.h"

#include <algorithm>
#include <initializer_list>

#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>

#include "base/log.h"
#include "base/process.h"
#include "base/text.h"
#include "core/error.h"

namespace temper {
namespace {

constexpr int load_flags = RTLD_NOW | RTLD_LOCAL;

struct Attempt {
  std::string file;
  int flags;
  size_t age;  // the name's index in the search
};

std::vector<Attempt> attempts_of(const LibrarySearch& search) {
  std::vector<Attempt> attempts;
  const auto look_in = [&](const fs::path& folder, int flags) {
    for (size_t age = 0; age < search.names.size(); ++age) attempts.push_back({folder / search.names[age], flags, age});
  };
  look_in({}, load_flags | RTLD_NOLOAD);
  for (const fs::path& folder : search.folders) look_in(folder, load_flags);
  look_in({}, load_flags);
  if (search.newest_anywhere) std::ranges::stable_sort(attempts, {}, &Attempt::age);
  return attempts;
}

std::string last_loader_error() {
  const char* message = dlerror();
  return message == nullptr ? "" : message;
}

/// The active Python environment, and the one that the running program was installed in.
std::vector<fs::path> python_prefixes() {
  std::vector<fs::path> prefixes;
  for (const char* variable : {"VIRTUAL_ENV", "CONDA_PREFIX"}) {
    if (const auto prefix = environment(variable)) prefixes.emplace_back(*prefix);
  }
  std::error_code ignored;
  const fs::path programs = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  if (programs.filename() == "bin") prefixes.push_back(programs.parent_path());
  return prefixes;
}

/// Those of the folders that pip has installed there.
std::vector<fs::path> folders_in_wheels(std::initializer_list<const char*> names) {
  std::vector<fs::path> found;
  std::error_code ignored;
  for (const fs::path& prefix : python_prefixes()) {
    for (const fs::path& python : fs::directory_iterator(prefix / "lib", ignored)) {
      if (!python.filename().string().starts_with("python3")) continue;
      for (const char* packages : {"site-packages", "dist-packages"}) {
        for (const char* name : names) {
          const fs::path folder = python / packages / name;
          if (fs::is_directory(folder, ignored) && std::ranges::count(found, folder) == 0) found.push_back(folder);
        }
      }
    }
  }
  return found;
}

}  // namespace

SharedLibrary::SharedLibrary(void* handle) : handle_(handle) {
  const link_map* map = nullptr;
  if (dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map)) != 0) return;
  std::error_code error;
  path_ = fs::canonical(map->l_name, error);
  if (error) path_ = map->l_name;
}

SharedLibrary SharedLibrary::find(const LibrarySearch& search) {
  if (const auto named = search.variable == nullptr ? std::nullopt : environment(search.variable)) {
    if (*named == "none") throw Error(fmt::format("{} is 'none'", search.variable));
    if (auto library = try_open(*named)) return *library;
    throw Error(fmt::format("{} names a library that does not load ({})", search.variable, last_loader_error()));
  }

  std::string broken;
  for (const Attempt& attempt : attempts_of(search)) {
    if (void* handle = dlopen(attempt.file.c_str(), attempt.flags)) {
      SharedLibrary library(handle);
      if (!broken.empty()) log::warn("{}; using {}", broken, library.path().string());
      return library;
    }
    const std::string cause = last_loader_error();
    const bool absent = cause.empty() || cause.starts_with(attempt.file + ": cannot open shared object file");
    if (!absent && broken.empty()) broken = fmt::format("{} does not load ({})", attempt.file, cause);
  }
  if (!broken.empty()) throw Error(broken);

  const std::string& name = search.names.at(0);
  const std::string folders = join({search.folders.begin(), search.folders.end()}, ", ");
  throw Error(fmt::format("no {} is {}on the library path", name.substr(0, name.find('.')),
                          folders.empty() ? "" : fmt::format("in {} or ", folders)));
}

std::optional<SharedLibrary> SharedLibrary::try_open(const std::string& name) {
  void* handle = dlopen(name.c_str(), load_flags);
  if (handle == nullptr) return std::nullopt;
  return SharedLibrary(handle);
}

bool SharedLibrary::has(const char* symbol) const { return dlsym(handle_, symbol) != nullptr; }

void* SharedLibrary::address(const char* symbol) const {
  void* found = dlsym(handle_, symbol);
  if (found == nullptr)
    throw Error(fmt::format("{} lacks {}: it is too old, or another library", path_.string(), symbol));
  return found;
}

std::vector<fs::path> rocm_library_folders() {
  std::vector<fs::path> folders = folders_in_wheels({"_rocm_sdk_core/lib", "torch/lib"});
  folders.emplace_back("/opt/rocm/lib");
  if (const auto root = environment("ROCM_PATH")) folders.insert(folders.begin(), fs::path(*root) / "lib");
  return folders;
}

std::vector<fs::path> cuda_library_folders() {
  std::vector<fs::path> folders = folders_in_wheels({"nvidia/cu13/lib", "nvidia/cuda_nvrtc/lib"});
  folders.emplace_back("/usr/local/cuda/lib64");
  for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
    if (const auto root = environment(variable)) folders.insert(folders.begin(), fs::path(*root) / "lib64");
  }
  return folders;
}

}  // namespace temper
