#include "gemm_check.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <random>

#include <fmt/core.h>

#include "base/symbol.h"
#include "tensor.h"

namespace temper::hopper {
namespace {

double activate(const Problem& problem, double x) {
  const int64_t activation = problem["activation"];
  if (activation == symbol("relu")) return std::max(x, 0.0);
  if (activation == symbol("gelu")) return x * (1 + std::erf(x / std::sqrt(2.0))) / 2;
  if (activation == symbol("silu")) return x / (1 + std::exp(-x));
  return x;
}

class Gemm {
 public:
  Gemm(const Problem& problem, const LaunchPlan& plan, const CheckOptions& options) : problem_(problem) {
    std::mt19937 random(options.seed);
    for (const BufferLayout& layout : problem.buffers()) {
      const Tensor& added = tensors_.emplace_back(layout, plan.alignments[tensors_.size()]);
      pointers_.push_back(added.data());
      if (added.is_used() && !problem.operation().buffers[tensors_.size() - 1].is_output) added.fill(random);
    }
    if (options.is_in_place) pointers_[index("d")] = pointers_[index("c")];
    output_ = &tensor(options.is_in_place ? "c" : "d");
  }

  std::span<void* const> pointers() const { return pointers_; }
  const Tensor& output() const { return *output_; }

  std::vector<double> reference() const {
    const int64_t m = problem_["m"];
    const int64_t n = problem_["n"];
    const int64_t k = problem_["k"];
    const std::vector<double> a = tensor("a").values();
    const std::vector<double> b = tensor("b").values();
    std::vector<double> d(m * n * problem_["batch"]);
    for (int64_t line = 0; line < n * problem_["batch"]; ++line) {
      for (int64_t step = 0; step < k; ++step) {
        const double* column = &a[(line / n * k + step) * m];
        for (int64_t row = 0; row < m; ++row) d[line * m + row] += column[row] * b[line * k + step];
      }
    }

    const Tensor& c = tensor("c");
    const Tensor& bias = tensor("bias_values");
    const std::vector<double> a_scales = scales("a_scales");
    const std::vector<double> b_scales = scales("b_scales");
    const double alpha = problem_.scalars()[0];
    const double beta = problem_.scalars()[1];
    output().visit([&](int64_t row, int64_t column, int64_t batch) {
      double& value = d[(batch * n + column) * m + row];
      value *= alpha * a_scales[row % a_scales.size()] * b_scales[column % b_scales.size()];
      if (c.is_used()) value += beta * c(row, column, batch);
      if (bias.is_used()) value += bias(row);
    });
    if (problem_["activation"] != symbol("none")) {
      for (double& value : d) value = activate(problem_, value);
    }
    return d;
  }

 private:
  size_t index(std::string_view name) const { return problem_.operation().find_buffer(name).value(); }
  const Tensor& tensor(std::string_view name) const { return tensors_[index(name)]; }

  std::vector<double> scales(std::string_view name) const {
    return tensor(name).is_used() ? tensor(name).values() : std::vector{1.0};
  }

  const Problem& problem_;
  std::deque<Tensor> tensors_;
  std::vector<void*> pointers_;
  const Tensor* output_;
};

/// Half a last place; gelu and silu may lose a little more in fp32.
double tolerance(const NumberType& type, double expected, bool is_smooth) {
  if (type.kind == NumberType::Kind::integer) return 0;
  const double rounding = std::ldexp(1, std::max(std::ilogb(expected), type.min_exponent) - type.precision);
  return rounding + (is_smooth ? 1e-6 * (1 + std::abs(expected)) : 0);
}

}  // namespace

std::string check_gemm(const Module& module, const Binding& binding, const CheckOptions& options) {
  const Problem& problem = binding.problem();
  const LaunchPlan plan = plan_launches(binding);
  const Gemm gemm(problem, plan, options);
  const std::vector<double> expected = gemm.reference();
  const emulator::GuardedMemory workspace(plan.workspace_bytes + 1, guard_bytes);
  try {
    module.run(plan, {.buffers = gemm.pointers(),
                      .scalars = problem.scalars(),
                      .workspace = workspace.pages().last(plan.workspace_bytes).data(),
                      .seed = options.seed,
                      .is_crowded = options.is_crowded});
  } catch (const DeviceError& error) {
    return error.what();
  }

  const std::vector<double> found = gemm.output().values();
  const bool is_smooth = problem["activation"] == symbol("gelu") || problem["activation"] == symbol("silu");
  for (size_t i = 0; i < found.size(); ++i) {
    if (std::abs(found[i] - expected[i]) <= tolerance(gemm.output().type(), expected[i], is_smooth)) continue;
    return fmt::format("row {} of column {} is {}, not {}", i % problem["m"], i / problem["m"], found[i], expected[i]);
  }
  return gemm.output().has_clean_padding() ? "" : "the padding of d was written";
}

}  // namespace temper::hopper
