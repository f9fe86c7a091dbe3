#include "space/template.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/symbol.h"
#include "base/text.h"

namespace temper {

int64_t Parameter::parse(std::string_view text, const Location& where) const {
  if (names.empty()) {
    if (equal_ignoring_case(text, "true")) return 1;
    return equal_ignoring_case(text, "false") ? 0 : parse_integer(text, name, where);
  }
  for (const std::string& known : names) {
    if (equal_ignoring_case(known, text)) return symbol(known);
  }
  throw InputError(where, fmt::format("unknown {} {}", name, quote(text)), suggest(text, names));
}

std::string Parameter::format(int64_t value) const {
  const auto known = std::ranges::find(names, value, symbol);
  return known == names.end() ? std::to_string(value) : *known;
}

bool Template::runs_on(const Target& target) const {
  return std::ranges::any_of(targets, [&](const std::string& pattern) { return target.matches(pattern); });
}

std::optional<size_t> Template::find_parameter(std::string_view parameter) const {
  auto found = std::ranges::find(parameters, parameter, &Parameter::name);
  if (found == parameters.end()) {
    found = std::ranges::find_if(parameters, [&](const auto& own) { return equal_ignoring_case(own.name, parameter); });
  }
  return found == parameters.end() ? std::nullopt : std::optional<size_t>(found - parameters.begin());
}

size_t Template::parameter(std::string_view parameter, const Location& where) const {
  if (const std::optional<size_t> index = find_parameter(parameter)) return *index;
  std::vector<std::string> known(parameters.size());
  std::ranges::transform(parameters, known.begin(), &Parameter::name);
  throw InputError(where, fmt::format("{} has no parameter {}", name, quote(parameter)), suggest(parameter, known));
}

}  // namespace temper
