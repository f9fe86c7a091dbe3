#include "device/gpu/graph_timer.h"

#include <chrono>
#include <future>
#include <optional>
#include <tuple>
#include <utility>

namespace temper::gpu {
namespace {

class GpuGraph : public Graph {
 public:
  virtual void replay(hipStream_t stream) const = 0;
};

class CapturedGraph final : public GpuGraph {
 public:
  CapturedGraph(const GpuContext& context, const std::function<void(Stream)>& launches, hipStream_t stream)
      : context_(context), graph_(nullptr, {context}), executable_(nullptr, {context}) {
    context_.call("start a graph", &Api::stream_begin_capture, stream, hipStreamCaptureModeRelaxed);
    try {
      launches(stream);
    } catch (...) {
      std::ignore = end_capture(stream);
      throw;
    }
    context_.driver().check(end_capture(stream), "record a graph");

    hipGraphExec_t executable = nullptr;
    context_.call("instantiate a graph", &Api::graph_instantiate, &executable, graph_.get(), 0ULL);
    executable_.reset(executable);
    // Else the first replay uploads it, between its two events. Some releases of HIP only answer "not supported".
    std::ignore = context_.try_call(&Api::graph_upload, executable, stream);
  }

  void replay(hipStream_t stream) const override {
    context_.call("launch a graph", &Api::graph_launch, executable_.get(), stream);
  }

 private:
  hipError_t end_capture(hipStream_t stream) {
    hipGraph_t graph = nullptr;
    const hipError_t status = context_.try_call(&Api::stream_end_capture, stream, &graph);
    graph_.reset(graph);
    return status;
  }

  GpuContext context_;
  Owned<hipGraph_t, &Api::graph_destroy> graph_;
  Owned<hipGraphExec_t, &Api::graph_executable_destroy> executable_;
};

/// For what cannot be captured. Behind a StreamGate, each launch reads about a microsecond longer than in a graph.
class RepeatedLaunches final : public GpuGraph {
 public:
  explicit RepeatedLaunches(std::function<void(Stream)> launches) : launches_(std::move(launches)) {}

  void replay(hipStream_t stream) const override { launches_(stream); }

 private:
  std::function<void(Stream)> launches_;
};

/// Holds the stream back while it lives, so that the GPU never waits for the host in the middle of what is timed.
/// A driver whose queue is full blocks the host until the stream moves, so the gate also opens by itself.
class StreamGate {
 public:
  StreamGate(const GpuContext& context, hipStream_t stream) {
    auto opened = std::make_unique<std::future<void>>(open_.get_future());
    context.call("hold the stream", &Api::stream_add_callback, stream, &wait, opened.get(), 0U);
    std::ignore = opened.release();  // to wait(), which runs exactly once, even after a fault
  }
  StreamGate(const StreamGate&) = delete;
  StreamGate& operator=(const StreamGate&) = delete;
  ~StreamGate() { open_.set_value(); }

 private:
  static void wait(hipStream_t /*stream*/, hipError_t /*status*/, void* future) {
    constexpr std::chrono::milliseconds patience(20);
    const std::unique_ptr<std::future<void>> opened(static_cast<std::future<void>*>(future));
    opened->wait_for(patience);
  }

  std::promise<void> open_;
};

}  // namespace

GraphTimer::GraphTimer(const GpuContext& context) : context_(context), stream_(nullptr, {context}) {
  hipStream_t stream = nullptr;
  context_.call("create a stream", &Api::stream_create, &stream, hipStreamDefault);
  stream_.reset(stream);
}

std::unique_ptr<Graph> GraphTimer::capture(std::function<void(Stream)> launches) {
  if (!context_.driver().captures_graphs()) return repeat(std::move(launches));
  return std::make_unique<CapturedGraph>(context_, launches, stream());
}

std::unique_ptr<Graph> GraphTimer::repeat(std::function<void(Stream)> launches) {
  return std::make_unique<RepeatedLaunches>(std::move(launches));
}

hipEvent_t GraphTimer::record_event(size_t index) {
  if (index == events_.size()) {
    hipEvent_t event = nullptr;
    context_.call("create an event", &Api::event_create, &event, context_.driver().timing_event_flags());
    events_.push_back({event, {context_}});
  }
  context_.call("record an event", &Api::event_record, events_[index].get(), stream());
  return events_[index].get();
}

std::vector<double> GraphTimer::time(std::span<Graph* const> graphs) {
  std::vector<std::pair<hipEvent_t, hipEvent_t>> intervals;
  {
    std::optional<StreamGate> gate;
    size_t recorded = 0;
    hipEvent_t latest = nullptr;
    for (const Graph* graph : graphs) {
      // Thousands of plain launches would outlast one gate, and the GPU would catch up with the host.
      if (!gate || dynamic_cast<const RepeatedLaunches*>(graph) != nullptr) {
        gate.emplace(context_, stream());
        latest = record_event(recorded++);
      }
      dynamic_cast<const GpuGraph&>(*graph).replay(stream());
      hipEvent_t start = std::exchange(latest, record_event(recorded++));
      intervals.emplace_back(start, latest);
    }
  }
  context_.call("wait for the GPU", &Api::stream_synchronize, stream());

  std::vector<double> microseconds;
  for (const auto& [start, end] : intervals) {
    float milliseconds = 0;
    context_.call("read a time", &Api::event_elapsed_time, &milliseconds, start, end);
    microseconds.push_back(1000.0 * milliseconds);
  }
  return microseconds;
}

}  // namespace temper::gpu
