// Stands in for libcublas, defining what the real header declares. A handle keeps its state, and every GEMM is refused.
#include <cublas_v2.h>

// NOLINTBEGIN(readability-identifier-naming): the library's names
struct cublasContext {
  cudaStream_t stream = nullptr;
  cublasPointerMode_t pointers = CUBLAS_POINTER_MODE_HOST;
  cublasMath_t math = CUBLAS_DEFAULT_MATH;
  int units = 0;
};

namespace {

using Handle = cublasHandle_t;
using Form = cublasOperation_t;
using Type = cudaDataType;
using Stride = long long;

constexpr cublasStatus_t refused = CUBLAS_STATUS_NOT_SUPPORTED;

template <class Value>
cublasStatus_t assign(Value& to, Value from) {
  to = from;
  return CUBLAS_STATUS_SUCCESS;
}

}  // namespace

cublasStatus_t cublasCreate(Handle* handle) { return assign(*handle, new cublasContext); }
cublasStatus_t cublasSetStream(Handle handle, cudaStream_t stream) { return assign(handle->stream, stream); }
cublasStatus_t cublasGetStream(Handle handle, cudaStream_t* stream) { return assign(*stream, handle->stream); }
cublasStatus_t cublasSetPointerMode(Handle handle, cublasPointerMode_t mode) { return assign(handle->pointers, mode); }
cublasStatus_t cublasGetPointerMode(Handle handle, cublasPointerMode_t* mode) {
  return assign(*mode, handle->pointers);
}
cublasStatus_t cublasSetMathMode(Handle handle, cublasMath_t mode) { return assign(handle->math, mode); }
cublasStatus_t cublasGetMathMode(Handle handle, cublasMath_t* mode) { return assign(*mode, handle->math); }
cublasStatus_t cublasSetSmCountTarget(Handle handle, int units) { return assign(handle->units, units); }
cublasStatus_t cublasGetSmCountTarget(Handle handle, int* units) { return assign(*units, handle->units); }

cublasStatus_t cublasSgemm(Handle, Form, Form, int, int, int, const float*, const float*, int, const float*, int,
                           const float*, float*, int) {
  return refused;
}

cublasStatus_t cublasDgemm(Handle, Form, Form, int, int, int, const double*, const double*, int, const double*, int,
                           const double*, double*, int) {
  return refused;
}

cublasStatus_t cublasSgemmStridedBatched(Handle, Form, Form, int, int, int, const float*, const float*, int, Stride,
                                         const float*, int, Stride, const float*, float*, int, Stride, int) {
  return refused;
}

cublasStatus_t cublasDgemmStridedBatched(Handle, Form, Form, int, int, int, const double*, const double*, int, Stride,
                                         const double*, int, Stride, const double*, double*, int, Stride, int) {
  return refused;
}

cublasStatus_t cublasSgemmEx(Handle, Form, Form, int, int, int, const float*, const void*, Type, int, const void*, Type,
                             int, const float*, void*, Type, int) {
  return refused;
}

cublasStatus_t cublasGemmEx(Handle, Form, Form, int, int, int, const void*, const void*, Type, int, const void*, Type,
                            int, const void*, void*, Type, int, cublasComputeType_t, cublasGemmAlgo_t) {
  return refused;
}

cublasStatus_t cublasGemmStridedBatchedEx(Handle, Form, Form, int, int, int, const void*, const void*, Type, int,
                                          Stride, const void*, Type, int, Stride, const void*, void*, Type, int, Stride,
                                          int, cublasComputeType_t, cublasGemmAlgo_t) {
  return refused;
}
// NOLINTEND(readability-identifier-naming)
