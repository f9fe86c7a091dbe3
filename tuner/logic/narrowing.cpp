#include "logic/narrowing.h"

#include <algorithm>
#include <bitset>

namespace temper {
namespace {

struct Bound {
  const Expression* value;
  int64_t most;
};

std::vector<Bound> bounds_of(const Template& tmpl, const Problem& problem, const SelectionLimits& limits) {
  std::vector<Bound> bounds;
  for (const WorkspaceRegion& region : tmpl.workspace) bounds.push_back({&region.bytes, limits.workspace_bytes});
  const std::vector<BufferLayout> buffers = problem.buffers();
  for (const auto& [buffer, bytes] : tmpl.alignment) {
    if (limits.element_aligned && buffers[buffer].is_used()) bounds.push_back({&bytes, buffers[buffer].type->bytes});
  }
  return bounds;
}

/// Whether a bound that depends on no other parameter rules out this value of one.
bool is_ruled_out(Binding binding, size_t parameter, int64_t value, const std::vector<Bound>& bounds) {
  const Template& tmpl = binding.tmpl();
  std::bitset<Scope::capacity> is_open;
  for (size_t i = 0; i < tmpl.parameters.size(); ++i) is_open[tmpl.slots.parameters + i] = i != parameter;
  const auto is_settled = [&](const Expression& expression) {
    return std::ranges::none_of(expression.slots(), [&](size_t slot) { return is_open[slot]; });
  };
  binding.set(tmpl.slots.parameters + parameter, value);
  try {
    for (const auto& [slot, derived] : tmpl.rules.derived) {
      is_open[slot] = !is_settled(derived);
      if (!is_open[slot]) binding.set(slot, binding(derived));
    }
    return std::ranges::any_of(
        bounds, [&](const Bound& bound) { return is_settled(*bound.value) && binding(*bound.value) > bound.most; });
  } catch (const ArithmeticError&) {
    return false;  // the search will say
  }
}

}  // namespace

std::optional<SpaceDefinition> narrow(SpaceDefinition space, const Problem& problem, const DeviceInfo& device,
                                      const SelectionLimits& limits) {
  if (limits == SelectionLimits()) return space;
  const Binding binding(*space.tmpl, problem, device);
  if (binding.objection()) return std::nullopt;
  const std::vector<Bound> bounds = bounds_of(*space.tmpl, problem, limits);
  for (size_t i = 0; i < space.values.size(); ++i) {
    std::erase_if(space.values[i], [&](int64_t value) { return is_ruled_out(binding, i, value, bounds); });
    if (space.values[i].empty()) return std::nullopt;
  }
  return space;
}

std::optional<Kernel> default_within(const SelectionLimits& limits, const SpaceDefinition& space,
                                     const Problem& problem, const DeviceInfo& device) {
  const std::optional<SpaceDefinition> narrowed = narrow(space, problem, device, limits);
  if (!narrowed) return std::nullopt;
  return default_kernel(*narrowed, problem, device, [&](const Binding& binding) { return limits.allow(binding); });
}

}  // namespace temper
