// Numbers, YAML and files.
#include "base/rejected.h"
#include "base/text.h"
#include "base/yaml.h"

namespace temper {
namespace {

YamlNode parse(std::string_view text) { return YamlNode::parse(text, "t.yaml"); }

TEST(Text, ReadsWholeNumbersAsPeopleWriteThem) {
  for (const char* text : {"4000", " +4000\t", "4000.0", "4e3", "4.0e3", "4_000", "\u00A04000"}) {
    EXPECT_EQ(parse_integer(text, "m", {}), 4000) << text;
  }
  for (const char* text : {"4.5", "4.000", "4,000", "4 000", "4k", "_4", "0x10", "", "nan", "+-1"}) {
    EXPECT_THAT([&] { parse_integer(text, "m", {}); }, rejected("not a whole number")) << text;
  }
  for (const char* text : {"9223372036854775808", "1e19", "9007199254740993.0"}) {
    EXPECT_THAT([&] { parse_integer(text, "m", {}); }, rejected("overflows")) << text;
  }
}

TEST(Text, ReadsDurations) {
  EXPECT_EQ(parse_duration("90", {}), 90);
  EXPECT_EQ(parse_duration("1H 30m", {}), 5400);
  for (const char* text : {"", "0", "-1s", "5 days", "m"}) {
    EXPECT_THAT([&] { parse_duration(text, {}); }, rejected("not a length of time")) << text;
  }
}

TEST(Yaml, LendsAnchoredEntriesWithoutOverridingOwnOnes) {
  const YamlNode root = parse("a: &base {x: 1, y: 2}\nb:\n  <<: *base\n  y: 3\n");
  EXPECT_EQ(root["b"]["x"].integer("x"), 1);
  EXPECT_EQ(root["b"]["y"].integer("y"), 3);
  EXPECT_EQ(root["b"]["y"].where().text(), "t.yaml:4");
}

TEST(Yaml, AnOwnKeyOverridesALentOneInAnyLetterCase) {
  const YamlNode own = parse("a: &base {m: 1}\nb: {<<: *base, M: 2}\n")["b"];
  own.allow_keys("b", {"m"});
  EXPECT_EQ(own["m"].integer("m"), 2);
}

TEST(Yaml, SaysWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"a: 1\nb: 2\na: 3\n", "t.yaml:3: duplicate key 'a', first on line 1"},
      {"a: 1\r\nb: 2\r'a': 3\n", "t.yaml:3: duplicate key"},
      {"a: 1\nb: \"x\nc: 2\n", "t.yaml:2: a quote that opens here"},
      {"a: 1\nb: 'x\nc: 2\n\n", "t.yaml:2: a quote that opens here"},
      {"a: 1\n---\na: 2\n", "t.yaml:3: a second YAML document"},
      {"a:\n\tb: 1\n", "t.yaml:2: not valid YAML: a tab indents"},
      {"a:\u00A01\nb: 2\n", "t.yaml:1: not valid YAML: this line has a no-break space"},
      {"```yaml\na: 1\n```\n", "t.yaml:1: not valid YAML: this is a Markdown fence"},
      {"a: 1\n<<<<<<< ours\nb: 2\n=======\n", "t.yaml:2: not valid YAML: a merge conflict"},
      {"a: [1, 2\nb: 3\n", "not valid YAML"},
      {"a: &x [*x]\n", "refers to a value that contains it"},
      {"a: *x\n", "t.yaml:1: not valid YAML"},
      {",", "stray comma"},
      {std::string("a: 1\nb: \0", 9), "t.yaml:2: holds binary data"}};
  for (const auto& each : cases) EXPECT_THAT([&] { parse(each.first); }, rejected(each.second)) << each.first;
}

TEST(Yaml, HasLimitsOnNestingAliasesAndSize) {
  std::string dashes;
  std::string doubling = "a0: &a0 [1, 1]\n";
  for (int i = 1; i < 50; ++i) {
    const std::string before = "*a" + std::to_string(i - 1);
    doubling += "a" + std::to_string(i) + ": &a" + std::to_string(i) + " [" + before + ", " + before + "]\n";
    dashes += "- - ";
  }
  EXPECT_THAT([&] { parse(doubling); }, rejected("aliases expand to more than 1000000 values"));
  EXPECT_THAT([&] { parse(dashes); }, rejected("nested more than 64 deep"));
  EXPECT_THAT([] { parse(std::string(1'000'000, '[')); }, rejected("nested more than 64 deep"));
  EXPECT_TRUE(parse("a: '" + std::string(100, '[') + "' # " + std::string(100, '{')).is_map());

  const TemporaryFolder folder;
  write_file_atomically(folder / "huge.yaml", "a: 1");
  fs::resize_file(folder / "huge.yaml", YamlLimits().bytes + 1);
  EXPECT_THAT([&] { YamlNode::load(folder / "huge.yaml"); }, rejected("larger than the limit of 16 MiB"));
  EXPECT_THAT([] { YamlNode::load("/dev/zero"); }, rejected("larger than the limit"));
}

TEST(Files, SayWhyTheyCannotBeReadOrWritten) {
  const TemporaryFolder folder;
  write_file_atomically(folder / "deep/gemm.yaml", "text");
  EXPECT_EQ(read_file(folder / "deep/gemm.yaml"), "text");
  EXPECT_THAT([&] { read_file(folder / "deep/gemm.yml"); }, rejected("no such file; did you mean 'gemm.yaml'?"));
  EXPECT_THAT([&] { read_file(folder / "deep"); }, rejected("cannot be read"));
  EXPECT_THAT([&] { require_writable_folder(folder / "deep/gemm.yaml/x"); }, rejected("is not a folder"));
  EXPECT_THROW(write_file_atomically(folder / "deep", "text"), Error);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1) << "a draft was left behind";
}

}  // namespace
}  // namespace temper
