// CDNA's main loop: its instructions, which docs/performance.md lists, and its results and bank conflicts.
#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/files.h"
#include "base/process.h"
#include "base/text.h"
#include "core/error.h"
#include "core/launch_plan.h"
#include "environment.h"
#include "jit/code_cache.h"
#include "jit/compiler.h"
#include "jit/disassembly.h"
#include "space/candidate_space.h"
#include "space/catalog.h"
#include "space/generate.h"
#include "templates/main_loop.h"

namespace temper {
namespace {

struct Case {
  std::string arch;
  std::string problem;
  std::string parameters;
  LoopCounts limits;  // the most for so many matrix instructions, but the least distance
};

struct CompiledLoop {
  KernelResources resources;
  MainLoop loop;
};

/// Of the template's default among the kernels that have these parameters.
CompiledLoop compile_loop(const std::string& template_name, const std::string& arch, const std::string& fields,
                          const std::string& parameters) {
  const DeviceInfo device = DeviceInfo::typical(Target::parse(arch));
  const Problem problem = Problem::parse(fields);
  SpaceDefinition definition(Catalog().get(template_name, {}));
  for (const auto& [name, value] : parse_assignments(parameters, {})) {
    definition.values[definition.tmpl->parameter(name, {})] = {std::stoll(value)};
  }
  const Binding binding(default_kernel(definition, problem, device).value(), problem, device);
  const CompiledKernel compiled = CodeCache().find_or_compile(*open_compiler(device.target), generate_source(binding));
  const std::string kernel = plan_launches(binding).launches.front().kernel;
  return {*std::ranges::find(compiled.resources, kernel, &KernelResources::kernel),
          MainLoop::find(disassemble(compiled, device.target), "v_mfma")};
}

void expect_within_limits(const std::string& template_name, const std::string& sizes, const Case& test) {
  SCOPED_TRACE(test.arch + " " + test.problem);
  const auto [resources, main_loop] =
      compile_loop(template_name, test.arch, sizes + " " + test.problem, test.parameters);
  const LoopCounts loop = main_loop.counts();
  ASSERT_GT(loop.matrix, 0) << "the main loop has a branch inside";

  const LoopCounts counts = loop.per(test.limits.matrix);
  fmt::print("| {} | {} | {} | {} | {} | {} | {} | {} | {} | {} | {} |\n", test.arch, test.problem, test.parameters,
             resources.registers, counts.matrix, counts.global_loads, counts.lds_reads, counts.lds_writes,
             counts.other_vector, counts.barriers, counts.load_distance);
  EXPECT_EQ(resources.spill_bytes, 0);
  EXPECT_LE(counts.global_loads, test.limits.global_loads);
  EXPECT_LE(counts.lds_reads, test.limits.lds_reads);
  EXPECT_LE(counts.lds_writes, test.limits.lds_writes);
  EXPECT_LE(counts.other_vector, test.limits.other_vector);
  EXPECT_EQ(counts.barriers, test.limits.barriers);
  EXPECT_GE(counts.load_distance, test.limits.load_distance);
}

const std::string gemm = "op=gemm m=8192 n=8192 k=8192";
const std::string conv = "op=conv dtype=bf16 n=64 c=256 k=256 input=28 filter=3 pad=1";
const std::string square = "tile_m=256 tile_n=256 depth=64 waves_m=2 waves_n=4";
const std::string deep_square = "tile_m=256 tile_n=256 depth=128 waves_m=2 waves_n=4";
const std::string oblong = "tile_m=256 tile_n=224 depth=64 waves_m=4 waves_n=2";

class CdnaCode : public testing::Test {
 protected:
  // The limits are those of hipRTC 6.3 or later, which knows gfx1201, and of a compiler for gfx950.
  void SetUp() override {
    try {
      for (const char* arch : {"gfx1201", "gfx950"}) open_compiler(Target::parse(arch));
    } catch (const Error& error) {
      TEMPER_SKIP_WITHOUT_COMPILER(error.what());
    }
  }
};

TEST_F(CdnaCode, GemmMovesNoMoreThanItsTileNeeds) {
  for (const Case& test : std::vector<Case>{
           {"gfx942", "dtype=bf16 layout=TN", square, {256, 16, 48, 16, 8, 8, 64}},
           {"gfx942", "dtype=bf16 layout=NN", square, {256, 16, 48, 24, 40, 8, 64}},
           {"gfx942", "dtype=bf16 layout=NT", square, {256, 16, 48, 24, 72, 8, 64}},
           {"gfx942", "dtype=e4m3fnuz layout=TN", deep_square, {256, 16, 48, 16, 8, 8, 64}},
           {"gfx942", "dtype=bf16 layout=TN", oblong, {224, 16, 44, 16, 8, 8, 64}},
           {"gfx90a", "dtype=bf16 layout=TN", square, {256, 16, 48, 16, 8, 8, 64}},
           {"gfx950", "dtype=bf16 layout=TN", square, {128, 16, 48, 0, 8, 8, 64}},
           {"gfx950", "dtype=bf16 layout=NN", square, {128, 16, 80, 0, 8, 8, 64}},
           {"gfx950", "dtype=bf16 layout=NT", square, {128, 16, 96, 0, 8, 8, 64}},
           {"gfx950", "dtype=e4m3 layout=TN", deep_square, {64, 16, 48, 0, 8, 8, 32}},
       }) {
    expect_within_limits("gemm_cdna", gemm, test);
  }
}

TEST_F(CdnaCode, ConvolutionFindsItsTapsWithScalarInstructions) {
  for (const Case& test : std::vector<Case>{
           {"gfx942", "layout=NHWC direction=fwd", square, {256, 16, 48, 16, 72, 8, 64}},
           {"gfx950", "layout=NHWC direction=fwd", square, {128, 16, 48, 0, 96, 8, 64}},
       }) {
    expect_within_limits("conv_cdna", conv, test);
  }
}

// The emulator runs the source, so it cannot see the compiler move a write to LDS past the wait for it.
TEST_F(CdnaCode, SmallBlocksWaitForLdsBeforeEachBarrier) {
  for (const char* arch : {"gfx90a", "gfx942"}) {
    const MainLoop loop = compile_loop("gemm_cdna", arch, "op=gemm dtype=bf16 layout=TT m=56 n=40 k=328",
                                       "tile_m=48 tile_n=64 waves_m=1 waves_n=4 depth=128 stages=2")
                              .loop;
    ASSERT_GT(loop.counts().barriers, 0) << arch;
    bool is_in_flight = false;
    for (const std::string& instruction : loop.instructions) {
      if (instruction.starts_with("ds_")) is_in_flight = true;
      if (instruction.find("lgkmcnt(0)") != std::string::npos) is_in_flight = false;
      EXPECT_FALSE(is_in_flight && instruction == "s_barrier") << arch;
    }
  }
}

/// Verifies the first kernel of gemm_cdna that each item allows. A bank conflict in the main loop may be made a fault.
void expect_right(const std::string& arch, bool forbids_conflicts, const std::vector<std::string>& problems) {
  const ScopedVariable no_hiprtc("TEMPER_HIPRTC", "none");
  const ScopedVariable host_compiler(
      "CXX", environment("CXX").value_or("g++") + (forbids_conflicts ? " -DTEMPER_TRAP_BANK_CONFLICTS" : ""));
  const TemporaryFolder folder;
  write_file_atomically(folder / "gemm.yaml",
                        fmt::format("defaults: {{op: gemm}}\nproblems: [{}]\n", join(problems, ", ")));
  const ProgramResult result = run_program({TEMPER_PROGRAM, "check", folder / "gemm.yaml", "--template", "gemm_cdna",
                                            "--budget", "1", "--device", "emu:" + arch});
  EXPECT_TRUE(result.succeeded()) << result.output;
  EXPECT_THAT(result.output, testing::HasSubstr(" 0 failed, 0 skipped"));
}

std::string item(const std::string& fields, const std::string& parameters) {
  return fmt::format("{{{}, templates: {{gemm_cdna: {{{}}}}}}}", fields, parameters);
}

TEST(GemmCdna, HasNoBankConflictInItsLargestTiles) {
  const std::string tall = "tile_m: [256], split_k: [1], ";
  const std::string largest = tall + "tile_n: [256], waves_m: [2], waves_n: [4], ";
  const std::string sizes = ", m: 144, n: 144, k: 144";
  for (const auto& [arch, fp8] : {std::pair("gfx942", "e4m3fnuz"), std::pair("gfx950", "e4m3")}) {
    expect_right(
        arch, true,
        {item("dtype: bf16, layout: [TN, NN, NT]" + sizes, largest + "depth: [64]"),
         item(fmt::format("dtype: {}, out_dtype: bf16, layout: TN", fp8) + sizes, largest + "depth: [128]"),
         item("dtype: bf16, layout: TN" + sizes, tall + "tile_n: [224], waves_m: [4], waves_n: [2], depth: [64]")});
  }
}

TEST(GemmCdna, TakesEveryCountOfStepsInEveryStage) {
  const std::string small = "tile_m: [48], tile_n: [64], waves_m: [1], waves_n: [4], depth: [64], stagger: [32], ";
  expect_right(
      "gfx90a", false,
      {item("dtype: fp16, layout: NN, m: 104, n: 70, k: [0, 8, 128, 136, 456]", small + "stages: [2], split_k: [1]")});
  expect_right("gfx950", false,
               {item("dtype: int8, layout: NT, m: 112, n: 80, k: [1, 130, 256, 1100]",
                     small + "direct: [1], stages: [3], split_k: [3]")});
}

}  // namespace
}  // namespace temper
