// What the hooks need of rocBLAS's and hipBLASLt's binary interfaces, beyond what the plug-ins do.
// tools/check-rocm-headers compares it with AMD's headers.
#pragma once

#include "hipblaslt_api.h"
#include "rocblas_api.h"

namespace temper::intercept {

struct RocblasAbi : solvers::RocblasApi {
  static constexpr Operation conjugated = 113;
  static constexpr int host_pointers = 0;

  template <class T>
  using Plain = Status(Handle, Operation, Operation, int, int, int, const T*, const T*, int, const T*, int, const T*,
                       T*, int);
  template <class T>
  using Strided = Status(Handle, Operation, Operation, int, int, int, const T*, const T*, int, int64_t, const T*, int,
                         int64_t, const T*, T*, int, int64_t, int);
  using Mixed = Status(Handle, Operation, Operation, int, int, int, const void*, const void*, DataType, int,
                       const void*, DataType, int, const void*, const void*, DataType, int, void*, DataType, int,
                       DataType, int, int32_t, uint32_t);
};

struct HipblasLtAbi : solvers::HipblasLtApi {
  static constexpr Operation conjugated = 113;
  static constexpr Attribute pointer_mode = 13;
  static constexpr Attribute element_type = 2, order = 3, rows = 4, columns = 5, leading = 6;  // of a layout
  static constexpr int host_pointers = 0, column_major = 0, one_scale = 0;

  using Multiply = Status(Handle, Descriptor, const void*, const void*, Layout, const void*, Layout, const void*,
                          const void*, Layout, void*, Layout, const Algorithm*, void*, size_t, Stream);
};

}  // namespace temper::intercept

// Each function's name in the hooks, its symbol, and its type.
#define TEMPER_ROCBLAS_HOOKED(EACH)                                   \
  EACH(sgemm, rocblas_sgemm, Plain<float>)                            \
  EACH(dgemm, rocblas_dgemm, Plain<double>)                           \
  EACH(sgemm_strided, rocblas_sgemm_strided_batched, Strided<float>)  \
  EACH(dgemm_strided, rocblas_dgemm_strided_batched, Strided<double>) \
  EACH(gemm_ex, rocblas_gemm_ex, Mixed)                               \
  EACH(gemm_strided_ex, rocblas_gemm_strided_batched_ex, Multiply)

#define TEMPER_ROCBLAS_QUERIES(EACH)                                     \
  EACH(get_stream, rocblas_get_stream, Status(Handle, Stream*))          \
  EACH(get_pointer_mode, rocblas_get_pointer_mode, Status(Handle, int*)) \
  EACH(get_math_mode, rocblas_get_math_mode, Status(Handle, int*))       \
  EACH(is_size_query, rocblas_is_device_memory_size_query, bool(Handle))

#define TEMPER_HIPBLASLT_HOOKED(EACH)                                                                      \
  EACH(create_descriptor, hipblasLtMatmulDescCreate, Status(Descriptor*, ComputeType, DataType))           \
  EACH(set_descriptor, hipblasLtMatmulDescSetAttribute, Setter)                                            \
  EACH(destroy_descriptor, hipblasLtMatmulDescDestroy, Status(Descriptor))                                 \
  EACH(create_layout, hipblasLtMatrixLayoutCreate, Status(Layout*, DataType, uint64_t, uint64_t, int64_t)) \
  EACH(set_layout, hipblasLtMatrixLayoutSetAttribute, Setter)                                              \
  EACH(destroy_layout, hipblasLtMatrixLayoutDestroy, Status(Layout))                                       \
  EACH(matmul, hipblasLtMatmul, Multiply)

// hipblaslt_ext::copyMatmul.
#define TEMPER_HIPBLASLT_COPY "_ZN13hipblaslt_ext10copyMatmulEP27hipblasLtMatmulDescOpaque_tS1_"
