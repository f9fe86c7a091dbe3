#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/files.h"
#include "logic/logic.h"

namespace temper {

/// Of the versions of each user's operation that a merge meets, the one that was tuned last.
class LatestVersions {
 public:
  /// The version in `target`, the logic that is merged into, stays unless another is known to be later.
  LatestVersions(const std::vector<Logic>& inputs, const std::vector<Winner>& winners,
                 const std::vector<fs::path>& journal_files, const fs::path& target);

  const Operation& of(const Operation& operation) const;

  /// As in Logic::declared_at.
  int64_t stamp_of(const Operation& operation) const;

 private:
  struct Version {
    const Operation* operation;
    int64_t stamp;
  };

  void meet(const Operation& operation, int64_t stamp);

  std::map<std::string, Version> latest_;
};

}  // namespace temper
