#include <algorithm>
#include <utility>

#include "base/log.h"
#include "base/text.h"
#include "cli/common_options.h"
#include "cli/matrix_cores.h"
#include "core/launch_plan.h"
#include "jit/disassembly.h"
#include "report/short_name.h"
#include "report/table.h"
#include "space/generate.h"

namespace temper::cli {
namespace {

struct Job {
  const Problem* problem;
  Kernel kernel;
  std::vector<Launch> launches;
  CompilePool::Ticket ticket;
};

/// Of any one launch: what its kernel declares, and what the launch adds.
int64_t most_lds_bytes(const Job& job, const Build& build) {
  int64_t most = 0;
  for (const Launch& launch : job.launches) {
    const auto used = std::ranges::find(build.resources, launch.kernel, &KernelResources::kernel);
    most = std::max(most, launch.shape.lds_bytes + (used == build.resources.end() ? 0 : used->lds_bytes));
  }
  return most;
}

std::vector<std::string> resource_row(const Job& job, const Build& build, std::string name) {
  std::vector<std::string> row = {
      std::string(to_string(build.verdict.status)), "", "", "", "", std::move(name), job.problem->text()};
  if (build.resources.empty()) return row;
  const auto most = [&](int64_t KernelResources::* member) {
    return std::ranges::max(build.resources, {}, member).*member;
  };
  row[1] = std::to_string(most(&KernelResources::registers));
  row[2] = std::to_string(most(&KernelResources::scalar_registers));
  row[3] = std::to_string(most_lds_bytes(job, build));
  row[4] = std::to_string(build.spill_bytes());
  return row;
}

ExitStatus compile(const Arguments& arguments) {
  const std::vector<WorkItem> items = read_workload(arguments);
  const SpaceChoice choice = read_space_choice(arguments, items);
  const DeviceInfo device = read_device_or_arch(arguments);
  const size_t budget = arguments.count("budget").value_or(1);
  const uint64_t seed = arguments.count("seed", 0).value_or(0);
  CompilePool pool(read_jobs(arguments), read_timeout(arguments));
  const std::string compiler = pool.compiler(device.target).version();

  warn_if_off_matrix_cores(items, choice.catalog, device);

  ExitStatus status = done;
  std::vector<Job> jobs;
  for (const WorkItem& item : items) {
    try {
      for (const Kernel& kernel : Spaces(choice, item, device).sample(budget, seed)) {
        const Binding binding(kernel, item.problem, device);
        jobs.push_back({&item.problem, kernel, plan_launches(binding).launches, pool.submit(generate_source(binding))});
      }
    } catch (const Unsupported& error) {
      log::error("{}: {}", item.problem.text(), error.what());
      status = failed;
    }
  }

  Table table({"status", "registers", "scalar", "lds_bytes", "spill_bytes", "kernel", "problem"});
  std::set<std::string> seen;
  for (const Job& job : jobs) {
    const Build build = pool.result(job.ticket);
    if (!seen.insert(build.key).second) continue;
    table.add(resource_row(
        job, build, arguments.has("verbose") ? job.kernel.text() : short_name(job.kernel, *job.problem, device)));
    if (!build.slowdown.empty()) log::warn("{}: {}", job.kernel.text(), build.slowdown);
    if (!build.verdict.is_ok()) {
      log::error("{}: {}", job.kernel.text(), build.verdict.message);
      status = failed;
    } else if (arguments.has("isa")) {
      fmt::print("// {}\n// for {}\n{}\n", job.kernel.text(), job.problem->text(),
                 disassemble(pool.code(build), device.target));
    }
  }
  fmt::print("{}", table.text());
  log::info("{} for {}, with {}", counted(seen.size(), "kernel"), device.target.name(), compiler);
  return status;
}

}  // namespace

Command compile_command() {
  return {
      .name = "compile",
      .summary = "cross-compile candidates of every template, with no GPU, and print their registers, LDS and spills",
      .operands = workload_operands,
      .example = "problems/quickstart.yaml --arch gfx942 --template gemm_mma --isa",
      .options = joined({device_or_arch_options(),
                         {{"budget", "N", "candidates of each template, for each problem (default: 1, its default)"},
                          {"seed", "N", "for the choice of candidates (default: 0)"},
                          {"isa", "", "print each one's instructions too"}},
                         space_options(),
                         assume_option(),
                         worker_options()}),
      .run = compile};
}

}  // namespace temper::cli
