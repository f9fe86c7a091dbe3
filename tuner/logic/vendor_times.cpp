#include "logic/vendor_times.h"

#include <algorithm>

namespace temper {
namespace {

bool has_aligned_rows(const BufferLayout& buffer) {
  constexpr int64_t widest_load = 16;
  return std::ranges::all_of(buffer.axes, [&](const BufferLayout::Axis& axis) {
    return axis.extent <= 1 || axis.stride == 1 || axis.stride * buffer.type->bytes % widest_load == 0;
  });
}

}  // namespace

VendorTimes::VendorTimes(std::span<const Logic> logic, const DeviceInfo& device) {
  for (const Logic& file : logic) {
    const auto was_timed = [](const auto& each) { return each.second.vendor_us.has_value(); };
    if (file.device.id() != device.id() || std::ranges::none_of(file.entries, was_timed)) continue;
    for (const TunedProblem& tuned : resolve(file, Catalog()).entries) {
      const LogicEntry& entry = file.entries.at(tuned.problem);
      if (entry.vendor_us && !tuned.winner->is_stale) entries_.emplace(tuned.problem, entry);
    }
  }
  std::map<Kind, std::vector<const Problem*>> by_kind;
  for (const auto& [problem, entry] : entries_) by_kind[kind_of(problem)].push_back(&problem);
  for (const auto& [kind, problems] : by_kind) groups_.emplace(kind, Group{Neighbourhood(problems), problems});
}

VendorTimes::Kind VendorTimes::kind_of(const Problem& problem) {
  const Operation& operation = problem.operation();
  std::vector<int64_t> traits;
  for (size_t i = 0; i < operation.fields.size(); ++i) {
    if (operation.fields[i].is_named()) traits.push_back(problem.values()[i]);
  }
  for (const BufferLayout& buffer : problem.buffers()) {
    traits.push_back(buffer.is_used() ? 1 : 0);
    traits.push_back(has_aligned_rows(buffer) ? 1 : 0);
  }
  return {operation.name, std::move(traits)};
}

const LogicEntry* VendorTimes::find(const Problem& problem) const {
  const auto found = entries_.find(problem);
  return found == entries_.end() ? nullptr : &found->second;
}

std::optional<double> VendorTimes::least_speedup_near(const Problem& problem, double octaves) const {
  constexpr size_t most_neighbours = 24;
  const auto group = groups_.find(kind_of(problem));
  if (group == groups_.end()) return std::nullopt;
  std::optional<double> least;
  for (const Neighbourhood::Neighbour& each : group->second.neighbourhood.find(problem, most_neighbours)) {
    const LogicEntry& entry = entries_.at(*group->second.problems[each.index]);
    const double speedup = entry.vendor_us.value() / entry.time_us;
    if (each.octaves <= octaves) least = std::min(least.value_or(speedup), speedup);
  }
  return least;
}

}  // namespace temper
