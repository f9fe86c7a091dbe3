#include "base/installation.h"

#include <initializer_list>

#include <dlfcn.h>
#include <link.h>

namespace temper {
namespace {

/// The folder of the program or the library that this code is in.
fs::path own_folder() {
  Dl_info ignored{};
  const link_map* map = nullptr;
  dladdr1(reinterpret_cast<void*>(&own_folder), &ignored, reinterpret_cast<void**>(const_cast<link_map**>(&map)),
          RTLD_DL_LINKMAP);
  const bool is_library = map != nullptr && map->l_name[0] != '\0';
  std::error_code error;
  return fs::canonical(is_library ? map->l_name : "/proc/self/exe", error).parent_path();
}

std::optional<fs::path> find_in(std::initializer_list<const char*> relative_folders, const fs::path& name) {
  const fs::path own = own_folder();
  for (const char* folder : relative_folders) {
    std::error_code ignored;
    fs::path path = (own / folder / name).lexically_normal();
    if (!own.empty() && fs::exists(path, ignored)) return path;
  }
  return std::nullopt;
}

}  // namespace

std::optional<fs::path> find_beside_libtemper(const fs::path& name) {
  return find_in({".", TEMPER_BIN_TO_LIB, "../lib"}, name);
}

std::optional<fs::path> find_shipped_logic() { return find_in({TEMPER_BIN_TO_DATA "/temper", ".."}, "logic"); }

}  // namespace temper
