#include <random>
#include <thread>

#include <fmt/core.h>

#include "base/rejected.h"
#include "base/text.h"
#include "logic/logic_file.h"
#include "logic/made_up_logic.h"
#include "logic/selector.h"

namespace temper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const DeviceInfo mi300 = DeviceInfo::typical(Target::parse("gfx942"));

Problem bf16(int64_t m, int64_t n, int64_t k, const std::string& more = "") {
  return gemm(fmt::format("dtype=bf16 layout=TN m={} n={} k={} {}", m, n, k, more));
}

Kernel tiled(int tile_m, int tile_n, int split_k = 1) {
  return tiled_kernel(fmt::format("tile_m={} tile_n={} split_k={}", tile_m, tile_n, split_k));
}

Logic logic_of(const std::vector<std::pair<Problem, Kernel>>& winners, const DeviceInfo& device = mi300) {
  Logic logic = empty_logic(device, winners.at(0).first.operation().name);
  for (const auto& [problem, kernel] : winners) add_entry(logic, problem, kernel, 10);
  return logic;
}

/// With no faster template's defaults to compete.
Catalog only_tiled() { return Catalog({Catalog().get("gemm_tiled", {})}); }

Logic reread(const std::string& text) { return read_logic(YamlNode::parse(text, "l.yaml")); }

std::string replaced(std::string text, const std::string& old, const std::string& by) {
  return text.replace(text.find(old), old.size(), by);
}

int64_t parameter(const Selection& selection, const char* name) {
  return selection.kernel->parameters[selection.kernel->tmpl->parameter(name, {})];
}

/// A user's template, whose blocks take a fixed time each.
std::shared_ptr<const Template> adder(const std::string& keys = "", const std::string& source = "") {
  const std::string descriptor = R"yaml(
name: adder
op: elementwise
source: adder.hip
launches: [{kernel: add, grid: ["cdiv(size, block)"], block: 64}]
)yaml" + (keys.empty() ? "parameters: {block: [256, 384]}" : keys);
  return restore_template({"adder.yaml", {{"adder.yaml", descriptor}, {"adder.hip", source}}}, "test");
}

Problem add(int64_t size) {
  return Problem::parse(fmt::format("op=elementwise dtype=fp32 function=add size={}", size));
}

Logic random_logic(uint64_t seed) {
  std::mt19937_64 random(seed);
  const auto bytes = [&](size_t most) {
    std::string text(random() % most, ' ');
    for (char& c : text) c = random() % 2 == 0 ? static_cast<char>(random()) : "\n\r\t \"'\\#:[{*&"[random() % 13];
    return text;
  };
  Logic logic = empty_logic(DeviceInfo::typical(Target::parse(seed % 2 == 0 ? "emu:gfx90a" : "sm_90a")));
  logic.compiler = "<" + bytes(20) + ">";
  for (uint64_t count = random() % 20; count > 0; --count) {
    const std::array extras = {"", "batch=3 lda=70000", "alpha=0.5 beta=1", "bias=fp32 activation=gelu"};
    const std::array<uint64_t, 3> sizes = {random() % 70000, random() % 9, random() % 70000};
    add_entry(logic, bf16(sizes[0], sizes[1], sizes[2], extras[count % 4]), tiled(16, 64, 1 << count % 3),
              static_cast<double>(1 + random() % 99999) / 100);
  }
  logic.templates["mine"] = {"a: b.yaml", {{"a: b.yaml", bytes(200)}, {"../#.h", bytes(3)}, {"temper/core.h", "\n"}}};
  return logic;
}

TEST(LogicFile, RandomLogicReadsBackExactly) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Logic logic = random_logic(seed);
    const Logic copy = reread(write_logic(logic));
    ASSERT_EQ(copy.device.id(), logic.device.id());
    ASSERT_EQ(copy.compiler, logic.compiler);
    ASSERT_EQ(copy.templates.at("mine").texts, logic.templates.at("mine").texts);
    ASSERT_EQ(copy.entries.size(), logic.entries.size());
    for (const auto& [problem, entry] : logic.entries) {
      ASSERT_EQ(copy.entries.at(problem).kernel, entry.kernel);
      ASSERT_EQ(copy.entries.at(problem).time_us, entry.time_us);
    }
  }
}

TEST(LogicFile, SaysWhatIsWrongAndWhere) {
  const std::string good = write_logic(logic_of({{bf16(8, 8, 8), tiled(16, 16)}}));
  const std::vector<std::pair<std::string, std::string>> cases = {
      {replaced(good, "version: 1", "version: 2\nnovelty: 1"), "l.yaml:2: this logic file has format version 2"},
      {replaced(good, "time_us: 10", "time_us: 0"), "l.yaml:9: time_us is not above 0"},
      {replaced(good, "kernel: k", "kernel: x"), "is not under 'kernels'"},
      {replaced(good, "m=8", "m=8.5"), "l.yaml:9: m is '8.5'"},
      {good + good.substr(good.rfind("  - ")), "l.yaml:10: this problem has an entry already"},
      {good.substr(0, good.size() - 5), "l.yaml:9: not valid YAML"},
      {"problems: []", "this is a problem file"},
      {"", "this is not a logic file"}};
  for (const auto& each : cases) EXPECT_THAT([&] { reread(each.first); }, rejected(each.second)) << each.first;
}

TEST(LogicFile, ConcurrentUpdatesAllArriveAndANewerFileIsLeftAlone) {
  const TemporaryFolder folder;
  const Operation& operation = find_operation("gemm");
  const auto add_size = [&](int m) {
    update_logic(folder.path(), mi300, operation,
                 [&](Logic& logic) { add_entry(logic, bf16(m, 8, 8), tiled(16, 16), 1); });
  };
  {
    std::vector<std::jthread> writers;
    for (int m = 1; m <= 8; ++m) writers.emplace_back(add_size, m);
  }
  EXPECT_EQ(load_logic(folder.path()).at(0).entries.size(), 8);

  const fs::path file = folder / "gfx942-304cu-gemm.yaml";
  const std::string newer = replaced(read_file(file), "version: 1", "version: 2");
  write_file_atomically(file, newer);
  EXPECT_THAT([&] { add_size(9); }, rejected("upgrade Temper"));
  EXPECT_EQ(read_file(file), newer);
}

TEST(Logic, ReplacesAnEntryOnlyWithAKernelThatBeatIt) {
  Logic logic = logic_of({{bf16(8, 8, 8), tiled(16, 16)}});
  Winner winner{.device = mi300, .problem = bf16(8, 8, 8), .entry = {StoredKernel::of(tiled(64, 64), mi300.target), 1}};
  EXPECT_FALSE(logic.accept(winner));
  winner.beaten = {StoredKernel::of(tiled(16, 16), mi300.target).id()};
  EXPECT_TRUE(logic.accept(winner));
  EXPECT_EQ(logic.entries.at(winner.problem).kernel, winner.entry.kernel);
}

TEST(Selector, ItsChoiceDoesNotDependOnTheOrderOfEntriesOrFiles) {
  // Equal times on a regular grid make ties everywhere.
  std::vector<std::pair<Problem, Kernel>> winners;
  for (int i = 0; i < 125; ++i) {
    winners.emplace_back(bf16(64 << i % 5, 64 << i / 5 % 5, 64 << i / 25),
                         tiled_kernel(fmt::format("tile_m=64 tile_n=64 band={}", 1 + i % 7)));
  }
  const std::string text = write_logic(logic_of(winners));
  const Logic rival = logic_of({{bf16(64, 64, 64), tiled(64, 64)}, {bf16(128, 256, 128), tiled(64, 64)}});
  const auto answers = [&](std::vector<Logic> logic) {
    const Selector selector(std::move(logic), Catalog(), mi300);
    std::vector<std::string> kernels;
    for (int size = 32; size < 1200; size += 16) {
      kernels.push_back(selector.select(bf16(size, size, size)).kernel->text());
      kernels.push_back(selector.select(bf16(size, 256, 128)).kernel->text());
    }
    return kernels;
  };
  const std::vector<std::string> expected = answers({reread(text), rival});

  const size_t first_entry = text.find("  - ");
  std::vector<std::string> lines = split(text.substr(first_entry), "\n");
  std::mt19937 random;
  for (int round = 0; round < 20; ++round) {
    std::ranges::shuffle(lines, random);
    std::vector<Logic> files = {reread(text.substr(0, first_entry) + join(lines, "\n")), rival};
    std::ranges::shuffle(files, random);
    ASSERT_EQ(answers(files), expected);
  }
}

TEST(Selector, CarriesTuningToANeighbour) {
  const Selector selector({logic_of({{bf16(2047, 1034, 511), tiled(128, 64)}})}, only_tiled(), mi300);
  EXPECT_EQ(selector.select(bf16(2047, 1034, 511)).match, Match::exact);
  const Selection selection = selector.select(bf16(2047, 1119, 511));
  EXPECT_EQ(selection.match, Match::nearest);
  EXPECT_EQ(*selection.kernel, tiled(128, 64));
}

TEST(Selector, TellsAWideProblemFromATallOneOfTheSameVolume) {
  const Selector selector({logic_of({{bf16(16, 4096, 4096), tiled(16, 64)}, {bf16(4096, 16, 4096), tiled(64, 16)}})},
                          only_tiled(), mi300);
  EXPECT_EQ(*selector.nearest(bf16(12, 5000, 4096)).problem, bf16(16, 4096, 4096));
  EXPECT_EQ(*selector.nearest(bf16(5000, 12, 4096)).problem, bf16(4096, 16, 4096));
}

TEST(Selector, PassesOverTheNearestWinnerWhenItWouldStartASecondWave) {
  const int64_t units = mi300.compute_units;
  Logic logic = empty_logic(mi300, "elementwise");
  add_entry(logic, add(256 * units), Kernel::parse(adder(), "block=256"), 10);
  add_entry(logic, add(384 * units), Kernel::parse(adder(), "block=384"), 14);
  const Selector selector({logic}, Catalog(), mi300);
  EXPECT_EQ(parameter(selector.select(add(256 * units - 1)), "block"), 256);

  Explanation explanation;
  EXPECT_EQ(parameter(selector.decide(add(256 * units + 1), {}, &explanation), "block"), 384);
  ASSERT_EQ(explanation.size(), 2);
  EXPECT_NEAR(explanation[0].predicted_us, 20, 0.1);
  EXPECT_NEAR(explanation[1].predicted_us, 14, 0.1);
}

TEST(Selector, WeighsTheWinnersOfTheNearestEntries) {
  const int64_t wave = 256 * mi300.compute_units;
  const auto block_if_the_fastest_ranks = [&](int64_t rank_of_fastest) {
    const std::array kernels = {Kernel::parse(adder(), "block=256"), Kernel::parse(adder(), "block=384")};
    Logic logic = empty_logic(mi300, "elementwise");
    for (int64_t rank = 1; rank <= 100; ++rank) {
      const Problem problem = add(wave + rank * wave / 16);
      const bool is_fastest = rank == rank_of_fastest;
      const Kernel& kernel = kernels.at(is_fastest ? 1 : 0);
      add_entry(logic, problem, kernel, Binding(kernel, problem, mi300).estimate() / (is_fastest ? 4 : 1));
    }
    return parameter(Selector({logic}, Catalog(), mi300).select(add(wave)), "block");
  };
  EXPECT_EQ(block_if_the_fastest_ranks(24), 384);
  EXPECT_EQ(block_if_the_fastest_ranks(25), 256);
}

TEST(Selector, SplitsAHugeKUnderATinyOutput) {
  const Problem dot = bf16(2, 2, 8'000'000);
  EXPECT_GE(parameter(Selector({}, Catalog(), mi300).select(dot), "split_k"), 128);
  const Selector with_far_logic({logic_of({{bf16(4096, 4096, 4096), tiled(128, 128)}})}, Catalog(), mi300);
  EXPECT_GE(parameter(with_far_logic.select(dot), "split_k"), 128);
  EXPECT_EQ(parameter(with_far_logic.select(dot, {.workspace_bytes = 0}), "split_k"), 1);
}

TEST(Selector, ServesAnUntunedDeviceWithDefaults) {
  const Problem problem = bf16(64, 64, 64);
  EXPECT_EQ(Selector({}, Catalog(), mi300).select(problem).match, Match::fallback);
  for (const char* other : {"gfx90a", "sm_90a", "emu:gfx942"}) {
    const Logic logic = logic_of({{problem, tiled(16, 16)}}, DeviceInfo::typical(Target::parse(other)));
    EXPECT_EQ(Selector({logic}, Catalog(), mi300).select(problem).match, Match::fallback) << other;
  }
}

TEST(Selector, TakesAnotherCardOfTheArchitectureSecond) {
  DeviceInfo smaller = mi300;
  smaller.compute_units = 228;
  const Logic other = logic_of({{bf16(64, 64, 64), tiled(16, 16)}}, smaller);
  const Selector alone({other}, Catalog(), mi300);
  EXPECT_EQ(alone.select(bf16(64, 64, 64)).tuned_on->compute_units, 228);
  const Selector both({other, logic_of({{bf16(65, 64, 64), tiled(16, 16)}})}, only_tiled(), mi300);
  const Selection selection = both.select(bf16(64, 64, 64));
  ASSERT_EQ(selection.match, Match::nearest);
  EXPECT_EQ(selection.tuned_on->compute_units, 304);
}

TEST(Selector, KeepsEveryFieldInTheKey) {
  const Problem tuned = bf16(64, 64, 64);
  const Selector selector({logic_of({{tuned, tiled(16, 16)}})}, only_tiled(), mi300);
  ASSERT_EQ(selector.select(tuned).match, Match::exact);
  const auto match_with = [&](const std::string& old, const std::string& by) {
    return selector.select(Problem::parse(replaced(tuned.text(), old, by))).match;
  };
  EXPECT_EQ(match_with("TN", "NN"), Match::fallback);
  EXPECT_EQ(match_with("bf16", "fp16"), Match::nearest);
  for (const std::string field : {"out_dtype=fp32", "b_dtype=fp16", "bias=bf16", "activation=relu", "scale_a=row",
                                  "alpha=2", "beta=1", "lda=65", "ldd=128", "batch=2"}) {
    EXPECT_EQ(match_with("k=", field + " k="), Match::nearest) << field;
  }
}

TEST(Selector, LooksPastNeighboursThatDoNotServeTheProblem) {
  const auto tmpl = adder("parameters: {block: [256, 1]}\nconstraints: [size % block == 0]");
  std::vector<std::pair<Problem, Kernel>> winners = {{add(3), Kernel::parse(tmpl, "block=1")}};
  for (int i = 1; i <= 100; ++i) winners.emplace_back(add(256 * i), Kernel::parse(tmpl, "block=256"));
  const Selector selector({logic_of(winners)}, Catalog(), mi300);
  const Selection selection = selector.select(add(25001));
  EXPECT_EQ(selection.match, Match::nearest);
  EXPECT_EQ(parameter(selection, "block"), 1);
}

TEST(Selector, NeverCrossesASpecialisedSize) {
  const Kernel fixed = Kernel::parse(adder("parameters: {block: 256}\nspecialize: [size]"), "");
  const Selector selector({logic_of({{add(512), fixed}})}, Catalog(), mi300);
  EXPECT_THAT(selector.nearby_winners(add(512)),
              ElementsAre(testing::Field(&Consideration::kernel, testing::Pointee(fixed))));
  EXPECT_THAT(selector.nearby_winners(add(513)), ElementsAre());
}

TEST(Selector, OffersTheWinnersOfOtherKindsAtTheSameSizes) {
  const Selector selector({logic_of({{gemm("dtype=fp32 layout=NN m=512 n=64 k=256"), tiled(16, 16)},
                                     {gemm("dtype=bf16 layout=NN m=512 n=64 k=256"), tiled(64, 64)},
                                     {gemm("dtype=bf16 layout=TT m=512 n=65 k=256"), tiled(64, 16)},
                                     {bf16(512, 64, 256), tiled(128, 64)}})},
                          Catalog(), mi300);
  EXPECT_THAT(selector.winners_of_other_kinds(bf16(512, 64, 256)), ElementsAre(tiled(64, 64), tiled(16, 16)));
  EXPECT_THAT(selector.winners_of_other_kinds(add(512)), ElementsAre());
}

TEST(Selector, ServesAStaleEntryAsANeighbourOfItself) {
  Logic logic = logic_of({{bf16(512, 64, 256), tiled(64, 64, 5)}});
  StoredKernel& stored = logic.entries.begin()->second.kernel;
  stored.source_hash = "older";
  stored.parameters = replaced(stored.parameters, " band=8", "");
  const Selector selector({logic}, Catalog(), mi300);
  const Selection selection = selector.select(bf16(512, 64, 256));
  EXPECT_TRUE(selection.is_stale);
  EXPECT_EQ(selection.match, Match::nearest);
  EXPECT_EQ(*selection.kernel, tiled(64, 64, 5));
  EXPECT_EQ(selector.nearest(bf16(512, 64, 256)).octaves, 0);
}

TEST(Selector, GivesEachTemplatesReasonWhenNoneServes) {
  EXPECT_THAT([] { Selector({}, Catalog(), mi300).select(gemm("dtype=complex64 layout=NN m=1 n=1 k=1")); },
              testing::ThrowsMessage<Unsupported>(HasSubstr("gemv: no complex GEMM")));
}

}  // namespace
}  // namespace temper
