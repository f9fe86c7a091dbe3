#include "problem/workload.h"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "base/log.h"
#include "base/text.h"

namespace temper {
namespace {

/// The key of the problem with `field` rounded up to a power of two. Strides may depend on it, so they are left out.
std::string bucket_key(const Problem& problem, size_t field) {
  const Operation& operation = problem.operation();
  std::string key = operation.name;
  for (size_t i = 0; i < operation.fields.size(); ++i) {
    const auto value = static_cast<uint64_t>(problem.values()[i]);
    if (operation.fields[i].kind != Field::Kind::stride)
      key += fmt::format(" {}", i == field ? std::bit_ceil(value) : value);
  }
  return key;
}

}  // namespace

void Workload::add(WorkItem item) {
  const auto [position, fresh] = positions_.emplace(item.problem.key(), items_.size());
  if (fresh) {
    items_.push_back(std::move(item));
    return;
  }
  ++merged_;
  WorkItem& first = items_[position->second];
  first.weight += item.weight;
  if (first.tag.empty()) first.tag = item.tag;
  if (first.edits != item.edits && !(first.edits->empty() && item.edits->empty())) {
    log::warn("{} is listed again; the space of its first mention holds", position->first);
  }
}

std::vector<WorkItem> bucket(const std::vector<WorkItem>& items, const std::string& field) {
  std::vector<WorkItem> buckets;
  std::vector<double> heaviest;
  std::unordered_map<std::string, size_t> positions;
  bool is_known = false;
  for (const WorkItem& item : items) {
    const Operation& operation = item.problem.operation();
    const std::optional<size_t> index = operation.find_field(field);
    const bool has_size = index && operation.fields[*index].kind == Field::Kind::size;
    is_known = is_known || has_size;
    const auto [position, fresh] =
        positions.emplace(has_size ? bucket_key(item.problem, *index) : item.problem.key(), buckets.size());
    if (fresh) {
      buckets.push_back(item);
      heaviest.push_back(item.weight);
      continue;
    }
    WorkItem& kept = buckets[position->second];
    const double total = kept.weight + item.weight;
    if (item.weight >= heaviest[position->second]) {
      kept = item;
      heaviest[position->second] = item.weight;
    }
    kept.weight = total;
  }
  if (!is_known) throw InputError({"--bucket"}, "no problem has a size called " + quote(field), "name one such as n");
  return buckets;
}

}  // namespace temper
