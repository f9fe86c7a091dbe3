#include "measure/stopwatch.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <thread>

#include "measure/interleaved_timing.h"
#include "measure/test_data.h"

namespace temper {
namespace {

constexpr double graph_us = 250;  // shorter graphs were seen to err by more than 1%
constexpr int64_t most_launches = 128;
// L2 does not evict in order. At 4, a GEMV kept enough in it to run faster than an H100's memory can.
constexpr int64_t cache_multiple = 16;
constexpr double lone_launch_overhead_us = 10;
constexpr double slow_kernel_us = 20'000;
constexpr double hopeless_ratio = 2;  // for one launch, which is noisy
constexpr double losing_ratio = 1.15;

int64_t launches_for(double time_us) { return std::clamp<int64_t>(std::llround(graph_us / time_us), 1, most_launches); }

size_t rounds_for(double time_us, size_t usual) { return time_us > slow_kernel_us ? 2 : usual; }

}  // namespace

Stopwatch::Stopwatch(Harness& harness, const Problem& problem)
    : harness_(&harness),
      scalars_(TestData::random().scalars(problem)),
      foreign_counter_(harness.device, sizeof(uint32_t)) {
  Device& device = harness.device;
  const std::vector<BufferLayout> layouts = problem.buffers();
  std::vector<int64_t> offsets;
  int64_t bytes = 0;
  for (const BufferLayout& layout : layouts)
    offsets.push_back(std::exchange(bytes, bytes + round_up(layout.bytes, 512)));

  const int64_t cache_bytes = device.info().target.emulated ? 0 : device.info().l2_bytes;
  const int64_t copies = std::min(cache_multiple * cache_bytes / std::max<int64_t>(bytes, 1) + 1, most_launches);
  arena_ = DeviceMemory(device, copies * bytes);
  device.fill(arena_.data(), 0, bytes, device.stream());
  for (size_t i = 0; i < layouts.size(); ++i) {
    if (layouts[i].is_used()) TestData::random().fill(harness, problem, i, arena_.data() + offsets[i]);
  }
  for (int64_t copy = 0; copy < copies; ++copy) {
    std::byte* start = arena_.data() + copy * bytes;
    if (copy > 0) device.copy(start, arena_.data(), bytes, device.stream());
    std::vector<void*>& pointers = copies_.emplace_back();
    for (size_t i = 0; i < layouts.size(); ++i) pointers.push_back(layouts[i].is_used() ? start + offsets[i] : nullptr);
  }
}

Stopwatch::Recording Stopwatch::record(const SharedExecutable& executable, int64_t launches) {
  Recording recording{executable, launches, DeviceMemory(harness_->device, executable->workspace_bytes())};
  const auto work = [this, executable, launches, workspace = recording.workspace.data()](Stream stream) {
    for (int64_t i = 0; i < launches; ++i) {
      harness_->inspector.interpose(foreign_counter_);
      executable->run({copies_[i % copies_.size()], scalars_, workspace}, stream);
    }
  };
  recording.graph = executable->blocks() ? harness_->device.repeat(work) : harness_->device.capture(work);
  return recording;
}

// The time of a graph that has only the foreign kernels.
double Stopwatch::overhead_us(int64_t launches) {
  if (!overheads_us_.contains(launches)) {
    const std::unique_ptr<Graph> graph = harness_->device.capture([this, launches](Stream) {
      for (int64_t i = 0; i < launches; ++i) harness_->inspector.interpose(foreign_counter_);
    });
    overheads_us_[launches] = time_interleaved(harness_->device, std::array{graph.get()}, 5)[0].time_us;
  }
  return overheads_us_[launches];
}

// A GPU that rests as long as it has worked stays under its power limit, and so keeps its clock.
template <class Work>
auto Stopwatch::watched(size_t graphs, const Work& work) {
  if (!harness_->device.info().target.emulated) std::this_thread::sleep_until(rested_at_);
  const auto start = std::chrono::steady_clock::now();
  harness_->watch(graphs);
  auto result = work();
  harness_->watch(0);
  const auto end = std::chrono::steady_clock::now();
  rested_at_ = end + (end - start);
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
