// Cards by the names that they are sold under, from the `cards` of templates/architectures/.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/target.h"

namespace temper {

struct Card {
  std::string name;
  std::string arch;
  int64_t compute_units = 0;  // as its driver counts them
};

const std::vector<Card>& cards();

/// Null if there is none. Case, spaces, hyphens and brands do not count: "AMD Instinct MI300X" is "mi300x".
const Card* find_card(std::string_view name);

/// The card of this name, or a usual one of the architecture of this name. Throws InputError.
DeviceInfo named_device(std::string_view name, const Location& where);

}  // namespace temper
