#include "tune/workload_cost.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace temper {
namespace {

std::vector<WorkItem> select_by_rank(const std::vector<WorkItem>& items,
                                     const std::function<double(const WorkItem&)>& key,
                                     const std::function<bool(size_t rank)>& is_kept) {
  std::vector<double> keys(items.size());
  std::ranges::transform(items, keys.begin(), key);
  const std::vector<size_t> order = descending_order(keys);
  std::vector<bool> kept(items.size());
  for (size_t rank = 0; rank < order.size(); ++rank) kept[order[rank]] = is_kept(rank);
  std::vector<WorkItem> result;
  for (size_t i = 0; i < items.size(); ++i) {
    if (kept[i]) result.push_back(items[i]);
  }
  return result;
}

}  // namespace

std::vector<WorkItem> most_important(const std::vector<WorkItem>& items, size_t count, const DeviceInfo& device) {
  return select_by_rank(
      items, [&](const WorkItem& item) { return item.weight * guess_time_us(item.problem, device); },
      [&](size_t rank) { return rank < count; });
}

std::vector<WorkItem> shard(const std::vector<WorkItem>& items, size_t index, size_t shards) {
  return select_by_rank(
      items, [](const WorkItem& item) { return item.problem.flops(); },
      [&](size_t rank) { return rank % shards == index % shards; });
}

std::vector<size_t> descending_order(const std::vector<double>& keys) {
  std::vector<size_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return keys[i]; });
  return order;
}

}  // namespace temper
