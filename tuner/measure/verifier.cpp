#include "measure/verifier.h"

#include <fmt/core.h>

#include "measure/neighbours.h"

namespace temper {
namespace {

Verdict wrong(std::string message) { return {.status = Status::wrong, .message = std::move(message)}; }

GuardedBuffer poisoned_workspace(Rig& rig, const Executable& executable) {
  GuardedBuffer workspace(rig.device, executable.workspace_bytes());
  rig.inspector.poison(workspace.whole());
  return workspace;
}

Finding run_afresh(Rig& rig, Trial& trial, const Executable& executable, WaveOrder order, bool in_place = false) {
  rig.device.set_wave_order(order);
  return trial.run(executable, poisoned_workspace(rig, executable), in_place);
}

Finding run_on(Rig& rig, const Problem& problem, const TestData& data, const Executable& executable) {
  Trial trial(rig, problem, data);
  return run_afresh(rig, trial, executable, WaveOrder::forward);
}

Verdict screen_at_least_alignment(Rig& rig, const Executable& executable, const Problem& problem) {
  std::optional<Screening> screening(std::in_place, rig, problem, executable.alignments());
  const Verdict verdict = screening->judge(executable);
  if (verdict.is_ok()) return screening->judge_in_place(executable);
  const bool is_right_when_aligned = screening.emplace(rig, problem).judge(executable).is_ok();
  return is_right_when_aligned ? wrong("on pointers aligned no more than its descriptor asks: " + verdict.message)
                               : verdict;
}

Verdict screen_neighbour(Rig& rig, const Kernel& kernel, const Problem& neighbour) {
  try {
    return screen_at_least_alignment(rig, *rig.loader.load(kernel, neighbour), neighbour);
  } catch (const UselessReference& error) {
    if (error.is_undefined) return {};  // as the variance of one number is; no kernel can be wrong there
    throw UselessReference(fmt::format("on {}, {}", neighbour.text(), error.what()));
  }
}

}  // namespace

Screening::Screening(Rig& rig, const Problem& problem, std::span<const int64_t> alignments)
    : rig_(&rig),
      problem_(problem),
      integers_(rig, problem, TestData::sparse_integers(problem).front(), alignments),
      reals_(rig, problem, TestData::random(), alignments) {}

Verdict Screening::judge(const Executable& executable) {
  const GuardedBuffer workspace = poisoned_workspace(*rig_, executable);
  Finding finding;
  for (const auto& [trial, order] :
       {std::pair(&integers_, WaveOrder::forward), std::pair(&reals_, WaveOrder::reverse)}) {
    rig_->device.set_wave_order(order);
    finding = trial->run(executable, workspace);
    if (!finding.is_fault()) continue;
    const std::string cause = diagnose(executable, *trial, order, finding);
    return wrong(cause.empty() ? finding.message : fmt::format("{}; {}", finding.message, cause));
  }
  rig_->device.set_wave_order(WaveOrder::forward);
  return {.error = finding.error};
}

Verdict Screening::judge_in_place(const Executable& executable) {
  if (!integers_.can_run_in_place()) return {};
  const Finding finding = run_afresh(*rig_, integers_, executable, WaveOrder::forward, true);
  return finding.is_fault() ? wrong("with the output in place of its input: " + finding.message) : Verdict{};
}

// Repeats the failed run with one thing changed at a time.
std::string Screening::diagnose(const Executable& executable, Trial& failed, WaveOrder order, const Finding& finding) {
  if (finding.kind == Finding::Kind::stray_write) return "";
  const bool was_second_run = &failed == &reals_;
  const Finding again = run_afresh(*rig_, failed, executable, order);
  if (was_second_run && !again.is_fault() && executable.workspace_bytes() > 0) {
    return "it is right on a fresh workspace, so a second launch depends on what the first left there";
  }
  if (!was_second_run && again.message != finding.message) return "the result changes from run to run: a race";
  const WaveOrder other = order == WaveOrder::forward ? WaveOrder::reverse : WaveOrder::forward;
  if (!again.is_fault() || run_afresh(*rig_, failed, executable, other).message != again.message) {
    return "the result depends on the order in which waves run: a race, such as a missing barrier";
  }
  if (executable.workspace_bytes() > 0) {
    const GuardedBuffer workspace = poisoned_workspace(*rig_, executable);
    rig_->device.fill(workspace.data(), 0, workspace.size(), rig_->device.stream());
    if (!failed.run(executable, workspace).is_fault()) return "it reads workspace that it has not written or zeroed";
  }
  // What follows tells causes apart by what should be exact.
  if (finding.kind == Finding::Kind::unwritten || problem_.evaluate(problem_.operation().exact) == 0) return "";
  if (std::string cause = diagnose_sums(executable); !cause.empty()) return cause;
  return was_second_run ? "small integers are exact, so its precision is too low" : "";
}

std::string Screening::diagnose_sums(const Executable& executable) {
  const int64_t terms = problem_.evaluate(problem_.operation().terms);
  if (terms < 2) return "";
  const auto fails = [&](const TestData& data) { return run_on(*rig_, problem_, data, executable).is_fault(); };
  const bool loses_first = fails(TestData::one_term(0));
  const bool loses_last = fails(TestData::one_term(terms - 1));
  if (loses_first != loses_last) return fmt::format("it drops the {} term of each sum", loses_last ? "last" : "first");
  if (loses_first || !fails(TestData::cancelling(problem_))) return "";
  return "single terms are right but large sums are not: a narrow accumulator, or a term lost in between";
}

Verdict admit(Rig& rig, const Executable& executable, const Problem& problem) {
  if (Verdict verdict = screen_at_least_alignment(rig, executable, problem); !verdict.is_ok()) return verdict;

  const std::vector<TestData> passes = TestData::sparse_integers(problem);
  for (const TestData& pass : std::span(passes).subspan(1)) {
    if (const Finding finding = run_on(rig, problem, pass, executable); finding.is_fault())
      return wrong(finding.message);
  }
  if (const Finding finding = run_on(rig, problem, TestData::cancelling(problem), executable); finding.is_fault()) {
    const bool is_exact = problem.evaluate(problem.operation().exact) != 0;
    return wrong(finding.message + (is_exact ? "; smaller sums are exact, so its accumulator is too narrow" : ""));
  }
  return {};
}

Verdict admit(Rig& rig, const Kernel& kernel, const Problem& problem) {
  if (Verdict verdict = admit(rig, *rig.loader.load(kernel, problem), problem); !verdict.is_ok()) return verdict;
  for (const Problem& neighbour : awkward_neighbours(kernel, problem, rig.device.info())) {
    const Verdict verdict = screen_neighbour(rig, kernel, neighbour);
    if (verdict.is_ok()) continue;
    return wrong(fmt::format("its descriptor lets it serve {}, but there: {}", neighbour.text(), verdict.message));
  }
  return {};
}

}  // namespace temper
