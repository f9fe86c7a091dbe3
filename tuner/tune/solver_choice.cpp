#include "tune/solver_choice.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"

namespace temper {
namespace {

/// Throws InputError if that leaves no vendor's library.
void drop_absent_vendors(std::vector<Solver>& solvers) {
  std::vector<std::string> obstacles;
  std::erase_if(solvers, [&](const Solver& solver) {
    try {
      if (solver.is_vendor()) solver.version();
      return false;
    } catch (const Unsupported& error) {
      obstacles.push_back(fmt::format(" ({}: {})", solver.name(), error.what()));
      return true;
    }
  });
  if (std::ranges::any_of(solvers, &Solver::is_vendor)) return;
  throw InputError({"--vendor"}, "no vendor's library can be used" + join(obstacles, ""),
                   "'temper devices' lists the solvers, and docs/solvers.md says what each needs");
}

}  // namespace

SolverChoice::SolverChoice(bool with_vendors) : with_vendors_(with_vendors) {
  const SolverSurvey survey = survey_solvers();
  for (const auto& [path, cause, is_users] : survey.failures) {
    if (is_users) throw InputError({path.string()}, cause, "mend it, or take it out of TEMPER_SOLVER_PATH");
  }
  for (const std::string& name : disabled_solver_names()) {
    const auto has_name = [&](const Solver& solver) { return equal_ignoring_case(solver.name(), name); };
    if (!survey.solvers.empty() && std::ranges::none_of(survey.solvers, has_name))
      log::warn("TEMPER_DISABLE_SOLVERS: there is no solver {} here", quote(name));
  }
  std::ranges::remove_copy_if(survey.solvers, std::back_inserter(solvers_), &Solver::is_switched_off);
  if (with_vendors) drop_absent_vendors(solvers_);
}

std::vector<Solver> SolverChoice::eligible(const std::optional<SolverEntry>& incumbent) const {
  std::vector<Solver> chosen;
  std::ranges::copy_if(solvers_, std::back_inserter(chosen), [&](const Solver& solver) {
    return with_vendors_ || !solver.is_vendor() || (incumbent && incumbent->variant.template_name == solver.name());
  });
  return chosen;
}

}  // namespace temper
