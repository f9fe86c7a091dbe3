// libFuzzer targets for the parsers. Each must refuse its input with InputError, or accept it and keep its promises.
#include <algorithm>
#include <cstdlib>
#include <map>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/log.h"
#include "base/text.h"
#include "core/launch_plan.h"
#include "core/size_rules.h"
#include "core/symbol.h"
#include "import/importer.h"
#include "import/t1_file.h"
#include "logic/logic_file.h"
#include "problem/problem_file.h"
#include "space/generate.h"
#include "space/space_edits.h"

namespace temper {
namespace {

/// Runs `property` on input that was accepted, where even an InputError is a fault.
void require(const char* promise, const auto& property) noexcept {
  if (property()) return;
  fmt::print(stderr, "it is not true that {}\n", promise);
  std::abort();
}

void expression(std::string_view text) {
  Scope scope;
  for (const char* name : {"a", "b", "device.c"}) scope.add({name});
  scope.add({"dtype", {"fp16", "fp32"}});
  const std::array<int64_t, 4> values = {7, -2, INT64_MIN, symbol("fp16")};
  const Expression parsed = Expression::parse(text, scope, {});
  const int64_t value = parsed(values.data());
  Formula::Builder builder(values.size());
  builder.set(0, values[0]);
  require("a formula has its expression's value",
          [&] { return builder.value_of(parsed)(values.data()).value_or(value) == value; });
}

void problem_text(std::string_view text) {
  const Problem problem = Problem::parse(text);
  require("a problem's text and key read back", [&] {
    const Problem copy = Problem::parse(problem.text());
    return copy == problem && std::ranges::equal(copy.scalars(), problem.scalars()) &&
           Problem::parse(problem.key()) == problem;
  });
  require("a problem shrinks", [&] { return shrink(problem, 1e6, 1e6).flops() <= 1e6; });
}

void problem_file(std::string_view text) {
  Workload workload;
  read_problem_file(YamlNode::parse(text, "fuzz"), workload);
  define_spaces(workload.items().at(0), Catalog());
}

void descriptor(std::string_view text) {
  const size_t source = std::min(text.find("\n...\n"), text.size());
  const std::shared_ptr<const Template> tmpl = restore_template(
      {"t.yaml", {{"t.yaml", std::string(text.substr(0, source))}, {"t.hip", std::string(text.substr(source))}}}, "");
  const Problem problem =
      Problem::parse(tmpl->operation->name == "gemm" ? "op=gemm dtype=fp16 layout=TN m=512 n=64 k=96"
                                                     : "op=elementwise dtype=fp32 function=add size=1000");
  const DeviceInfo device = DeviceInfo::typical(Target::parse("sm_90a"));
  const Kernel kernel = Kernel::parse(tmpl, "");
  require("a kernel's text reads back", [&] { return Kernel::parse(tmpl, kernel.parameter_text()) == kernel; });
  require("the selector's rules allow no more than the tuner's", [&] {
    return !SizeRules(kernel, problem, device).serves(problem) || !find_objection(kernel, problem, device);
  });
  const Binding binding(kernel, problem, device);
  generate_source(binding);
  plan_launches(binding).describe();
}

/// The file is its own source too, so that the macros' edits get text to work on.
void declaration(std::string_view text) {
  const std::unique_ptr<Declaration> declared =
      read_declaration(YamlNode::parse(text, "fuzz"), "t.yaml", [&](const std::string&) { return std::string(text); });
  const Operation& operation = declared->operation;
  Problem::Fields fields;
  for (const Field& field : operation.fields)
    fields.emplace_back(field.parse(field.is_named() ? field.names[0] : "9", {}));
  const Problem problem(operation, fields);
  require("a user's problem reads back", [&] { return Problem::parse(problem.text(), {}, {&operation}) == problem; });
  problem.bytes();
  const DeviceInfo device = DeviceInfo::typical(Target::parse("gfx942"));
  for (const auto& tmpl : {declared->tmpl, declared->reference}) {
    const Kernel kernel = Kernel::parse(tmpl, "");
    const Binding binding(kernel, problem, device);
    generate_source(binding);
    plan_launches(binding).describe();
  }
}

void t1(std::string_view text) {
  declaration(convert_t1_file(YamlNode::parse(text, "examples/t1/fuzz.json"), "examples/t1").text);
}

void logic(std::string_view text) {
  const Logic read = read_logic(YamlNode::parse(text, "fuzz"));
  require("logic reads back", [&] {
    const std::string written = write_logic(read);
    return write_logic(read_logic(YamlNode::parse(written, "copy"))) == written;
  });
  const KernelResolver resolver(read, Catalog());
  for (const auto& [problem, entry] : read.entries) resolver.resolve(entry.kernel);
}

void csv(std::string_view text) {
  require("any cell reads back", [&] {
    const std::vector<std::string> cells = {std::string(text), "1"};
    return parse_csv("name,time\n" + csv_row(cells), "copy", {"time"}).rows.at(0).cells == cells;
  });
  const CsvTable table = parse_csv(text, "fuzz", {"time_us"});
  for (const CsvRow& row : table.rows) table.number(row.cells.at(table.column("time_us")));
}

/// The format comes from the content, so each reader's seeds lead to that reader.
void imported(std::string_view text) {
  Importer importer;
  if (importer.read({text, "fuzz"})) return;
  const YamlNode root = importer.finish().root;
  require("an import reads back as the problems and candidates that were found", [&] {
    const std::vector<import::Call>& calls = importer.findings().calls();
    if (calls.empty()) {
      const auto edits = std::make_shared<SpaceEdits>(SpaceEdits{.candidates = {read_candidate_set_file(root)}});
      const Problem conv = Problem::parse("op=conv dtype=fp16 layout=NHWC direction=fwd n=1 c=8 k=8 input=8 filter=3");
      return !define_spaces({.problem = conv, .edits = edits}, Catalog()).empty();
    }
    Workload workload;
    read_problem_file(root, workload);
    define_spaces(workload.items().back(), Catalog());
    std::set<Problem> written;
    for (const WorkItem& item : workload.items()) written.insert(item.problem);
    return workload.merged() == 0 && written.size() == calls.size() &&
           std::ranges::all_of(calls, [&](const import::Call& call) { return written.contains(call.problem); });
  });
}

const std::map<std::string, void (*)(std::string_view)> targets = {{"--log", imported},
                                                                   {"--size_table", imported},
                                                                   {"--tensile_config", imported},
                                                                   {"--tensile_logic", imported},
                                                                   {"--ck_instances", imported},
                                                                   {"--expression", expression},
                                                                   {"--problem_text", problem_text},
                                                                   {"--problem_file", problem_file},
                                                                   {"--descriptor", descriptor},
                                                                   {"--declaration", declaration},
                                                                   {"--t1", t1},
                                                                   {"--logic", logic},
                                                                   {"--csv", csv}};

void (*target)(std::string_view) = nullptr;

}  // namespace
}  // namespace temper

/// libFuzzer leaves options that start with two dashes to us.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
  if (*count < 2 || !temper::targets.contains((*words)[1])) {
    fmt::print(stderr, "the first option names a target, as in --csv\n");
    std::exit(2);
  }
  temper::log::set_level(temper::log::Level::error);
  temper::target = temper::targets.at((*words)[1]);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  try {
    temper::target({data, size});
  } catch (const temper::InputError&) {   // the right answer to most input
  } catch (const temper::Unsupported&) {  // a valid kernel that does not serve the problem
  }
  return 0;
}
