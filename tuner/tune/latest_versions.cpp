#include "tune/latest_versions.h"

#include <algorithm>

#include "logic/logic_file.h"
#include "tune/journal_reader.h"

namespace temper {

LatestVersions::LatestVersions(const std::vector<Logic>& inputs, const std::vector<Winner>& winners,
                               const std::vector<fs::path>& journal_files, const fs::path& target) {
  for (const Logic& logic : inputs) meet(*logic.operation, logic.declared_at);
  for (const Winner& winner : winners) meet(winner.problem.operation(), 0);
  if (latest_.empty()) return;
  const std::map<const Operation*, int64_t> last_tuned = read_journal(journal_files).last_tuned;
  for (const auto& [operation, stamp] : last_tuned) meet(*operation, stamp);
  if (std::error_code ignored; !fs::exists(target, ignored)) return;
  for (const Logic& logic : load_logic(target)) {
    const auto known = latest_.find(logic.operation->name);
    if (known == latest_.end()) continue;
    const bool is_dated = logic.declared_at != 0 || last_tuned.contains(logic.operation);
    if (!is_dated || logic.declared_at >= known->second.stamp)
      known->second = {logic.operation, std::max(logic.declared_at, known->second.stamp)};
  }
}

void LatestVersions::meet(const Operation& operation, int64_t stamp) {
  if (!operation.is_custom) return;
  Version& latest = latest_.try_emplace(operation.name, Version{&operation, stamp}).first->second;
  if (stamp > latest.stamp) latest = {&operation, stamp};
}

const Operation& LatestVersions::of(const Operation& operation) const {
  return operation.is_custom ? *latest_.at(operation.name).operation : operation;
}

int64_t LatestVersions::stamp_of(const Operation& operation) const {
  return operation.is_custom ? latest_.at(operation.name).stamp : 0;
}

}  // namespace temper
