// From a vendor's numbers to Temper's names. `Abi` has the numbers.
#pragma once

#include "intercept/gemm.h"

namespace temper::intercept {

template <class Abi>
constexpr Form form_of(int operation) {
  if (operation == Abi::as_is) return Form::as_is;
  return operation == Abi::transposed || operation == Abi::conjugated ? Form::transposed : Form::unknown;
}

template <class Abi>
constexpr Name type_of(int type) {
  if constexpr (requires { Abi::e4m3; }) {
    if (type == Abi::e4m3) return Name::e4m3;
    if (type == Abi::e5m2) return Name::e5m2;
  }
  if constexpr (requires { Abi::e4m3fnuz; }) {
    if (type == Abi::e4m3fnuz) return Name::e4m3fnuz;
    if (type == Abi::e5m2fnuz) return Name::e5m2fnuz;
  }
  switch (type) {
    case Abi::fp16: return Name::fp16;
    case Abi::bf16: return Name::bf16;
    case Abi::fp32: return Name::fp32;
    case Abi::fp64: return Name::fp64;
    case Abi::int8: return Name::int8;
    case Abi::int32: return Name::int32;
    default: return Name::unknown;
  }
}

/// xf32 is a leave to round fp32 operands, so to any others it means fp32.
template <class Abi>
constexpr Name compute_of(int compute, Name operands) {
  switch (compute) {
    case Abi::compute_fp32: return Name::fp32;
    case Abi::compute_xf32: return operands == Name::fp32 ? Name::xf32 : Name::fp32;
    case Abi::compute_fp64: return Name::fp64;
    case Abi::compute_int32: return Name::int32;
    default: return Name::unknown;
  }
}

/// BLAS's own arguments, where one type serves for all and d is c.
template <class Abi, class T>
Gemm blas_gemm(int form_a, int form_b, int m, int n, int k, const T* alpha, const T* a, int lda, const T* b, int ldb,
               const T* beta, T* c, int ldc) {
  const Name type = sizeof(T) == sizeof(double) ? Name::fp64 : Name::fp32;
  return {form_of<Abi>(form_a),
          form_of<Abi>(form_b),
          m,
          n,
          k,
          alpha,
          beta,  //
          {a, type, lda},
          {b, type, ldb},
          {c, type, ldc},
          {c, type, ldc},
          type};
}

inline Gemm batched(Gemm gemm, int64_t batch, int64_t stride_a, int64_t stride_b, int64_t stride_c, int64_t stride_d) {
  gemm.batch = batch;
  gemm.a.stride = stride_a;
  gemm.b.stride = stride_b;
  gemm.c.stride = stride_c;
  gemm.d.stride = stride_d;
  return gemm;
}

}  // namespace temper::intercept
