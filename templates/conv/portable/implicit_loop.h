// The implicit GEMM's main loop. Either every wave both loads and multiplies, or `cfg::loaders` more waves do the
// loading.
#pragma once

#include "implicit_operands.h"
#include "temper/mma_loop.h"

namespace temper {

using Loop = MmaLoop<Wave, cfg::stages, cfg::loaders != 0>;

TEMPER_DEVICE void multiply_stage(Wave::Sums& sums, uint32 stage) {
  if constexpr (cfg::uses_matrix_cores) {
    TEMPER_UNROLL
    for (int step = 0; step < Wave::steps; ++step) Wave::Fragments(stage, step).multiply(sums, [] {});
  } else {
    TEMPER_NO_UNROLL
    for (int step = 0; step < Wave::steps; ++step) Wave::Fragments(stage, step).multiply(sums, [] {});
  }
}

// What implicit_kernels.h needs of a loop.

TEMPER_DEVICE uint32 block_number() { return blockIdx.x; }

template <class Visit>
TEMPER_DEVICE void for_each_output(const Visit& visit) {
  TEMPER_NO_UNROLL
  for (int operand = 0; operand < Wave::operands_n; ++operand) {
    Wave::for_each_run<cfg::vector_out>(operand, [&](const float*, uint32 row, uint32 column) { visit(row, column); });
  }
}

template <class Store>
TEMPER_DEVICE void multiply_tile(const Problem& problem, const ConvTile& tile, uint32 first_term, uint32 end_term,
                                 const Store& store) {
  constexpr bool is_scheduled = cfg::schedule != name("compiler");
  const int steps = cdiv(end_term - first_term, cfg::depth);
  const auto gatherer = [&] {
    return StageFiller<A::Copier, B::Copier>{
        {A::Reader(tile.matrices, A::data(problem), tile.first_row, first_term, end_term)},
        {B::Reader(tile.matrices, B::data(problem), tile.first_column, first_term, end_term)}};
  };
  const auto multiply = [&](auto filler) {
    Wave::Sums sums = {};
    if constexpr (is_scheduled) {
      Loop::accumulate<cfg::schedule == name("interwave")>(sums, steps, filler);
    } else {
      Loop::for_each_stage(steps, filler, [&](uint32 stage) { multiply_stage(sums, stage); });
    }
    Wave::for_each_panel(sums, [&](int operand) {
      Wave::for_each_run<cfg::vector_out>(operand, [&](const float* run, uint32 row, uint32 column) {
        store(load<cfg::vector_out>(run), row, column);
      });
    });
  };
  if constexpr (cfg::loaders == 0) {
    multiply(gatherer());
  } else if (uniform(Wave::index()) < cfg::math_waves) {  // on AMD, a wave may walk both sides of any other branch
    multiply(NoFiller());
  } else {
    Loop::for_each_stage(steps + is_scheduled, gatherer(), [](uint32) {});
  }
}

}  // namespace temper
