// How defaults and nearby winners compete for a problem that has no entry.
#include "logic/selector.h"

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "logic/made_up_logic.h"

namespace temper {
namespace {

using testing::HasSubstr;

const DeviceInfo h100 = DeviceInfo::typical(Target::parse("sm_90a"));

double estimate(const Kernel& kernel, const Problem& problem, const DeviceInfo& device = h100) {
  return Binding(kernel, problem, device).estimate();
}

/// The template's first kernel for the problem that has these parameters.
Kernel kernel_for(const Problem& problem, const std::string& name, const std::string& parameters) {
  SpaceDefinition space(Catalog().get(name, {}));
  for (const auto& [parameter, value] : parse_assignments(parameters, {})) {
    const size_t index = space.tmpl->parameter(parameter, {});
    space.values[index] = {space.tmpl->parameters[index].parse(value, {})};
  }
  return default_kernel(space, problem, h100).value();
}

/// The entry takes `error` times its estimate.
Selector selector_with(const Problem& tuned, const Kernel& winner, double error = 1) {
  Logic logic = empty_logic(h100, tuned.operation().name);
  add_entry(logic, tuned, winner, error * estimate(winner, tuned) / 1000);
  return {{logic}, Catalog(), h100};
}

std::shared_ptr<const Template> users_adder(const std::string& keys) {
  const std::string descriptor = R"yaml(
name: adder
op: elementwise
source: adder.hip
parameters: {block: [256, 384]}
launches: [{kernel: add, grid: ["cdiv(size, block)"], block: 64}]
)yaml" + keys;
  return restore_template({"adder.yaml", {{"adder.yaml", descriptor}, {"adder.hip", ""}}}, "test");
}

Problem add(int64_t size, const std::string& type = "fp16") {
  return Problem::parse(fmt::format("op=elementwise dtype={} function=add size={}", type, size));
}

TEST(Untuned, AFarWinnerLosesToAFasterTemplatesDefault) {
  const std::string shared = "op=conv dtype=fp16 layout=NHWC direction=fwd input=56x56 filter=3x3 stride=2 pad=1 ";
  const Problem dense = Problem::parse(shared + "n=64 c=128 k=128");
  const Problem grouped = Problem::parse(shared + "n=32 c=256 k=256 groups=32");
  for (const double error : {0.3, 1.0, 5.0}) {
    const Selector selector = selector_with(dense, kernel_for(dense, "conv_hopper", "tile_m=128 tile_n=128"), error);
    EXPECT_EQ(selector.select(grouped).match, Match::fallback);
    EXPECT_EQ(selector.select(grouped).kernel->tmpl->name, "conv_direct");
    EXPECT_EQ(selector.nearest(grouped).problem->text(), dense.text());
  }
}

TEST(Untuned, AWinOverrulesTheEstimatesOnlyNearby) {
  const auto square = [](int side) { return gemm(fmt::format("dtype=fp16 layout=NN m={0} n={0} k={0}", side)); };
  const Kernel winner = kernel_for(square(4096), "gemm_hopper", "tile_m=128 tile_n=96 schedule=cooperative");
  ASSERT_GT(estimate(winner, square(4096)),
            1.1 * estimate(*Selector({}, Catalog(), h100).select(square(4096)).kernel, square(4096)));
  // It is so on a card that is far slower than the estimates say, too.
  for (const double error : {1.0, 10.0}) {
    const Selector selector = selector_with(square(4096), winner, error);
    EXPECT_THAT(selector.select(square(4032)).kernel->text(), HasSubstr("tile_m=128 tile_n=96"));
    EXPECT_NEAR(selector.select(square(4032)).time_us / (error * estimate(winner, square(4032)) / 1000), 1, 0.02);
    EXPECT_EQ(selector.select(square(16384)).match, Match::fallback);
  }
}

TEST(Untuned, ASlowTemplateThatWasTunedAloneDoesNotServeItsNeighbours) {
  const Problem tuned = gemm("dtype=fp16 layout=NN m=4096 n=4096 k=4096");
  const Selector selector = selector_with(tuned, kernel_for(tuned, "gemm_tiled", "tile_m=128 tile_n=128"));
  EXPECT_EQ(selector.select(tuned).kernel->tmpl->name, "gemm_tiled");
  EXPECT_EQ(selector.select(gemm("dtype=fp16 layout=NN m=4096 n=4000 k=4096")).kernel->tmpl->name, "gemm_hopper");
}

TEST(Untuned, SplitsAreChosenForTheSizeAsked) {
  const auto splits = [](const Selection& selection) {
    return selection.kernel->parameters[selection.kernel->tmpl->parameter("split_k", {})];
  };
  const Problem tuned = gemm("dtype=fp32 layout=NN m=256 n=256 k=4096");
  const Selector selector = selector_with(tuned, kernel_for(tuned, "gemm_tiled", "tile_m=64 tile_n=64 split_k=16"));
  EXPECT_EQ(splits(selector.select(gemm("dtype=fp32 layout=NN m=256 n=250 k=4096"))), 16);
  EXPECT_EQ(splits(selector.select(gemm("dtype=fp32 layout=NN m=4096 n=4096 k=256"))), 1);
  const Problem long_sum = gemm("dtype=fp32 layout=NN m=64 n=64 k=500000");
  EXPECT_GE(splits(selector.select(long_sum)), 128);
  EXPECT_EQ(splits(selector.select(long_sum, {.workspace_bytes = 0})), 1);
}

TEST(Untuned, AnEntryGuidesOtherEpiloguesTypesAndAlignments) {
  const std::string tile = "tile_m=128 tile_n=208 schedule=cooperative";
  const std::string winner = tile + " cluster_m=2 split_k=1";
  const Problem aligned = gemm("dtype=bf16 layout=TN m=4096 n=3300 k=4096");
  const Problem odd = gemm("dtype=bf16 layout=TN m=4095 n=3300 k=4096");
  const Selector selector = selector_with(aligned, kernel_for(aligned, "gemm_hopper", winner));
  for (const std::string fields : {"dtype=fp16 m=4096", "dtype=bf16 m=4096 bias=bf16 activation=relu",
                                   "dtype=bf16 m=4096 beta=1", "dtype=fp16 m=4095 bias=fp32"}) {
    const Problem problem = gemm(fields + " layout=TN n=3300 k=4096");
    const Selection selection = selector.select(problem);
    EXPECT_EQ(selection.match, Match::nearest) << fields;
    EXPECT_THAT(selection.kernel->text(), HasSubstr(tile)) << fields;
    EXPECT_EQ(find_objection(*selection.kernel, problem, h100), std::nullopt);
    EXPECT_THAT(selector.nearest(problem).octaves, testing::Lt(0.3));
  }
  for (const std::string fields : {"dtype=bf16 layout=NN", "dtype=fp32 layout=TN"})
    EXPECT_EQ(selector.nearest(gemm(fields + " m=4096 n=3300 k=4096")).problem, nullptr);

  const Selector from_odd = selector_with(odd, kernel_for(odd, "gemm_hopper", winner));
  EXPECT_EQ(from_odd.select(aligned).kernel->text(), kernel_for(aligned, "gemm_hopper", winner).text());
}

TEST(Untuned, AUsersTemplateWithNoEstimateServesAtAnyDistanceButOnlyItsOwnKind) {
  Logic logic = empty_logic(h100, "elementwise");
  add_entry(logic, add(1000), Kernel::parse(users_adder(""), "block=384"), 50);
  const Selector selector({logic}, Catalog(), h100);
  EXPECT_EQ(selector.select(add(1 << 30)).kernel->text(), "adder block=384");
  EXPECT_EQ(selector.select(add(1000, "bf16")).match, Match::fallback);
}

TEST(Untuned, OnlyATemplateWithNoEstimateServesByItsPriority) {
  const auto serving = [](const std::string& keys) {
    Catalog catalog;
    catalog.add(users_adder(keys));
    return Selector({}, catalog, h100).select(add(1000)).kernel->tmpl->name;
  };
  EXPECT_EQ(serving("priority: 1"), "adder");
  EXPECT_EQ(serving("priority: -1"), "elementwise_vector");
  EXPECT_EQ(serving("priority: 1\nestimate: 1000000"), "elementwise_vector");
  EXPECT_EQ(serving("priority: -1\nestimate: 1"), "adder");
}

std::string random_problem(std::mt19937_64& random) {
  const auto pick = [&](std::initializer_list<const char*> words) { return words.begin()[random() % words.size()]; };
  const auto size = [&](int octaves) { return (1 + random() % 15) << random() % octaves; };
  std::string text;
  const auto append = [&](const auto&... words) { ((text += fmt::format("{}", words)), ...); };
  switch (random() % 5) {
    case 0:
      append("op=attention dtype=bf16 heads=8 ", pick({"head_dim=64", "head_dim=128 mask=causal"}));
      append(" seq_q=", size(8));
      append(" seq_k=", size(10));
      return text;
    case 1:
    case 2:
      append("op=conv ", pick({"dtype=fp16 layout=NHWC", "dtype=fp16 layout=NCHW", "dtype=fp32 layout=NCHW"}));
      append(pick({" direction=fwd", " direction=bwd_weight"}));
      append(pick({" filter=1", " filter=3 pad=1"}));
      append(pick({" c=64 k=128", " c=3 k=7", " c=32 k=32 groups=32", " c=128 k=128 groups=32"}));
      append(" n=", size(4));
      append(" input=", size(4));
      return text;
    default:
      append("op=gemm ", pick({"dtype=bf16 layout=TN", "dtype=fp16 layout=NT", "dtype=fp32 layout=NN"}));
      for (const char* field : {" m=", " n=", " k="}) append(field, size(10));
      return text;
  }
}

// The selector finds defaults in its own, faster way, and remembers them.
TEST(Untuned, NoTemplatesDefaultBeatsTheChoiceAndEarlierProblemsDoNotSwayIt) {
  std::mt19937_64 random(1);
  const Catalog catalog;
  for (const DeviceInfo& device : {h100, DeviceInfo::typical(Target::parse("gfx942"))}) {
    const Selector forwards({}, catalog, device);
    std::vector<std::pair<Problem, Kernel>> answers;
    for (int i = 0; i < 300; ++i) {
      const Problem problem = Problem::parse(random_problem(random));
      const Kernel chosen = *forwards.select(problem).kernel;
      answers.emplace_back(problem, chosen);
      for (const auto& tmpl : catalog.templates()) {
        const std::optional<Kernel> own = default_kernel(SpaceDefinition(tmpl), problem, device);
        if (!own) continue;
        EXPECT_LE(estimate(chosen, problem, device), 1.02 * estimate(*own, problem, device))
            << problem.text() << ": " << chosen.text() << " against " << own->text();
      }
      const SelectionLimits strictest{.workspace_bytes = 0, .element_aligned = true};
      EXPECT_TRUE(strictest.allow(Binding(*forwards.select(problem, strictest).kernel, problem, device)));
    }
    const Selector backwards({}, catalog, device);
    for (; !answers.empty(); answers.pop_back())
      ASSERT_EQ(*backwards.select(answers.back().first).kernel, answers.back().second) << answers.back().first.text();
  }
}

}  // namespace
}  // namespace temper
