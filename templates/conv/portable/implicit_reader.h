// Gathers tiles of a convolution's tensor from global memory. It stands in for a TileReader, whose shape it has.
#pragma once

#include "implicit_matrices.h"
#include "temper/tile_reader.h"

namespace temper {

/// The tile is `Lines` values of `line_index` by `Depth` of `term_index`. A run along its inner axis has no more chunks
/// than there are `Threads`, so a thread's chunks share one inner position.
template <Tensor tensor, Index line_index, Index term_index, int Lines, int Depth, bool KMajor, int Width, int Threads>
class ConvReader {
  using Shape = TileReader<cfg::dtype, Lines, Depth, KMajor, Width, Threads>;
  static_assert((KMajor ? Depth : Lines) / Width <= Threads);

 public:
  using Chunk = typename Shape::Chunk;
  static constexpr int chunks = Shape::chunks;

  TEMPER_DEVICE ConvReader(const ConvMatrices& matrices, const cfg::dtype* data, uint32 first_line, uint32 first_term,
                           uint32 end_term)
      : matrices_(matrices), data_(data), first_line_(first_line), next_term_(first_term), end_term_(end_term) {
    TEMPER_UNROLL
    for (int i = 0; i < (KMajor ? chunks : 1); ++i) {
      lines_[i] = matrices.place<tensor, line_index>(first_line + Shape::line(i), matrices.count<line_index>());
    }
  }

  static TEMPER_DEVICE int inner(int chunk) { return Shape::inner(chunk); }
  static TEMPER_DEVICE int outer(int chunk) { return Shape::outer(chunk); }
  static TEMPER_DEVICE constexpr int outer_step(int chunk) { return Shape::outer_step(chunk); }

  template <class Visit>
  TEMPER_DEVICE void visit_next(Visit visit) {
    for_each_next([&](int chunk, int64 offset, bool is_inside) {
      visit(chunk, reinterpret_cast<const Chunk*>(data_ + offset), is_inside);
    });
  }

#if TEMPER_HAS_DIRECT_LDS_LOADS
  /// The compiler works out each place once, however many chunks share it.
  template <class Inner, class Visit>
  TEMPER_DEVICE void visit_next_in_buffer(Inner inner_of, Visit visit) {
    TEMPER_UNROLL
    for (int chunk = 0; chunk < chunks; ++chunk) {
      const Place term =
          matrices_.place<tensor, term_index>(next_term_ + (KMajor ? inner_of(chunk) : outer(chunk)), end_term_);
      const Place line =
          KMajor ? lines_[chunk]
                 : matrices_.place<tensor, line_index>(first_line_ + inner_of(chunk), matrices_.count<line_index>());
      visit(chunk, buffer(), in_buffer(line.offset + term.offset, matrices_.has<tensor>(line, term)));
    }
    next_term_ += Depth;
  }
#endif

  TEMPER_DEVICE void read_next(Chunk (&registers)[chunks]) {
    for_each_next([&](int chunk, int64 offset, bool is_inside) {
      if constexpr (cfg::buffer_loads != 0) {
        registers[chunk] = buffer().template load<sizeof(Chunk)>(in_buffer(offset, is_inside));
      } else {
        registers[chunk] = Chunk{};
        if (is_inside) registers[chunk] = *aligned_cast<const Chunk>(data_ + offset);
      }
    });
  }

 private:
  /// Only the lanes know what is padding, so it is as long as any can be.
  TEMPER_DEVICE Buffer buffer() const { return Buffer(data_, Buffer::outside - 1); }
  static TEMPER_DEVICE uint32 in_buffer(int64 offset, bool is_inside) {
    return is_inside ? uint32(offset * sizeof(cfg::dtype)) : Buffer::outside;
  }

  /// Calls `visit(chunk, offset, is_inside)` for this thread's chunks of the next tile.
  template <class Visit>
  TEMPER_DEVICE void for_each_next(Visit visit) {
    Place term = {};
    TEMPER_UNROLL
    for (int chunk = 0; chunk < chunks; ++chunk) {
      if (chunk == 0 || !KMajor) term = matrices_.place<tensor, term_index>(next_term_ + Shape::k(chunk), end_term_);
      const Place& line = lines_[KMajor ? chunk : 0];
      visit(chunk, line.offset + term.offset, matrices_.has<tensor>(line, term));
    }
    next_term_ += Depth;
  }

  ConvMatrices matrices_;
  const cfg::dtype* data_;
  uint32 first_line_;
  uint32 next_term_;
  uint32 end_term_;
  Place lines_[KMajor ? chunks : 1];
};

}  // namespace temper
