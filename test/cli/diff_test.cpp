#include "cli/sandbox.h"

namespace temper {
namespace {

class Diff : public Sandbox {
 protected:
  /// Each row is "problem,status,time_us,spread_pct".
  void run(const std::string& name, const std::vector<std::string>& rows, const std::string& device = "gfx942") const {
    std::string text = "problem,status,time_us,spread_pct,device,template,params\n";
    for (const std::string& row : rows) text += fmt::format("{},{},t,tile=1\n", row, device);
    write(name + "/winners.csv", text);
  }
};

TEST_F(Diff, NoiseIsTheThresholdOrTheSpreadsWhicheverIsMore) {
  run("old", {"a,ok,100,0", "b,ok,100,4", "c,ok,100,1", "d,wrong,,", "e,ok,5,0", "f,crash,,"});
  run("new", {"a,ok,102.9,0", "b,ok,107.9,4", "c,ok,80,1", "d,ok,7,0", "g,ok,5,0", "f,crash,,"});
  EXPECT_THAT(temper("diff old new/winners.csv"), ExitsSaying(0, "1 faster, 1 fixed, 1 removed, 1 added, 3 unchanged"));
  EXPECT_THAT(temper("diff old new --threshold 2%"), AllOf(ExitsSaying(1, "1 slower"), ExitsSaying(1, "+2.9")));
  EXPECT_THAT(temper("diff new old"), ExitsSaying(1, "1 broken, 1 slower"));
}

TEST_F(Diff, TwoDevicesAreComparedWithAWarning) {
  run("old", {"a,ok,100,0"});
  run("new", {"a,ok,200,0"}, "gfx90a");
  EXPECT_THAT(temper("diff old new"),
              AllOf(ExitsSaying(1, "+100.0% as a geometric mean"), ExitsSaying(1, "with one on gfx90a")));
}

TEST_F(Diff, ScalarsThatAreNeitherZeroNorOneAreAlike) {
  const std::string gemm = "op=gemm dtype=fp16 layout=NN m=1 n=1 k=1 ";
  run("old", {gemm + "alpha=2,ok,1,0", gemm + "beta=2,ok,1,0", "op=own rows=2 eps=2,ok,1,0", "op=own eps=1,ok,1,0"});
  run("new", {gemm + "alpha=other,ok,2,0", gemm + "beta=3,ok,1,0", "op=own rows=2 eps=other,ok,1,0",
              "op=own rows=3 eps=other,ok,1,0", "op=own eps=other,ok,1,0"});
  EXPECT_THAT(temper("diff old new"), ExitsSaying(1, "1 slower, 1 removed, 2 added, 2 unchanged"));
}

TEST_F(Diff, BadInputIsNoVerdict) {
  run("old", {"a,ok,100,0"});
  const std::map<std::string, std::vector<std::string>> cases = {
      {"shares no problem", {"b,ok,1,0"}},           {"winners.csv:2: time_us", {"a,ok,fast,0"}},
      {"winners.csv:2: status", {"a,good,1,0"}},     {"winners.csv:2: spread_pct", {"a,ok,1,-1"}},
      {"winners.csv:3: ", {"a,ok,1,0", "a,ok,2,0"}}, {"has no rows", {}}};
  for (const auto& [message, rows] : cases) {
    run("new", rows);
    EXPECT_THAT(temper("diff old new"), ExitsSaying(2, message));
  }
  EXPECT_THAT(temper("diff old missing"), ExitsSaying(2, "missing"));
  EXPECT_THAT(temper("report old"), ExitsSaying(2, "holds no journal"));
}

TEST_F(Diff, FindsARealSlowdown) {
  for (const std::string best : {"8", "30"}) {
    paced_file("8", "best_size: " + best);
    ASSERT_THAT(temper(fmt::format("tune p.yaml --results {0} --logic {0}{1}", best, paced)), Exits(0));
  }
  EXPECT_THAT(temper("diff 30 30"), ExitsSaying(0, "1 unchanged"));
  EXPECT_THAT(temper("diff 8 30"), AllOf(ExitsSaying(1, "now paced"), ExitsSaying(1, "best_size=30")));
}

}  // namespace
}  // namespace temper
