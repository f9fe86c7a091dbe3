// Outside solvers, and the plug-ins that hold them: see docs/solvers.md.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/files.h"
#include "logic/logic.h"
#include "runtime/executable.h"
#include "temper/solver.h"

namespace temper {

/// A plug-in's solver. Its methods throw Unsupported, with its reason, where it cannot be used or does not apply.
class Solver {
 public:
  Solver(const temper_solver& functions, fs::path plug_in) : functions_(&functions), plug_in_(std::move(plug_in)) {}

  std::string name() const { return functions_->name; }
  const fs::path& plug_in() const { return plug_in_; }
  bool is_vendor() const { return (functions_->flags & TEMPER_SOLVER_VENDOR) != 0; }
  bool is_switched_off() const;

  std::string version() const;

  /// Its variants for the problem: one at least. `device_name` is as --device takes it.
  std::vector<SolverVariant> offers(const Problem& problem, Device& device, const std::string& device_name) const;

  /// The variant must still be on offer, though it may have been tuned with another version.
  std::unique_ptr<Executable> load(const SolverVariant& variant, const Problem& problem, Device& device,
                                   const std::string& device_name) const;

 private:
  const temper_solver* functions_;
  fs::path plug_in_;
};

struct SolverSurvey {
  struct Failure {
    fs::path path;
    std::string cause;
    bool is_users = false;  // and not one that came with Temper, whose library this machine may well lack
  };

  std::vector<Solver> solvers;  // of two with one name, the first
  std::vector<Failure> failures;
};

/// Opens the plug-ins in TEMPER_SOLVER_PATH, and then those that came with Temper. It starts none of them.
SolverSurvey survey_solvers();

/// Throws Unsupported if it is absent or switched off.
Solver find_solver(const std::string& name);

/// The names in TEMPER_DISABLE_SOLVERS, where "all" stands for every solver.
std::vector<std::string> disabled_solver_names();

}  // namespace temper
