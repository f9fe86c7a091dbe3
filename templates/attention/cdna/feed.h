// The ring of stages in LDS. A step's stage has its keys, and the values of the step before.
#pragma once

#include "temper/attention/block_rows.h"
#include "tiles.h"

namespace temper {

using Attention = AttentionKind<Element, cfg::bias, cfg::head_dim, true>;
using BlockRows = TileOfRows<Attention, cfg::tile_q, cfg::tile_k, Core::run>;

/// All that a matrix region needs from LDS.
struct Operands {
  Operand keys[head_steps][key_blocks];
  Operand values[key_steps][head_blocks];
};

class Feed {
 public:
  /// The first stage is whole after a barrier.
  TEMPER_DEVICE Feed(const Problem& problem, const BlockRows& block)
      : keys_(problem.k + block.keys.offset(block.kv_head, block.first_key)),
        values_(problem.v + block.keys.offset(block.kv_head, block.first_key - cfg::tile_k)),
        stride_(block.keys.stride() * sizeof(Element)),
        keys_left_(uniform(lesser(block.end_key, block.keys.length()) - block.first_key)),
        key_tile_(stride_),
        value_tile_(stride_) {
#if TEMPER_HAS_DIRECT_LDS_LOADS
    TEMPER_UNROLL
    for (int step = 0; step < lead; ++step) fetch(step);
    wait_for_lds_loads<(lead - 1) * loads>();
#else
    fetch(0);
    land(0);
    fetch(1);
#endif
  }

  static TEMPER_DEVICE void read(Operands& operands, uint32 step) {
    TEMPER_UNROLL
    for (int i = 0; i < head_steps * key_blocks; ++i) {
      operands.keys[i / key_blocks][i % key_blocks] = KeyTile::read(key_lds(step), i % key_blocks, i / key_blocks);
    }
    TEMPER_UNROLL
    for (int i = 0; i < key_steps * head_blocks; ++i) {
      operands.values[i / head_blocks][i % head_blocks] =
          ValueTile::read(value_lds(step), i / head_blocks, i % head_blocks);
    }
  }

  /// Completes the wave's part of this step's stage.
  TEMPER_DEVICE void land([[maybe_unused]] uint32 step) const {
#if TEMPER_HAS_DIRECT_LDS_LOADS
    wait_for_lds_loads<(lead - 2) * loads>();
#else
    key_tile_.land(key_lds(step));
    value_tile_.land(value_lds(step));
#endif
  }

  /// For each step in turn. Keys that are not the block's are read as zeros.
  TEMPER_DEVICE void fetch(uint32 step) {
    const uint32 left = uniform(greater(keys_left_, 0));
    const uint32 bytes = lesser(left, uint32(cfg::tile_k)) * stride_;
    key_tile_.fetch({keys_, bytes}, key_lds(step));
    value_tile_.fetch({values_, value_bytes_}, value_lds(step));
    keys_ += cfg::tile_k * stride_ / sizeof(Element);
    values_ += cfg::tile_k * stride_ / sizeof(Element);
    keys_left_ -= cfg::tile_k;
    value_bytes_ = bytes;
  }

  /// Loads of the steps after the last move nothing, but still write their zeros.
  static TEMPER_DEVICE void finish() {
#if TEMPER_HAS_DIRECT_LDS_LOADS
    wait_for_lds_loads<0>();
#endif
  }

  /// How many steps before its use a stage is fetched.
  static constexpr int lead = TEMPER_HAS_DIRECT_LDS_LOADS ? cfg::stages - 1 : 2;

 private:
  static constexpr int loads = 2 * KeyTile::loads;
  static constexpr int stage_bytes = KeyTile::bytes + ValueTile::bytes;
  static_assert(cfg::stages * stage_bytes == cfg::lds_bytes);

  static TEMPER_DEVICE uint8* key_lds(uint32 step) { return dynamic_lds() + step % cfg::stages * stage_bytes; }
  static TEMPER_DEVICE uint8* value_lds(uint32 step) { return key_lds(step) + KeyTile::bytes; }

  const Element* keys_;
  const Element* values_;
  uint32 stride_;  // in bytes
  int keys_left_;
  uint32 value_bytes_ = 0;
  KeyTile key_tile_;
  ValueTile value_tile_;
};

}  // namespace temper
