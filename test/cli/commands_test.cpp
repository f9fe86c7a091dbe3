// Each command, as a new user meets it.
#include <regex>

#include "cli/sandbox.h"
#include "environment.h"

namespace temper {
namespace {

using Commands = Sandbox;

TEST_F(Commands, EachHasHelpWithAnExampleThatParses) {
  for (const std::string& line : split(temper("--help").out, "\n")) {
    if (!line.starts_with("  ") || line.starts_with("  temper")) continue;
    const std::string name = split(line, " ").at(0);
    const Ending help = temper(name + " --help");
    ASSERT_THAT(help, ExitsSaying(0, "example:\n  temper " + name));
    const std::string example = help.out.substr(help.out.rfind("  temper ") + 9);
    EXPECT_THAT(temper(example.substr(0, std::min(example.find_first_of(">\n"), example.find(" -- "))) + " --help"),
                Exits(0));
  }
  EXPECT_THAT(temper(""), ExitsSaying(2, "selftest"));
}

TEST_F(Commands, DevicesListsTheEmulatorAndWhyADriverIsMissing) {
  variables["TEMPER_HIP"] = "/nowhere/libamdhip64.so";
  EXPECT_THAT(temper("devices").out, AllOf(HasSubstr("emu:gfx942"), HasSubstr("/nowhere/libamdhip64.so")));
}

TEST_F(Commands, AGemmGoesFromAFileToLogicAndIsSelectedShownAndTimed) {
  write("p.yaml",
        "name: p\nproblems: [{op: gemm, tag: '=1+1, \"x\"', dtype: bf16, layout: TN, m: 64, n: 48, k: 64}]\n");
  const std::string device = " --device emu:gfx942";
  const std::string problem = "op=gemm dtype=bf16 layout=TN m=64 n=48 k=64";
  EXPECT_EQ(temper("list p.yaml p.yaml").out, problem + "\n");
  const auto select = [&](const std::string& asked) { return Json::parse(temper("select --json " + asked).out); };
  EXPECT_EQ(select(problem + device)["match"].text(), "default");

  const Ending tuned = temper("tune p.yaml --budget 2" + device);
  ASSERT_THAT(tuned, ExitsSaying(0, "CPU us"));
  EXPECT_THAT(tuned.err, Not(HasSubstr("\r"))) << "no bar away from a terminal";
  EXPECT_THAT(
      read("results/winners.csv"),
      AllOf(StartsWith("problem,tag,device,template,params,status,time_us,spread_pct,tflops,gb_per_s,error,message\n"),
            HasSubstr(R"(,"'=1+1, ""x""",)")));
  const Row winner = table("results/winners.csv").at(0);
  for (const std::string& time : column("results/candidates.csv", "time_us"))
    EXPECT_GE(std::stod(time), std::stod(winner.at("time_us")));

  const Json exact = select(problem + device);
  EXPECT_EQ(exact["match"].text(), "exact");
  EXPECT_EQ(exact["template"].text() + exact["params"].text(), winner.at("template") + winner.at("params"));
  EXPECT_EQ(select("op=gemm dtype=bf16 layout=TN m=64 n=47 k=64" + device)["match"].text(), "nearest");
  EXPECT_EQ(select(problem + " --arch gfx942")["match"].text(), "default")
      << "the emulator's logic must not serve a GPU";
  EXPECT_THAT(temper("select op=gemm dtype=bf16 layout=TN m=64 n=47 k=64 --explain" + device),
              ExitsSaying(0, "predicted us"));

  EXPECT_THAT(temper("show --source " + problem + device).out,
              AllOf(HasSubstr("namespace cfg"), HasSubstr("__global__"), Not(HasSubstr("\n#include"))));
  EXPECT_THAT(temper("show --launch " + problem + device), ExitsSaying(0, "grid"));

  EXPECT_THAT(temper("bench p.yaml --csv bench.csv --benchmark_out=bench.json" + device), Exits(0));
  EXPECT_THAT(column("bench.csv", "params"), ElementsAre(winner.at("params")));
  EXPECT_GT(Json::parse(read("bench.json"))["benchmarks"].items().at(0)["real_time"].number(), 0);
  EXPECT_THAT(temper("replay results/candidates.csv --budget 2 --seeds 2").out, testing::EndsWith(" 1.0000\n"));
}

TEST_F(Commands, CompileAndShowPrintMatrixInstructionsWithNoGpu) {
  variables.erase("TEMPER_HIPRTC");
  const std::string problem = " op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=4096 --arch gfx90a";
  const Ending compiled = temper("compile --isa --template gemm_mma" + problem);
  if (compiled.status != 0) TEMPER_SKIP_WITHOUT_COMPILER(compiled.err);
  EXPECT_THAT(compiled.out,
              AllOf(HasSubstr("v_mfma"), testing::ContainsRegex("\nok +[0-9]+ +[0-9]+ +[0-9]+ +0 +gemm_mma")));
  EXPECT_THAT(temper("show --isa" + problem), ExitsSaying(0, "v_mfma"));
}

TEST_F(Commands, ListSaysWhatEachConstraintRemoved) {
  paced_file("5", "variant: [1, 2, 3, 4], constraints: [variant > 3]");
  EXPECT_THAT(
      temper(fmt::format("list p.yaml --space{}", paced)).out,
      AllOf(HasSubstr("paced: 1 candidate of 4 combinations"), HasSubstr("3 removed by the constraint variant > 3")));
  paced_file("5", "variant: [1, 2, 3, 4], constraints: [variant > 4]");
  EXPECT_THAT(temper(fmt::format("tune p.yaml{}", paced)), ExitsSaying(1, "'variant > 4' removed 4"));
}

TEST_F(Commands, ATerminalGetsABarWithTheTimeLeft) {
  if (!find_program("script")) GTEST_SKIP() << "there is no `script` to make a terminal";
  variables["TERM"] = "xterm";
  paced_file("5", "variant: [1, 2, 3]");
  const std::string command =
      fmt::format("{} tune p.yaml --device emu:gfx942 --templates {} --template paced", TEMPER_PROGRAM, test_templates);
  EXPECT_THAT(finish(start("", {"script", "-qec", command, "/dev/null"})).out,
              testing::ContainsRegex("\\[#+ +\\] +33%, 0 of 1 problem done, about .* left"));
}

TEST_F(Commands, SelftestCoversEveryTemplateOfTheDevice) {
  const Ending ending = temper("selftest --device emu:gfx942");
  EXPECT_THAT(ending, ExitsSaying(0, "0 failed, 0 skipped"));
  for (const fs::path& descriptor : find_files(TEMPER_SOURCE_DIR "/templates", ".yaml")) {
    const std::string text = read_file(descriptor);
    std::smatch name;
    if (descriptor.filename() == "reference.yaml" || text.find("targets: [sm_90a]") != std::string::npos) continue;
    if (std::regex_search(text, name, std::regex("(^|\n)name: (\\w+)"))) {
      EXPECT_THAT(ending.out, HasSubstr(": " + name.str(2) + " "));
    }
  }
}

TEST_F(Commands, EveryShippedProblemFileLoads) {
  const std::vector<fs::path> files = find_files(TEMPER_SOURCE_DIR "/problems", ".yaml");
  ASSERT_THAT(files, Not(IsEmpty()));
  for (const fs::path& file : files) EXPECT_THAT(temper("list " + file.string()), ExitsSaying(0, "op=")) << file;
}

TEST_F(Commands, BadInputGetsItsPlaceItsCauseAndASuggestionAndChangesNothing) {
  write("key.yaml", "name: p\nproblems:\n  - {op: gemm, dtpye: fp16, layout: NN, m: 1, n: 1, k: 1}\n");
  write("size.yaml",
        "name: p\nproblems:\n  - {op: gemm, dtype: fp16, layout: NN, m: 1, n: 1, k: 1}\n  - {op: gemm, dtype: fp16, "
        "layout: NN, m: -4, n: 1, k: 1}\n");
  write("space.yaml",
        "name: p\nproblems: [{op: gemm, dtype: fp16, layout: NN, m: 1, n: 1, k: 1}]\ntemplates: {gemm_mma: {tile_k: "
        "8}}\n");
  write("good.yaml", "name: p\nproblems: [{op: gemm, dtype: fp16, layout: NN, m: 1, n: 1, k: 1}]\n");
  write("logic.yaml", "format: temper-logic\nversion: 1\nentries: []\n");
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"tune key.yaml", "key.yaml:3: "},
      {"tune key.yaml", "did you mean 'dtype'?"},
      {"tune size.yaml", "size.yaml:4: "},
      {"tune space.yaml", "space.yaml:3: "},
      {"tune goood.yaml", "goood.yaml: no such file; did you mean 'good.yaml'?"},
      {"tune logic.yaml", "logic file"},
      {"tune good.yaml --device hpi:0", "did you mean 'hip:0'?"},
      {"tune good.yaml --budgte 3", "did you mean '--budget'?"},
      {"tune good.yaml --budget 0", "--budget: 0 is too small"},
      {"tune good.yaml --budget -1", "--budget"},
      {"tune good.yaml --budget 1 --budget 2", "--budget: is given twice"},
      {"tune good.yaml --time soon", "--time: "},
      {"tune good.yaml --strategy randon", "did you mean 'random'?"},
      {"tune good.yaml --template gemm_mmma", "did you mean 'gemm_mma'?"},
      {"tune good.yaml --shard 5/4", "there is no shard"},
      {"tune good.yaml --bucket tokens", "tokens"},
      {"tune good.yaml --results good.yaml/results", "is not a folder"},
      {"tune", "no problem is given"},
      {"tun good.yaml", "did you mean 'tune'?"},
      {"select op=gemm dtype=fp16 layout=NN m=1 n=1", "has no 'k'"},
      {"select op=gemm dtype=fp16 layout=NN m=1 n=1 k=1 --logic nowhere", "nowhere: no such logic"},
      {"compile good.yaml --arch gfx942", "TEMPER_HIPRTC"},
      {"merge nowhere -o merged", "nowhere"},
      {"worker compile", "for Temper's own use"},
  };
  for (const auto& [command, message] : cases) EXPECT_THAT(temper(command), ExitsSaying(2, message)) << command;
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 5);
}

}  // namespace
}  // namespace temper
