#include "tune/spaces.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>
#include <utility>

#include "base/hash.h"
#include "base/interruption.h"
#include "base/log.h"
#include "space/refusal.h"
#include "space/source_hash.h"
#include "space/space_edits.h"

namespace temper {
namespace {

template <class Number>
std::string_view bytes_of(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

std::vector<Axis> axes_of(const SpaceDefinition& definition) {
  std::vector<Axis> axes;
  for (const Parameter& parameter : definition.tmpl->parameters) {
    Axis axis{.name = parameter.name, .ordered = parameter.names.empty()};
    for (const int64_t value : definition.values[axes.size()]) {
      axis.values.push_back(axis.ordered ? static_cast<double>(value) : static_cast<double>(axis.values.size()));
    }
    axes.push_back(std::move(axis));
  }
  return axes;
}

/// A run looks at a problem's spaces several times.
void warn_once(const std::string& message) {
  static std::mutex mutex;
  static std::set<std::string> said;
  const std::scoped_lock lock(mutex);
  if (said.insert(message).second) log::warn("{}", message);
}

uint64_t most_promising(const CandidateSpace& space, const Problem& problem, const DeviceInfo& device) {
  Binding binding(*space.definition().tmpl, problem, device);
  return std::ranges::min(space.points(), {}, [&](uint64_t point) {
    cancellation_point();
    binding.choose(space.kernel(point).parameters);
    return binding.estimate();
  });
}

/// A default ignores hints, but not conditions.
SpaceDefinition bound_by_hints(SpaceDefinition definition) {
  std::ranges::copy(std::exchange(definition.hints, {}), std::back_inserter(definition.conditions));
  return definition;
}

}  // namespace

std::vector<SpaceDefinition> SpaceChoice::define(const WorkItem& item) const {
  std::vector<SpaceDefinition> definitions = define_spaces(item, catalog, only);
  for (SpaceDefinition& definition : definitions) {
    if (!uses_hints) definition.hints.clear();
  }
  return definitions;
}

Spaces::Spaces(const SpaceChoice& choice, const WorkItem& item, const DeviceInfo& device)
    : problem_(item.problem), device_(device) {
  std::vector<SpaceDefinition> definitions = choice.define(item);
  add(definitions);
  if (spaces_.empty() && !item.edits->candidates.empty()) {
    SpaceEdits edits = *item.edits;
    edits.candidates.clear();
    definitions = choice.define({.problem = problem_, .edits = std::make_shared<const SpaceEdits>(std::move(edits))});
    add(definitions);
    if (!spaces_.empty()) {
      warn_once(fmt::format("{}: nothing in its candidate set serves it on {}, so every template is searched",
                            problem_.text(), device.target.name()));
    }
  }
  if (spaces_.empty()) throw Unsupported(explain_no_kernel(definitions, problem_, device));
}

void Spaces::add(const std::vector<SpaceDefinition>& definitions) {
  for (const SpaceDefinition& definition : definitions) {
    if (spaces_.emplace_back(definition, problem_, device_).points().empty()) spaces_.pop_back();
  }
}

size_t Spaces::size() const {
  size_t total = 0;
  for (const CandidateSpace& space : spaces_) total += space.points().size();
  return total;
}

std::optional<Pick> Spaces::find(const Kernel& kernel) const {
  return locate(namesake(kernel.tmpl->name, kernel.parameter_text()));
}

std::optional<Pick> Spaces::find(const StoredKernel& stored) const { return locate(restore(stored)); }

std::optional<Pick> Spaces::locate(const std::optional<Kernel>& own) const {
  for (size_t subspace = 0; own && subspace < spaces_.size(); ++subspace) {
    if (spaces_[subspace].definition().tmpl != own->tmpl) continue;
    if (const std::optional<uint64_t> point = spaces_[subspace].find(*own)) return Pick{subspace, *point};
  }
  return std::nullopt;
}

void Spaces::welcome(const Kernel& kernel) {
  const std::optional<Kernel> own = namesake(kernel.tmpl->name, kernel.parameter_text());
  for (CandidateSpace& space : spaces_) {
    if (own && space.definition().tmpl == own->tmpl) space.welcome(*own, problem_, device_);
  }
}

void Spaces::welcome(const StoredKernel& stored) {
  if (const std::optional<Kernel> kernel = restore(stored)) welcome(*kernel);
}

std::optional<Kernel> Spaces::restore(const StoredKernel& stored) const {
  std::optional<Kernel> kernel = namesake(stored.template_name, stored.parameters);
  return kernel && source_hash(*kernel->tmpl, device_.target) == stored.source_hash ? kernel : std::nullopt;
}

std::optional<Kernel> Spaces::namesake(const std::string& name, const std::string& parameters) const {
  for (const CandidateSpace& space : spaces_) {
    if (space.definition().tmpl->name != name) continue;
    try {
      return Kernel::parse(space.definition().tmpl, parameters);
    } catch (const InputError&) {
      return std::nullopt;  // a parameter or a named value that the descriptor no longer has
    }
  }
  return std::nullopt;
}

std::vector<Pick> Spaces::defaults() const {
  std::vector<Pick> picks;
  for (const CandidateSpace& space : spaces_) {
    std::optional<Kernel> kernel = default_kernel(space.definition(), problem_, device_);
    if (kernel && !space.find(*kernel)) kernel = default_kernel(bound_by_hints(space.definition()), problem_, device_);
    std::optional<uint64_t> point = kernel ? space.find(*kernel) : std::nullopt;
    if (!point && space.definition().members) point = most_promising(space, problem_, device_);
    picks.push_back({picks.size(), point.value_or(space.points().front())});
  }
  if (spaces_.front().definition().tmpl->rules.has_estimate) {
    std::ranges::stable_sort(picks, {}, [&](const Pick& pick) {
      const Kernel each = kernel(pick);
      return each.tmpl->rules.has_estimate ? Binding(each, problem_, device_).estimate() : HUGE_VAL;
    });
  }
  return picks;
}

std::vector<Pick> Spaces::guesses() const {
  std::vector<Pick> picks;
  for (size_t subspace = 0; subspace < spaces_.size(); ++subspace) {
    for (const uint64_t point : spaces_[subspace].guesses()) picks.push_back({subspace, point});
  }
  return picks;
}

std::vector<Kernel> Spaces::sample(size_t count, uint64_t seed) const {
  std::vector<Kernel> kernels;
  const std::vector<Subspace> all = subspaces();
  for (const Pick& first : defaults()) {
    const std::unique_ptr<Strategy> random = make_strategy("random", {all[first.subspace]}, seed);
    random->claim({0, first.point});
    kernels.push_back(kernel(first));
    for (const Pick& pick : random->propose(count - 1)) kernels.push_back(kernel({first.subspace, pick.point}));
  }
  return kernels;
}

std::vector<Subspace> Spaces::subspaces() const {
  std::vector<Subspace> subspaces;
  for (const CandidateSpace& space : spaces_) {
    Subspace& subspace = subspaces.emplace_back(Subspace{axes_of(space.definition()), space.points()});
    if (!space.definition().tmpl->rules.has_estimate) continue;
    subspace.estimate = [&space,
                         binding = Binding(*space.definition().tmpl, problem_, device_)](uint64_t point) mutable {
      binding.choose(space.kernel(point).parameters);
      return binding.estimate();
    };
  }
  return subspaces;
}

std::string Spaces::fingerprint() const {
  std::string hash;
  for (const CandidateSpace& space : spaces_) {
    hash = digest({hash, source_hash(*space.definition().tmpl, device_.target), bytes_of(space.points())});
    for (const std::vector<int64_t>& values : space.definition().values) hash = digest({hash, bytes_of(values)});
  }
  return hash;
}

}  // namespace temper
