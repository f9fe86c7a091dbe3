#include "measure/rotation.h"

#include <cstdint>

#include <gtest/gtest.h>

namespace temper {
namespace {

int64_t mib_past_caches(const char* arch, int64_t l2_mib, int64_t memory_mib) {
  return bytes_past_caches(
             {.target = Target::parse(arch), .l2_bytes = l2_mib << 20, .memory_bytes = memory_mib << 20}) >>
         20;
}

TEST(Rotation, PassesTheInfinityCacheThatTheDriverLeavesOut) {
  for (const int64_t reported_l2 : {4, 32}) {  // by ROCm 6, and by later ones
    EXPECT_EQ(mib_past_caches("gfx942", reported_l2, 196'608), 1024);
    EXPECT_EQ(mib_past_caches("gfx950", reported_l2, 294'912), 1024);
  }
  EXPECT_EQ(mib_past_caches("gfx1030", 4, 16'384), 512);
  EXPECT_EQ(mib_past_caches("gfx1100", 6, 24'576), 384);
  EXPECT_EQ(mib_past_caches("gfx1201", 8, 16'384), 256);
}

TEST(Rotation, PassesTheL2WhereThatIsTheLastCache) {
  EXPECT_EQ(mib_past_caches("gfx90a", 8, 65'536), 128);
  EXPECT_EQ(mib_past_caches("sm_90a", 50, 81'920), 800);
  EXPECT_EQ(mib_past_caches("emu:gfx942", 0, 4096), 0);
}

TEST(Rotation, LeavesAnApuMostOfItsMemory) { EXPECT_EQ(mib_past_caches("gfx1103", 2, 512), 64); }

}  // namespace
}  // namespace temper
