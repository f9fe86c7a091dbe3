#include "measure/test_data.h"

#include <cmath>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "measure/neighbours.h"
#include "space/binding.h"
#include "space/candidate_space.h"
#include "space/catalog.h"

namespace temper {
namespace {

Problem gemm(std::string_view type, int64_t m, int64_t k) {
  return Problem::parse(fmt::format("op=gemm dtype={} layout=TN m={} n=8 k={}", type, m, k));
}

TEST(TestData, ThePassesCoverEveryTermWhateverTheShape) {
  for (const char* type : {"bf16", "fp16", "e4m3"}) {
    for (const int64_t m : {1, 2, 7, 4096}) {
      for (const int64_t k : {1, 4096, 65536, 8'000'000}) {
        const std::vector<TestData> passes = TestData::sparse_integers(gemm(type, m, k));
        const int64_t period = passes.at(0).pattern.period;
        std::vector<bool> covered(period);
        for (const TestData& pass : passes) {
          for (int64_t row = 0; row < m; ++row) covered[(row + pass.pattern.shift) % period] = true;
        }
        EXPECT_EQ(std::ranges::count(covered, false), 0) << type << " m=" << m << " k=" << k;
        EXPECT_LE(passes.size(), 64);
      }
    }
  }
}

TEST(TestData, IntegersAreThinnedOnlyWhereSumsWouldNotFit) {
  EXPECT_EQ(TestData::sparse_integers(gemm("fp32", 64, 65536))[0].pattern.period, 1);
  EXPECT_EQ(TestData::sparse_integers(gemm("bf16", 64, 2048))[0].pattern.period, 1);
  EXPECT_EQ(TestData::sparse_integers(gemm("bf16", 64, 65536))[0].pattern.period, 25);
}

TEST(TestData, IntegersMustBeExactAndTheToleranceOfRealsGrowsAsARoot) {
  const NumberType& bf16 = *find_number_type("bf16");
  const verify::Tolerance exact = TestData::cancelling(gemm("bf16", 8, 4096)).tolerance(gemm("bf16", 8, 4096), bf16);
  EXPECT_EQ(exact.of_value + exact.of_magnitude + exact.floor, 0);
  const verify::Tolerance small = TestData::random().tolerance(gemm("bf16", 8, 1 << 16), bf16);
  const verify::Tolerance large = TestData::random().tolerance(gemm("bf16", 8, 1 << 20), bf16);
  EXPECT_EQ(small.of_value, 1.0 / 256);
  EXPECT_NEAR(large.of_magnitude / small.of_magnitude, 4, 0.05);
}

TEST(Neighbours, AreAsRaggedAsTheKernelAllows) {
  const Problem problem = gemm("fp16", 256, 128);
  const DeviceInfo device = DeviceInfo::typical(Target::parse("gfx942"));
  const Kernel kernel = default_kernel(SpaceDefinition(Catalog().get("gemm_mma", {})), problem, device).value();
  std::vector<std::string> texts;
  for (const Problem& neighbour : awkward_neighbours(kernel, problem, device)) {
    EXPECT_EQ(find_objection(kernel, neighbour, device), std::nullopt);
    texts.push_back(neighbour.text().substr(neighbour.text().find("m=")));
  }
  // Its loads are of eight elements along k.
  EXPECT_THAT(texts, testing::IsSupersetOf(
                         {testing::StartsWith("m=256 n=8 k=128 alpha=2 beta=3"),
                          testing::StartsWith("m=257 n=9 k=136 batch=2 lda=144 ldb=144 ldc=258 ldd=258"),
                          testing::StartsWith("m=255 n=7 k=120"), testing::StartsWith("m=1 n=1 k=8 alpha=0 beta=1")}));
}

}  // namespace
}  // namespace temper
