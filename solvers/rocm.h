// What the plug-ins for AMD's libraries share.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/shared_library.h"

namespace temper::solvers {

/// A library of the ROCm whose HIP runs Temper's kernels. Another's would bring a second HIP, which knows none of
/// this one's memory.
class RocmLibrary {
 public:
  RocmLibrary(const char* variable, std::vector<std::string> names)
      : library_(SharedLibrary::find({.variable = variable, .names = std::move(names), .folders = folders()})) {
    hip_.bind(capture_status_, "hipStreamIsCapturing");
  }

  const fs::path& path() const { return library_.path(); }

  template <class Function>
  Function* function(const char* symbol) const {
    Function* found = nullptr;
    library_.bind(found, symbol);
    return found;
  }

  bool is_capturing(void* stream) const {
    int status = 0;
    return capture_status_(stream, &status) != 0 || status != 0;
  }

 private:
  /// HIP's own, and then those beside it: pip puts HIP in _rocm_sdk_core, and the libraries in a package of their own.
  std::vector<fs::path> folders() const {
    const fs::path own = hip_.path().parent_path();
    std::vector<fs::path> found = {own};
    std::error_code ignored;
    for (const fs::directory_entry& package : fs::directory_iterator(own.parent_path().parent_path(), ignored)) {
      if (package.path().filename().string().starts_with("_rocm_sdk_libraries"))
        found.push_back(package.path() / "lib");
    }
    return found;
  }

  SharedLibrary hip_ = SharedLibrary::find({.variable = "TEMPER_HIP",
                                            .names = {"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so"},
                                            .folders = rocm_library_folders()});
  SharedLibrary library_;
  int (*capture_status_)(void* stream, int* status) = nullptr;
};

/// A variant for each of a problem's solutions. An index means nothing to another build of the library, nor to other
/// files of kernels, which may be replaced alone. So the name holds the release and a checksum of all the indexes.
inline std::vector<std::string> name_solutions(const std::vector<int32_t>& indexes, const std::string& release) {
  std::vector<int32_t> sorted = indexes;
  std::ranges::sort(sorted);
  std::string all;
  for (const int32_t index : sorted) all += fmt::format("{},", index);
  const std::string checksum = digest({all}).substr(0, 8);

  std::vector<std::string> names;
  for (const int32_t index : indexes) names.push_back(fmt::format("solution={} of={}/{}", index, release, checksum));
  return names;
}

}  // namespace temper::solvers
