#include "report/short_name.h"

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "core/binding.h"
#include "core/error.h"
#include "core/text.h"
#include "space/catalog.h"

namespace temper {
namespace {

using Values = std::map<std::string, std::string>;

/// The first whose names a kernel all has gives its tile.
const std::vector<std::vector<std::string>> tiles = {
    {"tile_m", "tile_n", "tile_k"}, {"tile_m", "tile_n", "step_k"}, {"tile_m", "tile_n", "depth"}, {"tile_m", "tile_n"},
    {"tile_q", "tile_k"},           {"tile_h", "tile_w"},           {"threads", "width", "unroll"}};

std::string tile_of(const Values& values) {
  for (const std::vector<std::string>& names : tiles) {
    std::vector<std::string> sides;
    for (const std::string& name : names) {
      if (values.contains(name)) sides.push_back(values.at(name));
    }
    const auto splits = values.find("split_k");
    if (sides.size() == names.size())
      return join(sides, "x") + (splits == values.end() || splits->second == "1" ? "" : "/" + splits->second);
  }
  return "";
}

/// With no tile, it has as many parameters as are short.
std::string compose(std::string name, const std::string& parameters, Values values = {}) {
  constexpr size_t longest = 36;
  for (auto& [parameter, value] : parse_assignments(parameters, {})) values[parameter] = std::move(value);
  if (const std::string tile = tile_of(values); !tile.empty()) return name + " " + tile;
  for (const std::string& word : split(parameters, " ")) {
    if (name.size() + word.size() >= longest) return name + " ...";
    name += " " + word;
  }
  return name;
}

}  // namespace

std::string short_name(const Kernel& kernel, const Problem& problem, const DeviceInfo& device) {
  const Template& tmpl = *kernel.tmpl;
  Values derived;
  if (Binding binding(tmpl, problem, device); !binding.objection() && !binding.choose(kernel.parameters)) {
    for (size_t slot = tmpl.slots.derived; slot < tmpl.slots.launch; ++slot)
      derived[tmpl.scope[slot].name] = std::to_string(binding[slot]);
  }
  return compose(tmpl.name, kernel.parameter_text(), std::move(derived));
}

std::string short_name(const StoredKernel& kernel, const Problem& problem, const DeviceInfo& device) {
  static const Catalog builtin;
  try {
    if (const auto tmpl = builtin.find(kernel.template_name); tmpl && tmpl->operation == &problem.operation())
      return short_name(Kernel::parse(tmpl, kernel.parameters), problem, device);
  } catch (const InputError&) {
    // It was measured with a version that had other parameters.
  }
  return compose(kernel.template_name, kernel.parameters);
}

std::string short_name(const std::string& kernel_text) {
  const size_t space = kernel_text.find(' ');
  try {
    return space == std::string::npos ? kernel_text : compose(kernel_text.substr(0, space), kernel_text.substr(space));
  } catch (const InputError&) {
    return kernel_text;  // from a file that someone has edited
  }
}

}  // namespace temper
