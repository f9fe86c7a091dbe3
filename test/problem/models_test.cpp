// The models' files add up to the totals that were published for them.
#include <gmock/gmock.h>

#include "problem/problem_file.h"

namespace temper {
namespace {

double multiply_adds(const std::string& model, const auto& is_counted) {
  Workload workload;
  read_problem_file(YamlNode::load(TEMPER_SOURCE_DIR "/problems/models/" + model + ".yaml"), workload);
  double total = 0;
  for (const WorkItem& item : workload.items())
    total += is_counted(item.problem) ? item.weight * item.problem.flops() / 2 : 0;
  return total;
}

TEST(Models, LanguageModelsHaveTheirCountsOfParameters) {
  const auto parameters = [](const std::string& model, double embeddings) {
    const auto is_one_token = [](const Problem& problem) {
      return problem.operation().name == "gemm" && problem["n"] == 1;
    };
    return multiply_adds(model, is_one_token) / 256 + embeddings;
  };
  EXPECT_NEAR(parameters("llama-3.1-8b", 128256.0 * 4096), 8.03e9, 0.01e9);
  EXPECT_NEAR(parameters("qwen2.5-7b", 152064.0 * 3584), 7.61e9, 0.01e9);
}

TEST(Models, VisionModelsHaveTheirWorkForOneImage) {
  const auto is_forward = [](const Problem& problem) { return problem.text().find("bwd") == std::string::npos; };
  EXPECT_NEAR(multiply_adds("resnet-50", is_forward) / 128, 4.09e9, 0.01e9);
  EXPECT_NEAR(multiply_adds("vit-b-16", is_forward) / 64, 17.56e9, 0.01e9);
}

}  // namespace
}  // namespace temper
