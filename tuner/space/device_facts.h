#pragma once

#include <span>

#include "base/expression.h"
#include "space/target.h"

namespace temper {

/// One of the `device.*` names of expressions.
struct DeviceFact {
  Variable variable;
  bool is_architectural;  // the same on every card of an architecture, so it may be compiled in
  int64_t (*of)(const DeviceInfo& device);
};

std::span<const DeviceFact> device_facts();

}  // namespace temper
