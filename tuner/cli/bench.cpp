#include <algorithm>

#include <benchmark/benchmark.h>

#include "base/log.h"
#include "cli/common_options.h"
#include "report/result_rows.h"

namespace temper::cli {
namespace {

/// Verifies the selected kernel, and then gives Google Benchmark one sample of its device time for each iteration.
void measure(benchmark::State& state, Station& station, const Selector& selector, ResultRow& row) {
  const Problem& problem = row.subject->problem;
  try {
    const Selection selection = selector.select(problem);
    const Kernel& kernel = *selection.kernel;
    row.kernel = StoredKernel::of(kernel);
    row.verdict = station.screen(kernel, problem);
    const std::string label = fmt::format("{} match{}", to_string(selection.match),
                                          station.device().target.emulated ? "; CPU time on the emulator" : "");
    std::vector<Timing> timings;
    while (row.verdict.is_ok() && state.KeepRunning()) {
      const Measurer::Race race = station.race({kernel}, problem);
      if (!race.verdict.is_ok()) {
        row.verdict = race.verdict;
        break;
      }
      timings.push_back(race.timings.at(0));
      state.SetIterationTime(timings.back().time_us / 1e6);
    }
    if (row.verdict.is_ok()) {
      std::ranges::sort(timings, {}, &Timing::time_us);
      row.verdict.timing = timings.at(timings.size() / 2);
      row.verdict.message = label;
      state.counters["TFLOP/s"] = row.tflops();
      state.counters["GB/s"] = row.gb_per_s();
      state.SetLabel(fmt::format("{}; {}", kernel.family->name, label));
      return;
    }
  } catch (const Unsupported& error) {
    row.verdict = {Status::skipped, error.what()};
  }
  state.SkipWithError(fmt::format("{}: {}", to_string(row.verdict.status), row.verdict.message).c_str());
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

ExitStatus bench(const Arguments& arguments) {
  const FoundDevice device = read_device(arguments);
  std::vector<Logic> logic = read_logic(arguments);
  Catalog known = read_catalog(arguments);
  for (const Logic& each : logic) known.adopt(*each.operation);
  const std::vector<WorkItem> items = read_workload(arguments, known.custom_operations());
  const Selector selector(std::move(logic), read_catalog(arguments, items), device.info);
  if (arguments.has("csv")) require_writable_folder(fs::absolute(arguments.text("csv")).parent_path());
  start_google_benchmark(arguments.foreign_words());
  CompilePool pool(read_jobs(arguments), read_timeout(arguments));
  benchmark::AddCustomContext("compiler", pool.compiler(device.info.target).version());
  benchmark::AddCustomContext("device", fmt::format("{} ({})", device.info.model, device_label(device.info)));
  Station station(pool, device, read_timeout(arguments));

  std::deque<Subject> subjects;
  std::map<size_t, ResultRow> results;  // of those that --benchmark_filter lets run
  for (const WorkItem& item : items) {
    subjects.push_back(Subject::of(item, device.info));
    const auto run = [&, index = subjects.size() - 1](benchmark::State& state) {
      measure(state, station, selector, results[index] = {&subjects[index]});
    };
    constexpr int samples = 3;
    benchmark::RegisterBenchmark(item.problem.text().c_str(), run)
        ->UseManualTime()
        ->Iterations(samples)
        ->Unit(benchmark::kMicrosecond);
  }
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();

  std::vector<ResultRow> rows;
  rows.reserve(results.size());
  for (const auto& [index, row] : results) rows.push_back(row);
  if (arguments.has("csv")) write_file_atomically(fs::absolute(arguments.text("csv")), results_csv(rows));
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
                         {{"csv", "FILE", "write the results here too"}},
                         worker_options(),
                         assume_option(),
                         shrink_option()}),
      .run = bench,
      .foreign_prefix = "--benchmark_"};
}

}  // namespace temper::cli
