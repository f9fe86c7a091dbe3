// Users may give a parameter any value, so the constraints must refuse each one that the code would get wrong.
#include "environment.h"
#include "space/candidate_space.h"
#include "space/catalog.h"

namespace temper {
namespace {

struct Case {
  std::string template_name;
  std::string problem;
  std::vector<std::string> changes;  // each to the default kernel
};

TEST(WidenedValues, AreRefusedWhereTheCodeCannotTakeThem) {
  const std::string gemm = "op=gemm dtype=bf16 layout=TN m=4608 k=4608 ";
  const std::string conv = "op=conv dtype=fp16 layout=NHWC direction=fwd n=8 c=192 k=192 input=48 filter=3 pad=1 ";
  const std::vector<Case> cases = {
      {"gemm_mma",
       gemm + "n=4608",
       {"tile_m=72", "tile_n=48 waves_n=2", "waves_m=3 tile_m=64", "depth=48", "vector_a=3", "mma_size=8", "stages=0",
        "band=0", "xcds=0", "split_k=-1", "tile_m=96 waves_m=2 mma_size=32"}},
      {"gemm_cdna",
       gemm + "n=4608",
       {"tile_m=72", "tile_n=48 waves_n=2", "tile_m=96 waves_m=3", "waves_m=-2 waves_n=-4", "depth=48", "depth=16",
        "vector_a=3", "stages=0", "direct=1 stages=2", "stagger=0", "band=0", "xcds=0", "split_k=-1",
        "tile_m=384 tile_n=256 depth=32"}},
      {"gemm_skinny", gemm + "n=16", {"tile_m=24", "depth=48", "vector_a=3", "waves=0", "stages=1", "stagger=0"}},
      {"gemm_tiled", gemm + "n=4608", {"tile_m=24", "tile_n=72", "loads=6", "vector_b=3"}},
      {"gemv", gemm + "n=1", {"lanes=48 threads=192", "threads=96 lanes=32", "width=3", "rows=0"}},
      {"conv_implicit", conv, {"tile_m=72", "tile_n=48 waves_n=2", "depth=48", "vector_source=3", "stages=0"}},
      {"conv_direct", conv + "groups=24", {"slab=24", "tile_w=24"}},
      {"conv_depthwise", conv + "groups=192", {"width=3"}},
      {"conv_depthwise_looped", conv + "groups=192", {"width=3"}},
      {"conv_depthwise_staged", conv + "groups=192", {"slab=20", "slab=48 lanes=3"}},
      {"attention_mma", "op=attention dtype=fp16 heads=8 seq_q=512 seq_k=512 head_dim=64", {"wave_q=24", "tile_k=48"}},
      {"elementwise_vector", "op=elementwise dtype=fp16 function=add size=9000", {"width=3", "width=8 threads=4"}},
  };
  const DeviceInfo device = DeviceInfo::typical(Target::parse("gfx942"));
  for (const auto& [name, fields, changes] : cases) {
    const Problem problem = Problem::parse(fields);
    const Kernel usual = default_kernel(SpaceDefinition(Catalog().get(name, {})), problem, device).value();
    for (const std::string& change : changes) {
      Kernel kernel = usual;
      for (const auto& [parameter, value] : parse_assignments(change, {})) {
        kernel.parameters[kernel.tmpl->parameter(parameter, {})] = std::stoll(value);
      }
      EXPECT_TRUE(find_objection(kernel, problem, device)) << kernel.text();
    }
  }
}

}  // namespace
}  // namespace temper
