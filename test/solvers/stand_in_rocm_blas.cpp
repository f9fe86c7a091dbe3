// Stands in for both libhipblaslt and librocblas, for fp32 on the host. Of its solutions, 1 to STAND_IN_SOLUTIONS,
// each third cannot solve any problem, and the library's own choice is 2. STAND_IN_COMMIT names its build.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <type_traits>
#include <utility>
#include <vector>

#include "hipblaslt_api.h"
#include "rocblas_api.h"

namespace {

using Lt = temper::solvers::HipblasLtApi;
using Roc = temper::solvers::RocblasApi;

constexpr int refused = 11;
constexpr int own_choice = 2;
int last_run = -1;

const char* setting(const char* name, const char* usual) { return std::getenv(name) ? std::getenv(name) : usual; }
int solutions() { return std::atoi(setting("STAND_IN_SOLUTIONS", "5")); }
bool can_solve(int solution) { return solution >= 1 && solution <= solutions() && solution % 3 != 0; }
size_t workspace_of(int solution) { return solution == 4 ? size_t{1} << 30 : 256 * static_cast<size_t>(solution); }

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

  int run(int solution, const void* alpha, const void* beta) const {
    if (!can_solve(solution) || c.data == nullptr) return refused;
    last_run = solution;
    const float of_c = *static_cast<const float*>(beta);
    for (int64_t i = 0; i < batches * m * n; ++i) {
      const int64_t batch = i / (m * n), row = i % m, column = i / m % n;
      float sum = 0;
      for (int64_t term = 0; term < k; ++term) sum += a.at(batch, row, term) * b.at(batch, term, column);
      d.at(batch, row, column) = *static_cast<const float*>(alpha) * sum +
                                 (of_c == 0 ? 0 : of_c * c.at(batch, row, column)) + (bias == nullptr ? 0 : bias[row]);
    }
    return 0;
  }
};

/// What each kind of hipBLASLt's descriptors points to.
using Attributes = std::map<int, int64_t>;
enum : int { type = 1000, rows, columns, leading };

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
                    void* workspace, size_t bytes, void*) {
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
                 reinterpret_cast<const float*>(product[Lt::bias_pointer])}
      .run(solution_of(*algorithm), alpha, beta);
}

const char* rocblas_status_to_string(int) { return "rocblas_status_of_the_stand_in"; }
int rocblas_create_handle(void** handle) { return create(handle); }
int rocblas_set_stream(void*, void*) { return 0; }
int rocblas_set_workspace(void*, void* address, size_t) { return address == nullptr ? refused : 0; }
int rocblas_set_math_mode(void*, int) { return 0; }

int rocblas_get_version_string(char* text, size_t size) {
  std::snprintf(text, size, "5.1.0.%s", setting("STAND_IN_COMMIT", "abc"));
  return 0;
}

int rocblas_gemm_strided_batched_ex(void*, int a_form, int b_form, int m, int n, int k, const void* alpha,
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
      .run(algorithm == Roc::by_index ? solution : own_choice, alpha, beta);
}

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
