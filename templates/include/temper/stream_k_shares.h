// How Stream-K deals out work. Each tile that belongs to a full round of the device is one job. The steps of the other
// tiles, laid end to end, are cut into equal shares, and each share is a job too. A tile's parts are then added in a
// fixed order: by a second kernel, from slots in the workspace, or by persistent blocks through hopper/handover.h.
#pragma once

namespace temper {

struct TilePart {
  uint32 tile;
  uint32 first, end;  // steps
};

/// A job's steps, counted from the start of `first_tile`. They are taken from the last tile to the first, so what
/// another block may wait for comes first, and this block's own waiting comes last.
struct StreamKJob {
  uint32 first_tile = 0;
  uint32 first = 0, end = 0;

  TEMPER_DEVICE bool is_done() const { return end <= first; }

  TEMPER_DEVICE TilePart take(uint32 tile_steps) {
    const uint32 tile = uniform((end - 1) / tile_steps);
    const uint32 origin = tile * tile_steps;
    const TilePart part = {first_tile + tile, greater(first, origin) - origin, end - origin};
    end = origin;
    return part;
  }
};

/// Shared tiles count from the first that is not whole, and have fewer than 2^31 steps together.
struct StreamKShares {
  uint32 steps;  // of a tile
  uint32 whole_tiles;
  uint32 share;  // steps of a share

  TEMPER_DEVICE StreamKJob share_job(uint32 index, uint32 tiles) const {
    return {whole_tiles, index * share, lesser((index + 1) * share, (tiles - whole_tiles) * steps)};
  }

  /// Calls `visit(tile, first step, steps)` for each tile that the whole tile or the share `index` has a part of.
  template <class Visit>
  TEMPER_DEVICE void for_each_part(bool is_share, uint32 index, uint32 tiles, const Visit& visit) const {
    StreamKJob job = is_share ? share_job(uniform(index), tiles) : StreamKJob{uniform(index), 0, steps};
    TEMPER_NO_UNROLL
    while (!job.is_done()) {
      const TilePart part = job.take(steps);
      visit(part.tile, part.first, part.end - part.first);
    }
  }

  TEMPER_DEVICE uint32 first_share(uint32 shared_tile) const { return shared_tile * steps / share; }
  TEMPER_DEVICE uint32 last_share(uint32 shared_tile) const { return ((shared_tile + 1) * steps - 1) / share; }

  /// There are as many slots as shares and shared tiles together. From one part to the next the share or the tile goes
  /// up, so their sum never repeats.
  template <class Slot>
  static TEMPER_DEVICE Slot* slot(Slot* slots, uint32 share_index, uint32 shared_tile) {
    return slots + share_index + shared_tile;
  }
};

}  // namespace temper
