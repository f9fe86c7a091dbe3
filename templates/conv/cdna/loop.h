// A convolution's tensors as Sources of temper/cdna/main_loop.h, and what implicit_kernels.h needs of a loop.
#pragma once

#include "../portable/implicit_tile.h"
#include "temper/cdna/main_loop.h"
#include "temper/tile_order.h"

namespace temper {

struct Traits {
  using Core = Mma<cfg::dtype, cfg::dtype, 16>;
  TEMPER_CDNA_CHOICES(cfg);
};

template <class Matrix>
class GatheredSource : public Matrix {
 public:
  using Element = cfg::dtype;

  struct Cursor {
    Place line;
    uint32 first_term;
  };

  TEMPER_DEVICE GatheredSource(const Problem& problem, const ConvMatrices& matrices, uint32 first_line,
                               uint32 first_term, uint32 end_term)
      : matrices_(matrices),
        data_(Matrix::data(problem)),
        first_line_(first_line),
        first_term_(first_term),
        end_term_(end_term) {}

  TEMPER_DEVICE Cursor cursor(cdna::Position at) const {
    constexpr Index index = Matrix::line_index;
    Place line = matrices_.place<Matrix::tensor, index>(first_line_ + at.line, matrices_.count<index>());
    if constexpr (cfg::one_tap == 0) return {line, first_term_ + at.k};
    // A step's terms differ only in their channel, which moves the line. The rest is the same in every lane.
    line.offset += term_place(at.k).offset - term_place(0).offset;
    return {line, first_term_};
  }

  /// Only the lanes know what is padding, so it is as long as any can be.
  TEMPER_DEVICE Buffer buffer(uint32) const { return Buffer(data_, Buffer::outside - 1); }

  /// The compiler works out each term's place once, however many loads share it.
  template <bool IsFirst>
  TEMPER_DEVICE uint32 offset(const Cursor& cursor, uint32 step) const {
    const Place term = term_place(cursor.first_term + step * cfg::depth);
    const uint32 bytes = (uint32(cursor.line.offset) + uint32(term.offset)) * uint32(sizeof(Element));
    return matrices_.has<Matrix::tensor>(cursor.line, term) ? bytes : Buffer::outside;
  }

 private:
  TEMPER_DEVICE Place term_place(uint32 term) const {
    return matrices_.place<Matrix::tensor, term_index>(term, end_term_);
  }

  const ConvMatrices& matrices_;
  const Element* data_;
  uint32 first_line_, first_term_, end_term_;
};

using SourceA = GatheredSource<MatrixA>;
using SourceB = GatheredSource<MatrixB>;
static_assert(SourceA::is_k_major == cfg::k_major_a && SourceB::is_k_major == cfg::k_major_b,
              "the descriptor disagrees");
using ConvProduct = cdna::TileProduct<Traits, SourceA, SourceB>;

TEMPER_DEVICE uint32 block_number() { return gather_on_xcds(blockIdx.x, gridDim.x, cfg::dies); }

template <class Visit>
TEMPER_DEVICE void for_each_output(const Visit& visit) {
  ConvProduct::for_each_output<cfg::vector_out>(visit);
}

template <class Store>
TEMPER_DEVICE void multiply_tile(const Problem& problem, const ConvTile& tile, uint32 first_term, uint32 end_term,
                                 const Store& store) {
  const SourceA a(problem, tile.matrices, tile.first_row, first_term, end_term);
  const SourceB b(problem, tile.matrices, tile.first_column, first_term, end_term);
  const uint32 steps = uniform(cdiv(end_term - first_term, cfg::depth));
  ConvProduct(a, b, steps).store<cfg::vector_out>(store);
}

}  // namespace temper
