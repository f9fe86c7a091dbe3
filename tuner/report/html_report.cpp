#include "report/html_report.h"

#include <cmath>
#include <string_view>
#include <utility>

#include "base/csv.h"
#include "base/log.h"
#include "base/text.h"
#include "report/analysis.h"
#include "report/page_files.h"
#include "report/result_rows.h"
#include "report/short_name.h"
#include "report/solver_rows.h"
#include "report/table.h"

namespace temper {
namespace {

/// More digits would only make the page larger.
Json figure(std::optional<double> value) {
  return value && std::isfinite(*value) ? Json(to_number(format_figure(*value, 5)).value_or(*value)) : Json();
}

class PageData {
 public:
  explicit PageData(const ReportOptions& options) : options_(options) {}

  void add(const History& history) {
    const std::vector<CandidateRecord> candidates = history.current_candidates();
    const Subject& subject = history.subject;
    auto& [effects, failures] = by_device_[device_label(subject.device)];
    effects.add(candidates);
    for (const CandidateRecord& record : candidates) failures.add(subject.problem, record.kernel, record.verdict);
    if (candidates.empty() && !history.outcomes.empty())
      failures.add(subject.problem, {}, history.outcomes.back().verdict);

    Json progress = Json::array();
    for (const auto& [tried, time_us] : improvements(candidates))
      progress.append(Json::array({tried, figure(time_us)}));
    Json row = Json::object({{"problem", subject.problem.text()},
                             {"tag", subject.tag},
                             {"device", device_label(subject.device)},
                             {"emulated", subject.device.target.emulated},
                             {"weight", subject.weight},
                             {"tried", candidates.size()},
                             {"progress", progress}});
    if (const Outcome* win = current_win(history)) {
      add_winner(history, *win, row);
    } else {
      row.set("failure", history.outcomes.empty() ? "unfinished" : to_string(history.outcomes.back().verdict.status));
    }
    rows_.append(std::move(row));
  }

  Json finish() const {
    if (outdated_ratios_ > 0) {
      log::warn("leaving out {}, measured with another kernel than the winner; compare again",
                counted(outdated_ratios_, "vendor ratio"));
    }
    Json effects = Json::array();
    Json failures = Json::array();
    for (const auto& [device, analysis] : by_device_) {
      for (const auto& [tmpl, parameter, share, best_value, candidates] : analysis.effects.effects()) {
        effects.append(Json::object({{"device", device},
                                     {"template", tmpl},
                                     {"parameter", parameter},
                                     {"share", figure(share)},
                                     {"best", best_value},
                                     {"candidates", candidates}}));
      }
      for (const auto& [status, count, message, problem, kernel] : analysis.failures.groups()) {
        failures.append(Json::object({{"device", device},
                                      {"status", to_string(status)},
                                      {"count", count},
                                      {"message", message},
                                      {"problem", problem},
                                      {"kernel", kernel}}));
      }
    }
    Json attachments = Json::array();
    for (const auto& [name, text] : options_.attachments)
      attachments.append(Json::object({{"name", name}, {"text", text}}));
    return Json::object({{"title", options_.title},
                         {"peakTflops", figure(options_.peak_tflops)},
                         {"peakBandwidth", figure(options_.peak_gb_per_s)},
                         {"rows", rows_},
                         {"effects", effects},
                         {"failures", failures},
                         {"attachments", attachments}});
  }

 private:
  struct Analysis {
    ParameterEffects effects;
    FailureGroups failures;
  };

  void add_winner(const History& history, const Outcome& win, Json& row) {
    const ResultRow result{&history.subject, win.kernel, win.verdict};
    const double time_us = win.verdict.timing.time_us;
    const std::string kernel = kernel_text(win.kernel);
    row.set("kernel", kernel);
    row.set("name", short_name(win.kernel, history.subject.problem, history.subject.device));
    if (win.footprint) {
      row.set("registers", win.footprint->registers);
      row.set("lds", win.footprint->lds_bytes);
      row.set("occupancy", win.footprint->occupancy);
    }
    row.set("time", figure(time_us));
    row.set("tflops", figure(result.tflops()));
    row.set("bandwidth", figure(result.gb_per_s()));
    if (const std::optional<double> default_us = default_time_us(history))
      row.set("overDefault", figure(*default_us / time_us));

    if (const std::optional<double> ratio = vendor_ratio(history.subject, kernel)) {
      row.set("overVendor", figure(ratio));
    } else if (const std::optional<double> vendor_us = win.vendor_default_us()) {
      row.set("overVendor", figure(*vendor_us / time_us));
    }
    if (const SolverResult* rival = win.winning_solver()) {
      row.set("solver", short_name(rival->variant, history.subject.problem, history.subject.device));
      row.set("solverTime", figure(rival->verdict.timing.time_us));
    }
  }

  std::optional<double> vendor_ratio(const Subject& subject, const std::string& kernel) {
    const auto [first, last] = options_.vendor.equal_range(subject.problem.text());
    std::optional<double> ratio;
    bool is_outdated = false;
    for (auto each = first; each != last; ++each) {
      const VendorRatio& known = each->second;
      if (!known.device.empty() && known.device != subject.device.model && known.device != device_label(subject.device))
        continue;
      if (known.kernel == kernel) ratio = known.ratio;
      is_outdated = !ratio;
    }
    outdated_ratios_ += is_outdated ? 1 : 0;
    return ratio;
  }

  const ReportOptions& options_;
  Json rows_ = Json::array();
  std::map<std::string, Analysis> by_device_;
  size_t outdated_ratios_ = 0;
};

/// With no "<" in it, no text can end the element that holds it.
std::string inert(const std::string& json) {
  std::string text;
  for (const char c : json) text += c == '<' ? "\\u003c" : std::string(1, c);
  return text;
}

}  // namespace

std::multimap<std::string, VendorRatio> read_vendor_ratios(const fs::path& path) {
  const CsvTable table = read_csv(path, {"problem"});
  const size_t problem = table.column("problem");
  const size_t kernel = table.column("kernel");
  const size_t ratio = table.column("ratio");
  const std::optional<size_t> device = table.find_column("device");
  std::multimap<std::string, VendorRatio> ratios;
  for (const CsvRow& row : table.rows) {
    if (row.cells[ratio].empty()) continue;
    const double number = table.number(row.cells[ratio]).value_or(0);
    if (number <= 0) {
      throw InputError(table.where(row), fmt::format("the ratio {} is not a positive number", quote(row.cells[ratio])),
                       "leave it empty where there is none");
    }
    ratios.emplace(row.cells[problem], VendorRatio{row.cells[kernel], number, device ? row.cells[*device] : ""});
  }
  return ratios;
}

OutputKind html_output(std::string writer) {
  return {.writer = std::move(writer),
          .comment_start = "<!-- ",
          .comment_end = " -->",
          .recognizes = [](std::string_view text) {
            return text.starts_with("<!doctype html>") &&
                   text.find("<title>Temper report</title>") != std::string_view::npos;
          }};
}

std::string html_report(const std::vector<History>& histories, const ReportOptions& options) {
  PageData data(options);
  for (const History& history : histories) data.add(history);
  std::string page(page_html);
  const auto fill = [&](std::string_view mark, std::string_view text) {
    page.replace(page.find(mark), mark.size(), text);
  };
  fill("/* report.css */", page_css);
  fill("/* report.js */", page_js);
  fill("/* data */", inert(data.finish().dump()));
  return page;
}

}  // namespace temper
