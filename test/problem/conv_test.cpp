#include "base/rejected.h"
#include "problem/problem_file.h"

namespace temper {
namespace {

const std::string start = "op=conv dtype=fp16 layout=NHWC direction=fwd n=2 c=8 k=16 ";

Problem conv(const std::string& fields) { return Problem::parse(start + fields); }

auto parsing(const std::string& text) {
  return [text] { Problem::parse(text); };
}

TEST(Conv, HasOneTextForItsExtents) {
  EXPECT_EQ(conv("input=9 filter=3X1 stride=2x2 pad=0x3 dilation=1").text(),
            start + "input=9x9 filter=3x1 stride=2 pad=0x3");
  const Problem deep =
      Problem::parse("op=conv dtype=fp16 layout=NCDHW direction=fwd n=1 c=1 k=1 input=1x5x6 filter=3 pad=1");
  EXPECT_THAT(deep.text(), testing::EndsWith("input=1x5x6 filter=3x3x3 pad=1"));
  EXPECT_EQ(Problem::parse(deep.text()), deep);
}

TEST(Conv, CountsItsWork) {
  const Problem problem = conv("groups=4 input=9x7 filter=3x2 stride=2x1 pad=1x0");  // 5 x 6 outputs
  EXPECT_EQ(problem.flops(), 2 * (2 * 5 * 6 * 16) * (2 * 3 * 2));
  EXPECT_EQ(problem.bytes(), 2 * (2 * 9 * 7 * 8 + 16 * 3 * 2 * 2 + 2 * 5 * 6 * 16));
}

TEST(Conv, ReadsExtentsFromFiles) {
  const auto read = [](const std::string& fields) {
    Workload workload;
    read_problem_file(YamlNode::parse("defaults: {op: conv, dtype: fp16, layout: NHWC, direction: fwd, filter: 1}\n"
                                      "problems: [{n: 2, c: 8, k: 16, " +
                                          fields + "}]",
                                      "p.yaml"),
                      workload);
    return workload.items();
  };
  EXPECT_EQ(read("input: [5, 6x7], pad: 0x10").at(1).problem, conv("input=6x7 filter=1x1 pad=0x10"));
  EXPECT_THAT([&] { read("input: 4x5x6"); }, rejected("input has 3 axes, and this problem has 2"));
}

TEST(Conv, NamesTheFieldsOfAnImpossibleProblem) {
  EXPECT_THAT(parsing(start + "filter=3"), rejected("has no 'input'"));
  EXPECT_THAT(parsing(start + "input=9x filter=3"), rejected("input is '9x', which is not an extent"));
  EXPECT_THAT(parsing(start + "input=9 filter=3x3x3"), rejected("filter has 3 axes, and this problem has 2"));
  EXPECT_THAT(parsing(start + "input=9 filter=3 pad=1x-1"), rejected("pad is -1"));
  EXPECT_THAT(parsing(start + "input=9 filter=3 groups=3"), rejected("c is 8, which does not fit"));
  EXPECT_THAT(parsing(start + "input=9 filter=3 groups=0"), rejected("groups is 0"));
  EXPECT_THAT(parsing(start + "input=9 filter=3 stride=0"), rejected("stride_h is 0"));
  EXPECT_THAT(parsing(start + "input=9x4 filter=3 dilation=2"), rejected("input_w is 4, which does not fit"));
  const std::string sizes = "op=conv layout=NHWC n=1 c=1 k=1 input=1 filter=1 ";
  EXPECT_THAT(parsing(sizes + "dtype=int8 direction=fwd"), rejected("dtype is int8"));
  EXPECT_THAT(parsing(sizes + "dtype=fp16 direction=bwd_data bias=fp16"), rejected("bias is fp16"));
}

TEST(Conv, ShrinksToOneWithTheSameGroupsAndFilter) {
  const Problem small =
      shrink(Problem::parse("op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=128 k=128 groups=128 "
                            "input=56 filter=7 stride=2"),
             1e5, 1e9);
  EXPECT_LE(small.flops(), 1e5);
  EXPECT_THAT(small.text(),
              testing::AllOf(testing::HasSubstr("c=128 k=128 groups=128"), testing::EndsWith("filter=7x7 stride=2")));
}

}  // namespace
}  // namespace temper
