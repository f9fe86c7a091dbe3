#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "logic/selector.h"

namespace temper {

/// The kernels that a library can run on one device: how it chooses among them, and where their code comes from.
/// It may be used from many threads.
class KernelProvider {
 public:
  virtual ~KernelProvider() = default;

  /// It lives as long as this does. Throws if there is none.
  virtual const Operation& operation(std::string_view name) const = 0;

  Problem parse(std::string_view problem) const;

  /// These two take a problem of such an operation.
  virtual const Selector& selector(const Problem& problem) const = 0;
  virtual std::string code(const Kernel& kernel, const Problem& problem) const = 0;
};

/// Any kernel of any template, compiled in this process unless the code cache has it.
std::unique_ptr<KernelProvider> compiling_provider(std::vector<Logic> logic, const DeviceInfo& device);

/// The same with no compiler: code() throws NotCompiled for what the cache lacks, and leaves it to `temper run`.
std::unique_ptr<KernelProvider> deferring_provider(std::vector<Logic> logic, const DeviceInfo& device);

/// Only the kernels of a bundle, with no compiler. Throws Unsupported if it has none for the device.
std::unique_ptr<KernelProvider> bundled_provider(const fs::path& bundle, const DeviceInfo& device);

}  // namespace temper
