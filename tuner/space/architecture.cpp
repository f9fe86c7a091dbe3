#include "space/architecture.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/embedded.h"
#include "base/text.h"

namespace temper {
namespace {

size_t place_of(std::string_view name, std::span<const std::string_view> known, const Location& where = {}) {
  const auto found = std::ranges::find(known, name);
  if (found != known.end()) return found - known.begin();
  throw InputError(where, "unknown name " + quote(name), suggest(name, {known.begin(), known.end()}));
}

int64_t read_set(const YamlNode& node, std::span<const std::string_view> known) {
  int64_t bits = 0;
  for (const YamlNode& item : node.items()) bits |= int64_t{1} << place_of(item.text("a name"), known, item.where());
  return bits;
}

}  // namespace

Constants read_constants(const YamlNode& node) {
  Constants constants;
  for (const auto& [key, value] : node.entries("constants")) {
    const std::string name = key.text("a constant");
    constants[name] = value.integer(name);
    if (constants[name] < 1)
      throw InputError(value.where(), quote(name) + " is below 1", "give it a value above 0, or remove it");
  }
  return constants;
}

Architecture read_architecture(const std::string& name, const YamlNode& root) {
  root.allow_keys("an architecture",
                  {"also", "family", "wave_size", "registers", "lds_kib", "lds_banks", "dies", "usual_card", "cards",
                   "infinity_cache_mib", "matrix_types", "dot_types", "features", "rocm", "constants"});
  const auto number = [](const YamlNode& map, const char* key) { return map.required(key).integer(key); };
  const YamlNode family = root.required("family");
  Architecture result{
      .names = {name},
      .family =
          std::string(Architecture::families[place_of(family.text("family"), Architecture::families, family.where())]),
      .wave_size = static_cast<int>(number(root, "wave_size")),
      .registers = number(root, "registers"),
      .lds_bytes = number(root, "lds_kib") << 10,
      .lds_banks = root.find("lds_banks") ? number(root, "lds_banks") : 32,
      .dies = root.find("dies") ? number(root, "dies") : 1,
      .compute_units = number(root.required("usual_card"), "compute_units"),
      .l2_bytes = number(root.required("usual_card"), "l2_mib") << 20,
      .infinity_cache_bytes = root.find("infinity_cache_mib") ? number(root, "infinity_cache_mib") << 20 : 0,
      .matrix_types = read_set(root["matrix_types"], Architecture::all_types),
      .dot_types = read_set(root["dot_types"], Architecture::all_types),
      .features = read_set(root["features"], Architecture::all_features)};
  for (const YamlNode& other : root["also"].items()) result.names.push_back(other.text("an architecture"));
  const YamlNode rocm = root["rocm"];
  for (const auto& [release, known] : rocm.entries("rocm")) {
    for (const YamlNode& each : known.items()) result.rocm[each.text("an architecture")] = release.text("a release");
  }
  const YamlNode constants = root["constants"];
  for (const auto& [key, values] : constants.entries("constants"))
    result.constants[key.text("a template")] = read_constants(values);
  return result;
}

std::span<const Architecture> architectures() {
  static const std::vector<Architecture> all = [] {
    std::vector<Architecture> found;
    for (const auto& [path, text] : embedded_files()) {
      if (!path.starts_with("architectures/")) continue;
      found.push_back(
          read_architecture(fs::path(path).stem(), YamlNode::parse(text, fmt::format("templates/{}", path))));
    }
    return found;
  }();
  return all;
}

}  // namespace temper
