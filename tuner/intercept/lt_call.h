// What hipBLASLt's and cuBLASLt's descriptors mean. The two are twins, but for the numbers in `Abi`.
#pragma once

#include <cstdint>
#include <utility>

#include "intercept/names.h"

namespace temper::intercept {

struct LtLayout {
  int32_t type = 0;
  uint64_t rows = 0;
  uint64_t columns = 0;
  int64_t leading = 0;
  int32_t batch = 1;
  int64_t stride = 0;
  Objection objection = nullptr;  // to any other attribute
};

struct LtScales {
  const void* data = nullptr;
  int32_t mode = 0;
};

struct LtProduct {
  static constexpr int32_t usual_type = -1;

  int32_t compute = 0;
  int32_t scalar_type = 0;
  int32_t form_a = 0;
  int32_t form_b = 0;
  uint32_t epilogue = 0;
  const void* bias = nullptr;
  int32_t bias_type = usual_type;
  LtScales a_scales, b_scales;
  Objection objection = nullptr;  // to any other attribute
};

struct LtCall {
  LtProduct product;
  LtLayout a, b, c, d;
};

/// The arguments of a matmul that are in no descriptor.
inline Gemm lt_gemm(const void* alpha, const void* a, const void* b, const void* beta, const void* c, void* d,
                    void* workspace, size_t workspace_bytes, void* stream) {
  return {.alpha = alpha,
          .beta = beta,
          .a = {a},
          .b = {b},
          .c = {c},
          .d = {d},
          .workspace = workspace,
          .workspace_bytes = workspace_bytes,
          .stream = stream};
}

template <class Abi>
class LtReader {
 public:
  LtReader(const LtCall& call, Gemm& gemm) : call_(call), product_(call.product), gemm_(gemm) {}

  /// Completes the GEMM.
  Objection read() const {
    for (const Objection each :
         {product_.objection, call_.a.objection, call_.b.objection, call_.c.objection, call_.d.objection}) {
      if (each != nullptr) return each;
    }
    if (!read_matrices()) return objection::layout;
    gemm_.compute = compute_of<Abi>(product_.compute, gemm_.a.type);
    if (type_of<Abi>(product_.scalar_type) != (gemm_.compute == Name::xf32 ? Name::fp32 : gemm_.compute))
      return objection::types;
    const bool is_known = read_epilogue() && read_scales(product_.a_scales, gemm_.a_scales) &&
                          read_scales(product_.b_scales, gemm_.b_scales);
    return is_known ? nullptr : objection::epilogue;
  }

 private:
  bool read_matrices() const {
    gemm_.form_a = form_of<Abi>(product_.form_a);
    gemm_.form_b = form_of<Abi>(product_.form_b);
    gemm_.m = static_cast<int64_t>(call_.d.rows);
    gemm_.n = static_cast<int64_t>(call_.d.columns);
    gemm_.k = static_cast<int64_t>(gemm_.form_a == Form::transposed ? call_.a.rows : call_.a.columns);
    gemm_.batch = call_.d.batch;
    return read_matrix(call_.a, gemm_.form_a, gemm_.m, gemm_.k, gemm_.a) &&
           read_matrix(call_.b, gemm_.form_b, gemm_.k, gemm_.n, gemm_.b) &&
           read_matrix(call_.c, Form::as_is, gemm_.m, gemm_.n, gemm_.c) &&
           read_matrix(call_.d, Form::as_is, gemm_.m, gemm_.n, gemm_.d);
  }

  /// Returns whether it has these sizes.
  bool read_matrix(const LtLayout& layout, Form form, uint64_t rows, uint64_t columns, Matrix& matrix) const {
    matrix = {matrix.data, type_of<Abi>(layout.type), layout.leading, layout.stride};
    if (form == Form::transposed) std::swap(rows, columns);
    return layout.rows == rows && layout.columns == columns && layout.batch == gemm_.batch;
  }

  bool read_epilogue() const {
    switch (product_.epilogue) {
      case Abi::plain:
      case Abi::bias: break;
      case Abi::relu:
      case Abi::relu_bias: gemm_.activation = Name::relu; break;
      case Abi::gelu:
      case Abi::gelu_bias: gemm_.activation = Name::gelu_tanh; break;
      default: return false;
    }
    if ((product_.epilogue & Abi::bias) != 0) gemm_.bias = {product_.bias, bias_type()};
    return gemm_.bias.kind != Name::unknown;
  }

  /// The usual type is d's, but for exceptions with 8-bit operands, which differ between the libraries.
  Name bias_type() const {
    if (product_.bias_type != LtProduct::usual_type) return type_of<Abi>(product_.bias_type);
    const bool is_exception =
        gemm_.a.type == Name::int8 || (has_fp8_operands() && gemm_.d.type != Name::fp16 && gemm_.d.type != Name::bf16);
    return is_exception ? Name::unknown : gemm_.d.type;
  }

  bool read_scales(const LtScales& scales, Vector& vector) const {
    if (scales.data == nullptr) return scales.mode == Abi::one_scale;
    vector = {scales.data, scales.mode == Abi::one_scale ? Name::tensor : Name::row};
    return has_fp8_operands() &&
           (scales.mode == Abi::one_scale || (scales.mode == Abi::scales_for_each_row && gemm_.batch == 1));
  }

  bool has_fp8_operands() const {
    const Name type = gemm_.a.type;
    return type == Name::e4m3 || type == Name::e5m2 || type == Name::e4m3fnuz || type == Name::e5m2fnuz;
  }

  const LtCall& call_;
  const LtProduct& product_;
  Gemm& gemm_;
};

}  // namespace temper::intercept
