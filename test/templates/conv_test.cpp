// Verifies the convolution templates on the emulator, with `temper check`. Each check also tries neighbouring sizes.
#include <random>

#include <fmt/core.h>

#include "base/files.h"
#include "environment.h"
#include "jit/compiler.h"

namespace temper {
namespace {

/// Every problem is tried in all directions, unless it names one. A problem that the template does not serve fails.
void expect_right(const std::string& arch, const std::string& name, const std::string& parameters,
                  const std::vector<std::string>& problems) {
  // Other tests compile for the GPUs, which would double the time here.
  const ScopedVariable no_hiprtc("TEMPER_HIPRTC", "none");
  const ScopedVariable no_nvrtc("TEMPER_NVRTC", "none");
  std::string text = fmt::format(
      "defaults: {{op: conv, direction: [fwd, bwd_data, bwd_weight]}}\ntemplates: {{{}: {{{}}}}}\nproblems:\n", name,
      parameters);
  for (const std::string& problem : problems) text += fmt::format("  - {{{}}}\n", problem);
  const TemporaryFolder folder;
  write_file_atomically(folder / "conv.yaml", text);
  const ProgramResult result = run_program(
      {TEMPER_PROGRAM, "check", folder / "conv.yaml", "--template", name, "--budget", "1", "--device", "emu:" + arch});
  EXPECT_TRUE(result.succeeded()) << result.output;
}

/// The greatest sizes that are drawn.
struct Limits {
  int filter = 3;
  int groups = 2;
  int group_c = 7;
  int group_k = 7;
};

std::vector<std::string> random_problems(const std::string& kind, int axes, int count, const Limits& limits = {}) {
  std::mt19937 random(axes);
  const auto between = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
  std::vector<std::string> problems;
  while (std::ssize(problems) < count) {
    std::array<std::string, 5> extents;
    for (int axis = 0; axis < axes; ++axis) {
      const int filter = between(1, limits.filter);
      const int dilation = between(1, 2);
      const int pad = between(0, 4 - axes);
      const int input = std::max(1, dilation * (filter - 1) + 1 - 2 * pad) + between(0, 12 / axes);
      const std::array numbers = {input, filter, between(1, 3), pad, dilation};
      for (size_t i = 0; i < extents.size(); ++i) extents[i] += fmt::format("{}{}", axis > 0 ? "x" : "", numbers[i]);
    }
    const std::array sizes = {between(1, 2), between(1, limits.groups), between(1, limits.group_c),
                              between(1, limits.group_k)};
    problems.push_back(
        fmt::format("{}, n: {}, groups: {}, c: {}, k: {}, input: {}, filter: {}, stride: {}, pad: {}, dilation: {}",
                    kind, sizes[0], sizes[1], sizes[1] * sizes[2], sizes[1] * sizes[3], extents[0], extents[1],
                    extents[2], extents[3], extents[4]));
  }
  return problems;
}

// Fixed, so that all shapes share their code.
const std::string one_kernel =
    "merge: [1], tile_m: [32], tile_n: [32], waves_m: [2], waves_n: [2], vector_source: [1], vector_filter: [1], "
    "vector_target: [1], shape: [any]";

TEST(ConvImplicit, TakesRandomShapesOn64Lanes) {
  std::vector<std::string> problems = random_problems("dtype: fp16, layout: NHWC", 2, 5);
  // Padding as large as the filter, which leaves outputs that no input reaches.
  problems.emplace_back(
      "dtype: fp16, layout: NHWC, direction: bwd_data, n: 8, c: 16, k: 32, input: 14, filter: 1, pad: 1");
  problems.emplace_back("dtype: fp16, layout: NHWC, n: 0, c: 2, k: 3, input: 1x9, filter: 1x3");
  expect_right("gfx90a", "conv_implicit", one_kernel, problems);
}

TEST(ConvImplicit, TakesRandomShapesOn32Lanes) {
  expect_right("gfx1100", "conv_implicit", one_kernel, random_problems("dtype: bf16, layout: NCDHW", 3, 3));
}

TEST(ConvImplicit, StreamsTheSumsOfRandomShapes) {
  const std::string kind = "dtype: fp16, layout: NHWC, direction: bwd_weight";
  const std::string kernel = one_kernel + ", stream_k: [1], ";
  std::vector<std::string> problems = random_problems(kind, 2, 4);
  // Four compute units leave one tile over, and then three, whose shares span tiles.
  problems.push_back(kind + ", n: [0, 9], c: [15, 23], k: 3, input: 14, filter: 3");
  expect_right("gfx90a", "conv_implicit", kernel + "reduction: [linear], persistent: [0]", problems);
  expect_right("gfx90a", "conv_implicit", kernel + "reduction: [tree], persistent: [1]", problems);
}

TEST(ConvImplicit, TakesRandomShapesInPiecesWithLoaders) {
  expect_right("sm_89", "conv_implicit", one_kernel + ", piece: [24], loaders: [4]",
               random_problems("dtype: fp32, layout: NDHWC", 3, 2));
}

TEST(ConvImplicit, TakesRandomShapesInPiecesOnASchedule) {
  expect_right("gfx1201", "conv_implicit", one_kernel + ", piece: [40], schedule: [intrawave]",
               random_problems("dtype: fp16, layout: NCHW", 2, 3));
}

// Padding makes the image too large for 32 bits, and the stride keeps the work small.
TEST(ConvImplicit, TakesAnImageThatNeedsPieces) {
  expect_right("gfx942", "conv_implicit", "tile_m: [16]",
               {"dtype: fp16, layout: NHWC, direction: fwd, n: 2, c: 3, k: 5, input: 6x7, filter: 3, pad: 70000, "
                "stride: 10000"});
}

TEST(ConvImplicit, MergesGroupsAndSplitsSums) {
  const std::string problem = "dtype: bf16, layout: NHWC, n: 2, c: 32, k: 32, groups: 8, input: 9x8, filter: 3, pad: 1";
  expect_right(
      "sm_89", "conv_implicit", "merge: [4]",
      {problem + ", direction: fwd, bias: fp32, activation: relu", problem + ", direction: bwd_data, stride: 2",
       problem + ", direction: bwd_weight, templates: {conv_implicit: {split_k: [4]}}"});
}

// Another library added these 64 parts in bf16.
TEST(ConvImplicit, AddsTheSplitsOfAPointwiseFilterAtFullWidth) {
  expect_right("gfx90a", "conv_implicit", "shape: [gemm], split_k: [64], tile_m: [16], tile_n: [16]",
               {"dtype: bf16, layout: NDHWC, direction: bwd_weight, n: 8, c: 16, k: 16, input: 16, filter: 1"});
}

TEST(ConvImplicit, LeavesZerosBetweenTheStridesOfAPointwiseFilter) {
  expect_right(
      "gfx1201", "conv_implicit", "shape: [filter1x1]",
      {"dtype: fp16, layout: NHWC, direction: bwd_data, n: 2, c: 8, k: 24, input: 5x8, filter: 1, stride: 2x3"});
}

TEST(ConvImplicit, WidensTheChannelsOfAFirstLayer) {
  expect_right("gfx942", "conv_implicit", "widen: [4]",
               {"dtype: fp16, layout: NHWC, direction: [fwd, bwd_weight], n: 2, c: 3, k: 8, input: 11x14, filter: 5x4, "
                "stride: 2, pad: 2"});
}

TEST(ConvCdna, TakesRandomShapes) {
  expect_right("gfx942", "conv_cdna", one_kernel, random_problems("dtype: bf16, layout: NCDHW", 3, 2));
}

TEST(ConvCdna, TakesStepsOfOneTapInEightWaves) {
  expect_right("gfx950", "conv_cdna", "tile_m: [96], tile_n: [128], waves_m: [2], waves_n: [4], one_tap: [1]",
               {"dtype: fp16, layout: NHWC, direction: [fwd, bwd_data], n: 2, c: 128, k: 256, groups: 2, input: 9x7, "
                "filter: 3x2, stride: 2, pad: 1"});
}

TEST(ConvImplicit, RunsWithoutMatrixCores) {
  expect_right("gfx1030", "conv_implicit", "tile_m: [32]",
               {"dtype: fp32, layout: NCHW, direction: fwd, n: 2, c: 20, k: 9, input: 6x6, filter: 1, bias: fp32, "
                "activation: gelu",
                "dtype: fp16, layout: NDHWC, direction: bwd_weight, n: 1, c: 8, k: 8, input: 4x5x3, filter: 2"});
}

TEST(ConvDepthwise, TakesChannelsLast) {
  expect_right(
      "gfx90a", "conv_depthwise", "threads: [64]",
      {"dtype: fp16, layout: NHWC, n: 2, c: 12, k: 12, groups: 12, input: [9x7, 1x2], filter: 3, stride: 2, pad: 1"});
}

TEST(ConvDepthwise, TakesChannelsFirst) {
  expect_right("gfx1201", "conv_depthwise", "threads: [64]",
               {"dtype: bf16, layout: NCHW, n: 2, c: 3, k: 3, groups: 3, input: 7x12, filter: 2x5, stride: 3x1, "
                "pad: 3x4, dilation: 2"});
}

// With few blocks, each takes several tiles through its ring.
TEST(ConvDepthwiseStaged, TakesRaggedSlabsAndStrides) {
  expect_right(
      "sm_89", "conv_depthwise_staged", "slab: [16], tile_h: [1], thread_w: [2], strips: [2], stages: [3], blocks: [1]",
      {"dtype: bf16, layout: NHWC, n: 9, c: 24, k: 24, groups: 24, input: 19x21, filter: 3x4, stride: 2, pad: 1x4"});
}

TEST(ConvDepthwiseStaged, TakesChannelsFirst) {
  const std::string problem =
      "dtype: fp32, layout: NCHW, n: 2, c: 20, k: 20, groups: 20, input: 6x9, filter: 5x2, pad: 2";
  expect_right(
      "gfx942", "conv_depthwise_staged", "slab: [16], tile_h: [2], thread_w: [4], strips: [2]",
      {problem + ", direction: fwd, dilation: 1x3, bias: fp32, activation: silu", problem + ", direction: bwd_weight"});
}

TEST(ConvDepthwiseLooped, TakesRandomShapesOn64Lanes) {
  expect_right("gfx90a", "conv_depthwise_looped", "piece: [3]",
               random_problems("dtype: fp16, layout: NCHW", 2, 2, {.filter = 11, .groups = 5, .group_c = 1}));
}

TEST(ConvDepthwiseLooped, TakesRandomShapesOn32Lanes) {
  expect_right("gfx1100", "conv_depthwise_looped", "piece: [3]",
               random_problems("dtype: bf16, layout: NDHWC", 3, 2, {.filter = 5, .groups = 5, .group_c = 1}));
}

TEST(ConvDepthwiseLooped, IsTheDefaultOnlyWhereTheFilterDoesNotFitInRegisters) {
  const auto selected = [](const std::string& rest) {
    const std::string problem = "op=conv dtype=fp16 direction=fwd n=8 c=64 groups=64 input=56 " + rest;
    return run_program({TEMPER_PROGRAM, "select", problem, "--arch", "gfx942"}).output;
  };
  for (const char* rest : {"k=64 layout=NDHWC filter=3", "k=64 layout=NCHW filter=31", "k=128 layout=NHWC filter=3"}) {
    EXPECT_THAT(selected(rest), testing::HasSubstr("conv_depthwise_looped")) << rest;
  }
  EXPECT_THAT(selected("k=64 layout=NHWC filter=7"), testing::HasSubstr("conv_depthwise_staged"));
}

TEST(ConvDirect, SharesInstructionsAmongNarrowGroups) {
  expect_right("sm_89", "conv_direct", "slab: [16], tile_h: [1], tile_w: [8], stages: [2], blocks: [1]",
               {"dtype: bf16, layout: NHWC, n: 5, c: 64, k: 64, groups: 16, input: 9x7, filter: 3, pad: 1x3"});
}

TEST(ConvDirect, TakesWideGroupsAndStrides) {
  const std::string problem = "dtype: fp16, layout: NHWC, n: 1, c: 64, k: 64, groups: 2, input: 9x17, filter: 3x1";
  expect_right("gfx90a", "conv_direct", "slab: [32], tile_h: [2]", {problem + ", stride: 2"});
  expect_right("gfx1100", "conv_direct", "slab: [32], tile_h: [2]", {problem + ", direction: bwd_data, dilation: 2"});
}

// An instruction of CDNA's covers two pixels of 16 channels.
TEST(ConvDirect, TakesChannelsFirst) {
  const std::string problem =
      "dtype: bf16, layout: NCHW, n: 3, c: 16, k: 16, groups: 8, input: 5x35, filter: 2x3, pad: 1";
  expect_right("gfx942", "conv_direct", "tile_h: [2], tile_w: [32]", {problem + ", direction: bwd_data, stride: 1x2"});
  expect_right("gfx1201", "conv_direct", "tile_h: [2], tile_w: [32]",
               {problem + ", direction: fwd, bias: bf16, activation: relu", problem + ", direction: bwd_weight"});
}

TEST(ConvPlain, TakesRandomShapes) {
  expect_right("gfx1030", "conv_plain", "split_k: [1, 32]", random_problems("dtype: fp32, layout: NDHWC", 3, 2));
}

TEST(ConvCode, UsesAmdsMatrixCores) {
  for (const auto& [arch, instruction] :
       {std::pair("gfx942", "v_mfma"), std::pair("gfx1100", "v_wmma"), std::pair("gfx1201", "v_wmma")}) {
    try {
      open_compiler(Target::parse(arch));
    } catch (const InputError& error) {
      TEMPER_SKIP_WITHOUT_COMPILER(error.what());
    }
    for (const char* name : {"conv_direct", "conv_implicit"}) {
      const ProgramResult result =
          run_program({TEMPER_PROGRAM, "compile",
                       "op=conv dtype=bf16 layout=NHWC direction=fwd n=8 c=64 k=64 groups=4 input=4 filter=2",
                       "--template", name, "--arch", arch, "--budget", "1", "--isa"});
      if (result.output.find("llvm-objdump is missing") != std::string::npos)
        TEMPER_SKIP_WITHOUT_COMPILER(result.output);
      EXPECT_THAT(result.output, testing::HasSubstr(instruction)) << name << " on " << arch;
    }
  }
}

}  // namespace
}  // namespace temper
