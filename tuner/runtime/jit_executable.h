#pragma once

#include <memory>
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
  void launch(Function& function, const Launch& launch, const RunArguments& arguments, Stream stream) const;

  Device* device_;
  std::shared_ptr<Module> module_;
  LaunchPlan plan_;
  std::vector<Function*> functions_;  // for each launch
};

}  // namespace temper
