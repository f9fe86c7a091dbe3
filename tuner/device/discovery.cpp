#include "device/discovery.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <optional>

#include "base/log.h"
#include "base/process.h"
#include "base/text.h"
#include "device/emu/emulator.h"
#include "device/gpu/gpu_device.h"
#include "device/gpu/hardware.h"

namespace temper {
namespace {

constexpr std::array<std::string_view, 2> drivers = {"hip", "cuda"};
constexpr auto tested_emulators = std::to_array<std::string_view>(
    {"emu:gfx90a", "emu:gfx942", "emu:gfx950", "emu:gfx1030", "emu:gfx1100", "emu:gfx1201", "emu:sm_89", "emu:sm_90a"});

struct GpuName {
  std::string driver;
  int ordinal = 0;

  std::string text() const { return fmt::format("{}:{}", driver, ordinal); }
};

/// "hip:1", or "cuda" for "cuda:0".
std::optional<GpuName> parse_gpu_name(std::string_view text) {
  const size_t colon = text.find(':');
  GpuName name{std::string(text.substr(0, colon))};
  if (std::ranges::count(drivers, name.driver) == 0) return std::nullopt;
  if (colon == std::string_view::npos) return name;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, name.ordinal);
  if (error != std::errc() || stop != end || name.ordinal < 0) return std::nullopt;
  return name;
}

std::shared_ptr<const gpu::Driver> load_driver(std::string_view name) {
  return name == "hip" ? gpu::load_hip_driver() : gpu::load_cuda_driver();
}

std::string library_variable(std::string_view driver) { return driver == "hip" ? "TEMPER_HIP" : "TEMPER_CUDA"; }

DriverReport survey(std::string_view name) {
  DriverReport report{.driver = std::string(name)};
  const bool is_named = environment(library_variable(name).c_str()).value_or("none") != "none";
  const auto noting_obstacle = [&](const auto& step) {
    try {
      step();
    } catch (const gpu::NoGpu& error) {
      report.obstacle = error.what();
    } catch (const Error& error) {
      report.obstacle = error.what();
      report.is_broken = is_named || !report.library.empty();
    }
  };
  noting_obstacle([&] {
    const auto driver = load_driver(name);
    report.library = fmt::format("{} ({})", driver->library().path().string(), driver->version());
    for (int ordinal = 0, count = driver->start(); ordinal < count; ++ordinal) {
      // A card that is too old must not hide the ones after it.
      noting_obstacle([&] {
        DeviceInfo info = driver->describe(ordinal);
        report.devices.push_back({GpuName{report.driver, ordinal}.text(), std::move(info)});
      });
    }
  });
  return report;
}

/// Whether the user has asked this process to do without the vendor's GPUs.
bool is_switched_off(std::string_view driver) {
  const auto hides_all = [](const char* variable) {
    const char* list = std::getenv(variable);
    return list != nullptr && (trim(list).empty() || trim(list).starts_with("-1"));
  };
  if (environment(library_variable(driver).c_str()) == "none" || hides_all("CUDA_VISIBLE_DEVICES")) return true;
  return driver == "hip" && (hides_all("HIP_VISIBLE_DEVICES") || hides_all("ROCR_VISIBLE_DEVICES"));
}

/// For a driver that offers no device. Nothing if there is no GPU for it to offer.
std::optional<std::string> why_unusable(const DriverReport& report) {
  if (is_switched_off(report.driver)) return std::nullopt;
  const std::optional<std::string> sign = report.driver == "hip" ? gpu::sign_of_amd_gpu() : gpu::sign_of_nvidia_gpu();
  if (sign) return fmt::format("{}, but {}", *sign, report.obstacle);
  return report.is_broken ? std::optional(report.obstacle) : std::nullopt;
}

FoundDevice emulated_device(std::string_view name, const Location& where) {
  const Target target = Target::parse(name, where);
  return {target.name(), DeviceInfo::typical(target)};
}

std::vector<FoundDevice> gpus_or_emulator(bool first_only) {
  std::vector<FoundDevice> found;
  std::vector<std::string> causes;
  for (const std::string_view driver : drivers) {
    const DriverReport report = survey(driver);
    if (first_only && !report.devices.empty()) return {report.devices.front()};
    found.insert(found.end(), report.devices.begin(), report.devices.end());
    if (const auto cause = report.devices.empty() ? why_unusable(report) : std::nullopt) causes.push_back(*cause);
  }
  if (!found.empty()) return found;
  if (!causes.empty()) {
    throw DeviceError(fmt::format("the GPU cannot be used: {}; to run on the CPU instead, name the device {}",
                                  join(causes, "; "), tested_emulators[0]));
  }
  log::info("no GPU found ('temper devices' says why): using {}, whose times are CPU times", tested_emulators[0]);
  return {emulated_device(tested_emulators[0], {})};
}

FoundDevice find_gpu(const GpuName& name, const Location& where) {
  const DriverReport report = survey(name.driver);
  std::vector<std::string> present;
  for (const FoundDevice& device : report.devices) {
    if (device.name == name.text()) return device;
    present.push_back(device.name);
  }
  const std::string cause = report.obstacle.empty() ? "" : ": " + report.obstacle;
  throw InputError(where, fmt::format("there is no {}{}", name.text(), cause),
                   present.empty() ? "'temper devices' lists what can be used, and emu:gfx90a needs no GPU"
                                   : "this machine has " + join(present, ", "));
}

std::vector<FoundDevice> resolve(const std::string& name, const Location& where) {
  if (name == "auto" || name == "all") return gpus_or_emulator(name == "auto");
  if (name.starts_with("emu:")) return {emulated_device(name, where)};
  if (const auto gpu_name = parse_gpu_name(name)) return {find_gpu(*gpu_name, where)};
  std::vector<std::string> known = {"auto", "all", "hip:0", "cuda:0"};
  known.insert(known.end(), tested_emulators.begin(), tested_emulators.end());
  throw InputError(where, fmt::format("{} is not a device", quote(name)), suggest(name, known));
}

}  // namespace

std::vector<DriverReport> survey_drivers() {
  std::vector<DriverReport> reports(drivers.size());
  std::ranges::transform(drivers, reports.begin(), survey);
  return reports;
}

std::vector<FoundDevice> emulated_devices() {
  std::vector<FoundDevice> devices(tested_emulators.size());
  std::ranges::transform(tested_emulators, devices.begin(), [](auto name) { return emulated_device(name, {}); });
  return devices;
}

std::vector<FoundDevice> find_devices(std::string_view names, const Location& where) {
  std::vector<FoundDevice> found;
  for (const std::string& name : split(lower(names), ", ")) {
    for (FoundDevice& device : resolve(name, where)) {
      if (std::ranges::count(found, device.name, &FoundDevice::name) == 0) found.push_back(std::move(device));
    }
  }
  if (found.empty()) throw InputError(where, "no device is named", "write auto, hip:0, cuda:0 or emu:gfx90a");
  return found;
}

std::unique_ptr<Device> open_device(const FoundDevice& device, Context context) {
  if (device.info.target.emulated) return open_emulator(device.info.target);
  const auto name = parse_gpu_name(device.name);
  if (!name) throw Error(fmt::format("{} is not a GPU's name", quote(device.name)));
  const auto driver = load_driver(name->driver);
  driver->start();
  return gpu::open_gpu(driver, name->ordinal, context);
}

}  // namespace temper
