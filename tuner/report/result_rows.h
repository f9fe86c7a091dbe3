// The rows of candidates.csv and winners.csv.
#pragma once

#include <string>
#include <vector>

#include "base/output_file.h"
#include "tune/journal.h"

namespace temper {

struct ResultRow {
  const Subject* subject;
  StoredKernel kernel;
  Verdict verdict;

  double tflops() const { return subject->problem.flops() / verdict.timing.time_us / 1e6; }
  double gb_per_s() const { return subject->problem.bytes() / verdict.timing.time_us / 1e3; }
};

/// "sm_90a-132cu", or "emu:gfx942".
std::string device_label(const DeviceInfo& device);

/// As Kernel::text() gives it.
std::string kernel_text(const StoredKernel& kernel);

/// Null unless the problem's latest tuning ended with a winner.
const Outcome* current_win(const History& history);

std::optional<double> default_time_us(const History& history);

std::string results_csv(const std::vector<ResultRow>& rows);

/// Throws InputError if write_reports() would have to leave out a file.
void require_replaceable_reports(const fs::path& results, const OverwritePolicy& policy);

/// Writes the CSV files from all that the folder's journal holds by now, whoever wrote it. One that has been edited in
/// the meantime is kept, with a warning.
void write_reports(const fs::path& results, Journal& journal, const OverwritePolicy& policy = {});

/// The closing table of a run on one device: each problem's winner, and its gain over the default kernel.
std::string winners_table(const std::vector<History>& histories);

/// The weighted time of the default kernels over that of the winners, for the problems where both are known.
std::optional<double> weighted_speedup(const std::vector<History>& histories);

}  // namespace temper
