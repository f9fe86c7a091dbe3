#pragma once

#include <memory>
#include <vector>

#include "core/kernel_supply.h"
#include "space/catalog.h"

namespace temper {

/// What a compiler can make of a catalog's templates. It works a kernel out at the first problem that needs it, and
/// remembers for which others it does too. It may be asked from many threads.
class TemplateKernels final : public KernelSupply {
 public:
  /// Both must outlive it.
  TemplateKernels(const Catalog& catalog, const DeviceInfo& device);
  ~TemplateKernels() override;

  std::vector<SharedRules> defaults(const Problem& problem, const SelectionLimits& limits) const override;

  /// A user's template has no variants: nothing has shown it to be right for other types, choices or parameters.
  std::vector<SharedRules> variants(const std::vector<const TunedKernel*>& winners, const Problem& problem,
                                    const SelectionLimits& limits) const override;

 private:
  class Kind;
  struct Memory;

  Kind& kind_of(const Problem& problem, const SelectionLimits& limits) const;

  const Catalog& catalog_;
  const DeviceInfo& device_;
  std::unique_ptr<Memory> memory_;
};

}  // namespace temper
