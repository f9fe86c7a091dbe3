#include "core/target.h"

#include <charconv>

#include "core/lists.h"
#include "core/text.h"

namespace temper {
namespace {

Variable number(std::string name) { return {std::move(name), {}, false, {}}; }

template <class Names>
Variable among(std::string name, const Names& names, bool is_set = false) {
  return {std::move(name), {names.begin(), names.end()}, is_set, {}};
}

std::vector<DeviceFact> list_facts() {
  using Info = const DeviceInfo&;
  const auto types = [](const char* name) { return among(name, Architecture::all_types, true); };
  std::vector<DeviceFact> facts = {
      {among("device.family", Architecture::families), true,
       [](Info device) { return symbol(device.target.family()); }},
      {among("device.arch", std::array{Variable::any_name}), true,
       [](Info device) { return symbol(device.target.arch); }},
      {number("device.gfx"), true, [](Info device) { return device.target.gfx; }},
      {number("device.sm"), true, [](Info device) { return device.target.sm; }},
      {number("device.wave_size"), true, [](Info device) { return device.target.wave_size; }},
      {number("device.lds_bytes"), true, [](Info device) { return device.target.lds_bytes; }},
      {number("device.compute_units"), false, [](Info device) { return device.compute_units; }},
      {number("device.l2_bytes"), false, [](Info device) { return device.l2_bytes; }},
      {number("device.registers"), true, [](Info device) { return device.target.facts->registers; }},
      {number("device.dies"), true, [](Info device) { return device.target.facts->dies; }},
      {types("device.matrix_types"), true, [](Info device) { return device.target.facts->matrix_types; }},
      {types("device.dot_types"), true, [](Info device) { return device.target.facts->dot_types; }},
  };
  for (size_t bit = 0; bit < Architecture::all_features.size(); ++bit) {
    facts.push_back({number(formatted("device.has_{}", Architecture::all_features[bit])), true,
                     [bit](Info device) { return device.target.facts->features >> bit & 1; }});
  }
  return facts;
}

}  // namespace

int version_after(std::string_view prefix, std::string_view text, int base) {
  if (text.substr(0, prefix.size()) != prefix) return 0;
  int version = 0;
  const auto [end, error] = std::from_chars(text.data() + prefix.size(), text.data() + text.size(), version, base);
  return error == std::errc() && end == text.data() + text.size() ? version : 0;
}

bool Architecture::has(std::string_view feature) const {
  return (features >> index_where(all_features, [&](std::string_view name) { return name == feature; }).value() & 1) !=
         0;
}

bool Target::matches(std::string_view pattern) const {
  if (pattern == "any" || pattern == arch || pattern == family()) return true;
  if (pattern == "amd") return is_amd();
  if (pattern == "gfx9") return family() == "gcn" || family() == "cdna";
  const int oldest = version_after("sm_", pattern, 10);  // "sm_80" includes its successors; "sm_90a" does not
  return oldest != 0 && sm >= oldest;
}

std::string DeviceInfo::id() const {
  return formatted("{}{}-{}cu", target.emulated ? "emu-" : "", target.arch, compute_units);
}

const std::vector<DeviceFact>& device_facts() {
  static const std::vector<DeviceFact> facts = list_facts();
  return facts;
}

}  // namespace temper
