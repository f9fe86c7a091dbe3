#include "logic/logic.h"

#include <algorithm>
#include <chrono>
#include <ranges>
#include <set>

#include "base/hash.h"
#include "base/log.h"
#include "core/binding.h"
#include "logic/fitted_models.h"
#include "space/declaration.h"
#include "space/source_hash.h"

namespace temper {
namespace {

std::string versioned_name(const StoredKernel& kernel) { return kernel.template_name + "@" + kernel.source_hash; }

std::string pinned_name(const StoredKernel& kernel) { return kernel.template_name + "@" + kernel.id(); }

void for_each_kernel(const Logic& logic, const auto& visit) {
  for (const LogicEntry& entry : std::views::values(logic.entries)) visit(entry.kernel);
  for (const LogicEntry& entry : std::views::values(logic.dormant)) visit(entry.kernel);
}

/// The copy that was the latest stays, for the entries that were verified with it.
void store_template(const std::string& name, const TemplateFiles& files, Logic& logic) {
  TemplateFiles& latest = logic.templates.try_emplace(name, files).first->second;
  if (latest == files) return;
  for_each_kernel(logic, [&](const StoredKernel& kernel) {
    if (kernel.template_name == name) logic.templates.try_emplace(versioned_name(kernel), latest);
  });
  latest = files;
}

bool serves(const TemplateFiles& files, const Problem& problem, const StoredKernel& kernel, const Logic& logic) {
  try {
    const std::shared_ptr<const Template> tmpl = restore_template(files, kernel.template_name, {logic.operation});
    return !find_objection(Kernel::parse(tmpl, kernel.parameters), problem, logic.device);
  } catch (const InputError&) {
    return false;
  }
}

/// Entries of the winner's code move on to its descriptor, except for the kernels that this would rule out.
void store_winners_template(const Winner& winner, Logic& logic) {
  const StoredKernel& won = winner.entry.kernel;
  const TemplateFiles& files = winner.files.value();
  store_template(won.template_name, files, logic);
  if (!logic.templates.contains(versioned_name(won)) && !logic.templates.contains(pinned_name(won))) return;
  std::map<std::string, TemplateFiles> pinned;
  for (const auto& [problem, entry] : logic.entries) {
    const StoredKernel& kernel = entry.kernel;
    if (problem == winner.problem || versioned_name(kernel) != versioned_name(won)) continue;
    const TemplateFiles& own = *logic.files_of(kernel);
    if (own != files && !serves(files, problem, kernel, logic)) pinned.try_emplace(pinned_name(kernel), own);
  }
  logic.templates.erase(versioned_name(won));
  logic.templates.erase(pinned_name(won));
  logic.templates.merge(pinned);
}

std::string definition_of(const Operation* operation) {
  return operation != nullptr && operation->is_custom ? declaration_of(*operation).definition : "";
}

}  // namespace

StoredKernel StoredKernel::of(const Kernel& kernel, const Target& target) {
  return {kernel.tmpl->name, temper::source_hash(*kernel.tmpl, target), kernel.parameter_text()};
}

std::string StoredKernel::id() const { return "k" + digest({template_name, source_hash, parameters}).substr(0, 11); }

void LogicEntry::inherit_vendor_time(const LogicEntry& other) {
  if (!vendor_us && other.vendor_us && kernel == other.kernel) vendor_us = *other.vendor_us * (time_us / other.time_us);
}

bool Logic::accept(const Winner& winner) {
  const StoredKernel& kernel = winner.entry.kernel;
  LogicEntry entry = winner.entry;
  if (const auto held = entries.find(winner.problem); held != entries.end()) {
    const StoredKernel& incumbent = held->second.kernel;
    if (incumbent != kernel && std::ranges::count(winner.beaten, incumbent.id()) == 0) return false;
    entry.inherit_vendor_time(held->second);
    const std::optional<SolverEntry>& solver = held->second.solver;
    if (solver && std::ranges::count(winner.solvers, solver->variant.template_name) == 0) {
      const bool is_same_kernel =
          incumbent.template_name == kernel.template_name && incumbent.parameters == kernel.parameters;
      const double new_time_us = entry.solver ? entry.solver->time_us : entry.time_us;
      if ((is_same_kernel && !entry.solver) || solver->time_us < new_time_us) entry.solver = solver;
    }
  }
  if (winner.files) store_winners_template(winner, *this);
  entries.insert_or_assign(winner.problem, std::move(entry));
  compiler = winner.compiler;
  return true;
}

const TemplateFiles* Logic::files_of(const StoredKernel& kernel) const {
  if (templates.empty()) return nullptr;
  auto copy = templates.find(pinned_name(kernel));
  if (copy == templates.end()) copy = templates.find(versioned_name(kernel));
  if (copy == templates.end()) copy = templates.find(kernel.template_name);
  return copy == templates.end() ? nullptr : &copy->second;
}

void Logic::add_dormant(const Logic& other) {
  for (const auto& [problem, entry] : other.dormant) {
    LogicEntry& kept = dormant.try_emplace(problem, entry).first->second;
    if (entry.time_us < kept.time_us) kept = entry;
    const TemplateFiles* files = other.files_of(entry.kernel);
    if (const TemplateFiles* own = files_of(entry.kernel); files != nullptr && (own == nullptr || *own != *files))
      templates.try_emplace(pinned_name(entry.kernel), *files);
  }
}

void Logic::prune() {
  if (operation->is_custom) {
    store_template(operation->name, declaration_of(*operation).files, *this);
    const auto now = std::chrono::time_point_cast<std::chrono::microseconds>(std::chrono::system_clock::now());
    if (declared_at == 0) declared_at = now.time_since_epoch().count();
  }
  if (templates.empty()) return;
  std::set<const TemplateFiles*> used;
  for_each_kernel(*this, [&](const StoredKernel& kernel) { used.insert(files_of(kernel)); });
  std::erase_if(templates, [&](const auto& copy) {
    return !used.contains(&copy.second) && !(operation->is_custom && copy.first == operation->name);
  });
}

std::vector<std::string> Logic::redeclare(const Operation& changed) {
  if (operation == &changed) return {};
  const std::string before = definition_of(std::exchange(operation, &changed));
  const std::string now = definition_of(operation);
  const auto place = [&](const DormantProblem& problem, const LogicEntry& entry) {
    try {
      const bool is_right = problem.definition.empty() || problem.definition == now;
      if (is_right && entries.emplace(Problem::parse(problem.text, {}, {&changed}), entry).second) return true;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): this version has no such problem
    }
    dormant.insert_or_assign(problem, entry);
    return false;
  };
  const std::map<DormantProblem, LogicEntry> were_dormant = std::exchange(dormant, {});
  std::vector<std::string> now_dormant;
  for (const auto& [problem, entry] : std::exchange(entries, {})) {
    if (!place({problem.text(), before}, entry)) now_dormant.push_back(problem.text());
  }
  for (const auto& [problem, entry] : were_dormant) place(problem, entry);
  declared_at = 0;
  prune();
  return now_dormant;
}

std::shared_ptr<const Template> KernelResolver::find_template(const StoredKernel& stored) const {
  const TemplateFiles* files = logic_->files_of(stored);
  std::vector<std::shared_ptr<const Template>> versions = catalog_.versions(stored.template_name);
  std::erase_if(versions, [&](const auto& version) { return version->operation != logic_->operation; });
  if (files == nullptr) {
    // The entry is of a built-in template, which a user's of that name does not replace.
    std::ranges::stable_partition(versions, [](const auto& version) { return !version->files; });
    // A bundle of version 1 has no sources to hash, and names a version by the start of its identity.
    const auto same = std::ranges::find_if(versions, [&](const auto& version) {
      return stored.source_hash.starts_with(version->identity) ||
             (!version->files && stored.source_hash == source_hash(*version, logic_->device.target));
    });
    return same != versions.end() ? *same : versions.empty() ? nullptr : versions.front();
  }
  for (const std::shared_ptr<const Template>& version : versions) {
    if (version->files == *files) return version;
  }
  const auto [restored, is_new] = restored_.try_emplace(files);
  if (const auto copy = is_new ? restore(stored.template_name, *files) : nullptr)
    restored->second = with_fitted_model(copy, {logic_, 1}, logic_->device.target);
  return restored->second;
}

std::shared_ptr<const Template> KernelResolver::restore(const std::string& name, const TemplateFiles& files) const {
  const Operation& operation = *logic_->operation;
  const std::string origin = "the logic for " + logic_->device.id();
  try {
    if (operation.is_custom && name == operation.name) {
      const Operation& then = *restore_template(files, origin)->operation;
      if (&then == &operation) return declaration_of(operation).tmpl;
      if (!compute_the_same(then, operation)) return nullptr;
    }
    return restore_template(files, origin, {&operation});
  } catch (const InputError& error) {
    log::warn("{}: passing over the entries of {}, whose copy cannot be read: {}", origin, name, error.what());
    return nullptr;
  }
}

std::optional<ResolvedKernel> KernelResolver::resolve(const StoredKernel& stored) const {
  const std::shared_ptr<const Template> tmpl = find_template(stored);
  if (!tmpl) return std::nullopt;
  try {
    const bool is_stale =
        stored.source_hash != tmpl->identity && stored.source_hash != source_hash(*tmpl, logic_->device.target);
    ResolvedKernel resolved{Kernel::parse(tmpl, stored.parameters), is_stale};
    // Values outside a descriptor's lists came from a problem file, unless the user has since edited the lists.
    const bool is_edited = tmpl->files && logic_->files_of(stored) == nullptr;
    if (is_stale && is_edited && !resolved.kernel.has_listed_values()) return std::nullopt;
    return resolved;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

ResolvedLogic resolve(const Logic& logic, const Catalog& catalog) {
  const KernelResolver resolver(logic, catalog);
  std::map<StoredKernel, std::shared_ptr<const ResolvedKernel>> winners;
  ResolvedLogic resolved{logic.device};
  for (const auto& [problem, entry] : logic.entries) {
    const auto [winner, is_new] = winners.try_emplace(entry.kernel);
    if (auto kernel = is_new ? resolver.resolve(entry.kernel) : std::nullopt)
      winner->second = std::make_shared<const ResolvedKernel>(*std::move(kernel));
    if (winner->second && winner->second->kernel.tmpl->operation == logic.operation)
      resolved.entries.push_back({problem, winner->second, entry.time_us});
  }
  return resolved;
}

SolverWins find_solver_wins(std::span<const Logic> logic) {
  const auto rank = [](const LogicEntry& entry) {
    return entry.solver ? std::tie(entry.solver->time_us, entry.solver->variant)
                        : std::tie(entry.time_us, entry.kernel);
  };
  SolverWins wins;
  for (const Logic& each : logic) {
    for (const auto& entry : each.entries) {
      const auto beats_it = [&](const Logic& other) {
        const auto rival = other.entries.find(entry.first);
        return other.device.compute_units == each.device.compute_units && rival != other.entries.end() &&
               rank(rival->second) < rank(entry.second);
      };
      if (entry.second.solver && std::ranges::none_of(logic, beats_it))
        wins[each.device.compute_units].emplace(entry.first, *entry.second.solver);
    }
  }
  return wins;
}

}  // namespace temper
