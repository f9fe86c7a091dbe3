#include "core/selection.h"

#include <algorithm>

namespace temper {

bool SelectionLimits::allow(const Binding& binding) const {
  const auto is_natural = [](int64_t alignment, const BufferLayout& buffer) {
    return !buffer.is_used() || alignment <= buffer.type->bytes;
  };
  if (!allow(binding.tmpl()) || binding.workspace_bytes() > workspace_bytes) return false;
  if (!element_aligned) return true;
  const std::vector<int64_t> alignments = binding.alignments();
  return std::equal(alignments.begin(), alignments.end(), binding.problem().buffers().begin(), is_natural);
}

bool share_code(const Template& tmpl, const Problem& a, const Problem& b) {
  if (&a.operation() != &b.operation()) return false;
  for (size_t i = 0; i < a.operation().fields.size(); ++i) {
    if (a.values()[i] != b.values()[i] && tmpl.is_compiled[i]) return false;
  }
  return true;
}

bool DefaultKernel::has_code_for(const Problem& problem) const { return share_code(*kernel.tmpl, example, problem); }

bool DefaultKernel::serves(const Problem& problem, const DeviceInfo& device, const SelectionLimits& limits) const {
  if (!has_code_for(problem)) return false;
  Binding binding(*kernel.tmpl, problem, device);
  return !binding.choose(kernel.parameters) && limits.allow(binding);
}

}  // namespace temper
