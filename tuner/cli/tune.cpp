#include <algorithm>
#include <cmath>
#include <set>

#include "base/interruption.h"
#include "base/log.h"
#include "base/text.h"
#include "cli/common_options.h"
#include "cli/matrix_cores.h"
#include "cli/outputs.h"
#include "jit/deferred_code.h"
#include "logic/fitted_models.h"
#include "logic/logic_file.h"
#include "problem/buckets.h"
#include "report/result_rows.h"
#include "report/solver_rows.h"
#include "report/table.h"
#include "tune/forecast.h"
#include "tune/kernel_limit.h"
#include "tune/refit.h"
#include "tune/workload_cost.h"

namespace temper::cli {
namespace {

std::vector<WorkItem> take_shard(const std::vector<WorkItem>& items, const std::string& text) {
  const Location where{"--shard"};
  const size_t slash = text.find('/');
  if (slash == std::string::npos)
    throw InputError(where, quote(text) + " is not I/N", "write 0/4 for the first of four");
  const int64_t index = parse_integer(text.substr(0, slash), "I", where);
  const int64_t shards = parse_integer(text.substr(slash + 1), "N", where);
  if (shards < 1 || index < 0 || index > shards) {
    throw InputError(where, "there is no shard " + quote(text), "count I from 0 to N - 1, or from 1 to N");
  }
  return shard(items, index, shards);
}

std::vector<WorkItem> choose_items(const Arguments& arguments, const DeviceInfo& device) {
  std::vector<WorkItem> items = read_workload(arguments);
  const size_t all = items.size();
  for (const std::string& field : arguments.all("bucket"))
    items = field == "auto" ? bucket_varying(items) : bucket(items, field);
  if (const std::optional<size_t> top = arguments.count("top")) items = most_important(items, *top, device);
  if (arguments.has("shard")) items = take_shard(items, arguments.text("shard"));
  if (items.size() < all) log::info("keeping {} of {}", items.size(), counted(all, "problem"));
  return items;
}

/// The ranks on one machine take its devices in turn.
std::vector<FoundDevice> choose_devices(const Arguments& arguments, const Communicator& ranks) {
  if (arguments.has("arch") || arguments.has("compute-units")) {
    if (!arguments.has("arch") || !arguments.has("dry-run")) {
      throw InputError({arguments.has("arch") ? "--arch" : "--compute-units"},
                       "a GPU that is not present needs both --arch and --dry-run", "to tune, name a --device instead");
    }
    return {{.name = arguments.text("arch"), .info = read_device_or_arch(arguments)}};
  }
  if (ranks.size() == 1) return find_devices(arguments.text("device", "auto"));
  const std::string names = arguments.text("device", "auto");
  const std::vector<FoundDevice> devices = find_devices(names == "auto" ? "all" : names);
  const FoundDevice& own = devices[ranks.local_rank() % devices.size()];
  if (ranks.local_rank() >= devices.size() && !own.info.target.emulated) {
    log::warn("{} is shared by more than one rank, which spoils its times; start one rank for each GPU", own.name);
  }
  return {own};
}

void print_forecast(const Forecast& forecast, const TuneOptions& options, size_t devices) {
  Table table({"problem", "candidates", "to try", "to compile", "time"});
  for (const auto& [problem, candidates, to_try, to_compile, seconds, obstacle] : forecast.lines) {
    table.add({problem, std::to_string(candidates), std::to_string(to_try), std::to_string(to_compile),
               obstacle.empty() ? format_duration(seconds) : "skipped: " + obstacle});
  }
  const double seconds = std::min(forecast.seconds / static_cast<double>(devices), options.seconds.value_or(HUGE_VAL));
  fmt::print("{}\nestimate: {} on {}, good to a factor of two or three; nothing was run\n", table.text(),
             format_duration(seconds), counted(devices, "device"));
}

void log_costs(Tuner& tuner, double seconds) {
  const Costs costs = tuner.costs();
  const CompilePool::Totals compilations = tuner.compilations();
  log::info("measured {} in {:.1f} s ({:.1f} a second), and compiled {} in {:.1f} s of workers' time",
            counted(costs.measured, "candidate"), seconds, static_cast<double>(costs.measured) / seconds,
            counted(compilations.compiled, "kernel"), compilations.seconds);
  log::info(
      "the searches spent {:.1f} s waiting for compilers, {:.1f} s choosing, {:.1f} s verifying, {:.1f} s timing and "
      "{:.1f} s on finals",
      costs.awaiting_compilers, costs.choosing, costs.verifying, costs.timing, costs.finals);
  log::info("the devices were busy {:.0f}% of the time", 100 * tuner.busy_seconds() / seconds);
}

void print_kernel_limit(const KernelLimitReport& report, size_t limit) {
  fmt::print("--max-kernels {}: kept {} of {}, which costs {:.1f}% of the weighted time", limit, report.kernels_after,
             counted(report.kernels_before, "kernel"), 100 * (report.weighted_ratio - 1));
  if (!report.worst_problem.empty())
    fmt::print(", and at worst {:.1f}% on {}", 100 * (report.worst_ratio - 1), report.worst_problem);
  fmt::print("\n");
  if (report.kernels_after > limit)
    log::warn("no {} of the winners can serve every problem, so some kept their own", limit);
}

ExitStatus print_winners(const std::vector<WorkItem>& items, const std::vector<Benchmarker*>& kinds, Journal& journal,
                         bool with_vendors) {
  size_t losses = 0;
  for (const Benchmarker* benchmarker : kinds) {
    std::vector<History> histories;
    for (const WorkItem& item : items) histories.push_back(journal.extract(Subject::of(item, benchmarker->device())));
    fmt::print("{}on {}:\n{}", benchmarker == kinds.front() ? "" : "\n", device_label(benchmarker->device()),
               winners_table(histories));
    if (const std::optional<double> speedup = weighted_speedup(histories))
      fmt::print("\nweighted by calls, the winners are {:.2f} times as fast as the default kernels\n", *speedup);
    if (with_vendors) fmt::print("\n{}", vendor_table(histories));
    losses += std::ranges::count(histories, nullptr, current_win);
  }
  if (losses > 0) log::error("{} got no verified kernel; winners.csv says why", counted(losses, "problem"));
  return losses > 0 ? failed : done;
}

/// What was found before a run stopped is worth having, but a second failure must not hide the first.
void save_what_is_known(const fs::path& results, Journal& journal, LogicStore& logic, const OverwritePolicy& policy) {
  try {
    logic.save();
    write_reports(results, journal, policy);
  } catch (const Error& error) {
    log::debug("{}", error.what());
  }
}

SpaceChoice with_fitted_models(SpaceChoice choice, const fs::path& logic_folder,
                               const std::vector<FoundDevice>& devices) {
  std::error_code ignored;  // a folder that cannot be used is reported later
  if (!fs::is_directory(logic_folder, ignored)) return choice;
  const std::vector<Logic> logic = load_logic(logic_folder);
  std::set<std::string> seen;
  for (const FoundDevice& device : devices) {
    if (seen.insert(device.info.target.name()).second) use_fitted_models(choice.catalog, logic, device.info.target);
  }
  return choice;
}

/// The emulator's times say nothing of a model of a GPU.
void refit_models(const std::vector<WorkItem>& items, const DeviceInfo& device, const Journal& journal,
                  const Catalog& catalog, const fs::path& logic_folder) {
  if (device.target.emulated) return;
  Refitter refitter(catalog, logic_folder);
  refitter.add(journal);
  for (const Refit& refit : refitter.fit_after_tuning(items, device)) {
    refitter.store(refit);
    log::info("refitted {}'s model of time for {}, whose error fell from {:.0f}% to {:.0f}%; untuned sizes now use it",
              refit.name, device.id(), 100 * refit.fit.error_before.time, 100 * refit.fit.error_after.time);
  }
}

ExitStatus tune(const Arguments& arguments, Communicator& ranks) {
  const Clock::time_point start = Clock::now();
  const std::vector<FoundDevice> devices = choose_devices(arguments, ranks);
  const std::vector<WorkItem> items = choose_items(arguments, devices[0].info);
  const fs::path logic_folder = arguments.text("logic", "logic");
  const TuneOptions options{with_fitted_models(read_space_choice(arguments, items), logic_folder, devices),
                            read_search_options(arguments), arguments.seconds("time"),
                            read_jobs(arguments, ranks.local_size()), SolverChoice(arguments.has("vendor"))};
  const std::optional<size_t> most_kernels = arguments.count("max-kernels");
  const fs::path results = arguments.text("results", "results");
  for (const fs::path& folder : {results, logic_folder, CodeCache::default_folder()}) require_writable_folder(folder);
  const OverwritePolicy policy = read_overwrite_policy(arguments);
  if (!arguments.has("dry-run")) require_replaceable_reports(results, policy);
  Journal journal(results);
  if (ranks.is_root()) warn_if_off_matrix_cores(items, options.spaces.catalog, devices[0].info);
  if (arguments.has("dry-run")) {
    if (ranks.is_root())
      print_forecast(forecast(items, options, devices[0].info, journal), options, devices.size() * ranks.size());
    return done;
  }

  catch_interruptions();
  LogicStore logic(logic_folder, options.spaces.catalog);
  Tuner tuner(options, devices, journal, logic);
  if (arguments.has("vendor")) {
    for (const Benchmarker* benchmarker : tuner.kinds()) {
      const Target& target = benchmarker->device().target;
      note_compiler(benchmarker->pool().compiler(target), target);  // so that 'temper run' finds the winners' code
    }
  }
  if (ranks.is_root())
    log::info("tuning {} on {}", counted(items.size(), "problem"),
              devices.size() * ranks.size() == 1 ? devices[0].name : counted(devices.size() * ranks.size(), "device"));
  std::vector<KernelLimitReport> limits;
  try {
    tuner.tune(items, ranks);
    ranks.gather();
    if (!ranks.is_root()) return done;
    if (ranks.size() > 1) {
      journal.read_others();
      logic.forget();
    }
    for (Benchmarker* benchmarker : tuner.kinds()) {
      if (most_kernels) limits.push_back(limit_kernels(items, *most_kernels, *benchmarker, journal, logic));
    }
  } catch (...) {
    save_what_is_known(results, journal, logic, policy);
    throw;
  }
  write_reports(results, journal, policy);
  log_costs(tuner, seconds_since(start));
  for (const Benchmarker* benchmarker : tuner.kinds()) {
    if (tuner.costs().measured > 0 && !arguments.has("no-fit"))
      refit_models(items, benchmarker->device(), journal, options.spaces.catalog, logic_folder);
  }
  log::info("the reports are in {}, and the logic in {}", results.string(), logic_folder.string());
  const ExitStatus status = print_winners(items, tuner.kinds(), journal, arguments.has("vendor"));
  for (const KernelLimitReport& report : limits) print_kernel_limit(report, most_kernels.value_or(0));
  return status;
}

}  // namespace

Command tune_command(Communicator& ranks) {
  return {.name = "tune",
          .summary = "find each problem's fastest verified kernel, and write logic and CSV reports",
          .operands = workload_operands,
          .example = "problems/quickstart.yaml --time 1m",
          .options = joined(
              {{{"device", "D",
                 "hip:N, cuda:N, emu:ARCH, a list of them with commas, all, or auto (default): the first GPU, or else "
                 "the emulator"},
                {"results", "DIR", "for the journal and the reports (default: results); a run resumes from it"},
                {"logic", "DIR", "add the winners to the logic here (default: logic)"}},
               search_options(),
               space_options(),
               worker_options(),
               {{"top", "N", "keep the N problems with the most weight times time"},
                {"bucket", "FIELD",
                 "of problems that differ only in this size, keep one for each power of two; auto finds the sizes that "
                 "vary",
                 true},
                {"shard", "I/N", "keep one of N equal parts; count I from 0 or from 1"},
                {"max-kernels", "N", "serve the workload with the best N of its winners, and say what that costs"},
                {"vendor", "", "try the algorithms of hipBLASLt, rocBLAS or cuBLASLt too, and compare"},
                {"no-fit", "", "leave the templates' models of time as they are; see 'temper fit'"},
                {"dry-run", "", "estimate the run's cost, and change nothing"},
                {"arch", "A", "with --dry-run, a GPU that need not be present, such as MI300X or gfx942"},
                {"compute-units", "N", "how many that GPU has"}},
               force_option(),
               assume_option(),
               shrink_option()}),
          .run = [&ranks](const Arguments& arguments) { return tune(arguments, ranks); }};
}

}  // namespace temper::cli
