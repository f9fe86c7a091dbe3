// AMD's rocBLAS. Its major version is 4 in ROCm 6, and 5 in ROCm 7.
#include <array>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "plug_in.h"
#include "rocblas_api.h"
#include "rocm.h"
#include "temper/solver.h"
#include "vendor_gemm.h"

namespace temper::solvers {
namespace {

struct Rocblas : RocblasApi {
  static constexpr auto types = std::to_array<std::pair<std::string_view, DataType>>(
      {{"fp16", fp16}, {"bf16", bf16}, {"fp32", fp32}, {"fp64", fp64}, {"int8", int8}, {"int32", int32}});

  static const Rocblas& get() {
    static const Rocblas rocblas;
    return rocblas;
  }

  void check(Status status, const char* action) const {
    if (status != success) throw std::runtime_error(fmt::format("cannot {}: {}", action, status_name(status)));
  }

  /// It ends in the commit that was built.
  std::string release() const {
    std::array<char, 256> text{};
    check(get_version(text.data(), text.size()), "read its version");
    return text.data();
  }

  RocmLibrary library{"TEMPER_ROCBLAS", {"librocblas.so.5", "librocblas.so.4", "librocblas.so"}};

#define TEMPER_BIND(member, symbol, type) std::add_pointer_t<type> member = library.function<type>(#symbol);  // NOLINT
  TEMPER_ROCBLAS_FUNCTIONS(TEMPER_BIND)
#undef TEMPER_BIND
};

/// Its variants are rocBLAS's own choice, which is solution 0, and every solution that can solve the problem.
class RocblasGemm {
 public:
  static std::string version() { return "rocBLAS " + Rocblas::get().release(); }

  static std::vector<std::string> variants(const ProblemView& problem) {
    return RocblasGemm(problem).catalogue(problem)->names;
  }

  RocblasGemm(const ProblemView& problem, std::string_view variant) : RocblasGemm(problem) {
    solution_ = catalogue(problem)->find(variant);
  }

  /// What a handle has by default. Which solutions apply, and which it chooses, depend on the amount.
  static size_t workspace_bytes() { return size_t{32} << 20; }

  static size_t alignment() { return 256; }

  void run(void* const* buffers, const double* scalars, void* workspace, void* stream) const {
    const int algorithm = solution_ == 0 ? Rocblas::own_choice : Rocblas::by_index;
    rocblas_.check(call(rocblas_.multiply, buffers, scalars, workspace, stream, algorithm, solution_, 0U), "multiply");
  }

 private:
  struct Matrix {
    Rocblas::DataType type = 0;
    int32_t leading = 0;
    int64_t stride = 0;
  };

  /// A handle holds the stream and the workspace of a call.
  struct Session {
    Rocblas::Handle handle = nullptr;
    std::mutex mutex;
  };

  static const ProblemView& require_plain_gemm(const ProblemView& problem) {
    require(problem.device().starts_with("hip:"), "it needs an AMD GPU");
    require_gemm(problem);
    for (const char* field : {"bias", "activation", "scale_a", "scale_b"})
      require(problem.text(field) == "none", "it has no bias, activation or scales");
    return problem;
  }

  static Matrix describe(const ProblemView& problem, const std::string& name, const char* type_field) {
    require(problem.number("ld" + name) <= INT_MAX, "its sizes have 32 bits");
    return {type_among(Rocblas::types, problem.text(type_field)), static_cast<int32_t>(problem.number("ld" + name)),
            problem.number("stride_" + name)};
  }

  explicit RocblasGemm(const ProblemView& problem)
      : device_(require_plain_gemm(problem).device()),
        scalars_(problem),
        layout_(problem.text("layout")),
        m_(static_cast<int32_t>(problem.number("m"))),
        n_(static_cast<int32_t>(problem.number("n"))),
        k_(static_cast<int32_t>(problem.number("k"))),
        batch_(static_cast<int32_t>(problem.number("batch"))),
        reads_c_(problem.text("beta") != "0"),
        a_(describe(problem, "a", "dtype")),
        b_(describe(problem, "b", "b_dtype")),
        c_(describe(problem, reads_c_ ? "c" : "d", "out_dtype")),
        d_(describe(problem, "d", "out_dtype")),
        compute_(type_among(Rocblas::types, scalars_.type())),
        math_(problem.text("compute") == "xf32" ? Rocblas::xf32_math : Rocblas::default_math) {}

  /// As with hipBLASLt, to which it hands some products, streams cannot share a handle, and a capture cannot make one.
  Session& session_for(void* stream) const {
    const auto create = [&] {
      auto session = std::make_unique<Session>();
      rocblas_.check(rocblas_.create(&session->handle), "create a handle");
      return session.release();
    };
    return *handle_for<Session*>(device_, stream, [&] { return !rocblas_.library.is_capturing(stream); }, create);
  }

  template <class Function, class... Rest>
  Rocblas::Status call(Function* gemm, void* const* buffers, const double* scalars, void* workspace, void* stream,
                       Rest... rest) const {
    Session& session = session_for(stream);
    const std::scoped_lock lock(session.mutex);
    rocblas_.check(rocblas_.set_workspace(session.handle, workspace, workspace_bytes()), "set the workspace");
    rocblas_.check(rocblas_.set_stream(session.handle, stream), "set the stream");
    rocblas_.check(rocblas_.set_math(session.handle, math_), "set the arithmetic");
    const auto operation = [](char letter) { return letter == 'T' ? Rocblas::transposed : Rocblas::as_is; };
    return scalars_.pass(scalars, [&](const void* alpha, const void* beta) {
      return gemm(session.handle, operation(layout_[0]), operation(layout_[1]), m_, n_, k_, alpha,    //
                  buffers[GemmBuffer::a], a_.type, a_.leading, a_.stride,                             //
                  buffers[GemmBuffer::b], b_.type, b_.leading, b_.stride, beta,                       //
                  buffers[reads_c_ ? GemmBuffer::c : GemmBuffer::d], c_.type, c_.leading, c_.stride,  //
                  buffers[GemmBuffer::d], d_.type, d_.leading, d_.stride, batch_, compute_, rest...);
    });
  }

  std::vector<int32_t> list_solutions(const ProblemView& problem) const {
    // It reads through no pointer, but refuses null ones, and some solutions need c to be d.
    const auto place = [](size_t number) { return reinterpret_cast<void*>(number * alignment()); };
    const std::array buffers = {place(1), place(2), place(3), place(4)};
    int32_t count = 0;
    const auto list_into = [&](int32_t* solutions) {
      rocblas_.check(call(rocblas_.list_solutions, buffers.data(), GemmScalars::typical(problem).data(), place(5),
                          nullptr, Rocblas::by_index, 0U, solutions, &count),
                     "list its solutions");
    };
    list_into(nullptr);
    std::vector<int32_t> solutions(count);
    if (count > 0) list_into(solutions.data());
    std::erase(solutions, 0);
    solutions.insert(solutions.begin(), 0);
    return solutions;
  }

  std::shared_ptr<const Catalogue<int32_t>> catalogue(const ProblemView& problem) const {
    return Catalogue<int32_t>::of(problem, [&] {
      const std::vector<int32_t> solutions = list_solutions(problem);
      return Catalogue<int32_t>{name_solutions(solutions, rocblas_.release()), solutions};
    });
  }

  const Rocblas& rocblas_ = Rocblas::get();
  std::string device_;
  GemmScalars scalars_;
  std::string layout_;
  int32_t m_, n_, k_, batch_;
  bool reads_c_;
  Matrix a_, b_, c_, d_;
  Rocblas::DataType compute_;
  int math_;
  int32_t solution_ = 0;
};

constexpr temper_solver rocblas = make_solver<RocblasGemm>("rocblas", TEMPER_SOLVER_VENDOR);

}  // namespace
}  // namespace temper::solvers

const temper_solver* const* temper_solvers(int interface_version) {
  return temper::solvers::list_solvers<temper::solvers::rocblas>(interface_version);
}
