#include "tune/winner_index.h"

#include <algorithm>

namespace temper {
namespace {

constexpr size_t block_entries = 128;
constexpr size_t most_of_other_kinds = 2;
constexpr size_t most_kernels = 64;

}  // namespace

WinnerIndex::WinnerIndex(std::vector<Logic> known, Catalog catalog, DeviceInfo device)
    : catalog_(std::move(catalog)), device_(std::move(device)), without_logic_({}, catalog_, device_) {
  selectors_.emplace_back(std::move(known), catalog_, device_);
}

void WinnerIndex::add(const Logic& logic, const Problem& problem) {
  if (!block_) block_ = Logic{.device = logic.device, .operation = logic.operation};
  block_->entries.insert_or_assign(problem, logic.entries.at(problem));
  block_->templates = logic.templates;
  if (block_->entries.size() < block_entries) return;
  selectors_.emplace_front(std::vector{*std::exchange(block_, {})}, catalog_, device_);
}

std::vector<Kernel> WinnerIndex::around(const Problem& problem) {
  std::vector<Kernel> kernels;
  Explanation nearby;
  const auto ask = [&](const Selector& selector) {
    std::ranges::move(selector.winners_of_other_kinds(problem), std::back_inserter(kernels));
    std::ranges::move(selector.nearby_winners(problem), std::back_inserter(nearby));
  };
  if (block_) ask(Selector({*block_}, catalog_, device_));
  std::ranges::for_each(selectors_, ask);

  kernels.resize(std::min(kernels.size(), most_of_other_kinds));
  if (const std::optional<Selection> untuned = without_logic_.predict(problem))
    kernels.insert(kernels.begin(), *untuned->kernel);
  std::ranges::stable_sort(nearby, {}, &Consideration::score);
  for (const Consideration& each : nearby) {
    if (kernels.size() < most_kernels && std::ranges::count(kernels, *each.kernel) == 0)
      kernels.push_back(*each.kernel);
  }
  return kernels;
}

}  // namespace temper
