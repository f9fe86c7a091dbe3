#include "base/log.h"
#include "cli/common_options.h"
#include "cli/matrix_cores.h"
#include "core/launch_plan.h"
#include "jit/disassembly.h"
#include "space/generate.h"

namespace temper::cli {
namespace {

std::string instructions(const Binding& binding) {
  CompilePool pool(1, SearchOptions().timeout_seconds);
  const Build build = pool.result(pool.submit(generate_source(binding)));
  if (!build.verdict.is_ok()) throw CompileError(build.verdict.message);
  return disassemble(pool.code(build), binding.device().target);
}

ExitStatus show(const Arguments& arguments) {
  std::vector<Logic> logic = read_logic(arguments);
  const DeviceInfo device = read_device_or_arch(arguments, logic);
  const Selector selector(std::move(logic), read_catalog(arguments), device);
  const Problem problem = read_problem(arguments, selector.custom_operations());
  const Selection selection = selector.select(problem);
  const Binding binding(*selection.kernel, problem, device);
  warn_if_off_matrix_cores(problem, selector);

  const std::string heading = fmt::format("{} (match: {})", selection.kernel->text(), to_string(selection.match));
  const bool wants_code = arguments.has("source") || arguments.has("isa");
  if (wants_code) log::info("{}", heading);
  if (arguments.has("launch") || !wants_code) fmt::print("{}\n\n{}", heading, plan_launches(binding).describe());
  if (arguments.has("source")) fmt::print("{}", generate_source(binding).text);
  if (arguments.has("isa")) fmt::print("{}", instructions(binding));
  return done;
}

}  // namespace

Command show_command() {
  return {.name = "show",
          .summary = "the selected kernel's complete source, its instructions, or how it is launched",
          .operands = "PROBLEM",
          .example = "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096 --arch gfx942 --isa",
          .options = joined({logic_options(),
                             device_or_arch_options(),
                             {{"source", "", "the source, with its constants and headers, as the compiler gets it"},
                              {"isa", "", "the GPU's instructions"},
                              {"launch", "", "the grids, arguments and workspace (the default)"}}}),
          .run = show};
}

}  // namespace temper::cli
