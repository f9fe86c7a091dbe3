#pragma once

#include <cstdint>
#include <vector>

#include "measure/device_memory.h"
#include "measure/harness.h"
#include "problem/problem.h"

namespace temper {

/// How much memory the launches must pass through, so that none finds its operands in a cache.
int64_t bytes_past_caches(const DeviceInfo& device);

/// Copies of a problem's buffers, with random data, which launches take in turn.
class Rotation {
 public:
  /// Makes as many as exceed bytes_past_caches(), or `most_copies`.
  Rotation(Harness& harness, const Problem& problem, int64_t most_copies);

  /// A pointer for each buffer, into the copy that has gone unused for longest.
  std::vector<void*> next();

 private:
  std::vector<BufferLayout> layouts_;
  std::vector<int64_t> offsets_;
  int64_t bytes_ = 0;  // of one copy
  int64_t copies_ = 0;
  int64_t turn_ = 0;
  DeviceMemory memory_;
};

}  // namespace temper
