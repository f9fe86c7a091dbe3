#pragma once

#include <cstdint>
#include <span>

#include "device/device.h"

namespace temper {

struct RunArguments {
  std::span<void* const> buffers;   // one for each of the operation's
  std::span<const double> scalars;  // likewise
  void* workspace = nullptr;
};

/// A kernel that is ready to run one problem. The tuner measures through this, just as applications launch.
class Executable {
 public:
  virtual ~Executable() = default;

  virtual int64_t workspace_bytes() const = 0;

  /// What each buffer's pointer must be a multiple of.
  virtual std::span<const int64_t> alignments() const = 0;

  /// Whether run() allocates or waits, as some outside solvers do. It then cannot be captured in a graph.
  virtual bool blocks() const { return false; }

  /// Queues the work. It may be called from many threads.
  virtual void run(const RunArguments& arguments, Stream stream) const = 0;
};

}  // namespace temper
