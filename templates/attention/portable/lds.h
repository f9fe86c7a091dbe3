// The tiles of queries, keys and values in LDS: where they lie, and how they are filled and read.
#pragma once

#include "products.h"
#include "temper/buffer.h"
#include "temper/schedule.h"

namespace temper {

using Element = cfg::dtype;
using Product = QueryMma<Element>;
using Core = Product::Core;

// A head lies in LDS as slabs, since the swizzle needs rows whose length is a power of two. A slab's values are
// read at once, and gfx11's operands are twice the usual size: beside the largest heads, a wide slab's would spill.
constexpr bool fits_wide_slabs = sizeof(Product::Operand) <= 16 || cfg::padded_dim < 256;
constexpr int slab = cfg::padded_dim % 64 == 0 && fits_wide_slabs ? 64 : 32;
constexpr int slabs = cfg::padded_dim / slab;
using QueryTile = Product::QueryTile<cfg::tile_q, slab>;
using KeyTile = Product::KeyTile<cfg::tile_k, slab>;
using ValueTile = Product::ValueTile<cfg::tile_k, slab>;

TEMPER_DEVICE uint8* key_lds() { return dynamic_lds(); }
TEMPER_DEVICE uint8* value_lds() { return dynamic_lds() + slabs * KeyTile::bytes; }
TEMPER_DEVICE uint8* query_lds() { return cfg::q_in_lds ? value_lds() + slabs * ValueTile::bytes : dynamic_lds(); }

template <class Tile>
TEMPER_DEVICE uint8* element_in(uint8* tile, uint32 row, uint32 element) {
  return tile + element / slab * Tile::bytes + Tile::offset(row, element % slab);
}

/// Brings rows of a head into LDS, with zeros for the rows and elements that do not exist.
template <class Tile, int Rows, bool IsAsync = cfg::is_async != 0>
class RowLoader {
 public:
  TEMPER_DEVICE explicit RowLoader(uint8* tile) : tile_(tile) {}

  /// `offset_of(row)` is negative for a row that does not exist. gfx950's loads to LDS need offsets below 2 GiB.
  template <class Offset>
  TEMPER_DEVICE void fetch(const Element* base, Offset offset_of) {
#if TEMPER_HAS_DIRECT_LDS_LOADS
    if constexpr (IsAsync) return load_to_lds(Buffer(base, Buffer::outside - 1), offset_of);
#endif
    for_each_chunk([&](int chunk, uint32 row, uint32 element) {
      const auto offset = offset_of(row);
      const bool exists = offset >= 0 && element < cfg::head_dim;
      const Element* from = base + (exists ? offset + element : 0);
      if constexpr (IsAsync && TEMPER_SM) {
        copy_async(&place(row, element), reinterpret_cast<const Conditional<IsAsync, Raw<16>, void>*>(from), exists);
      } else {
        Raw<16> words = {};
        if (exists) words = read(from);
        (cfg::prefetch ? waiting_[chunk] : place(row, element)) = words;
      }
    });
  }

  /// The tile is whole after this and a turn of the ring.
  TEMPER_DEVICE void land() {
    if constexpr (!IsAsync && cfg::prefetch != 0) {
      for_each_chunk([&](int chunk, uint32 row, uint32 element) { place(row, element) = waiting_[chunk]; });
    }
  }

 private:
  static constexpr int row_chunks = slab / 8;
  static constexpr int rows_at_once = cfg::threads / row_chunks;
  static constexpr int passes = cdiv(Rows, rows_at_once);

  template <class Action>
  static TEMPER_DEVICE void for_each_chunk(Action action) {
    const uint32 first_row = threadIdx.x / row_chunks;
    if (rows_at_once > Rows && first_row >= Rows) return;
    TEMPER_UNROLL
    for (int chunk = 0; chunk < passes * slabs; ++chunk) {
      // The last pass may repeat rows of the one before.
      const int pass_row = lesser(chunk / slabs * rows_at_once, greater(Rows - rows_at_once, 0));
      action(chunk, first_row + pass_row, chunk % slabs * slab + threadIdx.x % row_chunks * 8);
    }
  }

#if TEMPER_HAS_DIRECT_LDS_LOADS
  template <class Offset>
  TEMPER_DEVICE void load_to_lds(const Buffer& buffer, Offset offset_of) const {
    for_each_chunk([&](int /*chunk*/, uint32 row, uint32 column) {
      const uint32 element = column / slab * slab + Tile::element_at(row, 0, column % slab);
      const int offset = offset_of(row);
      uint8* const own = tile_ + column / slab * Tile::bytes + Tile::plain_offset(row, column % slab);
      buffer.load_to_lds(own - threadIdx.x % wave_size * 16, offset >= 0 && element < cfg::head_dim
                                                                 ? (offset + element) * sizeof(Element)
                                                                 : Buffer::outside);
    });
  }
#endif

  TEMPER_DEVICE Raw<16>& place(uint32 row, uint32 element) const {
    return *aligned_cast<Raw<16>>(element_in<Tile>(tile_, row, element));
  }

  static TEMPER_DEVICE Raw<16> read(const Element* from) {
    if constexpr (cfg::aligned != 0) return *aligned_cast<const Raw<16>>(from);
    Vector<uint32, 4> pairs;
    TEMPER_UNROLL
    for (int i = 0; i < 4; ++i) pairs[i] = from[2 * i].bits | uint32(from[2 * i + 1].bits) << 16;
    return bit_cast<Raw<16>>(pairs);
  }

  uint8* tile_;
  Raw<16> waiting_[IsAsync ? 1 : passes * slabs];
};

template <class Tile>
TEMPER_DEVICE void read_operands(typename Tile::Operands& operands, const uint8* tile, uint32 first_line,
                                 uint32 first_k) {
  if (!cfg::prefetch) keep_order();  // registers are short, and reads that were moved up would spill
  typename Tile::Fragment fragment;
  Tile::read(fragment, tile, first_line, first_k);
  Tile::arrange(operands, fragment);
}

}  // namespace temper
