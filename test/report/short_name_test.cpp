#include "report/short_name.h"

#include <string>

#include <gmock/gmock.h>

#include "logic/selector.h"
#include "problem/problem.h"
#include "space/cards.h"
#include "space/catalog.h"

namespace temper {
namespace {

TEST(ShortName, IsTheTileAndTheSplits) {
  EXPECT_EQ(short_name("t band=8 tile_m=256 tile_n=224 depth=64 split_k=1"), "t 256x224x64");
  EXPECT_EQ(short_name("t tile_m=16 tile_n=32 split_k=4"), "t 16x32/4");
  EXPECT_EQ(short_name("hipblaslt solution=12345 of=1.2.1.abcdef0/01234567"), "hipblaslt solution=12345 ...");
}

TEST(ShortName, HasTheSidesThatTheDescriptorDerives) {
  const DeviceInfo device = named_device("H100", {});
  const Problem problem = Problem::parse("op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096");
  const StoredKernel stored = StoredKernel::of(*Selector({}, Catalog(), device).select(problem).kernel, device.target);
  EXPECT_THAT(short_name(stored, problem, device), testing::MatchesRegex("gemm_hopper [0-9]+x[0-9]+x(64|128|256)"));
}

}  // namespace
}  // namespace temper
