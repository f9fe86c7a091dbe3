#include "space/model.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"

namespace temper {
namespace {

size_t place_of_constant(const Template& tmpl, const std::string& name, const Location& origin) {
  std::vector<std::string> names;
  for (const DerivedValue& constant : model_constants(tmpl)) names.push_back(tmpl.scope[constant.slot].name);
  const auto known = std::ranges::find(names, name);
  if (known != names.end()) return known - names.begin();
  throw InputError(origin, fmt::format("{} has no constant {}", tmpl.name, quote(name)), suggest(name, names));
}

Constants constants_for(const Template& tmpl, const Architecture& architecture) {
  const auto set_named = [&](const std::string& name) {
    const auto found = architecture.constants.find(name);
    return found == architecture.constants.end() ? Constants() : found->second;
  };
  Constants values = set_named(tmpl.name);
  for (const auto& [name, value] : values)
    place_of_constant(tmpl, name, {fmt::format("templates/architectures/{}.yaml", architecture.names[0])});
  values.merge(set_named("all"));
  return values;
}

}  // namespace

std::span<const DerivedValue> model_constants(const Template& tmpl) {
  return std::span(tmpl.rules.problem_derived).first(tmpl.model.constants);
}

void set_constants(Template& tmpl, const std::string& devices, const Constants& values, const Location& origin) {
  for (const auto& [name, value] : values) {
    Expression& held = tmpl.rules.problem_derived[place_of_constant(tmpl, name, origin)].value;
    held = Expression::parse(fmt::format("{} if {} else {}", value, devices, held.text()), tmpl.scope, origin);
  }
}

// A set holds from its version up to the next one's, since an architecture that no file lists takes the facts of the
// latest before it.
void set_constants(Template& tmpl, std::span<const Architecture> architectures) {
  std::map<std::string, std::map<int, Constants>> sets;  // by the fact that numbers a vendor's versions
  for (const Architecture& each : architectures) {
    for (const std::string& name : each.names) {
      const Target target = Target::parse(name);
      if (!tmpl.runs_on(target)) continue;
      sets[target.is_amd() ? "device.gfx" : "device.sm"][target.gfx + target.sm] = constants_for(tmpl, each);
    }
  }
  for (auto& [slot, held] : std::span(tmpl.rules.problem_derived).first(tmpl.model.constants)) {
    std::string text = held.text();
    for (const auto& [fact, by_version] : sets) {
      std::string before = held.text();
      for (const auto& [version, values] : by_version) {
        const auto found = values.find(tmpl.scope[slot].name);
        const std::string value = found == values.end() ? held.text() : std::to_string(found->second);
        if (std::exchange(before, value) != value)
          text = fmt::format("{} if {} >= {} else {}", value, fact, version, text);
      }
    }
    held = Expression::parse(text, tmpl.scope, held.where());
  }
}

}  // namespace temper
