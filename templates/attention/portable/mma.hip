// Flash attention on the matrix cores of either vendor. A block owns a tile of rows, and walks the keys that they see.
// A row is one query of one of the heads that share those keys, so that decoding reads each key once.
#include "temper/stage_ring.h"
#include "wave.h"

using namespace temper;

extern "C" __global__ void __launch_bounds__(cfg::threads)
    attention_mma(const Problem problem, float* partial_o, SoftmaxState* partial_softmax, int splits,
                  int heads_are_inner, int is_causal, int ends_align) {
  wait_for_previous_kernel();
  const Form form = {heads_are_inner != 0, is_causal != 0, ends_align != 0};
  const BlockRows block(problem, form, splits);
  if (block.rows <= 0) return;

  StageRing<2, 1, false, cfg::is_async> ring;  // of keys and values, which each keep their place
  RowLoader<QueryTile, cfg::tile_q, cfg::is_async && TEMPER_SM> queries(query_lds());  // they may be 2 GiB apart
  queries.fetch(problem.q, [&](int row) { return block.row_offset(row); });
  queries.land();
  ring.end_filling();
  ring.drain();
  Wave wave(problem, block);
  sync_lds();

  // Keys arrive while the values are in use, and values while the keys are.
  RowLoader<KeyTile, cfg::tile_k> keys(key_lds());
  RowLoader<ValueTile, cfg::tile_k> values(value_lds());
  const auto fetch = [&](auto& loader, const Element* all, int first_key, auto key_of_row) {
    const int left = block.keys.length() - first_key;
    loader.fetch(all + block.keys.offset(block.kv_head, first_key),
                 [&](int row) { return key_of_row(row) < left ? key_of_row(row) * int(block.keys.stride()) : -1; });
  };
  const bool has_rows = int(wave_row()) < block.rows;

  const auto fetch_keys = [&](int first_key) {
    if (first_key < block.end_key) fetch(keys, problem.k, first_key, [](int row) { return row; });
  };
  ring.start([&](uint32) { fetch_keys(block.first_key); });
  TEMPER_NO_UNROLL
  for (int key = block.first_key; key < block.end_key; key += cfg::tile_k) {
    keys.land();
    ring.advance(
        [&](uint32) { fetch(values, problem.v, key, [](int row) { return Product::key_of_value_row(row); }); });
    if (has_rows) wave.score();
    values.land();
    ring.advance([&](uint32) { fetch_keys(key + cfg::tile_k); });
    if (has_rows) {
      wave.weigh(key);
      wave.accumulate();
    }
  }
  release_next_kernel();
  sync_lds();

  wave.add_totals();
  if (splits > 1) {
    wave.store_partial({partial_o, partial_softmax});
  } else {
    wave.normalize();
    if (wave.store()) wave.repair();
  }
}

extern "C" __global__ void __launch_bounds__(join_threads, join_blocks)
    attention_mma_reduce(const Problem problem, float* partial_o, SoftmaxState* partial_softmax, int splits,
                         int heads_are_inner, int is_causal, int ends_align) {
  const Form form = {heads_are_inner != 0, is_causal != 0, ends_align != 0};
  join_splits<Attention>(problem, form, {partial_o, partial_softmax}, splits);
}
