// Stream-K: tiles that fill whole rounds of the device get a block each, and the steps along k of the rest, laid end
// to end, are shared evenly among one more round of blocks. Those leave their sums in slots of a workspace, and a
// second kernel adds each tile's slots in order. No block waits for another, and results repeat bit for bit.
#pragma once

#include "temper/gemm_epilogue.h"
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
        steps_(cdiv(problem.k, Depth)),
        whole_tiles_(whole_tiles),
        share_(share),
        band_(band) {}

  /// Calls `multiply(tile, first_k, k_length, output)` for each tile in which this block has a part.
  template <class Multiply>
  TEMPER_DEVICE void for_each_part(uint32 xcds, Multiply multiply) const {
    const bool shares = blockIdx.x >= whole_tiles_;
    const uint32 block = shares ? gather_on_xcds(blockIdx.x - whole_tiles_, gridDim.x - whole_tiles_, xcds)
                                : gather_on_xcds(blockIdx.x, whole_tiles_, xcds);
    const uint32 all_steps = cdiv(problem_.m, TileM) * cdiv(problem_.n, TileN) * problem_.batch * steps_;
    uint32 step = uniform(shares ? whole_tiles_ * steps_ + block * share_ : block * steps_);
    const uint32 end = lesser(step + (shares ? share_ : steps_), all_steps);
    TEMPER_NO_UNROLL
    while (step < end) {
      const uint32 index = uniform(step / steps_);
      const uint32 stop = lesser((index + 1) * steps_, end);
      const int64 first_k = int64(step - index * steps_) * Depth;
      const Tile tile = Tile::numbered(index, problem_.m, problem_.n, band_);
      multiply(tile, first_k, lesser(int64(stop - step) * Depth, problem_.k - first_k),
               Output{problem_, shares ? slot(block, index - whole_tiles_) : nullptr, tile.batch});
      step = stop;
      sync_lds();
    }
  }

  /// The body of the second kernel. Each shared tile has cdiv(TileM * TileN, 4 * stream_k_threads) blocks.
  TEMPER_DEVICE void reduce() const {
    constexpr int width = 4;
    constexpr uint32 blocks_per_tile = cdiv(TileM * TileN, width * stream_k_threads);
    const uint32 shared_tile = blockIdx.x / blocks_per_tile;
    const uint32 element = (blockIdx.x % blocks_per_tile * stream_k_threads + threadIdx.x) * width;
    const Tile tile = Tile::numbered(whole_tiles_ + shared_tile, problem_.m, problem_.n, band_);
    const int64 row = tile.row + element % TileM;
    const int64 column = tile.column + element / TileM;
    wait_for_previous_kernel();
    release_next_kernel();
    if (element >= TileM * TileN || row >= problem_.m || column >= problem_.n) return;

    Vector<Sum, width> sums = {};
    const uint32 last_block = ((shared_tile + 1) * steps_ - 1) / share_;
    for (uint32 block = shared_tile * steps_ / share_; block <= last_block; ++block) {
      const auto part = load<width>(&(*slot(block, shared_tile))[element / TileM][element % TileM]);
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
  // From one part to the next the block or the tile goes up, so their sum never repeats.
  TEMPER_DEVICE Slot* slot(uint32 sharing_block, uint32 shared_tile) const {
    return slots_ + sharing_block + shared_tile;
  }

  const Problem& problem_;
  Slot* slots_;
  uint32 steps_;  // of one tile
  uint32 whole_tiles_;
  uint32 share_;  // steps of a sharing block
  uint32 band_;
};

}  // namespace temper
