#include <cstring>
#include <random>

#include <fmt/core.h>

#include "base/rejected.h"
#include "core/launch_plan.h"
#include "core/size_rules.h"
#include "problem/problem_file.h"
#include "space/generate.h"
#include "space/space_edits.h"

namespace temper {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::Optional;

const DeviceInfo mi300 = DeviceInfo::typical(Target::parse("gfx942"));
const Problem add = Problem::parse("op=elementwise dtype=fp32 function=add size=1000");

/// Tests add keys from line 7 on.
const std::string adder = R"yaml(name: adder
op: elementwise
source: adder.hip
parameters: {block: [64, 128, 256], unroll: [1, 2, 4], order: [up, down]}
derived: {per_block: block * unroll}
launches: [{kernel: add, grid: ["cdiv(size, per_block)"], block: [block], args: [a, out, {i32: size}, {f32: alpha1}]}]
)yaml";

std::shared_ptr<const Template> describe(const std::string& descriptor, const std::string& source = "int x;\n") {
  return restore_template({"t.yaml", {{"t.yaml", descriptor}, {"adder.hip", source}}}, "test");
}

std::string replaced(std::string text, const std::string& old, const std::string& by) {
  return text.replace(text.find(old), old.size(), by);
}

std::vector<SpaceDefinition> edited(const std::string& edits) {
  Workload workload;
  read_problem_file(YamlNode::parse("problems: [" + add.text() + "]\n" + edits, "p.yaml"), workload);
  Catalog catalog;
  catalog.add(describe(adder + "hints: [per_block <= 256, order == 'up']"));
  return define_spaces(workload.items().at(0), catalog, {"adder"});
}

TEST(Catalog, ServesEveryUsualGemmOnEveryTarget) {
  const Catalog catalog;
  for (const char* arch : {"gfx906", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201", "sm_80", "sm_90a"}) {
    const DeviceInfo device = DeviceInfo::typical(Target::parse(arch));
    for (const std::string fields :
         {"dtype=bf16 layout=TN m=4096 n=1 k=4096", "dtype=fp16 layout=NT m=1023 n=1025 k=1027 beta=2",
          "dtype=fp64 layout=NN m=3 n=2097153 k=15", "dtype=fp32 layout=TT m=1 n=1 k=0 batch=70000"}) {
      const Problem problem = Problem::parse("op=gemm " + fields);
      size_t defaults = 0;
      for (const SpaceDefinition& space : define_spaces({problem}, catalog)) {
        const std::optional<Kernel> kernel = default_kernel(space, problem, device);
        if (!kernel) continue;
        ++defaults;
        EXPECT_FALSE(plan_launches(Binding(*kernel, problem, device)).launches.empty()) << kernel->text();
      }
      EXPECT_GT(defaults, 0) << fields << " on " << arch;
    }
  }
}

TEST(Catalog, ReadsAFolderAndKeepsTheFilesThatATemplateUses) {
  const TemporaryFolder folder;
  write_file_atomically(folder / "mine/adder.yaml", adder);
  write_file_atomically(folder / "mine/problems.yaml", "problems: []");
  write_file_atomically(folder / "mine/adder.hip", "#include \"../shared.h\"\n#include \"../shared.h\"\n");
  Catalog catalog;
  EXPECT_THAT([&] { catalog.add_folder(folder.path()); }, rejected("adder.hip:1: cannot find '../shared.h'"));

  write_file_atomically(folder / "shared.h", "#pragma once\nint shared;\n");
  catalog.add_folder(folder.path());
  const auto tmpl = catalog.get("Adder", {});
  EXPECT_THAT(tmpl->body, HasSubstr("int shared;"));
  EXPECT_EQ(tmpl->body.find("int shared;"), tmpl->body.rfind("int shared;"));
  EXPECT_EQ(restore_template(*tmpl->files, "copy")->body, tmpl->body);

  write_file_atomically(folder / "mine/again.yml", adder);
  EXPECT_THAT([&] { catalog.add_folder(folder.path()); }, rejected("again.yml:1: 'adder' is also the name in"));
}

TEST(Catalog, RefusesAnIncludeFromOutsideTheFolder) {
  const TemporaryFolder folder;
  const std::string secret = folder / "notes.h";
  write_file_atomically(secret, "int secret;");
  write_file_atomically(folder / "mine/adder.yaml", adder);
  fs::create_symlink(secret, folder / "mine/link.h");
  fs::create_directory_symlink(folder.path(), folder / "mine/.up");
  for (const std::string& name :
       std::vector<std::string>{'"' + secret + '"', "\"../notes.h\"", "\"link.h\"", "\".up/notes.h\"",
                                '<' + secret + '>', "<../notes.h>", "MACRO"}) {
    write_file_atomically(folder / "mine/adder.hip", "#if 0\n#include " + name + "\n#endif\n");
    EXPECT_THAT([&] { Catalog().add_folder(folder / "mine"); }, AllOf(rejected("adder.hip:2: "), rejected("refused")))
        << name;
  }

  for (const std::string hidden : {"/* a */ #include ", "#/**/include", "#inc\\\nlude "}) {
    write_file_atomically(folder / "mine/adder.hip", fmt::format("{}\"{}\"\n", hidden, secret));
    EXPECT_THAT([&] { Catalog().add_folder(folder / "mine"); }, rejected("is refused")) << hidden;
  }

  // An imported kernel stays where it was, and only a source file may.
  write_file_atomically(folder / "mine/adder.yaml", replaced(adder, "adder.hip", "../notes.h"));
  EXPECT_NO_THROW(Catalog().add_folder(folder / "mine"));
  fs::rename(secret, folder / "notes.txt");
  write_file_atomically(folder / "mine/adder.yaml", replaced(adder, "adder.hip", "../notes.txt"));
  EXPECT_THAT([&] { Catalog().add_folder(folder / "mine"); }, rejected("refused"));
}

TEST(Descriptor, SaysWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {adder + "constraint: []", "(t.yaml):7: unknown key 'constraint' in a descriptor; did you mean 'constraints'?"},
      {adder + "constraints: [blok > 1]", ":7: unknown name 'blok' in 'blok > 1'; did you mean 'block'?"},
      {adder + "applies: [per_block > 1]", ":7: 'per_block > 1' depends on a parameter"},
      {adder + "default: {block: 96}", ":7: 96 is not a value of block"},
      {adder + "default: {block: 64, Block: 128}", ":7: duplicate key 'block'"},
      {adder + "targets: [mi300]", ":7: 'mi300' is not a GPU architecture"},
      {adder + "version: 2\nnovelty: 1", ":7: this descriptor has format version 2"},
      {replaced(adder, "{i32: size}", "size"), ":6: unknown buffer 'size'; give a number its type"},
      {replaced(adder, "unroll: [", "size: ["), ":4: the name 'size' is already taken"},
      {replaced(adder, "[1, 2, 4]", "{from: 1, to: 1e9}"), ":4: unroll has more than 100000 values"},
      {replaced(adder, "adder.hip", "gone.hip"), ":3: cannot find 'gone.hip'"}};
  for (const auto& each : cases) EXPECT_THAT([&] { describe(each.first); }, rejected(each.second)) << each.first;
}

TEST(Descriptor, KeepsNamesFromBecomingPathsOptionsOrCode) {
  for (const std::string name : {"..", "a/b", "-o", "a b", "$HOME"}) {
    EXPECT_THAT([&] { describe(replaced(adder, "adder", "'" + name + "'")); }, rejected("cannot be called")) << name;
  }
  EXPECT_THAT([] { describe(replaced(adder, "order", "'x; int y'")); }, rejected("cannot stand in source code"));
  EXPECT_THAT([] { describe(replaced(adder, "kernel: add", "kernel: 'f()'")); }, rejected("cannot be a function's"));

  const std::string descriptor = replaced(replaced(adder, "adder.hip", R"("a\"\n#error.hip")"), "derived: {",
                                          R"(derived: {word: "'\"); stray code'", )");
  const auto tmpl = restore_template({"t.yaml", {{"t.yaml", descriptor}, {"a\"\n#error.hip", ""}}}, "test");
  EXPECT_THAT(generate_source(Binding(Kernel::parse(tmpl, ""), add, mi300)).text,
              AllOf(HasSubstr("#line 1 \"a__#error.hip\"\n"), Not(HasSubstr("stray code"))));
}

TEST(Source, HoldsWhatIsCompiledInAndNothingElse) {
  const auto tmpl = describe(adder + "specialize: [dtype]\nruntime: [unroll]");
  EXPECT_THAT(generate_constants(Binding(Kernel::parse(tmpl, "block=128 order=DOWN"), add, mi300)),
              AllOf(HasSubstr("namespace cfg {\nusing dtype = temper::fp32;\nconstexpr int block = 128;\n"
                              "constexpr long long order = temper::name(\"down\");\n}"),
                    HasSubstr("const temper::fp32* a;")));
}

TEST(CandidateSpace, CountsWhatEachConstraintRemoved) {
  const auto tmpl = describe(adder + "constraints: [block > 64, per_block <= 512]\nhints: [order == 'up']");
  const CandidateSpace space(SpaceDefinition(tmpl), add, mi300);
  EXPECT_EQ(space.combinations(), 18);
  EXPECT_EQ(space.points().size(), 5);
  EXPECT_THAT(space.removals(),
              IsSupersetOf({FieldsAre("block > 64", 6, false), FieldsAre("per_block <= 512", 2, false),
                            FieldsAre("order == 'up'", 5, true)}));
  for (const uint64_t point : space.points()) {
    const Kernel kernel = Kernel::parse(tmpl, space.kernel(point).parameter_text());
    EXPECT_EQ(space.find(kernel), point);
    EXPECT_EQ(find_objection(kernel, add, mi300), std::nullopt);
  }
  EXPECT_EQ(space.find(Kernel::parse(tmpl, "block=64")), std::nullopt);
}

TEST(CandidateSpace, SaysWhyItIsEmpty) {
  const auto emptiness = [](const std::string& keys, const Problem& problem = add) {
    return CandidateSpace(SpaceDefinition(describe(adder + keys)), problem, mi300).emptiness();
  };
  EXPECT_THAT(emptiness("constraints: [block > 256]"), Optional(HasSubstr("'block > 256' removed 18")));
  EXPECT_THAT(emptiness("applies: [size < 10]"), Optional(HasSubstr("it needs size < 10")));
  EXPECT_THAT(emptiness("targets: [nvidia]"), Optional(HasSubstr("it targets nvidia")));
  EXPECT_THAT(emptiness("", Problem::parse("op=elementwise dtype=fp32 function=add size=2147483648")),
              Optional(HasSubstr("size must fit an i32")));
  EXPECT_EQ(emptiness("hints: [block > 256]"), std::nullopt);
}

TEST(CandidateSpace, ItsDefaultIsTheValidOneWithTheLowestEstimate) {
  const auto chosen = [](const std::string& keys) {
    return default_kernel(SpaceDefinition(describe(adder + keys)), add, mi300)->parameter_text();
  };
  EXPECT_EQ(chosen("constraints: [unroll > 1]"), "block=64 unroll=2 order=up");
  EXPECT_EQ(chosen("default: [{block: 64}, {block: 128}, {block: 256}]\nconstraints: [block < 256]\n"
                   "estimate: 1000 - block"),
            "block=128 unroll=1 order=up");
}

TEST(SpaceEdits, NarrowWidenAndConstrain) {
  const SpaceDefinition space =
      edited("templates: {ADDER: {Block: {from: 512, to: 2048, times: 2}}}\nconstraints: [unroll < 4]").at(0);
  EXPECT_THAT(space.values[0], ElementsAre(512, 1024, 2048));
  // The hint on block is lifted, the one on order stays, and no block has 2048 threads.
  EXPECT_EQ(CandidateSpace(space, add, mi300).points().size(), 4);

  EXPECT_THAT([] { edited("templates: {ader: {}}"); }, rejected("p.yaml:2: unknown template 'ader'; did you mean"));
  EXPECT_THAT([] { edited("templates: {adder: {unrol: 1}}"); }, rejected("did you mean 'unroll'?"));
  EXPECT_THAT([] { edited("templates: {adder: {block: 1, BLOCK: 2}}"); }, rejected("duplicate key 'block'"));
  EXPECT_THAT([] { edited("constraints: [per_blok < 4]"); }, rejected("did you mean 'per_block'?"));
}

TEST(SizeRules, SayWhatABindingSays) {
  std::mt19937_64 random;
  const auto random_gemm = [&] {
    std::string text = "op=gemm dtype=fp16 layout=TN";
    for (const std::string field : {" m=", " n=", " k="})
      text += field + std::to_string(random() % 40 << random() % 12);
    return Problem::parse(text + (random() % 4 == 0 ? " batch=3 beta=1" : ""));
  };
  const Catalog catalog;
  std::array<int, 2> verdicts{};
  for (const DeviceInfo& device : {mi300, DeviceInfo::typical(Target::parse("sm_90a"))}) {
    for (int round = 0; round < 4; ++round) {
      const Problem example = random_gemm();
      for (const SpaceDefinition& definition : define_spaces({example}, catalog)) {
        const CandidateSpace space(definition, example, device);
        for (int i = 0; i < 50 && !space.points().empty(); ++i) {
          const Kernel kernel = space.kernel(space.points()[random() % space.points().size()]);
          const Problem problem = random_gemm();
          SCOPED_TRACE(kernel.text() + " on " + problem.text());
          const SizeRules rules(kernel, example, device);
          const bool serves = rules.serves(problem);
          ++verdicts.at(serves);
          ASSERT_EQ(serves, !find_objection(kernel, problem, device));
          if (!serves) continue;
          const Binding binding(kernel, problem, device);
          ASSERT_EQ(rules.estimate(problem), binding.estimate());
          ASSERT_TRUE(rules.serves(problem, {.workspace_bytes = binding.workspace_bytes()}));
          ASSERT_FALSE(rules.serves(problem, {.workspace_bytes = binding.workspace_bytes() - 1}));
          const SelectionLimits any_pointers{.element_aligned = true};
          ASSERT_EQ(rules.serves(problem, any_pointers), any_pointers.allow(binding));
        }
      }
    }
  }
  EXPECT_THAT(verdicts, testing::Each(testing::Gt(100)));
}

TEST(SizeRules, AllowAGuardedDivisionByZeroAndNoOther) {
  const auto serves = [](const std::string& keys) {
    return SizeRules(Kernel::parse(describe(adder + keys), ""), add, mi300).serves(add);
  };
  EXPECT_TRUE(serves("constraints: [size == 1000 or 1 // (size - 1000)]"));
  EXPECT_FALSE(serves("constraints: [1 // (size - 1000) or True]"));
}

TEST(LaunchPlan, LaysOutArgumentsAsACStruct) {
  const LaunchPlan plan = plan_launches(Binding(Kernel::parse(describe(adder), "block=128 unroll=2"), add, mi300));
  const Launch& launch = plan.launches.at(0);
  EXPECT_EQ(launch.shape.grid, (Extent3{4, 1, 1}));
  EXPECT_THAT(launch.arguments.offsets, ElementsAre(0, 8, 16, 20));
  int32_t size = 0;
  std::memcpy(&size, &launch.arguments.bytes.at(16), sizeof size);
  EXPECT_EQ(size, 1000);
  EXPECT_THAT(launch.arguments.scalars, ElementsAre(FieldsAre(20, 0, false)));
}

TEST(LaunchPlan, KeepsTheAxesThatAnIm2colMapAsksFor) {
  const std::string map =
      "{tensor_map: a, extents: [8, 9, 7, 1, 2], strides: [8, 72, 500, 504], box: [8, block], "
      "im2col: {axes: unroll + 1, lower: [-1, -2, 0], upper: [0, -3, 0], steps: [2, 1, 1]}}";
  const auto plan = [](const std::string& argument, const std::string& parameters) {
    const Kernel kernel = Kernel::parse(describe(replaced(adder, "{i32: size}", argument)), parameters);
    return plan_launches(Binding(kernel, add, mi300)).describe();
  };
  EXPECT_THAT(plan(map, "unroll=1"), HasSubstr("fp32 8 x 9 x 7 x 2, strides 8 x 72 x 504, box 8 x 64, swizzle 0, "
                                               "im2col with lower -1 x -2, upper 0 x -3, steps 2 x 1"));
  EXPECT_THAT(plan(map, "unroll=2"), HasSubstr("8 x 9 x 7 x 1 x 2, strides 8 x 72 x 500 x 504"));
  EXPECT_THAT([&] { plan(map, "unroll=4"); }, rejected("im2col keeps 5 of 3 axes"));
  EXPECT_THAT([&] { plan(replaced(map, "[2, 1, 1]", "[2]"), ""); }, rejected("steps has 1 values for 5 extents"));
  EXPECT_THAT([&] { plan(replaced(map, "8, block", "8"), ""); }, rejected("give a box of channels and pixels"));
}

}  // namespace
}  // namespace temper
