#include "problem/workload.h"

#include "base/log.h"

namespace temper {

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

}  // namespace temper
