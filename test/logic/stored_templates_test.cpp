// An entry of a user's template runs the source that it was verified with.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "logic/logic_file.h"
#include "logic/made_up_logic.h"
#include "logic/selector.h"

namespace temper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::StartsWith;

const DeviceInfo mi300 = DeviceInfo::typical(Target::parse("gfx942"));

Problem add(int size) { return Problem::parse(fmt::format("op=elementwise dtype=fp32 function=add size={}", size)); }

std::shared_ptr<const Template> adder(const std::string& source, const std::string& more = "") {
  const std::string descriptor = R"(name: adder
op: elementwise
source: adder.hip
parameters: {block: [64]}
launches: {kernel: add, grid: [1], block: [block], args: [problem]}
)" + more;
  return restore_template({"t.yaml", {{"t.yaml", descriptor}, {"adder.hip", source}}}, "test");
}

std::shared_ptr<const Template> scaler(const std::string& kernel, const std::string& reference, int least = 1) {
  const std::string descriptor = fmt::format(R"(name: scale
op: custom
source: scale.hip
fields: {{size: size}}
requires: {{size: size >= {}}}
buffers: {{y: {{type: fp32, extents: [size], output: true}}}}
reference: {{launches: {{kernel: plain, grid: [1], block: [1], args: [problem]}}}}
launches: {{kernel: fast, grid: [1], block: [1], args: [problem]}})",
                                             least);
  const std::string source = fmt::format("void fast() {{ {}; }}\nvoid plain() {{ {}; }}\n", kernel, reference);
  return restore_template({"t.yaml", {{"t.yaml", descriptor}, {"scale.hip", source}}}, "test");
}

Problem scale(int size, const std::shared_ptr<const Template>& tmpl) {
  return Problem::parse(fmt::format("op=scale size={}", size), {}, {tmpl->operation});
}

class StoredTemplates : public testing::Test {
 protected:
  void tune(const Problem& problem, const std::shared_ptr<const Template>& tmpl, const char* parameters = "") const {
    const StoredKernel kernel = StoredKernel::of(Kernel::parse(tmpl, parameters), mi300.target);
    update_logic(folder.path(), mi300, problem.operation(), [&](Logic& logic) {
      Winner winner{mi300, "none", problem, {kernel, 1}, {}, tmpl->files};
      if (logic.entries.contains(problem)) winner.beaten = {logic.entries.at(problem).kernel.id()};
      logic.accept(winner);
    });
  }

  /// As if another release had written the logic.
  void edit(const std::string& operation, const std::string& from, const std::string& to) const {
    const fs::path file = folder / fmt::format("{}-{}.yaml", mi300.id(), operation);
    std::string text = read_file(file);
    write_file_atomically(file, text.replace(text.find(from), from.size(), to));
  }

  Selection select(const Problem& problem, const Catalog& catalog = {}) {
    return selector_.emplace(load_logic(folder.path()), catalog, mi300).select(problem);
  }

  TemporaryFolder folder;

 private:
  std::optional<Selector> selector_;
};

TEST_F(StoredTemplates, EachEntryKeepsItsOwnVersionUntilItIsBeaten) {
  tune(add(8), adder("int first;"));
  tune(add(800), adder("int second;"));
  Catalog edited_again;
  edited_again.add(adder("int third;"));
  for (const auto& [size, source] : {std::pair(8, "first"), std::pair(800, "second")}) {
    const Selection selection = select(add(size), edited_again);
    EXPECT_THAT(selection.kernel->tmpl->body, HasSubstr(source));
    EXPECT_EQ(selection.match, Match::exact);
  }
  EXPECT_THAT(load_logic(folder.path())[0].templates, ElementsAre(Key("adder"), Key(StartsWith("adder@"))));
  tune(add(8), adder("int second;"));
  EXPECT_THAT(load_logic(folder.path())[0].templates, ElementsAre(Key("adder")));
}

TEST_F(StoredTemplates, ANewConstraintLeavesTheEntriesThatItRulesOut) {
  tune(add(8), adder("int first;"), "block=32");
  tune(add(80), adder("int first;"), "block=64");
  const auto constrained = adder("int first;", "constraints: [block > 32]");
  Catalog edited;
  edited.add(constrained);
  EXPECT_EQ(select(add(8), edited).match, Match::exact);

  tune(add(800), constrained, "block=128");
  for (const int size : {8, 80, 800}) EXPECT_EQ(select(add(size), edited).match, Match::exact) << size;
  EXPECT_EQ(select(add(80)).kernel->tmpl->files, constrained->files);
  tune(add(8), constrained, "block=64");
  EXPECT_THAT(load_logic(folder.path())[0].templates, ElementsAre(Key("adder")));
}

TEST_F(StoredTemplates, ItKeepsTheBuiltInHeadersButNotTheEmulators) {
  tune(add(8), adder("#include \"temper/dot.h\""));
  edit("elementwise", "namespace temper {", "int as_it_was; namespace temper {");
  const Template& stored = *select(add(8)).kernel->tmpl;
  EXPECT_THAT(stored.prelude, HasSubstr("as_it_was"));
  EXPECT_TRUE(stored.files->texts.contains("temper/dot.h"));
  EXPECT_THAT(stored.files->texts, testing::Each(Key(testing::Not(HasSubstr("emulat")))));
}

TEST_F(StoredTemplates, AStaleEntryServesButIsNeverExact) {
  tune(add(8), adder("int first;"), "block=96");
  edit("elementwise", "source_hash: \"", "source_hash: \"0");
  const Selection selection = select(add(8));
  EXPECT_EQ(selection.kernel->text(), "adder block=96");
  EXPECT_TRUE(selection.is_stale);
  EXPECT_EQ(selection.match, Match::nearest);
}

TEST_F(StoredTemplates, OneThatCannotBeReadSparesTheRestAndStays) {
  const auto tmpl = scaler("first", "twice");
  tune(add(8), adder("int first;"));
  tune(add(800), Catalog().get("elementwise_vector", {}), "width=4");
  tune(scale(8, tmpl), tmpl);
  edit("elementwise", "int first;", "#include \\\"temper/gone.h\\\"");
  edit("scale", "void fast", "#include \\\"temper/gone.h\\\"\\n");
  EXPECT_EQ(select(add(800)).match, Match::exact);
  EXPECT_EQ(select(add(8)).kernel->tmpl->name, "elementwise_vector");

  tune(add(80), adder("int second;"));
  tune(scale(80, tmpl), tmpl);
  EXPECT_EQ(load_logic(folder.path())[0].entries.size(), 3);
  EXPECT_EQ(load_logic(folder.path())[1].entries.size(), 2);
}

TEST_F(StoredTemplates, AnOperationsEntriesFollowItsDefinitionAndNotItsKernel) {
  const auto first = scaler("first", "twice");
  tune(scale(8, first), first);
  const auto tune_another_size = [&](const std::shared_ptr<const Template>& edited) {
    tune(scale(800, edited), edited);
    return select(scale(8, edited));
  };
  Selection selection = tune_another_size(scaler("second", "twice"));
  EXPECT_THAT(selection.kernel->tmpl->body, HasSubstr("first"));
  EXPECT_EQ(selection.match, Match::exact);

  EXPECT_NE(tune_another_size(scaler("third", "thrice")).match, Match::exact);
  EXPECT_THAT(load_logic(folder.path())[0].entries, testing::SizeIs(1));
  EXPECT_THAT(load_logic(folder.path())[0].dormant, testing::SizeIs(2));

  selection = tune_another_size(scaler("fourth", "twice"));
  EXPECT_THAT(selection.kernel->tmpl->body, HasSubstr("first"));
  EXPECT_EQ(selection.match, Match::exact);
}

TEST_F(StoredTemplates, AnEntrySleepsWhileItsOperationLacksItsProblem) {
  const auto wide = scaler("first", "twice");
  const auto narrow = scaler("first", "twice", 10);
  tune(scale(8, wide), wide);
  tune(scale(80, narrow), narrow);
  EXPECT_THAT(load_logic(folder.path())[0].dormant,
              ElementsAre(Key(testing::Field(&DormantProblem::text, "op=scale size=8"))));
  tune(scale(800, wide), wide);
  EXPECT_EQ(select(scale(8, wide)).match, Match::exact);
}

}  // namespace
}  // namespace temper
