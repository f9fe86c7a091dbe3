// The hooks on rocBLAS, which hipBLAS calls too.
#include "intercept/loader.h"
#include "intercept/names.h"
#include "intercept/rocm_abi.h"

namespace temper::intercept {
namespace {

struct Rocblas : RocblasAbi {
  static constexpr const char* name = "rocblas";
  static constexpr const char* driver = "hip";
  static constexpr bool has_versions = false;

  explicit Rocblas(const Caller& from) : caller(from) {}

  Objection complete(intercept::Gemm& gemm, Handle handle, int algorithm = own_choice, int32_t solution = 0,
                     uint32_t flags = 0) const {
    int pointers = 0;
    int math = 0;
    if (get_stream(handle, &gemm.stream) != success || get_pointer_mode(handle, &pointers) != success ||
        get_math_mode(handle, &math) != success) {
      return objection::invalid;
    }
    if (is_size_query(handle)) return objection::size_query;
    if (pointers != host_pointers) return objection::device_scalars;
    if ((algorithm != own_choice && algorithm != by_index) || solution != 0 || flags != 0) return objection::algorithm;
    if (math != default_math && math != xf32_math) return objection::math_mode;
    // These are the types of alpha and beta too.
    if (gemm.compute != Name::fp32 && gemm.compute != Name::fp64 && gemm.compute != Name::int32)
      return objection::types;
    if (math == xf32_math && gemm.a.type == Name::fp32 && gemm.compute == Name::fp32) gemm.compute = Name::xf32;
    return nullptr;
  }

  const Caller& caller;
  TEMPER_ROCBLAS_HOOKED(TEMPER_BIND)
  TEMPER_ROCBLAS_QUERIES(TEMPER_BIND)
};

constexpr auto form = form_of<Rocblas>;
constexpr auto type = type_of<Rocblas>;

}  // namespace

TEMPER_HOOK int rocblas_sgemm(void* handle, int form_a, int form_b, int m, int n, int k, const float* alpha,
                              const float* a, int lda, const float* b, int ldb, const float* beta, float* c, int ldc) {
  const HookScope hook;
  const Rocblas& rocblas = TEMPER_CALLERS(Rocblas);
  const Gemm gemm = blas_gemm<Rocblas>(form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  if (hook.takes(rocblas, gemm, handle)) return Rocblas::success;
  return rocblas.sgemm(handle, form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

TEMPER_HOOK int rocblas_dgemm(void* handle, int form_a, int form_b, int m, int n, int k, const double* alpha,
                              const double* a, int lda, const double* b, int ldb, const double* beta, double* c,
                              int ldc) {
  const HookScope hook;
  const Rocblas& rocblas = TEMPER_CALLERS(Rocblas);
  const Gemm gemm = blas_gemm<Rocblas>(form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  if (hook.takes(rocblas, gemm, handle)) return Rocblas::success;
  return rocblas.dgemm(handle, form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

TEMPER_HOOK int rocblas_sgemm_strided_batched(void* handle, int form_a, int form_b, int m, int n, int k,
                                              const float* alpha, const float* a, int lda, int64_t stride_a,
                                              const float* b, int ldb, int64_t stride_b, const float* beta, float* c,
                                              int ldc, int64_t stride_c, int batch) {
  const HookScope hook;
  const Rocblas& rocblas = TEMPER_CALLERS(Rocblas);
  const Gemm gemm = blas_gemm<Rocblas>(form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  if (hook.takes(rocblas, batched(gemm, batch, stride_a, stride_b, stride_c, stride_c), handle))
    return Rocblas::success;
  return rocblas.sgemm_strided(handle, form_a, form_b, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc,
                               stride_c, batch);
}

TEMPER_HOOK int rocblas_dgemm_strided_batched(void* handle, int form_a, int form_b, int m, int n, int k,
                                              const double* alpha, const double* a, int lda, int64_t stride_a,
                                              const double* b, int ldb, int64_t stride_b, const double* beta, double* c,
                                              int ldc, int64_t stride_c, int batch) {
  const HookScope hook;
  const Rocblas& rocblas = TEMPER_CALLERS(Rocblas);
  const Gemm gemm = blas_gemm<Rocblas>(form_a, form_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  if (hook.takes(rocblas, batched(gemm, batch, stride_a, stride_b, stride_c, stride_c), handle))
    return Rocblas::success;
  return rocblas.dgemm_strided(handle, form_a, form_b, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc,
                               stride_c, batch);
}

TEMPER_HOOK int rocblas_gemm_ex(void* handle, int form_a, int form_b, int m, int n, int k, const void* alpha,
                                const void* a, int a_type, int lda, const void* b, int b_type, int ldb,
                                const void* beta, const void* c, int c_type, int ldc, void* d, int d_type, int ldd,
                                int compute, int algorithm, int32_t solution, uint32_t flags) {
  const HookScope hook;
  const Rocblas& rocblas = TEMPER_CALLERS(Rocblas);
  const Gemm gemm{.form_a = form(form_a),
                  .form_b = form(form_b),
                  .m = m,
                  .n = n,
                  .k = k,
                  .alpha = alpha,
                  .beta = beta,
                  .a = {a, type(a_type), lda},
                  .b = {b, type(b_type), ldb},
                  .c = {c, type(c_type), ldc},
                  .d = {d, type(d_type), ldd},
                  .compute = type(compute)};
  if (hook.takes(rocblas, gemm, handle, algorithm, solution, flags)) return Rocblas::success;
  return rocblas.gemm_ex(handle, form_a, form_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc,
                         d, d_type, ldd, compute, algorithm, solution, flags);
}

TEMPER_HOOK int rocblas_gemm_strided_batched_ex(void* handle, int form_a, int form_b, int m, int n, int k,
                                                const void* alpha, const void* a, int a_type, int lda, int64_t stride_a,
                                                const void* b, int b_type, int ldb, int64_t stride_b, const void* beta,
                                                const void* c, int c_type, int ldc, int64_t stride_c, void* d,
                                                int d_type, int ldd, int64_t stride_d, int batch, int compute,
                                                int algorithm, int32_t solution, uint32_t flags) {
  const HookScope hook;
  const Rocblas& rocblas = TEMPER_CALLERS(Rocblas);
  const Gemm gemm{.form_a = form(form_a),
                  .form_b = form(form_b),
                  .m = m,
                  .n = n,
                  .k = k,
                  .alpha = alpha,
                  .beta = beta,
                  .a = {a, type(a_type), lda, stride_a},
                  .b = {b, type(b_type), ldb, stride_b},
                  .c = {c, type(c_type), ldc, stride_c},
                  .d = {d, type(d_type), ldd, stride_d},
                  .compute = type(compute),
                  .batch = batch};
  if (hook.takes(rocblas, gemm, handle, algorithm, solution, flags)) return Rocblas::success;
  return rocblas.gemm_strided_ex(handle, form_a, form_b, m, n, k, alpha, a, a_type, lda, stride_a, b, b_type, ldb,
                                 stride_b, beta, c, c_type, ldc, stride_c, d, d_type, ldd, stride_d, batch, compute,
                                 algorithm, solution, flags);
}

}  // namespace temper::intercept
