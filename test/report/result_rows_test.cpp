#include "report/result_rows.h"

#include <gmock/gmock.h>

#include "report/table.h"

namespace temper {
namespace {

History tuned(double weight, double default_us, double winner_us) {
  const Subject subject{Problem::parse("op=gemm dtype=fp16 layout=NN m=1000 n=1000 k=1000"),
                        DeviceInfo::typical(Target::parse("gfx942")), "", weight};
  const CandidateRecord untuned{.kernel = {"t", "h", "x=1"}, .verdict = {.timing = {default_us}}, .is_default = true};
  return {subject, {untuned}, {{.verdict = {.timing = {winner_us}}, .kernel = {"t", "h", "x=2"}}}};
}

TEST(Reports, ARareShapesGainCountsForLittle) {
  EXPECT_NEAR(weighted_speedup({tuned(1, 100, 10), tuned(1000, 10, 10)}).value(), 10100.0 / 10010, 1e-12);
}

TEST(Reports, ARowHasRatesOnlyIfItWasTimed) {
  const History history = tuned(1, 1, 1);
  const std::string csv = results_csv({{&history.subject, {"t", "h", "x=1"}, {.timing = {20, 1.5}, .error = 0.25}},
                                       {&history.subject, {"t", "h", "x=2"}, {Status::crash, "a, b"}}});
  EXPECT_THAT(csv, testing::HasSubstr(",t,x=1,ok,20,1.5,100,300,0.25,\n"));
  EXPECT_THAT(csv, testing::HasSubstr(",t,x=2,crash,,,,,,\"a, b\"\n"));
}

TEST(Reports, CandidatesAreShownOnTheScaleOfTheFinals) {
  History history = tuned(1, 30, 5);
  history.candidates.push_back({.kernel = {"t", "old", "x=2"}, .verdict = {Status::wrong}});
  history.candidates.push_back({.kernel = {"t", "h", "x=2"}, .verdict = {.timing = {10}}});
  history.outcomes[0].scale = 0.5;
  history.outcomes[0].finalists[history.outcomes[0].kernel.id()] = {5};
  const std::vector<CandidateRecord> current = history.current_candidates();
  ASSERT_EQ(current.size(), 2);
  EXPECT_EQ(current[0].verdict.timing.time_us, 15);
  EXPECT_EQ(current[1].verdict.timing.time_us, 5);
}

TEST(Table, WrapsItsWidestColumnToFit) {
  Table table({"name", "us"});
  table.add({std::string(100, 'a') + " " + std::string(120, 'b'), "7"});
  EXPECT_EQ(table.text(), "name" + std::string(114, ' ') + "us\n" + std::string(100, 'a') + std::string(19, ' ') +
                              "7\n" + std::string(116, 'b') + "\nbbbb\n");
}

TEST(Table, AlignsNumbersRightAndDisarmsControlCharacters) {
  Table table({"name", "us"});
  table.add({"a\x1b[2J", "7"});
  table.add({"b", "1234"});
  EXPECT_EQ(table.text(), "name     us\na [2J     7\nb      1234\n");
}

}  // namespace
}  // namespace temper
