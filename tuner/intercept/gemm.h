// A GEMM call in no vendor's terms, and its way to libtemper.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/symbol.h"
#include "temper/router.h"

namespace temper::intercept {

/// Temper's types and choices, as libtemper numbers them.
enum class Name : int64_t {
  unknown = 0,
  none = symbol("none"),
  fp16 = symbol("fp16"),
  bf16 = symbol("bf16"),
  fp32 = symbol("fp32"),
  xf32 = symbol("xf32"),
  fp64 = symbol("fp64"),
  int8 = symbol("int8"),
  int32 = symbol("int32"),
  e4m3 = symbol("e4m3"),
  e5m2 = symbol("e5m2"),
  e4m3fnuz = symbol("e4m3fnuz"),
  e5m2fnuz = symbol("e5m2fnuz"),
  tensor = symbol("tensor"),
  row = symbol("row"),
  relu = symbol("relu"),
  gelu_tanh = symbol("gelu_tanh"),
};

enum class Form { unknown, as_is, transposed };

struct Matrix {
  const void* data = nullptr;
  Name type = Name::unknown;
  int64_t leading = 0;
  int64_t stride = 0;
};

/// A bias with its type, or scales with their kind.
struct Vector {
  const void* data = nullptr;
  Name kind = Name::none;
};

struct Gemm {
  Form form_a = Form::unknown;
  Form form_b = Form::unknown;
  int64_t m = 0, n = 0, k = 0;
  const void* alpha = nullptr;  // both are on the host, in the type of the sums
  const void* beta = nullptr;
  Matrix a, b, c, d;
  Name compute = Name::unknown;
  int64_t batch = 1;

  Vector bias, a_scales, b_scales;
  Name activation = Name::none;
  void* workspace = nullptr;
  size_t workspace_bytes = 0;
  void* stream = nullptr;
};

/// Why the vendor keeps a call that is no problem of Temper's; null if there is no such reason.
using Objection = const char*;

namespace objection {
constexpr Objection invalid = "invalid arguments";
constexpr Objection device_scalars = "alpha and beta are on the device";
constexpr Objection types = "a type or a precision that Temper lacks";
constexpr Objection scalars = "alpha is 0, or integers are scaled";
constexpr Objection math_mode = "a math mode that Temper lacks";
constexpr Objection algorithm = "the call names an algorithm or sets flags";
constexpr Objection some_units = "limited to some of the compute units";
constexpr Objection size_query = "a query of the workspace's size";
constexpr Objection layout = "a layout that Temper lacks";
constexpr Objection epilogue = "an epilogue or scales that Temper lacks";
constexpr Objection unknown = "a descriptor, an attribute or a release that is not known";
}  // namespace objection

/// One library's router. It opens libtemper, which lies beside this library, so make it only once there is a call.
class GemmRouter {
 public:
  /// After a failure, which it warns of, it takes no call.
  GemmRouter(const char* name, const char* driver);

  /// Returns whether Temper has queued the call.
  bool offer(const Gemm& gemm, Objection objection) const;

 private:
  temper_router* router_ = nullptr;
};

/// Lives while a hook runs. One library may hand a call to another, which must not be weighed or counted again.
class HookScope {
 public:
  HookScope() { ++depth; }
  HookScope(const HookScope&) = delete;
  HookScope& operator=(const HookScope&) = delete;
  ~HookScope() { --depth; }

  /// Whether Temper has queued the call. The library completes it, from the handle's state or the descriptors.
  template <class Library, class... State>
  bool takes(const Library& library, Gemm gemm, const State&... state) const {
    if (depth > 1) return false;
    const Objection objection = library.complete(gemm, state...);
    return router_of<Library>().offer(gemm, objection);
  }

 private:
  template <class Library>
  static const GemmRouter& router_of() {
    static const GemmRouter router(Library::name, Library::driver);
    return router;
  }

  static inline thread_local int depth = 0;
};

}  // namespace temper::intercept
