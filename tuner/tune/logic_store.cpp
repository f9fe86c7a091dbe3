#include "tune/logic_store.h"

#include <algorithm>

#include "base/log.h"
#include "logic/logic_file.h"

namespace temper {
namespace {

/// The tuner verifies whatever it times, so it can also try values that a changed descriptor no longer lists.
std::optional<ResolvedKernel> resolve(const StoredKernel& stored, const Logic& logic, const Catalog& catalog) {
  if (std::optional<ResolvedKernel> resolved = KernelResolver(logic, catalog).resolve(stored)) return resolved;
  const std::shared_ptr<const Template> tmpl = catalog.find(stored.template_name);
  if (!tmpl || tmpl->operation != logic.operation) return std::nullopt;
  try {
    return ResolvedKernel{Kernel::parse(tmpl, stored.parameters), true};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

// Rewriting costs about 40 us an entry. It may take 10 ms for each winner, or 0.2% of a slow run, and never over 2%.
bool LogicStore::File::is_due() const {
  const double seconds = seconds_since(saved_at);
  const double allowed_seconds = 0.01 * static_cast<double>(unsaved.size()) + 0.002 * seconds;
  return 40e-6 * static_cast<double>(logic.entries.size()) <= allowed_seconds && save_seconds <= 0.02 * seconds;
}

LogicStore::LogicStore(fs::path folder, Catalog catalog, std::vector<Logic> advice)
    : folder_(std::move(folder)), catalog_(std::move(catalog)), advice_(std::move(advice)) {
  std::error_code ignored;
  if (fs::exists(folder_, ignored)) std::ranges::move(load_logic(folder_), std::back_inserter(advice_));
}

LogicStore::File& LogicStore::file_for(const Problem& problem, const DeviceInfo& device) {
  const std::pair key(device.id(), &problem.operation());
  if (const auto known = files_.find(key); known != files_.end()) return known->second;
  Logic logic = load_logic(folder_, device, problem.operation());
  File& file = files_[key];
  file.logic = std::move(logic);
  return file;
}

WinnerIndex& LogicStore::index_of(File& file, const DeviceInfo& device) {
  if (file.index) return *file.index;
  std::vector<Logic> known;
  std::ranges::copy_if(advice_, std::back_inserter(known), [&](const Logic& logic) {
    return logic.operation->name == file.logic.operation->name && logic.device.target.name() == device.target.name();
  });
  return file.index.emplace(std::move(known), catalog_, device);
}

std::optional<LogicStore::Incumbent> LogicStore::incumbent(const Problem& problem, const DeviceInfo& device) {
  const std::scoped_lock lock(mutex_);
  const Logic& logic = file_for(problem, device).logic;
  const auto entry = logic.entries.find(problem);
  if (entry == logic.entries.end()) return std::nullopt;
  const StoredKernel& stored = entry->second.kernel;
  return Incumbent{stored, resolve(stored, logic, catalog_), entry->second.solver};
}

std::vector<Kernel> LogicStore::first_guesses(const Problem& problem, const DeviceInfo& device) {
  const std::scoped_lock lock(mutex_);
  return index_of(file_for(problem, device), device).around(problem);
}

void LogicStore::accept(const Winner& winner) {
  const std::scoped_lock lock(mutex_);
  File& file = file_for(winner.problem, winner.device);
  if (!file.logic.accept(winner)) return;
  if (file.index) file.index->add(file.logic, winner.problem);
  file.unsaved.push_back(winner);
  if (file.is_due()) save(file);
}

void LogicStore::save() {
  const std::scoped_lock lock(mutex_);
  for (auto& [key, file] : files_) save(file);
}

void LogicStore::withdraw(const Problem& problem, const DeviceInfo& device, const std::string& kernel_id) {
  const auto remove = [&](Logic& logic) {
    const auto entry = logic.entries.find(problem);
    if (entry != logic.entries.end() && entry->second.kernel.id() == kernel_id) logic.entries.erase(entry);
  };
  const std::scoped_lock lock(mutex_);
  remove(file_for(problem, device).logic);
  update_logic(folder_, device, problem.operation(), remove);
}

void LogicStore::forget() {
  const std::scoped_lock lock(mutex_);
  files_.clear();
}

void LogicStore::save(File& file) {
  if (file.unsaved.empty()) return;
  const Clock::time_point start = Clock::now();
  update_logic(folder_, file.unsaved.front().device, *file.logic.operation, [&](Logic& logic) {
    for (const Winner& winner : file.unsaved) {
      if (logic.accept(winner)) continue;
      log::warn("{}: the logic keeps a kernel from another run; tune it again to time the two together",
                winner.problem.text());
    }
    // Other processes may have added entries.
    for (const auto& [problem, entry] : logic.entries) {
      if (file.index && !file.logic.entries.contains(problem)) file.index->add(logic, problem);
    }
    file.logic = logic;
  });
  file.unsaved.clear();
  file.saved_at = Clock::now();
  file.save_seconds = seconds_since(start);
}

}  // namespace temper
