#include "import/probe.h"

#include <algorithm>
#include <bit>
#include <numbers>

#include <fmt/core.h>

#include "space/candidate_space.h"
#include "space/catalog.h"

namespace temper::import {

Probe::Probe(const std::string& template_name, const std::string& problem) : problem_(Problem::parse(problem)) {
  const SpaceDefinition space(Catalog().get(template_name, {}));
  for (const char* arch : {"gfx942", "gfx1201", "gfx950"}) {
    device_ = DeviceInfo::typical(Target::parse(arch));
    if (std::optional<Kernel> kernel = default_kernel(space, problem_, device_)) {
      usual_ = *std::move(kernel);
      return;
    }
  }
  throw Unsupported(template_name + " does not serve its types");
}

std::optional<std::string> Probe::objection(const Candidate& candidate) const {
  Kernel kernel = usual_;
  for (const auto& [name, values] : candidate.values) {
    kernel.parameters[kernel.tmpl->parameter(name, {})] = std::ranges::min(values);
  }
  return find_objection(kernel, problem_, device_);
}

void Probe::require(const Candidate& candidate) const {
  if (const std::optional<std::string> reason = objection(candidate)) {
    throw Unsupported(fmt::format("{} refuses it: {}", candidate.template_name, *reason));
  }
}

bool Probe::fit(Candidate& candidate, const std::string& parameter) const {
  int64_t& value = candidate.values.at(parameter).at(0);
  const int64_t wanted = value;
  const int64_t rounded = nearest_power_of_two(wanted);
  for (int doublings = 0; doublings <= 5; ++doublings) {
    for (const int64_t tried : {rounded >> doublings, rounded << doublings}) {
      value = tried;
      if (tried > 0 && !objection(candidate)) return tried != wanted;
    }
  }
  // The template's own value, so that the reason is about something else.
  value = usual_.parameters[usual_.tmpl->parameter(parameter, {})];
  require(candidate);
  return true;
}

int64_t nearest_power_of_two(int64_t value) {
  const auto below = static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(std::max<int64_t>(value, 1))));
  return static_cast<double>(value) > static_cast<double>(below) * std::numbers::sqrt2 ? 2 * below : below;
}

}  // namespace temper::import
