// Finds the functions that a caller would have reached without this library. It loads no vendor's library: a wheel
// brings its own, and a handle belongs to the copy that made it.
#pragma once

#include <atomic>
#include <cstdint>
#include <type_traits>

namespace temper::intercept {

/// Writes a line to standard error, unless the process has done so before.
void warn_once(const char* what, const char* cause);

/// The program or library that made a call.
class Caller {
 public:
  explicit Caller(const void* return_address);

  bool holds(const void* address) const { return reinterpret_cast<uintptr_t>(address) - start_ < bytes_; }

  /// Null if nothing defines it. A symbol with a version is that of the release which the caller was linked with, even
  /// where another release came first.
  void* find(const char* symbol, bool has_version) const;

 private:
  uintptr_t start_;
  uintptr_t bytes_ = 1;
  void* handle_ = nullptr;
};

/// In the place of a function that nothing defines. To each library, 1 is the status of a handle that is not usable.
template <class Result, class... Arguments>
auto absent(Result (* /*type*/)(Arguments...)) {
  return +[](Arguments...) { return Result{1}; };
}

template <class Function>
Function* bind(const Caller& caller, const char* symbol, bool has_version) {
  auto* found = reinterpret_cast<Function*>(caller.find(symbol, has_version));
  return found != nullptr ? found : absent(found);
}

/// A Library is a table of functions, which is made once from each Caller.
template <class Library>
const Library& library_for(const void* return_address) {
  struct Binding {
    Caller caller;
    Binding* next;
    Library library{caller};
  };
  static std::atomic<Binding*> bindings = nullptr;
  for (const Binding* each = bindings; each != nullptr; each = each->next) {
    if (each->caller.holds(return_address)) return each->library;
  }
  auto* fresh = new Binding{Caller(return_address), bindings};
  while (!bindings.compare_exchange_weak(fresh->next, fresh)) {
  }
  return fresh->library;
}

}  // namespace temper::intercept

// A member of a Library that has a `caller` and says whether its symbols have versions.
#define TEMPER_BIND(member, symbol, type) \
  std::add_pointer_t<type> member = bind<type>(caller, #symbol, has_versions);  // NOLINT(bugprone-macro-parentheses)

// In a hook's own body: its caller's Library.
#define TEMPER_CALLERS(Library) temper::intercept::library_for<Library>(__builtin_return_address(0))

#define TEMPER_HOOK extern "C" __attribute__((visibility("default")))
