#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <vector>

#include "device/device.h"

namespace temper {

/// Workspace for callers that bring none. A stream's runs follow one another, so they can share theirs.
/// It may be used from many threads.
class StreamWorkspaces {
 public:
  static constexpr int64_t most_for_a_run = int64_t{128} << 20;
  static constexpr int64_t most_in_all = int64_t{512} << 20;

  /// Keep it until the run is queued, so that another thread's launches do not come between those of this one.
  struct Lease {
    void* memory = nullptr;
    std::unique_lock<std::mutex> lock;
  };

  explicit StreamWorkspaces(Device& device) : device_(&device) {}
  StreamWorkspaces(const StreamWorkspaces&) = delete;
  StreamWorkspaces& operator=(const StreamWorkspaces&) = delete;
  ~StreamWorkspaces();

  /// It has no memory past the limit, or where runs might overlap: a graph may be replayed on any stream, and the
  /// per-thread stream is one name for many. Throws DeviceError.
  Lease lease(Stream stream, int64_t bytes);

 private:
  struct Workspace {
    std::mutex mutex;
    void* memory = nullptr;
    int64_t bytes = 0;
  };

  Workspace& workspace_of(Stream stream);
  bool grow(Workspace& workspace, int64_t bytes);

  Device* device_;
  std::mutex mutex_;
  std::map<Stream, Workspace> by_stream_;
  std::vector<void*> allocations_;
  int64_t allocated_bytes_ = 0;
};

}  // namespace temper
