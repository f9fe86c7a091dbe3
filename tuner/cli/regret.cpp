#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/csv.h"
#include "base/interruption.h"
#include "base/log.h"
#include "base/text.h"
#include "cli/common_options.h"
#include "cli/outputs.h"
#include "report/result_rows.h"
#include "report/table.h"
#include "tune/shapes.h"
#include "tune/tuner.h"

namespace temper::cli {
namespace {

std::vector<WorkItem> read_named_shapes(const Arguments& arguments, const std::vector<Logic>& logic,
                                        const Catalog& catalog, const DeviceInfo& device) {
  std::vector<WorkItem> items = read_workload(arguments, catalog.custom_operations());
  const std::optional<size_t> count = arguments.count("shapes");
  if (!count) return items;
  std::erase_if(items, [&](const WorkItem& item) {
    return std::ranges::any_of(logic, [&](const Logic& each) { return each.entries.contains(item.problem); });
  });
  if (items.empty())
    throw InputError({"--shapes"}, "the logic has an entry for each of these problems",
                     "leave it out to time them all");
  if (arguments.has("least-sure")) return least_sure(items, *count, Selector(logic, catalog, device));
  return sample_items(items, *count, arguments.count("seed", 0).value_or(0));
}

std::vector<WorkItem> draw_shapes(const Arguments& arguments, const std::vector<Logic>& logic,
                                  const DeviceInfo& device) {
  constexpr size_t default_shapes = 50;
  std::vector<WorkItem> items;
  for (const Logic& each : logic) {
    if (each.device.id() != device.id()) continue;
    for (Problem& shape : shapes_between_entries(each, arguments.count("shapes").value_or(default_shapes),
                                                 arguments.count("seed", 0).value_or(0))) {
      items.push_back({std::move(shape)});
    }
  }
  if (items.empty()) {
    throw InputError({arguments.text("logic", "logic")},
                     "has no entries for " + device_label(device) + " with room between them",
                     "tune a few sizes first, or name problems to try");
  }
  return items;
}

/// One problem's times, taken together.
struct Comparison {
  Match match;
  double selected_us;
  double tuned_us;
  double default_us;  // of what serves with no logic

  /// A selection that beats the search is the best kernel known, and must not make up for a loss elsewhere.
  double share() const { return std::min(1.0, tuned_us / selected_us); }
};

/// The kernels whose times make a Comparison.
struct Choices {
  Selection selected;
  Kernel tuned;
  Kernel untuned;
  std::vector<CompilePool::Ticket> builds = {};
};

/// Starts to compile them. Throws Unsupported if one is missing.
Choices choose(const Problem& problem, const Selector& selector, const Selector& without_logic, LogicStore& tuned,
               Benchmarker& benchmarker) {
  const std::optional<LogicStore::Incumbent> best = tuned.incumbent(problem, benchmarker.device());
  if (!best || !best->resolved) throw Unsupported("tuning found no kernel for it");
  Choices choices{selector.select(problem), best->resolved->kernel, *without_logic.select(problem).kernel};
  for (const Kernel& kernel : {choices.tuned, *choices.selected.kernel, choices.untuned})
    choices.builds.push_back(benchmarker.compile(kernel, problem));
  return choices;
}

/// Throws Unsupported if a kernel fails.
Comparison compare(const Problem& problem, const Choices& choices, Benchmarker& benchmarker) {
  std::vector<Kernel> kernels = {choices.tuned};
  const auto enter = [&](const Kernel& kernel) {
    const size_t place = std::ranges::find(kernels, kernel) - kernels.begin();
    if (place < kernels.size()) return place;
    if (const Verdict verdict = benchmarker.screen(kernels.emplace_back(kernel), problem); !verdict.is_ok())
      throw Unsupported(fmt::format("{} failed: {}", kernel.text(), verdict.message));
    return place;
  };
  const size_t selected = enter(*choices.selected.kernel);
  const size_t untuned = enter(choices.untuned);
  const Measurer::JointTiming joint = benchmarker.time_together({kernels.begin(), kernels.end()}, problem);
  if (!joint.verdict.is_ok()) throw Unsupported("its kernels failed when timed together: " + joint.verdict.message);
  return {choices.selected.match, joint.timings[selected].time_us, joint.timings[0].time_us,
          joint.timings[untuned].time_us};
}

/// A problem that fails is reported, and left out.
void unless_unsupported(const Problem& problem, const auto& work) {
  try {
    work();
  } catch (const Unsupported& error) {
    log::error("{}: {}", problem.text(), error.what());
  }
}

struct Ratios {
  double worst = HUGE_VAL;
  double logarithms = 0;
  size_t count = 0;

  void add(double ratio) {
    worst = std::min(worst, ratio);
    logarithms += std::log(ratio);
    ++count;
  }

  std::string text() const {
    return fmt::format("worst {:.3f}, geometric mean {:.3f}", worst, std::exp(logarithms / static_cast<double>(count)));
  }
};

/// The operation, and the types and choices that every problem of it must state.
std::string kind_text(const Problem& problem) {
  const Operation& operation = problem.operation();
  std::string text = operation.name;
  for (size_t i = 0; i < operation.fields.size(); ++i) {
    const Field& field = operation.fields[i];
    if (field.is_named() && !field.fallback) text += " " + field.format(problem.values()[i]);
  }
  return text;
}

void print_summary(const std::vector<std::pair<Problem, Comparison>>& comparisons, const DeviceInfo& device) {
  std::map<std::string, Ratios> by_kind;
  Ratios shares;
  Ratios gains;
  for (const auto& [problem, comparison] : comparisons) {
    by_kind[kind_text(problem)].add(comparison.share());
    shares.add(comparison.share());
    gains.add(comparison.default_us / comparison.selected_us);
  }
  Table table({"kind", "shapes", "share"});
  for (const auto& [kind, own] : by_kind) table.add({kind, std::to_string(own.count), own.text()});
  if (by_kind.size() > 1) fmt::print("{}\n", table.text());
  fmt::print("on {}{}, the selected kernel's share of the tuned one's speed: {}\n", counted(shares.count, "shape"),
             device.target.emulated ? " (CPU times on the emulator)" : "", shares.text());
  fmt::print("its speed over that of the kernel that serves with no logic: {}\n", gains.text());
}

ExitStatus regret(const Arguments& arguments) {
  std::vector<Logic> logic = read_logic(arguments);
  Catalog catalog = read_catalog(arguments);
  for (Logic& each : logic) each.redeclare(catalog.adopt(*each.operation));
  if (arguments.has("least-sure") && (arguments.operands().empty() || !arguments.has("shapes")))
    throw InputError({"--least-sure"}, "needs a FILE to choose from, and --shapes");
  const auto choose_shapes = [&](const DeviceInfo& device) {
    return arguments.operands().empty() ? draw_shapes(arguments, logic, device)
                                        : read_named_shapes(arguments, logic, catalog, device);
  };
  if (arguments.has("dry-run")) {
    const std::vector<WorkItem> items = choose_shapes(read_device_or_arch(arguments, logic));
    fmt::print("problems:\n");
    for (const WorkItem& item : items) fmt::print("  - {}\n", item.problem.text());
    return done;
  }
  if (arguments.has("arch") || arguments.has("compute-units"))
    throw InputError({"--arch"}, "a GPU that is not present needs --dry-run", "to time, name a --device instead");
  const FoundDevice device = read_device(arguments);
  const std::vector<WorkItem> items = choose_shapes(device.info);
  const TuneOptions options{read_space_choice(arguments, items), read_search_options(arguments),
                            arguments.seconds("time"), read_jobs(arguments)};
  const fs::path results = arguments.text("results", "results/regret");
  require_writable_folder(results);
  const OverwritePolicy policy = read_overwrite_policy(arguments);
  require_replaceable_reports(results, policy);
  const std::vector<std::string> header = {"problem", "match", "selected_us", "tuned_us", "share", "default_us"};
  const OutputFile output(results / "regret.csv", table_output("temper regret", csv_row(header)), policy);

  catch_interruptions();
  Journal journal(results);
  LogicStore tuned(results / "logic", options.spaces.catalog, logic);
  Tuner tuner(options, {device}, journal, tuned);
  Communicator alone;
  tuner.tune(items, alone);
  write_reports(results, journal, policy);

  const Selector selector(logic, options.spaces.catalog, device.info);
  const Selector without_logic({}, options.spaces.catalog, device.info);
  Benchmarker& benchmarker = *tuner.kinds().front();
  std::vector<std::pair<Problem, Choices>> chosen;
  for (const WorkItem& item : items) {
    unless_unsupported(item.problem, [&] {
      chosen.emplace_back(item.problem, choose(item.problem, selector, without_logic, tuned, benchmarker));
    });
  }
  std::vector<std::pair<Problem, Comparison>> comparisons;
  for (const auto& each : chosen) {
    unless_unsupported(each.first,
                       [&] { comparisons.emplace_back(each.first, compare(each.first, each.second, benchmarker)); });
  }
  if (comparisons.empty()) return failed;

  Table table(header);
  std::string csv = csv_row(header);
  for (const auto& [problem, times] : comparisons) {
    const std::vector<std::string> row = {problem.text(),
                                          std::string(to_string(times.match)),
                                          format_figure(times.selected_us),
                                          format_figure(times.tuned_us),
                                          fmt::format("{:.3f}", times.share()),
                                          format_figure(times.default_us)};
    table.add(row);
    csv += csv_row(row);
  }
  output.write(csv);
  fmt::print("{}\n", table.text());
  print_summary(comparisons, device.info);
  return comparisons.size() == items.size() ? done : failed;
}

}  // namespace

Command regret_command() {
  return {.name = "regret",
          .summary = "what logic loses on sizes that it was not tuned for, against tuning each of them",
          .operands = "[FILE|PROBLEM...]",
          .example = "--logic logic --shapes 50 --time 3m",
          .options =
              joined({{{"logic", "DIR", "the logic to judge, which is not changed (default: logic)"},
                       {"shapes", "N",
                        "take this many untuned problems of the files, or with no FILE draw this many between each "
                        "logic file's entries (default: 50)"},
                       {"least-sure", "", "take those whose entries would guide the most others, not a random sample"},
                       {"dry-run", "", "only print the problems, as a problem file"},
                       {"results", "DIR", "for the shapes' own tuning, and regret.csv (default: results/regret)"}},
                      device_or_arch_options(),
                      search_options(),
                      space_options(),
                      force_option(),
                      assume_option(),
                      shrink_option(),
                      worker_options()}),
          .run = regret};
}

}  // namespace temper::cli
