// Solvers from tuning to running, as a user meets them.
#include <deque>

#include "cli/sandbox.h"
#include "device/gpu/gpu_fixture.h"
#include "logic/logic_file.h"
#include "logic/made_up_logic.h"
#include "temper/temper.hpp"

namespace temper {
namespace {

class Toy : public Sandbox {
 protected:
  Toy() {
    variables["TEMPER_SOLVER_PATH"] = TOY_PLUG_IN;
    variables["TEMPER_CUBLASLT"] = "none";
    variables["TEMPER_HIPBLASLT"] = variables["TEMPER_ROCBLAS"] = "none";
    variables["TOY_MODES"] = "fast";
  }

  Ending tune(const std::string& more = "") {
    return temper("tune " + add_ + " --device emu:gfx90a --budget 1 " + more);
  }
  std::string logic() const { return read_file(find_files(folder / "logic", ".yaml").at(0)); }

  /// "VARIANT STATUS" for each of the toy's rows.
  std::vector<std::string> tried() const {
    std::vector<std::string> all;
    for (const Row& row : table("results/candidates.csv")) {
      if (row.at("template") == "toy") all.push_back(row.at("params") + " " + row.at("status"));
    }
    return all;
  }

  /// Who computed the sum, which must be right. Pointers are `shift` elements past an aligned address.
  std::string server(const fs::path& logic, size_t shift = 0, size_t workspace_limit = TEMPER_NO_WORKSPACE_LIMIT) {
    const ScopedVariable no_hiprtc("TEMPER_HIPRTC", "none");
    const Plan plan = Library((folder / logic).c_str(), "emu:gfx90a").plan(add_, workspace_limit);
    alignas(256) std::array<float, size + 1> in{};
    alignas(256) std::array<float, size + 1> out{};
    alignas(256) std::array<unsigned, 128> workspace{};
    in.fill(2);
    plan.run({&in[shift], &in[shift], &out[shift]}, {workspace.data(), sizeof workspace});
    EXPECT_EQ(std::ranges::count(out, 4), size);
    EXPECT_EQ(plan.match(), TEMPER_MATCH_EXACT);
    return split(plan.kernel(), " ")[0] + (plan.kernel() == "toy mode=fast" && workspace[0] == 0 ? ", bypassed" : "");
  }

  static constexpr size_t size = 8192;
  const std::string add_ = fmt::format("op=elementwise dtype=fp32 function=add size={}", size);
};

TEST_F(Toy, EachVariantIsJudgedAndOnlyARightOneWins) {
  variables["TOY_MODES"] = "wrong crashing failing fussy";
  ASSERT_THAT(tune(), Exits(0));
  EXPECT_THAT(tried(),
              ElementsAre("mode=wrong wrong", "mode=crashing crash", "mode=failing launch_error", "mode=fussy wrong"));
  EXPECT_THAT(logic(), Not(HasSubstr("solver")));

  variables["TOY_MODES"] = "wrong fast";
  EXPECT_THAT(tune(), ExitsSaying(0, "toy mode=fast"));
  EXPECT_THAT(column("results/winners.csv", "template"), ElementsAre("toy"));
  EXPECT_THAT(column("results/solvers.csv", "chosen"), ElementsAre("yes"));
  EXPECT_THAT(logic(), AllOf(HasSubstr("template: \"elementwise_vector\""), HasSubstr("solver: {name: \"toy\"")));
  EXPECT_EQ(Json::parse(temper("select " + add_ + " --device emu:gfx90a --json").out)["solver"]["variant"].text(),
            "mode=fast");

  const std::multiset<std::string> before = measured();
  const std::string won = logic();
  ASSERT_THAT(tune(), Exits(0));
  EXPECT_EQ(measured(), before);
  EXPECT_EQ(logic(), won);
}

TEST_F(Toy, KeepsItsEntryWhileAbsentAndLosesItWhenSlower) {
  ASSERT_THAT(tune(), Exits(0));
  variables["TEMPER_DISABLE_SOLVERS"] = "toy";
  EXPECT_THAT(tune("--results off").out, Not(HasSubstr("toy")));
  EXPECT_THAT(logic(), HasSubstr("mode=fast"));

  variables.erase("TEMPER_DISABLE_SOLVERS");
  variables["TOY_MODES"] = "slow";
  ASSERT_THAT(tune(), Exits(0));
  EXPECT_THAT(tried(), Contains("mode=slow ok"));
  EXPECT_THAT(logic(), Not(HasSubstr("solver")));
}

TEST_F(Toy, KeepsItsEntryWhenItCannotBeTimedAndItsKernelIsStale) {
  ASSERT_THAT(tune(), Exits(0));
  std::string stale = logic();
  write(find_files(folder / "logic", ".yaml").at(0), stale.insert(stale.find("source_hash: \"") + 14, "old"));
  variables["TOY_MODES"] = "slow fast";
  variables["TOY_FAST_FAILS"] = "1";
  ASSERT_THAT(tune("--results again"), Exits(0));
  EXPECT_THAT(logic(), AllOf(HasSubstr("mode=fast"), Not(HasSubstr("\"old"))));
}

TEST_F(Toy, MergingKeepsItsEntryAndADamagedOneIsNamed) {
  ASSERT_THAT(tune(), Exits(0));
  ASSERT_THAT(temper("merge logic results -o merged"), Exits(0));
  const std::string select = "select " + add_ + " --device emu:gfx90a --logic ";
  EXPECT_THAT(temper(select + "merged"), ExitsSaying(0, "toy mode=fast"));

  std::string damaged = logic();
  damaged.replace(damaged.find("variant:"), 7, "varient");
  write("damaged.yaml", damaged);
  EXPECT_THAT(temper(select + "damaged.yaml"), ExitsSaying(2, "did you mean 'variant'?"));
}

TEST_F(Toy, OurKernelServesWhereverTheWinnerCannot) {
  ASSERT_THAT(tune(), Exits(0));
  ASSERT_THAT(temper("export --to bundle -o kernels.bundle"), Exits(0));
  for (const char* logic : {"logic", "kernels.bundle"}) {
    const ScopedVariable modes("TOY_MODES", "fast");
    EXPECT_EQ(server(logic), "elementwise_vector");
    const ScopedVariable path("TEMPER_SOLVER_PATH", TOY_PLUG_IN);
    EXPECT_EQ(server(logic), "toy");
    EXPECT_EQ(server(logic, 1), "toy, bypassed");
    EXPECT_EQ(server(logic, 0, 511), "elementwise_vector");
    for (const auto& [name, value] : {std::pair("TEMPER_DISABLE_SOLVERS", "other,Toy"),
                                      {"TEMPER_DISABLE_SOLVERS", "all"},
                                      {"TOY_MODES", "slow"},
                                      {"TOY_IS_OUTDATED", "1"}}) {
      const ScopedVariable obstacle(name, value);
      EXPECT_EQ(server(logic), "elementwise_vector") << name;
    }
  }

  const std::string bench = "bench " + add_ + " --device emu:gfx90a";
  EXPECT_THAT(temper(bench), ExitsSaying(0, "toy; exact match"));
  variables.erase("TEMPER_SOLVER_PATH");
  EXPECT_THAT(temper(bench), ExitsSaying(0, "elementwise_vector; exact match"));
}

TEST_F(Toy, AVendorIsTriedOnRequestAndNeverCountsOnOurSide) {
  variables["TOY_IS_VENDOR"] = "1";
  ASSERT_THAT(tune(), Exits(0));
  EXPECT_THAT(tried(), IsEmpty());

  const Ending ending = tune("--vendor");
  EXPECT_THAT(ending, ExitsSaying(0, "geometric mean of all (1 of 1 problems)"));
  EXPECT_THAT(logic(), HasSubstr("mode=fast"));
  EXPECT_THAT(temper("bench " + add_ + " --device emu:gfx90a --vendor --csv vendor.csv"), ExitsSaying(0, "speed-up"));
  for (const char* file : {"results/solvers.csv", "vendor.csv"}) {
    const Row row = table(file).at(0);
    EXPECT_THAT(row.at("kernel"), StartsWith("elementwise_vector"));
    EXPECT_LT(std::stod(row.at("ratio")), 1);
    EXPECT_NEAR(std::stod(row.at("solver_time_us")) / std::stod(row.at("time_us")), std::stod(row.at("ratio")), 1e-4);
  }
}

TEST_F(Toy, ACataloguesWinnerIsVerifiedAndTheDefaultStaysTheBaseline) {
  variables["TOY_IS_VENDOR"] = "1";
  std::string& modes = variables["TOY_MODES"] = "slow fast";
  for (int i = 0; i < 70; ++i) modes += fmt::format(" lag{}", i);
  modes += " wrong";
  ASSERT_THAT(tune("--vendor"), ExitsSaying(0, "over the vendor's default"));
  EXPECT_THAT(tried(), SizeIs(73));
  EXPECT_THAT(column("results/candidates.csv", "message"), Contains(StartsWith("timed but not verified")));
  const Row row = table("results/solvers.csv").at(0);
  EXPECT_EQ(row.at("variant"), "mode=fast");
  EXPECT_GT(std::stod(row.at("default_time_us")), std::stod(row.at("solver_time_us")));

  // Now the fastest two come only in the catalogue.
  modes = modes.substr(std::string("slow fast ").size()) + " fast";
  ASSERT_THAT(tune("--vendor --results late"), Exits(0));
  EXPECT_THAT(column("late/solvers.csv", "variant"), ElementsAre("mode=fast"));
}

TEST_F(Toy, RocmsLibrariesAreFoundInPipsPackages) {
  variables = {{"TEMPER_HIPRTC", "none"},
               {"TEMPER_COLUMNS", "1000"},
               {"TEMPER_SOLVER_PATH", HIPBLASLT_PLUG_IN ":" ROCBLAS_PLUG_IN},
               {"TEMPER_HIP", folder / "_rocm_sdk_core/lib/libamdhip64.so.7"}};
  write("_rocm_sdk_core/lib/libamdhip64.so.7", read_file(STAND_IN_HIP));
  for (const char* name : {"libhipblaslt.so.1", "librocblas.so.5"})
    write(fs::path("_rocm_sdk_libraries_gfx94X_dcgpu/lib") / name, read_file(STAND_IN_ROCM_BLAS));
  EXPECT_THAT(temper("devices").out, AllOf(HasSubstr("(libhipblaslt.so.1)"), HasSubstr("(rocBLAS 5.1.0.abc)")));
}

TEST_F(Toy, ARefusalOrACrashCostsOnlyTheSolver) {
  variables["TOY_MODES"] = "unaskable";
  ASSERT_THAT(tune("op=elementwise dtype=fp32 function=mul size=8"), Exits(0));
  EXPECT_THAT(column("results/winners.csv", "template"), Each("elementwise_vector"));
  EXPECT_THAT(column("results/solvers.csv", "status"), UnorderedElementsAre("crash", "skipped"));
  EXPECT_THAT(column("results/solvers.csv", "message"), Contains("it only adds"));
}

TEST_F(Toy, BadSettingsAreNamed) {
  EXPECT_THAT(tune("--vendor"), ExitsSaying(2, "--vendor: no vendor's library can be used"));
  EXPECT_THAT(temper("devices").out, testing::ContainsRegex("toy solver +/.*toy.so \\(1.0\\)"));
  variables["TEMPER_DISABLE_SOLVERS"] = "tyo";
  EXPECT_THAT(tune("--dry-run"), ExitsSaying(0, "there is no solver 'tyo'"));
  variables["TOY_IS_OUTDATED"] = "1";
  EXPECT_THAT(tune(), ExitsSaying(2, "toy.so: it was built for another version"));
  variables["TEMPER_SOLVER_PATH"] = STAND_IN_PIM;
  EXPECT_THAT(tune(), ExitsSaying(2, "it is no plug-in"));
  variables["TEMPER_SOLVER_PATH"] = "missing.so";
  EXPECT_THAT(tune(), ExitsSaying(2, "No such file"));
  EXPECT_FALSE(exists("results"));
}

/// On the stand-in HIP, whose clock counts only what its kernels and the stand-in PIM spend.
class PimChoice : public Sandbox {
 protected:
  void SetUp() override {
    variables = {{"TEMPER_HIP", STAND_IN_HIP},
                 {"TEMPER_HIPRTC", STAND_IN_HIP},
                 {"STAND_IN_HIPRTC", environment("TEMPER_HIPRTC").value_or("")},
                 {"TEMPER_SOLVER_PATH", PIM_PLUG_IN},
                 {"ENABLE_PIM", "1"},
                 {"STAND_IN_PIM_COMPUTE_MS", "0.0001"}};
    if (temper("devices").out.find("unusable") != std::string::npos) TEMPER_SKIP_WITHOUT_COMPILER("no hipRTC");
  }

  /// PIM's row.
  Row tune(const std::string& results) {
    EXPECT_THAT(temper(fmt::format("tune {} --device hip:0 --budget 1 --results {}", add, results)), Exits(0));
    return table(results + "/solvers.csv").at(1);
  }

  static constexpr const char* add = "op=elementwise dtype=fp16 function=add size=128";
};

TEST_F(PimChoice, WinsOnlyWhereItIsFasterWithItsCopies) {
  variables["STAND_IN_PIM_COPY_MS"] = "1000";
  const Row slow = tune("slow");
  EXPECT_EQ(slow.at("chosen"), "no");
  EXPECT_GT(std::stod(slow.at("ratio")), 1);
  EXPECT_THAT(column("slow/winners.csv", "template"), ElementsAre("elementwise_vector"));

  variables["STAND_IN_PIM_COPY_MS"] = "0.0001";
  EXPECT_EQ(tune("fast").at("chosen"), "yes");
  EXPECT_THAT(column("fast/winners.csv", "template"), ElementsAre("pim_elementwise"));
  EXPECT_THAT(temper("export --to source -o source"), ExitsSaying(0, "Temper's own kernel serves 1 problem"));

  std::deque<ScopedVariable> set;
  for (const auto& [name, value] : variables) set.emplace_back(name.c_str(), value);
  const std::unique_ptr<Device> device = open_named("hip:0");
  const Library library((folder / "logic").c_str(), "hip:0");
  const Plan plan = library.plan(add);
  EXPECT_EQ(plan.kernel(), "pim_elementwise");

  // Each byte of 0x3C3C is the same, and twice that number is 0x403C.
  alignas(256) std::array<uint16_t, 128> in{};
  alignas(256) std::array<uint16_t, 128> out{};
  const auto run = [&](Stream stream) { plan.run({in.data(), in.data(), out.data()}, {}, stream); };
  device->fill(in.data(), 0x3C, sizeof in, device->stream());
  run(device->stream());
  EXPECT_THAT(out, Each(0x403C)) << "it waits for the stream";

  out = {};
  const std::unique_ptr<Graph> graph = device->capture(run);
  EXPECT_THAT(out, Each(0)) << "a graph gets our kernel";
  device->time(std::array{graph.get()});
  EXPECT_THAT(out, Each(0x403C));

  const ScopedVariable disabled("ENABLE_PIM", "0");
  EXPECT_THAT(library.plan(add).kernel(), StartsWith("elementwise_vector"));
}

TEST_F(PimChoice, NeverServesOneWeightsResultForAnother) {
  std::deque<ScopedVariable> set;
  for (const auto& [name, value] : variables) set.emplace_back(name.c_str(), value);
  const std::unique_ptr<Device> device = open_named("hip:0");
  const Problem problem = gemm("dtype=fp16 layout=NN m=1 n=1 k=3");
  Logic logic = empty_logic(device->info());
  add_entry(logic, problem, tiled_kernel("tile_m=16 tile_n=16 split_k=1", "dtype=fp16 layout=NN"), 2);
  logic.entries.at(problem).solver = {{"pim_gemv", "any", "order=I_X_W"}, 1};
  write_file_atomically(folder / "logic.yaml", write_logic(logic));
  const Plan plan = Library((folder / "logic.yaml").c_str(), "hip:0").plan(problem.text());
  ASSERT_EQ(plan.kernel(), "pim_gemv order=I_X_W");

  alignas(256) const std::array<_Float16, 3> input = {1, 1, 1};
  alignas(256) std::array<_Float16, 3> weight = {1, 2, 3};
  const auto multiply_with = [&](float last) {
    alignas(256) _Float16 sum = 0;
    weight.back() = static_cast<_Float16>(last);
    plan.run({weight.data(), input.data(), nullptr, &sum});
    const char* runner = sum == 0 ? "Temper" : "PIM";  // our kernel is only queued
    device->synchronize(nullptr);
    return fmt::format("{} by {}", static_cast<float>(sum), runner);
  };
  EXPECT_EQ(multiply_with(3), "6 by PIM");
  EXPECT_EQ(multiply_with(10), "13 by PIM");
  call_in<void>(STAND_IN_PIM, "stand_in_keep_weight", static_cast<void*>(weight.data()), 3, 1);
  EXPECT_EQ(multiply_with(20), "23 by Temper");
}

}  // namespace
}  // namespace temper
