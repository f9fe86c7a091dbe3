// The manual's examples, and the logic that ships, must stay loadable.
#include <algorithm>

#include <gtest/gtest.h>

#include "logic/logic_file.h"
#include "logic/selector.h"
#include "problem/problem_file.h"
#include "space/space_edits.h"

namespace temper {
namespace {

std::vector<YamlNode> examples_in(const std::string& page) {
  const std::string text = read_file(fs::path(TEMPER_SOURCE_DIR) / "docs" / page);
  const std::string opening = "```yaml\n";
  std::vector<YamlNode> examples;
  for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    examples.push_back(YamlNode::parse(text.substr(at, text.find("```", at) - at), page));
  }
  EXPECT_FALSE(examples.empty());
  return examples;
}

TEST(Manual, ItsProblemFilesHaveKernels) {
  const DeviceInfo device = DeviceInfo::typical(Target::parse("gfx942"));
  for (const YamlNode& example : examples_in("problems.md")) {
    Workload workload;
    read_problem_file(example, workload);
    for (const WorkItem& item : workload.items()) {
      const auto has_kernel = [&](const auto& space) {
        return default_kernel(space, item.problem, device).has_value();
      };
      EXPECT_TRUE(std::ranges::any_of(define_spaces(item, Catalog()), has_kernel)) << item.problem.text();
    }
  }
}

TEST(Manual, ItsLogicLoads) {
  for (const YamlNode& example : examples_in("logic.md")) EXPECT_FALSE(read_logic(example).entries.empty());
}

TEST(ShippedLogic, HasAWinnerThatServesEachProblemOfItsSuites) {
  const fs::path root = TEMPER_SOURCE_DIR;
  const Selector selector(load_logic(root / "logic"), Catalog(), DeviceInfo::typical(Target::parse("sm_90a")));
  Workload workload;
  for (const char* suite : {"gemm.yaml", "gemm-4096.yaml", "gemm-8bit.yaml", "gemm-grid.yaml", "stream.yaml",
                            "conv.yaml", "attention.yaml", "hard.yaml", "grid.yaml"}) {
    read_problem_file(YamlNode::parse(read_file(root / "problems" / suite), suite), workload);
  }
  ASSERT_FALSE(workload.items().empty());
  for (const WorkItem& item : workload.items())
    EXPECT_EQ(selector.select(item.problem).match, Match::exact) << item.problem.text();
}

}  // namespace
}  // namespace temper
