// A GEMM's Stream-K, with a block for each job of temper/stream_k_shares.h. Results repeat bit for bit.
#pragma once

#include "temper/gemm_epilogue.h"
#include "temper/stream_k_shares.h"
#include "temper/tile_order.h"

namespace temper {

constexpr int stream_k_threads = 256;

template <class Sum, int TileM, int TileN, int Depth>
class StreamK {
 public:
  using Tile = BlockTile<TileM, TileN>;
  using Slot = Sum[TileN][TileM];

  /// Where a block's sums for one tile go: to a slot, or with none through the epilogue to d.
  struct Output {
    const Problem& problem;
    Slot* slot;
    int64 batch;

    template <int N>
    TEMPER_DEVICE bool allows() const {
      return slot || outputs_allow<N>(problem);
    }

    template <int N>
    TEMPER_DEVICE void store(const Vector<Sum, N>& sums, int64 row, int64 column) const {
      if (row >= problem.m || column >= problem.n) return;
      if (slot) {
        store_global(&(*slot)[uint32(column) % TileN][uint32(row) % TileM], sums);
      } else {
        store_outputs(problem, sums, batch, row, column);
      }
    }
  };

  /// The workspace has a slot for each sharing block and for each shared tile. All the steps number less than 2^31.
  TEMPER_DEVICE StreamK(const Problem& problem, Sum* workspace, uint32 whole_tiles, uint32 share, uint32 band)
      : problem_(problem),
        slots_(reinterpret_cast<Slot*>(workspace)),
        shares_{uint32(cdiv(problem.k, Depth)), whole_tiles, share},
        band_(band) {}

  /// Calls `multiply(tile, first_k, k_length, output)` for each tile in which this block has a part.
  template <class Multiply>
  TEMPER_DEVICE void for_each_part(uint32 xcds, Multiply multiply) const {
    const uint32 whole_tiles = shares_.whole_tiles;
    const bool shares = blockIdx.x >= whole_tiles;
    const uint32 block = shares ? gather_on_xcds(blockIdx.x - whole_tiles, gridDim.x - whole_tiles, xcds)
                                : gather_on_xcds(blockIdx.x, whole_tiles, xcds);
    const uint32 tiles = cdiv(problem_.m, TileM) * cdiv(problem_.n, TileN) * problem_.batch;
    shares_.for_each_part(shares, block, tiles, [&](uint32 index, uint32 first_step, uint32 steps) {
      const int64 first_k = int64(first_step) * Depth;
      const Tile tile = Tile::numbered(index, problem_.m, problem_.n, band_);
      multiply(tile, first_k, lesser(int64(steps) * Depth, problem_.k - first_k),
               Output{problem_, shares ? shares_.slot(slots_, block, index - whole_tiles) : nullptr, tile.batch});
      sync_lds();
    });
  }

  /// The body of the second kernel. Each shared tile has cdiv(TileM * TileN, 4 * stream_k_threads) blocks.
  TEMPER_DEVICE void reduce() const {
    constexpr int width = 4;
    constexpr uint32 blocks_per_tile = cdiv(TileM * TileN, width * stream_k_threads);
    const uint32 shared_tile = blockIdx.x / blocks_per_tile;
    const uint32 element = (blockIdx.x % blocks_per_tile * stream_k_threads + threadIdx.x) * width;
    const Tile tile = Tile::numbered(shares_.whole_tiles + shared_tile, problem_.m, problem_.n, band_);
    const int64 row = tile.row + element % TileM;
    const int64 column = tile.column + element / TileM;
    wait_for_previous_kernel();
    release_next_kernel();
    if (element >= TileM * TileN || row >= problem_.m || column >= problem_.n) return;

    Vector<Sum, width> sums = {};
    const uint32 last_block = shares_.last_share(shared_tile);
    for (uint32 block = shares_.first_share(shared_tile); block <= last_block; ++block) {
      const auto part = load<width>(&(*shares_.slot(slots_, block, shared_tile))[element / TileM][element % TileM]);
      TEMPER_UNROLL
      for (int i = 0; i < width; ++i) sums[i] += part[i];
    }
    if (outputs_allow<width>(problem_)) return store_outputs(problem_, sums, tile.batch, row, column);
    TEMPER_UNROLL
    for (int i = 0; i < width; ++i) {
      if (row + i < problem_.m) store_outputs(problem_, Vector<Sum, 1>{sums[i]}, tile.batch, row + i, column);
    }
  }

 private:
  const Problem& problem_;
  Slot* slots_;
  StreamKShares shares_;
  uint32 band_;
};

}  // namespace temper
