#include <fmt/core.h>

#include "base/text.h"
#include "cli/command.h"
#include "report/run_changes.h"

namespace temper::cli {
namespace {

ExitStatus diff(const Arguments& arguments) {
  const std::vector<std::string>& runs = arguments.operands();
  if (runs.size() != 2) throw InputError({}, "diff compares two runs", "write temper diff OLD NEW");
  std::string percent = arguments.text("threshold", "3");
  if (percent.ends_with('%')) percent.pop_back();
  const double threshold = to_number(percent).value_or(-1);
  if (threshold < 0) throw InputError({"--threshold"}, quote(percent) + " is not a percentage", "write one such as 3");

  const RunChanges changes = compare_runs(runs[0], runs[1], threshold / 100);
  fmt::print("{}", changes.text());
  return changes.has_regression() ? failed : done;
}

}  // namespace

Command diff_command() {
  return {.name = "diff",
          .summary = "the changes beyond noise between two results folders or CSV files; exits with 1 on a regression",
          .operands = "OLD NEW",
          .example = "results/monday results/friday",
          .options = {{"threshold", "PERCENT", "ignore changes in time below this, whatever the spread (default: 3)"}},
          .run = diff};
}

}  // namespace temper::cli
