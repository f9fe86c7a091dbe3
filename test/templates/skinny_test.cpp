// The skinny GEMM on gfx950's instructions. The sweep has it on gfx90a and gfx942.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/files.h"
#include "base/process.h"
#include "environment.h"

namespace temper {
namespace {

TEST(GemmSkinny, TakesFromOneTokenTo128OnGfx950) {
  const ScopedVariable no_hiprtc("TEMPER_HIPRTC", "none");
  const TemporaryFolder folder;
  write_file_atomically(folder / "tokens.yaml", R"yaml(
defaults: {op: gemm}
problems:
  - {dtype: bf16, layout: TN, m: 200, n: 1, k: 1032}
  - {dtype: fp16, layout: NT, m: 128, n: 136, k: 333, beta: 1, bias: fp16, activation: relu}
  - {dtype: e4m3, b_dtype: e5m2, out_dtype: bf16, layout: TN, m: 100, n: 33, k: 2064, scale_a: row}
)yaml");
  const ProgramResult result = run_program({TEMPER_PROGRAM, "check", folder / "tokens.yaml", "--template",
                                            "gemm_skinny", "--budget", "1", "--device", "emu:gfx950"});
  EXPECT_THAT(result.output, testing::HasSubstr("3 passed, 0 failed, 0 skipped"));
}

}  // namespace
}  // namespace temper
