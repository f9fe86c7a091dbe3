// Compiles only if Temper's declarations agree with AMD's headers. tools/check-rocm-headers finds those.
#include <cstddef>
#include <vector>

#define ROCBLAS_BETA_FEATURES_API
#define ROCBLAS_NO_DEPRECATED_WARNINGS
#include <hipblaslt/hipblaslt-ext.hpp>
#include <rocblas/rocblas.h>

#include "called_alike.h"
#include "hipblaslt_api.h"
#include "intercept/rocm_abi.h"
#include "rocblas_api.h"

namespace temper::solvers {

#define CHECK(member, symbol, type) static_assert(are_called_alike<type, decltype(::symbol)>);
#define CHECK_EXTENSION(member, name, type, symbol) CHECK(member, hipblaslt_ext::name, type)

struct HipblasLtCheck : HipblasLtApi {
  TEMPER_HIPBLASLT_FUNCTIONS(CHECK)
  TEMPER_HIPBLASLT_EXTENSIONS(CHECK_EXTENSION)

  using TheirResult = hipblasLtMatmulHeuristicResult_t;
  static_assert(sizeof(Algorithm) == sizeof(hipblasLtMatmulAlgo_t) && sizeof(HeuristicResult) == sizeof(TheirResult));
  static_assert(offsetof(Algorithm, most_workspace) == offsetof(hipblasLtMatmulAlgo_t, max_workspace_bytes));
  static_assert(offsetof(HeuristicResult, algo) == offsetof(TheirResult, algo));
  static_assert(offsetof(HeuristicResult, workspaceSize) == offsetof(TheirResult, workspaceSize));
  static_assert(offsetof(HeuristicResult, state) == offsetof(TheirResult, state));

  static_assert(success == HIPBLAS_STATUS_SUCCESS && as_is == HIPBLAS_OP_N && transposed == HIPBLAS_OP_T);
  static_assert(fp16 == HIP_R_16F && bf16 == HIP_R_16BF && fp32 == HIP_R_32F && fp64 == HIP_R_64F);
  static_assert(int8 == HIP_R_8I && int32 == HIP_R_32I && e4m3 == HIP_R_8F_E4M3 && e5m2 == HIP_R_8F_E5M2);
  static_assert(e4m3fnuz == HIP_R_8F_E4M3_FNUZ && e5m2fnuz == HIP_R_8F_E5M2_FNUZ);
  static_assert(compute_fp32 == HIPBLAS_COMPUTE_32F && compute_xf32 == HIPBLAS_COMPUTE_32F_FAST_TF32);
  static_assert(compute_fp64 == HIPBLAS_COMPUTE_64F && compute_int32 == HIPBLAS_COMPUTE_32I);
  static_assert(plain == HIPBLASLT_EPILOGUE_DEFAULT && bias == HIPBLASLT_EPILOGUE_BIAS);
  static_assert(relu == HIPBLASLT_EPILOGUE_RELU && relu_bias == HIPBLASLT_EPILOGUE_RELU_BIAS);
  static_assert(gelu == HIPBLASLT_EPILOGUE_GELU && gelu_bias == HIPBLASLT_EPILOGUE_GELU_BIAS);
  static_assert(transpose_a == HIPBLASLT_MATMUL_DESC_TRANSA && transpose_b == HIPBLASLT_MATMUL_DESC_TRANSB);
  static_assert(epilogue == HIPBLASLT_MATMUL_DESC_EPILOGUE && bias_pointer == HIPBLASLT_MATMUL_DESC_BIAS_POINTER);
  static_assert(bias_type == HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE);
  static_assert(a_scale_pointer == HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER);
  static_assert(b_scale_pointer == HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER);
  static_assert(batch_count == HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT);
  static_assert(batch_stride == HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET);
  static_assert(workspace_limit == HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES);
  static_assert(single_gemm == static_cast<int>(hipblaslt_ext::GemmType::HIPBLASLT_GEMM));
#if HIPBLASLT_VERSION_MAJOR >= 1
  static_assert(a_scale_mode == HIPBLASLT_MATMUL_DESC_A_SCALE_MODE);
  static_assert(b_scale_mode == HIPBLASLT_MATMUL_DESC_B_SCALE_MODE);
  static_assert(scales_for_each_row == HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
#endif
};

struct RocblasCheck : RocblasApi {
  TEMPER_ROCBLAS_FUNCTIONS(CHECK)

  static_assert(success == rocblas_status_success);
  static_assert(as_is == rocblas_operation_none && transposed == rocblas_operation_transpose);
  static_assert(fp16 == rocblas_datatype_f16_r && bf16 == rocblas_datatype_bf16_r && fp32 == rocblas_datatype_f32_r);
  static_assert(fp64 == rocblas_datatype_f64_r && int8 == rocblas_datatype_i8_r && int32 == rocblas_datatype_i32_r);
  static_assert(own_choice == rocblas_gemm_algo_standard && by_index == rocblas_gemm_algo_solution_index);
  static_assert(default_math == rocblas_default_math && xf32_math == rocblas_xf32_xdl_math_op);
};

struct HipblasLtHookCheck : intercept::HipblasLtAbi {
  TEMPER_HIPBLASLT_HOOKED(CHECK)
  CHECK(copy, hipblaslt_ext::copyMatmul, Status(Descriptor, Descriptor))

  static_assert(conjugated == HIPBLAS_OP_C && column_major == HIPBLASLT_ORDER_COL);
  static_assert(pointer_mode == HIPBLASLT_MATMUL_DESC_POINTER_MODE && host_pointers == HIPBLASLT_POINTER_MODE_HOST);
  static_assert(element_type == HIPBLASLT_MATRIX_LAYOUT_TYPE && order == HIPBLASLT_MATRIX_LAYOUT_ORDER);
  static_assert(rows == HIPBLASLT_MATRIX_LAYOUT_ROWS && columns == HIPBLASLT_MATRIX_LAYOUT_COLS);
  static_assert(leading == HIPBLASLT_MATRIX_LAYOUT_LD);
#if HIPBLASLT_VERSION_MAJOR >= 1
  static_assert(one_scale == HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F);
#endif
};

struct RocblasHookCheck : intercept::RocblasAbi {
  TEMPER_ROCBLAS_HOOKED(CHECK)
  TEMPER_ROCBLAS_QUERIES(CHECK)

  static_assert(conjugated == rocblas_operation_conjugate_transpose && host_pointers == rocblas_pointer_mode_host);
};

// The program links only if the mangled names, which it defines, are those of the header's functions.
#define REFER(member, name, type, symbol)                  \
  extern const auto their_##member = &hipblaslt_ext::name; \
  void our_##member() asm(symbol);                         \
  void our_##member() {}
TEMPER_HIPBLASLT_EXTENSIONS(REFER)
REFER(copy, copyMatmul, , TEMPER_HIPBLASLT_COPY)

}  // namespace temper::solvers

int main() {}
