#include "measure/reference.h"

#include <algorithm>
#include <map>
#include <mutex>

#include <fmt/core.h>

#include "space/candidate_space.h"
#include "space/catalog.h"
#include "space/generate.h"

namespace temper {
namespace {

std::shared_ptr<const Template> remembered_reference(const Operation& operation) {
  static std::mutex mutex;
  static std::map<const Operation*, std::shared_ptr<const Template>> known;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const Template>& reference = known[&operation];
  if (!reference) reference = reference_template(operation);
  return reference;
}

Kernel reference_kernel(const Problem& problem, const DeviceInfo& device) {
  const SpaceDefinition space(remembered_reference(problem.operation()));
  if (std::optional<Kernel> kernel = default_kernel(space, problem, device)) return *std::move(kernel);
  throw Unsupported("it cannot be verified, since its reference does not apply: " +
                    CandidateSpace(space, problem, device).emptiness().value_or(""));
}

}  // namespace

std::vector<KernelSource> verification_sources(const Problem& problem, const DeviceInfo& device) {
  const Kernel reference = reference_kernel(problem, device);
  return {Inspector::source(device.target), generate_source(Binding(reference, problem, device))};
}

ExpectedOutputs::ExpectedOutputs(Rig& rig, const Problem& problem, std::span<void* const> buffers,
                                 std::span<const double> scalars) {
  const Kernel reference = reference_kernel(problem, rig.device.info());
  const std::unique_ptr<Executable> executable = rig.loader.load(reference, problem);
  regions_ = plan_launches(Binding(reference, problem, rig.device.info())).workspace;
  memory_ = DeviceMemory(rig.device, executable->workspace_bytes());
  // What the reference fails to write stays NaN, which nothing equals.
  rig.inspector.poison(memory_);
  executable->run({buffers, scalars, memory_.data()}, rig.device.stream());
  rig.device.synchronize(rig.device.stream());
}

const void* ExpectedOutputs::of(const BufferSpec& output) const {
  const std::string name = output.name + "_expected";
  const auto region = std::ranges::find(regions_, name, &LaunchPlan::Region::name);
  if (region == regions_.end()) throw Error(fmt::format("the reference has no workspace region '{}'", name));
  return memory_.data() + region->offset;
}

}  // namespace temper
