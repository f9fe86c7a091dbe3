// What changed between two runs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.h"

namespace temper {

struct RunChanges {
  enum class Kind { broken, slower, faster, fixed, removed, added };

  struct Change {
    Kind kind;
    std::string problem;
    std::string device;
    std::optional<double> old_us;
    std::optional<double> new_us;
    double noise = 0;  // as a fraction
    std::string note;
  };

  std::vector<Change> changes;  // by kind, and then the largest first
  size_t unchanged = 0;
  std::optional<double> mean_ratio;  // geometric, of new time over old, wherever both have one

  bool has_regression() const;
  std::string text() const;
};

/// Each path is a results folder, or a CSV of winners or from `temper bench`. A change in time counts when it passes
/// both `threshold`, a fraction, and the two spreads together. Throws InputError.
RunChanges compare_runs(const fs::path& old_run, const fs::path& new_run, double threshold);

}  // namespace temper
