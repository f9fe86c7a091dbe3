#include "space/cards.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "base/embedded.h"
#include "base/yaml.h"
#include "core/text.h"

namespace temper {
namespace {

std::string essence(std::string_view name) {
  std::string text = lower(name);
  std::erase_if(text, [](unsigned char c) { return std::isalnum(c) == 0; });
  for (const std::string_view brand : {"amd", "instinct", "radeon", "ai", "pro", "rx", "nvidia", "geforce", "rtx"}) {
    if (text.starts_with(brand)) text.erase(0, brand.size());
  }
  return text;
}

std::vector<Card> read_cards() {
  std::vector<Card> all;
  for (const auto& [path, text] : embedded_files()) {
    if (!path.starts_with("architectures/")) continue;
    const YamlNode listed = YamlNode::parse(text, fmt::format("templates/{}", path))["cards"];
    for (const auto& [arch, of_arch] : listed.entries("cards")) {
      for (const auto& [name, units] : of_arch.entries("cards"))
        all.push_back({name.text("a card"), arch.text("an architecture"), units.integer("compute units")});
    }
  }
  return all;
}

}  // namespace

const std::vector<Card>& cards() {
  static const std::vector<Card> all = read_cards();
  return all;
}

const Card* find_card(std::string_view name) {
  if (name.starts_with("gfx") || name.starts_with("sm_")) return nullptr;  // without reading the files
  const auto found = std::ranges::find(cards(), essence(name), [](const Card& card) { return essence(card.name); });
  return found == cards().end() ? nullptr : &*found;
}

DeviceInfo named_device(std::string_view name, const Location& where) {
  DeviceInfo device = DeviceInfo::typical(Target::parse(name, where));
  if (const Card* card = find_card(name)) {
    device.compute_units = card->compute_units;
    device.model = card->name;
  }
  return device;
}

}  // namespace temper
