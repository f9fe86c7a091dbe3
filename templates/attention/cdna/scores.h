// A lane's scores and biases. Two lanes share a row, and each has half of its keys.
#pragma once

#include "feed.h"
#include "temper/wave.h"

namespace temper {

TEMPER_DEVICE int wave_row() { return wave_index() * Core::size; }
TEMPER_DEVICE int lane_row() { return wave_row() + lane_line(); }

template <class Combine>
TEMPER_DEVICE float across_row(float value, Combine combine) {
  return across_lanes<Core::size, wave_size>(value, combine);
}

struct Scores {
  static constexpr int count = cfg::tile_k / 2;

  /// Counts from the lane's first key.
  static TEMPER_DEVICE constexpr int key_of(int i) { return i / Core::run * Core::depth + i % Core::run; }

  TEMPER_DEVICE float operator[](int i) const { return blocks[i / Core::sums_per_lane][i % Core::sums_per_lane]; }
  TEMPER_DEVICE void set(int i, float score) { blocks[i / Core::sums_per_lane][i % Core::sums_per_lane] = score; }

  Core::Sums blocks[key_blocks];
};

/// A lane's biases for one step, which go from global memory straight to its registers.
template <class Bias>
class Biases {
 public:
  TEMPER_DEVICE Biases(const Problem& problem, const BlockRows& block)
      : rows_(row(problem, block, 0, 0), bytes_to(problem, block, block.group - 1, cfg::tile_q - 1, problem.seq_k)),
        from_(bytes_to(problem, block, block.head(lane_row()) % block.group, lane_row(),
                       block.first_key + lane_half() * Core::run)) {}

  /// For each step in turn. Keys beyond the end get any bias, since they are masked.
  TEMPER_DEVICE void fetch() {
    TEMPER_UNROLL
    for (int i = 0; i < Scores::count / width; ++i) {
      runs_[i] = rows_.load<sizeof(Run)>(from_ + Scores::key_of(i * width) * sizeof(Bias));
    }
    from_ += cfg::tile_k * sizeof(Bias);
  }

  TEMPER_DEVICE float operator[](int i) const {
    return convert<float>(bit_cast<Vector<Bias, width>>(runs_[i / width])[i % width]);
  }

 private:
  static constexpr int width = cfg::bias_aligned ? 16 / sizeof(Bias) : 1;
  using Run = Raw<width * sizeof(Bias)>;

  /// `head` counts within the block's group.
  static TEMPER_DEVICE const Bias* row(const Problem& problem, const BlockRows& block, int head, int tile_row) {
    return bias_row<Bias>(problem, block.batch, block.kv_head * block.group + head, block.query(tile_row));
  }

  static TEMPER_DEVICE uint32 bytes_to(const Problem& problem, const BlockRows& block, int head, int tile_row,
                                       int key) {
    return (row(problem, block, head, tile_row) + key - row(problem, block, 0, 0)) * sizeof(Bias);
  }

  Buffer rows_;
  uint32 from_;
  Run runs_[Scores::count / width];
};

template <>
struct Biases<void> {
  TEMPER_DEVICE Biases(const Problem&, const BlockRows&) {}
  TEMPER_DEVICE void fetch() {}
  TEMPER_DEVICE float operator[](int) const { return 0; }
};

}  // namespace temper
