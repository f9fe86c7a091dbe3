// What the headers of Hopper's GEMM core are compiled for: their template argument `G` is a Tiling.
// A slab is 128 bytes of k of a tile of a and a tile of b, and a stage of the ring is `depth` slabs.
#pragma once

#include "temper/hopper/descriptor.h"
#include "temper/hopper/tma.h"

namespace temper {

constexpr int group_threads = 128;  // of a consumer
constexpr int wgmmas_in_slab = swizzle_bytes / 32;

/// One operand's part of a slab, in rows of 128 swizzled bytes. A row is a line of m or n if the operand is K-major.
/// Otherwise it is one k of 64 lines, and each 64 lines have 64 rows. `Sharers` blocks each load some rows for all.
template <int Lines, bool KMajor, int Sharers>
struct OperandSlab {
  static constexpr int strip_bytes = 64 * swizzle_bytes;
  static constexpr int boxes = KMajor ? 1 : cdiv(Lines, 64);
  static constexpr int box_rows = (KMajor ? Lines : 64) / Sharers;
  static constexpr int bytes = boxes * box_rows * Sharers * swizzle_bytes;

  const TensorMap& map;
  bool is_batched;  // the map of an operand that all batches share has only one
  uint32 share;     // this block's index among the sharers
  uint16 sharers;   // a bit for each one's rank

  /// Starts the boxes that are this block's to load.
  TEMPER_DEVICE void load(uint32 slab, int line, int k, int batch, uint32 barrier) const {
    const int row = share * box_rows;
    TEMPER_UNROLL
    for (int box = 0; box < boxes; ++box) {
      const uint32 to = slab + box * strip_bytes + row * swizzle_bytes;
      const int x = KMajor ? k : line + 64 * box;
      const int y = (KMajor ? line : k) + row;
      const int z = is_batched ? batch : 0;
      if constexpr (Sharers == 1) {
        load_box(to, map, x, y, z, barrier);
      } else {
        multicast_box(to, map, x, y, z, barrier, sharers);
      }
    }
  }

  /// For the slab's wgmma `index`. `slab` is in a descriptor's units.
  static TEMPER_DEVICE uint64 descriptor(uint32 slab, int index) {
    constexpr uint32 step = (KMajor ? 32 : 16 * swizzle_bytes) / descriptor_unit;
    constexpr uint32 to_next_64_lines = KMajor ? 1 : strip_bytes / descriptor_unit;
    return matrix_descriptor(slab + index * step, to_next_64_lines);
  }
};

/// `Traits` has these, of which docs/hopper.md explains the descriptor's parameters:
///   A, B                                  the operands' types
///   a_k_major, b_k_major                  whether k is contiguous
///   tile_m, tile_n, step_k, depth         a step is one stage
///   cluster_m, cluster_n
///   consumers, is_pingpong
///   copying_waves                         those that fill stages with cp.async, beside the thread that uses TMA
///   stages, staging_bytes, panel_bytes    the ring, and the LDS that follows it: of all panels, and of one
///   panels, held_panels, box_columns      a consumer's panels in LDS and in registers, and the columns of a TMA store
///   is_light                              whether the epilogue is short enough to unroll
///   promotes                              whether each step's sums are added in fp32
///   is_split, stream_k, spare_registers   the last are those that a consumer has beside its sums
template <class Traits>
struct Tiling : Traits {
  static constexpr int cluster = Traits::cluster_m * Traits::cluster_n;
  static constexpr int tile_consumers = Traits::is_pingpong ? 1 : Traits::consumers;
  static constexpr int strips = Traits::tile_m / 64 / tile_consumers;  // of a consumer: the 64 rows of one wgmma
  static constexpr int producer_wave = Traits::consumers * group_threads / wave_size;

  using Sum = Conditional<is_same<typename Traits::A, int8>, int32, float>;
  using StripSums = Sum[Traits::tile_n / 2];  // a thread's
  using Sums = StripSums[strips];

  using SlabA = OperandSlab<Traits::tile_m, Traits::a_k_major, Traits::cluster_n>;
  using SlabB = OperandSlab<Traits::tile_n, Traits::b_k_major, Traits::cluster_m>;
  static constexpr int slab_bytes = SlabA::bytes + SlabB::bytes;
  static constexpr int stage_bytes = Traits::depth * slab_bytes;

  static TEMPER_DEVICE uint32 cluster_index() { return blockIdx.x / cluster; }
  static TEMPER_DEVICE uint32 cluster_count() { return gridDim.x / cluster; }
  static TEMPER_DEVICE uint32 rank_m() { return blockIdx.x % Traits::cluster_m; }
  static TEMPER_DEVICE uint32 rank_n() { return blockIdx.x % cluster / Traits::cluster_m; }

  /// A bit for each block of the cluster that has this one's tile of a, and for each that has its tile of b.
  static TEMPER_DEVICE uint16 sharers_of_a() { return ((1 << cluster) - 1) / first_column << rank_m(); }
  static TEMPER_DEVICE uint16 sharers_of_b() { return first_column << rank_n() * Traits::cluster_m; }

 private:
  static constexpr int first_column = (1 << Traits::cluster_m) - 1;  // a bit for each of its ranks
};

}  // namespace temper
