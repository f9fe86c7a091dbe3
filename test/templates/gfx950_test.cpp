// The portable templates on gfx950, where they take paths of their own.
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/files.h"
#include "base/process.h"
#include "core/error.h"
#include "core/target.h"
#include "environment.h"
#include "jit/compiler.h"

namespace temper {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Three stages or more load to LDS, as do attention and two stages of windows.
TEST(Gfx950, ThePortableTemplatesPassOnTheEmulator) {
  const ScopedVariable no_hiprtc("TEMPER_HIPRTC", "none");
  const TemporaryFolder folder;
  struct Case {
    std::string name, problem, values;
  };
  for (const auto& [name, problem, values] : std::vector<Case>{
           {"gemm_mma", "op: gemm, dtype: bf16, layout: NT, m: 136, n: 72, k: 328, lda: 144",
            "tile_m: [128], tile_n: [16], waves_m: [4], waves_n: [1], depth: [32], stages: [4]"},
           {"gemm_mma", "op: gemm, dtype: e4m3, b_dtype: e5m2, out_dtype: bf16, layout: NN, m: 80, n: 70, k: 528",
            "tile_m: [64], tile_n: [64], mma_size: [16], stages: [3], stream_k: [1]"},
           {"gemm_mma", "op: gemm, dtype: int8, layout: TT, m: 70, n: 100, k: 132",
            "tile_m: [64], tile_n: [96], waves_m: [2], waves_n: [1], mma_size: [32], stages: [2]"},
           {"conv_implicit",
            "op: conv, dtype: fp16, layout: NHWC, direction: bwd_data, n: 2, c: 40, k: 48, input: 7x9, "
            "filter: 3, pad: 1",
            "tile_m: [64], tile_n: [32], stages: [3], loaders: [1], schedule: [intrawave]"},
           {"conv_direct",
            "op: conv, dtype: bf16, layout: NHWC, direction: bwd_weight, n: 5, c: 32, k: 32, groups: 4, input: 9x7, "
            "filter: 3, pad: 1",
            "tile_h: [2], tile_w: [8], stages: [2], blocks: [1]"},
           {"conv_depthwise_staged",
            "op: conv, dtype: fp16, layout: NHWC, direction: fwd, n: 3, c: 40, k: 40, groups: 40, input: 9x15, "
            "filter: 3, pad: 1",
            "slab: [48], tile_h: [2], thread_w: [2], strips: [7], stages: [2], blocks: [1]"},
           {"attention_mma",
            "op: attention, dtype: bf16, heads: 2, kv_heads: 1, seq_q: 40, seq_k: 150, head_dim: 88, mask: causal",
            "aligned: [1]"},
       }) {
    write_file_atomically(folder / "ragged.yaml",
                          fmt::format("problems: [{{{}, templates: {{{}: {{{}}}}}}}]", problem, name, values));
    const ProgramResult result = run_program({TEMPER_PROGRAM, "check", folder / "ragged.yaml", "--template", name,
                                              "--budget", "1", "--device", "emu:gfx950"});
    EXPECT_THAT(result.output, HasSubstr("1 passed, 0 failed, 0 skipped"));
  }
}

TEST(Gfx950, ThePortableDefaultsUseItsInstructions) {
  try {
    open_compiler(Target::parse("gfx950"));
  } catch (const InputError& error) {
    TEMPER_SKIP_WITHOUT_COMPILER(error.what());
  }
  struct Case {
    std::string name, problem;
    std::vector<std::string> instructions;
  };
  const std::string conv = "op=conv dtype=bf16 layout=NHWC n=64 c=256 k=256 input=28 filter=3 pad=1 ";
  for (const auto& [name, problem, instructions] : std::vector<Case>{
           {"gemm_mma",
            "op=gemm dtype=e4m3 out_dtype=bf16 layout=NN m=4096 n=4096 k=4096",
            {"16x16x128_f8f6f4", "ds_read_b64_tr_b8", "v_cvt_pk_bf16_f32"}},
           {"conv_implicit", conv + "direction=bwd_data", {"16x16x32_bf16", "ds_read_b64_tr_b16"}},
           {"conv_direct", conv + "direction=bwd_weight groups=32", {"16x16x32_bf16", "ds_read_b64_tr_b16"}},
           {"conv_depthwise_staged", conv + "direction=fwd groups=256", {}},
           {"attention_mma",
            "op=attention dtype=fp16 heads=8 seq_q=4096 seq_k=4096 head_dim=128",
            {"16x16x32_f16", "ds_read_b64_tr_b16", "v_permlane32_swap"}},
       }) {
    SCOPED_TRACE(name);
    const ProgramResult result =
        run_program({TEMPER_PROGRAM, "compile", problem, "--template", name, "--arch", "gfx950", "--isa"});
    if (result.output.find("llvm-22") != std::string::npos) TEMPER_SKIP_WITHOUT_COMPILER(result.output);
    EXPECT_THAT(result.output, AllOf(HasSubstr("offen lds"), Not(HasSubstr("scratch_"))));
    for (const std::string& instruction : instructions) EXPECT_THAT(result.output, HasSubstr(instruction));
  }
}

}  // namespace
}  // namespace temper
