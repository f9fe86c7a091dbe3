// What the C API wraps: logic and a device, and plans made from them.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "device/discovery.h"
#include "logic/selector.h"
#include "runtime/kernel_loader.h"
#include "runtime/recorder.h"

namespace temper {

struct Runtime {
  Runtime(std::vector<Logic> logic, const FoundDevice& found);

  std::string device_name;
  std::unique_ptr<Device> device;
  Selector selector;
  KernelLoader loader;
  Recorder* recorder = Recorder::from_environment();
};

/// A problem with its kernel, and with a second one for pointers that are less aligned than the first needs.
/// Both are loaded here, so that a run never compiles.
class RuntimePlan {
 public:
  RuntimePlan(std::shared_ptr<Runtime> runtime, Problem problem, int64_t workspace_limit);

  Match match() const { return match_; }
  const std::string& kernel_text() const { return kernel_text_; }
  int64_t workspace_bytes() const { return executable_->workspace_bytes(); }

  /// Throws InputError for arguments that do not suit the problem.
  void run(std::span<void* const> buffers, std::span<const double> scalars, std::span<std::byte> workspace,
           Stream stream) const;

 private:
  const Executable& executable_for(std::span<void* const> buffers) const;
  void check_scalars(std::span<const double> scalars) const;

  std::shared_ptr<Runtime> runtime_;
  Problem problem_;
  std::vector<BufferLayout> layouts_;
  Match match_;
  std::string kernel_text_;
  std::unique_ptr<Executable> executable_;
  std::unique_ptr<Executable> unaligned_;
  Recorder::Counter* runs_ = nullptr;
};

}  // namespace temper
