// Compiles only if the hooks' declarations agree with NVIDIA's headers.
#include <cublasLt.h>
#include <cublas_v2.h>

#include "intercept/cuda_abi.h"
#include "solvers/called_alike.h"

namespace temper::intercept {

// These two have a twin in C++, which takes a data type for the compute type.
using TheirGemmEx = cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void*,
                                   const void*, cudaDataType, int, const void*, cudaDataType, int, const void*, void*,
                                   cudaDataType, int, cublasComputeType_t, cublasGemmAlgo_t);
using TheirStridedEx = cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void*,
                                      const void*, cudaDataType, int, long long, const void*, cudaDataType, int,
                                      long long, const void*, void*, cudaDataType, int, long long, int,
                                      cublasComputeType_t, cublasGemmAlgo_t);

template <class Function>
Function* in_c(Function* function);
TheirGemmEx* in_c(TheirGemmEx* function);
TheirStridedEx* in_c(TheirStridedEx* function);

#define CHECK(member, symbol, type) \
  static_assert(are_called_alike<type, std::remove_pointer_t<decltype(in_c(::symbol))>>);

struct CublasCheck : CublasAbi {
  TEMPER_CUBLAS_HOOKED(CHECK)
  TEMPER_CUBLAS_QUERIES(CHECK)

  static_assert(success == CUBLAS_STATUS_SUCCESS && host_pointers == CUBLAS_POINTER_MODE_HOST);
  static_assert(as_is == CUBLAS_OP_N && transposed == CUBLAS_OP_T && conjugated == CUBLAS_OP_C);
  static_assert(fp16 == CUDA_R_16F && bf16 == CUDA_R_16BF && fp32 == CUDA_R_32F && fp64 == CUDA_R_64F);
  static_assert(int8 == CUDA_R_8I && int32 == CUDA_R_32I && e4m3 == CUDA_R_8F_E4M3 && e5m2 == CUDA_R_8F_E5M2);
  static_assert(compute_fp32 == CUBLAS_COMPUTE_32F && compute_xf32 == CUBLAS_COMPUTE_32F_FAST_TF32);
  static_assert(compute_fp64 == CUBLAS_COMPUTE_64F && compute_int32 == CUBLAS_COMPUTE_32I);
  static_assert(default_math == CUBLAS_DEFAULT_MATH && xf32_math == CUBLAS_TF32_TENSOR_OP_MATH);
  static_assert(wide_reductions == CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
  static_assert(own_choice == CUBLAS_GEMM_DEFAULT && own_choice_of_matrix_cores == CUBLAS_GEMM_DEFAULT_TENSOR_OP);
};

struct CublasLtCheck : CublasLtAbi {
  TEMPER_CUBLASLT_HOOKED(CHECK)
  TEMPER_CUBLASLT_QUERIES(CHECK)

  static_assert(plain == CUBLASLT_EPILOGUE_DEFAULT && bias == CUBLASLT_EPILOGUE_BIAS);
  static_assert(relu == CUBLASLT_EPILOGUE_RELU && relu_bias == CUBLASLT_EPILOGUE_RELU_BIAS);
  static_assert(gelu == CUBLASLT_EPILOGUE_GELU && gelu_bias == CUBLASLT_EPILOGUE_GELU_BIAS);
  static_assert(compute_type == CUBLASLT_MATMUL_DESC_COMPUTE_TYPE && scale_type == CUBLASLT_MATMUL_DESC_SCALE_TYPE);
  static_assert(pointer_mode == CUBLASLT_MATMUL_DESC_POINTER_MODE && host_pointers == CUBLASLT_POINTER_MODE_HOST);
  static_assert(transpose_a == CUBLASLT_MATMUL_DESC_TRANSA && transpose_b == CUBLASLT_MATMUL_DESC_TRANSB);
  static_assert(transpose_c == CUBLASLT_MATMUL_DESC_TRANSC && epilogue == CUBLASLT_MATMUL_DESC_EPILOGUE);
  static_assert(fill_mode == CUBLASLT_MATMUL_DESC_FILL_MODE && whole_matrix == CUBLAS_FILL_MODE_FULL);
  static_assert(bias_pointer == CUBLASLT_MATMUL_DESC_BIAS_POINTER && bias_type == CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE);
  static_assert(bias_stride == CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE);
  static_assert(unit_count == CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET && fast_sums == CUBLASLT_MATMUL_DESC_FAST_ACCUM);
  static_assert(a_scale_pointer == CUBLASLT_MATMUL_DESC_A_SCALE_POINTER);
  static_assert(b_scale_pointer == CUBLASLT_MATMUL_DESC_B_SCALE_POINTER);
  static_assert(c_scale_pointer == CUBLASLT_MATMUL_DESC_C_SCALE_POINTER);
  static_assert(d_scale_pointer == CUBLASLT_MATMUL_DESC_D_SCALE_POINTER);
  static_assert(d_maximum_pointer == CUBLASLT_MATMUL_DESC_AMAX_D_POINTER);
  static_assert(element_type == CUBLASLT_MATRIX_LAYOUT_TYPE && leading == CUBLASLT_MATRIX_LAYOUT_LD);
  static_assert(order == CUBLASLT_MATRIX_LAYOUT_ORDER && column_major == CUBLASLT_ORDER_COL);
  static_assert(rows == CUBLASLT_MATRIX_LAYOUT_ROWS && columns == CUBLASLT_MATRIX_LAYOUT_COLS);
  static_assert(batch_count == CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT);
  static_assert(batch_stride == CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET);
#if CUBLAS_VERSION >= 130000
  static_assert(a_scale_mode == CUBLASLT_MATMUL_DESC_A_SCALE_MODE && b_scale_mode == CUBLASLT_MATMUL_DESC_B_SCALE_MODE);
  static_assert(one_scale == CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F);
  static_assert(scales_for_each_row == CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
  static_assert(d_scales_out_pointer == CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER);
  static_assert(batch_mode == CUBLASLT_MATRIX_LAYOUT_BATCH_MODE && strided_batches == CUBLASLT_BATCH_MODE_STRIDED);
#endif
};

}  // namespace temper::intercept
