// MFMA on CDNA, and WMMA on gfx11 and gfx12. Part of mma.h.
#pragma once

namespace temper {

/// Where one instruction keeps its matrices. Lane l holds line l % Size of each operand, and that column of the sums.
template <class T, int Size>
struct InstructionLayout {
  static constexpr bool is_gfx11 = TEMPER_IS_GFX11;
  static constexpr bool is_gfx12 = TEMPER_IS_GFX12;
  static constexpr int copies = is_gfx11 ? 2 : 1;  // of each operand in the wave
  static constexpr int groups = wave_size / Size / copies;
  static constexpr bool is_f8f6f4 = TEMPER_HAS_DEEP_MFMA && sizeof(T) == 1 && is_real<T>;
  static constexpr int per_lane = wave_size == 32                               ? 16 / groups
                                  : is_same<T, xf32>                            ? 2
                                  : sizeof(T) >= 4                              ? 1
                                  : is_f8f6f4                                   ? 32
                                  : TEMPER_HAS_DEEP_MFMA                        ? 16 / sizeof(T)
                                  : sizeof(T) == 1 && TEMPER_HAS_DEEP_INT8_MFMA ? 8
                                                                                : 4;
  static constexpr int depth = per_lane * groups;

  static TEMPER_DEVICE int k(uint32 lane, int element) {
    if (is_gfx12 && sizeof(T) == 2) return element / 4 * 8 + lane / Size * 4 + element % 4;
    if (is_f8f6f4) return (element / 16 * groups + lane / Size) * 16 + element % 16;
    return lane / Size % groups * per_lane + element;
  }

  static TEMPER_DEVICE int row(uint32 lane, int i) {
    if (is_gfx11) return 2 * i + lane / Size;
    if (is_gfx12) return lane / Size * 8 + i;
    if (is_same<T, fp64>) return 4 * i + lane / Size;
    return i / 4 * 8 + lane / Size * 4 + i % 4;
  }
};

}  // namespace temper

#if TEMPER_EMULATED
#include "temper/emulator/mma.h"
#else
#include "temper/mma/amd_builtins.h"
#endif

namespace temper {

/// A step is as many instructions as one 16-byte read from LDS can feed, and at least one.
template <class A, class B, int Size>
struct Mma {
  using Layout = InstructionLayout<A, Size>;
  static constexpr int size = Size;
  static constexpr int span = Size;
  static constexpr int run = greater(Layout::per_lane, int(16 / sizeof(A)));
  static constexpr int depth = run * Layout::groups;
  static constexpr int sums_per_lane = Size * Size / wave_size;
  static constexpr int instructions = run / Layout::per_lane;  // for each pair of operands

  using Sum = SumOf<A>;
  using Sums = Registers<Sum, sums_per_lane>;
  using Operand = Vector<Raw<run * sizeof(A)>, 1>;

  static TEMPER_DEVICE int line(uint32 lane) { return lane % Size; }
  static TEMPER_DEVICE int first_k(uint32 lane) { return lane / Size % Layout::groups * run; }
  static TEMPER_DEVICE int row(uint32 lane, int i) { return Layout::row(lane, i); }
  static TEMPER_DEVICE int column(uint32 lane, int) { return lane % Size; }

  template <int M, int N>
  static TEMPER_DEVICE void multiply(Sums (&sums)[M][N], const Operand (&a)[M], const Operand (&b)[N]) {
    using Part = Raw<Layout::per_lane * sizeof(A)>;
    using Parts = Vector<Part, instructions>;
    TEMPER_UNROLL
    for (int part = 0; part < instructions; ++part) {
      Part a_parts[M], b_parts[N];
      TEMPER_UNROLL
      for (int i = 0; i < M; ++i) a_parts[i] = bit_cast<Parts>(a[i])[part];
      TEMPER_UNROLL
      for (int j = 0; j < N; ++j) b_parts[j] = bit_cast<Parts>(b[j])[part];
      issue_all_pairs<A, B, Size>(sums, a_parts, b_parts);
    }
  }
};

}  // namespace temper
