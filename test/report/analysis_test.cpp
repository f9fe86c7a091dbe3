#include "report/analysis.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace temper {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::FieldsAre;

CandidateRecord timed(const std::string& parameters, double time_us) {
  return {.kernel = {"t", "hash", parameters}, .verdict = {.timing = {time_us}}};
}

TEST(Analysis, OnlyVerifiedRecordsAreImprovements) {
  const CandidateRecord wrong{.verdict = {Status::wrong, "", {1}}};
  EXPECT_THAT(improvements({wrong, timed("", 9), timed("", 10), wrong, timed("", 4), timed("", 4)}),
              ElementsAre(FieldsAre(2, 9), FieldsAre(5, 4)));
}

TEST(Analysis, AParameterMattersByItsEffectWithinEachProblem) {
  ParameterEffects effects;
  for (const double size : {1, 1000}) {
    std::vector<CandidateRecord> candidates;
    for (int idle = 0; idle < 8; ++idle) {
      for (const int tile : {16, 32})
        candidates.push_back(timed(fmt::format("fixed={} idle={} tile={}", size, idle, tile), size / tile));
    }
    effects.add(candidates);
  }
  EXPECT_THAT(effects.effects(), ElementsAre(FieldsAre("t", "tile", DoubleNear(1, 1e-9), "32", 32),
                                             FieldsAre("t", "idle", 0, testing::_, 32)));
}

TEST(Analysis, FailuresAreGroupedWhateverTheirNumbers) {
  const Problem problem = Problem::parse("op=elementwise dtype=fp32 function=add size=4");
  FailureGroups failures;
  failures.add(problem, {}, {Status::skipped, "it spills 8 bytes"});
  failures.add(problem, {}, {Status::wrong, "3 of 4 wrong on random data; a race"});
  failures.add(problem, {}, {Status::wrong, "1 of 9 wrong on small integers; a race"});
  failures.add(problem, {}, {Status::skipped, "it spills 120 bytes"});
  failures.add(problem, {}, {Status::skipped, "it spills 12 bytes"});
  failures.add(problem, {}, {Status::wrong, "wrote past the end of d, at byte 4"});
  failures.add(problem, {}, {});
  std::vector<size_t> counts;
  for (const FailureGroups::Group& group : failures.groups()) counts.push_back(group.count);
  EXPECT_THAT(counts, ElementsAre(3, 2, 1));
}

}  // namespace
}  // namespace temper
