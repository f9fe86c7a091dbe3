// Operations that users declare, from the descriptor to the library.
#include <temper/temper.hpp>

#include "cli/sandbox.h"

namespace temper {
namespace {

std::string replaced(std::string text, const std::string& old, const std::string& replacement) {
  return text.replace(text.find(old), old.size(), replacement);
}

/// The lines of each fenced block in this language.
std::vector<std::string> blocks_of(const std::string& page, const std::string& language) {
  std::vector<std::string> blocks;
  const std::string opening = "```" + language + "\n";
  for (size_t at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
    at += opening.size();
    blocks.push_back(page.substr(at, page.find("```", at) - at));
  }
  return blocks;
}

constexpr const char* gather_descriptor = R"(name: gather
op: custom
source: gather.hip
fields: {count: size, rows: size}
buffers:
  table: {type: fp32, extents: [rows], range: [1, 2]}
  picks: {type: int32, extents: [count], range: [0, rows - 1]}
  out: {type: fp32, extents: [count], output: true}
reference:
  launches: {kernel: plain, grid: [1], block: [1], args: [problem]}
parameters: {fault: [0, 1, 2]}
runtime: [fault]
launches: {kernel: gather, grid: [count], block: [1], args: [problem, {i32: fault}]}
)";

constexpr const char* gather_source = R"(
extern "C" __global__ void plain(Problem p) {
  for (long long i = 0; i < p.count; ++i) p.out[i] = log(double(p.table[p.picks[i]]));
}
extern "C" __global__ void gather(Problem p, int fault) {
  if (fault == 1 && blockIdx.x == p.count - 1) return;
  p.out[blockIdx.x] = logf(p.table[p.picks[blockIdx.x]]) * (fault == 2 ? 1.0001f : 1.0f);
}
)";

class CustomOperation : public Sandbox {
 protected:
  CustomOperation() { write_gather(); }

  void write_gather(const std::string& descriptor = gather_descriptor,
                    const std::string& source = gather_source) const {
    write("own/gather.yaml", descriptor);
    write("own/gather.hip", source);
  }

  Ending tune(const std::string& more = "") {
    return temper("tune own/gather.yaml op=gather count=40 rows=9 --device emu:gfx942 --budget 3 " + more);
  }
};

TEST_F(CustomOperation, TheTutorialWorksAsWritten) {
  fs::copy(TEMPER_SOURCE_DIR "/examples/custom", folder.path());
  const std::string page = read_file(TEMPER_SOURCE_DIR "/docs/tutorial.md");
  EXPECT_EQ(join(blocks_of(page, "yaml"), "\n"), read("layer_norm.yaml"));
  const std::vector<std::string> commands = split(join(blocks_of(page, "sh"), ""), "\n");
  ASSERT_THAT(commands, SizeIs(5));
  for (const std::string& command : commands)
    EXPECT_THAT(temper(replaced(command, "temper ", "")), Exits(0)) << command;
  EXPECT_THAT(column("results/candidates.csv", "status"), AllOf(SizeIs(8), Each("ok")));

  write("layer_norm.hip", replaced(read("layer_norm.hip"), "    __syncthreads();\n    if", "    if"));
  EXPECT_THAT(temper("check layer_norm.yaml problems.yaml --budget 1"), ExitsSaying(1, "wrong"));
}

TEST_F(CustomOperation, OnlyTheRightCandidateWinsAndTheLibraryRunsItFromLogicAlone) {
  ASSERT_THAT(tune(), Exits(0));
  EXPECT_THAT(column("results/candidates.csv", "status"), UnorderedElementsAre("ok", "wrong", "wrong"));
  EXPECT_THAT(column("results/winners.csv", "params"), ElementsAre("fault=0"));
  fs::remove_all(folder / "own");

  Library library((folder / "logic").c_str(), "emu:gfx942");
  std::array table = {1.0F, 4.0F};
  std::array picks = {1, 0, 1};
  std::array<float, 3> out{};
  library.plan("op=gather count=3 rows=2").run({table.data(), picks.data(), out.data()});
  EXPECT_THAT(out, ElementsAre(testing::FloatEq(1.3862944F), 0, testing::FloatEq(1.3862944F)));

  EXPECT_THAT(temper("merge results logic -o merged"), ExitsSaying(0, "logic for 1 problem"));
  EXPECT_THAT(temper("select op=gather count=40 rows=9 --logic merged --device emu:gfx942"), ExitsSaying(0, "exact"));
}

TEST_F(CustomOperation, OtherTemplatesCompete) {
  write("own/another.yaml",
        "name: another\nop: gather\nsource: gather.hip\nlaunches: {kernel: plain, grid: [1], block: [1], args: "
        "[problem]}");
  ASSERT_THAT(tune("--templates own --template another"), Exits(0));
  fs::remove_all(folder / "own");
  EXPECT_THAT(temper("bench op=gather count=7 rows=9 --device emu:gfx942"), ExitsSaying(0, "another; nearest"));
}

TEST_F(CustomOperation, ACopyThatNoLongerCompilesIsLeftOutOfAnExport) {
  ASSERT_THAT(tune(), Exits(0));
  ASSERT_THAT(temper("tune op=elementwise dtype=fp32 function=add size=64 --device emu:gfx942 --budget 1"), Exits(0));
  const std::string file = "logic/emu-gfx942-4cu-gather.yaml";
  write(file, replaced(read(file), "logf(", "no_such_function("));
  EXPECT_THAT(temper("export --logic logic --to bundle -o b"),
              AllOf(ExitsSaying(0, "no_such_function"), ExitsSaying(0, "elementwise: 1 tuned problem")));
  EXPECT_THAT(temper("export --to bundle -o c --logic " + file), ExitsSaying(2, "no kernel to export"));
}

TEST_F(CustomOperation, BenchPassesOverANeighbourThatNoLongerCompiles) {
  write("own/another.hip", gather_source);
  write("own/another.yaml",
        "name: another\nop: gather\nsource: another.hip\n"
        "launches: {kernel: plain, grid: [1], block: [1], args: [problem]}");
  ASSERT_THAT(tune("--templates own --template another"), Exits(0));
  const std::string file = "logic/emu-gfx942-4cu-gather.yaml";
  write(file, replaced(read(file), "logf(", "no_such_function("));  // in the first copy, which is another's
  EXPECT_THAT(temper("bench op=gather count=7 rows=9 --device emu:gfx942"),
              AllOf(ExitsSaying(0, "no_such_function"), ExitsSaying(0, "gather; default match")));
}

TEST_F(CustomOperation, ACommentKeepsTheResultsAndANewDeclarationDoesNot) {
  ASSERT_THAT(tune("op=gather count=40 rows=1"), Exits(0));
  write_gather(std::string("# a comment\n") + gather_descriptor);
  EXPECT_THAT(tune(), ExitsSaying(0, "measured 0 candidates"));

  write_gather(replaced(gather_descriptor, "rows: size}",
                        "rows: size, spare: {kind: size, default: 3}}\nrequires: {rows: rows > 1}"));
  EXPECT_THAT(temper("select op=gather count=40 rows=9 --templates own --device emu:gfx942"), ExitsSaying(0, "stale"));
  EXPECT_THAT(tune(), AllOf(ExitsSaying(0, "measured 3 candidates"), ExitsSaying(0, "rows=1, whose entry is dormant")));
  EXPECT_THAT(column("results/winners.csv", "problem"), ElementsAre("op=gather count=40 rows=9"));
}

TEST_F(CustomOperation, MergeTakesTheVersionThatWasTunedLast) {
  ASSERT_THAT(tune("op=gather count=40 rows=1 --results old --logic old"), Exits(0));
  write_gather(replaced(gather_descriptor, "buffers:", "requires: {rows: rows > 1}\nbuffers:"));
  ASSERT_THAT(tune("--results new --logic new"), Exits(0));
  for (const char* words : {"old new -o a", "new old -o b", "old -o new"}) {
    EXPECT_THAT(temper(fmt::format("merge {}", words)), ExitsSaying(0, "rows=1 is from an earlier version"));
    const std::string select = "select op=gather count=40 --device emu:gfx942 --logic " + split(words, " ").back();
    EXPECT_THAT(temper(select + " rows=9"), ExitsSaying(0, "exact")) << words;
    EXPECT_THAT(temper(select + " rows=1"), ExitsSaying(2, "rows > 1")) << words;
  }
}

TEST_F(CustomOperation, MergingAnOldShardLeavesNewerLogicItsVersion) {
  ASSERT_THAT(tune("op=gather count=40 rows=1 --results old --logic old"), Exits(0));
  write_gather(replaced(gather_descriptor, "buffers:", "requires: {rows: rows > 1}\nbuffers:"));
  ASSERT_THAT(tune("--results elsewhere --logic new"), Exits(0));
  for (const std::string words : {"old -o a --logic new", "old new -o b --logic b", "new -o c --logic old"}) {
    ASSERT_THAT(temper("merge " + words), Exits(0));
    const std::string logic = split(words, " ").back();
    EXPECT_THAT(temper("select op=gather count=40 rows=1 --device emu:gfx942 --logic " + logic),
                ExitsSaying(2, "rows > 1"));
    EXPECT_THAT(read(logic + "/emu-gfx942-4cu-gather.yaml"), HasSubstr("dormant:")) << words;
  }
}

TEST_F(CustomOperation, AReferenceThatChecksNothingIsRefused) {
  write_gather(gather_descriptor, replaced(gather_source, "i = 0", "i = 2"));
  EXPECT_THAT(tune(), ExitsSaying(1, "leaves 2 of 40 elements of out unwritten"));
  write_gather(replaced(gather_descriptor, "[1, 2]}", "[-2, -1]}"));
  EXPECT_THAT(tune(), ExitsSaying(1, "no finite number in out"));
}

TEST_F(CustomOperation, AReferenceThatFaultsIsNotBlamedOnTheCandidate) {
  for (const std::string fault : {"temper::trap();", "p.out[1LL << 44] = 0;"}) {
    write_gather(gather_descriptor, replaced(gather_source, "  for (", "if (p.count == 7) " + fault + " for ("));
    EXPECT_THAT(temper("check own/gather.yaml op=gather count=7 rows=9 op=gather count=40 rows=9 --budget 1"),
                AllOf(ExitsSaying(1, "its reference kernel failed"), ExitsSaying(1, "1 passed, 0 failed, 1 skipped")));
  }
}

TEST_F(CustomOperation, ANanMustMeetANan) {
  write_gather(replaced(gather_descriptor, "[1, 2]}", "[-2, 2]}"));
  ASSERT_THAT(tune(), Exits(0));
  write_gather(read("own/gather.yaml"), replaced(gather_source, "logf(p.table[p.picks[blockIdx.x]])",
                                                 "logf(fabsf(p.table[p.picks[blockIdx.x]]))"));
  EXPECT_THAT(tune("--logic other --results other"), Exits(1));  // or the first kernel would go on serving
  EXPECT_THAT(column("other/candidates.csv", "status"), AllOf(SizeIs(3), Each("wrong")));
  EXPECT_THAT(tune(), ExitsSaying(0, "the logic keeps its entry, since no candidate passed (3 wrong)"));
}

TEST_F(CustomOperation, MistakesInTheDeclarationNameTheirLine) {
  const std::vector<std::array<std::string, 3>> mistakes = {
      {"name: gather", "name: GEMM", ":1: an operation of your own cannot be called"},
      {"count: size", "count: length", ":4: unknown kind"},
      {"count: size", "count: size, weight: size", ":4: the name 'weight' is taken"},
      {"count: size", "count: size, eps: {kind: scalar, default: 0.1}", ":4: a scalar's default"},
      {"count: size", "count: size, mode: choice", ":4: a choice has no names"},
      {"  table:", "  rows:", ":6: the name 'rows' is taken"},
      {"type: int32", "type: rows", ":7: type cannot be"},
      {"extents: [rows]", "extents: [rows], strides: [1, 2]", ":6: the strides do not match"},
      {"extents: [rows]", "extents: [rows], summed_axis: 1", ":6: there is no such axis"},
      {"extents: [rows]", "extents: [rows - 10]", ":6: table gets a negative extent"},
      {"extents: [rows]", "extents: [count // (rows - 9)]", ":6: division by zero"},
      {", output: true", "", ":6: no buffer is an output"},
      {"reference:\n ", "referee:\n ", ":9: "},
      {"op: custom", "op: gemm", ":4: "},
  };
  for (const auto& [right, wrong, message] : mistakes) {
    write_gather(replaced(gather_descriptor, right, wrong));
    EXPECT_THAT(temper("list op=gather count=4 rows=9 --templates own"), ExitsSaying(2, "gather.yaml" + message))
        << wrong;
  }
  EXPECT_THAT(temper("list op=gather count=4 rows=9"), ExitsSaying(2, "--templates"));
}

TEST_F(CustomOperation, AT1FileIsTunedDirectlyOrThroughItsDescriptor) {
  fs::copy(TEMPER_SOURCE_DIR "/examples/t1", folder / "t1");
  write("t1/stencil.cu", replaced(read("t1/stencil.cu"), "x < width - 1", "x < width - 1 - (tile_size_y == 4)"));
  write("t1/stencil.json", replaced(read("t1/stencil.json"), "<= 512", "== 2 * block_size_x == 64"));
  const std::string options = " --device emu:gfx942 --strategy exhaustive";
  ASSERT_THAT(temper("tune t1/stencil.json" + options), ExitsSaying(0, "the default configuration"));
  EXPECT_THAT(column("results/candidates.csv", "status"), AllOf(Contains("ok"), Contains("wrong")));
  for (const Row& row : table("results/candidates.csv"))
    EXPECT_EQ(row.at("status"), row.at("params").find("tile_size_y=4") == std::string::npos ? "ok" : "wrong");
  EXPECT_THAT(temper("bench t1/stencil.json --device emu:gfx942"), ExitsSaying(0, "exact match"));
  EXPECT_THAT(temper("bench t1/stencil.json --device emu:gfx942 --logic t1"), ExitsSaying(0, "default match"));

  ASSERT_THAT(temper("import t1/stencil.json -o elsewhere/stencil.yaml"), Exits(0));
  EXPECT_THAT(temper("tune elsewhere/stencil.yaml" + options), ExitsSaying(0, "measured 0 candidates"));

  ASSERT_THAT(temper("report results --t4"), Exits(0));
  const std::vector<Json> results = Json::parse(read("results/t4.json"))["results"].items();
  ASSERT_THAT(results, SizeIs(8));
  for (const Json& result : results) {
    const bool is_right = result["configuration"]["tile_size_y"].integer() != 4;
    EXPECT_EQ(result["invalidity"].text(), is_right ? "correct" : "correctness");
    EXPECT_EQ(result["correctness"].number(), is_right ? 1 : 0);
    EXPECT_THAT(result["times"]["runtimes"].items(), SizeIs(is_right ? 1 : 0));
  }
  EXPECT_NEAR(results[0]["measurements"].items().at(0)["value"].number() * 1e3,
              std::stod(column("results/candidates.csv", "time_us")[0]), 0.1);
}

TEST_F(CustomOperation, TheExamplesCompileForBothVendors) {
  if (std::getenv("TEMPER_REQUIRE_COMPILERS") == nullptr) GTEST_SKIP() << "needs hipRTC and NVRTC";
  variables.clear();
  fs::copy(TEMPER_SOURCE_DIR "/examples", folder.path(), fs::copy_options::recursive);
  for (const std::string arch : {"gfx942", "sm_90a"}) {
    EXPECT_THAT(temper("compile t1/stencil.json custom/layer_norm.yaml custom/problems.yaml --budget 2 --arch " + arch),
                Exits(0));
  }
}

}  // namespace
}  // namespace temper
