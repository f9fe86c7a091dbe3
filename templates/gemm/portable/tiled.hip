// GEMM on the vector units, for any type, size, alignment and target. A block owns a tile of d, and each thread a
// small patch of it. Where a tile has fewer patches than the block has threads, teams of threads share out its k.
#include "temper/dot.h"
#include "temper/schedule.h"
#include "temper/split_k.h"
#include "temper/streaming.h"
#include "temper/tile_order.h"
#include "temper/tile_reader.h"

using namespace temper;

using Sum = Conditional<cfg::sum_bytes == 8, fp64, Conditional<cfg::sums_integers != 0, int32, fp32>>;

constexpr int threads = cfg::threads;
constexpr int threads_m = cfg::tile_m / cfg::patch_m;
constexpr int threads_n = cfg::tile_n / cfg::patch_n;
constexpr int teams = threads / (threads_m * threads_n);

using Patch = Sum[cfg::patch_n][cfg::patch_m];

// LDS holds words: the values of k that one packed dot product takes, or else one value, already converted.
constexpr int pack = dot_width<Sum, cfg::dtype, cfg::b_dtype>;
using Stored = Conditional<(pack > 1), cfg::dtype, Sum>;
using Word = Raw<sizeof(Sum)>;
constexpr int steps = cfg::depth / pack / teams;  // of a thread through one tile

static_assert(pack == cfg::pack, "the descriptor and dot.h disagree");

// Pairs of lanes read the same lines of a, and alternate lanes the same of b. NVIDIA's LDS then serves both at once.
constexpr int paired = lesser(threads_n, 2);
TEMPER_DEVICE uint32 thread_m() { return threadIdx.x / paired % threads_m; }
TEMPER_DEVICE uint32 thread_n() {
  return threadIdx.x / (paired * threads_m) * paired % threads_n + threadIdx.x % paired;
}
TEMPER_DEVICE uint32 team() { return threadIdx.x / (threads_m * threads_n); }

/// One of a and b on its way through registers to LDS, where its lines lie side by side for each word of k.
template <class T, int Lines, int PatchLines, bool KMajor, int Width>
struct Operand {
  using Reader = TileReader<T, Lines, cfg::depth, KMajor, Width, threads, cfg::buffer_loads != 0>;
  static constexpr int words = 16 / sizeof(Word);  // in the widest access to LDS
  static constexpr int read_words = lesser(words, PatchLines & -PatchLines);
  static constexpr int padding = KMajor && Lines > 4 ? words : 0;  // where the tile is written across k
  using Tile = Stored[cfg::depth / pack][Lines + padding][pack];

  Reader reader;
  typename Reader::Chunk waiting[Reader::chunks];

  /// A thread's lines come in runs of up to 16 bytes, next to those of its neighbours.
  static TEMPER_DEVICE uint32 line(uint32 thread, uint32 i) {
    return (i / read_words * (Lines / PatchLines) + thread) * read_words + i % read_words;
  }

  static TEMPER_DEVICE void read(Word (&values)[PatchLines], const Tile& tile, uint32 word, uint32 thread) {
    TEMPER_UNROLL
    for (int first = 0; first < PatchLines; first += read_words) {
      const auto run = load<read_words>(reinterpret_cast<const Word*>(tile[word][line(thread, first)]));
      TEMPER_UNROLL
      for (int i = 0; i < read_words; ++i) values[first + i] = run[i];
    }
  }

  /// Asks L2 for the start of the block's k, as one tile ahead is too little to hide the latency of memory.
  static TEMPER_DEVICE void prefetch_start(const T* matrix, int64 leading, int64 first_line, int64 lines, int64 first_k,
                                           int k_length) {
    constexpr int per_request = 128 / sizeof(T);
    const int line_count = lesser(lines - first_line, Lines);
    const T* const start = matrix + (KMajor ? first_line * leading + first_k : first_k * leading + first_line);
    constexpr int across = KMajor ? Lines : cdiv(Lines, per_request);
    TEMPER_NO_UNROLL
    for (int i = threadIdx.x; i < across * (KMajor ? cdiv(k_length, per_request) : k_length); i += threads) {
      const int line = i % across * (KMajor ? 1 : per_request);
      const int k = i / across * (KMajor ? per_request : 1);
      if (line < line_count) prefetch(start + (KMajor ? line * leading + k : k * leading + line));
    }
  }

  TEMPER_DEVICE void fetch() { reader.read_next(waiting); }

  /// Writes the waiting tile, and fetches the next.
  TEMPER_DEVICE void copy_next(Tile& tile) {
    constexpr int together = lesser(Width, KMajor ? pack : pack == 1 ? words : 1);  // in memory and in LDS alike
    TEMPER_UNROLL
    for (int chunk = 0; chunk < Reader::chunks; ++chunk) {
      const auto values = bit_cast<Vector<T, Width>>(waiting[chunk]);
      TEMPER_UNROLL
      for (int first = 0; first < Width; first += together) {
        Vector<Stored, together> run;
        TEMPER_UNROLL
        for (int i = 0; i < together; ++i) run[i] = convert<Stored>(values[first + i]);
        const uint32 k = Reader::k(chunk) + (KMajor ? first : 0);
        store(&tile[k / pack][Reader::line(chunk) + (KMajor ? 0 : first)][k % pack], run);
      }
    }
    fetch();
  }
};

constexpr bool a_k_major = cfg::layout == name("TN") || cfg::layout == name("TT");
constexpr bool b_k_major = cfg::layout == name("NN") || cfg::layout == name("TN");
using A = Operand<cfg::dtype, cfg::tile_m, cfg::patch_m, a_k_major, cfg::vector_a>;
using B = Operand<cfg::b_dtype, cfg::tile_n, cfg::patch_n, b_k_major, cfg::vector_b>;

struct alignas(16) Stage {
  A::Tile a;
  B::Tile b;
};

union Lds {
  Stage stages[2];
  Sum columns[teams][threads_n][cfg::tile_m];  // one column of every patch
};

/// What a thread multiplies in one step.
struct Factors {
  Word a[cfg::patch_m], b[cfg::patch_n];

  TEMPER_DEVICE Factors(const Stage& stage, int step) {
    A::read(a, stage.a, step * teams + team(), thread_m());
    B::read(b, stage.b, step * teams + team(), thread_n());
  }

  TEMPER_DEVICE void multiply(Patch& patch) const {
    constexpr bool by_rows = cfg::sweep == name("rows");
    constexpr int length = by_rows ? cfg::patch_n : cfg::patch_m;
    TEMPER_UNROLL
    for (int index = 0; index < cfg::patch_m * cfg::patch_n; ++index) {
      // Back and forth, so that one factor always stays the same.
      const int line = index / length;
      const int along = line % 2 ? length - 1 - index % length : index % length;
      const int i = by_rows ? line : along;
      const int j = by_rows ? along : line;
      patch[j][i] = dot<Stored, Stored, pack>(patch[j][i], a[i], b[j]);
    }
  }
};

/// Early, the barrier need not wait for the writes. On AMD that costs registers, and so occupancy.
constexpr int filling_step = TEMPER_SM ? steps / 2 : steps - 1;

/// Each step's factors are read during the step before, across the barrier too.
TEMPER_DEVICE void accumulate(Patch& patch, A& a, B& b, Lds& lds, int tiles) {
  int stage = 0;
  const auto fill = [&](Stage& next) {
    a.copy_next(next.a);
    b.copy_next(next.b);
  };
  a.fetch();
  b.fetch();
  fill(lds.stages[stage]);
  sync_lds();
  Factors current(lds.stages[stage], 0);
  TEMPER_NO_UNROLL
  for (; tiles > 0; --tiles) {
    TEMPER_UNROLL
    for (int step = 0; step < steps; ++step) {
      if (step == filling_step) fill(lds.stages[stage ^ 1]);
      if (step == steps - 1) {
        stage ^= 1;
        sync_lds();
      }
      const Factors next(lds.stages[stage], (step + 1) % steps);
      keep_order();
      current.multiply(patch);
      keep_order();
      current = next;
    }
  }
}

/// Calls `use(sums, j)` for each column of the patch, from one call site, so that the epilogue is compiled once.
template <class Use>
TEMPER_DEVICE void for_each_column(const Patch& patch, const Use& use) {
  TEMPER_NO_UNROLL
  for (int column = 0; column < cfg::patch_n; ++column) {
    Sum sums[cfg::patch_m];
    TEMPER_UNROLL
    for (int j = 0; j < cfg::patch_n; ++j) {
      if (j != column) continue;  // registers cannot be indexed at run time
      TEMPER_UNROLL
      for (int i = 0; i < cfg::patch_m; ++i) sums[i] = patch[j][i];
    }
    use(sums, column);
  }
}

/// A lone team's runs of rows go straight from registers.
TEMPER_DEVICE void store_runs(const SplitOutput<Sum>& output, const Patch& patch, int64 first_row, int64 first_column) {
  for_each_column(patch, [&](const Sum* sums, int column) {
    TEMPER_UNROLL
    for (int first = 0; first < cfg::patch_m; first += A::read_words) {
      Vector<Sum, A::read_words> run;
      TEMPER_UNROLL
      for (int i = 0; i < A::read_words; ++i) run[i] = sums[first + i];
      output.store(run, first_row + A::line(thread_m(), first), first_column + B::line(thread_n(), column));
    }
  });
}

/// Otherwise patches pass through LDS a column at a time, where the teams' sums are added.
TEMPER_DEVICE void store_through_lds(const SplitOutput<Sum>& output, const Patch& patch, Lds& lds, int64 first_row,
                                     int64 first_column) {
  for_each_column(patch, [&](const Sum* sums, int column) {
    __syncthreads();
    TEMPER_UNROLL
    for (int i = 0; i < cfg::patch_m; ++i) lds.columns[team()][thread_n()][A::line(thread_m(), i)] = sums[i];
    __syncthreads();
    TEMPER_NO_UNROLL
    for (uint32 index = threadIdx.x; index < threads_n * cfg::tile_m; index += threads) {
      const uint32 row = index % cfg::tile_m;
      const uint32 owner = index / cfg::tile_m;
      Vector<Sum, 1> sum = {};
      for (int i = 0; i < teams; ++i) sum[0] += lds.columns[i][owner][row];
      output.store(sum, first_row + row, first_column + B::line(owner, column));
    }
  });
}

// Left to itself, NVIDIA's compiler takes just too many registers for a second block to share the compute unit.
constexpr bool is_lean =
    sizeof(Patch) <= 256 && A::Reader::chunks + B::Reader::chunks == 2 && !is_narrow_real<cfg::dtype>;
constexpr int resident_blocks = TEMPER_SM && is_lean ? 2 : 0;  // 0 asks for nothing

extern "C" __global__ void __launch_bounds__(threads, resident_blocks)
    gemm_tiled(const Problem problem, Sum* partials, int splits, int band, int xcds, int ahead) {
  __shared__ Lds lds;
  const BlockTile<cfg::tile_m, cfg::tile_n> tile(problem.m, problem.n, splits, band, xcds);
  const SplitRange<cfg::depth> k(problem.k, tile.split, splits);
  A a = {{problem.a + tile.batch * problem.stride_a, problem.lda, tile.row, problem.m, k.first, int(k.length)}};
  B b = {{problem.b + tile.batch * problem.stride_b, problem.ldb, tile.column, problem.n, k.first, int(k.length)}};
  if constexpr (TEMPER_SM != 0) {
    const int length = lesser(k.length, ahead);
    A::prefetch_start(problem.a + tile.batch * problem.stride_a, problem.lda, tile.row, problem.m, k.first, length);
    B::prefetch_start(problem.b + tile.batch * problem.stride_b, problem.ldb, tile.column, problem.n, k.first, length);
  }
  wait_for_previous_kernel();

  Patch patch = {};
  accumulate(patch, a, b, lds, cdiv(k.length, cfg::depth));
  release_next_kernel();
  const SplitOutput<Sum> output = {problem, partials, splits, tile.split, tile.batch};
  if (teams == 1 && output.allows<A::read_words>()) {
    store_runs(output, patch, tile.row, tile.column);
  } else {
    store_through_lds(output, patch, lds, tile.row, tile.column);
  }
}

extern "C" __global__ void __launch_bounds__(split_k_threads)
    gemm_tiled_reduce(const Problem problem, const Sum* partials, int splits) {
  reduce_splits(problem, partials, splits);
}
