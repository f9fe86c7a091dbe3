// The tiles of keys and values in LDS: where their elements lie, how they are filled, and how operands are read.
//
// Both products are turned, so that a lane has one query: scores = k q^T, and outputs = v^T weights. Keys and values
// are therefore the 32 lines of an MFMA's first operand. Which key or element is which line is free, and is chosen so
// that a lane's sums are runs of 8 keys, and of 16 elements of the head.
#pragma once

#include "temper/buffer.h"
#include "temper/cdna/regions.h"
#include "temper/mma.h"
#include "temper/transposed_read.h"

namespace temper {

using Element = cfg::dtype;
using Core = Mma<Element, Element, 32>;
using Operand = Raw<16>;

constexpr int key_blocks = cfg::tile_k / Core::size;
constexpr int key_steps = cfg::tile_k / Core::depth;
constexpr int head_blocks = cdiv(cfg::head_dim, Core::size);
constexpr int head_steps = cdiv(cfg::head_dim, Core::depth);

TEMPER_DEVICE uint32 lane() { return threadIdx.x % wave_size; }
TEMPER_DEVICE uint32 lane_line() { return lane() % Core::size; }
TEMPER_DEVICE uint32 lane_half() { return lane() / Core::size; }
TEMPER_DEVICE uint32 wave_index() { return uniform(threadIdx.x / wave_size); }

/// In bytes from a tile's first key. The elements that pad a head are read as zeros.
TEMPER_DEVICE uint32 global_offset(uint32 key, uint32 element, uint32 stride) {
  return element < cfg::head_dim ? key * stride + element * sizeof(Element) : Buffer::outside;
}

/// Rows of a head, cut into cache lines of 64 elements. A wave's load is a piece of 8 lines, and a direct load allows
/// padding only between pieces. So consecutive rows lie in consecutive pieces, `Padding` bytes apart in the banks.
template <class Tile, int Padding>
class RowMajor {
 public:
  static constexpr int pitch = 1024 + Padding;
  static constexpr int pieces = cfg::tile_k * cfg::stored_dim / 512;
  static constexpr int bytes = pieces * pitch;
  static constexpr int loads = pieces / cfg::waves;

  TEMPER_DEVICE explicit RowMajor(uint32 stride) : wave_(wave_index()) {
    TEMPER_UNROLL
    for (int i = 0; i < loads; ++i) {
      const uint32 line = piece(i) / 8 * 64 + lane() / 8 * 8 + piece(i) % 8;
      from_[i] = global_offset(Tile::key_of_row(line % cfg::tile_k), line / cfg::tile_k * 64 + lane() % 8 * 8, stride);
    }
  }

  /// Starts to fill `tile`.
  TEMPER_DEVICE void fetch(const Buffer& rows, [[maybe_unused]] uint8* tile) {
    TEMPER_UNROLL
    for (int i = 0; i < loads; ++i) {
#if TEMPER_HAS_DIRECT_LDS_LOADS
      rows.load_to_lds(tile + piece(i) * pitch, from_[i]);
#else
      waiting_[i] = rows.load<16>(from_[i]);
#endif
    }
  }

#if !TEMPER_HAS_DIRECT_LDS_LOADS
  TEMPER_DEVICE void land(uint8* tile) const {
    TEMPER_UNROLL
    for (int i = 0; i < loads; ++i) cdna::write_lds(tile + piece(i) * pitch + lane() * 16, waiting_[i]);
  }
#endif

 protected:
  static TEMPER_DEVICE constexpr uint32 offset(uint32 row, uint32 element) {
    const uint32 line = element / 64 * cfg::tile_k + row;
    return (line / 64 * 8 + line % 8) * pitch + line / 8 % 8 * 128 + element % 64 * sizeof(Element);
  }

 private:
  TEMPER_DEVICE uint32 piece(int load) const { return wave_ + load * cfg::waves; }

  uint32 wave_;
  uint32 from_[loads];
  Raw<16> waiting_[loads];
};

struct KeyTile : RowMajor<KeyTile, 16> {
  using RowMajor::RowMajor;

  /// A lane's sums are 4 lines of every 8. With these two bits exchanged, they are 8 keys of every 16.
  static TEMPER_DEVICE uint32 key_of_row(uint32 row) { return (row & ~12u) | (row & 4) << 1 | (row & 8) >> 1; }

  static TEMPER_DEVICE Operand read(const uint8* tile, int key_block, int head_step) {
    return cdna::read_lds<16>(tile + offset(lane_line(), lane_half() * Core::run) +
                              offset(key_block * Core::size, head_step * Core::depth));
  }
};

#if TEMPER_HAS_TRANSPOSING_LDS_READS
/// Values lie as they came, and are transposed as they are read, 64 bytes of each of 4 keys at a time.
struct ValueTile : RowMajor<ValueTile, 64> {
  using RowMajor::RowMajor;

  static TEMPER_DEVICE uint32 key_of_row(uint32 row) { return row; }

  /// Which of a lane's sums is this one of its 16 elements.
  static TEMPER_DEVICE constexpr int sum_of(int element) { return element; }

  static TEMPER_DEVICE Operand read(const uint8* tile, int key_step, int head_block) {
    const uint32 quad = lane_line() / 16 * 4 + lane() % 4;  // of the lines, which go to the wave's halves in turn
    const uint8* own = tile + offset(lane_half() * Core::run + lane() % 16 / 4, quad % 2 * 16 + quad / 2 * 4);
    const auto keys = [&](int first) {
      const uint8* from = own + offset(key_step * Core::depth + first, head_block * Core::size);
#if TEMPER_EMULATED
      emulator::LdsAccess::note(from, 8, false);
#endif
      return read_transposed(aligned_cast<const Element>(from));
    };
    const Raw<8> low = keys(0), high = keys(4);
    return {low[0], low[1], high[0], high[1]};
  }
};
#else
/// Values are transposed as they are written, once for all the waves. A thread takes 4 elements of 2 keys. Of 32
/// elements, element 4 i + j is line 8 j + i, so that each write covers all the banks.
class ValueTile {
 public:
  static constexpr int pitch = cfg::tile_k * sizeof(Element) + 16;
  static constexpr int bytes = cfg::stored_dim * pitch;

  TEMPER_DEVICE explicit ValueTile(uint32 stride) : stride_(stride) {
    from_ = global_offset(first_key(), block() * Core::size + lane() % 8 * 4, stride);
  }

  TEMPER_DEVICE void fetch(const Buffer& rows, uint8*) {
    TEMPER_UNROLL
    for (int i = 0; i < 2 * passes; ++i) waiting_[i] = rows.load<8>(from_ + (i / 2 * pass_keys + i % 2) * stride_);
  }

  TEMPER_DEVICE void land(uint8* tile) const {
    uint8* own = tile + (block() * Core::size + lane() % 8) * pitch + first_key() * sizeof(Element);
    TEMPER_UNROLL
    for (int i = 0; i < 4 * passes; ++i) {
      const int pass = i / 4, element = i % 4;
      const auto of_key = [&](int key) { return bit_cast<Registers<uint16, 4> >(waiting_[2 * pass + key])[element]; };
      const uint32 pair = bit_cast<uint32>(Registers<uint16, 2>{of_key(0), of_key(1)});
      cdna::write_lds(own + 8 * element * pitch + pass * pass_keys * sizeof(Element), pair);
    }
  }

  static TEMPER_DEVICE constexpr int sum_of(int element) { return element % 4 * 4 + element / 4; }

  static TEMPER_DEVICE Operand read(const uint8* tile, int key_step, int head_block) {
    const uint8* own = tile + lane_line() * pitch + lane_half() * sizeof(Operand);
    return cdna::read_lds<16>(own + head_block * Core::size * pitch + key_step * Core::depth * sizeof(Element));
  }

 private:
  static constexpr int blocks = cfg::stored_dim / Core::size;
  static constexpr int pass_keys = cfg::threads / Core::size / blocks * 8;
  static constexpr int passes = cfg::tile_k / pass_keys;

  // 32 lanes take a block of 32 elements by 8 keys.
  static TEMPER_DEVICE uint32 block() { return threadIdx.x / Core::size % blocks; }
  static TEMPER_DEVICE uint32 first_key() { return threadIdx.x / Core::size / blocks * 8 + lane_line() / 8 * 2; }

  uint32 stride_;
  uint32 from_;
  Raw<8> waiting_[2 * passes];
};
#endif

}  // namespace temper
