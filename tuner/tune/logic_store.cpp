#include "tune/logic_store.h"

#include <algorithm>

#include "base/log.h"
#include "logic/logic_file.h"
#include "logic/selector.h"

namespace temper {

LogicStore::LogicStore(fs::path folder, Catalog catalog, std::vector<Logic> advice)
    : folder_(std::move(folder)), catalog_(std::move(catalog)), advice_(std::move(advice)) {
  std::error_code ignored;
  if (fs::exists(folder_, ignored)) std::ranges::move(load_logic(folder_), std::back_inserter(advice_));
}

Logic& LogicStore::logic_for(const Problem& problem, const DeviceInfo& device) {
  const std::pair key(device.id(), &problem.operation());
  if (!logic_.contains(key)) logic_.emplace(key, load_logic(folder_, device, problem.operation()));
  return logic_.at(key);
}

std::optional<LogicStore::Incumbent> LogicStore::incumbent(const Problem& problem, const DeviceInfo& device) {
  const std::scoped_lock lock(mutex_);
  const Logic& logic = logic_for(problem, device);
  const auto entry = logic.entries.find(problem);
  if (entry == logic.entries.end()) return std::nullopt;
  const StoredKernel& stored = entry->second.kernel;
  return Incumbent{stored, KernelResolver(logic, catalog_).resolve(stored), entry->second.solver};
}

std::vector<Kernel> LogicStore::nearby_winners(const Problem& problem, const DeviceInfo& device) {
  std::unique_lock lock(mutex_);
  std::vector<Logic> known = {logic_for(problem, device)};
  lock.unlock();
  std::ranges::copy_if(advice_, std::back_inserter(known), [&](const Logic& logic) {
    return logic.operation == &problem.operation() && logic.device.target.name() == device.target.name();
  });
  const Selector selector(std::move(known), catalog_, device);
  constexpr size_t most_of_other_kinds = 2;
  std::vector<Kernel> kernels = selector.winners_of_other_kinds(problem);
  kernels.resize(std::min(kernels.size(), most_of_other_kinds));
  std::ranges::copy(selector.nearby_winners(problem), std::back_inserter(kernels));
  return kernels;
}

void LogicStore::accept(const Winner& winner) {
  const std::scoped_lock lock(mutex_);
  logic_for(winner.problem, winner.device).accept(winner);
  unsaved_.push_back(winner);
  if (Clock::now() >= next_save_) save_unsaved();
}

void LogicStore::save() {
  const std::scoped_lock lock(mutex_);
  save_unsaved();
}

void LogicStore::withdraw(const Problem& problem, const DeviceInfo& device, const std::string& kernel_id) {
  const auto remove = [&](Logic& logic) {
    const auto entry = logic.entries.find(problem);
    if (entry != logic.entries.end() && entry->second.kernel.id() == kernel_id) logic.entries.erase(entry);
  };
  const std::scoped_lock lock(mutex_);
  remove(logic_for(problem, device));
  update_logic(folder_, device, problem.operation(), remove);
}

void LogicStore::forget() {
  const std::scoped_lock lock(mutex_);
  logic_.clear();
}

void LogicStore::save_unsaved() {
  const Clock::time_point start = Clock::now();
  while (!unsaved_.empty()) {
    const DeviceInfo device = unsaved_.front().device;
    const Operation& operation = unsaved_.front().problem.operation();
    const auto belongs = [&](const Winner& winner) {
      return winner.device.id() == device.id() && &winner.problem.operation() == &operation;
    };
    update_logic(folder_, device, operation, [&](Logic& logic) {
      for (const Winner& winner : unsaved_) {
        if (!belongs(winner) || logic.accept(winner)) continue;
        log::warn("{}: the logic keeps a kernel from another run; tune it again to time the two together",
                  winner.problem.text());
      }
      logic_.insert_or_assign({device.id(), &operation}, logic);  // with what other processes have added
    });
    std::erase_if(unsaved_, belongs);
  }
  constexpr double work_between_saves = 50;
  next_save_ = seconds_from_now(work_between_saves * seconds_since(start));
}

}  // namespace temper
