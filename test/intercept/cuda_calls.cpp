// The stand-in driver runs no kernel, so these calls show who launches, and have no result.
#include <cublasLt.h>
#include <cublas_v2.h>

#include "intercept/call.h"

namespace blas_program {
namespace {

int cuda(const char* function, auto... arguments) { return call_driver("TEMPER_CUDA", function, arguments...); }

cublasOperation_t operation(bool is_transposed) { return is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N; }
cudaDataType type_in(const Call& x, const char* option) {
  return static_cast<cudaDataType>(x.option(option, CUDA_R_32F));
}
cublasComputeType_t compute_in(const Call& x) {
  return static_cast<cublasComputeType_t>(x.option("compute", CUBLAS_COMPUTE_32F));
}

template <class T>
int plain(auto* gemm, cublasHandle_t handle, Call& x) {
  const T* scalars = x.scalars<T>();
  return gemm(handle, operation(x.transposes_a), operation(x.transposes_b), x.m, x.n, x.k, scalars, x.a.data<T>(),
              x.a.leading, x.b.data<T>(), x.b.leading, scalars + 1, x.d.data<T>(), x.d.leading);
}

template <class T>
int strided(auto* gemm, cublasHandle_t handle, Call& x) {
  const T* scalars = x.scalars<T>();
  return gemm(handle, operation(x.transposes_a), operation(x.transposes_b), x.m, x.n, x.k, scalars, x.a.data<T>(),
              x.a.leading, x.a.stride, x.b.data<T>(), x.b.leading, x.b.stride, scalars + 1, x.d.data<T>(), x.d.leading,
              x.d.stride, x.batch);
}

std::function<int()> prepare_cublas(Call& x, cudaStream_t stream) {
  cublasHandle_t handle = nullptr;
  cublasCreate(&handle);
  cublasSetStream(handle, stream);
  cublasSetPointerMode(handle, static_cast<cublasPointerMode_t>(x.option("pointers")));
  cublasSetMathMode(handle, static_cast<cublasMath_t>(x.option("math")));
  cublasSetSmCountTarget(handle, x.option("units"));
  if (x.function == "cublasSgemm") return [=, &x] { return plain<float>(cublasSgemm, handle, x); };
  if (x.function == "cublasDgemm") return [=, &x] { return plain<double>(cublasDgemm, handle, x); };
  if (x.function == "cublasSgemmStridedBatched")
    return [=, &x] { return strided<float>(cublasSgemmStridedBatched, handle, x); };
  if (x.function == "cublasDgemmStridedBatched")
    return [=, &x] { return strided<double>(cublasDgemmStridedBatched, handle, x); };

  const cublasOperation_t of_a = operation(x.transposes_a), of_b = operation(x.transposes_b);
  const cudaDataType in = type_in(x, "in"), out = type_in(x, "out");
  const cublasComputeType_t compute = compute_in(x);
  const auto algorithm = static_cast<cublasGemmAlgo_t>(x.option("algorithm", CUBLAS_GEMM_DEFAULT));
  if (x.function == "cublasSgemmEx") {
    return [=, &x] {
      return cublasSgemmEx(handle, of_a, of_b, x.m, x.n, x.k, &x.alpha, x.a.data(), in, x.a.leading, x.b.data(), in,
                           x.b.leading, &x.beta, x.d.data(), out, x.d.leading);
    };
  }
  if (x.function == "cublasGemmEx") {
    return [=, &x] {
      return cublasGemmEx(handle, of_a, of_b, x.m, x.n, x.k, &x.alpha, x.a.data(), in, x.a.leading, x.b.data(), in,
                          x.b.leading, &x.beta, x.d.data(), out, x.d.leading, compute, algorithm);
    };
  }
  return [=, &x] {
    return cublasGemmStridedBatchedEx(handle, of_a, of_b, x.m, x.n, x.k, &x.alpha, x.a.data(), in, x.a.leading,
                                      x.a.stride, x.b.data(), in, x.b.leading, x.b.stride, &x.beta, x.d.data(), out,
                                      x.d.leading, x.d.stride, x.batch, compute, algorithm);
  };
}

cublasLtMatrixLayout_t describe(const Call& x, const Matrix& matrix, const char* type) {
  cublasLtMatrixLayout_t layout = nullptr;
  cublasLtMatrixLayoutCreate(&layout, type_in(x, type), matrix.rows, matrix.columns, matrix.leading);
  const auto set = [&](auto attribute, auto value) {
    cublasLtMatrixLayoutSetAttribute(layout, attribute, &value, sizeof value);
  };
  set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, x.batch);
  set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, matrix.stride);
  set(CUBLASLT_MATRIX_LAYOUT_ORDER, static_cast<int32_t>(x.option("order")));
  return layout;
}

/// With no handle, the library refuses the call before it looks for a GPU.
std::function<int()> prepare_cublaslt(Call& x, cudaStream_t stream) {
  cublasLtMatmulDesc_t product = nullptr;
  cublasLtMatmulDescCreate(&product, compute_in(x), CUDA_R_32F);
  const auto set = [&](int64_t number, int64_t value) {
    const auto attribute = static_cast<cublasLtMatmulDescAttributes_t>(number);
    size_t bytes = 0;
    cublasLtMatmulDescGetAttribute(product, attribute, nullptr, 0, &bytes);
    cublasLtMatmulDescSetAttribute(product, attribute, &value, bytes);
  };
  set(CUBLASLT_MATMUL_DESC_TRANSA, operation(x.transposes_a));
  set(CUBLASLT_MATMUL_DESC_TRANSB, operation(x.transposes_b));
  set(CUBLASLT_MATMUL_DESC_EPILOGUE,
      x.option("epilogue", x.has_bias ? CUBLASLT_EPILOGUE_BIAS : CUBLASLT_EPILOGUE_DEFAULT));
  set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, reinterpret_cast<int64_t>(x.bias.data()));
  if (x.options.contains("attribute")) set(x.option("attribute"), x.option("value"));
  const std::array layouts = {describe(x, x.a, "in"), describe(x, x.b, "in"), describe(x, x.d, "out")};
  return [=, &x] {
    return cublasLtMatmul(nullptr, product, &x.alpha, x.a.data(), layouts[0], x.b.data(), layouts[1], &x.beta,
                          x.c.data(), layouts[2], x.d.data(), layouts[2], nullptr, nullptr, 0, stream);
  };
}

/// Both libraries refuse every call that reaches them.
std::string observe_launches(cudaStream_t stream, const std::function<int()>& issue) {
  if (issue() != CUBLAS_STATUS_SUCCESS) return "vendor";
  cuda("cuStreamSynchronize", stream);
  return *call_driver<const char*>("TEMPER_CUDA", "stand_in_history") == '\0' ? "nobody" : "temper";
}

}  // namespace

Prepared prepare_for_cuda(Call& call) {
  int device = 0;
  void* context = nullptr;
  cudaStream_t stream = nullptr;
  cuda("cuInit", 0);
  cuda("cuDeviceGet", &device, static_cast<int>(call.option("gpu")));
  cuda("cuDevicePrimaryCtxRetain", &context, device);
  cuda("cuCtxSetCurrent", context);
  cuda("cuStreamCreate", &stream, 0);
  if (call.option("contextless") != 0) cuda("cuCtxSetCurrent", static_cast<void*>(nullptr));
  return {call.function == "cublasLtMatmul" ? prepare_cublaslt(call, stream) : prepare_cublas(call, stream),
          [=](const std::function<int()>& issue) { return observe_launches(stream, issue); }};
}

}  // namespace blas_program
