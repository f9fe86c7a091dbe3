// Reads a GEMM operand from global memory, one tile along k after another.
#pragma once

namespace temper {

/// A tile is `Lines` rows of a, or columns of b, by `Depth` values of k. In memory it is `outer` runs of `inner`
/// consecutive elements. The block's threads share it in chunks of `Width`, neighbours side by side.
/// All sizes are powers of two, and the operand's contiguous extent is a multiple of `Width`.
template <class T, int Lines, int Depth, bool KMajor, int Width, int Threads>
class TileReader {
 public:
  using Chunk = Raw<Width * sizeof(T)>;
  static constexpr int chunks = cdiv(Lines * Depth / Width, Threads);  // for each thread

  /// Covers the lines from `first_line` to `lines`, and `k_length` values of k from `first_k`.
  TEMPER_DEVICE TileReader(const T* matrix, int64 leading, int64 first_line, int64 lines, int64 first_k, int64 k_length)
      : leading_(leading), k_left_(k_length), lines_left_(lesser(lines - first_line, Lines)) {
    next_ =
        matrix + ((KMajor ? first_line : first_k) + outer(0)) * leading + (KMajor ? first_k : first_line) + inner(0);
  }

  /// Where this thread's chunk lies in the tile.
  static TEMPER_DEVICE int inner(int chunk) { return thread() % per_run * Width + inner_step(chunk); }
  static TEMPER_DEVICE int outer(int chunk) { return thread() / per_run + outer_step(chunk); }
  static TEMPER_DEVICE constexpr int outer_step(int chunk) { return chunk * Threads / per_run; }
  static TEMPER_DEVICE int line(int chunk) { return KMajor ? outer(chunk) : inner(chunk); }
  static TEMPER_DEVICE int k(int chunk) { return KMajor ? inner(chunk) : outer(chunk); }

  /// Calls `visit(chunk, address, is_inside)` for this thread's chunks of the next tile.
  template <class Visit>
  TEMPER_DEVICE void visit_next(Visit visit) {
    const int k_room = int(greater(lesser(k_left_, Depth), 0)) - k(0);
    const int line_room = lines_left_ - line(0);
    const int inner_room = KMajor ? k_room : line_room;
    const int outer_room = KMajor ? line_room : k_room;
    TEMPER_UNROLL
    for (int chunk = 0; chunk < chunks; ++chunk) {
      visit(chunk, reinterpret_cast<const Chunk*>(next_ + outer_step(chunk) * leading_ + inner_step(chunk)),
            (inner_step(chunk) < inner_room) & (outer_step(chunk) < outer_room));
    }
    next_ += KMajor ? Depth : Depth * leading_;
    k_left_ -= Depth;
  }

  /// Reads the next tile into registers, with zeros for what lies outside the operand.
  TEMPER_DEVICE void read_next(Chunk (&registers)[chunks]) {
    visit_next([&](int chunk, const Chunk* address, bool is_inside) {
      registers[chunk] = Chunk{};
      if (is_inside) registers[chunk] = *address;
    });
  }

 private:
  static constexpr int per_run = (KMajor ? Depth : Lines) / Width;

  // Where a tile has fewer chunks than the block has threads, the spare threads repeat the work of others.
  static TEMPER_DEVICE uint32 thread() { return threadIdx.x % lesser(Threads, Lines * Depth / Width); }
  static TEMPER_DEVICE constexpr int inner_step(int chunk) { return chunk * Threads % per_run * Width; }

  const T* next_;
  int64 leading_;
  int64 k_left_;
  int lines_left_;
};

}  // namespace temper
