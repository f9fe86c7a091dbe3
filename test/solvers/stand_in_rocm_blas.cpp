// Stands in for both libhipblaslt and librocblas, for fp32 on the host. Of its solutions, 1 to STAND_IN_SOLUTIONS,
// each third cannot solve any problem, and the library's own choice is 2. STAND_IN_COMMIT names its build.
// It computes at once; but with STAND_IN_VENDOR_MS, on a stream of the stand-in HIP, where a product takes that long.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <type_traits>
#include <utility>
#include <vector>

#include <dlfcn.h>

#include "hipblaslt_api.h"
#include "rocblas_api.h"

namespace {

using Lt = temper::solvers::HipblasLtApi;
using Roc = temper::solvers::RocblasApi;

constexpr int refused = 11;
constexpr int own_choice = 2;
int last_run = -1;
int products = 0;

const char* setting(const char* name, const char* usual) { return std::getenv(name) ? std::getenv(name) : usual; }
int solutions() { return std::atoi(setting("STAND_IN_SOLUTIONS", "5")); }
bool can_solve(int solution) { return solution >= 1 && solution <= solutions() && solution % 3 != 0; }
size_t workspace_of(int solution) { return solution == 4 ? size_t{1} << 30 : 256 * static_cast<size_t>(solution); }

void perform(void* stream, const std::function<void()>& work) {
  const double milliseconds = std::atof(setting("STAND_IN_VENDOR_MS", "0"));
  if (milliseconds == 0) return work();
  void* hip = dlopen(std::getenv("TEMPER_HIP"), RTLD_NOW);
  const std::function<void()> timed = [=] {
    work();
    reinterpret_cast<void (*)(double)>(dlsym(hip, "stand_in_spend"))(milliseconds);
  };
  reinterpret_cast<void (*)(void*, const std::function<void()>*)>(dlsym(hip, "stand_in_submit"))(stream, &timed);
}

struct Matrix {
  const void* data;
  int64_t leading;
  int64_t stride;
  bool is_transposed = false;

  float& at(int64_t batch, int64_t row, int64_t column) const {
    if (is_transposed) std::swap(row, column);
    return static_cast<float*>(const_cast<void*>(data))[batch * stride + column * leading + row];
  }
};

struct Product {
  int64_t m, n, k, batches;
  Matrix a, b, c, d;
  const float* bias = nullptr;
  bool has_relu = false;

  int run(int solution, const void* alpha, const void* beta, void* stream) const {
    if (!can_solve(solution) || c.data == nullptr) return refused;
    last_run = solution;
    ++products;
    perform(stream, [*this, of_sum = *static_cast<const float*>(alpha), of_c = *static_cast<const float*>(beta)] {
      compute(of_sum, of_c);
    });
    return 0;
  }

  void compute(float of_sum, float of_c) const {
    for (int64_t i = 0; i < batches * m * n; ++i) {
      const int64_t batch = i / (m * n), row = i % m, column = i / m % n;
      float sum = 0;
      for (int64_t term = 0; term < k; ++term) sum += a.at(batch, row, term) * b.at(batch, term, column);
      sum = of_sum * sum + (of_c == 0 ? 0 : of_c * c.at(batch, row, column)) + (bias == nullptr ? 0 : bias[row]);
      d.at(batch, row, column) = has_relu ? std::max(sum, 0.0F) : sum;
    }
  }
};

/// What each kind of descriptor or handle points to.
using Attributes = std::map<int, int64_t>;
enum : int { type = 1000, rows, columns, leading, its_stream, pointer_mode, math_mode, size_query };

Attributes& attributes(void* object) { return *static_cast<Attributes*>(object); }

int create(void** object, Attributes values = {}) {
  *object = new Attributes(std::move(values));
  return 0;
}

int destroy(void* object) {
  delete &attributes(object);
  return 0;
}

int set(void* object, int attribute, const void* value, size_t bytes) {
  std::memcpy(&(attributes(object)[attribute] = 0), value, bytes);
  return 0;
}

int store(void* handle, int attribute, auto value) { return set(handle, attribute, &value, sizeof value); }

int load(void* handle, int attribute, auto* value) {
  if (handle == nullptr) return refused;
  std::memcpy(value, &attributes(handle)[attribute], sizeof *value);
  return 0;
}

Matrix matrix(const void* data, void* layout, bool is_transposed = false) {
  return {data, attributes(layout)[leading], attributes(layout)[Lt::batch_stride], is_transposed};
}

Lt::HeuristicResult result_of(int solution, size_t workspace) {
  Lt::HeuristicResult result{.workspaceSize = workspace};
  std::memcpy(result.algo.identity.data(), &solution, sizeof solution);
  return result;
}

int solution_of(const Lt::Algorithm& algorithm) {
  int solution = 0;
  std::memcpy(&solution, algorithm.identity.data(), sizeof solution);
  return solution;
}

}  // namespace

namespace stand_in {

using Status = int;
using Handle = void*;
using Descriptor = void*;
using Layout = void*;
using Operation = int;
using DataType = int;
using ComputeType = int;
using Algorithm = Lt::Algorithm;
using HeuristicResult = Lt::HeuristicResult;

#define DECLARE(member, name, type, symbol) std::type_identity_t<type> member asm(symbol);  // NOLINT
TEMPER_HIPBLASLT_EXTENSIONS(DECLARE)

int all_algorithms(void*, int, int, int, int, int, int, int, int, std::vector<HeuristicResult>& results) {
  for (int solution = solutions(); solution >= 1; --solution) results.push_back(result_of(solution, 0));
  return 0;
}

int index_of(Algorithm& algorithm) { return solution_of(algorithm); }

int supports(void*, void*, const void*, void*, void*, const void*, void*, void*, Algorithm& algorithm, size_t& bytes) {
  bytes = workspace_of(solution_of(algorithm));
  return can_solve(solution_of(algorithm)) ? 0 : refused;
}

}  // namespace stand_in

// NOLINTBEGIN(readability-identifier-naming): the libraries' names
extern "C" {

int stand_in_last_solution() { return last_run; }
int stand_in_products() { return products; }

int hipblasLtCreate(void** handle) { return create(handle); }
int hipblasLtMatmulDescCreate(void** product, int, int) { return create(product); }
int hipblasLtMatmulPreferenceCreate(void** preference) { return create(preference); }
int hipblasLtMatmulDescDestroy(void* product) { return destroy(product); }
int hipblasLtMatrixLayoutDestroy(void* layout) { return destroy(layout); }
int hipblasLtMatmulPreferenceDestroy(void* preference) { return destroy(preference); }
int hipblasLtMatmulDescSetAttribute(void* to, int key, const void* from, size_t n) { return set(to, key, from, n); }
int hipblasLtMatrixLayoutSetAttribute(void* to, int key, const void* from, size_t n) { return set(to, key, from, n); }
int hipblasLtMatmulPreferenceSetAttribute(void* to, int key, const void* from, size_t n) {
  return set(to, key, from, n);
}

int hipblasLtGetVersion(void*, int* version) {
  *version = 100'201;
  return 0;
}

int hipblasLtGetGitRevision(void*, char* text) {
  std::snprintf(text, 16, "%s", setting("STAND_IN_COMMIT", "abc"));
  return 0;
}

int hipblasLtMatrixLayoutCreate(void** layout, int element, uint64_t height, uint64_t width, int64_t step) {
  return create(layout, {{type, element}, {rows, height}, {columns, width}, {leading, step}, {Lt::batch_count, 1}});
}

int hipblasLtMatmulAlgoGetHeuristic(void*, void*, void* a, void*, void*, void*, void*, int,
                                    Lt::HeuristicResult* results, int* count) {
  *count = attributes(a)[type] == Lt::fp32 ? 1 : 0;
  results[0] = result_of(own_choice, workspace_of(own_choice));
  return 0;
}

int hipblasLtMatmul(void*, void* descriptor, const void* alpha, const void* a, void* of_a, const void* b, void* of_b,
                    const void* beta, const void* c, void* of_c, void* d, void* of_d, const Lt::Algorithm* algorithm,
                    void* workspace, size_t bytes, void* stream) {
  if (bytes < workspace_of(solution_of(*algorithm))) return refused;
  std::fill_n(static_cast<char*>(workspace), bytes, 0);
  Attributes& product = attributes(descriptor);
  const bool transposes_a = product[Lt::transpose_a] == Lt::transposed;
  return Product{attributes(of_d)[rows],
                 attributes(of_d)[columns],
                 attributes(of_a)[transposes_a ? rows : columns],
                 attributes(of_d)[Lt::batch_count],
                 matrix(a, of_a, transposes_a),
                 matrix(b, of_b, product[Lt::transpose_b] == Lt::transposed),
                 matrix(c, of_c),
                 matrix(d, of_d),
                 reinterpret_cast<const float*>(product[Lt::bias_pointer]),
                 (product[Lt::epilogue] & Lt::relu) != 0}
      .run(solution_of(*algorithm), alpha, beta, stream);
}

const char* rocblas_status_to_string(int) { return "rocblas_status_of_the_stand_in"; }
int rocblas_create_handle(void** handle) { return create(handle); }
int rocblas_set_stream(void* handle, void* stream) { return store(handle, its_stream, stream); }
int rocblas_get_stream(void* handle, void** stream) { return load(handle, its_stream, stream); }
int rocblas_set_pointer_mode(void* handle, int mode) { return store(handle, pointer_mode, mode); }
int rocblas_get_pointer_mode(void* handle, int* mode) { return load(handle, pointer_mode, mode); }
int rocblas_start_device_memory_size_query(void* handle) { return store(handle, size_query, 1); }
bool rocblas_is_device_memory_size_query(void* handle) { return attributes(handle)[size_query] != 0; }
int rocblas_set_workspace(void*, void* address, size_t) { return address == nullptr ? refused : 0; }
int rocblas_set_math_mode(void* handle, int mode) { return store(handle, math_mode, mode); }
int rocblas_get_math_mode(void* handle, int* mode) { return load(handle, math_mode, mode); }

int rocblas_get_version_string(char* text, size_t size) {
  std::snprintf(text, size, "5.1.0.%s", setting("STAND_IN_COMMIT", "abc"));
  return 0;
}

int rocblas_gemm_strided_batched_ex(void* handle, int a_form, int b_form, int m, int n, int k, const void* alpha,
                                    const void* a, int, int lda, int64_t stride_a, const void* b, int, int ldb,
                                    int64_t stride_b, const void* beta, const void* c, int, int ldc, int64_t stride_c,
                                    void* d, int, int ldd, int64_t stride_d, int batches, int, int algorithm,
                                    int solution, uint32_t) {
  return Product{m,
                 n,
                 k,
                 batches,
                 {a, lda, stride_a, a_form == Roc::transposed},
                 {b, ldb, stride_b, b_form == Roc::transposed},
                 {c, ldc, stride_c},
                 {d, ldd, stride_d}}
      .run(algorithm == Roc::by_index ? solution : own_choice, alpha, beta,
           reinterpret_cast<void*>(attributes(handle)[its_stream]));
}

// The rest call that one through the loader, as rocBLAS may call hipBLASLt.

int rocblas_gemm_ex(void* handle, int a_form, int b_form, int m, int n, int k, const void* alpha, const void* a,
                    int a_type, int lda, const void* b, int b_type, int ldb, const void* beta, const void* c,
                    int c_type, int ldc, void* d, int d_type, int ldd, int compute, int algorithm, int solution,
                    uint32_t flags) {
  return rocblas_gemm_strided_batched_ex(handle, a_form, b_form, m, n, k, alpha, a, a_type, lda, 0, b, b_type, ldb, 0,
                                         beta, c, c_type, ldc, 0, d, d_type, ldd, 0, 1, compute, algorithm, solution,
                                         flags);
}

#define DEFINE_TYPED(name, type)                                                                                     \
  int name##_strided_batched(void* handle, int a_form, int b_form, int m, int n, int k, const void* alpha,           \
                             const void* a, int lda, int64_t stride_a, const void* b, int ldb, int64_t stride_b,     \
                             const void* beta, void* c, int ldc, int64_t stride_c, int batches) {                    \
    return rocblas_gemm_strided_batched_ex(handle, a_form, b_form, m, n, k, alpha, a, type, lda, stride_a, b, type,  \
                                           ldb, stride_b, beta, c, type, ldc, stride_c, c, type, ldc, stride_c,      \
                                           batches, type, 0, 0, 0);                                                  \
  }                                                                                                                  \
  int name(void* handle, int a_form, int b_form, int m, int n, int k, const void* alpha, const void* a, int lda,     \
           const void* b, int ldb, const void* beta, void* c, int ldc) {                                             \
    return name##_strided_batched(handle, a_form, b_form, m, n, k, alpha, a, lda, 0, b, ldb, 0, beta, c, ldc, 0, 1); \
  }
DEFINE_TYPED(rocblas_sgemm, Roc::fp32)
DEFINE_TYPED(rocblas_dgemm, Roc::fp64)

int rocblas_gemm_strided_batched_ex_get_solutions(void*, int, int, int, int, int, const void*, const void* a,
                                                  int a_type, int, int64_t, const void*, int, int, int64_t, const void*,
                                                  const void*, int, int, int64_t, void*, int, int, int64_t, int, int,
                                                  int, uint32_t, int32_t* list, int32_t* count) {
  if (a == nullptr || a_type != Roc::fp32) return refused;
  std::vector<int32_t> all;
  for (int solution = 1; solution <= solutions(); ++solution) {
    if (can_solve(solution)) all.push_back(solution);
  }
  if (list == nullptr) *count = static_cast<int32_t>(all.size());
  if (list != nullptr) std::copy_n(all.begin(), *count, list);
  return 0;
}
}
// NOLINTEND(readability-identifier-naming)
