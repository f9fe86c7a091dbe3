// The implicit GEMM on the portable main loop, with Stream-K for backward-weight.
#include "implicit_loop.h"
#include "implicit_stream_k.h"

// After the loop that they run on.
#include "implicit_kernels.h"

extern "C" __global__ void __launch_bounds__(cfg::threads, cfg::least_occupancy)
    conv_implicit_stream(const Problem given, ConvStreamK::Slot* slots, uint32 tiles_m, uint32 tiles_n,
                         uint32 whole_tiles, uint32 shared_tiles, uint32 steps, uint32 share) {
  if constexpr (cfg::stream_k != 0) {
    const Problem problem = specialized(given);
    const ConvStreamK stream = {{steps, whole_tiles, share}, shared_tiles, slots};
    FiniteCheck check;
    stream.for_each_part([&](uint32 number, uint32 first_step, uint32 end_step, ConvStreamK::Slot* slot) {
      const ConvTile tile = ConvTile::numbered(number, 0, problem, tiles_m, tiles_n);
      multiply_and_place(problem, tile, first_step * cfg::depth,
                         lesser(end_step * cfg::depth, tile.matrices.count<term_index>()),
                         [&](const OutputSums& sums, uint32 row, uint32 column, int64 offset) {
                           if (slot != nullptr) {
                             store_global(&(*slot)[column][row], sums);
                           } else {
                             store_conv<Conv>(problem, sums, offset, 0);
                             check.add(sums);
                           }
                         });
      Loop::Ring<NoFiller>::sync();  // the next part's stages lie where these sums passed
    });
    if (!meets_zeros || !check.failed()) return;
    TEMPER_NO_UNROLL
    for (uint32 number = blockIdx.x; number < whole_tiles; number += gridDim.x) {
      recompute_nans(given, ConvTile::numbered(number, 0, problem, tiles_m, tiles_n));
    }
  }
}

/// The grid's y counts shared tiles.
extern "C" __global__ void __launch_bounds__(reduce_threads)
    conv_implicit_stream_reduce(const Problem given, ConvStreamK::Slot* slots, uint32 tiles_m, uint32 tiles_n,
                                uint32 whole_tiles, uint32 shared_tiles, uint32 steps, uint32 share) {
  if constexpr (cfg::stream_k != 0) {
    const Problem problem = specialized(given);
    const ConvStreamK stream = {{steps, whole_tiles, share}, shared_tiles, slots};
    stream.reduce(problem, ConvTile::numbered(whole_tiles + blockIdx.y, 0, problem, tiles_m, tiles_n), blockIdx.y,
                  blockIdx.x * blockDim.x * cfg::vector_out);
  }
}
