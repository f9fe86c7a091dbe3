// The manual's examples must stay loadable.
#include <algorithm>

#include <gtest/gtest.h>

#include "logic/logic_file.h"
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

}  // namespace
}  // namespace temper
