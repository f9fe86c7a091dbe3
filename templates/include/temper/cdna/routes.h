// The three ways in which a block's threads bring a tile from global memory to LDS.
//
// A route says how many `loads` of a `Chunk` each thread makes, and the position() of each. Line i of its `Tile` is
// source_line(i) of the operand. A route through registers can write() its chunks, and a direct one gives each load's
// destination().
#pragma once

#include "temper/cdna/lds_tiles.h"

namespace temper::cdna {

/// The unit of work that a thread takes in a round. Threads that the last round does not need repeat others' work,
/// which keeps branches out of the loop.
template <int Units, int Threads>
TEMPER_DEVICE uint32 unit_of(int round, uint32 thread = threadIdx.x) {
  const uint32 unit = round * Threads + thread;
  return (round + 1) * Threads <= Units ? unit : unit % Units;
}

/// Through registers, for an operand whose k is contiguous.
template <class T, int Lines, int Depth, int Width, int Threads>
struct StraightRoute {
  using Tile = KMajorTile<T, Lines, Depth>;
  using Chunk = Raw<Width * sizeof(T)>;
  static constexpr int loads = cdiv(Lines * Depth / Width, Threads);
  static constexpr int writes = loads;

  static TEMPER_DEVICE uint32 source_line(uint32 line) { return line; }

  static TEMPER_DEVICE Position position(int load) {
    const uint32 unit = unit_of<Lines * Depth / Width, Threads>(load);
    return {unit / (Depth / Width), unit % (Depth / Width) * Width};
  }

  static TEMPER_DEVICE void write(uint8* tile, const Chunk (&chunks)[loads]) {
    TEMPER_UNROLL
    for (int load = 0; load < loads; ++load) {
      constexpr int round_lines = Threads * Width / Depth;
      const bool is_regular = round_lines > 0 && (load + 1) * round_lines <= Lines;
      const uint32 at = is_regular ? Tile::offset(position(0), load * round_lines) : Tile::offset(position(load), 0);
      write_lds(tile + at, chunks[load]);
    }
  }
};

/// Each byte of `choice` is the number of one of the eight bytes of `low` and `high`.
TEMPER_DEVICE uint32 pick_bytes(uint32 low, uint32 high, uint32 choice) {
#if TEMPER_AMDGCN
  return __builtin_amdgcn_perm(high, low, choice);
#else
  const uint64 both = uint64(high) << 32 | low;
  uint32 picked = 0;
  for (int shift = 0; shift < 32; shift += 8) picked |= uint32(uint8(both >> 8 * uint8(choice >> shift))) << shift;
  return picked;
#endif
}

constexpr int power_of_two_from(int least) { return least <= 1 ? 1 : 2 * power_of_two_from(cdiv(least, 2)); }

/// Through registers, for an operand whose lines are contiguous. A thread loads `width` lines at each of `run` values
/// of k, and writes each line's run. So an element is transposed once, and not by every wave that reads it.
template <class T, int Lines, int Depth, int Width, int Threads>
class TransposingRoute {
  static constexpr int share = power_of_two_from(cdiv(Lines * Depth, Threads));  // elements for each thread
  static constexpr int per_word = cdiv(4, int(sizeof(T)));
  static constexpr int per_piece = 16 / sizeof(T);
  static constexpr int width = lesser(Width, greater(share / per_word, per_word));
  static constexpr int run = lesser(greater(share / width, per_word), per_piece);
  static constexpr int across = Lines / width;  // threads that span the lines
  static constexpr int rounds = cdiv(across * Depth / run, Threads);

  // The lines that neighbouring threads write together are neighbours in LDS, so that the swizzle parts them.
  static constexpr int group = across % 16 == 0 ? 16 : across;

 public:
  using Tile = KMajorTile<T, Lines, Depth>;
  using Chunk = Raw<width * sizeof(T)>;
  static constexpr int loads = rounds * run;
  static constexpr int writes = rounds * width;

  static TEMPER_DEVICE uint32 source_line(uint32 line) {
    return (line / (group * width) * group + line % group) * width + line / group % width;
  }

  static TEMPER_DEVICE Position position(int load) {
    const Position first = corner(load / run);
    return {first.line, first.k + load % run};
  }

  static TEMPER_DEVICE void write(uint8* tile, const Chunk (&chunks)[loads]) {
    TEMPER_UNROLL
    for (int round = 0; round < rounds; ++round) {
      const Position first = corner(round);
      const uint32 first_line = first.line / (group * width) * group * width + first.line / width % group;
      TEMPER_UNROLL
      for (int i = 0; i < width; ++i) {
        write_lds(tile + Tile::offset({first_line, first.k}, i * group), run_of_line(chunks + round * run, i));
      }
    }
  }

 private:
  using Run = Raw<run * sizeof(T)>;

  /// Element `line` of each of `run` chunks.
  static TEMPER_DEVICE Run run_of_line(const Chunk* chunks, int line) {
    if constexpr (sizeof(T) == 1 && width >= 4) {  // left to itself, the compiler takes twice the instructions
      const auto word = [&](int k) { return bit_cast<Registers<uint32, width / 4>>(chunks[k])[line / 4]; };
      Registers<uint32, run / 4> words;
      TEMPER_UNROLL
      for (int k = 0; k < run; k += 4) {
        const uint32 pairs = line % 4 < 2 ? 0x05010400 : 0x07030602;
        words[k / 4] = pick_bytes(pick_bytes(word(k), word(k + 1), pairs), pick_bytes(word(k + 2), word(k + 3), pairs),
                                  line % 2 == 0 ? 0x05040100 : 0x07060302);
      }
      return bit_cast<Run>(words);
    } else {
      using Bits = Conditional<sizeof(T) == 1, uint8, Conditional<sizeof(T) == 2, uint16, T>>;
      Registers<Bits, run> elements;
      TEMPER_UNROLL
      for (int k = 0; k < run; ++k) elements[k] = bit_cast<Registers<Bits, width>>(chunks[k])[line];
      return bit_cast<Run>(elements);
    }
  }

  /// The lanes that LDS serves together fill one piece of each of eight lines.
  static TEMPER_DEVICE Position corner(int round) {
    constexpr int beside = across % 8 == 0 ? 8 : across;
    constexpr int runs = per_piece / run;
    const uint32 unit = unit_of<across * Depth / run, Threads>(round);
    const uint32 patch = unit / (beside * runs);
    return {(patch % (across / beside) * beside + unit % beside) * width,
            patch / (across / beside) * per_piece + unit / beside % runs * run};
  }
};

/// Straight to LDS, 16 bytes a lane. A wave's lanes land side by side, so it is the source that is swizzled.
template <class LdsTile, int Bytes, int Threads>
struct DirectRoute {
  using Tile = LdsTile;
  using Chunk = Raw<16>;
  static constexpr int loads = cdiv(Bytes / 16, Threads);
  static constexpr int writes = 0;

  static TEMPER_DEVICE uint32 source_line(uint32 line) { return line; }

  static TEMPER_DEVICE Position position(int load) { return Tile::position(16 * unit_of<Bytes / 16, Threads>(load)); }

  /// Of the wave's first lane.
  static TEMPER_DEVICE uint32 destination(int load, uint32 wave) {
    return 16 * unit_of<Bytes / 16, Threads>(load, wave * wave_size);
  }
};

template <class Source, int Lines, int Depth, int Threads, bool IsDirect>
TEMPER_DEVICE auto choose_route() {
  using T = typename Source::Element;
  constexpr int bytes = Lines * Depth * sizeof(T);
  static_assert(!IsDirect || Source::width * sizeof(T) == 16);
  if constexpr (!IsDirect) {
    return Conditional<Source::is_k_major, StraightRoute<T, Lines, Depth, Source::width, Threads>,
                       TransposingRoute<T, Lines, Depth, Source::width, Threads>>();
  } else if constexpr (Source::is_k_major) {
    return DirectRoute<KMajorTile<T, Lines, Depth>, bytes, Threads>();
  } else {
#if TEMPER_HAS_TRANSPOSING_LDS_READS
    return DirectRoute<LineMajorTile<T, Lines, Depth>, bytes, Threads>();
#endif
  }
}

}  // namespace temper::cdna
