#include "measure/stopwatch.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <limits>
#include <thread>

#include "measure/interleaved_timing.h"
#include "measure/test_data.h"

namespace temper {
namespace {

constexpr double graph_us = 250;  // shorter graphs were seen to err by more than 1%
constexpr int64_t most_launches = 128;
constexpr double lone_launch_overhead_us = 10;
constexpr double slow_kernel_us = 20'000;
constexpr double hopeless_ratio = 2;  // for one launch, which is noisy
constexpr double losing_ratio = 1.15;

int64_t launches_for(double time_us) { return std::clamp<int64_t>(std::llround(graph_us / time_us), 1, most_launches); }

size_t rounds_for(double time_us, size_t usual) { return time_us > slow_kernel_us ? 2 : usual; }

// ROCm 6.3 ends a graph with a host callback, which stalls the stream before the closing event. A graph also holds its
// pointers, and the copies that one has time for would all fit in an Infinity Cache.
bool is_timed_in_graphs(const Device& device) { return !device.info().target.is_amd(); }

}  // namespace

Stopwatch::Stopwatch(Harness& harness, const Problem& problem)
    : harness_(&harness),
      scalars_(TestData::random().scalars(problem)),
      rotation_(harness, problem,
                is_timed_in_graphs(harness.device) ? most_launches : std::numeric_limits<int64_t>::max()),
      foreign_counter_(harness.device, sizeof(uint32_t)) {}

std::unique_ptr<Graph> Stopwatch::graph_of(const std::function<void(Stream)>& work, bool blocks) const {
  Device& device = harness_->device;
  return is_timed_in_graphs(device) && !blocks ? device.capture(work) : device.repeat(work);
}

Stopwatch::Recording Stopwatch::record(const SharedExecutable& executable, int64_t launches) {
  Recording recording{executable, launches, DeviceMemory(harness_->device, executable->workspace_bytes())};
  const auto work = [this, executable, launches, workspace = recording.workspace.data()](Stream stream) {
    for (int64_t i = 0; i < launches; ++i) {
      harness_->inspector.interpose(foreign_counter_);
      executable->run({rotation_.next(), scalars_, workspace}, stream);
    }
  };
  recording.graph = graph_of(work, executable->blocks());
  return recording;
}

// The time of a graph that has only the foreign kernels.
double Stopwatch::overhead_us(int64_t launches) {
  if (!overheads_us_.contains(launches)) {
    const std::unique_ptr<Graph> graph = graph_of([this, launches](Stream) {
      for (int64_t i = 0; i < launches; ++i) harness_->inspector.interpose(foreign_counter_);
    });
    overheads_us_[launches] = time_interleaved(harness_->device, std::array{graph.get()}, 5)[0].time_us;
  }
  return overheads_us_[launches];
}

// A GPU that rests as long as it has worked stays under its power limit, and so keeps its clock.
template <class Work>
auto Stopwatch::watched(size_t graphs, const Work& work) {
  if (!harness_->device.info().target.emulated) std::this_thread::sleep_until(harness_->rested_at);
  const auto start = std::chrono::steady_clock::now();
  harness_->watch(graphs);
  auto result = work();
  harness_->watch(0);
  const auto end = std::chrono::steady_clock::now();
  harness_->rested_at = end + (end - start);
  return result;
}

double Stopwatch::glance(const Recording& recording) {
  const std::array graphs = {recording.graph.get()};
  const double overhead = overhead_us(recording.launches);
  return watched(1, [&] { return sample(harness_->device, graphs, overhead)[0]; }) /
         static_cast<double>(recording.launches);
}

Timing Stopwatch::time_against(const SharedExecutable& candidate, const SharedExecutable& anchor, double anchor_us) {
  if (const double once = glance(record(candidate, 1)); once > hopeless_ratio * anchor_us + lone_launch_overhead_us) {
    return {once};
  }
  const int64_t launches = launches_for(anchor_us);
  if (anchor_.executable != anchor || anchor_.launches != launches) anchor_ = record(anchor, launches);
  const Recording recording = record(candidate, launches);
  const std::array graphs = {anchor_.graph.get(), recording.graph.get()};
  const double overhead = overhead_us(launches);

  // The better of two ratios, one in each order, so that neither a cold start nor one hiccup loses a good kernel.
  const std::array both_ways = {graphs[1], graphs[0], graphs[0], graphs[1]};
  const std::vector<double> first =
      watched(both_ways.size(), [&] { return sample(harness_->device, both_ways, overhead); });
  const double ratio = std::min(first[0] / first[1], first[3] / first[2]);
  if (ratio > losing_ratio) return {ratio * anchor_us};

  const size_t rounds = rounds_for(anchor_us, 4);
  const std::vector<Timing> timings =
      watched(2 * (rounds + 1), [&] { return time_interleaved(harness_->device, graphs, rounds, overhead); });
  return {timings[1].time_us / timings[0].time_us * anchor_us, timings[1].spread_pct};
}

std::vector<Timing> Stopwatch::time_together(const std::vector<SharedExecutable>& executables) {
  // One launch alone reads too long, so it only says how many to take for a better guess.
  double guess_us = glance(record(executables.front(), 1));
  if (launches_for(guess_us) > 1) guess_us = glance(record(executables.front(), launches_for(guess_us)));
  const int64_t launches = launches_for(guess_us);

  std::vector<Recording> recordings;
  std::vector<Graph*> graphs;
  for (const SharedExecutable& executable : executables)
    graphs.push_back(recordings.emplace_back(record(executable, launches)).graph.get());
  const size_t rounds = rounds_for(guess_us, executables.size() == 1 ? 4 : 8);
  const double overhead = overhead_us(launches);
  std::vector<Timing> timings = watched(graphs.size() * (rounds + 1),
                                        [&] { return time_interleaved(harness_->device, graphs, rounds, overhead); });
  for (Timing& timing : timings) timing.time_us /= static_cast<double>(launches);
  return timings;
}

}  // namespace temper
