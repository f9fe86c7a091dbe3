#include "runtime/jit_executable.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace temper {

JitExecutable::JitExecutable(Device& device, std::shared_ptr<Module> module, const Binding& binding)
    : device_(&device), module_(std::move(module)) {
  plan_ = plan_launches(binding, [&](const std::string& kernel, const LaunchShape& shape) {
    const Occupancy occupancy = module_->function(kernel).prepare(shape);
    return std::pair(occupancy.blocks_per_unit, occupancy.resident_blocks);
  });
  for (const Launch& launch : plan_.launches)
    loaded_.push_back({&module_->function(launch.kernel), std::vector<TensorMap>(launch.arguments.tensor_maps.size())});
}

void JitExecutable::run(const RunArguments& arguments, Stream stream) const {
  for (const LaunchPlan::Region& region : plan_.workspace) {
    if (!region.is_zeroed || region.bytes == 0) continue;
    device_->fill(static_cast<std::byte*>(arguments.workspace) + region.offset, 0, region.bytes, stream);
  }
  for (size_t i = 0; i < loaded_.size(); ++i) launch(loaded_[i], plan_.launches[i], arguments, stream);
}

void JitExecutable::launch(const LoadedLaunch& loaded, const Launch& launch, const RunArguments& arguments,
                           Stream stream) const {
  const ArgumentBlock& block = launch.arguments;
  alignas(tensor_map_bytes) std::array<std::byte, ArgumentBlock::capacity> bytes;
  std::copy(block.bytes.begin(), block.bytes.end(), bytes.begin());  // g++ 12's ranges::copy goes byte by byte
  const auto write = [&](size_t at, auto value) { std::memcpy(&bytes[at], &value, sizeof value); };
  const auto address = [&](const ArgumentBlock::PointerPatch& patch) -> void* {
    void* base = patch.storage.is_workspace ? arguments.workspace : arguments.buffers[patch.storage.index];
    return static_cast<std::byte*>(base) + patch.offset;
  };

  for (const auto& patch : block.pointers) write(patch.at, address(patch));
  for (size_t i = 0; i < block.tensor_maps.size(); ++i) {
    const auto& [target, shape] = block.tensor_maps[i];
    TensorMap& last = loaded.tensor_maps[i];
    const std::scoped_lock lock(last.mutex);
    if (last.address != address(target)) device_->encode(last.bytes.data(), shape, address(target));
    last.address = address(target);
    std::memcpy(&bytes[target.at], last.bytes.data(), last.bytes.size());
  }
  for (const auto& [at, scalar, is_double] : block.scalars) {
    if (is_double) {
      write(at, arguments.scalars[scalar]);
    } else {
      write(at, static_cast<float>(arguments.scalars[scalar]));
    }
  }

  std::array<void*, ArgumentBlock::most_arguments> pointers;
  std::ranges::transform(block.offsets, pointers.begin(), [&](size_t at) { return &bytes[at]; });
  loaded.function->launch(
      launch.shape,
      {std::span(bytes).first(block.bytes.size()), std::span(pointers).first(block.sizes.size()), block.sizes}, stream);
}

}  // namespace temper
