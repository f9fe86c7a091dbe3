#include "tune/spaces.h"

#include "base/csv.h"
#include "import/imported.h"
#include "import/tensile_config.h"
#include "import/tensile_type.h"

namespace temper {
namespace {

using testing::Each;
using testing::StartsWith;

const DeviceInfo mi300 = DeviceInfo::typical(Target::parse("gfx942"));

std::string config(const std::string& type, const std::string& fork, const std::string& sizes) {
  return fmt::format(
      "GlobalParameters: {{DataInitTypeAlpha: 1, DataInitTypeBeta: 0}}\nBenchmarkProblems:\n- - {{{}}}\n"
      "  - ForkParameters: [{}]\n    BenchmarkFinalParameters:\n    - ProblemSizes:\n      - {}\n",
      type, fork, sizes);
}

const std::string batched_nn = "DataType: s, Batched: true, TransposeB: false";

/// "M,N,batch,K,ldd,ldc,lda,ldb" for each size of a group, as Tensile's own parser gives them.
std::vector<std::string> full_sizes(const import::TensileGroup& group) {
  const import::GemmCall type{.a_type = "fp32",
                              .b_type = "fp32",
                              .out_type = "fp32",
                              .transposes_a = import::tensile_flag(group.type["TransposeA"], false),
                              .transposes_b = import::tensile_flag(group.type["TransposeB"], true)};
  std::vector<std::string> sizes;
  for (const import::TensileSize& size : group.sizes) {
    const Problem problem = size.read_as(type).calls.at(0).problem;
    std::vector<std::string> numbers;
    for (const std::string field : {"m", "n", "batch", "k", "ldd", "ldc", "lda", "ldb"}) {
      if (field != "batch" || import::tensile_flag(group.type["Batched"], false))
        numbers.push_back(std::to_string(problem[field]));
    }
    sizes.push_back(join(numbers, ","));
  }
  return sizes;
}

std::vector<import::TensileGroup> groups_of(const std::string& text) {
  import::Summary summary;
  return import::read_tensile_groups(import::parse_tensile_config(text, "in", summary), std::nullopt, summary);
}

std::vector<std::string> sizes_of(const std::string& entry, const std::string& type = batched_nn) {
  return full_sizes(groups_of(config(type, "", entry)).at(0));
}

std::vector<std::string> kernels_of(const WorkItem& item) {
  std::vector<std::string> kernels;
  for (const SpaceDefinition& definition : SpaceChoice().define(item)) {
    const CandidateSpace space(definition, item.problem, mi300);
    for (const uint64_t point : space.points()) kernels.push_back(space.kernel(point).text());
  }
  return kernels;
}

/// The file's candidates, on one line.
std::string fork_of(const std::string& fork) {
  const std::string text = imported(config("DataType: h, Batched: true", fork, "Exact: [8, 8, 1, 8]")).text;
  const size_t begin = text.find("gemm_", text.find("candidate_sets:"));
  return join(split(text.substr(begin, text.rfind("problems:") - begin), " \n"), " ");
}

TEST(ImportTensile, ReadsEveryFormOfSize) {
  EXPECT_THAT(sizes_of("Range: [[16, 16, 16, 128], 0, [1], [64]]"),
              ElementsAre(StartsWith("16,16,1,64"), StartsWith("32,32,1,64"), StartsWith("64,64,1,64"),
                          StartsWith("112,112,1,64")));
  EXPECT_THAT(sizes_of("Range: [[64, 150], [1, 1, 2], [1], 0]"),
              ElementsAre(StartsWith("64,1,1,64"), StartsWith("128,1,1,128"), StartsWith("64,2,1,64"),
                          StartsWith("128,2,1,128")));
  EXPECT_THAT(sizes_of("Range: [[8], [4], [1], 1]"), ElementsAre("8,4,1,4,8,8,8,4"));
  EXPECT_THAT(sizes_of("Range: [[8], 0, [2]]"), ElementsAre("8,8,2,8,8,8,8,8"));
  EXPECT_THAT(sizes_of("Range: [[8], 0, [1], 2]"), ElementsAre("8,8,1,1,8,8,8,1"));
  EXPECT_THAT(sizes_of("Range: [[100, 1, 50], [4], [1], [4]]"), ElementsAre(StartsWith("100,4,1,4")));
  EXPECT_THAT(sizes_of("Range: [[8], [4], [1], [2], [16], 4, [0], [3]]"), ElementsAre("8,4,1,2,16,16,8,3"));
  EXPECT_THAT(sizes_of("Exact: [8, 4, 1, 2, 1, 99, 1, 1]"), ElementsAre("8,4,1,2,8,99,8,2"));
  EXPECT_THAT(sizes_of("Exact: [8, 4, 1, 2]", "DataType: s, Batched: 1, TransposeA: 1"),
              ElementsAre("8,4,1,2,8,8,2,4"));
  EXPECT_THAT(sizes_of("Exact: [8, 4, 2]", "DataType: s"), ElementsAre("8,4,2,8,8,8,4"));
}

TEST(ImportTensile, GivesTheLineOfAMistake) {
  const auto with_sizes = [](const char* entry) { return [entry] { imported(config(batched_nn, "", entry)); }; };
  EXPECT_THAT(with_sizes("Exact: [8, 4, 2]"),
              rejected("in:7: this size has 3 numbers, and the problem type is batched"));
  EXPECT_THAT(with_sizes("Exact: [8, 4, 1, -1]"), rejected("in:7: a size is -1"));
  EXPECT_THAT(with_sizes("Exact: {sizes: [8, 4, 1, 2], strides: []}"), rejected("in:7: unknown key 'strides'"));
  EXPECT_THAT(with_sizes("Range: [[8, 0, 16], 0, [1], 0]"), rejected("in:7: this axis has a step of 0"));
  EXPECT_THAT(with_sizes("Range: [[8], 64, [1], 0]"), rejected("write [64] for the size itself"));
  EXPECT_THAT(with_sizes("Range: [[1, 1, 9999], [1, 1, 9999], [1], 0]"),
              rejected("in:7: this makes more than 1000000"));
  EXPECT_THAT([] { imported(config(batched_nn, "{DepthU: 8}", "Exact: [1, 1, 1, 1]")); },
              rejected("in:4: 'DepthU' has no list"));
  EXPECT_THAT([] { imported(config(batched_nn, "{WorkGroup: [8, 8, 1]}", "Exact: [1, 1, 1, 1]")); },
              rejected("a list of lists"));
  EXPECT_THAT([] { imported(config("DataType: 22", "", "Exact: [1, 1, 1]")); },
              rejected("in:3: Temper has no counterpart for Tensile's data type '22'"));
}

TEST(ImportTensile, TakesTheLastOfARepeatedKey) {
  const Imported result = imported(
      "GlobalParameters:\n  DataInitTypeBeta: 0\n  DataInitTypeBeta: 1\nBenchmarkProblems:\n"
      "  - - DataType: h\n      DataType: d\n    - BenchmarkFinalParameters:\n"
      "        - ProblemSizes:\n          - Exact: [1, 2, 3]\n          - Exact: [1, 2, 4]\n");
  EXPECT_THAT(result.problems, ElementsAre("op=gemm dtype=fp64 layout=NT m=1 n=2 k=3 alpha=2 beta=1",
                                           "op=gemm dtype=fp64 layout=NT m=1 n=2 k=4 alpha=2 beta=1"));
  EXPECT_THAT(result.summary, AllOf(HasSubstr("ignored 2 keys (the first at line 2)"), HasSubstr("DataInitTypeAlpha")));
}

TEST(ImportTensile, ReadsTensileLitesEpilogues) {
  const Imported result = imported(
      config("DataType: F8B8, DestDataType: b, ComputeDataType: s, UseBias: 1, Activation: true, ActivationType: all, "
             "UseScaleAB: Vector, UseScaleCD: true",
             "", "Exact: [8, 4, 2]") +
      "    - BiasTypeArgs: [s]\n    - ActivationArgs: [[Enum: relu], [Enum: tanh]]\nLibraryLogic: {ArchitectureName: "
      "gfx950}\n");
  EXPECT_THAT(result.problems, ElementsAre("op=gemm dtype=e4m3 layout=NT m=8 n=4 k=2 b_dtype=e5m2 out_dtype=bf16 "
                                           "scale_a=row scale_b=row bias=fp32 activation=relu"));
  EXPECT_THAT(result.summary, AllOf(HasSubstr("no activation 'tanh'"), HasSubstr("UseScaleCD")));
}

TEST(ImportTensile, JoinsTheAlternateFormatToItsSizes) {
  const std::string alternate =
      "GlobalParameters: {DataInitTypeAlpha: 1}\nProblemType: {DataType: d, UseBeta: false}\n";
  EXPECT_THAT(import_all({{"a", alternate}, {"b", "- Exact: [8, 4, 2]\n"}}).problems,
              ElementsAre("op=gemm dtype=fp64 layout=NT m=8 n=4 k=2"));
  EXPECT_THAT(imported(alternate).summary, HasSubstr("Tensile's default sizes"));
  EXPECT_THAT(imported("- Exact: [8, 4, 3, 2]\n").problems,
              ElementsAre("op=gemm dtype=fp16 layout=NN m=8 n=4 k=2 batch=3"));
}

TEST(ImportTensile, TranslatesForkParameters) {
  EXPECT_EQ(
      fork_of("{MatrixInstruction: [[32, 32, 1, 2, 1, 4, 1, 2, 2]]}, {DepthU: [16]}, {StreamK: [3]}, {GlobalSplitU: "
              "[0]}, {PrefetchGlobalRead: [false, 2]}"),
      "gemm_mma: - {tile_m: 256, tile_n: 128, waves_m: 2, waves_n: 2, depth: 32, stages: [1, 2, 3], mma_size: 32, "
      "stream_k: [1, 2], split_k: 1, band: 8}");
  EXPECT_EQ(
      fork_of("{MatrixInstruction: [[32, 32, 8, 1]]}, {WorkGroup: [[128, 2, 1]]}, {ThreadTile: [[1, 64]]}, "
              "{1LDSBuffer: [1]}, {GlobalSplitU: [-1]}"),
      "gemm_mma: - {tile_m: 128, tile_n: 64, waves_m: 4, waves_n: 1, stages: 1, mma_size: 32, stream_k: 0, band: 8}");
  EXPECT_THAT(fork_of("{MatrixInstruction: [[16, 16, 16, 1, 1, 8, 9, 2, 2]]}, {DepthU: [32]}"),
              testing::ContainsRegex("gemm_cdna: - .tile_m: 256, tile_n: 288, waves_m: 4, waves_n: 2, depth: 32"));
  EXPECT_EQ(fork_of("{ThreadTile: [[6, 3]]}"), "gemm_tiled: - {tile_m: 96, tile_n: 48, split_k: 1, band: 8}");
  EXPECT_EQ(fork_of("{WorkGroupMapping: [4]}"), "gemm_tiled: - {tile_m: 64, tile_n: 64, split_k: 1, band: 4}");
}

TEST(ImportTensile, SearchesEachGroupsOwnSpace) {
  const Imported result = imported(sample("tensile_config/config.yaml"));
  const std::string nn = "op=gemm dtype=fp16 layout=NN ";
  ASSERT_THAT(result.problems, ElementsAre(nn + "m=32 n=32 k=128 x2", nn + "m=64 n=64 k=128",
                                           nn + "m=64 n=32 k=96 ldb=128 ldc=72 ldd=80",
                                           nn + "m=16 n=8 k=24 batch=3 lda=20 stride_a=0 x9"));
  EXPECT_THAT(result.text, HasSubstr("tile_m: 128, tile_n: 96"));
  EXPECT_THAT(
      kernels_of(result.items[1]),
      AllOf(
          Each(testing::AnyOf(HasSubstr("tile_m=64 tile_n=32 waves_m=2 waves_n=2"), HasSubstr("tile_m=128 tile_n=96"))),
          testing::Contains(StartsWith("gemm_mma tile_m=128 tile_n=96")), testing::Contains(StartsWith("gemm_cdna")),
          testing::Contains(AllOf(HasSubstr("depth=32"), HasSubstr("split_k=3 band=4")))));
  // What a Group ties together stays together.
  EXPECT_THAT(
      kernels_of(result.items[3]),
      AllOf(SizeIs(testing::Gt(1)), Each(testing::AnyOf(AllOf(HasSubstr("tile_m=16"), HasSubstr("split_k=1")),
                                                        AllOf(HasSubstr("tile_m=64"), HasSubstr("split_k=2"))))));
  EXPECT_EQ(Spaces(SpaceChoice(), result.items[0], mi300).defaults().size(), 3);
}

TEST(ImportTensile, MakesWinnersFirstGuesses) {
  const Imported result = imported(sample("tensile_logic/logic.yaml"));
  ASSERT_THAT(result.problems, ElementsAre("op=gemm dtype=fp16 layout=TN m=64 n=48 k=192",
                                           "op=gemm dtype=fp16 layout=TN m=256 n=192 k=64 lda=72"));
  const auto guess = [&](size_t item) {
    const Spaces spaces(SpaceChoice(), result.items[item], mi300);
    return spaces.kernel(spaces.guesses().at(0)).text();
  };
  EXPECT_THAT(guess(0), AllOf(StartsWith("gemm_cdna"), HasSubstr("tile_m=32 tile_n=16 waves_m=2 waves_n=1 depth=32"),
                              HasSubstr("split_k=3"), HasSubstr("band=15")));
  EXPECT_THAT(guess(1), AllOf(StartsWith("gemm_mma tile_m=128 tile_n=96"), HasSubstr("depth=64")));  // 256 does not fit
}

TEST(ImportTensile, NumbersTypesByTheFilesDialect) {
  const auto logic = [](const char* tail, int solution = 0, const char* architecture = "gfx942", int type = 11) {
    return fmt::format(
        "- {{MinimumRequiredVersion: 4.33.0}}\n- a\n- {}\n- []\n- {{DataType: {}, DestDataType: 0}}\n- [{{}}]\n- "
        "null\n"
        "- [[[8, 4, 2], [{}, 1]]]\n- null\n- null\n- DeviceEfficiency\n- {}\n",
        architecture, type, solution, tail);
  };
  EXPECT_THAT(imported(logic("null")).problems, ElementsAre(HasSubstr("dtype=e5m2fnuz")));
  EXPECT_THAT(imported(logic("Equality")).problems, ElementsAre(HasSubstr("dtype=e4m3fnuz")));
  EXPECT_THAT(problem_of(logic("Equality", 0, "gfx950", 17)),
              AllOf(HasSubstr(" dtype=e4m3 "), HasSubstr("b_dtype=e5m2 ")));
  EXPECT_THAT(problem_of(logic("Equality", 0, "gfx1200", 12)), HasSubstr(" dtype=e5m2 "));
  EXPECT_THAT([&] { imported(logic("null", 1)); }, rejected("in:8: there is no solution 1"));
  const Imported map = imported(
      "MinimumRequiredVersion: 5.0.0\nArchitectureName: gfx950\nProblemType: {DataType: 11, DestDataType: 7}\n"
      "DefaultSolution: {GlobalSplitU: 4}\nSolutions: [{MacroTile0: 16}]\nExactLogic: [[[8, 4, 2], [0, 1]]]\n");
  EXPECT_THAT(map.problems, ElementsAre(HasSubstr("dtype=e4m3 ")));
  EXPECT_THAT(map.text, HasSubstr("{tile_m: 16, tile_n: 64, split_k: 4, band: 8}"));
}

TEST(ImportTensile, MatchesTensilesOwnParser) {
  TEMPER_SKIP_WITHOUT_DATA();
  const CsvTable table = parse_csv(public_file("gemm-tools/EXPECTED_COUNTS.tsv"), "counts", {"file"});
  std::map<std::string, std::vector<std::string>> expected;
  for (const CsvRow& row : table.rows)
    expected[row.cells[0]].push_back(join({row.cells.begin() + 1, row.cells.end()}, " "));
  ASSERT_THAT(expected, SizeIs(testing::Ge(12)));
  for (const auto& [file, rows] : expected) {
    const std::string text = public_file("gemm-tools/" + file);
    std::vector<std::string> found;
    for (const import::TensileGroup& group : groups_of(text)) {
      const std::vector<std::string> sizes = full_sizes(group);
      found.push_back(fmt::format("{} {} {} {} {} {} {}", group.problem_index, group.group_index, sizes.size(),
                                  std::set(sizes.begin(), sizes.end()).size(),
                                  import::TensileFork(group.node).combinations(), sizes.front(), sizes.back()));
    }
    EXPECT_EQ(found, rows) << file;
    EXPECT_THAT(imported(text).summary, Not(testing::ContainsRegex("skipped [0-9]+ size"))) << file;
  }
}

TEST(ImportTensile, PlacesAGuessForEachSizeOfRealLogic) {
  TEMPER_SKIP_WITHOUT_DATA();
  for (const auto& [file, sizes] : {std::pair("rocblas/aldebaran_Cijk_Ailk_Bljk_HHS_BH", 50),
                                    {"rocblas/hip_Cijk_Ailk_Bljk_SB", 1},
                                    {"hipblaslt/aquavanjaram_Cijk_Ailk_Bjlk_HHS_BH_UserArgs", 26}}) {
    const Imported result = imported(public_file(fmt::format("gemm-tools/logic/{}.yaml", file)));
    EXPECT_THAT(result.items, SizeIs(sizes));
    for (const WorkItem& item : result.items)
      EXPECT_FALSE(Spaces(SpaceChoice(), item, mi300).guesses().empty()) << item.problem.text();
  }
}

WorkItem conv_with(const std::string& set, const std::string& fields) {
  const SpaceEdits edits{.candidates = {read_candidate_set_file(YamlNode::parse(set, "set"))}};
  return {.problem = Problem::parse("op=conv n=2 c=64 k=64 input=16 " + fields),
          .edits = std::make_shared<const SpaceEdits>(edits)};
}

TEST(ImportCk, TranslatesEachKindOfInstance) {
  const Imported result = imported(sample("ck_instances/instances.conf"));
  EXPECT_THAT(result.summary, AllOf(HasSubstr("read 7 CK instances"), HasSubstr("merged 1 duplicate"),
                                    HasSubstr("skipped 1 instance (at line 8)"), HasSubstr("must be powers of two")));
  const auto kernels = [&](const std::string& fields) { return kernels_of(conv_with(result.text, fields)); };
  const auto only = [](const std::string& text) { return AllOf(Not(testing::IsEmpty()), Each(StartsWith(text))); };
  EXPECT_THAT(kernels("dtype=fp16 layout=NHWC direction=fwd filter=3"),
              only("conv_implicit merge=1 vector_source=4 vector_filter=2 vector_target=4 tile_m=32 tile_n=64 "
                   "waves_m=1 waves_n=2 depth=32"));
  EXPECT_THAT(kernels("dtype=fp32 layout=NDHWC direction=bwd_weight filter=1 stride=2"),
              only("conv_implicit merge=1 vector_source=2 vector_filter=1 vector_target=4 tile_m=16 tile_n=32 "
                   "waves_m=1 waves_n=1 depth=16"));
  EXPECT_THAT(kernels("dtype=fp16 layout=NHWC direction=bwd_weight filter=1"),
              only("conv_implicit merge=1 vector_source=8 vector_filter=2 vector_target=4 tile_m=64 tile_n=32 "
                   "waves_m=2 waves_n=1 depth=32"));
  EXPECT_THAT(kernels("dtype=bf16 layout=NHWC direction=bwd_weight filter=3 groups=2"),
              AllOf(only("conv_implicit merge=2"),
                    Each(testing::ContainsRegex("stream_k=[124] reduction=linear persistent=0"))));
  EXPECT_THAT(kernels("dtype=fp32 layout=NCHW direction=fwd filter=3 groups=64 stride=2 pad=1"),
              only("conv_depthwise width=4 tile_h=2 tile_w=4 threads=64"));
  EXPECT_THAT(kernels("dtype=fp16 layout=NHWC direction=bwd_weight filter=3"), testing::IsEmpty());
}

TEST(ImportCk, TranslatesTheDivisionOfWork) {
  const auto kernels = [](const std::string& splits, const std::string& pipeline, const std::string& stream_k) {
    const std::string line = fmt::format(
        "GroupedConvolutionBackwardWeightKernel<2,Default,NHWGC,GKYXC,EmptyTuple,NHWGK,4,4,4,1,{},0,32,32,64,2,1,1,16,"
        "16,16,bf16,bf16,{},0,1,fp32,bf16,EmptyTuple,PassThrough,{}>",
        splits, pipeline, stream_k);
    return kernels_of(conv_with(imported(line).text, "dtype=bf16 layout=NHWC direction=bwd_weight filter=3"));
  };
  const auto all_match = [](const char* text) {
    return AllOf(Not(testing::IsEmpty()), Each(testing::ContainsRegex(text)));
  };
  EXPECT_THAT(kernels("0", "MEMORY,Interwave", "0"), all_match("loaders=0 schedule=interwave .* piece=0 stream_k=0"));
  EXPECT_THAT(kernels("0", "WAVELET,Intrawave", "0"), all_match("loaders=2 schedule=intrawave"));
  EXPECT_THAT(kernels("1", "MEMORY,Intrawave", "0"), all_match("piece=[1-9]"));
  EXPECT_THAT(kernels("0", "MEMORY,Intrawave", "1,2,1"), all_match("stream_k=[124] reduction=tree persistent=1"));
}

TEST(ImportCk, AccountsForEveryRealInstance) {
  TEMPER_SKIP_WITHOUT_DATA();
  const std::vector<fs::path> lists =
      find_files(fs::path(*environment("TEMPER_TEST_DATA")) / "conv-tools/ck-conf", ".conf");
  ASSERT_THAT(lists, SizeIs(testing::Ge(9)));
  for (const fs::path& path : lists) {
    const std::string text = read_file(path);
    if (path.parent_path().filename() == "legacy") {
      EXPECT_THAT([&] { imported(text); }, rejected("in:1: it has 15 fields where this kind has 51"));
      continue;
    }
    const Imported result = imported(text);
    const YamlNode set = read_candidate_set_file(YamlNode::parse(result.text, "set"));
    size_t accounted = set["conv_implicit"].items().size() + set["conv_depthwise"].items().size();
    for (const std::string& line : split(result.summary, "\n")) {
      if (line.starts_with("merged") || line.starts_with("skipped")) accounted += std::stoul(split(line, " ")[1]);
    }
    EXPECT_EQ(accounted,
              std::ranges::count_if(split(text, "\n"), [](const std::string& line) { return line[0] != '#'; }))
        << path;
  }
}

}  // namespace
}  // namespace temper
