// Architectures and devices. The `space` layer defines what needs the table of architectures: parse(),
// require_pattern() and typical().
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/expression.h"

namespace temper {

/// Values for the constants of a template's estimate, by name.
using Constants = std::map<std::string, int64_t>;

/// A file of templates/architectures/. docs/templates.md explains each fact.
struct Architecture {
  // Bundles store places in these lists, so new names go at the ends.
  static constexpr std::array<std::string_view, 6> families = {"gcn", "cdna", "gfx10", "gfx11", "gfx12", "nvidia"};
  static constexpr std::array<std::string_view, 10> all_types = {"fp16", "bf16", "fp32", "xf32",     "fp64",
                                                                 "int8", "e4m3", "e5m2", "e4m3fnuz", "e5m2fnuz"};
  static constexpr std::array<std::string_view, 11> all_features = {
      "async_copies",   "buffer_loads",    "dependent_launches", "unified_registers",
      "deep_int8_mfma", "deep_mfma",       "direct_lds_loads",   "transposing_lds_reads",
      "lane_swaps",     "bf16_conversion", "flushed_subnormals"};

  std::vector<std::string> names;  // its file's, then those of others that have the same facts
  std::string family;
  int wave_size = 0;
  int64_t registers = 0;
  int64_t lds_bytes = 0;
  int64_t lds_banks = 0;  // only sources read it, so bundles leave it out
  int64_t dies = 0;
  int64_t compute_units = 0;         // of a usual card
  int64_t l2_bytes = 0;              // likewise
  int64_t infinity_cache_bytes = 0;  // of the largest card; only timing reads it, so bundles leave it out

  // A bit for each of all_types or all_features.
  int64_t matrix_types = 0;
  int64_t dot_types = 0;
  int64_t features = 0;

  std::map<std::string, Constants> constants;  // by built-in template
  std::map<std::string, std::string> rocm;     // by architecture: a release whose hipRTC knows it, as later ones do

  bool has(std::string_view feature) const;
};

/// The number after `prefix`, or 0 unless that is the whole text.
int version_after(std::string_view prefix, std::string_view text, int base);

/// An architecture to compile for. One that we never listed works too, with the facts of its nearest relative.
struct Target {
  std::string arch;  // "gfx942", "sm_90a"
  bool emulated = false;
  int gfx = 0;  // AMD's version read as hexadecimal, as in 0x942; 0 on NVIDIA
  int sm = 0;   // NVIDIA's compute capability times ten; 0 on AMD
  int wave_size = 0;
  int64_t lds_bytes = 0;  // the most that one block may have
  const Architecture* facts = nullptr;

  /// Takes "gfx90a", "gfx942:sramecc+:xnack-", "sm_90a" or "emu:gfx942"; "sm_90" means "sm_90a".
  static Target parse(std::string_view name, const Location& where = {});

  /// The inverse of parse().
  std::string name() const { return emulated ? "emu:" + arch : arch; }
  bool is_amd() const { return gfx != 0; }

  /// "gcn" (gfx9 without matrix cores), "cdna", "gfx10", "gfx11", "gfx12" or "nvidia".
  std::string_view family() const { return facts->family; }

  /// Whether an item of a descriptor's `targets` covers this one.
  bool matches(std::string_view pattern) const;

  /// Throws InputError unless matches() understands `pattern`.
  static void require_pattern(std::string_view pattern, const Location& where);
};

/// What planning needs to know about a device. The target and the count of compute units identify it.
struct DeviceInfo {
  Target target;
  int64_t compute_units = 0;
  int64_t l2_bytes = 0;
  int64_t memory_bytes = 0;
  std::string model;  // "NVIDIA H100 80GB HBM3"

  /// A usual card of this architecture, for when none is present.
  static DeviceInfo typical(const Target& target);

  /// "sm_90a-132cu", "emu-gfx942-4cu": fit for a file name.
  std::string id() const;
};

/// One of the `device.*` names of expressions.
struct DeviceFact {
  Variable variable;
  bool is_architectural;  // the same on every card of an architecture, so it may be compiled in
  std::function<int64_t(const DeviceInfo& device)> of;
};

/// Bundles store their slots, so new ones go at the end.
const std::vector<DeviceFact>& device_facts();

}  // namespace temper
