#include <fmt/core.h>

#include "base/text.h"
#include "cli/outputs.h"
#include "export/t4_file.h"
#include "report/html_report.h"
#include "tune/journal.h"

namespace temper::cli {
namespace {

std::optional<double> read_peak(const Arguments& arguments, const std::string& option) {
  if (!arguments.has(option)) return std::nullopt;
  const double peak = to_number(arguments.text(option)).value_or(0);
  if (peak <= 0)
    throw InputError({"--" + option}, quote(arguments.text(option)) + " is not a positive number", "give one");
  return peak;
}

ReportOptions read_report_options(const Arguments& arguments, const fs::path& results) {
  ReportOptions options{.title = fs::weakly_canonical(results).filename(),
                        .peak_tflops = read_peak(arguments, "peak-tflops"),
                        .peak_gb_per_s = read_peak(arguments, "peak-gb-per-s")};
  const fs::path comparison = arguments.text("vendor", results / "comparison.csv");
  if (std::error_code ignored; arguments.has("vendor") || fs::exists(comparison, ignored))
    options.vendor = read_vendor_ratios(comparison);
  return options;
}

OutputKind report_kind(bool is_t4) {
  return is_t4 ? OutputKind{.writer = "temper report", .recognizes = is_written_t4} : html_output("temper report");
}

ExitStatus report(const Arguments& arguments) {
  if (arguments.operands().size() != 1)
    throw InputError({}, "a report is of one results folder", "join several with 'temper merge' first");
  const fs::path results = arguments.operands()[0];
  const bool is_t4 = arguments.has("t4") || fs::path(arguments.text("output")).extension() == ".json";
  const OutputFile output(arguments.text("output", results / (is_t4 ? "t4.json" : "report.html")), report_kind(is_t4),
                          read_overwrite_policy(arguments));
  const std::vector<History> histories = Journal(results).histories();
  if (histories.empty())
    throw InputError({results.string()}, "holds no journal", "name the folder that 'temper tune --results' wrote");

  output.write(is_t4 ? write_t4_file(histories) : html_report(histories, read_report_options(arguments, results)));
  if (!output.is_stream()) fmt::print("{}\n", output.path().string());
  return done;
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .summary = "a run as one HTML page that needs no network, or as T4 results",
          .operands = "DIR",
          .example = "results -o report.html",
          .options = joined(
              {{{"output,o", "OUT", "write it here (default: report.html or t4.json in DIR)"},
                {"t4", "", "write every candidate as T4 JSON instead, as an OUT that ends in .json does"},
                {"vendor", "CSV", "ratios from tools/compare.py (default: comparison.csv in DIR, if it is there)"},
                {"peak-tflops", "N", "the roofline's flat roof (default: the best seen)"},
                {"peak-gb-per-s", "N", "its sloping roof (default: the best seen)"}},
               force_option()}),
          .run = report};
}

}  // namespace temper::cli
