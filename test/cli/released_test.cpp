// What users stored with a release opens whole. The files under test/released/ are never written again.
#include "cli/sandbox.h"
#include "environment.h"
#include "logic/logic_file.h"
#include "space/source_files.h"

namespace temper {
namespace {

class FirstRelease : public Sandbox {
 protected:
  FirstRelease() { fs::copy(TEMPER_SOURCE_DIR "/test/released/b1fca9f", folder.path(), fs::copy_options::recursive); }

  Json select(const std::string& words) {
    const Ending ending = temper("select --json " + words);
    EXPECT_THAT(ending, Exits(0));
    return Json::parse(ending.out);
  }

  void expect_each_winner_serves(const std::string& logic) {
    const std::vector<Row> winners = table("results/winners.csv");
    ASSERT_THAT(winners, SizeIs(8));
    for (const Row& winner : winners) {
      const Json selection = select(winner.at("problem") + " --device emu:gfx90a --logic " + logic);
      EXPECT_EQ(selection["template"].text(), winner.at("template"));
      EXPECT_THAT(split(selection["params"].text(), " "), testing::IsSupersetOf(split(winner.at("params"), " ")));
      EXPECT_EQ(selection["time_us"].number(), std::stod(winner.at("time_us")));
    }
  }
};

TEST_F(FirstRelease, ItsProblemFilesAndRecordAreRead) {
  const std::string listed = temper("list problems.yaml custom/layer_norm.yaml custom/problems.yaml record.yaml").out;
  for (const std::string& problem : column("results/winners.csv", "problem")) EXPECT_THAT(listed, HasSubstr(problem));
  EXPECT_THAT(listed, HasSubstr("op=gemm dtype=fp32 layout=NN m=67 n=45 k=131"));
}

TEST_F(FirstRelease, EachEntryOfItsLogicServes) { expect_each_winner_serves("logic"); }

TEST_F(FirstRelease, ItsJournalsGiveEveryResultAndWinner) {
  ASSERT_THAT(temper("merge results -o merged --logic rebuilt"), Exits(0));
  for (const std::string table : {"winners.csv", "candidates.csv"}) {
    for (const char* heading : {"problem", "params", "status", "time_us"})
      EXPECT_EQ(column("merged/" + table, heading), column("results/" + table, heading)) << table;
  }
  expect_each_winner_serves("rebuilt");
}

TEST_F(FirstRelease, ItsTimeOfAKernelGivesWayToANewOneInAMerge) {
  const std::string problem = " op=elementwise dtype=fp32 function=add size=1001 --device emu:gfx90a --logic new";
  const std::string name = "emu-gfx90a-4cu-elementwise.yaml";
  write("new/" + name, read("logic/" + name));
  write("only.yaml", "candidates: {elementwise_vector: {width: 4, threads: 128, unroll: 1, streaming: 1, rounds: 0}}");
  ASSERT_THAT(temper("tune --candidates only.yaml --results fresh" + problem), Exits(0));
  const std::string old = read("logic/" + name);
  write("logic/" + name, old.substr(0, old.find("time_us")) + "time_us: 0.001}\n");
  ASSERT_THAT(temper("merge logic -o merged --logic new"), Exits(0));
  EXPECT_EQ(select(problem)["match"].text(), "exact");
}

TEST_F(FirstRelease, ItsOwnOperationRunsAndIsTunedFurther) {
  const std::string problem =
      " op=layer_norm dtype=bf16 rows=8 columns=1024 epsilon=1e-5 --device emu:gfx90a --logic logic";
  EXPECT_THAT(temper("bench" + problem), Exits(0));
  EXPECT_THAT(temper("tune custom/layer_norm.yaml --budget 1" + problem), Exits(0));
  EXPECT_EQ(select(problem)["match"].text(), "exact");
  EXPECT_THAT(read("logic/emu-gfx90a-4cu-layer_norm.yaml"), HasSubstr("rows=64"));
}

TEST_F(FirstRelease, ItsTablesAreReplacedOnlyWhileTheyAreUnedited) {
  const std::string winners = read("results/winners.csv");
  const std::string merge = "merge copies -o results --logic merged";
  std::string edited = winners;
  write("results/winners.csv", edited.replace(edited.find(",linear,"), 8, ",my tag,"));
  EXPECT_THAT(temper(merge), ExitsSaying(2, "winners.csv: is not a"));
  EXPECT_EQ(read("results/winners.csv"), edited);

  write("results/winners.csv", winners);
  // As from a later run that was killed before it wrote the tables.
  fs::copy(folder / "copies/journal", folder / "results/journal");
  EXPECT_THAT(temper(merge), Exits(0));
  EXPECT_THAT(table("results/winners.csv"), SizeIs(9));
}

TEST_F(FirstRelease, ItsEntriesOfCopiedKernelsRunWithItsHeadersAndAreStoredWhole) {
  ASSERT_THAT(temper("merge copies -o merged"), Exits(0));
  fs::remove_all(folder / "copies/logic");
  ASSERT_THAT(temper("merge copies -o journal-only"), Exits(0));
  for (const std::string logic : {"merged", "journal-only"}) {
    EXPECT_THAT(read(logic + "/emu-gfx90a-4cu-attention.yaml"), HasSubstr(R"("temper/online_softmax.h":)"));
    EXPECT_THAT(read(logic + "/emu-gfx90a-4cu-conv.yaml"), HasSubstr(R"("temper/conv_axis.h":)"));
  }
  const std::string problems = join(column("copies/winners.csv", "problem"), " ");
  const std::string logic = " --logic " TEMPER_SOURCE_DIR "/test/released/b1fca9f/copies/logic";
  ASSERT_THAT(temper("bench --device emu:gfx90a --csv bench.csv " + problems + logic), Exits(0));
  EXPECT_EQ(column("bench.csv", "template"), column("copies/winners.csv", "template"));
}

TEST_F(FirstRelease, AFolderWithItsHopperKernelCompiles) {
  if (temper("devices").out.find("NVRTC 1") == std::string::npos) TEMPER_SKIP_WITHOUT_COMPILER("there is no NVRTC");
  EXPECT_THAT(temper("compile op=gemm dtype=fp16 layout=TN m=256 n=256 k=256 activation=gelu_tanh --arch sm_90a "
                     "--templates copies/hopper --template my_gemm_hopper"),
              ExitsSaying(0, "my_gemm_hopper "));
}

TEST_F(FirstRelease, ItsEpilogueKnowsTheActivationsAddedSince) {
  const TemplateFiles files =
      load_logic(folder / "copies/logic/emu-gfx90a-4cu-conv.yaml").at(0).templates.at("my_conv_plain");
  for (const auto& [path, text] : files.texts) {
    if (!is_builtin(path)) write(fs::path("mine") / path, text);
  }
  EXPECT_THAT(
      temper("tune op=conv dtype=fp16 layout=NHWC direction=fwd n=1 c=4 k=4 input=4x4 filter=1x1 activation=gelu_tanh "
             "--device emu:gfx90a --templates mine --template my_conv_plain --budget 1 --results new --logic new"),
      Exits(0));
}

TEST_F(FirstRelease, ItsBundleHasEachEntry) {
  for (const char* function : {"add", "mul"}) {
    for (const int size : {1 << 21, 1 << 27}) {
      const Json selection = select(
          fmt::format("op=elementwise dtype=fp16 function={} size={} --arch sm_90a --logic h100-elementwise.bundle",
                      function, size));
      EXPECT_EQ(selection["match"].text(), "exact");
    }
  }
}

}  // namespace
}  // namespace temper
