#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>

#include "base/log.h"
#include "base/text.h"
#include "device/discovery.h"
#include "measure/service.h"
#include "measure/stopwatch.h"
#include "measure/template_json.h"
#include "measure/verifier.h"
#include "runtime/solvers.h"
#include "space/catalog.h"

namespace temper {
namespace {

/// No candidate could be measured on this problem.
class ProblemBlocked : public Error {
 public:
  using Error::Error;
};

std::string describe_buffers(const Problem& problem) {
  std::vector<std::string> sizes;
  const std::vector<BufferLayout> layouts = problem.buffers();
  for (size_t i = 0; i < layouts.size(); ++i) {
    if (layouts[i].is_used())
      sizes.push_back(problem.operation().buffers[i].name + " " + format_bytes(layouts[i].bytes));
  }
  return join(sizes, ", ");
}

/// What stays on the device between one client's requests.
struct Setup {
  std::optional<Problem> problem;
  std::optional<Screening> screening;
  std::optional<Stopwatch> stopwatch;
  std::vector<std::pair<std::string, Stopwatch::SharedExecutable>> loaded;

  bool holds_memory() const { return screening || stopwatch || !loaded.empty(); }

  void release_memory() {
    screening.reset();
    stopwatch.reset();
    loaded.clear();
  }
};

class MeasuringService {
 public:
  MeasuringService(Channel& channel, const std::string& device_name)
      : channel_(&channel), device_name_(device_name), device_(open_device(find_devices(device_name).front())) {
    const Catalog builtin;
    for (const auto& tmpl : builtin.templates()) templates_[tmpl->name] = tmpl;
  }

  Json answer(const Json& request) {
    // Not before the first request, by when the compile pool has put the verifier's code in the cache.
    if (!harness_) start_harness();
    if (request.has("declaration"))
      custom_.insert(custom_.begin(), restore_template(template_files_from(request["declaration"]), "op")->operation);
    for (const auto& [name, files] : request["templates"].members()) {
      templates_[name] = restore_template(template_files_from(files), name, custom_);
    }
    setup_ = &setups_[request["client"].integer()];
    if (const Problem asked = Problem::parse(request["problem"].text(), {}, custom_); setup_->problem != asked) {
      setup_->release_memory();
      setup_->problem = asked;
    }

    const bool has_company = std::ranges::any_of(
        setups_, [&](const auto& each) { return &each.second != setup_ && each.second.holds_memory(); });
    Verdict verdict = attempt(request);
    if (has_company && may_lack_memory_) {
      release_all_memory();
      verdict = attempt(request);
    }
    // A stray write may have gone anywhere, and must not count against the next candidate.
    if (verdict.status == Status::wrong) release_all_memory();
    if (!verdict.is_ok()) setup_->release_memory();
    reply_.set("verdict", verdict.to_json());
    return reply_;
  }

 private:
  void start_harness() {
    Harness& harness =
        harness_.emplace(*device_, [this](size_t runs) { channel_->send(Json::object({{"runs", runs}})); });
    harness.watch_reference = [this](bool is_running) {
      channel_->send(Json::object({{"runs", 0}, {"in_reference", is_running}}));
    };
  }

  Verdict attempt(const Json& request) {
    reply_ = Json::object();
    may_lack_memory_ = false;
    try {
      return perform(request);
    } catch (const ProblemBlocked& error) {
      reply_.set("blocks_problem", true);
      may_lack_memory_ = true;
      return {Status::skipped, error.what()};
    } catch (const DeviceFault& error) {
      reply_.set("is_spent", true);
      return {Status::crash, error.what()};
    } catch (const OutOfDeviceMemory& error) {
      may_lack_memory_ = true;
      return {Status::skipped, error.what()};
    } catch (const DeviceError& error) {
      may_lack_memory_ = true;
      return {Status::launch_error, error.what()};
    } catch (const CompileError& error) {
      return {Status::compile_error, error.what()};
    } catch (const InputError& error) {
      return {Status::launch_error, error.what()};
    } catch (const Unsupported& error) {
      return {Status::skipped, error.what()};
    }
  }

  Verdict perform(const Json& request) {
    const std::vector<Json> kernels = request["kernels"].items();
    const std::string task = request["task"].text();
    if (task == "offers") return list_offers(request["solver"].text());
    if (task == "screen") return screen(kernels.at(0));
    if (task == "time") return time(kernels.at(0), kernels.at(1), request["anchor_us"].number());
    if (task == "time_together") return time_together(kernels);
    setup_->release_memory();
    if (kernels.at(0).has("solver")) return admit(*harness_, *load(kernels[0]), *setup_->problem);
    return admit(*harness_, parse(kernels[0]), *setup_->problem);
  }

  Verdict list_offers(const std::string& solver) {
    Json variants = Json::array();
    for (const auto& [name, version, variant] : find_solver(solver).offers(*setup_->problem, *device_, device_name_)) {
      reply_.set("version", version);
      variants.append(variant);
    }
    reply_.set("variants", std::move(variants));
    return {};
  }

  Verdict screen(const Json& kernel) { return prepared(setup_->screening).judge(*load(kernel)); }

  Verdict time(const Json& candidate, const Json& anchor, double anchor_us) {
    return {.timing = prepared(setup_->stopwatch).time_against(load(candidate), load(anchor), anchor_us)};
  }

  Verdict time_together(const std::vector<Json>& kernels) {
    std::vector<Stopwatch::SharedExecutable> executables(kernels.size());
    std::ranges::transform(kernels, executables.begin(), [&](const Json& kernel) { return load(kernel); });
    Json timings = Json::array();
    for (const Timing& timing : prepared(setup_->stopwatch).time_together(executables)) {
      timings.append(timing.to_json());
    }
    reply_.set("timings", std::move(timings));
    return {};
  }

  template <class Stage>
  Stage& prepared(std::optional<Stage>& stage) {
    try {
      if (!stage) stage.emplace(*harness_, *setup_->problem);
      return *stage;
    } catch (const UselessReference& error) {
      throw ProblemBlocked(error.what());
    } catch (const OutOfDeviceMemory&) {
      throw ProblemBlocked(fmt::format("its buffers ({}) and their reference results do not fit in the device's {}",
                                       describe_buffers(*setup_->problem), format_bytes(device_->info().memory_bytes)));
    }
  }

  Kernel parse(const Json& kernel) const {
    return Kernel::parse(templates_.at(kernel["template"].text()), kernel["params"].text());
  }

  Stopwatch::SharedExecutable load_afresh(const Json& kernel) {
    if (!kernel.has("solver")) return harness_->loader.load(parse(kernel), *setup_->problem);
    return find_solver(kernel["solver"].text())
        .load({.parameters = kernel["params"].text()}, *setup_->problem, *device_, device_name_);
  }

  /// Keeps the last few, so that the anchor stays the same object and its graph is recorded once.
  Stopwatch::SharedExecutable load(const Json& kernel) {
    constexpr size_t kept = 4;
    const std::string name = kernel.dump();
    const auto known = std::ranges::find_if(setup_->loaded, [&](const auto& held) { return held.first == name; });
    const Stopwatch::SharedExecutable executable = known != setup_->loaded.end() ? known->second : load_afresh(kernel);
    if (known != setup_->loaded.end()) setup_->loaded.erase(known);
    if (setup_->loaded.size() == kept) setup_->loaded.erase(setup_->loaded.begin());
    return setup_->loaded.emplace_back(name, executable).second;
  }

  void release_all_memory() {
    for (auto& [client, setup] : setups_) setup.release_memory();
  }

  Channel* channel_;
  std::string device_name_;
  std::unique_ptr<Device> device_;
  std::optional<Harness> harness_;
  std::map<std::string, std::shared_ptr<const Template>> templates_;
  CustomOperations custom_;
  std::map<int64_t, Setup> setups_;  // by client
  Setup* setup_ = nullptr;           // of the request in hand
  bool may_lack_memory_ = false;     // as the cause of its failure
  Json reply_;
};

}  // namespace

void serve_measurements(Channel& channel, const std::string& device_name) {
  MeasuringService service(channel, device_name);
  while (const std::optional<Json> request = channel.receive()) channel.send(service.answer(*request));
}

}  // namespace temper
