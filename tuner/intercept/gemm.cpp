#include "intercept/gemm.h"

#include <array>
#include <string>

#include <dlfcn.h>

#include "intercept/loader.h"

namespace temper::intercept {
namespace {

struct Libtemper {
  static const Libtemper& get() {
    static const Libtemper libtemper;
    return libtemper;
  }

  static void* open() {
    Dl_info own{};
    dladdr(reinterpret_cast<void*>(&open), &own);
    const std::string path = own.dli_fname;
    void* handle = dlopen((path.substr(0, path.rfind('/') + 1) + TEMPER_SONAME).c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) warn_once("leaving calls to the vendor", dlerror());
    return handle;
  }

  template <class Function>
  Function* function(const char* symbol) const {
    return handle == nullptr ? nullptr : reinterpret_cast<Function*>(dlsym(handle, symbol));
  }

  void* handle = open();

#define TEMPER_FUNCTION(name) \
  decltype(&temper_##name) name = function<decltype(temper_##name)>("temper_" #name)  // NOLINT
  TEMPER_FUNCTION(last_error);
  TEMPER_FUNCTION(router_create);
  TEMPER_FUNCTION(router_find);
  TEMPER_FUNCTION(router_decline);
  TEMPER_FUNCTION(route_run);
#undef TEMPER_FUNCTION
};

constexpr std::array fields = {"dtype",    "b_dtype",  "out_dtype", "compute", "layout",  "m",    "n",
                               "k",        "batch",    "lda",       "ldb",     "ldc",     "ldd",  "stride_a",
                               "stride_b", "stride_c", "stride_d",  "scale_a", "scale_b", "bias", "activation"};

int64_t layout_of(const Gemm& gemm) {
  constexpr std::array layouts = {symbol("NN"), symbol("NT"), symbol("TN"), symbol("TT")};
  return layouts[(gemm.form_a == Form::transposed ? 2 : 0) + (gemm.form_b == Form::transposed ? 1 : 0)];
}

/// What has no effect is left at its default, so that calls which differ only there are one problem.
std::array<int64_t, fields.size()> values_of(const Gemm& gemm, bool reads_c) {
  const auto of = [](Name name) { return static_cast<int64_t>(name); };
  const auto only_if = [](bool counts, int64_t value) { return counts ? value : TEMPER_DEFAULT_VALUE; };
  const bool is_batched = gemm.batch > 1;
  return {of(gemm.a.type),
          of(gemm.b.type),
          of(gemm.d.type),
          of(gemm.compute),
          layout_of(gemm),
          gemm.m,
          gemm.n,
          gemm.k,
          gemm.batch,
          gemm.a.leading,
          gemm.b.leading,
          only_if(reads_c, gemm.c.leading),
          gemm.d.leading,
          only_if(is_batched, gemm.a.stride),
          only_if(is_batched, gemm.b.stride),
          only_if(is_batched && reads_c, gemm.c.stride),
          only_if(is_batched, gemm.d.stride),
          of(gemm.a_scales.kind),
          of(gemm.b_scales.kind),
          of(gemm.bias.kind),
          of(gemm.activation)};
}

double read_scalar(const void* address, Name compute) {
  if (compute == Name::fp64) return *static_cast<const double*>(address);
  if (compute == Name::int32) return *static_cast<const int32_t*>(address);
  return *static_cast<const float*>(address);
}

/// Reads alpha and beta, unless it objects first.
Objection examine(const Gemm& gemm, std::array<double, 2>& scalars) {
  if (gemm.form_a == Form::unknown || gemm.form_b == Form::unknown || gemm.alpha == nullptr || gemm.beta == nullptr)
    return objection::invalid;
  for (const Name type : {gemm.a.type, gemm.b.type, gemm.d.type, gemm.compute}) {
    if (type == Name::unknown) return objection::types;
  }
  auto& [alpha, beta] = scalars = {read_scalar(gemm.alpha, gemm.compute), read_scalar(gemm.beta, gemm.compute)};
  // With alpha 0, BLAS reads neither a nor b.
  if (alpha == 0 || (gemm.compute == Name::int32 && (alpha != 1 || (beta != 0 && beta != 1))))
    return objection::scalars;
  if (beta == 0) return nullptr;
  if (gemm.c.type != gemm.d.type) return objection::types;
  const bool lie_alike = gemm.c.leading == gemm.d.leading && (gemm.batch <= 1 || gemm.c.stride == gemm.d.stride);
  return gemm.c.data == gemm.d.data && !lie_alike ? objection::invalid : nullptr;
}

}  // namespace

GemmRouter::GemmRouter(const char* name, const char* driver) {
  const Libtemper& libtemper = Libtemper::get();
  if (libtemper.router_create == nullptr) {
    warn_once("leaving calls to the vendor", TEMPER_SONAME " is of another release");
  } else if (libtemper.router_create(name, "gemm", fields.data(), fields.size(), driver, &router_) != TEMPER_OK) {
    warn_once("leaving calls to the vendor", libtemper.last_error());
  }
}

bool GemmRouter::offer(const Gemm& gemm, Objection objection) const {
  if (router_ == nullptr) return false;
  const Libtemper& libtemper = Libtemper::get();
  std::array<double, 2> scalars{};
  if (objection == nullptr) objection = examine(gemm, scalars);
  if (objection != nullptr) {
    libtemper.router_decline(router_, objection);
    return false;
  }
  const std::array values = values_of(gemm, scalars[1] != 0);
  temper_route* route =
      libtemper.router_find(router_, values.data(), values.size(), scalars.data(), scalars.size(), gemm.stream);
  if (route == nullptr) return false;
  const std::array buffers = {gemm.a.data,    gemm.b.data,        gemm.c.data,       gemm.d.data,
                              gemm.bias.data, gemm.a_scales.data, gemm.b_scales.data};
  return libtemper.route_run(route, const_cast<void* const*>(buffers.data()), buffers.size(), scalars.data(),
                             scalars.size(), gemm.workspace, gemm.workspace_bytes, gemm.stream) != 0;
}

}  // namespace temper::intercept
