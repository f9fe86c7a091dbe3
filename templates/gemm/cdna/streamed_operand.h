// One of a and b, loaded from global memory into the registers that the matrix cores read.
#pragma once

#include "temper/cdna/matrix_source.h"
#include "temper/mma.h"

namespace temper {

/// In each step, each of the `Waves` takes `Depth` values of k for all the `Lines`. A load is `Width` neighbours:
/// values of k, or else lines, which then go to as many strips.
template <class Core, class T, int Lines, int Depth, int Waves, bool KMajor, int Width>
class StreamedOperand {
  using Source = cdna::MatrixSource<T, Waves * Depth, KMajor, Width>;

  static constexpr int chunk_lines = KMajor ? 1 : Width, chunk_k = KMajor ? Width : 1;
  static constexpr int lane_depth = Depth / Core::depth * Core::run;
  static constexpr int across = Lines / Core::size / chunk_lines, along = lane_depth / chunk_k;  // loads

 public:
  static constexpr int strips = Lines / Core::size;
  static constexpr int parts = Depth / Core::depth;
  using Loads = Raw<Width * sizeof(T)>[across][along];

  TEMPER_DEVICE explicit StreamedOperand(const Source& source) : source_(source) {
    // Together, the lanes of a line take 64 consecutive bytes of k, 16 each.
    constexpr int piece = 16 / sizeof(T), groups = wave_size / Core::size;
    const uint32 lane = threadIdx.x % wave_size;
    const uint32 first_k = threadIdx.x / wave_size * Depth + lane / Core::size * piece;
    TEMPER_UNROLL
    for (int i = 0; i < across * along; ++i) {
      const int k = i % along * chunk_k;
      cursors_[i] = source.cursor(
          {line(i / along * chunk_lines, Core::line(lane)), first_k + k / piece * groups * piece + k % piece});
    }
  }

  /// Which of the tile's lines is line `i` of a strip.
  static TEMPER_DEVICE uint32 line(uint32 strip, uint32 i) {
    return (strip / chunk_lines * Core::size + i) * chunk_lines + strip % chunk_lines;
  }

  TEMPER_DEVICE void load(Loads& loads, uint32 step, bool is_first) const {
    const Buffer buffer = source_.buffer(step);
    TEMPER_UNROLL
    for (int i = 0; i < across * along; ++i) {
      const uint32 offset = is_first ? source_.template offset<true>(cursors_[i], step)
                                     : source_.template offset<false>(cursors_[i], step);
      loads[i / along][i % along] = buffer.load<Width * sizeof(T)>(offset);
    }
  }

  /// The operands of one instruction's depth.
  static TEMPER_DEVICE void arrange(typename Core::Operand (&operands)[strips], const Loads& loads, int part) {
    using Bits = Conditional<sizeof(T) == 1, uint8, Conditional<sizeof(T) == 2, uint16, Raw<sizeof(T)>>>;
    constexpr int count = Core::run / chunk_k;
    TEMPER_UNROLL
    for (int strip = 0; strip < strips; ++strip) {
      using Piece = Conditional<KMajor, Raw<Width * sizeof(T)>, Bits>;
      Vector<Piece, count> run;
      TEMPER_UNROLL
      for (int i = 0; i < count; ++i) {
        run[i] =
            bit_cast<Vector<Piece, chunk_lines>>(loads[strip / chunk_lines][part * count + i])[strip % chunk_lines];
      }
      operands[strip] = bit_cast<typename Core::Operand>(run);
    }
  }

 private:
  Source source_;
  typename Source::Cursor cursors_[across * along];
};

}  // namespace temper
