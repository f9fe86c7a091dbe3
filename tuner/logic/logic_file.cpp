#include "logic/logic_file.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/log.h"
#include "base/text.h"
#include "logic/bundle.h"
#include "space/first_release.h"
#include "space/fragments.h"

namespace temper {
namespace {

constexpr const char* format_name = "temper-logic";
constexpr YamlLimits logic_limits = {.bytes = size_t{256} << 20};

fs::path logic_path(const fs::path& folder, const DeviceInfo& device, const Operation& operation) {
  return folder / fmt::format("{}-{}.yaml", device.id(), operation.name);
}

DeviceInfo read_device(const YamlNode& node) {
  node.allow_keys("device", {"arch", "compute_units", "l2_bytes", "model"});
  DeviceInfo device{.target = Target::parse(node.required("arch").text("arch"), node.where()),
                    .compute_units = node.required("compute_units").integer("compute_units"),
                    .l2_bytes = node.required("l2_bytes").integer("l2_bytes"),
                    .model = node.required("model").text("model")};
  if (device.compute_units < 1) throw InputError(node.where(), "compute_units is below 1", "give the device's count");
  return device;
}

StoredKernel read_kernel(const YamlNode& node) {
  node.allow_keys("a kernel", {"template", "source_hash", "params"});
  return {node.required("template").text("template"), node.required("source_hash").text("source_hash"),
          node.required("params").text("params")};
}

SolverEntry read_solver(const YamlNode& node) {
  node.allow_keys("a solver", {"name", "version", "variant", "time_us"});
  const SolverEntry solver{{node.required("name").text("name"), node.required("version").exact_text("version"),
                            node.required("variant").exact_text("variant")},
                           node.required("time_us").number("time_us")};
  if (solver.time_us <= 0) throw InputError(node.where(), "time_us is not above 0", "remove the solver");
  return solver;
}

std::string write_solver(const SolverEntry& solver) {
  const auto& [name, version, variant] = solver.variant;
  return fmt::format(", solver: {{name: {}, version: {}, variant: {}, time_us: {:.6g}}}", yaml_string(name),
                     yaml_string(version), yaml_string(variant), solver.time_us);
}

FittedModel read_model(const YamlNode& node) {
  node.allow_keys("a model", {"formula", "times", "constants"});
  return {static_cast<size_t>(std::max<int64_t>(node.required("times").integer("times"), 0)),
          node.required("formula").text("formula"), read_constants(node.required("constants"))};
}

std::string write_model(const std::string& name, const FittedModel& model) {
  std::string text = fmt::format("  {}:\n    formula: {}\n    times: {}\n    constants:\n", yaml_string(name),
                                 yaml_string(model.formula), model.times);
  for (const auto& [constant, value] : model.constants)
    text += fmt::format("      {}: {}\n", yaml_string(constant), value);
  return text;
}

TemplateFiles read_template_files(const YamlNode& node) {
  node.allow_keys("a template", {"descriptor", "files"});
  TemplateFiles files{.descriptor = node.required("descriptor").exact_text("descriptor")};
  for (const auto& [path, lines] : node.required("files").entries("files")) {
    std::string& text = files.texts[path.exact_text("a path")];
    for (const YamlNode& line : lines.items()) text += line.exact_text("a line");
  }
  files.texts.try_emplace(files.descriptor);
  return with_stored_headers(std::move(files));
}

class UnreadableDeclaration : public InputError {
 public:
  explicit UnreadableDeclaration(const InputError& cause) : InputError(cause) {}
};

/// A user's operation is declared by the copy of the template that has its name.
const Operation& read_operation(const YamlNode& node, const Logic& logic) {
  CustomOperations custom;
  try {
    if (const auto copy = logic.templates.find(node.text("op")); copy != logic.templates.end())
      custom.push_back(restore_template(copy->second, node.where().file)->operation);
  } catch (const InputError& error) {
    throw UnreadableDeclaration(error);
  }
  return find_operation(node.text("op"), node.where(), custom);
}

LogicEntry read_entry(const YamlNode& node, const std::map<std::string, StoredKernel>& kernels) {
  const auto refuse = [&](const std::string& cause) { return InputError(node.where(), cause, "remove the entry"); };
  node.allow_keys("an entry", {"problem", "definition", "kernel", "time_us", "vendor_us", "solver"});
  const auto kernel = kernels.find(node.required("kernel").text("kernel"));
  if (kernel == kernels.end()) throw refuse(quote(node["kernel"].text("kernel")) + " is not under 'kernels'");
  LogicEntry entry{kernel->second, node.required("time_us").number("time_us")};
  if (entry.time_us <= 0) throw refuse("time_us is not above 0");
  if (const std::optional<YamlNode> time = node.find("vendor_us")) entry.vendor_us = time->number("vendor_us");
  if (entry.vendor_us && *entry.vendor_us <= 0) throw refuse("vendor_us is not above 0");
  if (const std::optional<YamlNode> solver = node.find("solver")) entry.solver = read_solver(*solver);
  return entry;
}

std::string write_entry(const std::string& problem, const LogicEntry& entry, const std::string& definition = "") {
  return fmt::format("  - {{problem: {}, {}kernel: {}, time_us: {:.6g}{}{}}}\n", yaml_string(problem),
                     definition.empty() ? "" : fmt::format("definition: {}, ", yaml_string(definition)),
                     entry.kernel.id(), entry.time_us,
                     entry.vendor_us ? fmt::format(", vendor_us: {:.6g}", *entry.vendor_us) : "",
                     entry.solver ? write_solver(*entry.solver) : "");
}

/// A line to a list item, so that a change to a template diffs well.
std::string write_template_files(const std::string& name, const TemplateFiles& files) {
  std::string text =
      fmt::format("  {}:\n    descriptor: {}\n    files:\n", yaml_string(name), yaml_string(files.descriptor));
  for (const auto& [path, contents] : files.texts) {
    text += fmt::format("      {}:\n", yaml_string(path));
    for (std::string_view rest = contents; !rest.empty();) {
      const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
      text += fmt::format("        - {}\n", yaml_string(line));
      rest.remove_prefix(line.size());
    }
  }
  return text;
}

/// Where the logic's own declaration can no longer be read, `replacement` takes its place, if there is one.
Logic read_logic(const YamlNode& root, const Operation* replacement) {
  if (!root["format"].is_scalar() || root["format"].text("format") != format_name) {
    throw InputError(root.where(),
                     root.find("problems") ? "this is a problem file, not logic" : "this is not a logic file",
                     "keep only what 'temper tune' writes in a logic folder");
  }
  root.required("version");
  require_format_version(root, "logic file", logic_version);
  root.allow_keys("a logic file", {"format", "version", "device", "op", "declared_at", "compiler", "kernels", "entries",
                                   "dormant", "models", "templates"});
  Logic logic{.device = read_device(root.required("device")), .compiler = root.required("compiler").text("compiler")};
  if (const std::optional<YamlNode> at = root.find("declared_at")) logic.declared_at = at->integer("declared_at");
  for (const auto& [name, node] : root["models"].entries("models"))
    logic.models[name.text("a name")] = read_model(node);
  for (const auto& [name, node] : root["templates"].entries("templates")) {
    logic.templates[name.text("a name")] = read_template_files(node);
  }
  try {
    logic.operation = &read_operation(root.required("op"), logic);
  } catch (const UnreadableDeclaration&) {
    if (replacement == nullptr || replacement->name != root["op"].text("op")) throw;
  }

  std::map<std::string, StoredKernel> kernels;
  for (const auto& [id, node] : root.required("kernels").entries("kernels"))
    kernels[id.text("an id")] = read_kernel(node);
  for (const YamlNode& node : root["dormant"].items()) {
    const std::string definition = node.find("definition") ? node["definition"].text("definition") : "";
    logic.dormant[{node.required("problem").text("problem"), definition}] = read_entry(node, kernels);
  }
  for (const YamlNode& node : root.required("entries").items()) {
    const auto refuse = [&](const std::string& cause) { return InputError(node.where(), cause, "remove the entry"); };
    LogicEntry entry = read_entry(node, kernels);
    const std::string text = node.required("problem").text("problem");
    if (logic.operation == nullptr) {
      logic.dormant[{text}] = std::move(entry);
      continue;
    }
    const Problem problem = Problem::parse(text, node.where(), {logic.operation});
    if (&problem.operation() != logic.operation) throw refuse("this entry is not for " + logic.operation->name);
    if (!logic.entries.emplace(problem, std::move(entry)).second) throw refuse("this problem has an entry already");
  }
  if (logic.operation == nullptr) logic.redeclare(*replacement);
  return logic;
}

}  // namespace

Logic read_logic(const YamlNode& root) { return read_logic(root, nullptr); }

std::string write_logic(const Logic& logic) {
  const DeviceInfo& device = logic.device;
  std::string text =
      device.target.emulated ? "# Tuned on the emulator: these are CPU times, and never serve a GPU.\n" : "";
  text += fmt::format("format: {}\nversion: {}\n", format_name, logic_version);
  text +=
      fmt::format("device: {{arch: {}, compute_units: {}, l2_bytes: {}, model: {}}}\n",
                  yaml_string(device.target.name()), device.compute_units, device.l2_bytes, yaml_string(device.model));
  text += fmt::format("op: {}\n", logic.operation->name);
  if (logic.declared_at != 0) text += fmt::format("declared_at: {}\n", logic.declared_at);
  text += fmt::format("compiler: {}\nkernels:\n", yaml_string(logic.compiler));

  std::set<StoredKernel> kernels;
  for (const auto& [problem, entry] : logic.entries) kernels.insert(entry.kernel);
  for (const auto& [problem, entry] : logic.dormant) kernels.insert(entry.kernel);
  for (const StoredKernel& kernel : kernels) {
    text +=
        fmt::format("  {}: {{template: {}, source_hash: {}, params: {}}}\n", kernel.id(),
                    yaml_string(kernel.template_name), yaml_string(kernel.source_hash), yaml_string(kernel.parameters));
  }
  text += "entries:\n";
  for (const auto& [problem, entry] : logic.entries) text += write_entry(problem.key(), entry);
  if (!logic.dormant.empty()) text += "dormant:\n";
  for (const auto& [problem, entry] : logic.dormant) text += write_entry(problem.text, entry, problem.definition);
  if (!logic.models.empty()) text += "models:\n";
  for (const auto& [name, model] : logic.models) text += write_model(name, model);
  if (!logic.templates.empty()) text += "templates:\n";
  for (const auto& [name, files] : logic.templates) text += write_template_files(name, files);
  return text;
}

std::vector<Logic> load_logic(const fs::path& path) {
  std::error_code ignored;
  if (!fs::exists(path, ignored)) {
    throw InputError({path.string()}, "no such logic file or folder",
                     "name the folder that 'temper tune --logic' wrote");
  }
  if (is_bundle(path)) {
    throw InputError({path.string()}, "this is a bundle, which only libtemper and 'temper select' read",
                     "name the logic that it was exported from");
  }
  std::vector<Logic> all;
  for (const fs::path& file : fs::is_directory(path, ignored) ? find_files(path, ".yaml") : std::vector{path}) {
    const YamlNode root = YamlNode::load(file, logic_limits);
    // Problem files and descriptors may share the folder.
    if (file != path && (root.find("problems") || root.find("source") || is_fragment(root))) continue;
    try {
      all.push_back(read_logic(root));
    } catch (const UnreadableDeclaration& error) {
      if (file == path) throw;
      log::warn("{}: passing over its entries, as its operation cannot be read: {}", file.string(), error.what());
    }
  }
  return all;
}

Logic load_logic(const fs::path& folder, const DeviceInfo& device, const Operation& operation) {
  const fs::path path = logic_path(folder, device, operation);
  std::error_code ignored;
  if (!fs::exists(path, ignored)) return {.device = device, .operation = &operation};
  Logic logic = read_logic(YamlNode::load(path, logic_limits), &operation);
  if (logic.device.id() != device.id() || logic.operation->name != operation.name) {
    throw InputError({path.string()}, fmt::format("holds {} logic for {}", logic.operation->name, logic.device.id()),
                     "rename it to " + logic_path({}, logic.device, *logic.operation).string());
  }
  for (const std::string& problem : logic.redeclare(operation))
    log::warn("{}: {} has changed, and no longer has or computes {}, whose entry is dormant", path.string(),
              operation.name, problem);
  return logic;
}

void update_logic(const fs::path& folder, const DeviceInfo& device, const Operation& operation,
                  const std::function<void(Logic&)>& change) {
  const FolderLock lock(folder);
  Logic logic = load_logic(folder, device, operation);
  const std::string before = write_logic(logic);
  change(logic);
  logic.prune();
  const std::string after = write_logic(logic);
  if (after != before) write_file_atomically(logic_path(folder, device, operation), after);
}

}  // namespace temper
