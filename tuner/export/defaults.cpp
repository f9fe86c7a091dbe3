#include "export/defaults.h"

#include <algorithm>

#include "base/log.h"
#include "logic/narrowing.h"
#include "logic/selector.h"
#include "logic/template_kernels.h"

namespace temper {
namespace {

constexpr SelectionLimits strictest{.workspace_bytes = 0, .element_aligned = true};

/// The problem, packed, with one number changed: a size to an extreme, or a scalar to another class.
std::vector<std::pair<size_t, Problem>> variations(const Problem& problem) {
  constexpr int64_t huge = (1 << 24) + 1;
  const std::vector<Field>& fields = problem.operation().fields;
  Problem::Fields packed = problem.explicit_fields();
  for (size_t i = 0; i < fields.size(); ++i) {
    if (fields[i].kind == Field::Kind::stride && fields[i].fallback) packed[i].reset();
  }
  std::vector<std::pair<size_t, Problem>> result;
  const auto vary = [&](size_t field, std::initializer_list<int64_t> values) {
    for (const int64_t value : values) {
      Problem::Fields changed = packed;
      changed[field] = FieldValue{value, static_cast<double>(value)};
      try {
        result.emplace_back(field, Problem(problem.operation(), changed));
      } catch (const InputError&) {
        continue;  // the other fields rule it out
      }
    }
  };
  for (size_t i = 0; i < fields.size(); ++i) {
    if (fields[i].kind == Field::Kind::size) vary(i, {1, problem.values()[i] + 1, huge});
    if (fields[i].kind == Field::Kind::scalar) vary(i, {0, 1, FieldValue::other});
  }
  return result;
}

class Cover {
 public:
  Cover(const Catalog& catalog, const DeviceInfo& device) : catalog_(catalog), device_(device) {}

  void add(const Kernel& kernel, const Problem& example) {
    const auto is_same = [&](const DefaultKernel& each) { return each.kernel == kernel && each.has_code_for(example); };
    if (std::ranges::none_of(defaults_, is_same)) defaults_.push_back({kernel, example});
  }

  /// Every template's default is taken, since the fast ones refuse some sizes. The plainest then fills the gaps.
  void add_type_of(const Problem& problem) {
    if (covers(problem)) return;
    const std::vector<Kernel> kernels = undemanding_kernels(problem);
    if (kernels.empty()) return;
    for (const Kernel& kernel : kernels) add(kernel, problem);
    // What a faster template offers for an extreme size may be a poor kernel, and it would outrank the good ones.
    const std::shared_ptr<const Template>& plainest = kernels.back().tmpl;
    for (const auto& [field, varied] : variations(problem)) {
      const bool is_other_type =
          problem.operation().fields[field].kind == Field::Kind::size && plainest->is_compiled[field];
      if (is_other_type || covers(varied)) continue;
      for (const Kernel& kernel : undemanding_kernels(varied)) {
        if (kernel.tmpl == plainest) add(kernel, varied);
      }
    }
  }

  const std::vector<DefaultKernel>& defaults() const { return defaults_; }

 private:
  bool covers(const Problem& problem) const {
    return std::ranges::any_of(defaults_,
                               [&](const DefaultKernel& each) { return each.serves(problem, device_, strictest); });
  }

  /// One for each template that serves the problem, the highest priority first. Only if all make demands may they.
  std::vector<Kernel> undemanding_kernels(const Problem& problem) const {
    for (const SelectionLimits& limits : {strictest, SelectionLimits{.element_aligned = true}, SelectionLimits{}}) {
      std::vector<Kernel> kernels;
      for (const auto& tmpl : catalog_.templates()) {
        if (auto kernel = default_within(limits, SpaceDefinition(tmpl), problem, device_)) kernels.push_back(*kernel);
      }
      if (!kernels.empty()) return kernels;
    }
    return {};
  }

  const Catalog& catalog_;
  const DeviceInfo& device_;
  std::vector<DefaultKernel> defaults_;
};

}  // namespace

std::vector<DefaultKernel> choose_defaults(std::vector<Problem> wanted, const std::vector<ResolvedLogic>& logic,
                                           const Catalog& catalog, const DeviceInfo& device) {
  // The largest of a type decides its defaults' tiles, since it has the most to lose.
  std::ranges::stable_sort(wanted, std::greater(), &Problem::flops);
  const WinnerTable winners(logic, device, Kinship::optioned);
  const TemplateKernels supply(catalog, device);
  const Selector untuned({}, catalog, device);
  Cover cover(catalog, device);
  for (const Problem& problem : wanted) {
    try {
      const std::optional<Selection> winner = winners.select(problem, {}, supply);
      const Selection selection = winner ? *winner : untuned.decide(problem);
      cover.add_type_of(problem);
      const bool is_own_entry = selection.tuned_for != nullptr && *selection.tuned_for == problem;
      if (!is_own_entry) cover.add(*selection.kernel, problem);
    } catch (const Unsupported& error) {
      log::warn("leaving out {}", error.what());
    }
  }
  return cover.defaults();
}

}  // namespace temper
