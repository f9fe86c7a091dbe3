// `temper run`, as the user of an unchanged application meets it.
#include <csignal>

#include "base/hash.h"
#include "intercept/application.h"

namespace temper {
namespace {

using testing::ContainsRegex;

using RunCommand = Application;
using RunWithKernels = CompiledApplication;

TEST_F(RunWithKernels, TunesWhatWasCalledAndTakesItInTheNextRun) {
  variables["TEMPER_ROCBLAS"] = STAND_IN_ROCM_BLAS;
  variables["TEMPER_HIPBLASLT"] = variables["TEMPER_CUBLASLT"] = "none";
  variables["STAND_IN_SOLUTIONS"] = "2";
  variables["STAND_IN_VENDOR_MS"] = "200";
  const std::string calls = "rocblas_sgemm,n=21 rocblas_sgemm,n=22 rocblas_sgemm,n=23 rocblas_sgemm rocblas_sgemm";
  const Ending tuned = run(calls, "--tune 4s --jobs 1");
  ASSERT_THAT(tuned, ExitsSaying(0, "keeping 1 of 4 problems"));
  EXPECT_EQ(tuned.out, "vendor vendor vendor vendor vendor ");
  EXPECT_THAT(column("data/temper/results/winners.csv", "problem"), ElementsAre("op=gemm " + usual));

  const Ending served = run("rocblas_sgemm rocblas_sgemm,n=2");
  EXPECT_EQ(served.out, "temper vendor ");
  EXPECT_THAT(served.err, AllOf(ContainsRegex("1 +[0-9.]+ +rocblas +Temper\n"),
                                ContainsRegex("1 +[0-9.]+ +rocblas +the vendor: not timed against the vendor\n"),
                                HasSubstr("took 1 of 2 calls, with 100% of their GPU time; by estimate, that saved")));
}

TEST_F(RunWithKernels, CompilesWhileTheApplicationRunsAndItsVariablesServeWithoutIt) {
  store({{usual, 2}});
  write("job.sh", "while [ \"$(" BLAS_PROGRAM " rocblas_sgemm)\" != 'temper ' ]; do sleep 0.5; done");
  EXPECT_THAT(temper("run -- sh job.sh"), ExitsSaying(0, "the vendor: not compiled yet"));

  write("job.sh",
        temper("run --env --operators hipblaslt").out + "cd /\n" BLAS_PROGRAM " hipblasLtMatmul rocblas_sgemm");
  const Ending alone = finish(start("job.sh", {"sh"}));
  EXPECT_EQ(alone.out, "temper vendor ");
  EXPECT_EQ(alone.err, "");
}

TEST_F(RunCommand, ServesAProblemByTheVendorsOwnAlgorithmWhereThatWon) {
  variables["TEMPER_ROCBLAS"] = STAND_IN_ROCM_BLAS;
  Logic logic = timed_logic(device, {{usual, 0.5}});
  const std::string checksum = digest({"0,1,2,4,5,"}).substr(0, 8);
  logic.entries.at(gemm(usual)).solver = {{"rocblas", "rocBLAS", "solution=5 of=5.1.0.abc/" + checksum}, 2.5};
  store_logic(logic);
  const Ending ending = run("hipblasLtMatmul");
  EXPECT_EQ(ending.out, "vendor ") << "its kernel is still the vendor's";
  EXPECT_THAT(
      ending,
      ExitsSaying(0, "took 1 of 1 call, with 100% of their GPU time; by estimate, that saved 0.0025 ms, or 50.0%"));
  variables["STAND_IN_COMMIT"] = "upgraded";
  EXPECT_THAT(run("hipblasLtMatmul"), ExitsSaying(0, "the vendor is as fast"));
}

TEST_F(RunCommand, LeavesCallsToTheVendorWhereNoCompilerWorks) {
  variables["TEMPER_HIPRTC"] = "none";
  store({{usual, 2}});
  const Ending ending = run("rocblas_sgemm");
  EXPECT_EQ(ending.out, "vendor ");
  EXPECT_THAT(ending, ExitsSaying(0, "a kernel that did not compile"));
}

TEST_F(RunCommand, AddsUpRanksAndForkedChildrenAndCountsEachCallOnce) {
  write("job.sh", "for rank in 0 1; do " BLAS_PROGRAM " rocblas_sgemm,gpu=$rank fork rocblas_sgemm & done; wait");
  EXPECT_THAT(temper("run --record seen.yaml -- sh job.sh"), ExitsSaying(0, "took 0 of 6 calls"));
  EXPECT_THAT(read("seen.yaml"), HasSubstr(usual + " weight=6 "));
  EXPECT_TRUE(fs::is_empty(folder / "cache/runs"));
}

TEST_F(RunCommand, PassesOnTheInputTheArgumentsAndTheExitStatus) {
  write("job.sh",
        "echo in | " TEMPER_PROGRAM " run -q -- sh -c 'cat; printf \"[%s]\" \"$@\"; exit 77' name --help '' -- '-v x'");
  const Ending ending = finish(start("job.sh", {"sh"}));
  EXPECT_THAT(ending, Exits(77));
  EXPECT_EQ(ending.out + ending.err, "in\n[--help][][--][-v x]");
}

TEST_F(RunCommand, PassesOnSignalsBothWays) {
  write("job.sh", "trap 'touch told' USR1; touch ready; while true; do sleep 0.05; done");
  const Running running = start("run -- sh job.sh");
  ASSERT_TRUE(eventually([&] { return exists("ready"); }));
  kill(running.process, SIGUSR1);
  EXPECT_TRUE(eventually([&] { return exists("told"); }));
  kill(running.process, SIGTERM);
  const int status = wait_for(running.process);
  EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM) << describe_wait_status(status);
  EXPECT_THAT(read_file(running.err), HasSubstr("no call of rocBLAS"));
}

TEST_F(RunCommand, TunesNothingAfterAFailureOrWithNoCall) {
  variables["TEMPER_ROCBLAS"] = STAND_IN_ROCM_BLAS;
  write("job.sh", BLAS_PROGRAM " rocblas_sgemm; exit 3");
  EXPECT_THAT(temper("run --tune 1m -- sh job.sh"),
              ExitsSaying(3, "nothing is tuned, since the application ended with exit status 3"));
  EXPECT_THAT(temper("run --tune 1m -- true"), ExitsSaying(0, "no problem was recorded"));
}

TEST_F(RunCommand, PutsTheUsersLogicBeforeTheShippedAndKeepsOtherPreloads) {
  variables["LD_PRELOAD"] = TEMPER_BLAS " " STAND_IN_ROCM_BLAS;
  variables["XDG_DATA_HOME"] = folder / "it's";
  EXPECT_THAT(split(temper("run --env").out, "\n"),
              ElementsAre("export LD_PRELOAD='" STAND_IN_ROCM_BLAS ":" TEMPER_BLAS "'", HasSubstr("TEMPER_CACHE"),
                          HasSubstr("/it'\\''s/temper/logic")));
}

TEST_F(RunCommand, RefusesBadUsageBeforeTheApplicationStarts) {
  variables["TEMPER_ROCBLAS"] = variables["TEMPER_HIPBLASLT"] = variables["TEMPER_CUBLASLT"] = "none";
  write("notes.txt", "mine");
  for (const auto& [options, words] :
       std::map<std::string, std::string>{{"--tune soon", "soon"},
                                          {"--tune 1m", "no vendor's library can be used"},
                                          {"--operators rocbals", "did you mean 'rocblas'?"},
                                          {"--logic absent", "no such logic"},
                                          {"--record notes.txt", "left as it is"},
                                          {"--device hip:0", "only for --tune"},
                                          {"--env", "runs nothing"}}) {
    EXPECT_THAT(temper("run " + options + " -- touch started"), ExitsSaying(2, words));
  }
  EXPECT_FALSE(exists("started"));
  EXPECT_THAT(temper("run"), ExitsSaying(2, "no command is given"));
  EXPECT_THAT(temper("run -- ./absent"), ExitsSaying(2, "cannot be started"));
}

}  // namespace
}  // namespace temper
