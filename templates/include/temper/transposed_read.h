// gfx950's transposing reads of LDS, which feed matrix instructions from a tile whose rows run across k.
#pragma once

namespace temper {

#if TEMPER_HAS_TRANSPOSING_LDS_READS
#if TEMPER_EMULATED
namespace emulator {

template <class Bits>
struct TransposedRead {
  static constexpr int rows = 8 / sizeof(Bits);

  Vector<Bits, rows> read, column;

  static void combine(TransposedRead* const* lanes) {
    for (int lane = 0; lane < wave_size; ++lane) {
      if (!lanes[lane]) __builtin_trap();  // the instruction needs the whole wave
    }
    for (int lane = 0; lane < wave_size; ++lane) {
      for (int row = 0; row < rows; ++row) {
        lanes[lane]->column[row] = lanes[lane / 16 * 16 + (16 * row + lane % 16) / rows]->read[lane % rows];
      }
    }
  }
};

}  // namespace emulator
#endif

/// Each 16 lanes read a block of 16 columns by 4 rows of 16-bit values, or by 8 rows of bytes. They point at its 8-byte
/// pieces, row after row, and lane j receives column j. The whole wave must make the call.
template <class T>
TEMPER_DEVICE Raw<8> read_transposed(const T* piece) {
  static_assert(sizeof(T) <= 2);
#if TEMPER_EMULATED
  using Bits = Conditional<sizeof(T) == 2, uint16, uint8>;
  emulator::TransposedRead<Bits> operands = {load<8 / sizeof(T)>(reinterpret_cast<const Bits*>(piece))};
  emulator::wave_operation(operands, __LINE__);
  return bit_cast<Raw<8>>(operands.column);
#else
  using Piece = Conditional<sizeof(T) == 2, Registers<short, 4>, Registers<int, 2>>;
  const auto in_lds = (__attribute__((address_space(3))) Piece*)piece;
  if constexpr (sizeof(T) == 2) {
    return bit_cast<Raw<8>>(__builtin_amdgcn_ds_read_tr16_b64_v4i16(in_lds));
  } else {
    return bit_cast<Raw<8>>(__builtin_amdgcn_ds_read_tr8_b64_v2i32(in_lds));
  }
#endif
}
#endif

}  // namespace temper
