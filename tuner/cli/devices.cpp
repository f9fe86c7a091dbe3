#include "cli/devices.h"

#include <fmt/core.h>

#include "base/text.h"
#include "cli/command.h"
#include "device/discovery.h"
#include "jit/code_cache.h"
#include "report/table.h"
#include "runtime/solvers.h"

namespace temper::cli {
namespace {

std::vector<std::string> device_row(const FoundDevice& device) {
  const DeviceInfo& info = device.info;
  std::string compiler;
  try {
    compiler = open_compiler(info.target)->version();
  } catch (const Error& error) {
    compiler = fmt::format("unusable: {}", error.what());
  }
  return {
      device.name, info.model, info.target.arch, std::to_string(info.compute_units), format_bytes(info.memory_bytes),
      compiler};
}

std::string describe(const Solver& solver) {
  if (solver.is_switched_off()) return "no: TEMPER_DISABLE_SOLVERS names it";
  try {
    return fmt::format("{} ({})", solver.plug_in().string(), solver.version());
  } catch (const Unsupported& error) {
    return fmt::format("no: {}", error.what());
  }
}

}  // namespace

std::string describe_machine() {
  Table devices({"device", "model", "arch", "units", "memory", "compiler"});
  Table libraries({"library", "found"});
  for (const DriverReport& report : survey_drivers()) {
    for (const FoundDevice& device : report.devices) devices.add(device_row(device));
    const char* separator = report.library.empty() || report.obstacle.empty() ? "" : ", but ";
    libraries.add(
        {report.driver + " driver", (report.library.empty() ? "no: " : report.library) + separator + report.obstacle});
  }
  for (const FoundDevice& device : emulated_devices()) devices.add(device_row(device));
  for (const auto& [compiler, found, obstacle] : survey_compilers()) {
    libraries.add({compiler + " compiler", found.empty() ? "no: " + obstacle : found});
  }
  const SolverSurvey survey = survey_solvers();
  for (const Solver& solver : survey.solvers) libraries.add({solver.name() + " solver", describe(solver)});
  for (const auto& [path, cause, is_users] : survey.failures) libraries.add({path.filename(), "no: " + cause});
  return fmt::format("{}\n{}\ncode cache: {}\n", devices.text(), libraries.text(),
                     CodeCache::default_folder().string());
}

Command devices_command() {
  return {.name = "devices",
          .summary = "the devices, compilers and solvers found, and why any cannot be used",
          .run = [](const Arguments&) {
            fmt::print("{}", describe_machine());
            return done;
          }};
}

}  // namespace temper::cli
