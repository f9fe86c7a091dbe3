#include "space/device_facts.h"

#include <vector>

#include "base/symbol.h"

namespace temper {

std::span<const DeviceFact> device_facts() {
  using Info = const DeviceInfo&;
  static const std::vector<DeviceFact> facts = {
      {{"device.family", {"gcn", "cdna", "gfx10", "gfx11", "gfx12", "nvidia"}},
       true,
       [](Info device) { return symbol(device.target.family()); }},
      {{"device.arch", {std::string(Variable::any_name)}},
       true,
       [](Info device) { return symbol(device.target.arch); }},
      {{"device.gfx"}, true, [](Info device) -> int64_t { return device.target.gfx; }},
      {{"device.sm"}, true, [](Info device) -> int64_t { return device.target.sm; }},
      {{"device.wave_size"}, true, [](Info device) -> int64_t { return device.target.wave_size; }},
      {{"device.lds_bytes"}, true, [](Info device) { return device.target.lds_bytes; }},
      {{"device.compute_units"}, false, [](Info device) { return device.compute_units; }},
      {{"device.l2_bytes"}, false, [](Info device) { return device.l2_bytes; }},
  };
  return facts;
}

}  // namespace temper
