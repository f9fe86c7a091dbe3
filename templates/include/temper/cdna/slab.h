// Some of an operand's lines, on their way from global memory through LDS to the matrix cores.
//
// A Source gives the operand, in steps of `depth` values of k:
//   Element, is_k_major, width       Its type; whether k is contiguous; the most elements that one load may take.
//   Cursor cursor(Position)          What a thread works out once about a load, from its place in the block's tile.
//   Buffer buffer(step)              Steps past the last are asked for too, and must be harmless.
//   offset<IsFirst>(cursor, step)    In that buffer, or Buffer::outside for zeros. `IsFirst` holds in step 0.
#pragma once

#include "temper/buffer.h"
#include "temper/cdna/routes.h"

namespace temper::cdna {

/// `Strips` strips of 16 lines for each of `Waves` waves, from line `FirstLine` of the block's tile.
/// Step s uses stage s % stages: a set of registers beside one tile in LDS, or with direct loads a tile in LDS.
template <class Traits, class Source, int FirstLine, int Waves, int Strips>
class Slab {
  using Core = typename Traits::Core;
  static constexpr int threads = Traits::waves_m * Traits::waves_n * wave_size;

 public:
  static constexpr int first_line = FirstLine;
  static constexpr int strips = Strips;
  static constexpr int lines = Waves * Strips * 16;
  static constexpr int tile_bytes = lines * Traits::depth * sizeof(typename Source::Element);
  static constexpr int lds_bytes = tile_bytes * (Traits::is_direct ? Traits::stages : 1);

  using Route = decltype(choose_route<Source, lines, Traits::depth, threads, Traits::is_direct>());
  static constexpr int loads = Route::loads;
  static constexpr int writes = Route::writes;

  /// A wave's operands for a whole step.
  struct Fragments {
    typename Core::Operand slices[Traits::depth / Core::depth][Strips];
  };

  TEMPER_DEVICE Slab(const Source& source, uint32 lds_offset)
      : source_(source), lds_(dynamic_lds() + kept_apart(lds_offset)) {
    TEMPER_UNROLL
    for (int i = 0; i < loads; ++i) {
      const Position at = Route::position(i);
      cursors_[i] = source.cursor({FirstLine + at.line, at.k});
    }
  }

  /// Starts the loads of a step, whose stage must be free.
  template <bool IsFirst = false>
  TEMPER_DEVICE void load(uint32 step, int stage) {
    const Buffer buffer = source_.buffer(step);
    TEMPER_UNROLL
    for (int i = 0; i < loads; ++i) {
      const uint32 offset = source_.template offset<IsFirst>(cursors_[i], step);
      if constexpr (!Traits::is_direct) {
        chunks_[stage][i] = buffer.load<sizeof(typename Route::Chunk)>(offset);
      } else {
#if TEMPER_HAS_DIRECT_LDS_LOADS
        buffer.load_to_lds(tile(stage) + Route::destination(i, wave_), offset);
#endif
      }
    }
  }

  /// Once every wave has read the step before `step`, passes `step` on to LDS, and loads one further ahead.
  TEMPER_DEVICE void refill(uint32 step, int stage) {
    if constexpr (!Traits::is_direct) Route::write(lds_, chunks_[stage]);
    load(step + Traits::lead, (stage + Traits::lead) % Traits::stages);
  }

  /// For the `wave`th of the waves that share the lines.
  TEMPER_DEVICE Fragments read(int stage, uint32 wave) const {
    constexpr int pieces = sizeof(typename Core::Operand) / 16;
    Fragments fragments;
    TEMPER_UNROLL
    for (int slice = 0; slice < Traits::depth / Core::depth; ++slice) {
      TEMPER_UNROLL
      for (int strip = 0; strip < Strips; ++strip) {
        Vector<Raw<16>, pieces> operand;
        TEMPER_UNROLL
        for (int i = 0; i < pieces; ++i) {
          operand[i] = Route::Tile::read(tile(stage), wave * Strips, strip, slice * pieces + i);
        }
        fragments.slices[slice][strip] = bit_cast<typename Core::Operand>(operand);
      }
    }
    return fragments;
  }

 private:
  /// An LDS instruction adds a constant of 16 bits to its address. In a larger LDS the slab's offset is hidden from the
  /// compiler, which would merge it with the constants and then add them in the loop.
  static TEMPER_DEVICE uint32 kept_apart(uint32 offset) {
#if TEMPER_AMDGCN
    if constexpr (Traits::lds_bytes > 1 << 16) asm("" : "+s"(offset));
#endif
    return offset;
  }

  TEMPER_DEVICE uint8* tile(int stage) const { return lds_ + (Traits::is_direct ? stage * tile_bytes : 0); }

  const Source& source_;
  uint8* lds_;
  uint32 wave_ = uniform(threadIdx.x / wave_size);
  typename Source::Cursor cursors_[loads];
  typename Route::Chunk chunks_[Traits::stages][loads];
};

/// No lines.
template <class Traits, class Source, int FirstLine, int Waves>
class Slab<Traits, Source, FirstLine, Waves, 0> {
 public:
  static constexpr int strips = 0;
  static constexpr int loads = 0;

  TEMPER_DEVICE Slab(const Source&, uint32) {}

  template <bool IsFirst = false>
  TEMPER_DEVICE void load(uint32, int) {}
  TEMPER_DEVICE void refill(uint32, int) {}
};

}  // namespace temper::cdna
