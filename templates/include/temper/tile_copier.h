// Moves tiles from global memory to LDS while the matrix cores work.
#pragma once

#include "temper/mma.h"
#include "temper/tile_reader.h"

namespace temper {

/// Tiles go straight to LDS if `IsAsync`. Otherwise they pass through registers, where the next one is always on its
/// way. On gfx950 the straight way needs a buffer, chunks of 16 bytes, and sides and threads in powers of two.
template <class Reader, class Tile, bool IsAsync>
class TileCopier {
 public:
  static constexpr int chunks = Reader::chunks, bytes = Tile::bytes;
  static constexpr int lds_loads = IsAsync ? chunks : 0;

  TEMPER_DEVICE TileCopier(const Reader& reader) : reader_(reader) {
    if constexpr (!IsAsync) reader_.read_next(waiting_);
  }

  /// The tile is in LDS once a StageRing has turned to it.
  TEMPER_DEVICE void copy_next(uint8* tile) {
    if constexpr (IsAsync) {
#if TEMPER_HAS_DIRECT_LDS_LOADS
      static_assert(sizeof(Chunk) == 16);
      const auto place_of = [](int chunk) { return Tile::plain_offset(Reader::outer(chunk), Reader::inner(chunk)); };
      uint8* const first = tile + uniform(place_of(0) - threadIdx.x % wave_size * 16);
      reader_.visit_next_in_buffer(
          [](int chunk) { return Tile::element_at(Reader::outer(0), Reader::outer_step(chunk), Reader::inner(chunk)); },
          [&](int chunk, const Buffer& buffer, uint32 offset) {
            buffer.load_to_lds(first + (place_of(chunk) - place_of(0)), offset);
          });
#else
      reader_.visit_next(
          [&](int chunk, const Chunk* from, bool is_inside) { copy_async(place(tile, chunk), from, is_inside); });
#endif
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
