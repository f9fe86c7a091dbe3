// What the hooks need of cuBLAS's and cuBLASLt's binary interfaces, in CUDA 12 and 13, so that they build without CUDA.
// test/intercept/cuda_headers.cpp compares it with NVIDIA's headers.
#pragma once

#include <cstddef>
#include <cstdint>

namespace temper::intercept {

struct CudaAbi {
  using Status = int;
  using Handle = void*;
  using Stream = void*;
  using Operation = int;
  using DataType = int;
  using ComputeType = int;

  static constexpr Status success = 0;
  static constexpr Operation as_is = 0, transposed = 1, conjugated = 2;
  static constexpr DataType fp32 = 0, fp64 = 1, fp16 = 2, int8 = 3, int32 = 10, bf16 = 14, e4m3 = 28, e5m2 = 29;
  static constexpr ComputeType compute_fp32 = 68, compute_xf32 = 77, compute_fp64 = 70, compute_int32 = 72;
  static constexpr int host_pointers = 0;
};

struct CublasAbi : CudaAbi {
  using Stride = long long;

  static constexpr int default_math = 0, xf32_math = 3, wide_reductions = 16;
  static constexpr int own_choice = -1, own_choice_of_matrix_cores = 99;

  template <class T>
  using Plain = Status(Handle, Operation, Operation, int, int, int, const T*, const T*, int, const T*, int, const T*,
                       T*, int);
  template <class T>
  using Strided = Status(Handle, Operation, Operation, int, int, int, const T*, const T*, int, Stride, const T*, int,
                         Stride, const T*, T*, int, Stride, int);
  template <class Scalar, class... Rest>
  using Typed = Status(Handle, Operation, Operation, int, int, int, const Scalar*, const void*, DataType, int,
                       const void*, DataType, int, const Scalar*, void*, DataType, int, Rest...);
  using Mixed = Typed<void, ComputeType, int>;
  using MixedStrided = Status(Handle, Operation, Operation, int, int, int, const void*, const void*, DataType, int,
                              Stride, const void*, DataType, int, Stride, const void*, void*, DataType, int, Stride,
                              int, ComputeType, int);
};

struct CublasLtAbi : CudaAbi {
  using Descriptor = void*;
  using Layout = void*;
  using Attribute = int;

  static constexpr size_t oldest_release = 120'000, first_unknown_release = 140'000;
  static constexpr uint32_t plain = 1, relu = 2, bias = 4, relu_bias = 6, gelu = 32, gelu_bias = 36;
  static constexpr Attribute compute_type = 0, scale_type = 1, pointer_mode = 2, transpose_a = 3, transpose_b = 4,
                             transpose_c = 5, fill_mode = 6, epilogue = 7, bias_pointer = 8, bias_stride = 10,
                             unit_count = 15, a_scale_pointer = 17, b_scale_pointer = 18, c_scale_pointer = 19,
                             d_scale_pointer = 20, d_maximum_pointer = 21, fast_sums = 25, bias_type = 26,
                             a_scale_mode = 31, b_scale_mode = 32, d_scales_out_pointer = 36;
  static constexpr Attribute element_type = 0, order = 1, rows = 2, columns = 3, leading = 4, batch_count = 5,
                             batch_stride = 6, batch_mode = 8;  // of a layout
  static constexpr int column_major = 0, strided_batches = 0, whole_matrix = 2, one_scale = 0, scales_for_each_row = 3;

  using Getter = Status(void* object, Attribute attribute, void* value, size_t bytes, size_t* written);
  using Multiply = Status(Handle, Descriptor, const void*, const void*, Layout, const void*, Layout, const void*,
                          const void*, Layout, void*, Layout, const void*, void*, size_t, Stream);
};

}  // namespace temper::intercept

// Each function's name in the hooks, its symbol, and its type.
#define TEMPER_CUBLAS_HOOKED(EACH)                                \
  EACH(sgemm, cublasSgemm_v2, Plain<float>)                       \
  EACH(dgemm, cublasDgemm_v2, Plain<double>)                      \
  EACH(sgemm_strided, cublasSgemmStridedBatched, Strided<float>)  \
  EACH(dgemm_strided, cublasDgemmStridedBatched, Strided<double>) \
  EACH(sgemm_ex, cublasSgemmEx, Typed<float>)                     \
  EACH(gemm_ex, cublasGemmEx, Mixed)                              \
  EACH(gemm_strided_ex, cublasGemmStridedBatchedEx, MixedStrided)

#define TEMPER_CUBLAS_QUERIES(EACH)                                     \
  EACH(get_stream, cublasGetStream_v2, Status(Handle, Stream*))         \
  EACH(get_pointer_mode, cublasGetPointerMode_v2, Status(Handle, int*)) \
  EACH(get_math_mode, cublasGetMathMode, Status(Handle, int*))          \
  EACH(get_unit_count, cublasGetSmCountTarget, Status(Handle, int*))

#define TEMPER_CUBLASLT_HOOKED(EACH) EACH(matmul, cublasLtMatmul, Multiply)

#define TEMPER_CUBLASLT_QUERIES(EACH)                          \
  EACH(get_version, cublasLtGetVersion, size_t())              \
  EACH(get_descriptor, cublasLtMatmulDescGetAttribute, Getter) \
  EACH(get_layout, cublasLtMatrixLayoutGetAttribute, Getter)
