#include "runtime/repertoire.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "jit/code_cache.h"
#include "logic/bundle.h"
#include "space/generate.h"

namespace temper {
namespace {

class CompilingRepertoire final : public Repertoire {
 public:
  CompilingRepertoire(std::vector<Logic> logic, const DeviceInfo& device)
      : selector_(std::move(logic), Catalog(), device), compiler_(open_compiler(device.target)) {}

  Problem parse(std::string_view problem) const override {
    return Problem::parse(problem, {}, selector_.custom_operations());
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

class BundledRepertoire final : public Repertoire {
 public:
  BundledRepertoire(const fs::path& path, DeviceInfo device) : bundle_(path), device_(std::move(device)) {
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

  Problem parse(std::string_view problem) const override {
    for (const auto& [name, value] : parse_assignments(problem, {})) {
      if (equal_ignoring_case(name, "op")) return Problem::parse(problem, {}, {section(value).operation.get()});
    }
    return Problem::parse(problem);  // which says what is missing
  }

  const Selector& selector(const Problem& problem) const override { return section(problem.operation().name).selector; }

  std::string code(const Kernel& kernel, const Problem& problem) const override {
    const std::map<std::string, size_t>& code = section(problem.operation().name).code;
    const auto found = code.find(code_key(kernel, problem));
    if (found == code.end()) throw damaged_bundle(bundle_.where(), "it has no code for " + kernel.text());
    return bundle_.code(found->second);
  }

 private:
  struct OpenSection {
    OpenSection(BundleSection stored, const DeviceInfo& device)
        : operation(std::move(stored.stored_operation)),
          code(std::move(stored.code)),
          selector(std::move(stored.logic), Catalog(stored.templates), device, std::move(stored.defaults)) {}

    std::shared_ptr<const Operation> operation;
    std::map<std::string, size_t> code;
    Selector selector;
  };

  const OpenSection& section(const std::string& operation) const {
    const auto place = places_.find(lower(operation));
    if (place == places_.end()) {
      throw Unsupported(fmt::format("{} holds no {} kernel for {}; name such a problem to 'temper export'",
                                    bundle_.where().file, quote(operation), device_.target.name()));
    }
    const std::scoped_lock lock(mutex_);
    if (const auto known = sections_.find(place->second); known != sections_.end()) return known->second;
    return sections_.try_emplace(place->second, bundle_.section(place->second), device_).first->second;
  }

  Bundle bundle_;
  DeviceInfo device_;
  std::map<std::string, size_t> places_;  // of the device's sections, by operation
  mutable std::mutex mutex_;
  mutable std::map<size_t, OpenSection> sections_;
};

}  // namespace

std::unique_ptr<Repertoire> compiling_repertoire(std::vector<Logic> logic, const DeviceInfo& device) {
  return std::make_unique<CompilingRepertoire>(std::move(logic), device);
}

std::unique_ptr<Repertoire> bundled_repertoire(const fs::path& bundle, const DeviceInfo& device) {
  return std::make_unique<BundledRepertoire>(bundle, device);
}

}  // namespace temper
