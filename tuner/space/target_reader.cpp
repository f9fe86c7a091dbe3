#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "base/text.h"
#include "space/architecture.h"
#include "space/cards.h"

namespace temper {
namespace {

int sm_version(std::string_view arch) {
  return version_after("sm_", arch.ends_with('a') ? arch.substr(0, arch.size() - 1) : arch, 10);
}

/// 9 for gfx90a and 11 for gfx1100, since a name ends in two hexadecimal digits. 0 if it is not AMD's.
int gfx_generation(std::string_view arch) {
  return version_after("gfx", arch, 16) == 0 ? 0 : version_after("gfx", arch.substr(0, arch.size() - 2), 10);
}

/// The one that lists the target, or else the latest before it. One of its own generation comes first.
const Architecture& nearest_architecture(const Target& target) {
  const int wanted = target.is_amd() ? target.gfx : target.sm;
  const auto distance_to_name = [&](const std::string& name) {
    const int version = target.is_amd() ? version_after("gfx", name, 16) : sm_version(name);
    return std::tuple(version == 0, gfx_generation(name) != gfx_generation(target.arch), version > wanted,
                      std::abs(version - wanted));
  };
  return *std::ranges::min_element(architectures(), {}, [&](const Architecture& each) {
    return distance_to_name(std::ranges::min(each.names, {}, distance_to_name));
  });
}

std::string suggest_card(std::string_view name) {
  std::vector<std::string> names;
  std::vector<std::string> longer;
  for (const Card& card : cards()) {
    names.push_back(card.name);
    if (lower(card.name).starts_with(name)) longer.push_back(card.name);
  }
  return longer.empty() ? suggest(name, names) : "use one of: " + join(longer, ", ");
}

}  // namespace

Target Target::parse(std::string_view name, const Location& where) {
  Target target;
  std::string arch = lower(trim(name));
  target.emulated = arch.starts_with("emu:");
  if (target.emulated) arch.erase(0, 4);
  arch = arch.substr(0, arch.find(':'));
  if (const Card* card = find_card(arch)) arch = card->arch;

  const int generation = gfx_generation(arch);
  const int sm = sm_version(arch);
  if (generation >= 9 && generation < 20) {
    target.gfx = version_after("gfx", arch, 16);
    target.arch = fmt::format("gfx{:x}", target.gfx);
  } else if (sm >= 70 && sm < (target.emulated ? 91 : 1000)) {
    target.arch = fmt::format("sm_{}{}", sm, sm == 90 ? "a" : "");
    target.sm = sm;
  } else {
    throw InputError(where, fmt::format("{} is not a GPU architecture", quote(name)),
                     target.emulated
                         ? "the emulator takes AMD's, such as emu:gfx942, and NVIDIA's up to emu:sm_90a"
                         : "name one such as gfx90a, gfx942, gfx1100 or sm_90a; for a card, " + suggest_card(arch));
  }
  target.facts = &nearest_architecture(target);
  target.wave_size = target.facts->wave_size;
  target.lds_bytes = target.facts->lds_bytes;
  return target;
}

void Target::require_pattern(std::string_view pattern, const Location& where) {
  const bool is_group = pattern == "any" || pattern == "amd" || pattern == "gfx9";
  if (is_group || std::ranges::count(Architecture::families, pattern) > 0) return;
  if (const Card* card = find_card(pattern))
    throw InputError(where, quote(pattern) + " is a card", "name its architecture, " + card->arch);
  parse(pattern, where);
}

DeviceInfo DeviceInfo::typical(const Target& target) {
  if (target.emulated) {
    const int64_t l2_bytes = target.sm == 90 ? target.facts->l2_bytes : 0;  // Hopper's descriptors plan around it
    return {.target = target,
            .compute_units = 4,
            .l2_bytes = l2_bytes,
            .memory_bytes = int64_t{4} << 30,
            .model = "CPU emulator"};
  }
  return {.target = target,
          .compute_units = target.facts->compute_units,
          .l2_bytes = target.facts->l2_bytes,
          .model = target.arch};
}

}  // namespace temper
