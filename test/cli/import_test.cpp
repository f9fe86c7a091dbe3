#include <sys/resource.h>

#include "cli/sandbox.h"
#include "environment.h"

namespace temper {
namespace {

class Import : public Sandbox {
 protected:
  void copy_sample(const fs::path& path) const {
    write(path.filename(), read_file(TEMPER_SOURCE_DIR "/test/fuzz/seeds" / path));
  }

  /// Of a command that must succeed.
  int64_t peak_kib(const std::string& words) {
    int status = 0;
    rusage usage{};
    wait4(start(words).process, &status, 0, &usage);
    EXPECT_EQ(status, 0);
    return usage.ru_maxrss;
  }
};

TEST_F(Import, WritesWhatTheOtherCommandsReadDirectly) {
  copy_sample("log/rocblas.log");
  copy_sample("log/miopen.log");
  const Ending ending = temper("import rocblas.log miopen.log -o out/p.yaml");
  EXPECT_THAT(ending, AllOf(ExitsSaying(0, "imported 6 problems from 2 files"), ExitsSaying(0, "(at rocblas.log:4)")));
  EXPECT_EQ(ending.out, "");
  EXPECT_EQ(temper("import rocblas.log miopen.log").out, read("out/p.yaml"));
  const std::string listed = temper("list out/p.yaml --json").out;
  EXPECT_THAT(split(listed, "\n"), SizeIs(6));
  EXPECT_EQ(temper("list rocblas.log miopen.log --json").out, listed);
}

TEST_F(Import, RefusesWhatItCannotUseAndLosesNothing) {
  write("sizes.csv", "1,2,3\n");
  write("p.yaml", "problems: [op=gemm dtype=fp16 layout=NN m=1 n=2 k=3]\n");
  write("bad.yaml", "BenchmarkProblems:\n  - [\n");
  copy_sample("ck_instances/instances.conf");
  EXPECT_THAT(temper("import sizes.csv -o ./sizes.csv"), ExitsSaying(2, "is an input of this command"));
  EXPECT_THAT(temper("import bad.yaml -o p.yaml --force"), ExitsSaying(2, "bad.yaml:3: not valid YAML"));
  EXPECT_THAT(temper("import p.yaml"), ExitsSaying(2, "already in Temper's format"));
  EXPECT_THAT(temper("import size.csv"), ExitsSaying(2, "did you mean 'sizes.csv'?"));
  EXPECT_THAT(temper("list instances.conf"), ExitsSaying(2, "no problem is given"));
  EXPECT_EQ(temper("list sizes.csv --assume dtype=bf16,layout=TT").out, "op=gemm dtype=bf16 layout=TT m=1 n=2 k=3\n");
}

TEST_F(Import, TakesACandidateSetFromTheFileOrTheCommand) {
  copy_sample("ck_instances/instances.conf");
  const std::string conv = "op=conv dtype=fp16 layout=NHWC direction=fwd n=1 c=8 k=8 input=8 filter=3";
  write("p.yaml", "candidates: instances.conf\nproblems: [" + conv + "]\n");
  ASSERT_THAT(temper("import instances.conf -o set.yaml"), Exits(0));
  for (const std::string& operands :
       {std::string("p.yaml"), conv + " instances.conf", conv + " --candidates set.yaml"}) {
    EXPECT_THAT(temper("list --space --arch gfx942 " + operands).out,
                AllOf(HasSubstr("conv_implicit: 1 candidate of"),
                      HasSubstr("conv_plain: does not apply: it is not in the candidate set")));
  }
  EXPECT_THAT(temper("list --space --arch gfx942 p.yaml --candidates all").out, Not(HasSubstr("candidate set")));
}

TEST_F(Import, TriesATensileWinnerRightAfterTheDefault) {
  copy_sample("tensile_logic/logic.yaml");
  ASSERT_THAT(temper("tune logic.yaml --device emu:gfx90a --budget 2 --shard 1/2 --strategy random --logic tuned"),
              Exits(0));
  EXPECT_THAT(column("results/candidates.csv", "params"),
              AllOf(SizeIs(2), Contains(AllOf(HasSubstr("tile_m=32 tile_n=16 waves_m=2"), HasSubstr("split_k=3"),
                                              HasSubstr("band=15")))));
  EXPECT_THAT(
      temper("bench logic.yaml --device emu:gfx90a --logic tuned --benchmark_filter=m=64 --benchmark_min_time=0.001"),
      ExitsSaying(0, "m=64 n=48 k=192"));
}

TEST_F(Import, GoesFromATensileConfigurationToAssembly) {
  const std::optional<std::string> data = environment("TEMPER_TEST_DATA");
  if (!data) GTEST_SKIP() << "TEMPER_TEST_DATA is not set";
  variables.clear();
  if (temper("show op=gemm dtype=fp16 layout=NN m=64 n=64 k=64 --arch gfx90a --isa").status != 0) {
    TEMPER_SKIP_WITHOUT_COMPILER("there is no hipRTC or no disassembler");
  }
  ASSERT_THAT(
      temper("import " + *data + "/gemm-tools/configs/tensile/rocblas_hpa_hgemm_nn_inc1_asm_full.yaml -o p.yaml"),
      Exits(0));
  ASSERT_THAT(temper("tune p.yaml --device emu:gfx90a --shrink --top 1 --budget 2"), Exits(0));
  const Row winner = table("results/winners.csv").at(0);
  EXPECT_THAT(winner.at("params"), testing::ContainsRegex("band=(1|2|15) "));  // its WorkGroupMapping; ours has 8 here
  EXPECT_THAT(temper("show " + winner.at("problem") + " --device emu:gfx90a --isa"),
              AllOf(ExitsSaying(0, winner.at("params") + " (match: exact)"), ExitsSaying(0, "v_mfma_f32_")));
}

TEST_F(Import, NeedsNoMoreMemoryForALongerLog) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizer holds on to freed memory";
#endif
  // No two lines are alike, so nothing is gained by remembering them.
  const auto write_log = [&](const char* name, int lines) {
    std::ofstream log(folder / name);
    for (int i = 0; i < lines; ++i) {
      log << fmt::format("step {0} {1:-<1000}\nhipblaslt-bench -m {2} -n 8 -k 8 --solution_index {0}\n", i, "",
                         1 + i % 50);
    }
  };
  write_log("short.log", 2000);
  write_log("long.log", 40'000);
  EXPECT_LT(peak_kib("import long.log -o long.yaml"), peak_kib("import short.log") + 2048);
  EXPECT_THAT(read("long.yaml"), HasSubstr("weight: 800"));
}

}  // namespace
}  // namespace temper
