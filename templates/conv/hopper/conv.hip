// Convolution for Hopper: the GEMM's persistent blocks, ring and consumers, with a producer that gathers windows
// through TMA's im2col loads, or copies a 1x1 convolution's planes itself. docs/conv.md explains the parameters.
#include "loads.h"
#include "planes.h"
#include "recompute.h"

using namespace temper;

/// The GEMM's schedule, in which each phase of backward-data has only the steps of its own taps.
class ConvSchedule : public TileSchedule<Gemm> {
 public:
  TEMPER_DEVICE ConvSchedule(const ConvView& view, int splits)
      : TileSchedule(Sizes{view.target_group, cfg::is_backward_weight ? view.terms() : view.pixels(),
                           cfg::is_backward_weight ? view.pixels() : view.terms(), view.groups * view_phases},
                     splits, band),
        view_(view) {}

  TEMPER_DEVICE TileWork take() {
    TileWork work = TileSchedule::take();
    if constexpr (view_phases > 1) {
      work.patch = mix_phases(work.patch);
      work.end = greater(PhaseTaps(view_.problem, view_.phase(locate(work).batch)).count() * view_.slabs, 1u);
    }
    return work;
  }

 private:
  struct Sizes {
    uint32 m, n, k, batch;
  };

  static constexpr int band = 16;  // a filter has few rows of tiles, so those that share windows run together

  /// Phases with few taps wait for memory, and those with many for the tensor cores. So a round has all phases of its
  /// tiles, which read the same pixels, and a block takes another phase in each round.
  TEMPER_DEVICE uint32 mix_phases(uint32 index) const {
    const uint32 in_phase = cdiv(view_.target_group, cfg::tile_m * cfg::cluster_m) *
                            cdiv(view_.pixels(), cfg::tile_n * cfg::cluster_n) * view_.groups;
    const uint32 patch = index / view_phases;
    const uint32 round = patch * view_phases / Gemm::cluster_count() % view_phases;
    const uint32 phase =
        (index % view_phases + round * (view_phases + 1 - Gemm::cluster_count() % view_phases)) % view_phases;
    return phase * in_phase + patch;
  }

  const ConvView& view_;
};

TEMPER_DEVICE void produce(ConvSchedule schedule, const ConvOperands& operands) {
  RingFiller<Gemm> filler;
  while (!schedule.is_done()) {
    const TileWork work = schedule.take();
    ConvLoads loads(operands, work, schedule.locate(work));
    wait_for_previous_kernel();
    filler.fill(work, [&](uint32 slab, int k, uint32 barrier) { loads.load_next(slab, k, barrier); });
  }
  filler.close();
}

extern "C" __global__ void __launch_bounds__(cfg::threads, cfg::blocks)
    conv_hopper(const __grid_constant__ TensorMap windows_of_a, const __grid_constant__ TensorMap windows_of_b,
                const __grid_constant__ TensorMap packed_windows, const __grid_constant__ TensorMap matrix_of_a,
                const __grid_constant__ TensorMap matrix_of_b, const __grid_constant__ TensorMap packed_matrix,
                const __grid_constant__ TensorMap out, const Problem problem, float* partials, uint32* flags,
                int packs_source, int packs_matrix, int filter_pitch, int splits) {
  const TensorMap& windows = packs_source ? packed_windows : cfg::is_backward_weight ? windows_of_b : windows_of_a;
  const TensorMap& matrix = packs_matrix ? packed_matrix : cfg::is_backward_weight ? matrix_of_a : matrix_of_b;
  const uint32 wave = __shfl(threadIdx.x / wave_size, 0);  // the shuffle tells the compiler that lanes agree
  if (wave == Gemm::producer_wave && elect_one()) {
    if constexpr (!copies_planes) prefetch_map(windows);
    if constexpr (!copies_planes || !cfg::is_backward_weight) prefetch_map(matrix);
    if constexpr (cfg::store == name("tma")) prefetch_map(out);
  }
  const ConvView view = {problem};
  const ConvSchedule schedule(view, splits);
  clear_alarm();
  open_ring<Gemm>(wave);

  if (wave >= Gemm::producer_wave) {
    if constexpr (cfg::trades_registers) shrink_registers<cfg::producer_registers>();
    const Gemm::SlabA slab_a = {matrix, true, Gemm::rank_n(), Gemm::sharers_of_a()};
    if constexpr (copies_planes) {
      produce_from_planes(schedule, view, slab_a);
    } else if (wave == Gemm::producer_wave && elect_one()) {
      produce(schedule, {view, slab_a, windows, uint32(filter_pitch)});
    }
  } else {
    if constexpr (cfg::trades_registers) grow_registers<cfg::consumer_registers>();
    consume(wave / 4, schedule, CheckedOutput(view, out, partials, wave), Handover<Gemm>(partials, flags));
    recompute_nans(view, schedule);
  }
}

/// A thread clears one of Stream-K's flags, and packs one run of channels: the source's first, then the matrix's.
extern "C" __global__ void __launch_bounds__(cfg::pack_threads)
    conv_hopper_prepare(const Problem problem, Element* source, Element* matrix, uint32* flags, int source_runs,
                        int matrix_runs, int flag_count) {
  const uint32 index = blockIdx.x * cfg::pack_threads + threadIdx.x;
  wait_for_previous_kernel();
  release_next_kernel();
  if (index < uint32(flag_count)) flags[index] = 0;
  if (index < uint32(source_runs)) {
    pack_source(source, index, problem);
  } else if (index - source_runs < uint32(matrix_runs)) {
    pack_matrix(matrix, index - source_runs, problem);
  }
}

extern "C" __global__ void __launch_bounds__(reduce_threads,
                                             5)  // recomputing would take more registers than the sums do
    conv_hopper_reduce(const Problem problem, const float* partials, int weights, int splits, int width) {
  if constexpr (cfg::store == name("partial")) {
    const ConvView view = {problem};
    const auto locate = [&](uint32 index) { return locate_weight(view, index); };
    if (width == 4) {
      reduce_weight_splits<Conv, 4>(problem, partials, weights, splits, problem.k * view.terms(), locate);
    } else {
      reduce_weight_splits<Conv, 1>(problem, partials, weights, splits, problem.k * view.terms(), locate);
    }
  }
}
