// attention_cdna: its main loop as the emulator runs it and as machine code, and where it is the default.
#include <cstdint>
#include <filesystem>
#include <ostream>
#include <string>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/files.h"
#include "cli/sandbox.h"
#include "core/error.h"
#include "core/target.h"
#include "environment.h"
#include "jit/code_cache.h"
#include "jit/compiler.h"
#include "jit/disassembly.h"
#include "problem/problem.h"
#include "space/candidate_space.h"
#include "space/catalog.h"
#include "space/generate.h"
#include "templates/main_loop.h"

namespace temper {
namespace {

class CdnaAttention : public Sandbox {
 protected:
  CdnaAttention() { variables["TEMPER_HIPRTC"] = variables["TEMPER_CLANG"] = "none"; }

  /// Checks a copy that traps on a bank conflict, and repairs no row.
  Ending check_main_loop(const std::string& arch, const std::string& fields) {
    write("bare/common.yaml", read_file(TEMPER_SOURCE_DIR "/templates/attention/common.yaml"));
    fs::copy(TEMPER_SOURCE_DIR "/templates/attention/cdna", folder / "bare/cdna",
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    std::string source = "#define TEMPER_TRAP_BANK_CONFLICTS\n" + read("bare/cdna/attention.hip");
    const std::string repair = "repair_rows(problem, block);";
    write("bare/cdna/attention.hip", source.erase(source.find(repair), repair.size()));
    return temper(
        fmt::format("check --templates bare --template attention_cdna --budget 1 --device emu:{} op=attention "
                    "heads=1 seq_q=140 seq_k=170 mask=causal_bottom_right {}",
                    arch, fields));
  }
};

// LDS that was never filled reads as NaN in the emulator, so the repair would hide a wrong address or a missing wait.
TEST_F(CdnaAttention, NeedsItsRepairOnlyForDataThatIsNotFiniteAndHasNoBankConflict) {
  for (const char* arch : {"gfx942", "gfx950"}) {
    for (const char* fields : {"dtype=bf16 head_dim=128", "dtype=fp16 head_dim=56 bias=fp16"}) {
      EXPECT_THAT(check_main_loop(arch, fields), ExitsSaying(1, "reach outputs that do not depend on it"))
          << arch << " " << fields;
    }
  }
}

TEST_F(CdnaAttention, IsTheDefaultForPrefill) {
  const auto alternates = testing::AllOf(ExitsSaying(0, "attention_cdna"), ExitsSaying(0, "waves=8"));
  for (const std::string arch : {"gfx90a", "gfx942", "gfx950"}) {
    const std::string select = "select --arch " + arch + " op=attention dtype=bf16 batch=8 heads=32 seq_k=4096 ";
    EXPECT_THAT(temper(select + "seq_q=4096 head_dim=128 mask=causal"), alternates);
    EXPECT_THAT(temper(select + "seq_q=4096 head_dim=64 bias=bf16"), alternates);
    EXPECT_THAT(temper(select + "seq_q=4096 head_dim=256"), ExitsSaying(0, "attention_mma"));
  }
}

struct StepLimits {
  std::string arch, fields;
  int64_t matrix, exponentials;
  int64_t global_loads, lds_reads, lds_writes, other_vector;  // at most
  int64_t load_distance;                                      // at least
};

void PrintTo(const StepLimits& limits, std::ostream* stream) { *stream << limits.arch << " " << limits.fields; }

class CdnaAttentionCode : public testing::TestWithParam<StepLimits> {
 protected:
  void SetUp() override {
    try {
      const Target newest = Target::parse(GetParam().arch == "gfx950" ? "gfx950" : "gfx1201");  // hipRTC 6.3 or later
      const KernelSource nothing = {newest, "extern \"C\" __global__ void nothing() {}", {"nothing"}};
      disassemble(CodeCache().find_or_compile(*open_compiler(newest), nothing), newest);
    } catch (const Error& error) {
      TEMPER_SKIP_WITHOUT_COMPILER(error.what());
    }
  }
};

// Prints the rows of docs/performance.md.
TEST_P(CdnaAttentionCode, HasItsSoftmaxAmongTheMfmas) {
  const StepLimits& limits = GetParam();
  const DeviceInfo device = DeviceInfo::typical(Target::parse(limits.arch));
  const Problem problem = Problem::parse("op=attention batch=8 heads=32 seq_q=8192 seq_k=8192 " + limits.fields);
  const Kernel kernel = default_kernel(SpaceDefinition(Catalog().get("attention_cdna", {})), problem, device).value();
  const CompiledKernel compiled =
      CodeCache().find_or_compile(*open_compiler(device.target), generate_source(Binding(kernel, problem, device)));
  const MainLoop step = MainLoop::find_usual_step(disassemble(compiled, device.target));
  const LoopCounts counts = step.counts();
  fmt::print("| {} | {} | {} | {} | {} | {} | {} | {} | {} | {} |\n", limits.arch, limits.fields,
             compiled.resources.front().registers, counts.matrix, counts.global_loads, counts.lds_reads,
             counts.lds_writes, step.count({"v_exp"}), counts.other_vector - step.count({"v_exp"}),
             counts.load_distance);

  EXPECT_THAT(compiled.resources, testing::Each(testing::Field(&KernelResources::spill_bytes, 0)));
  EXPECT_EQ(counts.matrix, limits.matrix);
  EXPECT_EQ(step.count({"v_exp"}), limits.exponentials);
  EXPECT_LE(counts.global_loads, limits.global_loads);
  EXPECT_LE(counts.lds_reads, limits.lds_reads);
  EXPECT_LE(counts.lds_writes, limits.lds_writes);
  EXPECT_LE(counts.other_vector - limits.exponentials, limits.other_vector);
  EXPECT_GE(counts.load_distance, limits.load_distance);
  EXPECT_EQ(step.count({"v_pk_", "v_accvgpr", "flat_"}), 0);

  std::string order;
  for (const std::string& mnemonic : step.starting_with({"v_mfma", "v_exp"})) order += mnemonic[2];
  const int64_t most_in_a_row = 2 * limits.exponentials / limits.matrix;
  EXPECT_THAT(order, testing::MatchesRegex(fmt::format("(m+e{{1,{}}})+m+", most_in_a_row)));
}

INSTANTIATE_TEST_SUITE_P(, CdnaAttentionCode,
                         testing::Values(StepLimits{"gfx90a", "dtype=bf16 head_dim=128", 32, 16, 3, 16, 4, 76, 32},
                                         StepLimits{"gfx942", "dtype=bf16 head_dim=128", 32, 16, 3, 16, 4, 76, 32},
                                         StepLimits{"gfx942", "dtype=fp16 head_dim=64", 32, 32, 3, 16, 5, 140, 32},
                                         StepLimits{"gfx942", "dtype=bf16 head_dim=128 bias=bf16", 32, 16, 5, 16, 4,
                                                    128, 24},
                                         StepLimits{"gfx950", "dtype=bf16 head_dim=128", 16, 16, 2, 24, 0, 58, 32},
                                         StepLimits{"gfx950", "dtype=fp16 head_dim=64", 16, 32, 2, 24, 0, 108, 32}),
                         [](const auto& info) { return fmt::format("{}_{}", info.param.arch, info.index); });

}  // namespace
}  // namespace temper
