// No result is lost, nothing is measured twice, and limits are kept.
#include <csignal>
#include <random>

#include "cli/sandbox.h"
#include "logic/logic_file.h"

namespace temper {
namespace {

class LongRun : public Sandbox {
 protected:
  Ending tune(const std::string& options = "") { return temper(fmt::format("tune p.yaml{} {}", paced, options)); }
  std::string logic_text() const { return read_file(find_files(folder / "logic", ".yaml").at(0)); }

  void expect_files_are_whole() const {
    if (exists("logic")) {
      EXPECT_NO_THROW(load_logic(folder / "logic"));
    }
    for (const char* name : {"results/candidates.csv", "results/winners.csv"}) {
      if (!exists(name)) continue;
      EXPECT_TRUE(read(name).ends_with('\n'));
      EXPECT_THAT(column(name, "device"), Each("emu:gfx942"));
    }
  }

  void expect_complete(size_t problems, size_t candidates) const {
    EXPECT_THAT(measured(), SizeIs(problems * candidates));
    EXPECT_TRUE(has_no_repeats(measured()));
    EXPECT_THAT(table("results/candidates.csv"), SizeIs(problems * candidates));
    EXPECT_THAT(column("results/winners.csv", "status"), AllOf(SizeIs(problems), Each("ok")));
    EXPECT_THAT(load_logic(folder / "logic").at(0).entries, SizeIs(problems));
  }
};

TEST_F(LongRun, SurvivesAHundredKills) {
  paced_file("[5, 60, 700, 8000]", "variant: {from: 1, to: 40, step: 1}");
  const std::string command = fmt::format("tune p.yaml{} --budget 25 --strategy ", paced);
  ASSERT_THAT(tune("--budget 1 --results warm --logic warm"), Exits(0));
  // The kills are spread over a whole run, however fast this machine is.
  const auto begin = std::chrono::steady_clock::now();
  ASSERT_THAT(temper(command + "random --results timed --logic timed"), Exits(0));
  const auto whole_run_us =
      std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - begin).count();

  std::mt19937 random(1);
  int runs = 0;
  for (int kills = 0; kills < 100;) {
    const Running running = start(command + (runs % 2 == 0 ? "random" : "guided"));
    usleep(random() % (whole_run_us * 2 / 3));
    kill(running.process, SIGKILL);
    const Ending ending = finish(running);
    ASSERT_TRUE(eventually([&] { return processes().empty(); }));
    expect_files_are_whole();
    if (ending.status == -1 && ++kills < 100) continue;

    ASSERT_THAT(temper(command + (runs % 2 == 0 ? "random" : "guided")), Exits(0));
    expect_complete(4, 25);
    if (runs++ % 2 == 0) {
      EXPECT_EQ(measured(), measured("timed"));
    }
    fs::remove_all(folder / "results");
    fs::remove_all(folder / "logic");
  }
}

TEST_F(LongRun, ProblemsThatShareADeviceGetTheirOwnResultsAndResume) {
  paced_file("[5, 60, 700, 8000, 9000, 9999]", "variant: {from: 1, to: 30, step: 1}");
  const std::string command = fmt::format("tune p.yaml{} --jobs 12 --strategy exhaustive", paced);
  const Running running = start(command);
  ASSERT_TRUE(eventually([&] { return measured().size() >= 20; }));
  kill(running.process, SIGINT);
  EXPECT_THAT(finish(running).status, testing::AnyOf(0, 130));
  expect_files_are_whole();
  ASSERT_THAT(temper(command), Exits(0));
  expect_complete(6, 30);
}

TEST_F(LongRun, NoWorkerOutlivesItsParentEvenInAnEndlessKernel) {
  paced_file("5", "pause_ms: [0, 1000000]");
  const Running running = start(fmt::format("tune p.yaml{} --strategy exhaustive --timeout 1h", paced));
  ASSERT_TRUE(eventually([&] { return !measured().empty(); }));
  EXPECT_GT(processes().size(), 1);
  kill(running.process, SIGKILL);
  finish(running);
  EXPECT_TRUE(eventually([&] { return processes().empty(); }));
}

TEST_F(LongRun, CtrlCLeavesReportsAndTheSameCommandResumes) {
  paced_file("5", "pause_ms: 5, variant: {from: 1, to: 20, step: 1}");
  const Running running = start(fmt::format("tune p.yaml{} --strategy exhaustive", paced));
  ASSERT_TRUE(eventually([&] { return measured().size() >= 3; }));
  kill(running.process, SIGINT);
  ASSERT_THAT(finish(running), ExitsSaying(130, "the same command goes on from here"));
  EXPECT_THAT(processes(), IsEmpty());
  const size_t before = measured().size();
  EXPECT_THAT(table("results/candidates.csv"), SizeIs(before));
  EXPECT_THAT(tune("--strategy exhaustive"), ExitsSaying(0, "measured " + counted(20 - before, "candidate")));
  expect_complete(1, 20);
}

TEST_F(LongRun, AFullDiskStopsItCleanlyAndItResumes) {
  paced_file("[5, 6]", "variant: {from: 1, to: 300, step: 1}");
  ASSERT_THAT(tune("--budget 1 --results warm --logic warm"), Exits(0));
  const std::string command = fmt::format("tune p.yaml{} --strategy exhaustive", paced);
  EXPECT_THAT(finish(start(command, {"prlimit", "--fsize=200000", TEMPER_PROGRAM})),
              ExitsSaying(1, "cannot write results/journal/"));
  expect_files_are_whole();
  const Ending resumed = temper(command);
  EXPECT_THAT(resumed, Exits(0));
  EXPECT_THAT(resumed.err, Not(HasSubstr("warning")));
  expect_complete(2, 300);
}

TEST_F(LongRun, AFinishedRunRepeatsWithoutMeasuringOrChangingAnything) {
  paced_file("[5, 6]", "variant: {from: 1, to: 200, step: 1}");
  ASSERT_THAT(tune(), Exits(0));
  const std::array before = {logic_text(), read("results/winners.csv"), read("results/candidates.csv")};
  EXPECT_THAT(tune(), ExitsSaying(0, "measured 0 candidates"));
  EXPECT_THAT(before, ElementsAre(logic_text(), read("results/winners.csv"), read("results/candidates.csv")));
  EXPECT_THAT(find_files(folder / "results", ".jsonl"), SizeIs(1));

  fs::remove_all(folder / "logic");
  EXPECT_THAT(tune(), ExitsSaying(0, "measured 0 candidates"));
  EXPECT_EQ(logic_text(), before[0]);
}

TEST_F(LongRun, ANewTagReachesTheReportsWithoutMeasuring) {
  paced_file("5, tag: old", "variant: 1");
  ASSERT_THAT(tune(), Exits(0));
  paced_file("5, tag: new", "variant: 1");
  EXPECT_THAT(tune(), ExitsSaying(0, "measured 0 candidates"));
  EXPECT_THAT(column("results/winners.csv", "tag"), ElementsAre("new"));
}

TEST_F(LongRun, OneMoreValueMeasuresOnlyTheNewCandidates) {
  paced_file("5", "variant: [1, 2, 3]");
  ASSERT_THAT(tune(), Exits(0));
  paced_file("5", "variant: [1, 2, 3, 4]");
  EXPECT_THAT(tune(), ExitsSaying(0, "measured 1 candidate "));
  expect_complete(1, 4);
}

TEST_F(LongRun, ATornLineAndADamagedCacheEntryAreDroppedWithWarnings) {
  variables["TEMPER_CACHE"] = folder / "cache";
  paced_file("5", "variant: [1, 2, 3]");
  ASSERT_THAT(tune(), Exits(0));
  const fs::path journal = find_files(folder / "results", ".jsonl").at(0);
  fs::resize_file(journal, read_file(journal).rfind("\"candidate\"") + 20);
  for (const fs::path& entry : find_files(folder / "cache", "")) fs::resize_file(entry, 100);

  const Ending ending = tune();
  EXPECT_THAT(ending, ExitsSaying(0, "measured 1 candidate "));
  EXPECT_THAT(ending.err, AllOf(HasSubstr(".jsonl:4: dropped a line that is cut short"), HasSubstr("is damaged")));
  expect_complete(1, 3);
}

TEST_F(LongRun, EightProcessesShareOneCacheAndOneSetOfFolders) {
  variables["TEMPER_CACHE"] = folder / "cache";
  paced_file("{from: 1, to: 16, step: 1}", "variant: [1, 2, 3]");
  std::vector<Running> all;
  all.reserve(8);
  for (int i = 0; i < 8; ++i) all.push_back(start(fmt::format("tune p.yaml{} --jobs 1 --shard {}/8", paced, i)));
  for (const Running& running : all) EXPECT_THAT(finish(running), Exits(0));
  expect_complete(16, 3);
}

TEST_F(LongRun, TheBudgetIsKept) {
  paced_file("5", "variant: {from: 1, to: 12, step: 1}");
  for (const std::string strategy : {"guided", "random", "exhaustive"}) {
    for (const size_t budget : {1, 5, 1000}) {
      const std::string name = fmt::format("{}-{}", strategy, budget);
      ASSERT_THAT(tune(fmt::format("--strategy {0} --budget {1} --results {2} --logic {2}", strategy, budget, name)),
                  Exits(0));
      EXPECT_THAT(measured(name), SizeIs(std::min<size_t>(budget, 12))) << name;
    }
  }
}

TEST_F(LongRun, ASeedDecidesARandomSearch) {
  paced_file("5", "variant: {from: 1, to: 1000, step: 1}");
  for (const char* run : {"--seed 1 --results a", "--seed 1 --results b", "--seed 2 --results c"}) {
    ASSERT_THAT(tune(fmt::format("--strategy random --budget 6 {}", run)), Exits(0));
  }
  EXPECT_EQ(measured("a"), measured("b"));
  EXPECT_NE(measured("a"), measured("c"));
}

TEST_F(LongRun, TheTimeLimitCutsShortAKernelThatWouldTakeAnHour) {
  paced_file("5", "pause_ms: [0, 3600000]");
  EXPECT_THAT(tune("--time 3s --timeout 2h --strategy exhaustive"), Exits(0));
  EXPECT_THAT(measured(), ElementsAre(HasSubstr("pause_ms=0")));
}

TEST_F(LongRun, ProblemsThatCannotBeTunedAreSkippedByNameAndTheRestGoOn) {
  write("p.yaml", R"(
name: mixed
problems:
  - {op: gemm, dtype: complex64, layout: NN, m: 8, n: 8, k: 8}
  - {op: gemm, dtype: fp32, layout: NN, m: 4096, n: 4096, k: 4096}
  - {op: elementwise, dtype: fp32, function: add, size: [900000000, 5]}
)");
  EXPECT_THAT(temper("tune p.yaml --device emu:gfx942 --budget 1"),
              ExitsSaying(1, "3 problems got no verified kernel"));
  EXPECT_THAT(column("results/winners.csv", "message"),
              UnorderedElementsAre(HasSubstr("dtype=complex64"), HasSubstr("--shrink"),
                                   HasSubstr("(a 3.4 GiB, b 3.4 GiB, out 3.4 GiB)"), "CPU time on the emulator"));
}

TEST_F(LongRun, AnEntryIsReplacedOnlyByAKernelThatBeatsIt) {
  paced_file("5", "pause_ms: 15");
  ASSERT_THAT(tune("--results first"), Exits(0));
  paced_file("[5, 6]", "pause_ms: 90");
  ASSERT_THAT(tune("--results slower"), Exits(0));
  EXPECT_THAT(column("slower/winners.csv", "params"),
              ElementsAre(StartsWith("pause_ms=15"), StartsWith("pause_ms=90")));
  paced_file("5", "pause_ms: 0");
  ASSERT_THAT(tune("--results faster"), Exits(0));
  EXPECT_THAT(logic_text(), AllOf(HasSubstr("pause_ms=0"), HasSubstr("pause_ms=90"), Not(HasSubstr("pause_ms=15"))));
}

TEST_F(LongRun, FilesOfANewerVersionAreRefusedByNameAndLeftAlone) {
  paced_file("5", "variant: 1");
  write("results/journal/future.jsonl", "{\"format\":\"temper-journal\",\"version\":2}\n");
  EXPECT_THAT(tune(), ExitsSaying(2, "results/journal/future.jsonl:1: this journal has format version 2"));
  write("logic/future.yaml", "format: temper-logic\nversion: 2\n");
  EXPECT_THAT(tune("--results other"), ExitsSaying(2, "logic/future.yaml:2"));
  EXPECT_FALSE(exists("other"));
}

}  // namespace
}  // namespace temper
