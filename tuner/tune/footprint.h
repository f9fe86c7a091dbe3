#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/json.h"
#include "core/binding.h"
#include "jit/compiler.h"

namespace temper {

/// What a kernel takes of a compute unit. Of several launches, it is that of the one with the most registers.
struct Footprint {
  int64_t registers = 0;  // of one thread
  int64_t lds_bytes = 0;  // of one block, static and dynamic
  int64_t occupancy = 0;  // the waves on each SIMD that those leave room for

  /// Nothing where no GPU compiler ran, or nothing is launched.
  static std::optional<Footprint> of(const Binding& binding, std::span<const KernelResources> resources);

  Json to_json() const;
  static Footprint from_json(const Json& json);
};

/// The waves on the fullest of a compute unit's four SIMDs, for blocks of this many threads.
int64_t waves_per_simd(const Target& target, int64_t threads, int64_t registers, int64_t lds_bytes);

}  // namespace temper
