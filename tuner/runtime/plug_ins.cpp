// Where plug-ins are, and how they are opened.
#include <algorithm>

#include <dlfcn.h>
#include <fmt/core.h>

#include "base/installation.h"
#include "base/process.h"
#include "base/shared_library.h"
#include "base/text.h"
#include "runtime/solvers.h"

namespace temper {
namespace {

bool is_complete(const temper_solver& solver) {
  return solver.name != nullptr && solver.start != nullptr && solver.applies != nullptr && solver.prepare != nullptr &&
         solver.workspace_size != nullptr && solver.alignment != nullptr && solver.run != nullptr &&
         solver.release != nullptr;
}

/// Throws Error.
std::vector<Solver> open_plug_in(const fs::path& path) {
  const std::optional<SharedLibrary> library = SharedLibrary::try_open(fs::absolute(path));
  if (!library) throw Error(dlerror());
  if (!library->has("temper_solvers")) throw Error("it is no plug-in, since it lacks temper_solvers");
  decltype(&temper_solvers) list = nullptr;
  library->bind(list, "temper_solvers");
  const temper_solver* const* next = list(TEMPER_SOLVER_INTERFACE);
  if (next == nullptr) throw Error("it was built for another version of temper/solver.h; build it with this one");

  std::vector<Solver> solvers;
  for (; *next != nullptr; ++next) {
    if (!is_complete(**next)) throw Error("one of its solvers lacks its name or a function");
    if (const std::string name = (*next)->name; !is_identifier(name) || lower(name) == "all")
      throw Error(fmt::format("a solver cannot be called {}", quote(name)));
    solvers.emplace_back(**next, path);
  }
  return solvers;
}

void add_plug_ins(const fs::path& place, bool is_users, SolverSurvey& survey) {
  std::error_code ignored;
  for (const fs::path& path : fs::is_directory(place, ignored) ? find_files(place, ".so") : std::vector{place}) {
    try {
      for (const Solver& solver : open_plug_in(path)) {
        if (std::ranges::count(survey.solvers, solver.name(), &Solver::name) == 0) survey.solvers.push_back(solver);
      }
    } catch (const Error& error) {
      survey.failures.push_back({path, error.what(), is_users});
    }
  }
}

}  // namespace

SolverSurvey survey_solvers() {
  SolverSurvey survey;
  if (std::ranges::count(disabled_solver_names(), "all") > 0) return survey;
  for (const std::string& place : split(environment("TEMPER_SOLVER_PATH").value_or(""), ":"))
    add_plug_ins(place, true, survey);
  if (const std::optional<fs::path> folder = find_beside_libtemper("temper-solvers"))
    add_plug_ins(*folder, false, survey);
  return survey;
}

Solver find_solver(const std::string& name) {
  for (const Solver& solver : survey_solvers().solvers) {
    if (solver.name() == name && !solver.is_switched_off()) return solver;
  }
  throw Unsupported(fmt::format("the solver {} is absent or switched off", quote(name)));
}

}  // namespace temper
