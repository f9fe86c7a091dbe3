// Moves tiles from global memory to LDS while the matrix cores work.
#pragma once

#include "temper/mma.h"
#include "temper/tile_reader.h"

namespace temper {

/// Tiles go straight to LDS with cp.async if `IsAsync`. Otherwise they pass through registers, where the next one is
/// always on its way.
template <class Reader, class Tile, bool IsAsync>
class TileCopier {
 public:
  static constexpr int chunks = Reader::chunks, bytes = Tile::bytes;

  TEMPER_DEVICE TileCopier(const Reader& reader) : reader_(reader) {
    if constexpr (!IsAsync) reader_.read_next(waiting_);
  }

  /// The tile is in LDS once a StageRing has turned to it.
  TEMPER_DEVICE void copy_next(uint8* tile) {
    if constexpr (IsAsync) {
      reader_.visit_next(
          [&](int chunk, const Chunk* from, bool is_inside) { copy_async(place(tile, chunk), from, is_inside); });
    } else {
      TEMPER_UNROLL
      for (int chunk = 0; chunk < chunks; ++chunk) *place(tile, chunk) = waiting_[chunk];
      reader_.read_next(waiting_);
    }
  }

 private:
  using Chunk = typename Reader::Chunk;

  static TEMPER_DEVICE Chunk* place(uint8* tile, int chunk) {
    return aligned_cast<Chunk>(tile + Tile::offset(Reader::outer(0), Reader::outer_step(chunk), Reader::inner(chunk)));
  }

  Reader reader_;
  Chunk waiting_[chunks];
};

}  // namespace temper
