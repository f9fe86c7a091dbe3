#include "attention_check.h"

#include <deque>
#include <map>
#include <numeric>

#include <fmt/core.h>

#include "base/symbol.h"
#include "tensor.h"

namespace temper::hopper {
namespace {

/// Lengths of up to `longest` that add up to `total`, drawn so that many are empty or full.
std::vector<int32_t> draw_starts(int64_t count, int64_t longest, int64_t total, std::mt19937& random) {
  std::vector<int32_t> starts(count + 1);
  while (total > 0) {
    int32_t& length = starts[1 + random() % count];
    const int64_t added = std::min({total, longest - length, 1 + static_cast<int64_t>(random() % longest)});
    length += static_cast<int32_t>(added);
    total -= added;
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  return starts;
}

/// Where one head of one sequence lies among a tensor's rows.
struct Rows {
  int64_t first, count;
};

class Attention {
 public:
  Attention(const Problem& problem, const LaunchPlan& plan, unsigned seed)
      : problem_(problem), dim_(problem["head_dim"]), is_packed_(problem["varlen"] == symbol("true")) {
    std::mt19937 random(seed);
    for (const BufferLayout& layout : problem.buffers()) {
      const Tensor& added = tensors_.emplace_back(layout, plan.alignments[tensors_.size()]);
      pointers_.push_back(added.data());
      if (added.is_used() && !problem.operation().buffers[tensors_.size() - 1].is_output) added.fill(random);
    }
    for (const std::string side : {"q", "k"}) {
      if (!is_packed_) break;
      std::ranges::copy(draw_starts(problem["batch"], problem["seq_" + side], problem["total_" + side], random),
                        static_cast<int32_t*>(tensor(side + "_starts").data()));
    }
  }

  std::span<void* const> pointers() const { return pointers_; }

  std::string find_difference() {
    for (const char* name : {"q", "k", "v", "o"}) {
      values_[name] = tensor(name).values();
    }
    const int64_t heads = problem_["heads"];
    for (int64_t i = 0; i < problem_["batch"] * heads; ++i) {
      const Rows queries = rows("q", i / heads, i % heads, heads);
      const Rows keys = rows("k", i / heads, i % heads / (heads / problem_["kv_heads"]), problem_["kv_heads"]);
      for (int64_t query = 0; query < queries.count; ++query) {
        const std::string difference = compare(queries.first + query, keys, scores(i, queries, query, keys));
        if (!difference.empty()) return fmt::format("query {} of head {}: {}", query, i, difference);
      }
    }
    return tensor("o").has_clean_padding() ? "" : "the memory around o was written";
  }

 private:
  const Tensor& tensor(std::string_view name) const { return tensors_[problem_.operation().find_buffer(name).value()]; }

  Rows rows(const std::string& side, int64_t sequence, int64_t head, int64_t heads) const {
    const int64_t longest = problem_["seq_" + side];
    if (!is_packed_) return {(sequence * heads + head) * longest, longest};
    const auto* starts = static_cast<const int32_t*>(tensor(side + "_starts").data()) + sequence;
    return {head * problem_["total_" + side] + starts[0], starts[1] - starts[0]};
  }

  /// `head` counts through the batch.
  std::vector<double> scores(int64_t head, const Rows& queries, int64_t query, const Rows& keys) const {
    const double scale = problem_.scalars()[0] != 0 ? problem_.scalars()[0] : 1 / std::sqrt(dim_);
    const bool is_causal = problem_["mask"] != symbol("none");
    const int64_t window = problem_["window"];
    const int64_t position =
        query + (problem_["mask"] == symbol("causal_bottom_right") ? keys.count - queries.count : 0);
    const double* q = &values_.at("q")[(queries.first + query) * dim_];
    const double* k = values_.at("k").data() + keys.first * dim_;
    const Tensor& bias = tensor("bias_values");
    std::vector<double> result(keys.count, -INFINITY);
    for (int64_t key = 0; key < keys.count; ++key) {
      if ((is_causal && key > position) || (window > 0 && std::abs(key - position) >= window)) continue;
      result[key] = scale * std::inner_product(q, q + dim_, k + key * dim_, 0.0);
      if (bias.is_used()) result[key] += bias(key, query, head);
    }
    return result;
  }

  /// The weights and the output may each be rounded once.
  std::string compare(int64_t row, const Rows& keys, const std::vector<double>& scores) const {
    const double greatest = std::reduce(scores.begin(), scores.end(), -1e300, std::ranges::max);
    const double* v = values_.at("v").data() + keys.first * dim_;
    double total = 0;
    std::vector<double> sums(dim_);
    std::vector<double> magnitudes(dim_);
    for (int64_t key = 0; key < keys.count; ++key) {
      const double weight = std::exp(scores[key] - greatest);
      total += weight;
      for (int64_t i = 0; i < dim_; ++i) {
        sums[i] += weight * v[key * dim_ + i];
        magnitudes[i] += weight * std::abs(v[key * dim_ + i]);
      }
    }

    constexpr double fp32_error = 2e-5;
    for (int64_t i = 0; i < dim_; ++i) {
      const double found = values_.at("o")[row * dim_ + i];
      const double expected = total > 0 ? sums[i] / total : 0;
      const double tolerance =
          total > 0 ? std::ldexp(magnitudes[i] / total + std::abs(expected), -tensor("o").type().precision) + fp32_error
                    : 0;
      if (!(std::abs(found - expected) <= tolerance))
        return fmt::format("element {} is {}, not {}", i, found, expected);
    }
    if (!tensor("lse_values").is_used()) return {};
    const double found = static_cast<const float*>(tensor("lse_values").data())[row];
    const double expected = greatest + std::log(total);
    if (total > 0 ? std::abs(found - expected) <= fp32_error + 1e-6 * std::abs(expected) : found == expected) return {};
    return fmt::format("the log-sum-exp is {}, not {}", found, expected);
  }

  const Problem& problem_;
  int64_t dim_;
  bool is_packed_;
  std::deque<Tensor> tensors_;
  std::vector<void*> pointers_;
  std::map<std::string, std::vector<double>, std::less<>> values_;
};

}  // namespace

std::string check_attention(const Module& module, const Binding& binding, unsigned seed) {
  const LaunchPlan plan = plan_launches(binding);
  Attention attention(binding.problem(), plan, seed);
  const emulator::GuardedMemory workspace(plan.workspace_bytes + 1, guard_bytes);
  try {
    module.run(plan, {.buffers = attention.pointers(),
                      .scalars = binding.problem().scalars(),
                      .workspace = workspace.pages().last(plan.workspace_bytes).data(),
                      .seed = seed,
                      .is_crowded = true});
  } catch (const DeviceError& error) {
    return error.what();
  }
  return attention.find_difference();
}

}  // namespace temper::hopper
