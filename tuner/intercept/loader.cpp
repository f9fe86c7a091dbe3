#include "intercept/loader.h"

#include <algorithm>
#include <cstdio>
#include <span>
#include <string>
#include <vector>

#include <dlfcn.h>
#include <link.h>

namespace temper::intercept {
namespace {

struct LoadedObject {
  std::string name;  // empty for the program
  uintptr_t start = UINTPTR_MAX;
  uintptr_t end = 0;

  /// The handle keeps it loaded, and so keeps its addresses its own.
  void* open() const { return name.empty() ? nullptr : dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD); }
};

std::vector<LoadedObject> loaded_objects() {
  std::vector<LoadedObject> objects;
  const auto add = [](dl_phdr_info* info, size_t /*size*/, void* list) {
    LoadedObject& object = static_cast<std::vector<LoadedObject>*>(list)->emplace_back(LoadedObject{info->dlpi_name});
    for (const auto& segment : std::span(info->dlpi_phdr, info->dlpi_phnum)) {
      if (segment.p_type != PT_LOAD) continue;
      object.start = std::min(object.start, info->dlpi_addr + segment.p_vaddr);
      object.end = std::max(object.end, info->dlpi_addr + segment.p_vaddr + segment.p_memsz);
    }
    return 0;
  };
  dl_iterate_phdr(add, &objects);
  return objects;
}

const void* base_of(const void* address) {
  Dl_info place{};
  return dladdr(address, &place) == 0 ? nullptr : place.dli_fbase;
}

/// In an object or those that it needs, unless that gives the hook again.
void* find_under(void* handle, const char* symbol) {
  void* found = handle == nullptr ? nullptr : dlsym(handle, symbol);
  return found != nullptr && base_of(found) != base_of(reinterpret_cast<void*>(&base_of)) ? found : nullptr;
}

void* find_anywhere(const char* symbol) {
  for (const LoadedObject& object : loaded_objects()) {
    void* handle = object.open();
    if (void* found = find_under(handle, symbol)) return found;
    if (handle != nullptr) dlclose(handle);
  }
  return nullptr;
}

}  // namespace

void warn_once(const char* what, const char* cause) {
  static std::atomic<bool> has_warned = false;
  if (!has_warned.exchange(true)) std::fprintf(stderr, "temper: warning: %s: %s\n", what, cause);
}

Caller::Caller(const void* return_address) : start_(reinterpret_cast<uintptr_t>(return_address)) {
  for (const LoadedObject& object : loaded_objects()) {
    if (start_ < object.start || start_ >= object.end) continue;
    start_ = object.start;
    bytes_ = object.end - object.start;
    handle_ = object.open();
    return;
  }
}

// RTLD_NEXT misses what came in with RTLD_LOCAL, as Python's modules do. After a tail call, the return address is not
// even in the module that needs the library.
void* Caller::find(const char* symbol, bool has_version) const {
  void* global = dlsym(RTLD_NEXT, symbol);
  void* linked = find_under(handle_, symbol);
  void* found = linked != nullptr && (has_version || global == nullptr) ? linked : global;
  if (found == nullptr) found = find_anywhere(symbol);
  dlerror();  // the application must not take a miss of ours for one of its own
  return found;
}

}  // namespace temper::intercept
