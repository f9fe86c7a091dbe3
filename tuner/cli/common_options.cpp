#include "cli/common_options.h"

#include <algorithm>
#include <set>

#include <sched.h>

#include "base/log.h"
#include "base/text.h"
#include "import/importer.h"
#include "import/t1_file.h"
#include "logic/logic_file.h"
#include "problem/problem_file.h"
#include "report/result_rows.h"
#include "space/cards.h"
#include "space/declaration.h"

namespace temper::cli {
namespace {

const Location command_line{"the command line"};

bool is_problem_text(const std::string& word) {
  std::error_code ignored;
  const size_t equals = word.find('=');
  return equals != std::string::npos && is_identifier(trim(word.substr(0, equals))) && !fs::exists(word, ignored);
}

bool names_operation(const std::string& text) {
  return std::ranges::any_of(split(lower(text), " \t"),
                             [](const std::string& word) { return word.starts_with("op="); });
}

/// What a command's operands hold.
struct Operands {
  CustomOperations custom;
  Workload workload;
  std::vector<YamlNode> candidate_sets;

  void add(const YamlNode& root) {
    if (is_t1_file(root)) {
      declare(declare_t1_file(root).operation);
    } else if (declares_operation(root)) {
      const fs::path path = root.where().file;
      const FileReader reader = read_from_folder(root, path.parent_path(), path.parent_path());
      declare(keep(read_declaration(root, path.filename(), reader)).operation);
    } else if (root.find("candidates") && !root.find("problems")) {
      candidate_sets.push_back(read_candidate_set_file(root));
    } else {
      read_problem_file(root, workload, import_candidate_set, custom);
    }
  }

  void declare(const Operation& operation) {
    custom.insert(custom.begin(), &operation);
    if (operation.fields.empty()) workload.add({Problem(operation, {})});
  }
};

/// Files to import that come in a row are imported together, as 'temper import' would.
Operands read_operands(const Arguments& arguments, const CustomOperations& custom, const import::Gpu& gpu) {
  Operands operands{custom};
  const Importer unused(read_assumptions(arguments), gpu);
  Importer importer = unused;
  std::string text;
  const auto end_import = [&] {
    if (!importer.has_files()) return;
    const YamlNode root = std::exchange(importer, unused).finish().root;
    if (root.find("problems")) operands.add(root);
    if (root.find("candidates")) operands.candidate_sets.push_back(root["candidates"]);
  };
  const auto end_problem = [&] {
    if (!text.empty()) operands.workload.add({Problem::parse(std::exchange(text, ""), command_line, operands.custom)});
  };
  for (const std::string& word : arguments.operands()) {
    if (!is_problem_text(word)) {
      end_problem();
      const std::optional<YamlNode> own = importer.read(import::TextInput(word));
      if (!own) continue;
      end_import();
      operands.add(*own);
      continue;
    }
    end_import();
    if (names_operation(word) && names_operation(text)) end_problem();
    text += (text.empty() ? "" : " ") + word;
  }
  end_import();
  end_problem();
  return operands;
}

/// Sets that are operands, or that --candidates names, take the place of the files' own.
std::vector<WorkItem> with_candidate_sets(Operands operands, const Arguments& arguments) {
  std::vector<WorkItem> items = operands.workload.items();
  std::vector<YamlNode>& sets = operands.candidate_sets;
  if (sets.empty() && !arguments.has("candidates")) return items;
  if (items.empty()) {
    throw InputError({}, "these are candidates, and no problem is given",
                     "name a file of problems to try them on, too");
  }
  CandidateSets known(import_candidate_set);
  for (const std::string& name : arguments.all("candidates")) {
    if (name != all_candidates) sets.push_back(known.find(name, {"--candidates"}));
  }
  std::map<std::shared_ptr<const SpaceEdits>, std::shared_ptr<const SpaceEdits>> replacements;
  for (WorkItem& item : items) {
    std::shared_ptr<const SpaceEdits>& replacement = replacements[item.edits];
    if (!replacement) {
      SpaceEdits edits = *item.edits;
      edits.candidates = sets;
      replacement = std::make_shared<const SpaceEdits>(std::move(edits));
    }
    item.edits = replacement;
  }
  return items;
}

Options templates_option() { return {{"templates", "DIR", "add the templates under this folder", true}}; }

DeviceInfo find_device_or_arch(const Arguments& arguments, const std::vector<Logic>& logic) {
  if (!arguments.has("arch")) return read_device(arguments).info;
  if (arguments.has("device")) throw InputError({"--arch"}, "cannot be given with --device", "remove one");
  DeviceInfo typical = named_device(arguments.text("arch"), {"--arch"});
  if (const std::optional<size_t> units = arguments.count("compute-units")) {
    typical.compute_units = static_cast<int64_t>(*units);
    return typical;
  }
  if (find_card(arguments.text("arch")) != nullptr) return typical;
  const auto closest = std::ranges::min_element(logic, {}, [&](const Logic& each) {
    return std::pair(each.device.target.name() != typical.target.name(),
                     std::abs(each.device.compute_units - typical.compute_units));
  });
  return closest != logic.end() && closest->device.target.name() == typical.target.name() ? closest->device : typical;
}

void warn_if_only_for_others(const std::vector<Logic>& logic, const DeviceInfo& device) {
  std::set<std::string> labels;
  bool has_relative = false;
  for (const Logic& each : logic) {
    if (each.device.id() == device.id()) return;
    labels.insert(device_label(each.device));
    has_relative = has_relative || each.device.target.name() == device.target.name();
  }
  if (labels.empty()) return;
  log::warn("the logic has entries only for {}, and not for {}; until you tune on it, {} serve",
            join({labels.begin(), labels.end()}, ", "), device_label(device),
            has_relative ? "those of its architecture" : "default kernels");
}

}  // namespace

std::vector<WorkItem> read_workload(const Arguments& arguments) {
  return read_workload(arguments, read_catalog(arguments).custom_operations());
}

std::vector<WorkItem> read_workload(const Arguments& arguments, const CustomOperations& custom) {
  return read_workload(arguments, custom, named_or_present_gpu(arguments));
}

std::vector<WorkItem> read_workload(const Arguments& arguments, const CustomOperations& custom,
                                    const import::Gpu& gpu) {
  if (arguments.operands().empty()) {
    throw InputError({}, "no problem is given",
                     "name a problem file, or write op=gemm dtype=bf16 layout=TN m=256 n=64 k=256");
  }
  Operands operands = read_operands(arguments, custom, gpu);
  if (operands.workload.items().empty() && operands.candidate_sets.empty()) {
    const Operation& declared = *operands.custom.at(0);
    throw InputError({}, fmt::format("{} is declared, but no problem is given", declared.name),
                     fmt::format("add op={} {}=...", declared.name, join(declared.field_names(), "=... ")));
  }
  if (const size_t merged = operands.workload.merged()) log::info("merged {}", counted(merged, "repeated problem"));
  std::vector<WorkItem> items = with_candidate_sets(std::move(operands), arguments);
  if (!arguments.has("shrink")) return items;

  constexpr double flops = 1e7;
  constexpr double bytes = 2e6;
  Workload smaller;
  for (WorkItem& item : items) {
    item.problem = shrink(item.problem, flops, bytes);
    smaller.add(std::move(item));
  }
  return smaller.items();
}

Options shrink_option() {
  return {{"shrink", "", "replace each large problem by a small one of the same kind, for the emulator"}};
}

std::vector<std::pair<std::string, std::string>> read_assumptions(const Arguments& arguments) {
  std::string text = join(arguments.all("assume"), " ");
  std::ranges::replace(text, ',', ' ');
  auto fields = parse_assignments(text, {"--assume"});
  for (auto& [name, value] : fields) name = lower(name);
  return fields;
}

Options assume_option() {
  return {{"assume", "F=V,...", "fields for a CSV or list of bare sizes, as in dtype=bf16,layout=TN", true}};
}

Problem read_problem(const Arguments& arguments, const CustomOperations& custom) {
  if (arguments.operands().empty()) {
    throw InputError({}, "no problem is given", "write one as op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096");
  }
  return Problem::parse(join(arguments.operands(), " "), command_line, custom);
}

FoundDevice read_device(const Arguments& arguments) {
  std::vector<FoundDevice> devices = find_devices(arguments.text("device", "auto"));
  if (devices.size() > 1)
    throw InputError({"--device"}, "this command runs on one device", "name one, such as " + devices[0].name);
  return std::move(devices.front());
}

Options device_option() {
  return {{"device", "D", "hip:N, cuda:N, emu:ARCH, or auto (default): the first GPU, or else the emulator"}};
}

DeviceInfo read_device_or_arch(const Arguments& arguments, const std::vector<Logic>& logic) {
  DeviceInfo device = find_device_or_arch(arguments, logic);
  warn_if_only_for_others(logic, device);
  return device;
}

Options device_or_arch_options() {
  return joined({device_option(),
                 {{"arch", "A", "a GPU that need not be present, such as MI300X, gfx942 or sm_90a"},
                  {"compute-units", "N", "how many that GPU has"}}});
}

SpaceChoice read_space_choice(const Arguments& arguments, const std::vector<WorkItem>& items) {
  SpaceChoice choice{.catalog = read_catalog(arguments, items), .uses_hints = !arguments.has("no-hints")};
  for (const std::string& names : arguments.all("template")) {
    for (const std::string& name : split(names, ","))
      choice.only.push_back(choice.catalog.get(name, {"--template"})->name);
  }
  std::set<const SpaceEdits*> checked;
  for (const WorkItem& item : items) {
    if (!item.edits->empty() && checked.insert(item.edits.get()).second) choice.define(item);
  }
  return choice;
}

Options space_options() {
  return joined({templates_option(),
                 {{"template", "NAME", "use only the templates so named", true},
                  {"candidates", "SET", "try only this candidate set: tests, profiler, a file, or all", true},
                  {"no-hints", "", "keep the candidates that a template's hints call unpromising"}}});
}

size_t read_jobs(const Arguments& arguments, size_t sharers) {
  constexpr size_t most_jobs = 1024;
  cpu_set_t allowed;
  const size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  // A rank that is bound to cores of its own shares them with nobody.
  const size_t share = std::min<size_t>(cores, std::thread::hardware_concurrency() / sharers);
  return std::min(arguments.count("jobs").value_or(std::max<size_t>(share, 1)), most_jobs);
}

double read_timeout(const Arguments& arguments) {
  return arguments.seconds("timeout").value_or(SearchOptions().timeout_seconds);
}

Options worker_options() {
  return {{"jobs,j", "N", "compile this many kernels at once (default: one for each core)"},
          {"timeout", "SECONDS", "give up on a kernel that runs this long (default: 60)"}};
}

SearchOptions read_search_options(const Arguments& arguments) {
  const SearchOptions options{.strategy = lower(arguments.text("strategy", SearchOptions().strategy)),
                              .seed = arguments.count("seed", 0).value_or(0),
                              .budget = arguments.count("budget"),
                              .timeout_seconds = read_timeout(arguments)};
  if (std::ranges::count(strategy_names(), options.strategy) == 0) {
    throw InputError({"--strategy"}, "there is no strategy " + quote(options.strategy),
                     suggest(options.strategy, strategy_names()));
  }
  return options;
}

Options search_options() {
  return {{"budget", "N", "try this many candidates for each problem (default: until more are unlikely to pay)"},
          {"time", "T", "limit the whole run, as in 90s or 10m; the problems that matter most get the most"},
          {"strategy", "S", "guided (default), random or exhaustive"},
          {"seed", "N", "for the strategy (default: 0)"}};
}

Catalog read_catalog(const Arguments& arguments, const std::vector<WorkItem>& items) {
  Catalog catalog;
  for (const std::string& folder : arguments.all("templates")) catalog.add_folder(folder);
  std::set<const Operation*> seen;
  for (const WorkItem& item : items) {
    const Operation& operation = item.problem.operation();
    if (operation.is_custom && seen.insert(&operation).second) catalog.add(declaration_of(operation).tmpl);
  }
  return catalog;
}

std::vector<Logic> read_logic(const Arguments& arguments) {
  std::error_code ignored;
  if (!arguments.has("logic") && !fs::exists("logic", ignored)) return {};
  return load_logic(arguments.text("logic", "logic"));
}

Options logic_options() {
  return joined({{{"logic", "DIR", "where the logic files are (default: logic)"}}, templates_option()});
}

}  // namespace temper::cli
