#include <random>

#include <fmt/core.h>

#include "base/rejected.h"
#include "base/text.h"
#include "problem/buckets.h"
#include "problem/problem_file.h"

namespace temper {
namespace {

using testing::ElementsAre;

Problem gemm(const std::string& fields) { return Problem::parse("op=gemm " + fields); }

std::vector<WorkItem> read(std::string_view text) {
  Workload workload;
  read_problem_file(YamlNode::parse(text, "p.yaml"), workload);
  return workload.items();
}

std::vector<std::string> texts_of(const std::vector<WorkItem>& items) {
  std::vector<std::string> texts;
  for (const WorkItem& item : items) texts.push_back(item.problem.text());
  return texts;
}

std::vector<int64_t> values_of(const std::string& field, const std::vector<WorkItem>& items) {
  std::vector<int64_t> values;
  for (const WorkItem& item : items) values.push_back(item.problem[field]);
  return values;
}

/// Its first problem stands on line 3.
std::string file_of(const std::string& problems) {
  return "defaults: {op: gemm, dtype: fp16, layout: NN, m: 8, n: 8, k: 8}\nproblems:\n" + problems + "\n";
}

TEST(Problem, HasOneTextHoweverItWasWritten) {
  EXPECT_EQ(gemm("K=3 n=2\tm=1 DTYPE=Half layout=tn lda=3 batch=1 alpha=1.0 out_dtype=f16_r stride_a=99").text(),
            "op=gemm dtype=fp16 layout=TN m=1 n=2 k=3");
  const Problem scaled = gemm("dtype=bf16 layout=NN m=1 n=2 k=3 alpha=0.25 beta=1");
  EXPECT_EQ(scaled.text(), "op=gemm dtype=bf16 layout=NN m=1 n=2 k=3 alpha=0.25 beta=1");
  EXPECT_EQ(scaled.key(), "op=gemm dtype=bf16 layout=NN m=1 n=2 k=3 alpha=other beta=1");
  EXPECT_EQ(Problem::parse(scaled.key()), scaled);
}

TEST(Problem, KnowsItsBuffersAndItsWork) {
  const Problem problem = gemm("dtype=fp16 layout=TN m=3 n=5 k=7 lda=10 batch=2 out_dtype=fp32");
  const std::vector<BufferLayout> buffers = problem.buffers();
  EXPECT_EQ(buffers[0].axes, (std::vector<BufferLayout::Axis>{{3, 10}, {7, 1}, {2, 30}}));
  EXPECT_EQ(buffers[0].bytes, 2 * (30 + 2 * 10 + 7));
  EXPECT_FALSE(buffers[2].is_used());
  EXPECT_EQ(problem.flops(), 2 * 3 * 5 * 7 * 2);
  EXPECT_EQ(problem.bytes(), 2 * (2 * 21 + 2 * 35 + 4 * 15));
}

TEST(Problem, SaysWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"m=4 n=4", "has no 'k'"},
      {"m=4 n=4 k=4 M=4", "'M' is given twice"},
      {"m=4 n=4 k = 4", "is not name=value"},
      {"m=4 n=4 k=4 bacth=2", "did you mean 'batch'?"},
      {"m=4 n=4 k=4 lda=3", "lda is 3, which does not fit"},
      {"m=4 n=4 k=4 batch=2 stride_d=15", "stride_d is 15"},
      {"m=4 n=4 k=4 alpha=nan", "not a number"},
      {"m=4294967296 n=4294967296 k=1", "overflow"},
      {"m=4 n=4 k=4 batch=2 ldc=4611686018427387904 stride_c=1", "overflow"}};
  for (const auto& each : cases) {
    EXPECT_THAT([&] { gemm("dtype=fp16 layout=NN " + each.first); }, rejected(each.second)) << each.first;
  }
}

TEST(Problem, ShrinksToOneOfTheSameKindAndAlignment) {
  const Problem small = shrink(gemm("dtype=bf16 layout=TN m=4097 n=4096 k=4104 lda=5000"), 1e6, 1e9);
  EXPECT_THAT(small.flops(), testing::AllOf(testing::Le(1e6), testing::Gt(4e5)));
  EXPECT_THAT((std::vector{small["m"] % 16, small["n"] % 16, small["k"] % 16}), ElementsAre(1, 0, 8));
  EXPECT_EQ(small["lda"], small["k"]);
}

TEST(Problem, ShrinksOnlyTheSizesThatItUses) {
  const std::string attention = "op=attention dtype=bf16 batch=2 heads=16 head_dim=128 ";
  EXPECT_EQ(shrink(Problem::parse(attention + "seq_q=8192 seq_k=8192"), 2e10, 1e9),
            Problem::parse(attention + "seq_q=1024 seq_k=1024"));
  const std::string packed = attention + "seq_q=8192 seq_k=8192 varlen=true ";
  EXPECT_EQ(shrink(Problem::parse(packed), 2e10, 1e9), Problem::parse(packed + "total_q=2048 total_k=2048"));
}

TEST(Problem, EveryOneThatShipsShrinks) {
  size_t count = 0;
  for (const auto& file : fs::recursive_directory_iterator(fs::path(TEMPER_SOURCE_DIR) / "problems")) {
    if (!file.is_regular_file()) continue;
    for (const WorkItem& item : read(read_file(file))) {
      EXPECT_LE(shrink(item.problem, 1e8, 1e9).flops(), 1e8) << item.problem.text();
      ++count;
    }
  }
  EXPECT_GT(count, 1000U);
}

TEST(ProblemFile, MultipliesListsAndRanges) {
  const auto items = read(file_of("- {m: [1, {from: 64, to: 200, step: 64}], n: {from: 3, to: 12, times: 4}}"));
  EXPECT_THAT(values_of("m", items), ElementsAre(1, 1, 64, 64, 128, 128, 192, 192));
  EXPECT_THAT(values_of("n", items), ElementsAre(3, 12, 3, 12, 3, 12, 3, 12));
}

TEST(ProblemFile, GivesDefaultsToProblemsInEitherFormAndMergesRepeats) {
  const auto items =
      read(file_of("- m=16 tag=first weight=2\n- {m: 32}\n- {m: 16, tag: second, weight: 5}\n"
                   "- op=elementwise function=add size=4"));
  EXPECT_THAT(texts_of(items),
              ElementsAre("op=gemm dtype=fp16 layout=NN m=16 n=8 k=8", "op=gemm dtype=fp16 layout=NN m=32 n=8 k=8",
                          "op=elementwise dtype=fp16 function=add size=4"));
  EXPECT_EQ(items[0].tag, "first");
  EXPECT_EQ(items[0].weight, 7);
}

TEST(ProblemFile, BucketsKeepTheHeaviestSizeOfEachPowerOfTwo) {
  const auto buckets = bucket(read(file_of("- {n: [9, 16, 17]}\n- {n: 12, weight: 4}")), "n");
  EXPECT_THAT(values_of("n", buckets), ElementsAre(12, 17));
  EXPECT_EQ(buckets[0].weight, 6);
}

TEST(ProblemFile, BucketsMergeSizesThatOthersDefaultTo) {
  const auto items = read(
      "name: p\nproblems: [{op: attention, dtype: bf16, heads: 8, head_dim: 64, seq_q: 1, seq_k: [100, 101, 128, "
      "129]}]");
  EXPECT_THAT(values_of("seq_k", bucket(items, "seq_k")), ElementsAre(128, 129));
}

TEST(ProblemFile, OnlyCrowdedBucketsCountAsVarying) {
  const auto varying = [](const std::string& problems) { return bucket_varying(read(file_of(problems))); };
  const auto decoding = varying("- {m: [40, 48, 56], n: {from: 17, to: 34, step: 1}}");
  EXPECT_THAT(values_of("m", decoding), ElementsAre(40, 48, 56, 40, 40, 48, 48, 56, 56));
  EXPECT_THAT(values_of("n", decoding), ElementsAre(32, 32, 32, 33, 34, 33, 34, 33, 34));
  EXPECT_EQ(decoding[0].weight, 16);
  EXPECT_THAT(values_of("m", varying("- m=9 n=9\n- m=10 n=10 weight=2\n- m=11 n=11\n- m=12 n=12\n- m=99 n=99")),
              ElementsAre(10, 99));
}

TEST(ProblemFile, SaysWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"- {m: 4, m: 8}", "p.yaml:3: duplicate key 'm'"},
      {"- m: 4\n  M: 8", "p.yaml:4: duplicate key 'M'"},
      {"- n: 4\n  m: 4.5", "p.yaml:4: m is '4.5', which is not a whole number"},
      {"- {m: [512, 4,096]}", "p.yaml:3: m lists 096"},
      {"- {m: -4}", "p.yaml:3: m is -4, which is negative"},
      {"- {m: 99999999999999999999}", "p.yaml:3: m is '99999999999999999999', which overflows"},
      {"- {m: 1e10, n: 1e10}", "p.yaml:3: the problem's sizes overflow"},
      {"- m:\n  n: 4", "p.yaml:3: m has no value"},
      {"- {m:4}", "put a space after the colon"},
      {"- {dtpye: fp16}", "p.yaml:3: unknown key 'dtpye' in a gemm problem; did you mean 'dtype'?"},
      {"- {dtype: fp61}", "did you mean 'fp16'?"},
      {"- {op: gemmm}", "did you mean 'gemm'?"},
      {"- {m: {from: 4, to: 8, step: 0}}", "would never end"},
      {"- {m: {from: 8, to: 4}}", "ends before it starts"},
      {"- {weight: 0}", "p.yaml:3: weight is 0"},
      {"- tag: \"open\n- m: 4", "p.yaml:3: a quote that opens here"},
      {"- {tag: " + std::string(257, 'x') + "}", "longer than 256 bytes"},
      {"- {m: {from: 1, to: 1001}, n: {from: 1, to: 1000}}", "p.yaml:3: this makes 1001000 problems"},
      {"- {m: {from: -9223372036854775808, to: 9223372036854775807}}", "the limit is 1000000"},
      {"- {op: elementwise, function: add, size: 1}", "p.yaml:1: unknown key 'layout' in defaults"},
      {"- {}\nversion: 2\nnovelty: 1", "p.yaml:4: this problem file has format version 2"},
      {"", "'problems' is empty"}};
  for (const auto& each : cases) EXPECT_THAT([&] { read(file_of(each.first)); }, rejected(each.second)) << each.first;
}

TEST(ProblemFile, NamesOtherKindsOfFile) {
  EXPECT_THAT([] { read("format: temper-logic\nversion: 9\nkernels:\nentries:\n"); }, rejected("this is a logic file"));
  EXPECT_THAT([] { read("name: x\nlaunches: []\n"); }, rejected("this is a template's descriptor"));
  EXPECT_THAT([] { read("# nothing\n"); }, rejected("this is empty"));
  EXPECT_THAT([] { read("m,n,k\n1,2,3\n"); }, rejected("this is plain text"));
}

/// Writes problems in a style of its own, as one person with one editor might.
class Typist {
 public:
  using Fields = std::vector<std::pair<std::string, std::string>>;

  explicit Typist(uint64_t seed) : random_(seed), line_feed_(any({"\n", "\n", "\r\n", "\r"})) {}

  std::string any(const std::vector<std::string>& choices) { return choices[random_() % choices.size()]; }

  std::string file(const std::vector<Fields>& problems) {
    std::string text = any({"", "---" + line_end(), "# It's a [comment" + line_end()});
    text += cased("problems") + ":" + line_end();
    for (Fields fields : problems) {
      std::ranges::shuffle(fields, random_);
      const size_t style = random_() % 4;
      text += "  - " + (style == 0 ? as_words(fields) : style == 1 ? as_block(fields) : as_flow(fields, style == 2));
      text += line_end();
    }
    return encoded(text);
  }

 private:
  std::string line_end() {
    return any({"", "", " ", "\t", " \t ", "\t# note", " # note"}) + line_feed_ +
           any({"", "", "", line_feed_, "\t" + line_feed_, "\t# note" + line_feed_});
  }

  std::string cased(std::string word) {
    for (char& c : word) c = static_cast<char>(random_() % 4 == 0 ? std::toupper(c) : c);
    return word;
  }

  std::string spelt(const std::string& value) {
    if (value == "fp16") return cased(any({"fp16", "half", "f16", "float16", "f16_r"}));
    if (value == "bf16") return cased(any({"bf16", "bfloat16", "bf16_r"}));
    return to_number(value) ? value + any({"", "", ".0"}) : cased(lower(value));
  }

  std::string pair(const Fields::value_type& field) {
    const std::string quote = any({"", "", "\"", "'"});
    return cased(field.first) + any({": ", ":  ", ":\t", " : "}) + quote + spelt(field.second) + quote;
  }

  std::string as_words(const Fields& fields) {
    std::string text;
    for (const auto& [key, value] : fields) text += cased(key) + "=" + spelt(value) + " ";
    return text;
  }

  std::string as_block(const Fields& fields) {
    std::string text;
    for (const auto& field : fields) text += (text.empty() ? "" : line_end() + "    ") + pair(field);
    return text;
  }

  /// Every problem has all its fields, so one that borrows an earlier one's overrides them all.
  std::string as_flow(const Fields& fields, bool uses_anchor) {
    std::string text = !uses_anchor ? "{" : std::exchange(has_anchor_, true) ? "{<<: *first, " : "&first {";
    for (const auto& field : fields) text += pair(field) + any({", ", ",\t", "\t, "});
    return text + "}";
  }

  std::string encoded(const std::string& text) {
    const size_t encoding = random_() % 4;
    if (encoding > 0) return (encoding == 1 ? "\xEF\xBB\xBF" : "") + text;
    std::string utf16 = "\xFF\xFE";
    for (const char c : text) utf16.append({c, '\0'});
    return utf16;
  }

  std::mt19937_64 random_;
  std::string line_feed_;
  bool has_anchor_ = false;
};

TEST(ProblemFile, GivesTheSameProblemsHoweverTheyAreTyped) {
  for (uint64_t seed = 0; seed < 500; ++seed) {
    Typist typist(seed);
    std::vector<Typist::Fields> problems;
    std::vector<std::string> expected;
    for (int m = 1; m <= 4; ++m) {
      problems.push_back({{"op", "gemm"},
                          {"dtype", typist.any({"fp16", "bf16"})},
                          {"layout", typist.any({"NN", "NT", "TN", "TT"})},
                          {"m", std::to_string(m)},
                          {"n", typist.any({"0", "17", "4096"})},
                          {"k", typist.any({"1", "8000000"})}});
      std::vector<std::string> words;
      for (const auto& [key, value] : problems.back()) words.push_back(key + "=" + value);
      expected.push_back(join(words, " "));
    }
    const std::string text = typist.file(problems);
    SCOPED_TRACE(fmt::format("seed {}: {}", seed, yaml_string(text)));
    std::vector<WorkItem> items;
    ASSERT_NO_THROW(items = read(text));
    ASSERT_EQ(texts_of(items), expected);
  }
}

}  // namespace
}  // namespace temper
