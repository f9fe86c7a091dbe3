// Moves tiles from global memory to LDS while the matrix cores work.
#pragma once

#include "temper/mma.h"
#include "temper/tile_reader.h"

namespace temper {

#if !TEMPER_SM
TEMPER_DEVICE void close_copy_group() {}

template <int Pending>
TEMPER_DEVICE void wait_for_copy_groups() {}
#endif

/// A tile goes straight to LDS with cp.async if `IsAsync`. Otherwise it waits in registers from begin() to end().
template <class Reader, class Tile, bool IsAsync>
struct TileCopier {
  using Chunk = typename Reader::Chunk;

  Reader reader;
  Chunk waiting[Reader::chunks];

  static TEMPER_DEVICE Chunk* place(uint8* tile, int chunk) {
    return reinterpret_cast<Chunk*>(tile +
                                    Tile::offset(Reader::outer(0), Reader::outer_step(chunk), Reader::inner(chunk)));
  }

  TEMPER_DEVICE void begin(uint8* tile) {
    if constexpr (IsAsync) {
      reader.visit_next(
          [&](int chunk, const Chunk* from, bool is_inside) { copy_async(place(tile, chunk), from, is_inside); });
    } else {
      reader.read_next(waiting);
    }
  }

  TEMPER_DEVICE void end(uint8* tile) const {
    if constexpr (!IsAsync) {
      TEMPER_UNROLL
      for (int chunk = 0; chunk < Reader::chunks; ++chunk) *place(tile, chunk) = waiting[chunk];
    }
  }
};

}  // namespace temper
