// Which kernels AMD's GPUs search, and which serve them untuned.
#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/kernel.h"
#include "core/target.h"
#include "logic/selector.h"
#include "problem/problem.h"
#include "space/candidate_space.h"
#include "space/catalog.h"

namespace temper {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::StartsWith;
using Tile = std::pair<int64_t, int64_t>;

DeviceInfo card(const std::string& arch) { return DeviceInfo::typical(Target::parse(arch)); }

std::set<Tile> searched_tiles(const std::string& arch, const std::string& name, const std::string& problem) {
  const auto tmpl = Catalog().get(name, {});
  const CandidateSpace space(SpaceDefinition(tmpl), Problem::parse(problem), card(arch));
  const size_t tile_m = tmpl->parameter("tile_m", {}), tile_n = tmpl->parameter("tile_n", {});
  std::set<Tile> tiles;
  for (const uint64_t point : space.points()) {
    const Kernel kernel = space.kernel(point);
    tiles.emplace(kernel.parameters[tile_m], kernel.parameters[tile_n]);
  }
  return tiles;
}

std::string untuned(const std::string& arch, const std::string& problem) {
  return Selector({}, Catalog(), card(arch)).select(Problem::parse(problem)).kernel->text();
}

TEST(AmdSpaces, HaveSidesInStepsOfSixteen) {
  const std::string gemm = "op=gemm dtype=fp16 layout=TN ";
  EXPECT_THAT(searched_tiles("gfx1100", "gemm_mma", gemm + "m=3840 n=3840 k=4096"),
              IsSupersetOf<Tile>({{128, 96}, {96, 64}}));
  EXPECT_THAT(searched_tiles("gfx1201", "gemm_mma", gemm + "m=96 n=1024 k=4096"), IsSupersetOf<Tile>({{48, 64}}));
  EXPECT_THAT(searched_tiles("gfx950", "conv_cdna",
                             "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=64 k=96 input=56 filter=3"),
              IsSupersetOf<Tile>({{96, 128}}));
}

TEST(AmdDefaults, OfDenseConvolutionsRunOnCdnasMainLoop) {
  for (const char* arch : {"gfx90a", "gfx942", "gfx950"}) {
    const std::string conv = "op=conv dtype=bf16 layout=NHWC n=64 c=256 k=256 input=28 ";
    for (const char* rest : {"direction=fwd filter=3 pad=1", "direction=bwd_data filter=3 pad=1 stride=2",
                             "direction=bwd_weight filter=3 pad=1", "direction=fwd filter=1"}) {
      EXPECT_THAT(untuned(arch, conv + rest), StartsWith("conv_cdna ")) << arch << " " << rest;
    }
    EXPECT_THAT(untuned(arch, conv + "direction=fwd filter=3 pad=1 groups=32"), StartsWith("conv_direct ")) << arch;
    EXPECT_THAT(untuned(arch, "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=3 k=64 input=224 filter=7 stride=2"),
                testing::AllOf(StartsWith("conv_cdna "), HasSubstr("widen=4")));
  }
}

TEST(AmdDefaults, OfThePortableImplicitGemmUseBufferLoads) {
  for (const char* arch : {"gfx908", "gfx1030", "gfx1100"}) {
    EXPECT_THAT(untuned(arch, "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=256 k=256 input=28 filter=3"),
                testing::AllOf(StartsWith("conv_implicit "), HasSubstr("buffer_loads=1")));
  }
}

}  // namespace
}  // namespace temper
