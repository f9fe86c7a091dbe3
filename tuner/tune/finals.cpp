#include "tune/finals.h"

#include <algorithm>

#include "base/log.h"
#include "space/binding.h"

namespace temper {
namespace {

constexpr size_t most_challengers = 4;
constexpr double within_reach = 1.15;

/// An incumbent stays on a smaller difference than this, which may be noise.
constexpr double incumbent_advantage = 1.005;

std::string id_of(const Kernel& kernel) { return StoredKernel::of(kernel).id(); }

class Finals {
 public:
  Finals(Contest& contest, const std::optional<LogicStore::Incumbent>& incumbent)
      : contest_(contest), station_(contest.station()), problem_(contest.subject().problem) {
    if (!incumbent) return;
    incumbent_id_ = incumbent->stored.id();
    const std::optional<ResolvedKernel>& resolved = incumbent->resolved;
    if (resolved && !resolved->is_stale && !find_objection(resolved->kernel, problem_, station_.device())) {
      incumbent_ = resolved->kernel;
    }
  }

  Outcome run() {
    if (const Outcome* earlier = contest_.history().last_win(); earlier != nullptr && is_settled_by(*earlier))
      return *earlier;
    if (incumbent_) {
      incumbent_verdict_ = station_.screen(*incumbent_, problem_);
      if (!incumbent_verdict_.is_ok()) disqualify(Kernel(*incumbent_), incumbent_verdict_);
    }
    // Each round either gives a winner or disqualifies a finalist.
    for (std::vector<Contest::Entrant> field = finalists(); !field.empty(); field = finalists()) {
      if (std::optional<Outcome> outcome = run_round(std::move(field))) return *std::move(outcome);
    }
    Outcome outcome{contest_.summarize_failures()};
    if (has_incumbent_failed_) outcome.beaten = {incumbent_id_};
    return outcome;
  }

 private:
  std::vector<Contest::Entrant> challengers() const {
    std::vector<Contest::Entrant> field = contest_.leaders(most_challengers);
    const double limit = field.empty() ? 0 : within_reach * field[0].verdict.timing.time_us;
    std::erase_if(field, [&](const Contest::Entrant& entrant) { return entrant.verdict.timing.time_us > limit; });
    return field;
  }

  std::vector<Contest::Entrant> finalists() const {
    std::vector<Contest::Entrant> field = challengers();
    const auto is_incumbent = [&](const Contest::Entrant& entrant) { return id_of(entrant.kernel) == incumbent_id_; };
    if (incumbent_ && std::ranges::none_of(field, is_incumbent)) field.push_back({*incumbent_, incumbent_verdict_});
    return field;
  }

  bool is_settled_by(const Outcome& earlier) const {
    const std::vector<Contest::Entrant> field = challengers();
    const std::string winner = earlier.kernel.id();
    const auto is_winner = [&](const Contest::Entrant& entrant) { return id_of(entrant.kernel) == winner; };
    const auto took_part = [&](const Contest::Entrant& entrant) {
      return earlier.finalists.contains(id_of(entrant.kernel));
    };
    const bool winner_is_eligible = (incumbent_ && incumbent_id_ == winner) || std::ranges::any_of(field, is_winner);
    const bool incumbent_was_met =
        incumbent_id_.empty() || incumbent_id_ == winner || std::ranges::count(earlier.beaten, incumbent_id_) > 0;
    return earlier.compiler == contest_.compiler() && winner_is_eligible && incumbent_was_met &&
           std::ranges::all_of(field, took_part);
  }

  std::optional<Outcome> run_round(std::vector<Contest::Entrant> field) {
    std::vector<Kernel> kernels(field.size());
    std::ranges::transform(field, kernels.begin(), &Contest::Entrant::kernel);
    const Measurer::Race race = station_.race({kernels.begin(), kernels.end()}, problem_);
    if (!race.verdict.is_ok()) return find_culprit(kernels, race.verdict);

    for (size_t i = 0; i < field.size(); ++i) field[i].verdict.timing = race.timings.at(i);
    const Contest::Entrant& best = *std::ranges::min_element(field, {}, [&](const Contest::Entrant& entrant) {
      return entrant.verdict.timing.time_us / (id_of(entrant.kernel) == incumbent_id_ ? incumbent_advantage : 1);
    });
    const Verdict admission = station_.admit(best.kernel, problem_);
    if (admission.status == Status::skipped)
      throw Unsupported("its winner could not be verified in full: " + admission.message);
    if (!admission.is_ok()) {
      disqualify(best.kernel, admission);
      return std::nullopt;
    }

    Outcome outcome = victory(contest_, best.kernel, best.verdict);
    for (const auto& [kernel, verdict] : field) outcome.finalists[id_of(kernel)] = verdict.timing;
    for (const auto& [id, timing] : outcome.finalists) outcome.beaten.push_back(id);
    if (!incumbent_id_.empty() && !incumbent_) outcome.beaten.push_back(incumbent_id_);
    std::erase(outcome.beaten, outcome.kernel.id());
    if (const std::vector<Contest::Entrant> leader = contest_.leaders(1); !leader.empty()) {
      double fastest = race.timings[0].time_us;
      for (size_t i = 0; i < challengers().size(); ++i) fastest = std::min(fastest, race.timings[i].time_us);
      outcome.scale = fastest / leader[0].verdict.timing.time_us;
    }
    return outcome;
  }

  /// Ends the finals only if no finalist fails by itself.
  std::optional<Outcome> find_culprit(const std::vector<Kernel>& kernels, const Verdict& together) {
    for (const Kernel& kernel : kernels) {
      const Verdict alone = station_.race({kernel}, problem_).verdict;
      if (alone.is_ok()) continue;
      disqualify(kernel, alone);
      return std::nullopt;
    }
    return Outcome::failure(together.status, "its finalists failed when timed together: " + together.message);
  }

  void disqualify(const Kernel& kernel, const Verdict& verdict) {
    contest_.record(kernel, verdict);
    if (id_of(kernel) != incumbent_id_) return;
    log::warn("{}: its kernel in the logic, {}, now fails: {}", problem_.text(), kernel.text(), verdict.message);
    incumbent_.reset();
    has_incumbent_failed_ = verdict.status == Status::wrong || verdict.status == Status::crash;
  }

  Contest& contest_;
  Station& station_;
  const Problem& problem_;
  std::string incumbent_id_;
  std::optional<Kernel> incumbent_;  // unless it is stale or has failed
  Verdict incumbent_verdict_;
  bool has_incumbent_failed_ = false;
};

}  // namespace

Outcome hold_finals(Contest& contest, const std::optional<LogicStore::Incumbent>& incumbent) {
  const Expense expense(contest.station().costs().finals);
  return Finals(contest, incumbent).run();
}

Outcome victory(const Contest& contest, const Kernel& kernel, const Verdict& verdict) {
  return {.verdict = verdict,
          .kernel = StoredKernel::of(kernel),
          .compiler = contest.compiler(),
          .compiler_version = contest.station().pool().compiler(contest.subject().device.target).version(),
          .files = kernel.family->files};
}

}  // namespace temper
