// GEMM for Hopper. Blocks are persistent. In each, one thread feeds a ring of stages through TMA, and up to three
// consumers of four waves multiply from it with wgmma. docs/hopper.md explains the parameters.
#include "temper/hopper_consumer.h"
#include "temper/hopper_output.h"
#include "temper/hopper_repack.h"
#include "temper/split_k.h"

using namespace temper;

TEMPER_DEVICE void produce(Schedule schedule, const SlabA& a, const SlabB& b) {
  RingFiller filler;
  for (bool is_first = true; !schedule.is_done(); is_first = false) {
    const Work work = schedule.take();
    const Place place = schedule.locate(work);
    if (is_first) wait_for_previous_kernel();  // only now, so that working out the first place overlaps it
    filler.fill(work, [&](uint32 slab, int k, uint32 barrier) {
      a.load(slab, place.row, k, place.batch, barrier);
      b.load(slab + SlabA::bytes, place.column, k, place.batch, barrier);
    });
  }
  filler.close();
}

extern "C" __global__ void __launch_bounds__(cfg::threads, cfg::blocks)
    gemm_hopper(const __grid_constant__ TensorMap a_in_place, const __grid_constant__ TensorMap a_packed,
                const __grid_constant__ TensorMap b_in_place, const __grid_constant__ TensorMap b_packed,
                const __grid_constant__ TensorMap d, const Problem problem, Sum* partials, uint32* flags, int packs_a,
                int packs_b, int splits, int band) {
  const TensorMap& a = packs_a ? a_packed : a_in_place;
  const TensorMap& b = packs_b ? b_packed : b_in_place;
  const uint32 wave = __shfl(threadIdx.x / wave_size, 0);  // the shuffle tells the compiler that lanes agree
  if (wave == producer_wave && elect_one()) {
    prefetch_map(a);
    prefetch_map(b);
    if constexpr (cfg::store == name("tma")) prefetch_map(d);
  }
  const Schedule schedule(problem, splits, band);
  open_ring(wave);

  if (wave >= producer_wave) {
    if constexpr (cfg::trades_registers) shrink_registers<cfg::producer_registers>();
    if (wave == producer_wave && elect_one()) {
      produce(schedule, {a, problem.stride_a != 0, rank_n(), sharers_of_a()},
              {b, problem.stride_b != 0, rank_m(), sharers_of_b()});
    }
  } else {
    if constexpr (cfg::trades_registers) grow_registers<cfg::consumer_registers>();
    consume(wave / 4, schedule, Output(problem, d, partials, wave), Handover(partials, flags));
  }
}

/// A thread copies 16 bytes, those of a first and then those of b, and lowers one of Stream-K's flags. Clearing them
/// from the host instead would end the overlap of launches.
extern "C" __global__ void __launch_bounds__(cfg::prepare_threads)
    gemm_hopper_prepare(const Problem problem, cfg::dtype* a, cfg::b_dtype* b, uint32* flags, int pitch_a, int pitch_b,
                        int vectors_a, int vectors_b, int flag_count) {
  const uint32 index = blockIdx.x * cfg::prepare_threads + threadIdx.x;
  const int64 m = problem.m, n = problem.n, k = problem.k;
  release_next_kernel();
  wait_for_previous_kernel();
  if (index < uint32(flag_count)) flags[index] = 0;
  if (index < uint32(vectors_a)) {
    Repacking<cfg::dtype>{problem.a, cfg::a_k_major ? k : m, cfg::a_k_major ? m : k, problem.lda, problem.stride_a,
                          a,         uint32(pitch_a)}
        .copy(index);
  } else if (index - vectors_a < uint32(vectors_b)) {
    Repacking<cfg::b_dtype>{problem.b, cfg::b_k_major ? k : n, cfg::b_k_major ? n : k, problem.ldb, problem.stride_b,
                            b,         uint32(pitch_b)}
        .copy(index - vectors_a);
  }
}

extern "C" __global__ void __launch_bounds__(split_k_threads)
    gemm_hopper_reduce(const Problem problem, const Sum* partials, int splits) {
  // Compiled only where it can run, as it would add a tenth to every compilation.
  if constexpr (cfg::store == name("partial")) {
    release_next_kernel();  // already, so that it can prefetch while the sums are still being made
    reduce_splits(problem, partials, splits);
  }
}
