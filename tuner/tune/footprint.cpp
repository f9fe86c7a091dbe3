#include "tune/footprint.h"

#include <algorithm>

#include "core/launch_plan.h"
#include "measure/device_memory.h"

namespace temper {
namespace {

constexpr int64_t simds = 4;

bool is_rdna(const Target& target) { return target.is_amd() && !target.matches("gfx9"); }

int64_t most_waves_per_simd(const Target& target) {
  if (target.is_amd()) return is_rdna(target) ? 16 : target.facts->has("unified_registers") ? 8 : 10;
  return target.sm == 75 ? 8 : (target.sm > 80 && target.sm < 90) || target.sm >= 120 ? 12 : 16;
}

}  // namespace

int64_t waves_per_simd(const Target& target, int64_t threads, int64_t registers, int64_t lds_bytes) {
  constexpr int64_t register_granule = 8;
  const int64_t waves = round_up(threads, target.wave_size) / target.wave_size;
  const int64_t lane_registers = target.facts->registers / simds / target.wave_size;
  const int64_t room = lane_registers / round_up(std::max<int64_t>(registers, 1), register_granule);
  // RDNA's unit is a pair of CUs, with twice the LDS that one block may have.
  const int64_t unit_lds_bytes = is_rdna(target) ? 2 * target.lds_bytes : target.lds_bytes;
  const int64_t blocks = std::min(simds * std::min(room, most_waves_per_simd(target)) / waves,
                                  unit_lds_bytes / std::max<int64_t>(lds_bytes, 1));
  return round_up(std::max<int64_t>(blocks, 1) * waves, simds) / simds;
}

std::optional<Footprint> Footprint::of(const Binding& binding, std::span<const KernelResources> resources) {
  std::optional<Footprint> largest;
  for (const Launch& launch : plan_launches(binding).launches) {
    const auto used = std::ranges::find(resources, launch.kernel, &KernelResources::kernel);
    if (used == resources.end() || (largest && largest->registers >= used->registers)) continue;
    const int64_t lds_bytes = used->lds_bytes + launch.shape.lds_bytes;
    largest = {used->registers, lds_bytes,
               waves_per_simd(binding.device().target, volume(launch.shape.block), used->registers, lds_bytes)};
  }
  return largest;
}

Json Footprint::to_json() const {
  return Json::object({{"registers", registers}, {"lds_bytes", lds_bytes}, {"occupancy", occupancy}});
}

Footprint Footprint::from_json(const Json& json) {
  return {json["registers"].integer(), json["lds_bytes"].integer(), json["occupancy"].integer()};
}

}  // namespace temper
