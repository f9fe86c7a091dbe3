#include "tune/overlap.h"

#include <algorithm>
#include <functional>

#include "problem/problem.h"

namespace temper {
namespace {

constexpr size_t jobs_for_each = 3;
constexpr size_t most_at_once = 5;

/// Two sets of test data with their reference results, and the copies that are timed.
double bytes_to_measure(const Problem& problem, const DeviceInfo& device) {
  constexpr double expected_bytes = 16;
  double bytes = 16 * static_cast<double>(device.l2_bytes);
  const std::vector<BufferLayout> layouts = problem.buffers();
  for (size_t i = 0; i < layouts.size(); ++i) {
    if (!layouts[i].is_used()) continue;
    bytes += 3 * static_cast<double>(layouts[i].bytes);
    if (problem.operation().buffers[i].is_output)
      bytes += 2 * expected_bytes * static_cast<double>(layouts[i].elements);
  }
  return bytes;
}

}  // namespace

size_t problems_at_once(const std::vector<WorkItem>& items, const DeviceInfo& device, size_t jobs, size_t devices) {
  // A device must not take several of a few problems while another has none.
  const size_t share = devices == 1 ? items.size() : items.size() / (4 * devices);
  const size_t wanted = std::min({jobs / jobs_for_each, most_at_once, share});
  if (wanted <= 1) return 1;
  std::vector<double> needs(items.size());
  std::ranges::transform(items, needs.begin(),
                         [&](const WorkItem& item) { return bytes_to_measure(item.problem, device); });
  std::ranges::sort(needs, std::greater());
  double free = 0.8 * static_cast<double>(device.memory_bytes) - needs[0];
  size_t count = 1;
  for (; count < wanted && needs[count] <= free; ++count) free -= needs[count];
  return count;
}

}  // namespace temper
