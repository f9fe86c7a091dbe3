#include <algorithm>

#include <benchmark/benchmark.h>
#include <unistd.h>

#include "base/log.h"
#include "base/process.h"
#include "base/text.h"
#include "cli/common_options.h"
#include "cli/outputs.h"
#include "report/result_rows.h"
#include "report/solver_rows.h"
#include "report/table.h"
#include "tune/solver_comparison.h"

namespace temper::cli {
namespace {

/// As in libtemper, a solver that has won the entry serves unless it is absent or no longer applies.
Implementation screen_selected(Benchmarker& benchmarker, const SolverEntry* solver, const Kernel& own, ResultRow& row) {
  if (solver != nullptr) {
    row.kernel = solver->variant;
    row.verdict = benchmarker.screen(solver->variant, row.subject->problem);
    if (row.verdict.status != Status::skipped) return solver->variant;
  }
  row.kernel = StoredKernel::of(own, row.subject->device.target);
  row.verdict = benchmarker.screen(own, row.subject->problem);
  return own;
}

/// As in libtemper, a neighbour whose stored template no longer compiles is passed over.
Selection select_compiling(Benchmarker& benchmarker, const Selector& selector, const Problem& problem) {
  for (SelectionLimits limits;;) {
    const Selection selection = selector.select(problem, limits);
    const Template& tmpl = *selection.kernel->tmpl;
    if (selection.match != Match::nearest || !tmpl.files) return selection;
    const Verdict verdict = benchmarker.screen(*selection.kernel, problem);
    if (verdict.status != Status::compile_error) return selection;
    log::warn("{}: passing over the logic's {}, which does not compile: {}", problem.text(), tmpl.name,
              verdict.message);
    limits.excluded.push_back(&tmpl);
  }
}

/// Verifies the selected kernel, and then gives Google Benchmark one sample of its device time for each iteration.
void measure(benchmark::State& state, Benchmarker& benchmarker, const Selector& selector, ResultRow& row) {
  const Problem& problem = row.subject->problem;
  try {
    const Selection selection = select_compiling(benchmarker, selector, problem);
    const Implementation kernel = screen_selected(benchmarker, selector.solver(problem), *selection.kernel, row);
    const std::string label = fmt::format("{} match{}", to_string(selection.match),
                                          benchmarker.device().target.emulated ? "; CPU time on the emulator" : "");
    std::vector<Timing> timings;
    while (row.verdict.is_ok() && state.KeepRunning()) {
      const Measurer::JointTiming joint = benchmarker.time_together({kernel}, problem);
      if (!joint.verdict.is_ok()) {
        row.verdict = joint.verdict;
        break;
      }
      timings.push_back(joint.timings.at(0));
      state.SetIterationTime(timings.back().time_us / 1e6);
    }
    if (row.verdict.is_ok()) {
      std::ranges::sort(timings, {}, &Timing::time_us);
      row.verdict.timing = timings.at(timings.size() / 2);
      row.verdict.message = label;
      state.counters["TFLOP/s"] = row.tflops();
      state.counters["GB/s"] = row.gb_per_s();
      state.SetLabel(fmt::format("{}; {}", row.kernel.template_name, label));
      return;
    }
  } catch (const Unsupported& error) {
    row.verdict = {Status::skipped, error.what()};
  }
  state.SkipWithError(fmt::format("{}: {}", to_string(row.verdict.status), row.verdict.message).c_str());
}

Outcome compare_selected(const Subject& subject, const Selector& selector, const std::vector<Solver>& solvers,
                         Benchmarker& benchmarker, Journal& journal) {
  try {
    const Kernel kernel = *select_compiling(benchmarker, selector, subject.problem).kernel;
    Outcome outcome{benchmarker.screen(kernel, subject.problem), StoredKernel::of(kernel, subject.device.target)};
    if (!outcome.has_winner()) return outcome;
    const Measurer::JointTiming alone = benchmarker.time_together({kernel}, subject.problem);
    if (!alone.verdict.is_ok()) return {alone.verdict};
    outcome.verdict.timing = alone.timings.at(0);
    return compare_solvers(std::move(outcome), kernel, solvers, subject, benchmarker, journal);
  } catch (const Unsupported& error) {
    return Outcome::failure(Status::skipped, error.what());
  }
}

/// Our side is always a kernel of our own, whichever solver has won the entry.
ExitStatus compare_with_vendors(const std::optional<OutputFile>& csv, const std::vector<WorkItem>& items,
                                const Selector& selector, Benchmarker& benchmarker) {
  const std::vector<Solver> solvers = SolverChoice(true).eligible({});
  const TemporaryFolder scratch;
  Journal journal(scratch.path());
  std::vector<History> histories;
  ExitStatus status = done;
  for (const WorkItem& item : items) {
    History& history = histories.emplace_back(History{Subject::of(item, benchmarker.device())});
    const Verdict& verdict =
        history.outcomes.emplace_back(compare_selected(history.subject, selector, solvers, benchmarker, journal))
            .verdict;
    if (!verdict.is_ok()) {
      log::error("{}: {}: {}", item.problem.text(), to_string(verdict.status), verdict.message);
      status = failed;
    }
    // Each time, so that an interrupted run keeps what it measured.
    if (csv) csv->write_draft(solvers_csv(histories));
  }
  if (csv) csv->write(solvers_csv(histories));
  fmt::print("{}", vendor_table(histories));
  return status;
}

/// The tables of 'temper tune' have the same columns, but their messages name no match.
bool is_row_of_bench(const std::string& row) {
  return row.find(",ok,") == std::string::npos || row.ends_with(" match") ||
         row.ends_with(" match; CPU time on the emulator");
}

std::optional<OutputFile> read_csv_output(const Arguments& arguments) {
  if (!arguments.has("csv")) return std::nullopt;
  OutputKind kind =
      table_output("temper bench", arguments.has("vendor") ? std::string(trim(solvers_csv({}))) : results_csv({}));
  if (!arguments.has("vendor")) {
    kind.recognizes = [is_table = kind.recognizes](std::string_view text) {
      return is_table(text) && std::ranges::all_of(split(text, "\n"), is_row_of_bench);
    };
  }
  return OutputFile(arguments.text("csv"), kind, read_overwrite_policy(arguments));
}

/// Google Benchmark would empty its file at once, whatever it holds, so it is given `draft` instead.
std::optional<OutputFile> divert_benchmark_out(std::vector<std::string>& words, const fs::path& draft,
                                               const Arguments& arguments) {
  const std::string option = "--benchmark_out=";
  const auto recognizes = [](std::string_view text) {
    const std::string_view start = text.substr(0, 1000);
    return start.find(R"("executable": "temper")") != start.npos || start.find("\nRunning temper\n") != start.npos;
  };
  const auto is_named = [&](const std::string& word) { return word.starts_with(option); };
  if (const std::optional<std::string> path = environment("BENCHMARK_OUT");
      path && std::ranges::none_of(words, is_named))
    words.push_back(option + *path);
  std::optional<OutputFile> output;
  for (std::string& word : words) {
    if (!is_named(word) || word == option) continue;
    output.emplace(word.substr(option.size()),
                   OutputKind{.writer = "temper bench --benchmark_out", .recognizes = recognizes},
                   read_overwrite_policy(arguments));
    word = option + draft.string();
  }
  return output;
}

void start_google_benchmark(std::vector<std::string> words) {
  static std::string program = "temper";  // which the library keeps a pointer to
  std::vector<char*> pointers = {program.data()};
  for (std::string& word : words) pointers.push_back(word.data());
  int count = static_cast<int>(pointers.size());
  benchmark::Initialize(&count, pointers.data());
  if (count > 1)
    throw InputError({}, fmt::format("Google Benchmark has no option {}", pointers[1]), "see its user guide");
}

/// Google Benchmark's own lines are too wide for a terminal.
class SilentReporter : public benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& /*runs*/) override {}
};

/// Options such as a format or repetitions show only in those lines.
bool wants_google_display(const std::vector<std::string>& words) {
  return environment("BENCHMARK_FORMAT") || std::ranges::any_of(words, [](const std::string& word) {
           return !word.starts_with("--benchmark_filter") && !word.starts_with("--benchmark_out");
         });
}

std::string bench_table(const std::vector<ResultRow>& rows, const DeviceInfo& device) {
  Table table({"problem", device.target.emulated ? "CPU us" : "us", "TFLOP/s", "GB/s", "served by"});
  for (const ResultRow& row : rows) {
    const std::string problem = row.subject->problem.text();
    const std::string& message = row.verdict.message;
    if (row.verdict.is_ok()) {
      table.add({problem, format_figure(row.verdict.timing.time_us), format_figure(row.tflops(), 3),
                 format_figure(row.gb_per_s(), 3),
                 fmt::format("{}; {}", row.kernel.template_name, message.substr(0, message.find(';')))});
    } else {
      table.add({problem, "", "", "", fmt::format("{}: {}", to_string(row.verdict.status), message)});
    }
  }
  return fmt::format("on {} ({}):\n{}", device_label(device), device.model, table.text());
}

ExitStatus bench(const Arguments& arguments) {
  const FoundDevice device = read_device(arguments);
  std::vector<Logic> logic = read_logic(arguments);
  Catalog known = read_catalog(arguments);
  for (const Logic& each : logic) known.adopt(*each.operation);
  const std::vector<WorkItem> items = read_workload(arguments, known.custom_operations());
  const Selector selector(std::move(logic), read_catalog(arguments, items), device.info);
  const std::optional<OutputFile> csv = read_csv_output(arguments);
  const TemporaryFolder scratch;
  std::vector<std::string> benchmark_words = arguments.foreign_words();
  const std::optional<OutputFile> benchmark_out = divert_benchmark_out(benchmark_words, scratch / "out", arguments);
  start_google_benchmark(std::move(benchmark_words));
  CompilePool pool(read_jobs(arguments), read_timeout(arguments));
  benchmark::AddCustomContext("compiler", pool.compiler(device.info.target).version());
  benchmark::AddCustomContext("device", fmt::format("{} ({})", device.info.model, device_label(device.info)));
  Benchmarker benchmarker(pool, device, read_timeout(arguments));
  if (arguments.has("vendor")) return compare_with_vendors(csv, items, selector, benchmarker);

  const bool has_own_table = !wants_google_display(arguments.foreign_words());
  std::deque<Subject> subjects;
  std::map<size_t, ResultRow> results;  // of those that --benchmark_filter lets run
  for (const WorkItem& item : items) {
    subjects.push_back(Subject::of(item, device.info));
    const auto run = [&, index = subjects.size() - 1](benchmark::State& state) {
      if (has_own_table && isatty(STDERR_FILENO) != 0)
        log::show_status(fmt::format("problem {} of {}", index + 1, items.size()));
      measure(state, benchmarker, selector, results[index] = {&subjects[index]});
    };
    constexpr int samples = 3;
    benchmark::RegisterBenchmark(item.problem.text().c_str(), run)
        ->UseManualTime()
        ->Iterations(samples)
        ->Unit(benchmark::kMicrosecond);
  }
  SilentReporter silent;
  benchmark::RunSpecifiedBenchmarks(has_own_table ? &silent : nullptr);
  log::show_status("");
  benchmark::Shutdown();

  std::vector<ResultRow> rows;
  rows.reserve(results.size());
  for (const auto& [index, row] : results) rows.push_back(row);
  if (has_own_table) fmt::print("{}", bench_table(rows, device.info));
  if (csv) csv->write(results_csv(rows));
  if (benchmark_out && fs::exists(scratch / "out")) benchmark_out->write(read_file(scratch / "out"));
  return std::ranges::all_of(rows, &Verdict::is_ok, &ResultRow::verdict) ? done : failed;
}

}  // namespace

Command bench_command() {
  return {
      .name = "bench",
      .summary = "verify and time what the runtime library selects; Google Benchmark's --benchmark_* options work too",
      .operands = workload_operands,
      .example = "problems/quickstart.yaml --csv bench.csv --benchmark_out=bench.json",
      .options = joined({logic_options(),
                         device_option(),
                         {{"csv", "FILE", "write the results here too"},
                          {"vendor", "", "time Temper's own kernels against the vendor's default and best algorithms"}},
                         force_option(),
                         worker_options(),
                         assume_option(),
                         shrink_option()}),
      .run = bench,
      .foreign_prefix = "--benchmark_"};
}

}  // namespace temper::cli
