#include "logic/logic.h"

#include <algorithm>

#include "base/hash.h"
#include "space/declaration.h"

namespace temper {

StoredKernel StoredKernel::of(const Kernel& kernel) {
  return {kernel.family->name, kernel.family->source_hash, kernel.parameter_text()};
}

std::string StoredKernel::id() const { return "k" + digest({family, source_hash, parameters}).substr(0, 11); }

bool Logic::accept(const Winner& winner) {
  const StoredKernel& kernel = winner.entry.kernel;
  LogicEntry entry = winner.entry;
  if (const auto held = entries.find(winner.problem); held != entries.end()) {
    const StoredKernel& incumbent = held->second.kernel;
    if (incumbent != kernel && std::ranges::count(winner.beaten, incumbent.id()) == 0) return false;
    const std::optional<SolverEntry>& solver = held->second.solver;
    if (incumbent == kernel && !entry.solver && solver &&
        std::ranges::count(winner.solvers, solver->variant.family) == 0)
      entry.solver = solver;
  }
  entries.insert_or_assign(winner.problem, std::move(entry));
  compiler = winner.compiler;
  if (winner.files) templates.insert_or_assign(kernel.family, *winner.files);
  return true;
}

void Logic::prune() {
  std::erase_if(templates, [&](const auto& copy) {
    return std::ranges::none_of(entries, [&](const auto& entry) { return entry.second.kernel.family == copy.first; });
  });
  if (operation->is_custom) templates.insert_or_assign(operation->name, declaration_of(*operation).files);
}

std::vector<std::string> Logic::redeclare(const Operation& changed) {
  if (std::exchange(operation, &changed) == &changed) return {};
  std::erase_if(templates, [&](const auto& copy) {
    try {
      restore_template(copy.second, copy.first, {&changed});
      return false;
    } catch (const InputError&) {
      return true;
    }
  });
  std::vector<std::string> dropped;
  for (const auto& [problem, entry] : std::exchange(entries, {})) {
    try {
      entries.emplace(Problem::parse(problem.text(), {}, {&changed}), entry);
    } catch (const InputError&) {
      dropped.push_back(problem.text());
    }
  }
  prune();
  return dropped;
}

KernelResolver::KernelResolver(const Logic& logic, Catalog catalog) : catalog_(std::move(catalog)) {
  for (const auto& [name, files] : logic.templates) {
    const std::shared_ptr<const Template> known = catalog_.find(name);
    if (!known || !known->files)
      catalog_.add(restore_template(files, "the logic for " + logic.device.id(), {logic.operation}));
  }
}

std::optional<ResolvedKernel> KernelResolver::resolve(const StoredKernel& stored) const {
  const std::shared_ptr<const Template> family = catalog_.find(stored.family);
  if (!family) return std::nullopt;
  try {
    ResolvedKernel resolved{Kernel::parse(family, stored.parameters), family->source_hash != stored.source_hash};
    // A problem file may have widened the space, but such a value was verified only with the old source.
    if (resolved.is_stale && !resolved.kernel.has_listed_values()) return std::nullopt;
    return resolved;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace temper
