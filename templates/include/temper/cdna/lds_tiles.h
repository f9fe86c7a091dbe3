// `Lines` rows of a, or columns of b, by `Depth` values of k in LDS, swizzled so that waves read the operands of 16x16
// matrix instructions without bank conflicts. There is no padding: a 256x256x64 tile of 16-bit values fills 64 KiB.
//
// A lane's operand is one or two pieces of 16 bytes along k. Lane l has piece l / 16 of each four.
#pragma once

#include "temper/cdna/regions.h"
#include "temper/transposed_read.h"

namespace temper::cdna {

/// Of an element in a tile.
struct Position {
  uint32 line, k;
};

/// Each line's values of k are consecutive.
template <class T, int Lines, int Depth>
struct KMajorTile {
  static constexpr int line_bytes = Depth * sizeof(T);
  static_assert(line_bytes >= 64 && (Depth & (Depth - 1)) == 0);

  /// In bytes, of the element `further` lines on. The swizzle repeats every 16 lines, which the compiler is shown.
  static TEMPER_DEVICE uint32 offset(Position at, int further) {
    const uint32 line = at.line + further % 16;
    return line * line_bytes + (at.k * uint32(sizeof(T)) ^ swizzle(line)) + further / 16 * 16 * line_bytes;
  }

  /// The inverse.
  static TEMPER_DEVICE Position position(uint32 offset) {
    const uint32 line = offset / line_bytes;
    return {line, (offset % line_bytes ^ swizzle(line)) / uint32(sizeof(T))};
  }

  /// This lane's part of the 16 lines from 16 * (first + strip), in the `four`th four of pieces.
  static TEMPER_DEVICE Raw<16> read(const uint8* tile, uint32 first, int strip, int four) {
    const uint32 lane = threadIdx.x % wave_size;
    const uint32 k = (4 * four + lane / 16) * 16 / sizeof(T);
    return read_lds<16>(tile + offset({16 * first + lane % 16, k}, 16 * strip));
  }

 private:
  static TEMPER_DEVICE uint32 swizzle(uint32 line) {
    return (line_bytes == 64 ? line / 2 : line) * 16 % lesser(line_bytes, 4 * TEMPER_LDS_BANKS);
  }
};

#if TEMPER_HAS_TRANSPOSING_LDS_READS
/// Each k's lines are consecutive, and are transposed as they are read. Half a wave reads 16 lines from each of
/// 2 * `run` values of k, which get neighbouring rows.
template <class T, int Lines, int Depth>
struct LineMajorTile {
  static_assert(sizeof(T) <= 2);

  /// Of the element at so many bytes.
  static TEMPER_DEVICE Position position(uint32 offset) {
    const uint32 row = offset / row_bytes;
    return {(offset % row_bytes ^ swizzle(row)) / uint32(sizeof(T)), swapped(row)};
  }

  /// As KMajorTile's.
  static TEMPER_DEVICE Raw<16> read(const uint8* tile, uint32 first, int strip, int four) {
    const uint32 lane = threadIdx.x % wave_size;
    const uint32 row = swapped(lane / 16 * 2 * run + lane % 16 / (16 / run));
    const uint32 start = row * row_bytes + ((first + strip) * strip_bytes ^ swizzle(row)) + lane % (16 / run) * 8;
    Vector<Raw<8>, 2> halves;
    TEMPER_UNROLL
    for (int half = 0; half < 2; ++half) {
      const uint8* from = tile + start + (4 * four + half) * 2 * run * row_bytes;
#if TEMPER_EMULATED
      emulator::LdsAccess::note(from, 8, false);
#endif
      halves[half] = read_transposed(reinterpret_cast<const T*>(from));
    }
    return bit_cast<Raw<16>>(halves);
  }

 private:
  static constexpr int run = 8 / sizeof(T);  // values of k that one read gives a lane
  static constexpr int row_bytes = Lines * sizeof(T);
  static constexpr int strip_bytes = 16 * sizeof(T);
  static constexpr int period = lesser(Lines / 16 & -(Lines / 16), 2 * run);  // an odd count of strips needs no swizzle

  /// From k to its row, or back: the second and third of each four runs change places.
  static TEMPER_DEVICE uint32 swapped(uint32 k) { return k & ~(3 * run) | (k & run) * 2 | (k & 2 * run) / 2; }

  static TEMPER_DEVICE uint32 swizzle(uint32 row) { return row / (2 * run / period) % period * strip_bytes; }
};
#endif

}  // namespace temper::cdna
