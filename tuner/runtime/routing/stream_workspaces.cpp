#include "runtime/routing/stream_workspaces.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace temper {

StreamWorkspaces::~StreamWorkspaces() {
  for (void* memory : allocations_) device_->release(memory);
}

StreamWorkspaces::Lease StreamWorkspaces::lease(Stream stream, int64_t bytes) {
  constexpr uintptr_t per_thread_stream = 2;  // in HIP and in CUDA
  if (reinterpret_cast<uintptr_t>(stream) == per_thread_stream || device_->is_capturing(stream)) return {};
  Workspace& workspace = workspace_of(stream);
  std::unique_lock lock(workspace.mutex);
  if (workspace.bytes < bytes && !grow(workspace, bytes)) return {};
  return {workspace.memory, std::move(lock)};
}

StreamWorkspaces::Workspace& StreamWorkspaces::workspace_of(Stream stream) {
  const std::scoped_lock lock(mutex_);
  return by_stream_[stream];
}

/// The smaller one stays, since freeing it would wait for the GPU. Sizes double, so less than half is wasted.
bool StreamWorkspaces::grow(Workspace& workspace, int64_t bytes) {
  constexpr uint64_t least = uint64_t{1} << 20;
  const auto size = static_cast<int64_t>(std::bit_ceil(std::max<uint64_t>(bytes, least)));
  const std::scoped_lock lock(mutex_);
  if (allocated_bytes_ + size > most_in_all) return false;
  workspace.memory = allocations_.emplace_back(device_->allocate(size));
  workspace.bytes = size;
  allocated_bytes_ += size;
  return true;
}

}  // namespace temper
