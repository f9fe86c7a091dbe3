#pragma once

#include <vector>

#include "core/selection.h"
#include "core/size_rules.h"

namespace temper {

/// A kernel that has entries, with one of their problems.
struct TunedKernel {
  SharedRules rules;
  const Problem* example;

  /// Its rules, if the problem has the example's types and choices; otherwise null.
  SharedRules as_verified_for(const Problem& problem) const;
};

/// The kernels that can be had for a problem. A bundle has only the code that it was given, and a compiler makes any.
/// It may offer a kernel that turns out not to serve the problem.
class KernelSupply {
 public:
  virtual ~KernelSupply() = default;

  /// The highest priority first.
  virtual std::vector<SharedRules> defaults(const Problem& problem, const SelectionLimits& limits) const = 0;

  /// For each winner, itself or its closest variant for this problem's types and alignment; null if there is none.
  virtual std::vector<SharedRules> variants(const std::vector<const TunedKernel*>& winners, const Problem& problem,
                                            const SelectionLimits& limits) const = 0;
};

/// What a bundle or exported source has: its defaults, and each winner for the types and choices that it won with.
class ExportedKernels final : public KernelSupply {
 public:
  /// The device must outlive it.
  ExportedKernels(std::vector<DefaultKernel> defaults, const DeviceInfo& device);

  std::vector<SharedRules> defaults(const Problem& problem, const SelectionLimits& limits) const override;
  std::vector<SharedRules> variants(const std::vector<const TunedKernel*>& winners, const Problem& problem,
                                    const SelectionLimits& limits) const override;

  /// What to throw if none of them serves the problem.
  static Unsupported refusal(const Problem& problem);

 private:
  std::vector<DefaultKernel> defaults_;
  std::vector<SharedRules> rules_;  // for each
};

/// How two problems' types and choices compare.
enum class Kinship {
  same,
  retyped,   // one has fp16 where the other has bf16
  optioned,  // they also differ in fields that have defaults, such as the epilogue's
  unrelated,
};

Kinship kinship(const Problem& a, const Problem& b);

}  // namespace temper
