#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "logic/selector.h"

namespace temper {

/// The kernels that a library can run on one device: how it chooses among them, and where their code comes from.
/// It may be used from many threads.
class Repertoire {
 public:
  virtual ~Repertoire() = default;

  virtual Problem parse(std::string_view problem) const = 0;

  /// These two take what parse() gave.
  virtual const Selector& selector(const Problem& problem) const = 0;
  virtual std::string code(const Kernel& kernel, const Problem& problem) const = 0;
};

/// Any kernel of any template, compiled in this process unless the code cache has it.
std::unique_ptr<Repertoire> compiling_repertoire(std::vector<Logic> logic, const DeviceInfo& device);

/// Only the kernels of a bundle, with no compiler. Throws Unsupported if it has none for the device.
std::unique_ptr<Repertoire> bundled_repertoire(const fs::path& bundle, const DeviceInfo& device);

}  // namespace temper
