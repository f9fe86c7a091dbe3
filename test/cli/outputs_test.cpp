#include "cli/sandbox.h"

namespace temper {
namespace {

class Outputs : public Sandbox {
 protected:
  void SetUp() override { write("a.log", "hipblaslt-bench -m 8 -n 4 -k 2\n"); }

  /// It runs again over its own output, and not over that with a line added, until it is forced.
  void expect_edits_kept(const std::string& command, const std::string& file) {
    ASSERT_THAT(temper(command), Exits(0)) << command;
    ASSERT_THAT(temper(command), Exits(0)) << command;
    const std::string edited = read(file) + "# a note\n";
    write(file, edited);
    EXPECT_THAT(temper(command), ExitsSaying(2, file + ": is not a")) << command;
    EXPECT_EQ(read(file), edited) << command;
    EXPECT_THAT(temper(command + " --force"), Exits(0)) << command;
    EXPECT_THAT(read(file), Not(HasSubstr("a note"))) << command;
  }

  const std::string add_ = " op=elementwise dtype=fp32 function=add size=64 --device emu:gfx942";
};

TEST_F(Outputs, EveryCommandKeepsWhatWasEdited) {
  expect_edits_kept("import a.log -o model.yaml", "model.yaml");
  expect_edits_kept("tune --budget 1" + add_, "results/winners.csv");
  expect_edits_kept("merge results -o merged", "merged/candidates.csv");
  expect_edits_kept("report results", "results/report.html");
  expect_edits_kept("report results -o t4.json", "t4.json");
  expect_edits_kept("bench --csv bench.csv --benchmark_out=bench.json" + add_, "bench.csv");
  expect_edits_kept("regret --budget 1" + add_, "results/regret/regret.csv");

  EXPECT_THAT(temper("bench bench.csv --csv ./bench.csv --device emu:gfx942"), ExitsSaying(2, "is an input"));
  EXPECT_THAT(temper("bench --benchmark_out=a.log" + add_), ExitsSaying(2, "a.log: is not a"));
  EXPECT_THAT(temper("report results -o model.yaml"), ExitsSaying(2, "model.yaml: is not a"));
  variables["BENCHMARK_OUT"] = "a.log";
  EXPECT_THAT(temper("bench" + add_), ExitsSaying(2, "a.log: is not a"));
  EXPECT_EQ(read("a.log"), "hipblaslt-bench -m 8 -n 4 -k 2\n");
}

TEST_F(Outputs, ACopiedTableIsNoOtherCommands) {
  ASSERT_THAT(temper("tune --budget 1" + add_), Exits(0));
  write("copy.csv", read("results/winners.csv"));
  EXPECT_THAT(temper("bench --csv copy.csv" + add_), ExitsSaying(2, "copy.csv: is not a"));
}

TEST_F(Outputs, StandardOutputHoldsOnlyTheOutput) {
  for (const std::string name : {"-", "/dev/stdout"}) {
    const Ending ending = temper("bench --csv " + name + add_);
    EXPECT_THAT(split(ending.out, "\n"), ElementsAre(StartsWith("problem,tag,"), StartsWith("op=elementwise")))
        << ending;
  }
  EXPECT_FALSE(exists("-"));
  EXPECT_THAT(temper("import a.log -o /dev/null"), Exits(0));
  EXPECT_THAT(temper("import a.log -o /dev/full"), ExitsSaying(1, "No space left"));
}

}  // namespace
}  // namespace temper
