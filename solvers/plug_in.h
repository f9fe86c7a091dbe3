// What the plug-ins here share: a class that throws becomes a temper_solver.
#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include <dlfcn.h>

#include "temper/solver.h"

namespace temper::solvers {

inline void require(bool holds, const char* reason) {
  if (!holds) throw std::runtime_error(reason);
}

/// Of the library that holds the function. With links resolved, it ends in the full version.
template <class Function>
std::string file_name_of(Function* function) {
  Dl_info place{};
  require(dladdr(reinterpret_cast<void*>(function), &place) != 0, "cannot tell which library is loaded");
  return std::filesystem::weakly_canonical(place.dli_fname).filename();
}

class ProblemView {
 public:
  explicit ProblemView(const temper_solver_problem* problem) : problem_(problem) {}

  std::string_view device() const { return problem_->device; }
  std::string_view operation() const { return problem_->operation; }
  std::string_view text(std::string_view name) const { return field(name).text; }
  int64_t number(std::string_view name) const { return field(name).number; }

  /// It differs between any two problems.
  std::string key() const {
    std::string all(operation());
    for (const temper_solver_field& each : std::span(problem_->fields, problem_->field_count))
      all.append(" ").append(each.text);
    return all;
  }

 private:
  const temper_solver_field& field(std::string_view name) const {
    const std::span fields(problem_->fields, problem_->field_count);
    const auto found = std::ranges::find_if(fields, [&](const temper_solver_field& each) { return each.name == name; });
    if (found == fields.end()) throw std::runtime_error("the problem has no field " + std::string(name));
    return *found;
  }

  const temper_solver_problem* problem_;
};

struct GemmBuffer {
  enum : size_t { a, b, c, d, bias, a_scales, b_scales };
};

/// Null, or the message of what `action` threw.
template <class Action>
const char* guarded(const Action& action) noexcept {
  thread_local std::array<char, 1024> reason;
  try {
    action();
    return nullptr;
  } catch (const std::exception& error) {
    std::snprintf(reason.data(), reason.size(), "%s", error.what());
    return reason.data();
  }
}

/// `Plan` has a static version() and variants(problem), a constructor from a problem and a variant, and
/// workspace_bytes(), alignment() and run().
template <class Plan>
constexpr temper_solver make_solver(const char* name, unsigned flags) {
  return {
      .name = name,
      .flags = flags,
      .start =
          [](const char** version) {
            return guarded([&] {
              const std::string current = Plan::version();  // which may refuse each time
              static const std::string text = current;
              *version = text.c_str();
            });
          },
      .applies =
          [](const temper_solver_problem* problem, temper_solver_offer* offer, void* offers) {
            return guarded([&] {
              for (const std::string& variant : Plan::variants(ProblemView(problem))) offer(offers, variant.c_str());
            });
          },
      .prepare = [](const temper_solver_problem* problem, const char* variant,
                    void** plan) { return guarded([&] { *plan = new Plan(ProblemView(problem), variant); }); },
      .workspace_size = [](const void* plan) { return static_cast<const Plan*>(plan)->workspace_bytes(); },
      .alignment = [](const void* plan) { return static_cast<const Plan*>(plan)->alignment(); },
      .run =
          [](void* plan, void* const* buffers, const double* scalars, void* workspace, void* stream) {
            return guarded([&] { static_cast<Plan*>(plan)->run(buffers, scalars, workspace, stream); });
          },
      .release = [](void* plan) { delete static_cast<Plan*>(plan); },
  };
}

/// The body of temper_solvers().
template <const temper_solver&... Solvers>
const temper_solver* const* list_solvers(int interface_version) {
  static constexpr std::array<const temper_solver*, sizeof...(Solvers) + 1> all = {&Solvers..., nullptr};
  return interface_version == TEMPER_SOLVER_INTERFACE ? all.data() : nullptr;
}

}  // namespace temper::solvers
