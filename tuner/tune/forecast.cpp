#include "tune/forecast.h"

#include <algorithm>
#include <cmath>

#include "base/hash.h"
#include "base/log.h"
#include "space/generate.h"
#include "tune/workload_cost.h"

namespace temper {
namespace {

// Typical figures, which make a forecast good to a factor of two or three.
constexpr double compile_seconds = 1.2;
constexpr double candidate_seconds = 0.01;
constexpr double runs_per_candidate = 30;  // counting that most candidates are slower than the best
constexpr double finals_seconds = 0.3;

class Forecaster {
 public:
  Forecaster(const TuneOptions& options, const DeviceInfo& device, const Journal& journal)
      : options_(options),
        device_(device),
        journal_(journal),
        deadline_(seconds_from_now(std::max(options.seconds.value_or(HUGE_VAL), Spaces::least_walk_seconds))),
        pool_(0, 0) {
    try {
      pool_.compiler(device.target);
    } catch (const InputError& error) {
      log::warn("{}", error.what());
      has_compiler_ = false;
    }
  }

  Forecast::Line line(const WorkItem& item) {
    Forecast::Line line{item.problem.text()};
    try {
      const ScopedDeadline limit(deadline_);
      const Spaces spaces(options_.spaces, item, device_);
      line.candidates = spaces.size();
      require_measurable(item.problem, device_);
      const size_t known = std::ranges::count(journal_.history(Subject::of(item, device_)).candidates,
                                              options_.search.fingerprint(spaces), &CandidateRecord::search);
      line.to_try = std::max(options_.search.expected_candidates(spaces), known) - known;
      line.to_compile = count_new_sources(spaces, item.problem, line.to_try);
    } catch (const Unsupported& error) {
      line.obstacle = error.what();
    } catch (const OutOfTime&) {
      line.obstacle = Spaces::out_of_time;
    }
    if (line.to_try == 0) return line;
    const double each = candidate_seconds + runs_per_candidate * guess_time_us(item.problem, device_) / 1e6;
    const double compiling =
        compile_seconds * static_cast<double>(line.to_compile) / static_cast<double>(options_.jobs);
    line.seconds = finals_seconds + std::max(each * static_cast<double>(line.to_try), compiling);
    return line;
  }

 private:
  /// Among as many random candidates, or scaled up from a sample of them.
  size_t count_new_sources(const Spaces& spaces, const Problem& problem, size_t candidates) {
    constexpr size_t largest_sample = 2000;
    const std::vector<Pick> picks =
        make_strategy("random", spaces.subspaces(), 0)->propose(std::min(candidates, largest_sample));
    size_t count = 0;
    for (const Pick& pick : picks) {
      const Kernel kernel = spaces.kernel(pick);
      const Binding binding(kernel, problem, device_);
      const bool is_new = seen_.insert(digest({kernel.tmpl->identity, generate_constants(binding)})).second;
      if (is_new && !(has_compiler_ && pool_.is_cached(generate_source(binding)))) ++count;
    }
    return picks.empty() ? 0 : count * candidates / picks.size();
  }

  const TuneOptions& options_;
  const DeviceInfo& device_;
  const Journal& journal_;
  Clock::time_point deadline_;
  CompilePool pool_;  // with no workers, only to look in the cache
  bool has_compiler_ = true;
  std::set<std::string> seen_;
};

}  // namespace

Forecast forecast(const std::vector<WorkItem>& items, const TuneOptions& options, const DeviceInfo& device,
                  const Journal& journal) {
  Forecaster forecaster(options, device, journal);
  Forecast result;
  for (const WorkItem& item : items) result.seconds += result.lines.emplace_back(forecaster.line(item)).seconds;
  return result;
}

}  // namespace temper
