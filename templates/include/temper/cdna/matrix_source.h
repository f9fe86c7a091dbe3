// A plain matrix as a Source (slab.h). Only scalar instructions move it from step to step.
#pragma once

#include "temper/cdna/slab.h"

namespace temper::cdna {

/// The order in which a block takes its range of k. The last `Depth` values come first: they alone may be cut short,
/// so the loop tests no k. The others follow from the `stagger`th on, and wrap around. Blocks that start at different k
/// do not crowd one memory channel where the leading dimension is a multiple of a large power of two.
template <int Depth>
class KOrder {
 public:
  TEMPER_DEVICE KOrder(uint32 length, uint32 stagger)
      : whole_(length == 0 ? 0 : (length - 1) / Depth),
        rest_(length - whole_ * Depth),
        start_(uniform(stagger % greater(whole_, 1u))) {}

  TEMPER_DEVICE uint32 steps() const { return whole_ + 1; }
  TEMPER_DEVICE uint32 first_length() const { return rest_; }

  /// In units of `Depth`.
  TEMPER_DEVICE uint32 place(uint32 step) const {
    const uint32 ahead = start_ + step - 1;
    return step == 0 ? whole_ : lesser(ahead, ahead - whole_);
  }

 private:
  uint32 whole_, rest_, start_;
};

/// The contiguous extent is a multiple of `Width`, and one step of a tile spans less than 2 GiB.
template <class T, int Depth, bool IsKMajor, int Width>
class MatrixSource {
 public:
  using Element = T;
  static constexpr bool is_k_major = IsKMajor;
  static constexpr int width = Width;

  struct Cursor {
    uint32 offset, k;
  };

  /// Covers the lines from `first_line` to `lines`, and the range of `order` from `first_k`.
  TEMPER_DEVICE MatrixSource(const T* matrix, int64 leading, int64 first_line, int64 lines, int64 first_k,
                             const KOrder<Depth>& order)
      : start_(matrix + uniform_offset(IsKMajor ? first_line * leading + first_k : first_k * leading + first_line)),
        leading_(leading),
        lines_left_(lesser(lines - first_line, 1 << 30)),
        order_(order) {}

  TEMPER_DEVICE Cursor cursor(Position at) const {
    const uint32 element = IsKMajor ? at.line * leading_ + at.k : at.k * leading_ + at.line;
    return {at.line < lines_left_ ? element * uint32(sizeof(T)) : Buffer::outside, at.k};
  }

  TEMPER_DEVICE Buffer buffer(uint32 step) const {
    return Buffer(start_ + uint64(order_.place(step)) * (IsKMajor ? Depth : Depth * leading_),
                  step < order_.steps() ? Buffer::outside - 1 : 0);
  }

  template <bool IsFirst>
  TEMPER_DEVICE uint32 offset(const Cursor& cursor, uint32) const {
    return !IsFirst || cursor.k < order_.first_length() ? cursor.offset : Buffer::outside;
  }

 private:
  static TEMPER_DEVICE int64 uniform_offset(int64 offset) {
    return int64(uniform(offset >> 32)) << 32 | uniform(offset);
  }

  const T* start_;
  uint32 leading_;
  uint32 lines_left_;
  KOrder<Depth> order_;
};

}  // namespace temper::cdna
