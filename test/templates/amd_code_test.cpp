// With no AMD GPU, the evidence of speed is the code. This guards it, and prints docs/performance.md's rows.
#include <map>

#include <fmt/core.h>

#include "core/launch_plan.h"
#include "environment.h"
#include "jit/code_cache.h"
#include "jit/disassembly.h"
#include "space/candidate_space.h"
#include "space/catalog.h"
#include "space/generate.h"
#include "templates/main_loop.h"

namespace temper {
namespace {

using testing::AnyOf;
using testing::Each;
using testing::EndsWith;
using testing::StartsWith;

/// Waves on each of the four SIMDs that share an LDS, as far as registers and LDS allow.
int64_t occupancy(const Target& target, int64_t registers, int64_t lds_bytes, int64_t threads) {
  struct Limits {
    int64_t registers, register_granule, waves, lds_bytes;
  };
  const Limits limits = target.wave_size == 64       ? Limits{512, 8, 8, 65536}
                        : target.family() == "gfx10" ? Limits{1024, 16, 16, 131072}
                                                     : Limits{1536, 24, 16, 131072};
  const int64_t granules = (registers + limits.register_granule - 1) / limits.register_granule;
  const int64_t waves = std::min(limits.waves, limits.registers / limits.register_granule / granules);
  const int64_t block_waves = threads / target.wave_size;
  return std::min(4 * waves / block_waves, limits.lds_bytes / std::max<int64_t>(lds_bytes, 1)) * block_waves / 4;
}

/// "8 `ds_read_b128`, 8 `ds_read2_b64`".
std::string tally(const std::vector<std::string>& mnemonics) {
  std::map<std::string, int> counts;
  for (const std::string& mnemonic : mnemonics) ++counts[mnemonic];
  std::vector<std::string> parts;
  for (const auto& [mnemonic, count] : counts) parts.push_back(fmt::format("{} `{}`", count, mnemonic));
  return join(parts, ", ");
}

struct Case {
  std::string arch;
  std::string template_name;
  std::string kind;  // of problem
  std::string work;  // the instruction that the main loop is for
  int64_t least_occupancy;
  double most_other_vector_work;  // instructions for each one of `work`
};

class AmdCode : public testing::Test {
 protected:
  /// Leaves the loop of the default kernel, with at most one parameter changed, in `loop`.
  void inspect(const Case& test, const std::string& change = "") {
    const DeviceInfo device = DeviceInfo::typical(Target::parse(test.arch));
    const Problem problem = Problem::parse(problems.at(test.template_name) + " " + test.kind);
    SpaceDefinition definition(Catalog().get(test.template_name, {}));
    for (const auto& [name, value] : parse_assignments(change, {})) {
      const size_t index = definition.tmpl->parameter(name, {});
      definition.values[index] = {definition.tmpl->parameters[index].parse(value, {})};
    }
    const Binding binding(default_kernel(definition, problem, device).value(), problem, device);
    const CompiledKernel compiled =
        CodeCache().find_or_compile(*open_compiler(device.target), generate_source(binding));
    const Launch launch = plan_launches(binding).launches.front();
    const auto resources = *std::ranges::find(compiled.resources, launch.kernel, &KernelResources::kernel);
    const int64_t lds_bytes = resources.lds_bytes + launch.shape.lds_bytes;
    const int64_t waves = occupancy(device.target, resources.registers, lds_bytes, volume(launch.shape.block));
    const std::string listing = disassemble(compiled, device.target);
    loop = MainLoop::find(listing, test.work);
    const int64_t other_vector_work = loop.count({"v_"}) - (test.work.starts_with("v_") ? loop.count({test.work}) : 0);

    fmt::print("| {} | {} | {} | {} | {} | {} | {} | {} | {} | {} | {} | {} | {} |\n", test.arch, test.template_name,
               trim(test.kind + " " + change), resources.registers, resources.spill_bytes, lds_bytes, waves,
               loop.instructions.size(), tally(loop.starting_with({test.work})),
               tally(loop.starting_with(MainLoop::global_loads)), tally(loop.starting_with(MainLoop::lds_reads)),
               loop.count(MainLoop::lds_writes), other_vector_work);

    SCOPED_TRACE(test.arch + " " + test.kind);
    EXPECT_EQ(resources.spill_bytes, 0);
    EXPECT_THAT(listing, testing::Not(AnyOf(testing::HasSubstr("scratch_"), testing::HasSubstr("flat_"))));
    EXPECT_GE(waves, test.least_occupancy);
    EXPECT_GT(loop.count({test.work}), 0) << "no loop of one block has " << test.work;
    EXPECT_LE(other_vector_work, test.most_other_vector_work * loop.count({test.work}));
  }

  void expect_only_wide_loads(const std::string& kind) const {
    EXPECT_GT(loop.count(MainLoop::global_loads), 0);
    EXPECT_THAT(loop.starting_with(MainLoop::global_loads),
                Each(testing::AllOf(StartsWith(kind), AnyOf(EndsWith("dwordx4"), EndsWith("b128")))));
  }

  /// The most memory instructions that follow one another with no matrix instruction between them.
  int64_t longest_memory_run() const {
    int64_t run = 0, longest = 0;
    for (const std::string& mnemonic : loop.starting_with({"v_mfma", "ds_", "buffer_"})) {
      run = mnemonic.starts_with("v_mfma") ? 0 : run + 1;
      longest = std::max(longest, run);
    }
    return longest;
  }

  // The figures are those of a hipRTC that knows all the targets, which is 6.3 or later.
  void SetUp() override {
    try {
      const Target newest = Target::parse("gfx1201");
      const KernelSource nothing = {newest, "extern \"C\" __global__ void nothing() {}", {"nothing"}};
      disassemble(CodeCache().find_or_compile(*open_compiler(newest), nothing), newest);
    } catch (const Error& error) {
      TEMPER_SKIP_WITHOUT_COMPILER(error.what());
    }
  }

  const std::map<std::string, std::string> problems = {
      {"gemm_mma", "op=gemm m=4096 n=4096 k=4096"},
      {"gemm_skinny", "op=gemm m=16384 k=16384"},
      {"gemm_tiled", "op=gemm m=4096 n=4096 k=4096"},
      {"conv_implicit", "op=conv n=64 c=256 k=256 input=28 filter=3 pad=1"},
      {"gemv", "op=gemm m=16384 n=1 k=16384"},
      {"elementwise_vector", "op=elementwise size=100000000"},
  };
  MainLoop loop;
};

TEST_F(AmdCode, GemmLoopsAreOneBlockOfWideLoadsAndProducts) {
  for (const Case& test : std::vector<Case>{
           {"gfx90a", "gemm_mma", "dtype=bf16 layout=TN", "v_mfma", 2, 0.25},
           {"gfx90a", "gemm_mma", "dtype=fp64 layout=NN", "v_mfma", 2, 0.25},
           {"gfx942", "gemm_mma", "dtype=bf16 layout=TN", "v_mfma", 2, 0.25},
           {"gfx942", "gemm_mma", "dtype=fp16 layout=NT", "v_mfma", 2, 1.25},
           {"gfx942", "gemm_mma", "dtype=e4m3fnuz layout=TN", "v_mfma", 2, 0.25},
           {"gfx942", "gemm_mma", "dtype=fp32 layout=NN", "v_mfma", 2, 0.25},
           {"gfx1100", "gemm_mma", "dtype=fp16 layout=TN", "v_wmma", 4, 1},
           {"gfx1201", "gemm_mma", "dtype=fp16 layout=TN", "v_wmma", 4, 1},
           {"gfx1030", "gemm_tiled", "dtype=fp16 layout=TN", "v_dot2", 8, 0.1},
           {"gfx1030", "gemm_tiled", "dtype=int8 layout=TN", "v_dot4", 8, 0.1},
       }) {
    inspect(test);
    expect_only_wide_loads("buffer_load");
  }
}

TEST_F(AmdCode, SchedulesOrderTheLoopAsTheySay) {
  const Case test = {"gfx942", "gemm_mma", "dtype=bf16 layout=TN", "v_mfma", 2, 0.25};
  inspect(test, "schedule=intrawave");
  EXPECT_LE(longest_memory_run(), 2);
  inspect(test, "schedule=interwave");
  EXPECT_GE(longest_memory_run(), 16);
  EXPECT_GT(loop.count({"s_setprio"}), 0);
}

TEST_F(AmdCode, SchedulesOrderTheConvolutionsLoopToo) {
  const Case test = {"gfx942", "conv_implicit", "dtype=bf16 layout=NHWC direction=fwd", "v_mfma", 2, 4};
  inspect(test, "buffer_loads=1 schedule=intrawave");
  const int64_t interleaved = longest_memory_run();
  expect_only_wide_loads("buffer_load");
  inspect(test, "buffer_loads=1 schedule=interwave");
  EXPECT_GT(longest_memory_run(), interleaved);
  EXPECT_GT(loop.count({"s_setprio"}), 0);
}

TEST_F(AmdCode, TheSkinnyGemmsLoopIsOnlyLoadsAndProducts) {
  for (const Case& test : std::vector<Case>{
           {"gfx90a", "gemm_skinny", "dtype=bf16 layout=TN n=16", "v_mfma", 1, 0},
           {"gfx942", "gemm_skinny", "dtype=bf16 layout=TN n=16", "v_mfma", 1, 0},
           {"gfx942", "gemm_skinny", "dtype=bf16 layout=TN n=128", "v_mfma", 1, 0},
           {"gfx942", "gemm_skinny", "dtype=e4m3fnuz layout=TN n=32", "v_mfma", 1, 0},
       }) {
    inspect(test);
    expect_only_wide_loads("buffer_load");
    const LoopCounts counts = loop.counts();
    EXPECT_EQ(counts.lds_reads + counts.lds_writes + counts.barriers, 0);
    EXPECT_GE(2 * counts.load_distance, counts.matrix);  // half of the loads are always in flight
  }
}

TEST_F(AmdCode, StreamingLoopsKeepManyWideLoadsInFlight) {
  for (const Case& test : std::vector<Case>{
           {"gfx942", "gemv", "dtype=fp16 layout=TN", "v_dot2", 4, 1},
           {"gfx942", "elementwise_vector", "dtype=fp16 function=add", "global_store", 8, 50},
       }) {
    inspect(test);
    expect_only_wide_loads("global_load");
    EXPECT_GE(loop.count(MainLoop::global_loads), 4);
  }
}

}  // namespace
}  // namespace temper
