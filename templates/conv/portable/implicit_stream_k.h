// Stream-K for backward-weight, in the jobs of temper/stream_k_shares.h.
#pragma once

#include "implicit_tile.h"
#include "temper/stream_k_shares.h"

namespace temper {

struct ConvStreamK : StreamKShares {
  using Slot = float[cfg::tile_n][cfg::tile_m];

  uint32 shared_tiles;
  Slot* slots;

  /// Calls `visit(tile, first_step, end_step, slot)` for each part of a tile in this block's jobs. A whole tile has no
  /// slot. A persistent grid is one round of blocks, and any other has a block for each job.
  template <class Visit>
  TEMPER_DEVICE void for_each_part(const Visit& visit) const {
    const uint32 jobs = whole_tiles + cdiv(shared_tiles * steps, share);
    TEMPER_NO_UNROLL
    for (uint32 job = blockIdx.x; job < jobs; job += gridDim.x) {
      const bool is_share = job >= whole_tiles;
      const uint32 number = is_share ? job - whole_tiles : job;
      StreamKShares::for_each_part(
          is_share, number, whole_tiles + shared_tiles, [&](uint32 tile, uint32 first, uint32 count) {
            visit(tile, first, first + count, is_share ? slot(slots, number, tile - whole_tiles) : nullptr);
          });
    }
  }

  /// For a block of the second kernel, whose x take neighbouring sums from `first_element` on. Its y share the slots,
  /// and then add their totals in pairs: one y makes the reduction linear, and more make it a tree.
  TEMPER_DEVICE void reduce(const Problem& problem, const ConvTile& tile, uint32 shared_tile,
                            uint32 first_element) const {
    constexpr int width = cfg::vector_out;
    __shared__ OutputSums branches[reduce_threads];
    const uint32 element = first_element + threadIdx.x * width;
    const uint32 row = element % cfg::tile_m;
    const uint32 column = element / cfg::tile_m;
    const Place along = tile.place<row_index>(row);
    const Place across = tile.place<column_index>(column);
    const bool exists = column < cfg::tile_n && tile.matrices.has<out_tensor>(along, across);
    const uint32 end_share = exists ? last_share(shared_tile) + 1 : 0;
    wait_for_previous_kernel();
    release_next_kernel();

    OutputSums totals = {};
    TEMPER_NO_UNROLL
    for (uint32 index = first_share(shared_tile) + threadIdx.y; index < end_share;) {
      OutputSums in_flight[4] = {};
      TEMPER_UNROLL
      for (OutputSums& part : in_flight) {
        if (index < end_share) part = load<width>(&(*slot(slots, index, shared_tile))[column][row]);
        index += blockDim.y;
      }
      TEMPER_UNROLL
      for (const OutputSums& part : in_flight) add(totals, part);
    }
    // Each y is added to another once, so its place in LDS is written once.
    const uint32 thread = threadIdx.y * blockDim.x + threadIdx.x;
    for (uint32 half = blockDim.y / 2; half > 0; half /= 2) {
      if (threadIdx.y / half == 1) branches[thread] = totals;
      __syncthreads();
      if (threadIdx.y < half) add(totals, branches[thread + half * blockDim.x]);
    }
    store_weights<Conv>(problem, totals, along.offset + across.offset, exists);
  }

 private:
  static TEMPER_DEVICE void add(OutputSums& totals, const OutputSums& part) {
    TEMPER_UNROLL
    for (int i = 0; i < cfg::vector_out; ++i) totals[i] += part[i];
  }
};

}  // namespace temper
