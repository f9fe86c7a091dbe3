// The hook on cuBLASLt. Its descriptors may live on the stack and be copied, so they are read at each call.
#include "intercept/cuda_abi.h"
#include "intercept/loader.h"
#include "intercept/lt_call.h"
#include "intercept/xf32_override.h"

namespace temper::intercept {
namespace {

/// One descriptor's attributes.
class Attributes {
 public:
  Attributes(CublasLtAbi::Getter* get, void* descriptor) : get_(get), descriptor_(descriptor) {}

  template <class Value = int32_t>
  Value read(CublasLtAbi::Attribute attribute) {
    Value value{};
    size_t written = 0;
    is_whole_ = get_(descriptor_, attribute, &value, sizeof value, &written) == CublasLtAbi::success && is_whole_;
    return value;
  }

  /// For one that older releases lack, where it is as good as 0.
  template <class Value = int32_t>
  Value read_recent(CublasLtAbi::Attribute attribute) const {
    return Attributes(get_, descriptor_).read<Value>(attribute);
  }

  /// Whether every read succeeded.
  bool is_whole() const { return is_whole_; }

 private:
  CublasLtAbi::Getter* get_;
  void* descriptor_;
  bool is_whole_ = true;
};

struct CublasLt : CublasLtAbi {
  static constexpr const char* name = "cublaslt";
  static constexpr const char* driver = "cuda";
  static constexpr bool has_versions = true;

  explicit CublasLt(const Caller& from) : caller(from) {}

  Objection complete(Gemm& gemm, Descriptor product, Layout a, Layout b, Layout c, Layout d) const {
    // A later release may have attributes that change the result, and nothing would show them.
    if (release < oldest_release || release >= first_unknown_release) return objection::unknown;
    if (product == nullptr || a == nullptr || b == nullptr || c == nullptr || d == nullptr) return objection::invalid;
    const LtLayout of_d = read_layout(d);
    const LtCall call{read_product(product), read_layout(a), read_layout(b), c == d ? of_d : read_layout(c), of_d};
    if (const Objection found = LtReader<CublasLt>(call, gemm).read()) return found;
    return has_overridden_precision(gemm) ? objection::math_mode : nullptr;
  }

  LtLayout read_layout(Layout descriptor) const {
    Attributes its(get_layout, descriptor);
    LtLayout layout{its.read(element_type), its.read<uint64_t>(rows), its.read<uint64_t>(columns),
                    its.read<int64_t>(leading), its.read(batch_count)};
    if (layout.batch > 1) layout.stride = its.read<int64_t>(batch_stride);
    if (its.read(order) != column_major || its.read_recent(batch_mode) != strided_batches)
      layout.objection = objection::layout;
    if (!its.is_whole()) layout.objection = objection::unknown;
    return layout;
  }

  LtProduct read_product(Descriptor descriptor) const {
    Attributes its(get_descriptor, descriptor);
    LtProduct product{its.read(compute_type), its.read(scale_type), its.read(transpose_a), its.read(transpose_b),
                      its.read<uint32_t>(epilogue)};
    if ((product.epilogue & bias) != 0) {
      product.bias = its.read<void*>(bias_pointer);
      product.bias_type = its.read(bias_type);
      if (its.read<int64_t>(bias_stride) != 0) product.objection = objection::epilogue;
    }
    product.a_scales = {its.read<void*>(a_scale_pointer), its.read_recent(a_scale_mode)};
    product.b_scales = {its.read<void*>(b_scale_pointer), its.read_recent(b_scale_mode)};
    if (const Objection found = object_to_the_rest(its)) product.objection = found;
    if (!its.is_whole()) product.objection = objection::unknown;
    return product;
  }

  static Objection object_to_the_rest(Attributes& its) {
    if (its.read(pointer_mode) != host_pointers) return objection::device_scalars;
    if (its.read(unit_count) != 0) return objection::some_units;
    if (its.read(transpose_c) != as_is || its.read(fill_mode) != whole_matrix) return objection::layout;
    if (its.read<int8_t>(fast_sums) != 0) return objection::math_mode;
    for (const Attribute pointer : {c_scale_pointer, d_scale_pointer, d_maximum_pointer}) {
      if (its.read<void*>(pointer) != nullptr) return objection::epilogue;
    }
    return its.read_recent<void*>(d_scales_out_pointer) != nullptr ? objection::epilogue : nullptr;
  }

  const Caller& caller;
  TEMPER_CUBLASLT_HOOKED(TEMPER_BIND)
  TEMPER_CUBLASLT_QUERIES(TEMPER_BIND)
  size_t release = get_version();
};

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the library's names
TEMPER_HOOK int cublasLtMatmul(void* handle, void* product, const void* alpha, const void* a, void* of_a, const void* b,
                               void* of_b, const void* beta, const void* c, void* of_c, void* d, void* of_d,
                               const void* algorithm, void* workspace, size_t workspace_bytes, void* stream) {
  const HookScope hook;
  const CublasLt& lt = TEMPER_CALLERS(CublasLt);
  const Gemm gemm = lt_gemm(alpha, a, b, beta, c, d, workspace, workspace_bytes, stream);
  if (hook.takes(lt, gemm, product, of_a, of_b, of_c, of_d)) return CublasLt::success;
  return lt.matmul(handle, product, alpha, a, of_a, b, of_b, beta, c, of_c, d, of_d, algorithm, workspace,
                   workspace_bytes, stream);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace temper::intercept
