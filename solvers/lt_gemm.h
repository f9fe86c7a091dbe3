// GEMM through cuBLASLt or hipBLASLt. Their interfaces are twins, so `Lt` supplies only names and the few differences.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "plug_in.h"
#include "vendor_gemm.h"

namespace temper::solvers {

constexpr uint64_t most_lt_workspace = uint64_t{128} << 20;

/// A problem as it has been described to the library.
template <class Lt>
struct LtProduct {
  typename Lt::Handle handle;
  typename Lt::Descriptor descriptor;
  typename Lt::Layout a, b, c, d;
  typename Lt::ComputeType compute;
};

/// Its variants are the algorithms that the library's heuristic returns, and any that `Lt` adds to them.
template <class Lt>
class LtGemm {
 public:
  static std::string version() { return Lt::get().version(); }

  static std::vector<std::string> variants(const ProblemView& problem) {
    return LtGemm(problem).catalogue(problem)->names;
  }

  LtGemm(const ProblemView& problem, std::string_view variant) : LtGemm(problem) {
    chosen_ = catalogue(problem)->find(variant);
  }

  size_t workspace_bytes() const { return chosen_.workspaceSize; }

  /// cuBLASLt's heuristic assumes this much, and hipBLASLt states no less.
  static size_t alignment() { return 256; }

  void run(void* const* buffers, const double* scalars, void* workspace, void* stream) {
    // The bias and the scales are passed in the descriptor, which the plan's runs share.
    std::unique_lock lock(mutex_, std::defer_lock);
    if (!pointers_.empty()) lock.lock();
    for (const auto& [attribute, buffer] : pointers_) set(attribute, buffers[buffer]);

    const auto queue = static_cast<typename Lt::Stream>(stream);
    void* d = buffers[GemmBuffer::d];
    const void* c = reads_c_ ? buffers[GemmBuffer::c] : d;
    const auto multiply = [&](const void* alpha, const void* beta) {
      return lt_.matmul(handle_of(queue), descriptor_.get(), alpha, buffers[GemmBuffer::a], a_.get(),
                        buffers[GemmBuffer::b], b_.get(), beta, c, c_.get(), d, d_.get(), &chosen_.algo, workspace,
                        chosen_.workspaceSize, queue);
    };
    check(scalars_.pass(scalars, multiply), "multiply");
  }

 private:
  using Result = typename Lt::HeuristicResult;
  using Attribute = typename Lt::Attribute;

  template <class Handle>
  using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, typename Lt::Status (*)(Handle)>;

  static const ProblemView& require_own_gemm(const ProblemView& problem) {
    require(problem.device().starts_with(Lt::driver), Lt::other_driver);
    require_gemm(problem);
    return problem;
  }

  explicit LtGemm(const ProblemView& problem) : device_(require_own_gemm(problem).device()), scalars_(problem) {
    const int64_t m = problem.number("m");
    const int64_t n = problem.number("n");
    const int64_t k = problem.number("k");
    handle_ = handle_of(nullptr);
    describe_arithmetic(problem);
    describe_epilogue(problem);

    const bool transposes_a = problem.text("layout")[0] == 'T';
    const bool transposes_b = problem.text("layout")[1] == 'T';
    set<int32_t>(Lt::transpose_a, transposes_a ? Lt::transposed : Lt::as_is);
    set<int32_t>(Lt::transpose_b, transposes_b ? Lt::transposed : Lt::as_is);
    const std::string_view out = problem.text("out_dtype");
    a_ = layout(problem, "a", problem.text("dtype"), transposes_a ? k : m, transposes_a ? m : k);
    b_ = layout(problem, "b", problem.text("b_dtype"), transposes_b ? n : k, transposes_b ? k : n);
    d_ = layout(problem, "d", out, m, n);
    reads_c_ = problem.text("beta") != "0";
    c_ = reads_c_ ? layout(problem, "c", out, m, n) : layout(problem, "d", Lt::unread_c_type(out), m, n);
  }

  static void check(typename Lt::Status status, const char* action) {
    if (status != Lt::success)
      throw std::runtime_error(std::string("cannot ") + action + ": " + Lt::get().status_name(status));
  }

  static typename Lt::DataType type_of(std::string_view name) { return type_among(Lt::types, name); }

  typename Lt::Handle handle_of(typename Lt::Stream stream) const {
    const auto create = [&] {
      typename Lt::Handle fresh = nullptr;
      check(lt_.create(&fresh), "create a handle");
      return fresh;
    };
    return handle_for<typename Lt::Handle>(device_, stream, [&] { return lt_.wants_own_handle(stream); }, create);
  }

  template <class Value>
  void set(Attribute attribute, Value value) const {
    check(lt_.set_descriptor(descriptor_.get(), attribute, &value, sizeof value), "describe the product");
  }

  void describe_arithmetic(const ProblemView& problem) {
    const std::string_view compute = problem.text("compute");
    if (compute == "xf32") compute_ = Lt::compute_xf32;
    if (compute == "fp64") compute_ = Lt::compute_fp64;
    if (compute == "int32") compute_ = Lt::compute_int32;
    typename Lt::Descriptor descriptor = nullptr;
    check(lt_.create_descriptor(&descriptor, compute_, type_of(scalars_.type())), "describe the product");
    descriptor_.reset(descriptor);
  }

  static uint32_t epilogue_of(std::string_view activation, bool has_bias) {
    if (activation == "relu") return has_bias ? Lt::relu_bias : Lt::relu;
    if (activation == "gelu_tanh") return has_bias ? Lt::gelu_bias : Lt::gelu;
    require(activation == "none", "of the activations, it has only relu and gelu_tanh");
    return has_bias ? Lt::bias : Lt::plain;
  }

  void describe_epilogue(const ProblemView& problem) {
    const bool has_bias = problem.text("bias") != "none";
    set<uint32_t>(Lt::epilogue, epilogue_of(problem.text("activation"), has_bias));
    if (has_bias) {
      set<int32_t>(Lt::bias_type, type_of(problem.text("bias")));
      pointers_.emplace_back(Lt::bias_pointer, GemmBuffer::bias);
    }
    const auto add_scales = [&](std::string_view kind, Attribute pointer, size_t buffer) {
      if (kind == "none") return;
      require(problem.text("dtype").starts_with('e'), "it scales only fp8 operands");
      require(kind == "tensor" || lt_.scale_by_rows(handle_, descriptor_.get(), buffer == GemmBuffer::a_scales),
              "this release has no scales for each row");
      pointers_.emplace_back(pointer, buffer);
    };
    add_scales(problem.text("scale_a"), Lt::a_scale_pointer, GemmBuffer::a_scales);
    add_scales(problem.text("scale_b"), Lt::b_scale_pointer, GemmBuffer::b_scales);
    // A heuristic takes a null pointer for a feature that is unused. It reads through none.
    for (const auto& [attribute, buffer] : pointers_) set(attribute, reinterpret_cast<void*>(alignment()));
  }

  Owned<typename Lt::Layout> layout(const ProblemView& problem, const std::string& matrix, std::string_view type,
                                    int64_t rows, int64_t columns) const {
    typename Lt::Layout made = nullptr;
    check(lt_.create_layout(&made, type_of(type), rows, columns, problem.number("ld" + matrix)), "describe a matrix");
    Owned<typename Lt::Layout> owned(made, lt_.destroy_layout);
    if (const auto batch = static_cast<int32_t>(problem.number("batch")); batch > 1) {
      const int64_t stride = problem.number("stride_" + matrix);
      check(lt_.set_layout(made, Lt::batch_count, &batch, sizeof batch), "describe a batch");
      check(lt_.set_layout(made, Lt::batch_stride, &stride, sizeof stride), "describe a batch");
    }
    return owned;
  }

  std::vector<Result> ask_heuristic(const ProblemView& problem) const {
    constexpr int most_algorithms = 64;
    typename Lt::Preference preference = nullptr;
    check(lt_.create_preference(&preference), "state a preference");
    const Owned<typename Lt::Preference> owned(preference, lt_.destroy_preference);
    check(lt_.set_preference(preference, Lt::workspace_limit, &most_lt_workspace, sizeof most_lt_workspace),
          "limit the workspace");
    check(lt_.keep_precision(preference, problem), "limit the reductions");

    std::vector<Result> results(most_algorithms);
    int count = 0;
    check(lt_.heuristic(handle_, descriptor_.get(), a_.get(), b_.get(), c_.get(), d_.get(), preference, most_algorithms,
                        results.data(), &count),
          "find an algorithm");
    results.resize(count);
    std::erase_if(results, [](const Result& result) { return result.state != Lt::success; });
    require(!results.empty(), "its heuristic has no algorithm for this problem");
    return results;
  }

  std::shared_ptr<const Catalogue<Result>> catalogue(const ProblemView& problem) const {
    const LtProduct<Lt> product{handle_, descriptor_.get(), a_.get(), b_.get(), c_.get(), d_.get(), compute_};
    return Catalogue<Result>::of(problem, [&] { return lt_.catalogue(product, problem, ask_heuristic(problem)); });
  }

  const Lt& lt_ = Lt::get();
  std::string device_;
  GemmScalars scalars_;
  typename Lt::ComputeType compute_ = Lt::compute_fp32;
  typename Lt::Handle handle_ = nullptr;  // of the default stream
  Owned<typename Lt::Descriptor> descriptor_{nullptr, lt_.destroy_descriptor};
  Owned<typename Lt::Layout> a_{nullptr, nullptr}, b_{nullptr, nullptr}, c_{nullptr, nullptr}, d_{nullptr, nullptr};
  bool reads_c_ = false;
  std::vector<std::pair<Attribute, size_t>> pointers_;  // with the buffer that each is set to
  std::mutex mutex_;
  Result chosen_{};
};

}  // namespace temper::solvers
