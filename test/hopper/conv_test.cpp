// The Hopper convolution on the emulator, and what NVRTC makes of it.
#include <fmt/core.h>

#include "cases.h"
#include "environment.h"
#include "jit/compiler.h"
#include "space/candidate_space.h"
#include "space/generate.h"

namespace temper::hopper {
namespace {

std::shared_ptr<const Template> conv_hopper() { return built_in("conv_hopper"); }

const DeviceInfo h100 = DeviceInfo::typical(Target::parse("sm_90a"));

// clang-format off
const std::vector<Case> cases = {
    {"Forward", "dtype=fp16 layout=NHWC direction=fwd filter=3x2 stride=1x2 pad=2x0 dilation=2x1 bias=fp32 activation=relu",
     "fold=0 spread=1 tile_m=128 tile_n=144 cluster_m=2", 2,
     {{"n=3 c=72 k=136 input=9x13"}, {"n=1 c=5 k=8 input=1x2"}, {"n=2 c=48 k=72 groups=3 input=4x5"}}},
    {"ForwardIn3dByStreamK", "dtype=bf16 layout=NDHWC direction=fwd filter=2x1x3 stride=2x1x1 pad=1x0x2",
     "fold=0 spread=1 tile_m=64 tile_n=48 schedule=single cluster_n=2 stream_k=1", 6,
     {{"n=2 c=136 k=16 input=3x4x5"}, {"n=1 c=200 k=8 input=1x2x3"}}},
    {"ForwardWithChannelsFirst", "dtype=bf16 layout=NCHW direction=fwd filter=1x2 pad=0x3 bias=bf16",
     "fold=0 spread=1 tile_m=128 tile_n=80 schedule=pingpong store=scalar", 1,
     {{"n=3 c=19 k=131 input=5x7"}, {"n=2 c=16 k=48 groups=2 input=3x3"}}},
    {"ForwardInPairsOfChannels", "dtype=fp16 layout=NHWC direction=fwd filter=2x1 bias=fp16",
     "fold=0 spread=1 tile_m=64 tile_n=48 schedule=single store=vector vector=2", 2, {{"n=2 c=38 k=70 input=6x7"}}},
    {"ForwardFromPlanes", "dtype=fp16 layout=NCHW direction=fwd filter=1x1 bias=fp32 activation=relu",
     "fold=0 spread=1 tile_m=64 tile_n=128 schedule=pingpong gather=threads store=vector vector=4", 1,
     {{"n=5 c=203 k=67 input=6x10"}, {"n=2 c=16 k=48 groups=2 input=2x2"}}},
    {"BackwardDataFromPlanes", "dtype=bf16 layout=NCDHW direction=bwd_data filter=1x1x1",
     "fold=0 spread=1 tile_m=128 tile_n=64 gather=threads store=vector vector=2 stream_k=1", 4,
     {{"n=3 c=24 k=520 input=2x3x7"}, {"n=1 c=48 k=16 groups=2 input=1x1x2"}}},
    {"BackwardWeightFromPlanes", "dtype=fp16 layout=NCHW direction=bwd_weight filter=1x1",
     "fold=0 spread=1 tile_m=128 tile_n=128 gather=threads store=partial", 4,
     {{"n=7 c=132 k=75 input=5x8"}, {"n=2 c=16 k=48 groups=2 input=2x4"}}},
    {"ForwardFolded", "dtype=fp16 layout=NHWC direction=fwd filter=7x5 stride=2x3 pad=3x1 c=3",
     "fold=3 spread=1 tile_m=64 tile_n=64 schedule=pingpong", 1, {{"n=3 k=24 input=17x20"}, {"n=1 k=8 input=1x3"}}},
    {"BackwardData", "dtype=bf16 layout=NHWC direction=bwd_data filter=3x2 pad=1x3 dilation=1x2",
     "fold=0 spread=1 tile_m=128 tile_n=64 cluster_n=2", 2,
     {{"n=3 c=136 k=72 input=7x9"}, {"n=2 c=48 k=144 groups=2 input=4x3"}}},
    {"BackwardDataInPhases", "dtype=fp16 layout=NDHWC direction=bwd_data filter=2x3x2 stride=2x2x3 pad=0x1x2",
     "fold=0 spread=1 tile_m=64 tile_n=32 schedule=pingpong store=vector", 3,
     {{"n=2 c=16 k=72 input=4x7x8"}, {"n=1 c=16 k=16 groups=2 input=2x1x1"}}},
    {"BackwardDataFolded", "dtype=fp16 layout=NCHW direction=bwd_data filter=7x4 stride=2x2 pad=3x0 dilation=1x3 c=3",
     "fold=3 spread=2 tile_m=64 tile_n=32 schedule=single store=scalar", 2, {{"n=2 k=20 input=13x18"}}},
    {"BackwardWeight", "dtype=fp16 layout=NHWC direction=bwd_weight filter=2x3 stride=2x1 pad=1x0 dilation=1x2",
     "fold=0 spread=1 tile_m=128 tile_n=192 store=weights cluster_m=2 stream_k=1", 6,
     {{"n=5 c=72 k=136 input=9x11"}, {"n=1 c=10 k=3 input=2x5"}, {"n=2 c=48 k=16 groups=2 input=4x5"}}},
    {"BackwardWeightInSplits", "dtype=bf16 layout=NCDHW direction=bwd_weight filter=2x1x2 pad=0x1x1",
     "fold=0 spread=1 tile_m=64 tile_n=128 schedule=single store=partial cluster_n=2", 20,
     {{"n=4 c=7 k=9 input=6x5x9"}, {"n=1 c=16 k=16 groups=2 input=2x1x3"}}},
    {"BackwardWeightFolded", "dtype=bf16 layout=NHWC direction=bwd_weight filter=5x6 stride=4x2 pad=2x1 c=3",
     "fold=3 spread=1 tile_m=64 tile_n=256 schedule=single store=partial", 2, {{"n=4 k=16 input=22x21"}}},
};
// clang-format on

using HopperConv = testing::TestWithParam<Case>;

TEST_P(HopperConv, IsRight) { EXPECT_EQ(find_fault(conv_hopper(), GetParam()), ""); }

INSTANTIATE_TEST_SUITE_P(Emulated, HopperConv, testing::ValuesIn(cases), testing::PrintToStringParamName());

const std::vector<Slip> slips = {
    {"LoadBeyondTheCorners", "ForwardFolded", "Lower + int(pixel) * Step", "Lower - 1 + int(pixel) * Step",
     "beyond a corner"},
};

using HopperConvSlip = testing::TestWithParam<Slip>;

TEST_P(HopperConvSlip, IsNoticed) { expect_noticed(*conv_hopper(), cases, GetParam()); }

INSTANTIATE_TEST_SUITE_P(Emulated, HopperConvSlip, testing::ValuesIn(slips), testing::PrintToStringParamName());

std::string random_fields(std::mt19937& random) {
  const auto between = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
  const int axes = between(0, 2) == 0 ? 3 : 2;
  std::array<std::string, 5> extents;
  for (int axis = 0; axis < axes; ++axis) {
    const int filter = between(1, 6 - axes);
    const int dilation = between(0, 3) == 0 ? 2 : 1;
    const int pad = between(0, 5 - axes);
    const int input = std::max(1, dilation * (filter - 1) + 1 - 2 * pad) + between(0, axes == 2 ? 11 : 4);
    const std::array numbers = {input, filter, between(1, 3), pad, dilation};
    for (size_t i = 0; i < extents.size(); ++i) extents[i] += fmt::format("{}{}", axis > 0 ? "x" : "", numbers[i]);
  }
  const int groups = between(0, 3) == 0 ? 2 : 1;
  const auto channels = [&] { return groups > 1 || between(0, 1) == 0 ? 8 * groups * between(1, 10) : between(1, 70); };
  const std::array sizes = {between(1, 3), groups == 1 && between(0, 2) == 0 ? between(1, 8) : channels(), channels()};
  const std::array layouts = {"NHWC", "NHWC", "NCHW", "NDHWC", "NDHWC", "NCDHW"};
  const char* layout = layouts.at(3 * (axes - 2) + between(0, 2));
  const char* direction = std::array{"fwd", "bwd_data", "bwd_weight"}.at(between(0, 2));
  return fmt::format(
      "dtype=fp16 layout={} direction={} groups={} n={} c={} k={} input={} filter={} stride={} "
      "pad={} dilation={}",
      layout, direction, groups, sizes[0], sizes[1], sizes[2], extents[0], extents[1], extents[2], extents[3],
      extents[4]);
}

// Each run draws another; --gtest_repeat=N draws N.
TEST(HopperConvAtRandom, IsRight) {
  std::mt19937 random(std::random_device{}());
  EXPECT_EQ(find_fault(conv_hopper(), random_case(conv_hopper(), random_fields(random), random)), "");
}

TEST(HopperConvDescriptor, RefusesWhatAnIm2colMapCannotSay) {
  for (const char* fields : {"layout=NHWC input=300 filter=3 pad=129", "layout=NHWC input=300 filter=3 dilation=128",
                             "layout=NDHWC input=40 filter=3 pad=17", "layout=NHWC input=30 filter=3 stride=9"}) {
    const Problem problem = Problem::parse(std::string("op=conv dtype=fp16 direction=fwd n=1 c=64 k=64 ") + fields);
    EXPECT_FALSE(default_kernel(SpaceDefinition(conv_hopper()), problem, h100)) << fields;
  }
}

TEST(HopperConvCode, DefaultsNeitherSpillNorSerialiseWgmma) {
  std::unique_ptr<Compiler> compiler;
  try {
    compiler = open_compiler(h100.target);
  } catch (const InputError& error) {
    TEMPER_SKIP_WITHOUT_COMPILER(error.what());
  }
  for (const char* fields : {"layout=NHWC direction=bwd_data c=192 k=320 input=40 filter=3 stride=2 pad=1",
                             "layout=NDHWC direction=bwd_weight c=128 k=256 input=12 filter=3 pad=1",
                             "layout=NCHW direction=fwd c=3 k=96 input=200 filter=5 stride=2"}) {
    const Problem problem = Problem::parse(std::string("op=conv dtype=bf16 n=32 ") + fields);
    const Kernel kernel = default_kernel(SpaceDefinition(conv_hopper()), problem, h100).value();
    const CompiledKernel compiled = compiler->compile(generate_source(Binding(kernel, problem, h100)));
    EXPECT_EQ(compiled.slowdown, "") << kernel.text();
    EXPECT_THAT(compiled.resources, testing::Each(testing::Field(&KernelResources::spill_bytes, 0))) << kernel.text();
  }
}

}  // namespace
}  // namespace temper::hopper
