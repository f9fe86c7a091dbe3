// The part of rocBLAS's binary interface that its plug-in uses, which is the same in ROCm 6 and 7.
// tools/check-rocm-headers compares it with AMD's headers.
#pragma once

#include <cstddef>
#include <cstdint>

namespace temper::solvers {

struct RocblasApi {
  using Status = int;
  using Handle = void*;
  using Stream = void*;
  using Operation = int;
  using DataType = int;

  static constexpr Status success = 0;
  static constexpr Operation as_is = 111, transposed = 112;
  static constexpr DataType fp16 = 150, fp32 = 151, fp64 = 152, int8 = 160, int32 = 162, bf16 = 168;
  static constexpr int own_choice = 0, by_index = 1;
  static constexpr int default_math = 0, xf32_math = 1;

  /// Both GEMM functions start with the same arguments.
  template <class... Rest>
  using Gemm = Status(Handle, Operation, Operation, int32_t m, int32_t n, int32_t k, const void* alpha,  //
                      const void* a, DataType, int32_t lda, int64_t stride_a,                            //
                      const void* b, DataType, int32_t ldb, int64_t stride_b, const void* beta,          //
                      const void* c, DataType, int32_t ldc, int64_t stride_c,                            //
                      void* d, DataType, int32_t ldd, int64_t stride_d,                                  //
                      int32_t batch, DataType compute, int algorithm, Rest...);
  using Multiply = Gemm<int32_t /*solution*/, uint32_t /*flags*/>;
  using ListSolutions = Gemm<uint32_t /*flags*/, int32_t* /*solutions*/, int32_t* /*count*/>;
};

}  // namespace temper::solvers

// Each function's name in the plug-in, its symbol, and its type.
#define TEMPER_ROCBLAS_FUNCTIONS(EACH)                                      \
  EACH(get_version, rocblas_get_version_string, Status(char*, size_t))      \
  EACH(status_name, rocblas_status_to_string, const char*(Status))          \
  EACH(create, rocblas_create_handle, Status(Handle*))                      \
  EACH(set_stream, rocblas_set_stream, Status(Handle, Stream))              \
  EACH(set_workspace, rocblas_set_workspace, Status(Handle, void*, size_t)) \
  EACH(set_math, rocblas_set_math_mode, Status(Handle, int))                \
  EACH(multiply, rocblas_gemm_strided_batched_ex, Multiply)                 \
  EACH(list_solutions, rocblas_gemm_strided_batched_ex_get_solutions, ListSolutions)
