// Outside solvers against the best kernel of our own.
#pragma once

#include "base/clock.h"
#include "tune/benchmarker.h"
#include "tune/journal.h"
#include "tune/solver_choice.h"

namespace temper {

/// A solver's first variants are all verified and timed. Any more are its catalogue.
constexpr size_t suggested_variants = 64;

/// Times every variant that the solvers offer, and then each one's best together with `own`, the outcome's kernel.
/// Gives the outcome with them as its rivals. What the journal holds is not measured again. `holder` is the solver in
/// the problem's entry. What is left of a catalogue at `deadline` waits for another run.
Outcome compare_solvers(Outcome outcome, const Kernel& own, const std::vector<Solver>& solvers, const Subject& subject,
                        Benchmarker& benchmarker, Journal& journal, const std::optional<SolverEntry>& holder = {},
                        Clock::time_point deadline = Clock::time_point::max());

}  // namespace temper
