// Verifies the portable templates on the emulator, as a user would: with `temper check`.
#include <fmt/core.h>

#include "base/files.h"
#include "base/text.h"
#include "environment.h"

namespace temper {
namespace {

using testing::HasSubstr;

/// problems/templates.yaml, less the items that have another tag.
std::string items_tagged(const std::string& tag) {
  std::string text;
  bool is_wanted = true;
  for (const std::string& line : split(read_file(fs::path(TEMPER_SOURCE_DIR) / "problems/templates.yaml"), "\n")) {
    if (line.starts_with("  - ")) is_wanted = line.starts_with(fmt::format("  - {{tag: {},", tag));
    if (is_wanted) text += line + "\n";
  }
  return text;
}

struct Share {
  std::string arch;
  std::vector<std::string> reached;  // a template whose narrowed space is empty would be passed over in silence
};

void PrintTo(const Share& share, std::ostream* out) { *out << share.arch; }

using Sweep = testing::TestWithParam<Share>;

TEST_P(Sweep, PassesOnTheEmulator) {
  // Other tests compile for the GPUs, which would double the time here.
  const ScopedVariable no_hiprtc("TEMPER_HIPRTC", "none");
  const ScopedVariable no_nvrtc("TEMPER_NVRTC", "none");
  const TemporaryFolder folder;
  write_file_atomically(folder / "share.yaml", items_tagged(GetParam().arch));
  const ProgramResult result = run_program(
      {TEMPER_PROGRAM, "check", folder / "share.yaml", "--budget", "1", "--device", "emu:" + GetParam().arch});
  EXPECT_TRUE(result.succeeded()) << result.output;
  for (const std::string& words : GetParam().reached) EXPECT_THAT(result.output, HasSubstr(words));
}

INSTANTIATE_TEST_SUITE_P(
    , Sweep,
    testing::Values(
        Share{"gfx90a",
              {"gemm_mma", "gemm_tiled", "gemv", "stream_k=1", "split_k=32", "split_k=4", "persistent=1",
               "gemm_skinny tile_m=48"}},
        Share{"gfx942",
              {"gemv swapped=0", "gemm_skinny", "mma_size=32", "schedule=interwave", "gemm_tiled tile_m=256",
               "tile_n=224", "gemm_mma tile_m=96", "gemm_tiled tile_m=96", "schedule=intrawave buffer_loads=1"}},
        Share{"gfx1030", {"gemm_tiled", "gemv swapped=1", "split_k=2", "tile_n=80", "conv_depthwise_looped width=1"}},
        Share{"gfx1100", {"gemm_mma", "elementwise_vector", "conv_depthwise_looped width=4", "piece=200", "tile_k=96"}},
        Share{"gfx1201",
              {"gemm_mma", "rounds=1", "tile_m=160", "streaming=1", "conv_depthwise_looped width=4",
               "loaders=4 schedule=interwave"}},
        Share{"sm_89", {"gemv", "stages=3", "stream_k=1", "reduction=tree", "piece=40", "tile_m=144", "tile_n=192"}}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace temper
