#include "import/tensile_logic.h"

#include <fmt/core.h>

#include "base/text.h"
#include "import/tensile_kernels.h"
#include "import/tensile_sizes.h"
#include "import/tensile_type.h"

namespace temper::import {
namespace {

struct LogicParts {
  YamlNode architecture;
  YamlNode type;
  YamlNode solutions;
  YamlNode table;
  YamlNode range_logic;
  YamlNode default_solution;
  bool is_lite = false;
};

LogicParts find_parts(const YamlNode& root) {
  if (root.is_map()) {
    const bool has_library = root["Library"].is_map();  // Tensile's own map form
    return {.architecture = root["ArchitectureName"],
            .type = root.required("ProblemType"),
            .solutions = root.required("Solutions"),
            .table = has_library ? root["Library"]["table"] : root["ExactLogic"],
            .range_logic = root["RangeLogic"],
            .default_solution = root["DefaultSolution"],
            .is_lite = !has_library};
  }
  const std::vector<YamlNode> parts = root.items();
  if (parts.size() < 9) {
    throw InputError(root.where(), fmt::format("this logic file has {}, and needs 9", counted(parts.size(), "part")),
                     "it may be cut short");
  }
  return {.architecture = parts[2],
          .type = parts[4],
          .solutions = parts[5],
          .table = parts[7],
          .range_logic = parts[8],
          .default_solution = root.map_here({}),
          .is_lite = parts.size() > 11 && parts[11].is_scalar() && parts[11].text("") != "Fp16AltImpl"};
}

void read_table(const LogicParts& logic, const GemmCall& call, Findings& findings) {
  const std::vector<YamlNode> solutions = logic.solutions.items();
  const bool is_batched = tensile_flag(logic.type["Batched"], false);
  std::map<int64_t, size_t> guesses;  // sets, by solution
  for (const YamlNode& row : logic.table.items()) {
    const std::vector<YamlNode> cells = row.items();
    if (cells.size() != 2 || cells[1].items().empty()) {
      throw InputError(row.where(), "this row is not [size, [solution, speed]]", "the file may be cut short");
    }
    const TensileSize size = read_exact_size(cells[0], is_batched);
    const int64_t winner = cells[1].items()[0].integer("a solution's index");
    if (winner < 0 || winner >= std::ssize(solutions)) {
      throw InputError(cells[1].where(),
                       fmt::format("there is no solution {} among the file's {}", winner, solutions.size()),
                       "they are counted from 0");
    }
    if (!guesses.contains(winner)) {
      guesses[winner] = findings.add_set(fmt::format("solution_{}", winner),
                                         read_tensile_solution(solutions[winner], logic.default_solution, call));
    }
    Reading reading = size.read_as(call);
    for (Call& each : reading.calls) each.guesses = {guesses[winner]};
    findings.summary.add({Verb::read, "size"}, {});
    findings.add(reading, size.where);
  }
  findings.summary.add({Verb::read, "winning solution", "their tiles, depths and schedules are first guesses"}, {},
                       guesses.size());
  findings.summary.add({Verb::ignored, "solution", "no size has it as its winner"}, {},
                       solutions.size() - guesses.size());
}

}  // namespace

void read_tensile_logic(const YamlNode& root, Findings& findings) {
  const LogicParts logic = find_parts(root);
  const auto remark = [&](Verb verb, const std::string& reason) {
    findings.summary.add({verb, "Tensile logic file", reason}, logic.type.where());
  };
  remark(Verb::read, "");
  const YamlNode architecture = logic.architecture.is_map() ? logic.architecture["Architecture"] : logic.architecture;
  try {
    const GemmCall call = read_tensile_type(
        logic.type, {logic.is_lite, architecture.is_null() ? "" : architecture.text("the architecture")},
        findings.summary);
    if (logic.table.items().empty()) throw Unsupported("it has solutions and no table of sizes");
    remark(Verb::assumed, "alpha 1, beta 0, no bias and no activation, which its table does not record");
    read_table(logic, call, findings);
  } catch (const Unsupported& error) {
    remark(Verb::skipped, error.what());
  }
  if (!logic.range_logic.is_null()) {
    findings.summary.add({Verb::ignored, "range table", "Temper serves other sizes from their neighbours"},
                         logic.range_logic.where());
  }
}

}  // namespace temper::import
