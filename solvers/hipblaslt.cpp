// AMD's hipBLASLt. Its major version is 0 in ROCm 6, and 1 in ROCm 7.
#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "hipblaslt_api.h"
#include "lt_gemm.h"
#include "plug_in.h"
#include "rocm.h"
#include "temper/solver.h"
#include "vendor_gemm.h"

namespace temper::solvers {
namespace {

struct HipblasLt : HipblasLtApi {
  static constexpr const char* driver = "hip:";
  static constexpr const char* other_driver = "it needs an AMD GPU";
  static constexpr auto types = std::to_array<std::pair<std::string_view, DataType>>({
      {"fp16", fp16},
      {"bf16", bf16},
      {"fp32", fp32},
      {"fp64", fp64},
      {"int8", int8},
      {"int32", int32},
      {"e4m3fnuz", e4m3fnuz},
      {"e5m2fnuz", e5m2fnuz},
      {"e4m3", e4m3},
      {"e5m2", e5m2},
  });

  static const HipblasLt& get() {
    static const HipblasLt lt;
    return lt;
  }

  RocmLibrary library{"TEMPER_HIPBLASLT", {"libhipblaslt.so.1", "libhipblaslt.so.0", "libhipblaslt.so"}};

#define TEMPER_BIND_AS(member, name, type, symbol) \
  std::add_pointer_t<type> member = library.function<type>(symbol);  // NOLINT
#define TEMPER_BIND(member, name, type) TEMPER_BIND_AS(member, name, type, #name)
  TEMPER_HIPBLASLT_FUNCTIONS(TEMPER_BIND)
  TEMPER_HIPBLASLT_EXTENSIONS(TEMPER_BIND_AS)
#undef TEMPER_BIND
#undef TEMPER_BIND_AS

  /// hipblasLtGetVersion needs a handle, and so a GPU. The variants name the release.
  std::string version() const { return library.path().filename(); }

  static std::string status_name(Status status) { return fmt::format("hipblasStatus_t {}", status); }

  /// A handle holds device memory through which a kernel's blocks synchronise, so streams cannot share one. Making
  /// one allocates, which would end a capture.
  bool wants_own_handle(Stream stream) const { return !library.is_capturing(stream); }

  static std::string_view unread_c_type(std::string_view d) { return d; }

  int version_number(Handle handle) const {
    int number = 0;
    require(get_version(handle, &number) == success, "cannot read its version");
    return number;
  }

  /// Late releases of ROCm 6 have the attribute, but not this value of it.
  bool scale_by_rows(Handle handle, Descriptor descriptor, bool is_of_a) const {
    return version_number(handle) >= 100'000 && set_descriptor(descriptor, is_of_a ? a_scale_mode : b_scale_mode,
                                                               &scales_for_each_row, sizeof(int32_t)) == success;
  }

  /// It has no such preference; verification rejects an algorithm that loses precision.
  static Status keep_precision(Preference /*preference*/, const ProblemView& /*problem*/) { return success; }

  std::string release(Handle handle) const {
    const int number = version_number(handle);
    std::array<char, 256> commit{};
    require(get_revision(handle, commit.data()) == success, "cannot read its version");
    return fmt::format("{}.{}.{}.{}", number / 100'000, number / 100 % 1000, number % 100, commit.data());
  }

  /// The heuristic's algorithms, and then every other that supports the product.
  Catalogue<HeuristicResult> catalogue(const LtProduct<HipblasLt>& product, const ProblemView& problem,
                                       const std::vector<HeuristicResult>& suggested) const {
    Catalogue<HeuristicResult> all;
    std::vector<int32_t> indexes;
    std::set<int32_t> seen;
    const auto add = [&](HeuristicResult result) {
      const int32_t index = index_of(result.algo);
      if (!seen.insert(index).second) return;
      indexes.push_back(index);
      all.algorithms.push_back(result);
    };
    for (const HeuristicResult& result : suggested) add(result);
    for (HeuristicResult& result : algorithms_for_types(product, problem)) {
      result.algo.most_workspace = most_lt_workspace;
      const auto ask = [&](const void* alpha, const void* beta) {
        return supports(product.handle, product.descriptor, alpha, product.a, product.b, beta, product.c, product.d,
                        result.algo, result.workspaceSize);
      };
      if (GemmScalars(problem).pass(GemmScalars::typical(problem).data(), ask) == success &&
          result.workspaceSize <= most_lt_workspace)
        add(result);
    }
    all.names = name_solutions(indexes, release(product.handle));
    return all;
  }

  /// Where it cannot list them, the heuristic's algorithms still compete.
  std::vector<HeuristicResult> algorithms_for_types(const LtProduct<HipblasLt>& product,
                                                    const ProblemView& problem) const {
    const auto operation = [&](size_t i) { return problem.text("layout")[i] == 'T' ? transposed : as_is; };
    const auto type = [&](const char* field) { return type_among(types, problem.text(field)); };
    std::vector<HeuristicResult> results;
    if (all_algorithms(product.handle, single_gemm, operation(0), operation(1), type("dtype"), type("b_dtype"),
                       type("out_dtype"), type("out_dtype"), product.compute, results) != success)
      results.clear();
    return results;
  }
};

constexpr temper_solver hipblaslt = make_solver<LtGemm<HipblasLt>>("hipblaslt", TEMPER_SOLVER_VENDOR);

}  // namespace
}  // namespace temper::solvers

const temper_solver* const* temper_solvers(int interface_version) {
  return temper::solvers::list_solvers<temper::solvers::hipblaslt>(interface_version);
}
