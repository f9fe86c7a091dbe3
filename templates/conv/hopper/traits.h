// What the library's convolution headers and GEMM core are compiled for.
#pragma once

#include "temper/conv/kind.h"
#include "temper/hopper/tiling.h"

namespace temper {

using Conv = ConvKind<cfg::dtype, cfg::bias, cfg::layout, cfg::direction, cfg::activation>;

struct GemmTraits {
  using A = cfg::dtype;
  using B = cfg::b_dtype;
  static constexpr bool a_k_major = cfg::a_k_major, b_k_major = cfg::b_k_major;
  static constexpr int tile_m = cfg::tile_m, tile_n = cfg::tile_n, step_k = cfg::step_k, depth = cfg::depth;
  static constexpr int cluster_m = cfg::cluster_m, cluster_n = cfg::cluster_n;
  static constexpr int consumers = cfg::consumers, spare_registers = cfg::consumer_registers - cfg::sum_registers;
  static constexpr int copying_waves = cfg::copying_waves;
  static constexpr int stages = cfg::stages, staging_bytes = cfg::staging_bytes, panel_bytes = cfg::panel_bytes;
  static constexpr int panels = cfg::panels, held_panels = cfg::held_panels, box_columns = cfg::box_columns;
  static constexpr bool is_pingpong = cfg::schedule == name("pingpong"), is_split = cfg::store == name("partial");
  static constexpr bool stream_k = cfg::stream_k, promotes = cfg::promotes, is_light = cfg::is_light;
};

using Gemm = Tiling<GemmTraits>;
static_assert(Gemm::stage_bytes == cfg::stage_bytes && Gemm::strips == cfg::strips,
              "the descriptor and the kernel disagree");

}  // namespace temper
