#include "cli/matrix_cores.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include <fmt/core.h>

#include "base/log.h"
#include "base/text.h"
#include "core/binding.h"
#include "core/error.h"
#include "core/text.h"

namespace temper::cli {
namespace {

size_t place_of(const Problem& problem, const char* field) {
  const std::vector<Field>& fields = problem.operation().fields;
  return std::ranges::find(fields, field, &Field::name) - fields.begin();
}

std::string text_of(const Problem& problem, const char* field) {
  const size_t place = place_of(problem, field);
  return problem.operation().fields[place].format(problem.values()[place]);
}

/// With a smaller side, memory sets the pace whichever units multiply.
bool is_large_gemm(const Problem& problem) {
  constexpr int64_t least_side = 64;
  constexpr double least_flops = 1e9;
  const auto is_long = [&](const char* side) { return problem.values()[place_of(problem, side)] >= least_side; };
  return problem.operation().name == "gemm" && is_long("m") && is_long("n") && is_long("k") &&
         problem.flops() >= least_flops;
}

std::string explain(const Problem& problem, const DeviceInfo& device) {
  std::vector<std::string> types;
  for (size_t bit = 0; bit < Architecture::all_types.size(); ++bit) {
    if ((device.target.facts->matrix_types >> bit & 1) != 0) types.emplace_back(Architecture::all_types[bit]);
  }
  for (const char* field : {"dtype", "b_dtype"}) {
    const std::string type = text_of(problem, "compute") == "xf32" ? "xf32" : text_of(problem, field);
    if (std::ranges::count(types, type) > 0) continue;
    const bool has_xf32 = type == "fp32" && std::ranges::count(types, "xf32") > 0;
    return fmt::format("those of {} take {}, but not {}{}", device.target.arch, join(types, ", "), type,
                       has_xf32 ? "; compute=xf32 uses them, with less precision" : "");
  }
  const Catalog builtin;
  if (const Binding binding(*builtin.get("gemm_mma", {}), problem, device); binding.objection())
    return "gemm_mma does not apply: " + *binding.objection();
  return "'temper select --explain' shows why that kernel was chosen";
}

/// Nothing if all is well.
std::optional<std::string> find_cause(const Problem& problem, const Selector& selector) {
  if (selector.device().target.facts->matrix_types == 0 || !is_large_gemm(problem)) return std::nullopt;
  try {
    const Selection selection = selector.select(problem);
    const std::string& name = selection.kernel->tmpl->name;
    if ((name != "gemm_tiled" && name != "gemv") || selector.solver(problem) != nullptr) return std::nullopt;
    return fmt::format("{} does not use the matrix cores: {}", name, explain(problem, selector.device()));
  } catch (const Unsupported&) {
    return std::nullopt;  // the command itself reports that nothing serves it
  }
}

}  // namespace

void warn_if_off_matrix_cores(const Problem& problem, const Selector& selector) {
  if (const std::optional<std::string> cause = find_cause(problem, selector)) log::warn("{}", *cause);
}

void warn_if_off_matrix_cores(const std::vector<WorkItem>& items, const Catalog& catalog, const DeviceInfo& device) {
  const Selector defaults({}, catalog, device);
  std::map<std::string, std::vector<const Problem*>> by_cause;
  for (const WorkItem& item : items) {
    if (const std::optional<std::string> cause = find_cause(item.problem, defaults))
      by_cause[*cause].push_back(&item.problem);
  }
  for (const auto& [cause, problems] : by_cause) {
    log::warn("{}{}: {}", problems[0]->text(),
              problems.size() > 1 ? " and " + counted(problems.size() - 1, "other problem") : "", cause);
  }
}

}  // namespace temper::cli
