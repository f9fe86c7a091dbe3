// A tile of a or b in LDS, laid out so that waves read Mma operands from it without bank conflicts.
#pragma once

#include "temper/mma.h"
#include "temper/transposed_read.h"

namespace temper {

enum class Side { a, b };

/// The greatest that divides `count`.
constexpr int power_of_two_in(int count) { return count & -count; }

/// The tile keeps the order that it has in global memory. A wave reads `WaveLines` of its `Lines`, in whole
/// operands, and `Depth` is a power of two.
/// ldmatrix pairs the values of k in its own order, so a and b must agree on `UsesLdmatrix`.
template <class Core, Side side, class T, int Lines, int WaveLines, int Depth, bool KMajor, bool UsesLdmatrix>
class MmaTile {
  static constexpr int per_16_bytes = 16 / sizeof(T);
  static constexpr int run_bytes = (KMajor ? Depth : Lines) * sizeof(T);
  static constexpr int strips_per_operand = Core::size / Core::span;
  static constexpr int strips = WaveLines / Core::span;  // each gives a lane one line

  static constexpr bool reads_transposed = TEMPER_HAS_TRANSPOSING_LDS_READS && !KMajor && sizeof(T) <= 2;
  static constexpr int transposed_rows = 8 / sizeof(T);  // of one such read

  // Without a transposing read, a lane takes neighbouring lines in one read, and gives each to a different strip.
  static constexpr bool transposes_in_registers = !KMajor && !UsesLdmatrix && !reads_transposed;
  static constexpr int interleave = transposes_in_registers ? lesser(power_of_two_in(strips), per_16_bytes) : 1;

  // Lanes that are served together read `swizzle_bytes` from each of several runs, which must fall in different banks.
  static constexpr int bank_bytes = 4 * TEMPER_LDS_BANKS;
  static constexpr int swizzle_span = lesser(power_of_two_in(run_bytes), bank_bytes);
  static constexpr int swizzle_period = transposes_in_registers ? Core::run : bank_bytes / swizzle_span;
  static constexpr int swizzle_cycle = reads_transposed ? 2 * Core::run : bank_bytes / 16 * swizzle_period;  // in runs
  static constexpr int swizzle_bytes = TEMPER_SM && !UsesLdmatrix ? 32
                                       : KMajor || UsesLdmatrix   ? 16
                                                                  : greater(16, Core::span* interleave* int(sizeof(T)));

  using Across = Raw<interleave * sizeof(T)>[strips / interleave][Core::run];

 public:
  using Operands = typename Core::Operand[WaveLines / Core::size];
  using Fragment = Conditional<transposes_in_registers, Across, Operands>;  // a wave's operands as they are read
  static constexpr int lines = Lines, wave_lines = WaveLines, depth = Depth;
  static constexpr int bytes = Lines * Depth * sizeof(T);
  static constexpr int reads =  // instructions for one fragment, at most
      transposes_in_registers ? strips / interleave * Core::run
                              : strips * cdiv(Core::run, reads_transposed ? transposed_rows : per_16_bytes);

  /// Of an element, in bytes. The swizzle moves whole 16-byte pieces within one word of each bank.
  static TEMPER_DEVICE uint32 offset(uint32 outer, uint32 inner) {
    const uint32 swizzle = rank(outer) / swizzle_period * swizzle_bytes % swizzle_span;
    return outer * run_bytes + (inner * uint32(sizeof(T)) ^ swizzle);
  }

  /// The same for `outer + step`, in a form that shows the compiler how much of it is constant.
  static TEMPER_DEVICE uint32 offset(uint32 outer, uint32 step, uint32 inner) {
    const uint32 within_cycle = step % swizzle_cycle;
    return offset(outer + within_cycle, inner) + (step - within_cycle) * run_bytes;
  }

#if TEMPER_HAS_DIRECT_LDS_LOADS
  /// A load to LDS fills consecutive bytes, so it must swizzle what it reads. These give the offset that an element
  /// would have with no swizzle, and the element of the run `outer + step` that lies there.
  static TEMPER_DEVICE uint32 plain_offset(uint32 outer, uint32 inner) { return outer * run_bytes + inner * sizeof(T); }
  static TEMPER_DEVICE int element_at(uint32 outer, uint32 step, uint32 inner) {
    return offset(outer + step % swizzle_cycle, inner) % run_bytes / sizeof(T);
  }
#endif

  /// Which of the wave's lines is line `line` of operand `operand`.
  static TEMPER_DEVICE int wave_line(uint32 operand, uint32 line) {
    const uint32 strip = operand * strips_per_operand + line / Core::span;
    return (strip / interleave * Core::span + line % Core::span) * interleave + strip % interleave;
  }

  static TEMPER_DEVICE void read(Fragment& fragment, const uint8* tile, uint32 first_line, uint32 first_k) {
    const uint32 lane = threadIdx.x % wave_size;
    if constexpr (UsesLdmatrix) {
      read_matrices(fragment, tile, first_line, first_k, lane);
    } else if constexpr (KMajor) {
      read_along_k(fragment, tile, first_line + Core::line(lane), first_k + Core::first_k(lane));
    } else if constexpr (reads_transposed) {
      read_blocks(fragment, tile, first_line + Core::line(lane) / 16 * 16, first_k, lane);
    } else {
      read_across_k(fragment, tile, first_line + Core::line(lane) * interleave, first_k + Core::first_k(lane));
    }
  }

  /// Apart from read(), since it must wait for the data.
  static TEMPER_DEVICE void arrange(Operands& operands, const Fragment& fragment) {
    if constexpr (transposes_in_registers) {
      transpose(operands, fragment);
    } else {
      TEMPER_UNROLL
      for (int i = 0; i < WaveLines / Core::size; ++i) operands[i] = fragment[i];
    }
  }

 private:
  /// A run's place among those that LDS serves together. Of 16 lines, 64 banks serve 4 to 11 with one piece of k and
  /// the rest with another. A transposing read takes its rows from the starts of two lanes' runs of k.
  static TEMPER_DEVICE uint32 rank(uint32 outer) {
    if (reads_transposed) return outer % transposed_rows + outer / Core::run * transposed_rows;
    return KMajor && TEMPER_LDS_BANKS == 64 ? outer + 4 : outer;
  }

  static TEMPER_DEVICE void read_along_k(Operands& operands, const uint8* tile, uint32 line, uint32 k) {
    constexpr int width = lesser(Core::run, per_16_bytes);
    using Piece = Raw<width * sizeof(T)>;
    TEMPER_UNROLL
    for (int strip = 0; strip < strips; ++strip) {
      Vector<Piece, Core::run / width> pieces;
      TEMPER_UNROLL
      for (int i = 0; i < Core::run / width; ++i) {
        pieces[i] = *aligned_cast<const Piece>(tile + offset(line, strip * Core::span, k + i * width));
      }
      set_strip(operands, strip, pieces);
    }
  }

  static TEMPER_DEVICE void read_across_k(Across& fragment, const uint8* tile, uint32 line, uint32 k) {
    TEMPER_UNROLL
    for (int group = 0; group < strips / interleave; ++group) {
      // The swizzle is the same throughout a lane's run of k.
      const uint8* start = tile + offset(k, line + group * interleave * Core::span);
      TEMPER_UNROLL
      for (int step = 0; step < Core::run; ++step) {
        fragment[group][step] = *aligned_cast<const Raw<interleave * sizeof(T)>>(start + step * run_bytes);
      }
    }
  }

  /// `line` is the first of 16, whose lanes read one block together.
  static TEMPER_DEVICE void read_blocks(Operands& operands, const uint8* tile, uint32 line, uint32 first_k,
                                        uint32 lane) {
#if TEMPER_HAS_TRANSPOSING_LDS_READS
    constexpr int lanes_in_row = 16 / transposed_rows;
    TEMPER_UNROLL
    for (int strip = 0; strip < strips; ++strip) {
      // The swizzle is the same in each block of a lane's run of k.
      const uint8* start = tile + offset(Core::first_k(lane) + lane % 16 / lanes_in_row, first_k,
                                         line + strip * Core::span + lane % lanes_in_row * transposed_rows);
      Vector<Raw<8>, Core::run / transposed_rows> pieces;
      TEMPER_UNROLL
      for (int i = 0; i < Core::run / transposed_rows; ++i) {
        pieces[i] = read_transposed(reinterpret_cast<const T*>(start + i * transposed_rows * run_bytes));
      }
      set_strip(operands, strip, pieces);
    }
#endif
  }

  static TEMPER_DEVICE void transpose(Operands& operands, const Across& fragment) {
    using Bits = Conditional<sizeof(T) == 1, uint8, Conditional<sizeof(T) == 2, uint16, T>>;
    TEMPER_UNROLL
    for (int strip = 0; strip < strips; ++strip) {
      Registers<Bits, Core::run> line;
      TEMPER_UNROLL
      for (int step = 0; step < Core::run; ++step) {
        line[step] = bit_cast<Registers<Bits, interleave>>(fragment[strip / interleave][step])[strip % interleave];
      }
      set_strip(operands, strip, line);
    }
  }

  template <class Values>
  static TEMPER_DEVICE void set_strip(Operands& operands, int strip, const Values& values) {
    operands[strip / strips_per_operand][strip % strips_per_operand] = bit_cast<Raw<sizeof(Values)>>(values);
  }

  // An operand is four matrices: two strips by two halves of k. They are loaded in the order that mma.sync wants in
  // consecutive registers, which differs between a and b.
  static TEMPER_DEVICE constexpr uint32 strip_of(uint32 matrix) { return side == Side::a ? matrix % 2 : matrix / 2; }
  static TEMPER_DEVICE constexpr uint32 half_of(uint32 matrix) { return side == Side::a ? matrix / 2 : matrix % 2; }

  static TEMPER_DEVICE void read_matrices(Operands& operands, const uint8* tile, uint32 first_line, uint32 first_k,
                                          uint32 lane) {
#if TEMPER_SM
    const uint32 line = first_line + strip_of(lane / 8) * 8;
    const uint32 k = half_of(lane / 8) * per_16_bytes;
    const uint32 start = KMajor ? offset(line + lane % 8, k) : offset(k + lane % 8, line);
    TEMPER_UNROLL
    for (int i = 0; i < WaveLines / Core::size; ++i) {
      // Steps along a run of 2^n bytes commute with the swizzle, and steps across runs are whole periods of it.
      const uint32 along = (KMajor ? first_k : i * Core::size) * sizeof(T);
      const uint32 across = (KMajor ? i * Core::size : first_k) * run_bytes;
      const uint32 moved =
          run_bytes == power_of_two_in(run_bytes) ? start ^ along : offset(k + lane % 8, line + i * Core::size);
      const Raw<16> pairs = load_matrices<!KMajor>(tile + moved + across);
      TEMPER_UNROLL
      for (int matrix = 0; matrix < 4; ++matrix) operands[i][strip_of(matrix)][half_of(matrix)] = pairs[matrix];
    }
#endif
  }
};

}  // namespace temper
