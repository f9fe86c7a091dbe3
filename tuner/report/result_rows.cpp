#include "report/result_rows.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/log.h"
#include "base/text.h"
#include "measure/signals.h"
#include "report/short_name.h"
#include "report/solver_rows.h"
#include "report/table.h"
#include "tune/journal_reader.h"

namespace temper {
namespace {

/// What all rows of one subject share.
struct SubjectCells {
  std::string problem;
  std::string device;
  double bytes;

  explicit SubjectCells(const Subject& subject)
      : problem(subject.problem.text()), device(device_label(subject.device)), bytes(subject.problem.bytes()) {}
};

std::string csv_line(const ResultRow& row, const SubjectCells& shared) {
  const auto& [subject, kernel, verdict] = row;
  const auto figure = [&](double value, int digits) { return row.verdict.is_ok() ? format_figure(value, digits) : ""; };
  const bool needs_caveat = verdict.is_ok() && verdict.message.empty() && subject->device.target.emulated;
  return csv_row({shared.problem, subject->tag, shared.device, kernel.template_name, kernel.parameters,
                  std::string(to_string(verdict.status)), figure(verdict.timing.time_us, 6),
                  figure(verdict.timing.spread_pct, 2), figure(row.tflops(), 5),
                  figure(shared.bytes / verdict.timing.time_us / 1e3, 5), figure(verdict.error, 2),
                  needs_caveat ? "CPU time on the emulator" : verdict.message});
}

/// What serves the problem: the kernel, or the solver that beat it.
ResultRow winner_row(const Subject& subject, const Outcome& outcome) {
  if (const SolverResult* rival = outcome.winning_solver()) return {&subject, rival->variant, rival->verdict};
  return {&subject, outcome.kernel, outcome.verdict};
}

/// The texts of a results folder's CSV files.
class Reports {
 public:
  explicit Reports(size_t journal_bytes = 0) {
    candidates_.reserve(journal_bytes);  // a row is shorter than its line, and growing would hold the text twice
  }

  void add(const History& history) {
    const SubjectCells shared(history.subject);
    for (CandidateRecord& record : history.current_candidates())
      candidates_ += csv_line({&history.subject, std::move(record.kernel), std::move(record.verdict)}, shared);
    if (history.outcomes.empty()) return;
    const Outcome& last = history.outcomes.back();
    winners_ += csv_line(winner_row(history.subject, last), shared);
    if (!last.rivals.empty()) with_rivals_.push_back({.subject = history.subject, .outcomes = {last}});
  }

  bool has_solvers() const { return has_rivals(with_rivals_); }

  /// Once for each name.
  std::string take(std::string_view name) {
    if (name == "solvers.csv") return solvers_csv(with_rivals_);
    return std::move(name == "winners.csv" ? winners_ : candidates_);
  }

 private:
  std::string candidates_ = results_csv({});
  std::string winners_ = results_csv({});
  std::vector<History> with_rivals_;
};

/// Without the rows in which version 0.1.0 blamed a kernel for a signal from outside, as a journal is read without
/// them.
std::vector<std::string> lasting_rows(std::string_view csv) {
  constexpr std::string_view crash = ",crash,,,,,,";
  std::vector<std::string> rows = split(csv, "\n");
  std::erase_if(rows, [&](const std::string& row) {
    const size_t at = row.find(crash);
    const size_t message = at == std::string::npos ? at : row.find_first_not_of('"', at + crash.size());
    return message != std::string::npos && blames_outside_signal({Status::crash, row.substr(message)});
  });
  return rows;
}

/// Whether the journal gives this text, or did before its last few runs, which may have been killed.
bool is_from_journal(const fs::path& results, std::string_view name, std::string_view text) {
  constexpr int most_killed_runs = 8;
  const std::vector<std::string> rows = lasting_rows(text);
  std::vector<fs::path> files = find_files(Journal::folder_in(results), ".jsonl");
  for (int left_out = 0; left_out <= most_killed_runs && !files.empty(); ++left_out) {
    const JournalContents journal = read_journal(files);
    Reports reports;
    for (const auto& [key, history] : journal.histories) reports.add(history);
    if (lasting_rows(reports.take(name)) == rows) return true;
    if (std::erase(files, journal.last_file) == 0) break;
  }
  return false;
}

OutputFile report_file(const fs::path& results, std::string_view name, const OverwritePolicy& policy) {
  const auto reproduces = [results, name](std::string_view text) { return is_from_journal(results, name, text); };
  return {results / name, {.writer = "temper tune", .reproduces = reproduces}, policy};
}

std::optional<OutputFile> report_file_unless_kept(const fs::path& results, std::string_view name,
                                                  const OverwritePolicy& policy) {
  try {
    return report_file(results, name, policy);
  } catch (const InputError& error) {
    log::warn("{}", error.what());
    return std::nullopt;
  }
}

}  // namespace

std::string kernel_text(const StoredKernel& kernel) {
  return kernel.parameters.empty() ? kernel.template_name : kernel.template_name + " " + kernel.parameters;
}

const Outcome* current_win(const History& history) {
  return !history.outcomes.empty() && history.outcomes.back().has_winner() ? &history.outcomes.back() : nullptr;
}

std::optional<double> default_time_us(const History& history) {
  std::optional<double> time;
  for (const CandidateRecord& record : history.current_candidates()) {
    if (record.is_default && record.verdict.is_ok()) time = record.verdict.timing.time_us;
  }
  return time;
}

std::string device_label(const DeviceInfo& device) {
  return device.target.emulated ? device.target.name() : device.id();
}

std::string results_csv(const std::vector<ResultRow>& rows) {
  std::string text = csv_row({"problem", "tag", "device", "template", "params", "status", "time_us", "spread_pct",
                              "tflops", "gb_per_s", "error", "message"});
  for (const ResultRow& row : rows) text += csv_line(row, SubjectCells(*row.subject));
  return text;
}

void require_replaceable_reports(const fs::path& results, const OverwritePolicy& policy) {
  std::vector<OutputFile> files;
  for (const char* name : {"candidates.csv", "winners.csv", "solvers.csv"})
    files.push_back(report_file(results, name, policy));
  for (const OutputFile& file : files) file.adopt();
}

void write_reports(const fs::path& results, Journal& journal, const OverwritePolicy& policy) {
  const FolderLock lock(results);
  const auto candidates_file = report_file_unless_kept(results, "candidates.csv", policy);
  const auto winners_file = report_file_unless_kept(results, "winners.csv", policy);
  const auto solvers_file = report_file_unless_kept(results, "solvers.csv", policy);
  journal.read_others();
  Reports reports(journal.bytes());
  journal.for_each([&](const History& history) { reports.add(history); });
  if (candidates_file) candidates_file->write(reports.take("candidates.csv"));
  if (winners_file) winners_file->write(reports.take("winners.csv"));
  if (solvers_file && (reports.has_solvers() || fs::exists(solvers_file->path())))
    solvers_file->write(reports.take("solvers.csv"));
}

std::string winners_table(const std::vector<History>& histories) {
  const bool is_emulated =
      std::ranges::any_of(histories, [](const History& history) { return history.subject.device.target.emulated; });
  Table table({"problem", is_emulated ? "CPU us" : "us", "TFLOP/s", "GB/s", "vs default", "tried", "winner"});
  for (const History& history : histories) {
    const Subject& subject = history.subject;
    const std::string tried = std::to_string(history.current_candidates().size());
    const Outcome* win = current_win(history);
    if (win == nullptr) {
      const Status status = history.outcomes.empty() ? Status::skipped : history.outcomes.back().verdict.status;
      table.add({subject.problem.text(), "", "", "", "", tried, fmt::format("none ({})", to_string(status))});
      continue;
    }
    const ResultRow row = winner_row(subject, *win);
    const double time_us = row.verdict.timing.time_us;
    const std::optional<double> default_us = default_time_us(history);
    table.add({subject.problem.text(), format_figure(time_us), format_figure(row.tflops(), 3),
               format_figure(row.gb_per_s(), 3), default_us ? fmt::format("{:.2f}", *default_us / time_us) : "", tried,
               short_name(row.kernel, subject.problem, subject.device)});
  }
  return table.text();
}

std::optional<double> weighted_speedup(const std::vector<History>& histories) {
  double untuned = 0;
  double tuned = 0;
  for (const History& history : histories) {
    const Outcome* win = current_win(history);
    const std::optional<double> default_us = default_time_us(history);
    if (win == nullptr || !default_us) continue;
    untuned += history.subject.weight * *default_us;
    tuned += history.subject.weight * winner_row(history.subject, *win).verdict.timing.time_us;
  }
  return tuned > 0 ? std::optional(untuned / tuned) : std::nullopt;
}

}  // namespace temper
