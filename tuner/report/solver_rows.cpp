#include "report/solver_rows.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include <fmt/core.h>

#include "base/csv.h"
#include "report/result_rows.h"
#include "report/short_name.h"
#include "report/table.h"

namespace temper {
namespace {

double speedup(const Outcome& win, const SolverResult& rival) {
  return rival.verdict.timing.time_us / win.verdict.timing.time_us;
}

/// Null if none was asked. If none has passed, the first, which says why.
const SolverResult* best_vendor(const Outcome& win) {
  const SolverResult* best = nullptr;
  for (const SolverResult& rival : win.rivals) {
    if (rival.is_vendor && (best == nullptr || rival.outranks(*best))) best = &rival;
  }
  return best;
}

struct Mean {
  double logarithms = 0;
  size_t compared = 0;
  size_t problems = 0;

  void add(std::optional<double> ratio) {
    ++problems;
    if (!ratio) return;
    logarithms += std::log(*ratio);
    ++compared;
  }

  std::string text() const {
    return compared == 0 ? "-" : fmt::format("{:.3f}", std::exp(logarithms / static_cast<double>(compared)));
  }
};

/// One problem's speed-ups.
struct Ratios {
  std::optional<double> own_over_default;
  std::optional<double> own_over_best;
  std::optional<double> fastest_over_default;
};

struct Means {
  Mean own_over_default;
  Mean own_over_best;
  Mean fastest_over_default;

  void add(const Ratios& ratios) {
    own_over_default.add(ratios.own_over_default);
    own_over_best.add(ratios.own_over_best);
    fastest_over_default.add(ratios.fastest_over_default);
  }

  std::string lines(const std::string& name) const {
    if (own_over_best.compared == 0) return "";
    return fmt::format(
        "{} geometric mean of {} ({} of {} problems), for Temper's kernels over the vendor's best\n"
        "      over the vendor's default: {} for Temper's kernels, and {} for the faster of those and its best\n",
        own_over_best.text(), name, own_over_best.compared, own_over_best.problems, own_over_default.text(),
        fastest_over_default.text());
  }
};

}  // namespace

bool has_rivals(const std::vector<History>& histories) {
  return std::ranges::any_of(histories, [](const History& history) {
    return current_win(history) != nullptr && !current_win(history)->rivals.empty();
  });
}

std::string solvers_csv(const std::vector<History>& histories) {
  // Without those columns, a journal of 0.1.0 gives the file that it gave then, which shows that file to be unedited.
  const bool has_defaults = std::ranges::any_of(histories, [](const History& history) {
    return current_win(history) != nullptr && current_win(history)->vendor_default_us();
  });
  const auto line = [&](std::vector<std::string> cells) {
    if (!has_defaults) cells.resize(cells.size() - 2);
    return csv_row(cells);
  };
  std::string text = line({"problem", "tag", "device", "kernel", "time_us", "solver", "version", "variant", "status",
                           "solver_time_us", "ratio", "chosen", "message", "default_time_us", "default_ratio"});
  for (const History& history : histories) {
    const Outcome* win = current_win(history);
    if (win == nullptr) continue;
    const Subject& subject = history.subject;
    for (const SolverResult& rival : win->rivals) {
      const auto figure = [&](double value) { return rival.verdict.is_ok() ? format_figure(value, 6) : ""; };
      text += line({subject.problem.text(), subject.tag, device_label(subject.device), kernel_text(win->kernel),
                    format_figure(win->verdict.timing.time_us, 6), rival.variant.template_name,
                    rival.variant.source_hash, rival.variant.parameters, std::string(to_string(rival.verdict.status)),
                    figure(rival.verdict.timing.time_us), figure(speedup(*win, rival)), rival.has_won ? "yes" : "no",
                    rival.verdict.message, rival.default_us ? format_figure(*rival.default_us, 6) : "",
                    rival.default_us ? format_figure(*rival.default_us / win->verdict.timing.time_us, 6) : ""});
    }
  }
  return text;
}

std::string vendor_table(const std::vector<History>& histories) {
  Table table({"problem", "own us", "default us", "speed-up", "best us", "vs best", "the vendor's best"});
  const auto time = [](std::optional<double> us) { return us ? format_figure(*us) : ""; };
  const auto ratio = [](std::optional<double> value) { return value ? fmt::format("{:.3f}", *value) : ""; };
  std::map<std::string, Means> by_tag;
  Means all;
  for (const History& history : histories) {
    const Subject& subject = history.subject;
    const Outcome* win = current_win(history);
    const SolverResult* vendor = win == nullptr ? nullptr : best_vendor(*win);
    Ratios ratios;
    if (win == nullptr) {
      table.add({subject.problem.text(), "", "", "", "", "", "not tried: Temper has no verified kernel"});
    } else if (vendor != nullptr && !vendor->verdict.is_ok()) {
      table.add({subject.problem.text(), time(win->verdict.timing.time_us), "", "", "", "",
                 fmt::format("none ({}: {})", vendor->variant.template_name, vendor->verdict.message)});
    } else if (vendor != nullptr) {
      const double own_us = win->verdict.timing.time_us;
      const double best_us = vendor->verdict.timing.time_us;
      const std::optional<double> default_us = win->vendor_default_us();
      ratios.own_over_best = best_us / own_us;
      if (default_us) ratios = {*default_us / own_us, best_us / own_us, *default_us / std::min(own_us, best_us)};
      table.add({subject.problem.text(), time(own_us), time(default_us), ratio(ratios.own_over_default), time(best_us),
                 ratio(ratios.own_over_best), short_name(vendor->variant, subject.problem, subject.device)});
    }
    all.add(ratios);
    if (!subject.tag.empty()) by_tag[subject.tag].add(ratios);
  }
  std::string means;
  for (const auto& [tag, each] : by_tag) means += each.lines(tag);
  means += all.lines("all");
  return table.text() + (means.empty() ? "" : "\n" + means);
}

}  // namespace temper
