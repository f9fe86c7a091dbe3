// From a wave's outputs to global memory. A lane has runs of 16 elements, so they go straight from its registers.
#pragma once

#include "temper/attention/splits.h"
#include "wave.h"

namespace temper {

/// Calls `action(element, values)` for each run of `Width` of the lane's outputs that the head has.
template <int Width, class Action>
TEMPER_DEVICE void for_each_run(const Outputs& outputs, Action action) {
  constexpr int lane_elements = Core::sums_per_lane;
  TEMPER_UNROLL
  for (int first = 0; first < head_blocks * lane_elements; first += Width) {
    const int block = first / lane_elements;
    Vector<float, Width> values;
    TEMPER_UNROLL
    for (int i = 0; i < Width; ++i) values[i] = outputs[block][ValueTile::sum_of(first % lane_elements + i)];
    const int element = block * Core::size + lane_half() * lane_elements + first % lane_elements;
    if (element < cfg::head_dim) action(element, values);
  }
}

TEMPER_DEVICE void store_partial(const Problem& problem, const BlockRows& block, const Outputs& outputs,
                                 const Softmax& softmax, const Partials& partials) {
  if (lane_row() >= block.rows) return;
  const int64 row = block.split * stored_rows(problem) + block.row_index(lane_row());
  if (lane_half() == 0) partials.softmax[row] = softmax.state();
  for_each_run<4>(outputs, [&](int element, const Vector<float, 4>& values) {
    store(partials.o + row * cfg::head_dim + element, values);
  });
}

/// Returns whether the lane's row needs repair.
TEMPER_DEVICE bool store_row(const Problem& problem, const BlockRows& block, const Outputs& outputs, Softmax softmax) {
  const int row = lane_row();
  const bool exists = row < block.rows;
  if (has_overflowed<Attention>(exists && softmax.is_doubtful(), problem, block.sight, block.batch, block.head(row),
                                block.query(row))) {
    softmax.spoil();
  }
  if (!exists) return false;
  if (problem.lse_values && lane_half() == 0) {
    static_cast<float*>(problem.lse_values)[block.row_index(row)] = softmax.log_sum_exp();
  }

  Element* to = problem.o + block.row_offset(row);
  const float normalizer = softmax.normalizer();
  PairCheck<Element> check;
  for_each_run<8>(outputs, [&](int element, const Vector<float, 8>& values) {
    Operand pairs;
    TEMPER_UNROLL
    for (int i = 0; i < 4; ++i) {
      pairs[i] = convert_pair<Element>(values[2 * i] * normalizer, values[2 * i + 1] * normalizer);
      check.add(pairs[i]);
    }
    *aligned_cast<Operand>(to + element) = pairs;
  });
  return check.failed();
}

TEMPER_DEVICE void repair_rows(const Problem& problem, const BlockRows& block) {
  TEMPER_NO_UNROLL
  for (int row = wave_row(); row < lesser(wave_row() + Core::size, block.rows); ++row) {
    PlainRow<Attention>(problem, block, block.kv_head, block.head(row), block.query(row)).repair();
  }
}

}  // namespace temper
