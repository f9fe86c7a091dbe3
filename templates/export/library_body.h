// Selects among the kernels of `packed_sections`, and loads them from `code_objects`. It follows those.
#pragma once

#include <map>
#include <mutex>
#include <tuple>

#include "core/kernel_supply.h"
#include "core/text.h"
#include "core/winner_table.h"
#include "executable.h"
#include "library.h"

namespace temper_export::detail {

struct Selector : OpenSection {
  using OpenSection::OpenSection;

  Selection select(const Problem& problem, const SelectionLimits& limits) const {
    const std::optional<Selection> best = winners.select(problem, limits, kernels);
    if (!best) throw ExportedKernels::refusal(problem);
    return *best;
  }

  WinnerTable winners{std::move(section.logic), device, Kinship::same};
  ExportedKernels kernels{section.defaults, device};
};

/// A section is indexed for a card at its first problem there.
inline std::shared_ptr<const Selector> shared_selector(std::string_view operation, const Device& card) {
  static std::mutex mutex;
  static std::map<std::tuple<const PackedSection*, int64_t, int64_t>, std::shared_ptr<const Selector>> selectors;
  for (const PackedSection& packed : packed_sections) {
    if (packed.arch != card.arch || !equal_ignoring_case(packed.operation, operation)) continue;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Selector>& known = selectors[{&packed, card.compute_units, card.l2_bytes}];
    if (!known) known = std::make_shared<Selector>(packed, card);
    return known;
  }
  throw Failure(formatted("no {} kernel was exported for {}", operation, card.arch));
}

/// A code object is loaded once in each context, for as long as a plan needs it.
inline std::shared_ptr<const Module> shared_module(size_t code) {
  static std::mutex mutex;
  static std::map<std::pair<driver::Context, size_t>, std::weak_ptr<const Module>> modules;
  const std::scoped_lock lock(mutex);
  std::weak_ptr<const Module>& known = modules[{driver::current_context(), code}];
  std::shared_ptr<const Module> module = known.lock();
  if (!module) known = module = std::make_shared<Module>(std::string(code_objects[code]));
  return module;
}

/// A problem with its kernel.
struct Request {
  Request(const std::string& text, const Device& card, size_t workspace_limit)
      : problem(Problem::parse_with(
            [&](std::string_view name) -> const Operation& {
              return *(selector = shared_selector(name, card))->section.operation;
            },
            text)),
        selection(selector->select(problem,
                                   {static_cast<int64_t>(std::min<size_t>(workspace_limit, INT64_MAX)), false, {}})) {}

  Binding bind(const Kernel& kernel) const { return {kernel, problem, selector->device}; }

  Executable load(const Kernel& kernel) const {
    const std::shared_ptr<const Module> module = shared_module(selector->section.code.at(code_key(kernel, problem)));
    return {module, module->plan(bind(kernel))};
  }

  std::shared_ptr<const Selector> selector;
  Problem problem;
  Selection selection;
};

}  // namespace temper_export::detail

namespace temper_export {

Choice select(const std::string& problem, const Device& device, size_t workspace_limit) {
  return detail::guarded([&] {
    const detail::Request request(problem, device, workspace_limit);
    const detail::Kernel& kernel = *request.selection.kernel;
    return Choice{kernel.text(), static_cast<Match>(request.selection.match),
                  static_cast<size_t>(request.bind(kernel).workspace_bytes())};
  });
}

Plan plan(const std::string& problem, size_t workspace_limit) {
  return detail::guarded([&] {
    const detail::Request request(problem, Device::current(), workspace_limit);
    const detail::Kernel& kernel = *request.selection.kernel;
    const auto state = std::make_shared<Plan::State>(request.selector, request.problem, kernel, request.load(kernel));
    const detail::SelectionLimits unaligned{state->contract.workspace_bytes, true, {}};
    if (unaligned.allow(request.bind(kernel))) return Plan(state);
    try {
      state->unaligned.emplace(request.load(*request.selector->select(request.problem, unaligned).kernel));
      state->contract.has_unaligned = true;
    } catch (const detail::Unsupported&) {  // only a run that needs it fails
    }
    return Plan(state);
  });
}

}  // namespace temper_export
