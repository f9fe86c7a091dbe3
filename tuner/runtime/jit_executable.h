#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "runtime/executable.h"
#include "space/launch_plan.h"

namespace temper {

/// Runs a template's launch plan on its loaded code.
class JitExecutable : public Executable {
 public:
  JitExecutable(Device& device, std::shared_ptr<Module> module, const Binding& binding);

  int64_t workspace_bytes() const override { return plan_.workspace_bytes; }
  std::span<const int64_t> alignments() const override { return plan_.alignments; }
  void run(const RunArguments& arguments, Stream stream) const override;

 private:
  /// The last that was encoded. Most runs pass the pointers of the one before, and are spared the driver's work.
  struct TensorMap {
    std::mutex mutex;
    std::optional<void*> address;
    std::array<std::byte, tensor_map_bytes> bytes;
  };

  struct LoadedLaunch {
    Function* function;
    mutable std::vector<TensorMap> tensor_maps;
  };

  void launch(const LoadedLaunch& loaded, const Launch& launch, const RunArguments& arguments, Stream stream) const;

  Device* device_;
  std::shared_ptr<Module> module_;
  LaunchPlan plan_;
  std::vector<LoadedLaunch> loaded_;  // for each launch
};

}  // namespace temper
