#include "space/device_facts.h"

#include <algorithm>
#include <cctype>
#include <span>

#include <fmt/core.h>

namespace temper {
namespace {

/// A macro for each name, which is 1 where its bit is.
std::string define_each(std::string_view prefix, std::span<const std::string_view> names, int64_t bits) {
  std::string text;
  for (size_t bit = 0; bit < names.size(); ++bit) {
    std::string name(names[bit]);
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::toupper(c); });
    text += fmt::format("#define TEMPER_{}_{} {}\n", prefix, name, bits >> bit & 1);
  }
  return text;
}

}  // namespace

std::string target_macros(const Target& target) {
  const Architecture& facts = *target.facts;
  const auto family = std::ranges::find(Architecture::families, facts.family) - Architecture::families.begin();
  return fmt::format(
             "#define TEMPER_GFX {:#x}\n#define TEMPER_SM {}\n#define TEMPER_WAVE_SIZE {}\n#define TEMPER_EMULATED "
             "{:d}\n#define TEMPER_LDS_BANKS {}\n",
             target.gfx, target.sm, target.wave_size, target.emulated, facts.lds_banks) +
         define_each("IS", Architecture::families, int64_t{1} << family) +
         define_each("MATRIX", Architecture::all_types, facts.matrix_types) +
         define_each("DOT", Architecture::all_types, facts.dot_types) +
         define_each("HAS", Architecture::all_features, facts.features);
}

}  // namespace temper
