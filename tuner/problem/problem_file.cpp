#include "problem/problem_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "problem/value_list.h"

namespace temper {
namespace {

/// One item of `problems`, which stands for every combination of its fields' values.
struct Entry {
  Location where;
  const Operation* operation = nullptr;
  std::vector<std::optional<ValueList>> fields;
  std::optional<Problem> single;  // for an item that is written as "op=gemm m=..."
  std::string tag;
  double weight = 1;
  std::shared_ptr<const SpaceEdits> edits;

  double size() const {
    double product = 1;
    for (const auto& values : fields) product *= values ? static_cast<double>(values->size()) : 1;
    return product;
  }
};

std::vector<std::string> with_common_keys(std::vector<std::string> fields) {
  fields.insert(fields.end(), {"op", "tag", "weight", "templates", "constraints"});
  return fields;
}

void refuse_other_formats(const YamlNode& root) {
  const auto refuse = [&](std::string_view kind, const char* suggestion) {
    throw InputError(root.where(), fmt::format("this is {}, not a problem file", kind), suggestion);
  };
  if (root.find("entries") && root.find("kernels")) refuse("a logic file", "pass its folder with --logic");
  if (root.find("launches")) refuse("a template's descriptor", "pass its folder with --templates");
  if (root.is_null()) refuse("empty", "list some problems under 'problems:'");
  if (!root.is_map()) refuse(root.is_list() ? "a list" : "plain text", "list the problems under a 'problems:' key");
}

std::shared_ptr<const SpaceEdits> with_edits_of(const YamlNode& node, std::shared_ptr<const SpaceEdits> outer) {
  if (node["templates"].is_null() && node["constraints"].is_null()) return outer;
  SpaceEdits edits = *outer;
  if (!node["templates"].is_null()) edits.templates.push_back(node["templates"]);
  std::ranges::copy(node["constraints"].items(), std::back_inserter(edits.constraints));
  return std::make_shared<const SpaceEdits>(std::move(edits));
}

Entry read_entry(const YamlNode& node, const YamlNode& defaults, const std::shared_ptr<const SpaceEdits>& edits) {
  const auto find = [&](std::string_view key) { return node.find(key) ? node.find(key) : defaults.find(key); };
  Entry entry{.where = node.where(), .edits = with_edits_of(node, edits)};
  if (const auto tag = find("tag"); tag && !tag->is_null()) entry.tag = tag->text("tag");
  if (const auto weight = find("weight")) {
    constexpr double heaviest = 1e18;
    entry.weight = weight->number("weight");
    if (entry.weight <= 0 || entry.weight > heaviest) {
      throw InputError(weight->where(), fmt::format("weight is {}", entry.weight), "give the count of calls, above 0");
    }
  }
  if (node.is_scalar()) {
    entry.single = Problem::parse(node.text("a problem"), node.where());
    return entry;
  }

  if (!node.is_map()) throw InputError(node.where(), "a problem is not a map", "write it as {op: gemm, m: 64, ...}");
  const std::optional<YamlNode> op = find("op");
  if (!op) throw InputError(node.where(), "this problem has no 'op'", "add 'op: gemm', here or under 'defaults'");
  entry.operation = &find_operation(op->text("op"), op->where());
  node.allow_keys(fmt::format("a {} problem", entry.operation->name), with_common_keys(entry.operation->field_names()));
  for (const Field& field : entry.operation->fields) {
    const std::optional<YamlNode> values = find(field.name);
    entry.fields.push_back(values ? std::optional(ValueList(*values, field.name)) : std::nullopt);
  }
  return entry;
}

/// A default must be a field of some problem in the file.
void check_defaults(const YamlNode& defaults, const std::vector<Entry>& entries) {
  std::vector<std::string> fields;
  for (const Operation& operation : builtin_operations()) {
    if (std::ranges::count(entries, &operation, &Entry::operation) == 0) continue;
    for (const Field& field : operation.fields) {
      if (std::ranges::count(fields, field.name) == 0) fields.push_back(field.name);
    }
  }
  defaults.allow_keys("defaults", with_common_keys(fields));
}

void expand(const Entry& entry, Workload& workload) {
  if (entry.single) {
    workload.add({*entry.single, entry.tag, entry.weight, entry.edits});
    return;
  }
  std::vector<std::vector<FieldValue>> choices(entry.fields.size());
  for (size_t i = 0; i < choices.size(); ++i) {
    const std::optional<ValueList>& list = entry.fields[i];
    if (!list) continue;
    for (const auto& [text, where] : list->values())
      choices[i].push_back(entry.operation->fields[i].parse(text, where));
  }
  const auto count = static_cast<size_t>(entry.size());
  Problem::Fields fields(choices.size());
  for (size_t combination = 0; combination < count; ++combination) {
    size_t rest = combination;
    for (size_t i = choices.size(); i-- > 0;) {
      if (choices[i].empty()) continue;
      fields[i] = choices[i][rest % choices[i].size()];
      rest /= choices[i].size();
    }
    workload.add({Problem(*entry.operation, fields, entry.where), entry.tag, entry.weight, entry.edits});
  }
}

}  // namespace

void read_problem_file(const YamlNode& root, Workload& workload) {
  refuse_other_formats(root);
  require_format_version(root, "problem file", problem_file_version);
  root.allow_keys("a problem file", {"version", "name", "defaults", "problems", "templates", "constraints"});
  const YamlNode defaults = root["defaults"];
  defaults.entries("defaults");
  const auto edits = with_edits_of(defaults, with_edits_of(root, std::make_shared<const SpaceEdits>()));

  // Everything is counted before anything is expanded, so that too much is refused at once.
  std::vector<Entry> entries;
  auto total = static_cast<double>(workload.items().size());
  for (const YamlNode& node : root.required("problems").items()) {
    total += entries.emplace_back(read_entry(node, defaults, edits)).size();
    if (total > Workload::most_problems) {
      throw InputError(node.where(),
                       fmt::format("this makes {:.0f} problems, and the limit is {}", total, Workload::most_problems),
                       "lists multiply: use fewer values or larger steps");
    }
  }
  if (entries.empty()) throw InputError(root["problems"].where(), "'problems' is empty", "list at least one");
  check_defaults(defaults, entries);
  for (const Entry& entry : entries) expand(entry, workload);
}

}  // namespace temper
