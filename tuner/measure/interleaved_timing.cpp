#include "measure/interleaved_timing.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/error.h"

namespace temper {
namespace {

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  const double position = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<size_t>(position);
  return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], position - std::floor(position));
}

Timing summarize(const std::vector<double>& values) {
  const double median = quantile(values, 0.5);
  return {median, 100 * (quantile(values, 0.75) - quantile(values, 0.25)) / median};
}

}  // namespace

std::vector<double> sample(Device& device, std::span<Graph* const> graphs, double overhead_us) {
  constexpr double least_share = 0.1;  // the overhead is itself measured, and may exceed a tiny kernel's time
  std::vector<double> times = device.time(graphs);
  for (double& time : times) {
    if (!std::isfinite(time) || time <= 0) throw DeviceError(fmt::format("the timer gave {} us", time));
    time = std::max(time - overhead_us, least_share * time);
  }
  return times;
}

std::vector<Timing> time_interleaved(Device& device, std::span<Graph* const> graphs, size_t rounds,
                                     double overhead_us) {
  const size_t count = graphs.size();
  const auto turn = [&](size_t round, size_t graph) {
    return (round + 1) * count + (round % 2 == 0 ? graph : count - 1 - graph);
  };
  std::vector<Graph*> order(graphs.rbegin(), graphs.rend());
  order.resize((rounds + 1) * count);
  for (size_t round = 0; round < rounds; ++round) {
    for (size_t graph = 0; graph < count; ++graph) order[turn(round, graph)] = graphs[graph];
  }
  const std::vector<double> times = sample(device, order, overhead_us);

  std::vector<Timing> timings;
  for (size_t graph = 0; graph < count; ++graph) {
    std::vector<double> values;
    for (size_t round = 0; round < rounds; ++round) {
      values.push_back(times[turn(round, graph)] / (graph == 0 ? 1 : times[turn(round, 0)]));
    }
    timings.push_back(summarize(values));
    if (graph > 0) timings.back().time_us *= timings.front().time_us;
  }
  return timings;
}

}  // namespace temper
