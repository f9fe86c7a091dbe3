// Fragments, named conditions, architectures and the constants of estimates.
#include "base/rejected.h"
#include "space/catalog.h"
#include "space/device_facts.h"
#include "space/generate.h"
#include "space/model.h"
#include "space/refusal.h"
#include "space/space_edits.h"

namespace temper {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using testing::Optional;
using testing::StartsWith;

DeviceInfo card(const char* arch) { return DeviceInfo::typical(Target::parse(arch)); }

const DeviceInfo mi300 = card("gfx942");
const Problem add = Problem::parse("op=elementwise dtype=fp32 function=add size=1000");

/// Tests add keys from line 6 on.
const std::string adder = R"yaml(name: adder
op: elementwise
source: adder.hip
parameters: {block: [64, 128, 256]}
launches: [{kernel: add, grid: ["cdiv(size, block)"], block: [block], args: [a, out]}]
)yaml";

std::shared_ptr<const Template> describe(const std::string& keys, std::map<std::string, std::string> files = {}) {
  files.insert({{"t.yaml", adder + keys}, {"adder.hip", ""}, {"temper/core.h", ""}});
  return restore_template({"t.yaml", files}, "test");
}

int64_t value_of(const std::string& expression, const DeviceInfo& device) {
  const auto tmpl = describe("derived: {x: " + yaml_string(expression) + "}");
  return Binding(*tmpl, add, device)[tmpl->scope.find("x").value()];
}

std::string refusal(const std::string& fields, const char* arch) {
  const Problem problem = Problem::parse(fields);
  return explain_no_kernel(define_spaces({problem}, Catalog()), problem, card(arch));
}

TEST(Fragments, MayUseTheDescriptorsNamesAndGiveWayToThem) {
  const auto tmpl = describe(
      "include: [parts/tiles.yaml, parts/limits.yaml]\nderived: {span: 2 * block, cost: 7 * tiles}\n"
      "constraints: [block > 64]\nestimate: cost",
      {{"parts/tiles.yaml", "include: limits.yaml\nDerived: {tiles: 'cdiv(size, span)', cost: 1}"},
       {"parts/limits.yaml", "include: [tiles.yaml]\nconstraints: [tiles > 2]"}});
  const CandidateSpace space(SpaceDefinition(tmpl), add, mi300);
  ASSERT_EQ(space.points().size(), 1);
  EXPECT_EQ(Binding(space.kernel(space.points()[0]), add, mi300).estimate(), 7 * 4);
  EXPECT_EQ(tmpl->rules.constraints.size(), describe("")->rules.constraints.size() + 2);
}

TEST(Fragments, SayWhatIsWrongInTheirOwnFile) {
  const auto including = [](const std::string& text) {
    return [=] { describe("include: f.yaml", {{"f.yaml", text}}); };
  };
  EXPECT_THAT(including("\nderived: {x: blok}"), rejected("f.yaml:2: unknown name 'blok'"));
  EXPECT_THAT(including("source: other.hip"), rejected("f.yaml:1: unknown key 'source' in a fragment"));
  EXPECT_THAT(including("include: gone.yaml"), rejected("f.yaml:1: cannot find the fragment 'gone.yaml'"));
  EXPECT_THAT(including("derived: {x: y + 1, y: 2 * x}"), rejected("f.yaml:1: 'x' depends on itself"));
}

TEST(Fragments, AreKeptWithAUsersTemplateWhetherBuiltInOrNot) {
  const TemporaryFolder folder;
  write_file_atomically(folder / "split.yaml", R"yaml(name: split
op: gemm
source: split.hip
include: [temper/split_k.yaml, mine.yaml]
launches: [{kernel: reduce, grid: [reduce_blocks], block: [reduce_threads, reduce_teams]}]
)yaml");
  write_file_atomically(folder / "mine.yaml", "parameters: {split_k: [32]}\nderived: {sum_bytes: 4}");
  write_file_atomically(folder / "split.hip", "");
  Catalog catalog;
  catalog.add_folder(folder.path());
  TemplateFiles files = catalog.get("split", {})->files.value();
  EXPECT_THAT(files.texts, AllOf(Contains(Key("mine.yaml")), Contains(Key("temper/split_k.yaml"))));

  const auto constants = [&] {
    const Problem problem = Problem::parse("op=gemm dtype=fp32 layout=NN m=8 n=8 k=8");
    return generate_constants(Binding(Kernel::parse(restore_template(files, "copy"), ""), problem, mi300));
  };
  EXPECT_THAT(constants(), HasSubstr("reduce_teams = 16;"));
  files.texts["temper/split_k.yaml"] = "derived: {reduce_teams: 3, reduce_threads: 1, reduce_blocks: 1}";
  EXPECT_THAT(constants(), HasSubstr("reduce_teams = 3;"));
}

TEST(NamedConditions, StandInMessagesWithTheirReasons) {
  const auto emptiness = [](const std::string& keys) {
    return CandidateSpace(SpaceDefinition(describe(keys)), add, mi300).emptiness();
  };
  EXPECT_EQ(emptiness("applies: {any size: size > 0, only small sums: size < 10}"), "only small sums");
  EXPECT_EQ(emptiness("applies:\n  - size > 0\n  - only small sums: size < 10\n    reason: one block adds them"),
            "only small sums (one block adds them)");
  EXPECT_THAT(emptiness("constraints: [no small block: block > 256]"),
              Optional(HasSubstr("'no small block' removed 3")));
  EXPECT_EQ(emptiness("constraints: [block != 64, block != 128, no large block: block < 256]"),
            "none of its 3 candidates is valid: after 2 other constraints, 'no large block' removed 1");
  EXPECT_THAT([] { describe("applies: [reason: none]"); }, rejected(":6: this reason follows no condition"));
}

TEST(Refusal, BlamesOnlyTheFieldsThatRuleTheProblemOut) {
  EXPECT_THAT(
      refusal("op=gemm dtype=complex64 layout=NN m=64 n=64 k=64", "sm_90a"),
      StartsWith(
          "no template serves dtype=complex64 on sm_90a; gemm_tiled, gemm_mma, gemm_hopper, gemv: no complex GEMM"));
  EXPECT_THAT(refusal("op=gemm dtype=fp32 out_dtype=complex64 layout=NN m=64 n=64 k=64", "gfx90a"),
              StartsWith("no template serves out_dtype=complex64 on gfx90a; "));
  const std::string attention = "op=attention heads=8 kv_heads=2 seq_q=130 seq_k=130 mask=causal ";
  EXPECT_THAT(refusal(attention + "dtype=bf16 head_dim=100000", "sm_90a"),
              AllOf(StartsWith("no template serves head_dim=100000 on sm_90a; "), Not(HasSubstr("bf16"))));
  EXPECT_THAT(refusal(attention + "dtype=int8 head_dim=64", "gfx942"),
              StartsWith("no template serves dtype=int8 on gfx942; "));
}

TEST(Refusal, FollowsDerivedValuesAndBlamesNoFieldForAConstraint) {
  const auto explained = [](const std::string& keys) {
    return explain_no_kernel({SpaceDefinition(describe(keys))}, add, mi300);
  };
  EXPECT_EQ(explained("derived: {is_small: size < 10}\napplies: [dtype == 'fp32' and is_small]"),
            "no template serves size=1000 on gfx942; adder: it needs dtype == 'fp32' and is_small");
  EXPECT_THAT(explained("constraints: [block > size]"), StartsWith("no template serves this problem on gfx942; "));
}

TEST(Architectures, GiveDescriptorsAndSourcesTheSameFacts) {
  EXPECT_EQ(value_of("device.dies", mi300), 8);
  EXPECT_EQ(value_of("dtype in device.matrix_types", mi300), 1);
  EXPECT_EQ(value_of("dtype in device.matrix_types", card("sm_90a")), 0);
  EXPECT_EQ(value_of("'bf16' not in device.matrix_types", card("gfx908")), 1);
  EXPECT_EQ(value_of("device.has_async_copies", card("sm_80")), 1);
  EXPECT_THAT(target_macros(mi300.target),
              AllOf(HasSubstr("TEMPER_IS_CDNA 1\n"), HasSubstr("TEMPER_MATRIX_E4M3FNUZ 1\n"),
                    HasSubstr("TEMPER_MATRIX_E4M3 0\n"), HasSubstr("TEMPER_HAS_ASYNC_COPIES 0\n")));
  EXPECT_THAT([] { value_of("'fp61' in device.matrix_types", mi300); }, rejected("did you mean 'fp16'?"));
  EXPECT_THAT([] { value_of("device.matrix_types + 1", mi300); }, rejected("'device.matrix_types' is a set"));
}

TEST(Architectures, OneThatIsNotListedTakesItsNearestRelativesFacts) {
  const auto relative = [](const char* arch) { return Target::parse(arch).facts->names[0]; };
  for (const auto& [arch, expected] : std::map<const char*, const char*>{{"gfx90c", "gfx900"},
                                                                         {"gfx1013", "gfx1010"},
                                                                         {"gfx1036", "gfx1030"},
                                                                         {"gfx1151", "gfx1100"},
                                                                         {"gfx1300", "gfx1201"},
                                                                         {"gfx1000", "gfx1010"},
                                                                         {"sm_75", "sm_70"},
                                                                         {"sm_101", "sm_100"}})
    EXPECT_EQ(relative(arch), expected) << arch;
}

const std::string modelled =
    "constants: {launch_ns: 100, rate: 5}\nderived: {work: size // rate}\n"
    "estimate: launch_ns + work\n";

TEST(Constants, HaveASetForEachArchitecture) {
  const std::string file =
      "{family: cdna, wave_size: 64, registers: 1, lds_kib: 64, also: [gfx940], "
      "usual_card: {compute_units: 1, l2_mib: 1}, constants: {adder: {rate: 10}}}";
  Template tmpl = *describe(modelled);
  set_constants(tmpl, std::vector{read_architecture("gfx942", YamlNode::parse(file, "gfx942.yaml"))});
  const auto estimate = [&](const char* arch) { return Binding(tmpl, add, card(arch)).estimate(); };
  EXPECT_THAT((std::array{estimate("gfx942"), estimate("gfx940"), estimate("gfx90a")}), ElementsAre(200, 200, 300));
  EXPECT_THAT([&] { set_constants(tmpl, "True", {{"rat", 1}}, {}); }, rejected("did you mean 'rate'?"));
}

TEST(Constants, OfATemplateComeBeforeThoseForAllAndReachUnlistedRelatives) {
  const auto architecture = [](const std::string& name, const std::string& constants) {
    const std::string file =
        "{family: gfx11, wave_size: 32, registers: 1, lds_kib: 64, usual_card: {compute_units: 1, l2_mib: 1}, "
        "constants: {" +
        constants + "}}";
    return read_architecture(name, YamlNode::parse(file, name));
  };
  Template tmpl = *describe(modelled);
  set_constants(tmpl, std::vector{architecture("gfx1100", "all: {launch_ns: 7, rate: 2, other: 1}, adder: {rate: 10}"),
                                  architecture("gfx1201", ""), architecture("sm_80", "all: {rate: 20}")});
  const auto estimate = [&](const char* arch) { return Binding(tmpl, add, card(arch)).estimate(); };
  EXPECT_THAT((std::array{estimate("gfx1030"), estimate("gfx1100"), estimate("gfx1151"), estimate("gfx1201"),
                          estimate("sm_70"), estimate("sm_87")}),
              ElementsAre(300, 107, 107, 300, 300, 150));
  EXPECT_THAT([&] { set_constants(tmpl, std::vector{architecture("gfx1100", "adder: {rat: 1}")}); },
              rejected("did you mean 'rate'?"));
}

TEST(Constants, ReachNothingButTheEstimate) {
  EXPECT_THAT(generate_constants(Binding(Kernel::parse(describe(modelled), ""), add, mi300)), Not(HasSubstr("rate")));
  for (const char* use : {"constraints: [work > 1]", "hints: [rate > 1]", "workspace: {w: {bytes: work}}"})
    EXPECT_THAT([&] { describe(modelled + use); }, rejected("only the estimate may depend on constants")) << use;
  EXPECT_THAT([] { describe("constants: {rate: size}\nestimate: rate"); }, rejected(":6: 'rate' is not constant"));
  EXPECT_THAT([] { describe("constants: {rate: 1}"); }, rejected(":6: these constants have no estimate"));
}

}  // namespace
}  // namespace temper
