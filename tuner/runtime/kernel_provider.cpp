#include "runtime/kernel_provider.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "jit/code_cache.h"
#include "jit/deferred_code.h"
#include "logic/bundle.h"
#include "space/generate.h"

namespace temper {
namespace {

class CompilingProvider final : public KernelProvider {
 public:
  CompilingProvider(std::vector<Logic> logic, const DeviceInfo& device,
                    std::unique_ptr<Compiler> (&open)(const Target&))
      : selector_(std::move(logic), Catalog(), device), compiler_(open(device.target)) {}

  const Operation& operation(std::string_view name) const override {
    return find_operation(name, {}, selector_.custom_operations());
  }

  const Selector& selector(const Problem& /*problem*/) const override { return selector_; }

  std::string code(const Kernel& kernel, const Problem& problem) const override {
    return cache_.find_or_compile(*compiler_, generate_source(Binding(kernel, problem, selector_.device()))).code;
  }

 private:
  Selector selector_;
  std::unique_ptr<Compiler> compiler_;
  CodeCache cache_;
};

class BundledProvider final : public KernelProvider {
 public:
  BundledProvider(const fs::path& path, DeviceInfo device) : bundle_(path), device_(std::move(device)) {
    std::set<std::string> architectures;
    for (size_t index = 0; const auto& [arch, operation] : bundle_.headings()) {
      architectures.insert(arch);
      if (arch == device_.target.name()) places_[lower(operation)] = index;
      ++index;
    }
    if (places_.empty()) {
      throw Unsupported(fmt::format("{0} holds kernels for {1}, and this device is {2}; export it with --arch {2}",
                                    path.string(), join({architectures.begin(), architectures.end()}, ", "),
                                    device_.target.name()));
    }
  }

  const Operation& operation(std::string_view name) const override { return *selector_for(name).section()->operation; }

  const Selector& selector(const Problem& problem) const override { return selector_for(problem.operation().name); }

  std::string code(const Kernel& kernel, const Problem& problem) const override {
    const std::map<std::string, size_t>& code = selector(problem).section()->code;
    const auto found = code.find(code_key(kernel, problem));
    if (found == code.end()) throw damaged_bundle(bundle_.where(), "it has no code for " + kernel.text());
    return bundle_.code(found->second);
  }

 private:
  const Selector& selector_for(std::string_view operation) const {
    const auto place = places_.find(lower(operation));
    if (place == places_.end()) {
      throw Unsupported(fmt::format("{} holds no {} kernel for {}; name such a problem to 'temper export'",
                                    bundle_.where().file, quote(operation), device_.target.name()));
    }
    const std::scoped_lock lock(mutex_);
    if (const auto known = selectors_.find(place->second); known != selectors_.end()) return known->second;
    return selectors_.try_emplace(place->second, bundle_.section(place->second), device_).first->second;
  }

  Bundle bundle_;
  DeviceInfo device_;
  std::map<std::string, size_t> places_;  // of the device's sections, by operation
  mutable std::mutex mutex_;
  mutable std::map<size_t, Selector> selectors_;
};

}  // namespace

Problem KernelProvider::parse(std::string_view problem) const {
  return Problem::parse_with([&](std::string_view name) -> const Operation& { return operation(name); }, problem);
}

std::unique_ptr<KernelProvider> compiling_provider(std::vector<Logic> logic, const DeviceInfo& device) {
  return std::make_unique<CompilingProvider>(std::move(logic), device, open_compiler_in_process);
}

std::unique_ptr<KernelProvider> deferring_provider(std::vector<Logic> logic, const DeviceInfo& device) {
  return std::make_unique<CompilingProvider>(std::move(logic), device, open_deferring_compiler);
}

std::unique_ptr<KernelProvider> bundled_provider(const fs::path& bundle, const DeviceInfo& device) {
  return std::make_unique<BundledProvider>(bundle, device);
}

}  // namespace temper
