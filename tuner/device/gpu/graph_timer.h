#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "device/gpu/gpu_context.h"

namespace temper::gpu {

/// A stream of its own, on which it records launches as graphs and times them between events.
class GraphTimer {
 public:
  explicit GraphTimer(const GpuContext& context);

  hipStream_t stream() const { return stream_.get(); }

  /// As in Device.
  std::unique_ptr<Graph> capture(std::function<void(Stream)> launches);
  static std::unique_ptr<Graph> repeat(std::function<void(Stream)> launches);
  std::vector<double> time(std::span<Graph* const> graphs);

 private:
  hipEvent_t record_event(size_t index);

  GpuContext context_;
  Owned<hipStream_t, &Api::stream_destroy> stream_;
  std::vector<Owned<hipEvent_t, &Api::event_destroy>> events_;
};

}  // namespace temper::gpu
