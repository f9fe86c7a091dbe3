// What the stand-ins for libamdhip64 and libcuda share: streams, events and graphs, as strict as a driver may be.
// No work runs until somebody waits for it, and a handle serves only the GPU that made it.
#pragma once

#include <cstdlib>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace stand_in {

/// Thrown inside a stand-in, which returns its vendor's number for it.
enum class Failure {
  invalid_value,
  invalid_handle,
  invalid_image,
  no_context,
  no_device,
  not_found,
  not_ready,
  out_of_memory,
  capturing,
  illegal_address,
};

inline void require(bool condition, Failure failure = Failure::invalid_value) {
  if (!condition) throw failure;
}

/// Tests set these in the environment.
inline int setting(const char* name, int usual) {
  const char* value = std::getenv(name);
  return value == nullptr ? usual : std::atoi(value);
}

inline int gpu_count() { return setting("STAND_IN_GPUS", 2); }

/// The calling thread's GPU. Each stand-in defines it.
int current_gpu();

static int live_handles = 0;  // the loader would share an inline variable between the two stand-ins

class Handle {
 public:
  Handle() { ++live_handles; }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  virtual ~Handle() { --live_handles; }

  void require_current() const { require(gpu_ == current_gpu(), Failure::invalid_handle); }

 private:
  int gpu_ = current_gpu();
};

template <class Object>
Object& use(Object* handle) {
  require(handle != nullptr, Failure::invalid_handle);
  handle->require_current();
  return *handle;
}

using Work = std::vector<std::function<void()>>;

struct Stream : Handle {
  std::optional<Work> captured;
};

struct Event : Handle {
  std::optional<double> milliseconds;
};

struct Graph : Handle {
  Work work;
};

/// One queue for all streams, which is among the orders that a GPU may choose.
class Machine {
 public:
  /// Runs the body of an entry point. After a fault, every call fails.
  std::optional<Failure> enter(const std::function<void()>& body, const char* name) {
    const std::scoped_lock lock(mutex_);
    if (calls_) calls_->append(name).append(" ");
    try {
      require(!faulted_, Failure::illegal_address);
      body();
      return std::nullopt;
    } catch (const Failure& failure) {
      faulted_ = faulted_ || failure == Failure::illegal_address;
      return failure;
    }
  }

  /// The entry points that were called since this last was.
  const char* take_calls() {
    const std::scoped_lock lock(mutex_);
    return (taken_calls_ = std::exchange(calls_, "").value_or("")).c_str();
  }

  void submit(Stream* stream, std::function<void()> step) {
    current_gpu();
    (is_capturing(stream) ? *stream->captured : queue_).push_back(std::move(step));
  }

  void submit_uncaptured(Stream* stream, std::function<void()> step) {
    require(!is_capturing(stream), Failure::capturing);
    submit(stream, std::move(step));
  }

  void synchronize(Stream* stream = nullptr) {
    require(!is_capturing(stream), Failure::capturing);
    for (const auto& step : std::exchange(queue_, {})) step();
  }

  void record(Event* event, Stream* stream) {
    use(event).milliseconds.reset();
    submit_uncaptured(stream, [this, event] { event->milliseconds = clock_milliseconds_; });
  }

  void launch(Graph* graph, Stream* stream) {
    for (const auto& step : use(graph).work) submit(stream, step);
  }

  /// Only kernels take time.
  void spend(double milliseconds) { clock_milliseconds_ += milliseconds; }

  static void begin_capture(Stream* stream) {
    require(!use(stream).captured, Failure::capturing);
    stream->captured.emplace();
  }

  static void end_capture(Stream* stream, Graph& graph) {
    require(is_capturing(stream));
    graph.work = *std::exchange(stream->captured, std::nullopt);
  }

  static float elapsed(Event* start, Event* stop) {
    require(use(start).milliseconds && use(stop).milliseconds, Failure::not_ready);
    return static_cast<float>(*stop->milliseconds - *start->milliseconds);
  }

  static bool is_capturing(Stream* stream) { return stream != nullptr && use(stream).captured; }

 private:
  std::mutex mutex_;
  std::optional<std::string> calls_;
  std::string taken_calls_;
  Work queue_;
  double clock_milliseconds_ = 0;
  bool faulted_ = false;
};

static Machine machine;

}  // namespace stand_in
