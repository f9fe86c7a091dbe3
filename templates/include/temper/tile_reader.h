// Reads a GEMM operand from global memory, one tile along k after another.
#pragma once

#include "temper/buffer.h"

namespace temper {

/// A tile is `Lines` rows of a, or columns of b, by `Depth` values of k. In memory it is `outer` runs of `inner`
/// consecutive elements. The block's threads share it in chunks of `Width`, neighbours side by side.
/// `inner` and the operand's contiguous extent are multiples of `Width`. Where the chunks do not divide evenly among
/// the threads, some are read twice, which costs no branch.
/// `UsesBuffer` is for AMD, and for tiles that span less than 2 GiB.
template <class T, int Lines, int Depth, bool KMajor, int Width, int Threads, bool UsesBuffer = false>
class TileReader {
  // The threads cover a rectangle of chunks, and move it along the runs and then across them.
  static constexpr int per_run = (KMajor ? Depth : Lines) / Width, runs = KMajor ? Lines : Depth;
  static constexpr int inner_passes = cdiv(per_run, Threads), inner_threads = cdiv(per_run, inner_passes);
  static constexpr int outer_passes = cdiv(runs, Threads / inner_threads), outer_threads = cdiv(runs, outer_passes);

 public:
  using Chunk = Raw<Width * sizeof(T)>;
  static constexpr int chunks = inner_passes * outer_passes;  // for each thread

  /// Covers the lines from `first_line` to `lines`, and `k_length` values of k from `first_k`.
  TEMPER_DEVICE TileReader(const T* matrix, int64 leading, int64 first_line, int64 lines, int64 first_k, int k_length)
      : leading_(leading), k_left_(k_length), lines_left_(lesser(lines - first_line, Lines)) {
    next_ = matrix + (KMajor ? first_line * leading + first_k : first_k * leading + first_line);
    if constexpr (!UsesBuffer) next_ += outer(0) * leading + inner(0);
  }

  /// Where this thread's chunk lies in the tile.
  static TEMPER_DEVICE int inner(int chunk) { return thread() % inner_threads * Width + inner_step(chunk); }
  static TEMPER_DEVICE int outer(int chunk) { return thread() / inner_threads + outer_step(chunk); }
  static TEMPER_DEVICE constexpr int outer_step(int chunk) {
    return lesser(chunk / inner_passes * outer_threads, runs - outer_threads);
  }
  static TEMPER_DEVICE int line(int chunk) { return KMajor ? outer(chunk) : inner(chunk); }
  static TEMPER_DEVICE int k(int chunk) { return KMajor ? inner(chunk) : outer(chunk); }

  /// Calls `visit(chunk, address, is_inside)` for this thread's chunks of the next tile.
  template <class Visit>
  TEMPER_DEVICE void visit_next(Visit visit) {
    const int inner_room = inner_extent() - inner(0);
    const int outer_room = outer_extent() - outer(0);
    TEMPER_UNROLL
    for (int chunk = 0; chunk < chunks; ++chunk) {
      visit(chunk, reinterpret_cast<const Chunk*>(next_ + outer_step(chunk) * leading_ + inner_step(chunk)),
            (inner_step(chunk) < inner_room) & (outer_step(chunk) < outer_room));
    }
    advance();
  }

  /// Calls `visit(chunk, buffer, offset)` instead, for the chunk that starts at `inner_of(chunk)` in the same run.
  template <class Inner, class Visit>
  TEMPER_DEVICE void visit_next_in_buffer(Inner inner_of, Visit visit) {
    static_assert(UsesBuffer);
    // The buffer ends with the tile's last run, so only the ends of runs need a test.
    const uint32 run_bytes = uint32(leading_) * sizeof(T);
    const Buffer buffer(next_, outer_extent() * run_bytes);
    TEMPER_UNROLL
    for (int chunk = 0; chunk < chunks; ++chunk) {
      const uint32 start = outer(0) * run_bytes + inner_of(chunk) * uint32(sizeof(T));
      const uint32 checked = inner_of(chunk) < inner_extent() ? start : Buffer::outside;
      visit(chunk, buffer, checked + outer_step(chunk) * run_bytes);
    }
    advance();
  }

  /// Reads the next tile into registers, with zeros for what lies outside the operand.
  TEMPER_DEVICE void read_next(Chunk (&registers)[chunks]) {
    if constexpr (UsesBuffer) {
      visit_next_in_buffer([](int chunk) { return inner(chunk); },
                           [&](int chunk, const Buffer& buffer, uint32 offset) {
                             registers[chunk] = buffer.load<sizeof(Chunk)>(offset);
                           });
    } else {
      visit_next([&](int chunk, const Chunk* address, bool is_inside) {
        registers[chunk] = Chunk{};
        if (is_inside) registers[chunk] = *aligned_cast<const Chunk>(address);
      });
    }
  }

 private:
  static TEMPER_DEVICE uint32 thread() { return threadIdx.x % (inner_threads * outer_threads); }
  static TEMPER_DEVICE constexpr int inner_step(int chunk) {
    return lesser(chunk % inner_passes * inner_threads, per_run - inner_threads) * Width;
  }

  // Of the part of the next tile that lies inside the operand.
  TEMPER_DEVICE int k_extent() const { return greater(lesser(k_left_, Depth), 0); }
  TEMPER_DEVICE int inner_extent() const { return KMajor ? k_extent() : lines_left_; }
  TEMPER_DEVICE int outer_extent() const { return KMajor ? lines_left_ : k_extent(); }

  TEMPER_DEVICE void advance() {
    next_ += KMajor ? Depth : Depth * leading_;
    k_left_ -= Depth;
  }

  const T* next_;  // the tile's first element for a buffer, and otherwise this thread's
  int64 leading_;
  int k_left_;
  int lines_left_;
};

}  // namespace temper
