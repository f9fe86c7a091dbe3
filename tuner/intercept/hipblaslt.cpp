// The hooks on hipBLASLt. It has no way to read a layout's sizes or a product's types, so descriptors are followed
// from their creation.
#include <cstring>
#include <mutex>
#include <unordered_map>

#include "intercept/loader.h"
#include "intercept/lt_call.h"
#include "intercept/rocm_abi.h"

namespace temper::intercept {
namespace {

/// What the live descriptors of one kind hold. It is never destroyed, since some outlive every static object.
template <class Contents>
class Followed {
 public:
  static Followed& all() {
    static auto* const followed = new Followed;
    return *followed;
  }

  void add(void* descriptor, const Contents& contents) {
    const std::scoped_lock lock(mutex_);
    by_descriptor_.insert_or_assign(descriptor, contents);
  }

  void remove(void* descriptor) {
    const std::scoped_lock lock(mutex_);
    by_descriptor_.erase(descriptor);
  }

  void change(void* descriptor, const auto& how) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = by_descriptor_.find(descriptor); found != by_descriptor_.end()) how(found->second);
  }

  Contents find(void* descriptor) {
    const std::scoped_lock lock(mutex_);
    const auto found = by_descriptor_.find(descriptor);
    return found != by_descriptor_.end() ? found->second : Contents{.objection = objection::unknown};
  }

 private:
  std::mutex mutex_;
  std::unordered_map<void*, Contents> by_descriptor_;
};

using Products = Followed<LtProduct>;
using Layouts = Followed<LtLayout>;

/// An attribute's new value, which the library has accepted.
struct Setting {
  HipblasLtAbi::Attribute attribute;
  const void* value;
  size_t bytes;

  template <class Value>
  Objection store_in(Value& place) const {
    if (bytes < sizeof place) return objection::unknown;
    std::memcpy(static_cast<void*>(&place), value, sizeof place);
    return nullptr;
  }

  Objection unless_it_is(int32_t usual, Objection otherwise) const {
    int32_t given = 0;
    return store_in(given) == nullptr && given == usual ? nullptr : otherwise;
  }
};

struct HipblasLt : HipblasLtAbi {
  static constexpr const char* name = "hipblaslt";
  static constexpr const char* driver = "hip";
  static constexpr bool has_versions = false;

  explicit HipblasLt(const Caller& from) : caller(from) {}

  static Objection complete(Gemm& gemm, Descriptor product, Layout a, Layout b, Layout c, Layout d) {
    Layouts& layouts = Layouts::all();
    const LtCall call{Products::all().find(product), layouts.find(a), layouts.find(b), layouts.find(c),
                      layouts.find(d)};
    return LtReader<HipblasLt>(call, gemm).read();
  }

  static Objection apply(const Setting& setting, LtProduct& product) {
    switch (setting.attribute) {
      case transpose_a: return setting.store_in(product.form_a);
      case transpose_b: return setting.store_in(product.form_b);
      case epilogue: return setting.store_in(product.epilogue);
      case bias_pointer: return setting.store_in(product.bias);
      case bias_type: return setting.store_in(product.bias_type);
      case a_scale_pointer: return setting.store_in(product.a_scales.data);
      case b_scale_pointer: return setting.store_in(product.b_scales.data);
      case a_scale_mode: return setting.store_in(product.a_scales.mode);
      case b_scale_mode: return setting.store_in(product.b_scales.mode);
      case pointer_mode: return setting.unless_it_is(host_pointers, objection::device_scalars);
      default: return objection::unknown;
    }
  }

  static Objection apply(const Setting& setting, LtLayout& layout) {
    switch (setting.attribute) {
      case batch_count: return setting.store_in(layout.batch);
      case batch_stride: return setting.store_in(layout.stride);
      case element_type: return setting.store_in(layout.type);
      case rows: return setting.store_in(layout.rows);
      case columns: return setting.store_in(layout.columns);
      case leading: return setting.store_in(layout.leading);
      case order: return setting.unless_it_is(column_major, objection::layout);
      default: return objection::unknown;
    }
  }

  const Caller& caller;
  TEMPER_HIPBLASLT_HOOKED(TEMPER_BIND)
  Status (*copy_descriptor)(Descriptor, Descriptor) = bind<Status(Descriptor, Descriptor)>(caller,
                                                                                           TEMPER_HIPBLASLT_COPY,
                                                                                           has_versions);
};

/// An objection stays for the descriptor's life.
template <class Contents>
void follow(void* descriptor, const Setting& setting) {
  Followed<Contents>::all().change(descriptor, [&](Contents& contents) {
    if (const Objection found = HipblasLt::apply(setting, contents)) contents.objection = found;
  });
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the library's names
TEMPER_HOOK int hipblasLtMatmulDescCreate(void** product, int compute, int scalar_type) {
  const int status = TEMPER_CALLERS(HipblasLt).create_descriptor(product, compute, scalar_type);
  if (status == HipblasLt::success)
    Products::all().add(*product, {compute, scalar_type, HipblasLt::as_is, HipblasLt::as_is, HipblasLt::plain});
  return status;
}

TEMPER_HOOK int hipblasLtMatmulDescSetAttribute(void* product, int attribute, const void* value, size_t bytes) {
  const int status = TEMPER_CALLERS(HipblasLt).set_descriptor(product, attribute, value, bytes);
  if (status == HipblasLt::success) follow<LtProduct>(product, {attribute, value, bytes});
  return status;
}

TEMPER_HOOK int copy_matmul(void* from, void* to) asm(TEMPER_HIPBLASLT_COPY);
TEMPER_HOOK int copy_matmul(void* from, void* to) {
  Products::all().remove(to);
  return TEMPER_CALLERS(HipblasLt).copy_descriptor(from, to);
}

TEMPER_HOOK int hipblasLtMatmulDescDestroy(void* product) {
  Products::all().remove(product);
  return TEMPER_CALLERS(HipblasLt).destroy_descriptor(product);
}

TEMPER_HOOK int hipblasLtMatrixLayoutCreate(void** layout, int type, uint64_t rows, uint64_t columns, int64_t leading) {
  const int status = TEMPER_CALLERS(HipblasLt).create_layout(layout, type, rows, columns, leading);
  if (status == HipblasLt::success) Layouts::all().add(*layout, {type, rows, columns, leading});
  return status;
}

TEMPER_HOOK int hipblasLtMatrixLayoutSetAttribute(void* layout, int attribute, const void* value, size_t bytes) {
  const int status = TEMPER_CALLERS(HipblasLt).set_layout(layout, attribute, value, bytes);
  if (status == HipblasLt::success) follow<LtLayout>(layout, {attribute, value, bytes});
  return status;
}

TEMPER_HOOK int hipblasLtMatrixLayoutDestroy(void* layout) {
  Layouts::all().remove(layout);
  return TEMPER_CALLERS(HipblasLt).destroy_layout(layout);
}

TEMPER_HOOK int hipblasLtMatmul(void* handle, void* product, const void* alpha, const void* a, void* of_a,
                                const void* b, void* of_b, const void* beta, const void* c, void* of_c, void* d,
                                void* of_d, const HipblasLt::Algorithm* algorithm, void* workspace,
                                size_t workspace_bytes, void* stream) {
  const HookScope hook;
  const HipblasLt& lt = TEMPER_CALLERS(HipblasLt);
  const Gemm gemm = lt_gemm(alpha, a, b, beta, c, d, workspace, workspace_bytes, stream);
  if (hook.takes(lt, gemm, product, of_a, of_b, of_c, of_d)) return HipblasLt::success;
  return lt.matmul(handle, product, alpha, a, of_a, b, of_b, beta, c, of_c, d, of_d, algorithm, workspace,
                   workspace_bytes, stream);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace temper::intercept
