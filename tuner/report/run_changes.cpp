#include "report/run_changes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/log.h"
#include "base/text.h"
#include "measure/verdict.h"
#include "problem/problem.h"
#include "report/short_name.h"
#include "report/table.h"

namespace temper {
namespace {

using Kind = RunChanges::Kind;
using Change = RunChanges::Change;

constexpr std::array kind_names = {"broken", "slower", "faster", "fixed", "removed", "added"};

struct Result {
  std::string device;
  std::string kernel;
  std::string failure;
  std::optional<double> time_us;
  double spread = 0;
};

using Run = std::map<std::pair<std::string, std::string>, Result>;  // by problem and device

Result read_result(const CsvTable& table, const CsvRow& row) {
  const auto cell = [&](std::string_view column) -> const std::string& { return row.cells[table.column(column)]; };
  const auto refuse = [&](std::string_view column, const char* advice) {
    return InputError(table.where(row), fmt::format("{} is {}", column, quote(cell(column))), advice);
  };
  Result result{cell("device"), std::string(trim(cell("template") + " " + cell("params")))};
  try {
    if (parse_status(lower(cell("status"))) != Status::ok) {
      result.failure = cell("status");
      return result;
    }
  } catch (const InputError&) {
    throw;
  } catch (const Error&) {
    throw refuse("status", "write ok, or how the problem failed");
  }
  result.time_us = table.number(cell("time_us"));
  if (result.time_us.value_or(0) <= 0) throw refuse("time_us", "a row whose status is ok needs a time above 0");
  result.spread = (cell("spread_pct").empty() ? 0 : table.number(cell("spread_pct")).value_or(-1)) / 100;
  if (result.spread < 0) throw refuse("spread_pct", "write a percentage, or nothing");
  return result;
}

Run read_run(const fs::path& path) {
  std::error_code ignored;
  const CsvTable table = read_csv(fs::is_directory(path, ignored) ? path / "winners.csv" : path, {"problem"});
  Run run;
  for (const CsvRow& row : table.rows) {
    const std::string problem = join(split(row.cells[table.column("problem")], " \t"), " ");
    const Result result = read_result(table, row);
    if (!run.emplace(std::pair(problem, result.device), result).second)
      throw InputError(table.where(row), "this problem has a row already", "give winners.csv, not candidates.csv");
  }
  if (run.empty()) throw InputError({table.file}, "has no rows", "name a run that has finished a problem");
  return run;
}

std::optional<std::string> only_device(const Run& run) {
  std::set<std::string> devices;
  for (const auto& [key, result] : run) devices.insert(result.device);
  return devices.size() == 1 ? std::optional(*devices.begin()) : std::nullopt;
}

/// Runs on one device each are compared even if the devices differ.
void match_devices(Run& before, const Run& after) {
  const std::optional<std::string> old_device = only_device(before);
  const std::optional<std::string> new_device = only_device(after);
  if (!old_device || !new_device || old_device == new_device) return;
  log::warn("comparing a run on {} with one on {}", *old_device, *new_device);
  for (auto& [key, result] : std::exchange(before, {})) before[{key.first, *new_device}] = std::move(result);
}

/// The same for problems that tuning cannot tell apart, such as alpha=2, alpha=3 and alpha=other. A user's operation
/// is not at hand to say which fields are scalars, so there those in `scalars` are.
std::string identity_of(const std::string& problem, const std::set<std::string>& scalars) try {
  return Problem::parse(problem).key();
} catch (const InputError&) {
  std::vector<std::string> words = split(problem, " ");
  for (std::string& word : words) {
    const std::string field = word.substr(0, word.find('=') + 1);
    const double value = to_number(word.substr(field.size())).value_or(0);
    if (value != 0 && value != 1 && scalars.contains(words[0] + " " + field + "other")) word = field + "other";
  }
  return join(words, " ");
}

/// Writes a problem as the later run does, where the two differ only in scalars that count as `other`.
void match_scalars(Run& before, const Run& after) {
  std::set<std::string> scalars;  // as in "op=layer_norm epsilon=other"
  for (const Run* run : {&std::as_const(before), &after}) {
    for (const auto& [key, result] : *run) {
      const std::vector<std::string> words = split(key.first, " ");
      for (const std::string& word : words) {
        if (word.ends_with("=other")) scalars.insert(words[0] + " " + word);
      }
    }
  }
  std::map<Run::key_type, Run::key_type> unpaired;
  for (const auto& [key, result] : before) {
    if (!after.contains(key)) unpaired[{identity_of(key.first, scalars), key.second}] = key;
  }
  for (const auto& [key, result] : after) {
    if (before.contains(key)) continue;
    if (const auto old = unpaired.extract({identity_of(key.first, scalars), key.second}))
      before[key] = std::move(before.extract(old.mapped()).mapped());
  }
}

std::optional<Change> compare(const std::string& problem, const Result& before, const Result& after, double threshold) {
  Change change{Kind::broken, problem, after.device, before.time_us, after.time_us, 0, after.failure};
  if (!after.time_us) return before.time_us ? std::optional(change) : std::nullopt;
  change.note = before.kernel == after.kernel ? "the same kernel" : "now " + short_name(after.kernel);
  if (before.kernel != after.kernel && short_name(before.kernel) == short_name(after.kernel))
    change.note = "other parameters";
  change.kind = Kind::fixed;
  if (!before.time_us) return change;

  change.noise = std::max(threshold, before.spread + after.spread);
  change.kind = *after.time_us > *before.time_us ? Kind::slower : Kind::faster;
  const auto [shorter, longer] = std::minmax(*before.time_us, *after.time_us);
  return longer > shorter * (1 + change.noise) ? std::optional(change) : std::nullopt;
}

double log_ratio(std::optional<double> old_us, std::optional<double> new_us) {
  return old_us && new_us ? std::log(*new_us / *old_us) : 0;
}

}  // namespace

RunChanges compare_runs(const fs::path& old_run, const fs::path& new_run, double threshold) {
  Run before = read_run(old_run);
  const Run after = read_run(new_run);
  match_devices(before, after);
  match_scalars(before, after);

  RunChanges result;
  size_t shared = 0;
  double timed = 0;
  double log_ratios = 0;
  for (const auto& [key, old] : before) {
    const auto now = after.find(key);
    if (now == after.end()) {
      result.changes.push_back({Kind::removed, key.first, old.device, old.time_us});
      continue;
    }
    ++shared;
    timed += old.time_us && now->second.time_us ? 1 : 0;
    log_ratios += log_ratio(old.time_us, now->second.time_us);
    if (std::optional<Change> change = compare(key.first, old, now->second, threshold)) {
      result.changes.push_back(*std::move(change));
    } else {
      ++result.unchanged;
    }
  }
  if (shared == 0)
    throw InputError({new_run.string()}, "shares no problem with " + old_run.string(), "name two runs of one workload");
  for (const auto& [key, now] : after) {
    if (!before.contains(key))
      result.changes.push_back({Kind::added, key.first, now.device, {}, now.time_us, 0, now.failure});
  }
  if (timed > 0) result.mean_ratio = std::exp(log_ratios / timed);
  std::ranges::stable_sort(result.changes, {}, [](const Change& change) {
    return std::pair(change.kind, -std::abs(log_ratio(change.old_us, change.new_us)));
  });
  return result;
}

bool RunChanges::has_regression() const {
  return std::ranges::any_of(changes, [](const Change& change) { return change.kind <= Kind::slower; });
}

std::string RunChanges::text() const {
  const auto time = [](std::optional<double> us) { return us ? format_figure(*us) : ""; };
  Table table({"change", "problem", "device", "old us", "new us", "time %", "noise %", "note"});
  std::array<size_t, kind_names.size()> counts{};
  for (const auto& [kind, problem, device, old_us, new_us, noise, note] : changes) {
    ++counts.at(static_cast<size_t>(kind));
    const bool is_timed = old_us && new_us;
    table.add({kind_names.at(static_cast<size_t>(kind)), problem, device, time(old_us), time(new_us),
               is_timed ? fmt::format("{:+.1f}", 100 * std::expm1(log_ratio(old_us, new_us))) : "",
               is_timed ? fmt::format("{:.1f}", 100 * noise) : "", note});
  }
  std::string text = changes.empty() ? "" : table.text() + "\n";
  for (size_t kind = 0; kind < counts.size(); ++kind) {
    if (counts.at(kind) > 0) text += fmt::format("{} {}, ", counts.at(kind), kind_names.at(kind));
  }
  text += fmt::format("{} unchanged", unchanged);
  if (mean_ratio) text += fmt::format("; time changed by {:+.1f}% as a geometric mean", 100 * (*mean_ratio - 1));
  return text + "\n";
}

}  // namespace temper
