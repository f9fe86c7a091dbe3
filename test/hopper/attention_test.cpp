// Hopper's attention, with its own source and launch plans, run on the model, and what NVRTC makes of it.
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "attention_check.h"
#include "environment.h"
#include "jit/compiler.h"
#include "slip.h"
#include "space/candidate_space.h"
#include "space/generate.h"

namespace temper::hopper {
namespace {

std::shared_ptr<const Template> attention_hopper() { return built_in("attention_hopper"); }

/// One compilation, and the problems that it runs, each with the parameters that are not compiled in.
struct AttentionCase {
  std::string name;
  std::string fields;
  std::string parameters;
  int64_t compute_units;
  std::vector<std::array<std::string, 2>> problems;
};

void PrintTo(const AttentionCase& tested, std::ostream* stream) { *stream << tested.name; }

/// The first fault, or an empty text.
std::string find_fault(const AttentionCase& tested,
                       const std::shared_ptr<const Template>& family = attention_hopper()) {
  const DeviceInfo device = hopper_with(tested.compute_units);
  std::optional<Module> module;
  unsigned seed = 0;
  for (const auto& [fields, parameters] : tested.problems) {
    const Problem problem = Problem::parse(fmt::format("op=attention {} {}", tested.fields, fields));
    const Kernel kernel = Kernel::parse(family, fmt::format("{} {}", tested.parameters, parameters));
    const Binding binding(kernel, problem, device);
    if (!module) module.emplace(binding);
    const std::string fault = check_attention(*module, binding, ++seed);
    if (!fault.empty()) {
      return fmt::format("{}: {} with {} on {} units", fault, problem.text(), kernel.text(), device.compute_units);
    }
  }
  return {};
}

// clang-format off
const std::vector<AttentionCase> attention_cases = {
    {"Prefill", "dtype=fp16 head_dim=128 lse=true", "consumers=2 tile_k=128 q_in_lds=1", 2,
     {{"heads=1 seq_q=300 seq_k=390"}, {"heads=3 seq_q=260 seq_k=260 mask=causal", "prefetch=2"},
      {"heads=1 seq_q=1 seq_k=1"}}},
    {"ThreeConsumers", "dtype=bf16 head_dim=40 lse=true", "consumers=3 tile_k=48 q_in_lds=0", 3,
     {{"heads=2 seq_q=200 seq_k=170 scale=1"}, {"heads=1 seq_q=200 seq_k=170 scale=-1 window=70"},
      {"heads=1 seq_q=450 seq_k=70 mask=causal_bottom_right"}, {"heads=1 seq_q=450 seq_k=300 mask=causal window=19"},
      {"batch=7 heads=1 seq_q=400 seq_k=400 mask=causal"}, {"heads=3 seq_q=385 seq_k=200 mask=causal", "sorted_rounds=1"}}},
    {"OneStepAWork", "dtype=fp16 head_dim=72", "consumers=2 tile_k=80 q_in_lds=1", 1,
     {{"batch=2 heads=6 seq_q=100 seq_k=77 layout=BSHD"}, {"heads=2 seq_q=130 seq_k=81", "persistent=0"}}},
    {"WidestHead", "dtype=bf16 head_dim=256", "consumers=2 tile_k=80 q_in_lds=1", 1,
     {{"heads=2 seq_q=140 seq_k=170 mask=causal_bottom_right"}}},
    {"GroupedHeads", "dtype=fp16 head_dim=8 lse=true", "consumers=4 tile_k=32 q_in_lds=0", 2,
     {{"batch=2 heads=12 kv_heads=2 seq_q=70 seq_k=90 mask=causal_bottom_right layout=BSHD"},
      {"heads=14 kv_heads=2 seq_q=20 seq_k=40 mask=causal"}, {"heads=71 kv_heads=1 seq_q=3 seq_k=40"},
      {"batch=6 heads=4 kv_heads=2 seq_q=150 seq_k=90 varlen=true total_q=330 total_k=200 mask=causal_bottom_right"},
      {"batch=6 heads=1 seq_q=150 seq_k=90 varlen=true total_q=200 total_k=100", "persistent=0 prefetch=2"}}},
    {"Bias", "dtype=fp16 head_dim=24 bias=bf16 lse=true", "consumers=2 tile_k=80 q_in_lds=1", 2,
     {{"batch=2 heads=4 kv_heads=2 seq_q=70 seq_k=248 scale=-0.2"},
      {"batch=2 heads=2 kv_heads=1 seq_q=203 seq_k=208 bias_stride_head=0 bias_stride_batch=42224 window=21"},
      {"batch=3 heads=3 kv_heads=1 seq_q=9 seq_k=96 bias_stride_batch=0 varlen=true total_q=20 total_k=150"}}},
    {"Decode", "dtype=bf16 head_dim=96 lse=true", "consumers=1 tile_k=32 is_split=1 stages=8", 20,
     {{"heads=8 kv_heads=2 seq_q=1 seq_k=700", "prefetch=4"}, {"heads=5 kv_heads=1 seq_q=2 seq_k=1200 layout=BSHD"},
      {"batch=3 heads=4 kv_heads=1 seq_q=2 seq_k=300 varlen=true total_q=4 total_k=330 mask=causal_bottom_right",
       "split_rounds=2"}}},
};
// clang-format on

class HopperAttention : public testing::TestWithParam<AttentionCase> {};

TEST_P(HopperAttention, MatchesAPlainSoftmax) { EXPECT_EQ(find_fault(GetParam()), ""); }

INSTANTIATE_TEST_SUITE_P(OnTheModel, HopperAttention, testing::ValuesIn(attention_cases),
                         testing::PrintToStringParamName());

const std::vector<Slip> attention_slips = {
    {"OneKeyLeaked", "Prefill", "column < end(slot)", "column <= end(slot)", "query "},
    {"NoRescaling", "ThreeConsumers", "outputs[i] *= decays[slot_of(i)];", ";", "element "},
    {"OutputsNotAwaited", "GroupedHeads", "wait_for_wgmma_groups<0>", "wait_for_wgmma_groups<1>",
     "written while|under way"},
    {"QueriesFreedWhileRead", "ThreeConsumers", "turns_.wait();",
     "if (Kind != Step::later) queries_.free(); turns_.wait();", "may still be reading"},
    {"BiasFreedWhileRead", "Bias", "publish_lds();  // or", "//", "may still be reading"},
    {"TooFewNotes", "OneStepAWork", "turn % cfg::notes", "turn % 2", "query |deadlock"},
};

class HopperAttentionCheck : public testing::TestWithParam<Slip> {};

TEST_P(HopperAttentionCheck, Notices) {
  const Slip& slip = GetParam();
  const auto family = miswritten(*attention_hopper(), slip.right, slip.wrong);
  const auto tested = std::ranges::find(attention_cases, slip.case_name, &AttentionCase::name);
  ASSERT_NE(tested, attention_cases.end());
  EXPECT_THAT(find_fault(*tested, family), testing::ContainsRegex(slip.symptom));
}

INSTANTIATE_TEST_SUITE_P(Slips, HopperAttentionCheck, testing::ValuesIn(attention_slips),
                         testing::PrintToStringParamName());

/// A valid kernel from anywhere in the space, on a problem of a few of its tiles.
AttentionCase random_attention(unsigned seed) {
  std::mt19937 random(seed);
  const auto pick = [&](const std::vector<std::string>& texts) { return texts[random() % texts.size()]; };
  const auto up_to = [&](unsigned most) { return 1 + random() % most; };
  const auto batch = up_to(3);
  const auto kv_heads = up_to(2);
  const auto group = up_to(random() % 2 == 0 ? 2 : 12);
  const auto seq_q = up_to(random() % 3 == 0 ? 4 : 400 / group);
  const std::string bias = pick({"none", "none", "none", "fp16"});
  const auto seq_k = bias == "none" ? up_to(600) : 8 * up_to(75);
  const std::string packed =
      fmt::format("varlen=true total_q={} total_k={}", up_to(batch * seq_q), up_to(batch * seq_k));
  const std::string fields =
      fmt::format("dtype={} head_dim={} bias={} lse=true", pick({"fp16", "bf16"}), 8 * up_to(up_to(32)), bias);
  const std::string sizes = fmt::format(
      "batch={} heads={} kv_heads={} seq_q={} seq_k={} mask={} window={} scale={} {}", batch, group * kv_heads,
      kv_heads, seq_q, seq_k, pick({"none", "causal", "causal_bottom_right"}), random() % 3 == 0 ? up_to(300) : 0,
      pick({"0", "0.02", "0.5", "-0.25"}), pick({"layout=BHSD", "layout=BSHD", packed}));
  const Problem problem = Problem::parse(fmt::format("op=attention {} {}", fields, sizes));
  const DeviceInfo device = hopper_with(up_to(12));
  for (;;) {
    Kernel kernel{attention_hopper()};
    for (const Parameter& each : kernel.family->parameters) {
      kernel.parameters.push_back(each.values[random() % each.values.size()]);
    }
    if (!find_objection(kernel, problem, device)) {
      return {"Random", fields, kernel.parameter_text(), device.compute_units, {{sizes}}};
    }
  }
}

// --gtest_repeat=N draws N of them.
TEST(HopperAttentionAtRandom, MatchesAPlainSoftmax) {
  static unsigned seed = 0;
  EXPECT_EQ(find_fault(random_attention(++seed)), "");
}

std::optional<Kernel> default_for(const std::string& fields) {
  return default_kernel(SpaceDefinition(attention_hopper()), Problem::parse("op=attention dtype=bf16 " + fields),
                        hopper_with(132));
}

TEST(HopperAttentionDescriptor, LeavesWhatTmaCannotReadToThePortableTemplate) {
  for (const char* fields :
       {"seq_k=0", "seq_k=64 bias=fp32", "seq_k=60 bias=bf16", "seq_k=64 bias=bf16 bias_stride_head=4100"}) {
    EXPECT_FALSE(default_for(std::string("heads=4 seq_q=64 head_dim=64 ") + fields)) << fields;
  }
}

TEST(HopperAttentionDescriptor, HasADefaultForEveryHeadSize) {
  for (int size = 8; size <= 256; size += 8) {
    EXPECT_TRUE(default_for(fmt::format("heads=4 seq_q=999 seq_k=1000 bias=fp16 head_dim={}", size))) << size;
  }
}

TEST(HopperAttentionDescriptor, SplitsKeysOnlyWhereTilesAreFew) {
  const auto parameters = [](const std::string& batch) {
    return default_for("heads=24 kv_heads=4 seq_q=1 seq_k=6000 head_dim=128 batch=" + batch).value().parameter_text();
  };
  EXPECT_THAT(parameters("2"), testing::ContainsRegex("consumers=1 .*is_split=1"));
  EXPECT_THAT(parameters("96"), testing::ContainsRegex("consumers=1 .*is_split=0"));
}

TEST(HopperAttentionCode, DefaultsNeitherSpillNorSerialiseWgmma) {
  const DeviceInfo h100 = hopper_with(132);
  std::unique_ptr<Compiler> compiler;
  try {
    compiler = open_compiler(h100.target);
  } catch (const InputError& error) {
    TEMPER_SKIP_WITHOUT_COMPILER(error.what());
  }
  for (const char* fields : {"seq_q=4000 head_dim=256", "seq_q=250 head_dim=56 batch=33", "seq_q=1 head_dim=128"}) {
    const Problem problem = Problem::parse(std::string("op=attention dtype=bf16 heads=8 seq_k=4000 ") + fields);
    const Kernel kernel = default_kernel(SpaceDefinition(attention_hopper()), problem, h100).value();
    const CompiledKernel compiled = compiler->compile(generate_source(Binding(kernel, problem, h100)));
    EXPECT_EQ(compiled.slowdown, "") << kernel.text();
    EXPECT_THAT(compiled.resources, testing::Each(testing::Field(&KernelResources::spill_bytes, 0))) << kernel.text();
  }
}

}  // namespace
}  // namespace temper::hopper
