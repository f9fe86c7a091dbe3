// Flash attention for CDNA. A block owns a tile of rows, 32 for each wave, and walks the keys that they see. Each step
// is a memory region, which moves keys and values, and a matrix region, whose MFMAs hide the softmax. With eight waves
// the block's halves alternate between the two. docs/attention.md draws the schedule.
#include "output.h"

using namespace temper;

/// MI300 deals blocks to its dies in turn, and each die has its own L2. This deals whole heads of the keys instead,
/// if the dies get equally many.
TEMPER_DEVICE uint32 block_number(const Problem& problem, uint32 splits) {
  const uint32 head_size = BlockRows::tiles_of(problem) * splits;
  if (uint32(problem.batch * problem.kv_heads) % cfg::dies != 0) return blockIdx.x;
  const uint32 on_die = blockIdx.x / cfg::dies;
  return (on_die / head_size * cfg::dies + blockIdx.x % cfg::dies) * head_size + on_die % head_size;
}

using Regions = cdna::Regions<cfg::waves == 8>;

/// A step scores its own keys and weighs those of the step before, so there is one more than the keys need.
TEMPER_DEVICE void walk_keys(Wave& wave, const Problem& problem, const BlockRows& block, uint32 last_step) {
  const int first_key = uniform(block.first_key);
  Feed feed(problem, block);
  const Regions regions;
  const auto take_step = [&](uint32 step, Scores& next, Scores& scores) {
    Operands operands;
    Feed::read(operands, step);
    feed.land(step + 1);
    keep_order();  // or the loads would move up, and need registers of their own
    wave.fetch_biases();
    feed.fetch(step + Feed::lead);
    wave.prepare(scores, first_key + (int(step) - 1) * cfg::tile_k);
    regions.begin_matrix();
    wave.multiply(next, scores, operands);
    regions.end_matrix();
  };

  // Two sets of scores take turns, since a copy would cost an instruction for each.
  Scores even, odd;
  TEMPER_UNROLL
  for (int i = 0; i < Scores::count; ++i) odd.set(i, minus_infinity());
  TEMPER_NO_UNROLL
  for (uint32 pair = 0; 2 * pair <= last_step; ++pair) {
    take_step(2 * pair, even, odd);
    if (2 * pair == last_step) break;
    take_step(2 * pair + 1, odd, even);
  }
  Feed::finish();
  regions.finish();
}

/// For a wave that has no rows, as most have in decoding.
TEMPER_DEVICE void only_feed(const Problem& problem, const BlockRows& block, uint32 last_step) {
  Feed feed(problem, block);
  const Regions regions;
  TEMPER_NO_UNROLL
  for (uint32 step = 0; step <= last_step; ++step) {
    feed.land(step + 1);
    feed.fetch(step + Feed::lead);
    regions.begin_matrix();
    regions.end_matrix();
  }
  Feed::finish();
  regions.finish();
}

extern "C" __global__ void __launch_bounds__(cfg::threads, 2)
    attention_cdna(const Problem problem, float* partial_o, SoftmaxState* partial_softmax, int splits,
                   int heads_are_inner, int is_causal, int ends_align) {
  const Form form = {heads_are_inner != 0, is_causal != 0, ends_align != 0};
  const BlockRows block(problem, form, splits, uniform(block_number(problem, splits)));
  if (block.rows <= 0) return;
  const uint32 last_step = uniform(block.end_key - block.first_key) / cfg::tile_k;
  if (wave_row() >= int(uniform(block.rows))) {
    if (last_step > 0) only_feed(problem, block, last_step);
    return;
  }

  Wave wave(problem, block);
  if (last_step > 0) walk_keys(wave, problem, block, last_step);

  Softmax softmax = wave.softmax();
  softmax.total() = across_row(softmax.total(), [](float a, float b) { return a + b; });
  if (splits > 1) {
    store_partial(problem, block, wave.outputs, softmax, {partial_o, partial_softmax});
  } else if (any_lane(store_row(problem, block, wave.outputs, softmax))) {
    repair_rows(problem, block);
  }
}

extern "C" __global__ void __launch_bounds__(join_threads, join_blocks)
    attention_cdna_join(const Problem problem, float* partial_o, SoftmaxState* partial_softmax, int splits,
                        int heads_are_inner, int is_causal, int ends_align) {
  const Form form = {heads_are_inner != 0, is_causal != 0, ends_align != 0};
  join_splits<Attention>(problem, form, {partial_o, partial_softmax}, splits);
}
