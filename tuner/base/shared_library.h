#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.h"

namespace temper {

/// Where to look for a library: in the process, then in `folders`, then on the system's library path.
struct LibrarySearch {
  const char* variable = nullptr;  // if set, it names the only library to try; "none" stands for no library
  std::vector<std::string> names;  // newest first
  std::vector<fs::path> folders;
  bool newest_anywhere = false;  // a newer name wins over an earlier place
};

/// A library from dlopen. It is never unloaded, since drivers and compilers leave threads and exit handlers behind.
class SharedLibrary {
 public:
  /// Throws Error, saying where it looked or why the library did not load.
  static SharedLibrary find(const LibrarySearch& search);

  /// Takes a path, or a name on the system's library path.
  static std::optional<SharedLibrary> try_open(const std::string& name);

  /// With symbolic links resolved, so that it ends in the full version.
  const fs::path& path() const { return path_; }

  bool has(const char* symbol) const;

  /// Throws Error if the symbol is missing.
  template <class Function>
  void bind(Function*& function, const char* symbol) const {
    function = reinterpret_cast<Function*>(address(symbol));
  }

 private:
  explicit SharedLibrary(void* handle);
  void* address(const char* symbol) const;

  void* handle_;
  fs::path path_;
};

/// The library folders of ROCm: under $ROCM_PATH, in pip's wheels, then /opt/rocm. Wheels come before the system's,
/// since their compiler is the one that PyTorch's process has, and code is cached for one compiler.
std::vector<fs::path> rocm_library_folders();

/// Those of CUDA: under $CUDA_PATH, $CUDA_HOME, in pip's wheels, then /usr/local/cuda.
std::vector<fs::path> cuda_library_folders();

}  // namespace temper
