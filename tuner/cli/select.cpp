#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.h"
#include "cli/common_options.h"
#include "cli/matrix_cores.h"
#include "logic/bundle.h"
#include "report/result_rows.h"
#include "report/table.h"
#include "runtime/kernel_provider.h"

namespace temper::cli {
namespace {

Json to_json(const Selection& selection, const Binding& binding) {
  Json json = Json::object({{"problem", binding.problem().text()},
                            {"device", device_label(binding.device())},
                            {"template", selection.kernel->tmpl->name},
                            {"params", selection.kernel->parameter_text()},
                            {"match", to_string(selection.match)},
                            {"workspace_bytes", binding.workspace_bytes()}});
  if (selection.time_us > 0) json.set("time_us", selection.time_us);
  if (selection.tuned_for == nullptr) return json;
  json.set("tuned_for", selection.tuned_for->key());
  json.set("tuned_on", device_label(*selection.tuned_on));
  json.set("stale", selection.is_stale);
  return json;
}

void add_explanation(const Explanation& explanation, Json& json) {
  Json entries = Json::array();
  Json defaults = Json::array();
  for (const Consideration& each : explanation) {
    Json row =
        Json::object({{"kernel", each.kernel->text()}, {"predicted_us", each.predicted_us}, {"score", each.score}});
    if (each.tuned_for != nullptr) {
      row.set("tuned_for", each.tuned_for->key());
      row.set("octaves", each.octaves);
      row.set("measured_us", each.measured_us);
    }
    (each.tuned_for != nullptr ? entries : defaults).append(std::move(row));
  }
  json.set("considered", std::move(entries));
  json.set("defaults", std::move(defaults));
}

Table summarize(const Selection& selection, const Binding& binding) {
  Table table({"template", selection.kernel->tmpl->name});
  table.add({"params", selection.kernel->parameter_text()});
  table.add({"match", std::string(to_string(selection.match))});
  table.add({"workspace", fmt::format("{} bytes", binding.workspace_bytes())});
  if (selection.tuned_for == nullptr) {
    if (selection.time_us > 0) table.add({"time", format_figure(selection.time_us) + " us, predicted"});
    return table;
  }
  const DeviceInfo& tuned_on = *selection.tuned_on;
  const bool is_own = tuned_on.id() == binding.device().id();
  table.add({"tuned for", selection.tuned_for->key()});
  table.add({"tuned on", device_label(tuned_on) + (is_own ? "" : ", another card of this architecture")});
  table.add({"time", fmt::format("{} us, {}{}", format_figure(selection.time_us),
                                 selection.match == Match::exact ? "measured" : "predicted",
                                 tuned_on.target.emulated ? " (CPU time on the emulator)" : "")});
  if (selection.is_stale) table.add({"stale", "its template has changed since; tune again to measure it afresh"});
  return table;
}

Json to_json(const SolverEntry& solver) {
  const auto& [name, version, variant] = solver.variant;
  return Json::object({{"name", name}, {"version", version}, {"variant", variant}, {"time_us", solver.time_us}});
}

std::string describe(const SolverEntry& solver) {
  return fmt::format("{}, {} us; it serves instead wherever it is present", kernel_text(solver.variant),
                     format_figure(solver.time_us));
}

void print(const Explanation& explanation, const Selection& selection) {
  if (explanation.empty()) {
    fmt::print("\n{}\n",
               selection.tuned_for != nullptr
                   ? "The logic has an entry for this very problem."
                   : "The logic has no entry like it, and the template with the highest priority has no estimate.");
    return;
  }
  Table table({"tuned for", "octaves away", "measured us", "predicted us", "score", "kernel"});
  for (const Consideration& each : explanation) {
    const bool serves = each.predicted_us > 0;
    const bool is_tuned = each.tuned_for != nullptr;
    table.add({is_tuned ? each.tuned_for->key() : "(a default)", is_tuned ? fmt::format("{:.2f}", each.octaves) : "",
               is_tuned ? format_figure(each.measured_us) : "", serves ? format_figure(each.predicted_us) : "",
               serves ? format_figure(each.score) : "", (serves ? "" : "does not serve it: ") + each.kernel->text()});
  }
  fmt::print(
      "\nEach prediction is its template's estimate for this problem, corrected by the times measured nearby. The "
      "score\n"
      "favours a kernel that has won close by, and the lowest wins.\n\n{}",
      table.text());
}

ExitStatus report_selection(const Arguments& arguments, const Selector& selector, const Problem& problem) {
  SelectionLimits limits;
  if (const std::optional<size_t> bytes = arguments.count("workspace", 0))
    limits.workspace_bytes = static_cast<int64_t>(*bytes);

  Explanation explanation;
  const Selection selection = selector.decide(problem, limits, &explanation);
  std::ranges::stable_sort(explanation, {},
                           [](const Consideration& each) { return std::pair(each.predicted_us <= 0, each.score); });
  const Binding binding(*selection.kernel, problem, selector.device());
  const SolverEntry* solver = selector.solver(problem);
  warn_if_off_matrix_cores(problem, selector);
  if (arguments.has("json")) {
    Json json = to_json(selection, binding);
    if (solver != nullptr) json.set("solver", to_json(*solver));
    if (arguments.has("explain")) add_explanation(explanation, json);
    fmt::print("{}\n", json.dump());
  } else {
    Table summary = summarize(selection, binding);
    if (solver != nullptr) summary.add({"solver", describe(*solver)});
    fmt::print("{}", summary.text());
    if (arguments.has("explain")) print(explanation, selection);
  }
  return done;
}

ExitStatus select_in_bundle(const Arguments& arguments, const fs::path& path) {
  const Bundle bundle(path);
  std::vector<Logic> cards;
  for (size_t i = 0; i < bundle.headings().size(); ++i) {
    for (const ResolvedLogic& logic : bundle.section(i).logic) cards.push_back({.device = logic.device});
  }
  const std::unique_ptr<KernelProvider> provider = bundled_provider(path, read_device_or_arch(arguments, cards));
  const Problem problem = provider->parse(join(arguments.operands(), " "));
  return report_selection(arguments, provider->selector(problem), problem);
}

ExitStatus select(const Arguments& arguments) {
  if (is_bundle(arguments.text("logic"))) return select_in_bundle(arguments, arguments.text("logic"));
  std::vector<Logic> logic = read_logic(arguments);
  const DeviceInfo device = read_device_or_arch(arguments, logic);
  const Selector selector(std::move(logic), read_catalog(arguments), device);
  return report_selection(arguments, selector, read_problem(arguments, selector.custom_operations()));
}

}  // namespace

Command select_command() {
  return {.name = "select",
          .summary = "the kernel that the runtime library would choose for a problem",
          .operands = "PROBLEM",
          .example = "op=gemm dtype=bf16 layout=TN m=4096 n=24 k=4096 --arch gfx942 --explain",
          .options = joined({logic_options(),
                             device_or_arch_options(),
                             {{"workspace", "BYTES", "the most that the kernel may need"},
                              {"explain", "", "show the entries and defaults that were weighed"},
                              {"json", "", "print one JSON object"}}}),
          .run = select};
}

}  // namespace temper::cli
