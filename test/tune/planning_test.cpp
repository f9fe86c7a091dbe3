#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tune/kernel_cover.h"
#include "tune/schedule.h"
#include "tune/shapes.h"
#include "tune/workload_cost.h"

namespace temper {
namespace {

using testing::ElementsAre;

Problem gemm(int64_t m, int64_t n) {
  return Problem::parse(fmt::format("op=gemm dtype=bf16 layout=TN m={} n={} k=4096", m, n));
}

TEST(Schedule, SharesTheTimeLeftByImportance) {
  const Schedule schedule({1, 6, 3}, 1);
  EXPECT_THAT((std::array{schedule.item_at(0), schedule.item_at(1), schedule.item_at(2)}), ElementsAre(1, 2, 0));
  EXPECT_DOUBLE_EQ(schedule.search_seconds(0, 103, 1), 60);
  EXPECT_DOUBLE_EQ(schedule.search_seconds(1, 82, 1), 60);  // the first converged early
  EXPECT_DOUBLE_EQ(schedule.search_seconds(2, 11, 1), 10);
  EXPECT_EQ(schedule.search_seconds(0, 2, 1), 0);
}

TEST(Schedule, NoProblemGetsMoreThanTheTimeLeftHoweverManyDevicesThereAre) {
  EXPECT_DOUBLE_EQ(Schedule({100, 1}, 8).search_seconds(0, 10, 1), 9);
}

TEST(Schedule, ProblemsOfNoWeightShareEqually) { EXPECT_DOUBLE_EQ(Schedule({0, 0}, 1).search_seconds(0, 10, 0), 5); }

TEST(Shards, PartitionTheWorkloadAndSpreadItsLargestProblems) {
  std::vector<WorkItem> items;
  for (const int64_t n : {1, 4096, 2, 8192, 3}) items.push_back({gemm(4096, n)});
  const auto tokens = [&](size_t index) {
    std::vector<int64_t> found;
    for (const WorkItem& item : shard(items, index, 2)) found.push_back(item.problem["n"]);
    return found;
  };
  EXPECT_THAT(tokens(0), ElementsAre(1, 8192, 3));
  EXPECT_THAT(tokens(1), ElementsAre(4096, 2));
  EXPECT_EQ(tokens(2), tokens(0));
}

TEST(KernelCover, ExchangesUndoAGreedyFirstChoice) {
  const CostTable costs = {{5, 5}, {1, 20}, {20, 1}};
  EXPECT_THAT(choose_cover(costs, 1), ElementsAre(0));
  EXPECT_THAT(choose_cover(costs, 2), ElementsAre(1, 2));
  EXPECT_THAT(choose_cover(costs, 9), ElementsAre(0, 1, 2));
}

TEST(KernelCover, ServingEveryProblemComesBeforeSpeed) {
  EXPECT_THAT(choose_cover({{1, HUGE_VAL}, {50, 50}}, 1), ElementsAre(1));
}

TEST(Shapes, LieBetweenTheEntriesAndKeepTheirAlignment) {
  Logic logic{.operation = &find_operation("gemm")};
  for (const int64_t m : {1024, 8192}) {
    for (const int64_t n : {1, 512}) logic.entries[gemm(m, n)] = {};
  }
  const std::vector<Problem> shapes = shapes_between_entries(logic, 50, 7);
  ASSERT_EQ(shapes.size(), 50);
  for (const Problem& shape : shapes) {
    EXPECT_TRUE(shape["m"] >= 1024 && shape["m"] <= 8192 && shape["m"] % 8 == 0 && shape["n"] <= 512 &&
                shape["k"] == 4096)
        << shape.text();
    EXPECT_FALSE(logic.entries.contains(shape));
  }
  EXPECT_EQ(shapes_between_entries(logic, 50, 7), shapes);
  EXPECT_NE(shapes_between_entries(logic, 50, 8), shapes);
}

TEST(Shapes, ASampleGivesEachKindAnEvenShare) {
  std::vector<WorkItem> items = {{Problem::parse("op=gemm dtype=fp32 layout=NN m=8 n=8 k=8")}};
  for (int64_t n = 1; n <= 100; ++n) items.push_back({gemm(1024, n)});
  const std::vector<WorkItem> sample = sample_items(items, 4, 3);
  ASSERT_EQ(sample.size(), 4);
  EXPECT_EQ(std::ranges::count(sample, items[0].problem, &WorkItem::problem), 1);
  EXPECT_EQ(sample_items(items, 500, 3).size(), items.size());
}

TEST(Shapes, TheLeastSureAreAmidProblemsThatNoEntryGuides) {
  std::vector<WorkItem> items;
  for (const int64_t n : {14, 15, 16, 17, 18, 4000, 4096, 4200}) items.push_back({gemm(1024, n)});
  const DeviceInfo device = DeviceInfo::typical(Target::parse("gfx942"));
  const auto tokens = [&](size_t count, const Selector& selector) {
    std::vector<int64_t> found;
    for (const WorkItem& item : least_sure(items, count, selector)) found.push_back(item.problem["n"]);
    return found;
  };
  const Selector untuned({}, Catalog(), device);
  EXPECT_THAT(tokens(2, untuned), ElementsAre(16, 4096));

  Logic logic{.device = device, .operation = &find_operation("gemm")};
  logic.entries[gemm(1024, 16)] = {StoredKernel::of(*untuned.select(gemm(1024, 16)).kernel, device.target), 5};
  EXPECT_THAT(tokens(1, Selector({logic}, Catalog(), device)), ElementsAre(4096));
}

}  // namespace
}  // namespace temper
