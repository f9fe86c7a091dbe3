// The order in which blocks take tiles, which decides what they find in L2.
#pragma once

namespace temper {

struct TileIndex {
  uint32 m, n;
};

/// Walks bands of `band` rows of tiles, column by column, so that the tiles in flight form a compact patch.
TEMPER_DEVICE TileIndex banded_tile(uint32 index, uint32 tiles_m, uint32 tiles_n, uint32 band) {
  const uint32 band_tiles = lesser(band, tiles_m) * tiles_n;
  const uint32 first_row = index / band_tiles * band;
  const uint32 height = lesser(band, tiles_m - first_row);
  const uint32 within = index % band_tiles;
  return {first_row + within % height, within / height};
}

/// MI300 deals blocks to its dies in turn, and each die has its own L2. This renumbers the blocks so that a die gets a
/// consecutive run of them.
TEMPER_DEVICE uint32 gather_on_xcds(uint32 block, uint32 blocks, uint32 xcds) {
  if (!TEMPER_GFX) return block;
  const uint32 xcd = block % xcds;
  return xcd * (blocks / xcds) + lesser(xcd, blocks % xcds) + block / xcds;
}

/// One of tiles * splits * batch pieces of work.
template <int TileM, int TileN>
struct BlockTile {
  int64 row, column, batch;
  int split;

  /// The piece of this block, in a 1-D grid that has a block for each.
  TEMPER_DEVICE BlockTile(int64 m, int64 n, uint32 splits, uint32 band, uint32 xcds)
      : BlockTile(m, n, splits, band, Piece{gather_on_xcds(blockIdx.x, gridDim.x, xcds)}) {}

  /// Tile `index` of the batch's, with k whole.
  static TEMPER_DEVICE BlockTile numbered(uint32 index, int64 m, int64 n, uint32 band) {
    return BlockTile(m, n, 1, band, Piece{index});
  }

 private:
  struct Piece {
    uint32 index;
  };

  TEMPER_DEVICE BlockTile(int64 m, int64 n, uint32 splits, uint32 band, Piece piece) {
    const uint32 tiles_m = cdiv(m, TileM);
    const uint32 tiles_n = cdiv(n, TileN);
    const uint32 layer = piece.index / (tiles_m * tiles_n);
    const TileIndex tile = banded_tile(piece.index % (tiles_m * tiles_n), tiles_m, tiles_n, band);
    row = int64(uniform(tile.m)) * TileM;
    column = int64(uniform(tile.n)) * TileN;
    batch = uniform(layer / splits);
    split = uniform(layer % splits);
  }
};

}  // namespace temper
