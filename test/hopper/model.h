// A functional model of the parts of Hopper that the templates use. It knows nothing of time, and is as awkward as the
// rules allow: loads land late and out of order, and wgmmas and stores happen only when they are waited for.
#pragma once

#include <span>

#include "device/emu/shared_object.h"
#include "space/launch_plan.h"

namespace temper::hopper {

struct Run {
  std::span<void* const> buffers;
  std::span<const double> scalars;
  std::byte* workspace = nullptr;
  unsigned seed = 0;
  bool is_crowded = false;  // only one cluster is resident at a time, as when other work holds the GPU
};

/// The binding's source, compiled for the CPU over the model's primitives.
class Module {
 public:
  explicit Module(const Binding& binding);

  /// Throws DeviceError for a race, a deadlock or a misuse of the hardware.
  void run(const LaunchPlan& plan, const Run& run) const;

 private:
  emulator::SharedObject code_;
};

/// With few compute units, every block gets several tiles of a small problem.
inline DeviceInfo hopper_with(int64_t compute_units) {
  DeviceInfo device = DeviceInfo::typical(Target::parse("sm_90a"));
  device.compute_units = compute_units;
  return device;
}

}  // namespace temper::hopper
