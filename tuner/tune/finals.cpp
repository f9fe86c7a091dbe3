#include "tune/finals.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "core/binding.h"

namespace temper {
namespace {

constexpr size_t most_leaders = 4;
constexpr double within_reach = 1.15;

/// An incumbent stays on a smaller difference than this, which may be noise.
constexpr double incumbent_advantage = 1.005;

class Finals {
 public:
  Finals(Evaluator& evaluator, const std::optional<LogicStore::Incumbent>& entry)
      : evaluator_(evaluator), benchmarker_(evaluator.benchmarker()), problem_(evaluator.subject().problem) {
    if (!entry) return;
    entry_id_ = entry->stored.id();
    if (!entry->resolved) {
      excuse_ = fmt::format(
          "no template {} here has its parameters; name that template's folder with --templates, or "
          "delete the entry",
          quote(entry->stored.template_name));
    } else if (const auto objection = find_objection(entry->resolved->kernel, problem_, benchmarker_.device())) {
      is_withdrawn_ = !entry->resolved->kernel.tmpl->files;
      if (!is_withdrawn_) excuse_ = *objection + "; delete the entry to replace it";
    } else {
      incumbent_ = entry->resolved->kernel;
      incumbent_id_ = id_of(*incumbent_);
    }
  }

  Outcome run() {
    Outcome outcome;
    try {
      outcome = find_winner();
    } catch (const Unsupported& error) {
      outcome = Outcome::failure(Status::skipped, error.what());
    }
    // A stale entry is timed with its template's present source, and so under another id than the logic's.
    const bool has_met_entry = incumbent_ || is_withdrawn_;
    const bool is_displaced = outcome.has_winner() && has_met_entry && outcome.kernel.id() != entry_id_;
    if ((is_displaced || is_wrong_) && std::ranges::count(outcome.beaten, entry_id_) == 0)
      outcome.beaten.push_back(entry_id_);
    if (outcome.has_winner() && !excuse_.empty())
      outcome.verdict.message = "the logic keeps its entry, which could not be timed: " + excuse_;
    return outcome;
  }

 private:
  std::string id_of(const Kernel& kernel) const { return StoredKernel::of(kernel, benchmarker_.device().target).id(); }

  Outcome find_winner() {
    if (const Outcome* earlier = evaluator_.history().last_win(); earlier != nullptr && is_settled_by(*earlier)) {
      Outcome same = *earlier;
      same.verdict.message.clear();
      // An edit of a user's template that leaves its code as it is goes to the logic too.
      for (const Evaluator::Candidate& leader : close_leaders()) {
        if (id_of(leader.kernel) == same.kernel.id()) same.files = leader.kernel.tmpl->files;
      }
      return same;
    }
    if (incumbent_) screen_incumbent();
    // Each round either gives a winner or disqualifies a finalist.
    for (std::vector<Evaluator::Candidate> field = finalists(); !field.empty(); field = finalists()) {
      if (std::optional<Outcome> outcome = run_round(std::move(field))) return *std::move(outcome);
    }
    return {evaluator_.summarize_failures()};
  }

  void screen_incumbent() {
    const Kernel kernel = *incumbent_;
    incumbent_verdict_ = benchmarker_.screen(kernel, problem_);
    if (!incumbent_verdict_.is_ok()) disqualify(kernel, incumbent_verdict_);
  }

  std::vector<Evaluator::Candidate> close_leaders() const {
    std::vector<Evaluator::Candidate> field = evaluator_.leaders(most_leaders);
    const double limit = field.empty() ? 0 : within_reach * field[0].verdict.timing.time_us;
    std::erase_if(field,
                  [&](const Evaluator::Candidate& candidate) { return candidate.verdict.timing.time_us > limit; });
    return field;
  }

  std::vector<Evaluator::Candidate> finalists() const {
    std::vector<Evaluator::Candidate> field = close_leaders();
    const auto is_incumbent = [&](const Evaluator::Candidate& candidate) {
      return id_of(candidate.kernel) == incumbent_id_;
    };
    if (incumbent_ && std::ranges::none_of(field, is_incumbent)) field.push_back({*incumbent_, incumbent_verdict_});
    return field;
  }

  bool is_settled_by(const Outcome& earlier) const {
    const std::vector<Evaluator::Candidate> field = close_leaders();
    const std::string winner = earlier.kernel.id();
    const auto is_winner = [&](const Evaluator::Candidate& candidate) { return id_of(candidate.kernel) == winner; };
    const auto took_part = [&](const Evaluator::Candidate& candidate) {
      return earlier.finalists.contains(id_of(candidate.kernel));
    };
    const bool winner_is_eligible = (incumbent_ && incumbent_id_ == winner) || std::ranges::any_of(field, is_winner);
    const bool incumbent_was_met = entry_id_.empty() || (incumbent_ && earlier.finalists.contains(incumbent_id_));
    return earlier.compiler == evaluator_.compiler() && winner_is_eligible && incumbent_was_met &&
           std::ranges::all_of(field, took_part);
  }

  std::optional<Outcome> run_round(std::vector<Evaluator::Candidate> field) {
    std::vector<Kernel> kernels(field.size());
    std::ranges::transform(field, kernels.begin(), &Evaluator::Candidate::kernel);
    const Measurer::JointTiming joint = benchmarker_.time_together({kernels.begin(), kernels.end()}, problem_);
    if (!joint.verdict.is_ok()) return find_culprit(kernels, joint.verdict);

    for (size_t i = 0; i < field.size(); ++i) field[i].verdict.timing = joint.timings.at(i);
    const Evaluator::Candidate& best = *std::ranges::min_element(field, {}, [&](const Evaluator::Candidate& candidate) {
      return candidate.verdict.timing.time_us / (id_of(candidate.kernel) == incumbent_id_ ? incumbent_advantage : 1);
    });
    const Verdict admission = benchmarker_.admit(best.kernel, problem_);
    if (admission.status == Status::skipped)
      throw Unsupported("its winner could not be verified in full: " + admission.message);
    if (!admission.is_ok()) {
      disqualify(best.kernel, admission);
      return std::nullopt;
    }

    Outcome outcome = winning_outcome(evaluator_, best.kernel, best.verdict);
    for (const auto& [kernel, verdict] : field) outcome.finalists[id_of(kernel)] = verdict.timing;
    for (const auto& [id, timing] : outcome.finalists) outcome.beaten.push_back(id);
    std::erase(outcome.beaten, outcome.kernel.id());
    if (const std::vector<Evaluator::Candidate> leader = evaluator_.leaders(1); !leader.empty()) {
      double fastest = joint.timings[0].time_us;
      for (size_t i = 0; i < close_leaders().size(); ++i) fastest = std::min(fastest, joint.timings[i].time_us);
      outcome.scale = fastest / leader[0].verdict.timing.time_us;
    }
    return outcome;
  }

  /// Ends the finals only if no finalist fails by itself.
  std::optional<Outcome> find_culprit(const std::vector<Kernel>& kernels, const Verdict& together) {
    for (const Kernel& kernel : kernels) {
      const Verdict alone = benchmarker_.time_together({kernel}, problem_).verdict;
      if (alone.is_ok()) continue;
      disqualify(kernel, alone);
      return std::nullopt;
    }
    return Outcome::failure(together.status, "its finalists failed when timed together: " + together.message);
  }

  void disqualify(const Kernel& kernel, const Verdict& verdict) {
    evaluator_.record(kernel, verdict);
    if (id_of(kernel) != incumbent_id_) return;
    incumbent_.reset();
    is_wrong_ = verdict.proves_wrong();
    if (is_wrong_) {
      log::warn("{}: its kernel in the logic, {}, now fails: {}", problem_.text(), kernel.text(), verdict.message);
    } else {
      excuse_ = fmt::format("{}: {}", kernel.text(), verdict.message);
    }
  }

  Evaluator& evaluator_;
  Benchmarker& benchmarker_;
  const Problem& problem_;
  std::string entry_id_;             // as the logic has it
  std::optional<Kernel> incumbent_;  // the entry's kernel, while it is in the finals
  std::string incumbent_id_;
  Verdict incumbent_verdict_;
  bool is_withdrawn_ = false;  // it is built in, and this release cannot launch it for the problem
  bool is_wrong_ = false;
  std::string excuse_;  // for an entry that is neither of those, and yet is not in the finals
};

}  // namespace

Outcome hold_finals(Evaluator& evaluator, const std::optional<LogicStore::Incumbent>& incumbent) {
  const ScopedTimer timer(evaluator.benchmarker().costs().finals);
  return Finals(evaluator, incumbent).run();
}

Outcome winning_outcome(const Evaluator& evaluator, const Kernel& kernel, const Verdict& verdict) {
  const Subject& subject = evaluator.subject();
  return {.verdict = verdict,
          .kernel = StoredKernel::of(kernel, subject.device.target),
          .compiler = evaluator.compiler(),
          .compiler_version = evaluator.benchmarker().pool().compiler(subject.device.target).version(),
          .files = kernel.tmpl->files,
          .footprint = Footprint::of(Binding(kernel, subject.problem, subject.device),
                                     evaluator.benchmarker().build(kernel, subject.problem).resources)};
}

}  // namespace temper
