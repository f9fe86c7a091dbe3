// The hooks on cuBLAS.
#include "intercept/cuda_abi.h"
#include "intercept/loader.h"
#include "intercept/names.h"
#include "intercept/xf32_override.h"

namespace temper::intercept {
namespace {

struct Cublas : CublasAbi {
  static constexpr const char* name = "cublas";
  static constexpr const char* driver = "cuda";
  static constexpr bool has_versions = true;

  explicit Cublas(const Caller& from) : caller(from) {}

  Objection complete(Gemm& gemm, Handle handle, int algorithm = own_choice) const {
    int pointers = 0;
    int math = 0;
    int units = 0;
    if (get_stream(handle, &gemm.stream) != success || get_pointer_mode(handle, &pointers) != success ||
        get_math_mode(handle, &math) != success || get_unit_count(handle, &units) != success) {
      return objection::invalid;
    }
    if (pointers != host_pointers) return objection::device_scalars;
    if (units != 0) return objection::some_units;
    math &= ~wide_reductions;  // Temper has no others
    if ((math != default_math && math != xf32_math) || has_overridden_precision(gemm)) return objection::math_mode;
    const bool is_all_fp32 = gemm.a.type == Name::fp32 && gemm.compute == Name::fp32;
    if (math == xf32_math && is_all_fp32) gemm.compute = Name::xf32;
    // The second lets cuBLAS round fp32 operands, which it was not timed with.
    const bool is_own_choice = algorithm == own_choice || (algorithm == own_choice_of_matrix_cores && !is_all_fp32);
    return is_own_choice ? nullptr : objection::algorithm;
  }

  const Caller& caller;
  TEMPER_CUBLAS_HOOKED(TEMPER_BIND)
  TEMPER_CUBLAS_QUERIES(TEMPER_BIND)
};

Gemm mixed_gemm(int form_a, int form_b, int m, int n, int k, const void* alpha, const void* a, int a_type, int lda,
                const void* b, int b_type, int ldb, const void* beta, void* c, int c_type, int ldc, int compute) {
  const Matrix first{a, type_of<Cublas>(a_type), lda};
  const Matrix second{b, type_of<Cublas>(b_type), ldb};
  const Matrix sum{c, type_of<Cublas>(c_type), ldc};
  return {form_of<Cublas>(form_a),
          form_of<Cublas>(form_b),
          m,
          n,
          k,
          alpha,
          beta,
          first,
          second,
          sum,
          sum,
          compute_of<Cublas>(compute, first.type)};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the library's names
TEMPER_HOOK int cublasSgemm_v2(void* handle, int form_a, int form_b, int m, int n, int k, const float* alpha,
                               const float* a, int lda, const float* b, int ldb, const float* beta, float* c, int ldc) {
  const HookScope hook;
  const Cublas& cublas = TEMPER_CALLERS(Cublas);
  const Gemm gemm = blas_gemm<Cublas>(form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  if (hook.takes(cublas, gemm, handle)) return Cublas::success;
  return cublas.sgemm(handle, form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

TEMPER_HOOK int cublasDgemm_v2(void* handle, int form_a, int form_b, int m, int n, int k, const double* alpha,
                               const double* a, int lda, const double* b, int ldb, const double* beta, double* c,
                               int ldc) {
  const HookScope hook;
  const Cublas& cublas = TEMPER_CALLERS(Cublas);
  const Gemm gemm = blas_gemm<Cublas>(form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  if (hook.takes(cublas, gemm, handle)) return Cublas::success;
  return cublas.dgemm(handle, form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

TEMPER_HOOK int cublasSgemmStridedBatched(void* handle, int form_a, int form_b, int m, int n, int k, const float* alpha,
                                          const float* a, int lda, Cublas::Stride stride_a, const float* b, int ldb,
                                          Cublas::Stride stride_b, const float* beta, float* c, int ldc,
                                          Cublas::Stride stride_c, int batch) {
  const HookScope hook;
  const Cublas& cublas = TEMPER_CALLERS(Cublas);
  const Gemm gemm = blas_gemm<Cublas>(form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  if (hook.takes(cublas, batched(gemm, batch, stride_a, stride_b, stride_c, stride_c), handle)) return Cublas::success;
  return cublas.sgemm_strided(handle, form_a, form_b, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc,
                              stride_c, batch);
}

TEMPER_HOOK int cublasDgemmStridedBatched(void* handle, int form_a, int form_b, int m, int n, int k,
                                          const double* alpha, const double* a, int lda, Cublas::Stride stride_a,
                                          const double* b, int ldb, Cublas::Stride stride_b, const double* beta,
                                          double* c, int ldc, Cublas::Stride stride_c, int batch) {
  const HookScope hook;
  const Cublas& cublas = TEMPER_CALLERS(Cublas);
  const Gemm gemm = blas_gemm<Cublas>(form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  if (hook.takes(cublas, batched(gemm, batch, stride_a, stride_b, stride_c, stride_c), handle)) return Cublas::success;
  return cublas.dgemm_strided(handle, form_a, form_b, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc,
                              stride_c, batch);
}

TEMPER_HOOK int cublasSgemmEx(void* handle, int form_a, int form_b, int m, int n, int k, const float* alpha,
                              const void* a, int a_type, int lda, const void* b, int b_type, int ldb, const float* beta,
                              void* c, int c_type, int ldc) {
  const HookScope hook;
  const Cublas& cublas = TEMPER_CALLERS(Cublas);
  const Gemm gemm = mixed_gemm(form_a, form_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc,
                               Cublas::compute_fp32);
  if (hook.takes(cublas, gemm, handle)) return Cublas::success;
  return cublas.sgemm_ex(handle, form_a, form_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc);
}

TEMPER_HOOK int cublasGemmEx(void* handle, int form_a, int form_b, int m, int n, int k, const void* alpha,
                             const void* a, int a_type, int lda, const void* b, int b_type, int ldb, const void* beta,
                             void* c, int c_type, int ldc, int compute, int algorithm) {
  const HookScope hook;
  const Cublas& cublas = TEMPER_CALLERS(Cublas);
  const Gemm gemm =
      mixed_gemm(form_a, form_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, compute);
  if (hook.takes(cublas, gemm, handle, algorithm)) return Cublas::success;
  return cublas.gemm_ex(handle, form_a, form_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc,
                        compute, algorithm);
}

TEMPER_HOOK int cublasGemmStridedBatchedEx(void* handle, int form_a, int form_b, int m, int n, int k, const void* alpha,
                                           const void* a, int a_type, int lda, Cublas::Stride stride_a, const void* b,
                                           int b_type, int ldb, Cublas::Stride stride_b, const void* beta, void* c,
                                           int c_type, int ldc, Cublas::Stride stride_c, int batch, int compute,
                                           int algorithm) {
  const HookScope hook;
  const Cublas& cublas = TEMPER_CALLERS(Cublas);
  const Gemm gemm =
      mixed_gemm(form_a, form_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, compute);
  if (hook.takes(cublas, batched(gemm, batch, stride_a, stride_b, stride_c, stride_c), handle, algorithm))
    return Cublas::success;
  return cublas.gemm_strided_ex(handle, form_a, form_b, m, n, k, alpha, a, a_type, lda, stride_a, b, b_type, ldb,
                                stride_b, beta, c, c_type, ldc, stride_c, batch, compute, algorithm);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace temper::intercept
