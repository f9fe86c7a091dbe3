#include "tune/solver_comparison.h"

#include <algorithm>
#include <map>
#include <span>
#include <string_view>
#include <utility>

#include "base/hash.h"
#include "base/interruption.h"
#include "base/log.h"

namespace temper {
namespace {

/// Our own kernel stays on a smaller difference than this, which may be noise.
constexpr double own_advantage = 1.01;

constexpr std::string_view unverified = "timed but not verified, since another is faster";

class SolverComparison {
 public:
  SolverComparison(Outcome outcome, Kernel own, std::optional<SolverEntry> holder, const Subject& subject,
                   Benchmarker& benchmarker, Journal& journal)
      : outcome_(std::move(outcome)),
        own_(std::move(own)),
        holder_(std::move(holder)),
        subject_(subject),
        benchmarker_(benchmarker),
        journal_(journal) {}

  Outcome run(const std::vector<Solver>& solvers, Clock::time_point deadline) && {
    std::string offered;
    for (const Solver& solver : solvers) {
      const Measurer::Offers offers = benchmarker_.offers(solver.name(), subject_.problem);
      Offer& offer = offers_.emplace_back(Offer{{{solver.name()}, offers.verdict, solver.is_vendor()}});
      offered = digest({offered, solver.name(), offers.verdict.message});
      for (const SolverVariant& variant : offers.variants) {
        offer.variants.push_back({variant, {}, solver.is_vendor()});
        offered = digest({offered, variant.id()});
      }
    }
    for (const CandidateRecord& record : journal_.history(subject_).candidates) known_[record.kernel] = record.verdict;
    if (std::exchange(outcome_.offered, offered) == offered && is_settled()) return std::move(outcome_);

    for (size_t i = 0; i < offers_.size(); ++i) {
      // Each solver may use its share of the time that is left.
      const Clock::time_point now = Clock::now();
      measure(offers_[i], now + (deadline - now) / static_cast<int>(offers_.size() - i));
    }
    // Each round that settles nothing verifies or disqualifies a variant.
    while (!run_round()) {
    }
    return std::move(outcome_);
  }

 private:
  struct Offer {
    SolverResult refusal;  // stands for a solver with no variants
    std::vector<SolverResult> variants;
  };

  /// The fastest that has been verified. Others are timed against it, so that a loser costs one launch.
  struct Anchor {
    Implementation implementation;
    double time_us = 0;
  };

  bool is_holder(const SolverResult& rival) const {
    return holder_ && holder_->variant.template_name == rival.variant.template_name &&
           holder_->variant.parameters == rival.variant.parameters;
  }

  bool is_unjudged_holder(const SolverResult& rival) const { return is_holder(rival) && !rival.was_judged(); }

  /// If none has passed, the first, which says why. No variant takes the place of one that it was not timed against.
  SolverResult& best_of(Offer& offer) const {
    const auto holder =
        std::ranges::find_if(offer.variants, [&](const SolverResult& rival) { return is_unjudged_holder(rival); });
    if (holder != offer.variants.end()) return *holder;
    return offer.variants.empty() ? offer.refusal : *std::ranges::min_element(offer.variants, &SolverResult::outranks);
  }

  bool is_settled() const {
    const auto has_record = [&](const SolverResult& rival) { return known_.contains(rival.variant); };
    return std::ranges::all_of(offers_,
                               [&](const Offer& offer) { return std::ranges::all_of(offer.variants, has_record); }) &&
           std::ranges::none_of(outcome_.rivals, [&](const SolverResult& rival) { return is_unjudged_holder(rival); });
  }

  /// Drops the variants that there was no time for.
  void measure(Offer& offer, Clock::time_point deadline) {
    std::vector<SolverResult>& variants = offer.variants;
    const size_t suggested = std::min(variants.size(), suggested_variants);
    // A catalogue lists like with like, so an order by hash meets a good one sooner.
    std::multimap<std::string, SolverResult> catalogue;
    for (const SolverResult& rival : std::span(variants).subspan(suggested))
      catalogue.emplace(rival.variant.id(), rival);
    variants.resize(suggested);

    Anchor anchor{own_, outcome_.verdict.timing.time_us / outcome_.scale};
    for (SolverResult& rival : variants) measure(rival, anchor, true);
    size_t left = 0;
    for (auto& [id, rival] : catalogue) {
      if (Clock::now() < deadline || known_.contains(rival.variant) || is_holder(rival)) {
        measure(variants.emplace_back(std::move(rival)), anchor, false);
      } else {
        ++left;
      }
    }
    if (left > 0) {
      log::info("{}: --time left {} of {}'s {} variants untried; the same command goes on from here",
                subject_.problem.text(), left, offer.refusal.variant.template_name, suggested + catalogue.size());
    }
  }

  void measure(SolverResult& rival, Anchor& anchor, bool verifies_first) {
    stop_if_interrupted();
    const auto known = known_.find(rival.variant);
    if (known != known_.end() && (known->second.is_ok() || known->second.status == Status::wrong)) {
      rival.verdict = known->second;
    } else {
      ++benchmarker_.costs().measured;
      record(rival, judge(rival.variant, anchor, verifies_first));
    }
    if (rival.verdict.is_ok() && rival.verdict.message != unverified && rival.verdict.timing.time_us < anchor.time_us)
      anchor = {rival.variant, rival.verdict.timing.time_us};
  }

  Verdict judge(const SolverVariant& variant, const Anchor& anchor, bool verifies_first) {
    Verdict verdict{.message = std::string(unverified)};
    if (verifies_first) verdict = benchmarker_.screen(variant, subject_.problem);
    if (!verdict.is_ok()) return verdict;
    Verdict timed = benchmarker_.time_against(variant, anchor.implementation, anchor.time_us, subject_.problem);
    if (!timed.is_ok()) return timed;
    if (!verifies_first && timed.timing.time_us < anchor.time_us) return verify(variant, timed.timing);
    verdict.timing = timed.timing;
    return verdict;
  }

  Verdict verify(const SolverVariant& variant, const Timing& timing) {
    Verdict verdict = benchmarker_.screen(variant, subject_.problem);
    if (verdict.is_ok()) verdict.timing = timing;
    return verdict;
  }

  void record(SolverResult& rival, const Verdict& verdict) {
    rival.verdict = verdict;
    journal_.add(subject_, CandidateRecord{.kernel = rival.variant, .search = "solvers", .verdict = verdict});
    log::debug("  {} {}: {}", rival.variant.template_name, rival.variant.parameters,
               verdict.is_ok() ? fmt::format("{:.4g} us", verdict.timing.time_us) : verdict.message);
  }

  /// Times a solver's best beside our kernel, and beside a vendor's default, which it offers first. Gives nothing if
  /// that has changed which is its best.
  std::optional<SolverResult> confirm(Offer& offer) {
    SolverResult& best = best_of(offer);
    if (!best.verdict.is_ok()) return best;
    if (best.verdict.message == unverified) {
      record(best, verify(best.variant, best.verdict.timing));
      return std::nullopt;
    }
    const SolverResult& first = offer.variants.front();
    const bool has_default = best.is_vendor && first.verdict.is_ok();
    std::vector<Implementation> field = {own_, best.variant};
    if (has_default && &first != &best) field.emplace_back(first.variant);
    const Measurer::JointTiming joint = benchmarker_.time_together(field, subject_.problem);
    if (!joint.verdict.is_ok()) {
      record(best, joint.verdict);
      return std::nullopt;
    }

    // The least of thousands of quick times is partly luck, so the default may prove the faster.
    const bool is_default_faster = joint.timings.back().time_us < joint.timings.at(1).time_us;
    SolverResult result = is_default_faster ? first : best;
    const double scale = outcome_.verdict.timing.time_us / joint.timings.at(0).time_us;
    result.verdict.timing = is_default_faster ? joint.timings.back() : joint.timings.at(1);
    result.verdict.timing.time_us *= scale;
    if (has_default) result.default_us = joint.timings.back().time_us * scale;
    return result;
  }

  bool run_round() {
    std::vector<SolverResult> rivals;
    for (Offer& offer : offers_) {
      std::optional<SolverResult> rival = confirm(offer);
      if (!rival) return false;
      rivals.push_back(*std::move(rival));
    }

    const auto fastest = std::ranges::min_element(rivals, &SolverResult::outranks);
    if (fastest != rivals.end() && fastest->verdict.is_ok() &&
        own_advantage * fastest->verdict.timing.time_us < outcome_.verdict.timing.time_us) {
      const Verdict admission = benchmarker_.admit(fastest->variant, subject_.problem);
      if (!admission.is_ok()) {
        std::vector<SolverResult>& variants = offers_[fastest - rivals.begin()].variants;
        record(*std::ranges::find(variants, fastest->variant, &SolverResult::variant), admission);
        return false;
      }
      fastest->has_won = true;
    }
    outcome_.rivals = std::move(rivals);
    return true;
  }

  Outcome outcome_;
  Kernel own_;
  std::optional<SolverEntry> holder_;
  const Subject& subject_;
  Benchmarker& benchmarker_;
  Journal& journal_;
  std::vector<Offer> offers_;              // for each solver
  std::map<StoredKernel, Verdict> known_;  // the last in the journal
};

}  // namespace

Outcome compare_solvers(Outcome outcome, const Kernel& own, const std::vector<Solver>& solvers, const Subject& subject,
                        Benchmarker& benchmarker, Journal& journal, const std::optional<SolverEntry>& holder,
                        Clock::time_point deadline) {
  const ScopedTimer timer(benchmarker.costs().finals);
  return SolverComparison(std::move(outcome), own, holder, subject, benchmarker, journal).run(solvers, deadline);
}

}  // namespace temper
