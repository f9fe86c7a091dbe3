#include "tune/footprint.h"

#include <gmock/gmock.h>

#include "core/target.h"

namespace temper {
namespace {

TEST(Footprint, OccupancyIsWhatTheScarcestResourceAllows) {
  const Target cdna = Target::parse("gfx942");
  EXPECT_EQ(waves_per_simd(cdna, 256, 24, 0), 8);
  EXPECT_EQ(waves_per_simd(cdna, 256, 128, 0), 4);
  EXPECT_EQ(waves_per_simd(cdna, 256, 129, 0), 3);
  EXPECT_EQ(waves_per_simd(cdna, 256, 64, 32 << 10), 2);
  EXPECT_EQ(waves_per_simd(cdna, 512, 256, 64 << 10), 2);
  EXPECT_EQ(waves_per_simd(Target::parse("sm_90a"), 384, 168, 200 << 10), 3);
}

}  // namespace
}  // namespace temper
