// A block's rows, and what each of its waves does with its own.
#pragma once

#include "lds.h"
#include "temper/attention/block_rows.h"
#include "temper/attention/splits.h"

namespace temper {

using Attention = AttentionKind<Element, cfg::bias, cfg::head_dim, cfg::aligned != 0>;
using BlockRows = TileOfRows<Attention, cfg::tile_q, cfg::tile_k>;
using Softmax = OnlineSoftmax<Attention>;

constexpr int wave_operands = cfg::wave_q / 16;
constexpr int head_steps = cdiv(cfg::head_dim, Core::depth);

TEMPER_DEVICE uint32 lane() { return threadIdx.x % wave_size; }
TEMPER_DEVICE uint32 wave_row() { return uniform(threadIdx.x / wave_size) * cfg::wave_q; }

/// A wave's rows, from their queries to their outputs.
class Wave {
 public:
  TEMPER_DEVICE Wave(const Problem& problem, const BlockRows& block)
      : problem_(problem),
        block_(block),
        scale_(Softmax::score_scale(problem)),
        first_seen_by_all_(block.sight.first(block.query(wave_row() + cfg::wave_q - 1))),
        end_seen_by_all_(block.sight.end(block.query(wave_row()))) {
    TEMPER_UNROLL
    for (int step = 0; step < (cfg::q_in_lds ? 0 : head_steps); ++step) read_queries(queries_[step], step);
  }

  TEMPER_DEVICE void score() {
    for_each_score([](int, int, int, float) { return 0.0f; });
    TEMPER_UNROLL
    for (int step = 0; step < head_steps; ++step) {
      if (cfg::q_in_lds) read_queries(queries_[0], step);
      const int element = step * Core::depth;
      TEMPER_UNROLL
      for (int part = 0; part < cfg::tile_k / 32; ++part) {
        KeyTile::Operands keys;
        read_operands<KeyTile>(keys, key_lds() + element / slab * KeyTile::bytes, part * 32, element % slab);
        Product::multiply(scores_[part], keys, queries_[cfg::q_in_lds ? 0 : step]);
      }
    }
  }

  /// Turns the scores into weights, and rescales the outputs to match.
  TEMPER_DEVICE void weigh(int first_key) {
    const int lanes_key = first_key + Product::other(lane(), 0);
    scale_and_add_bias(lanes_key);
    if (first_key < first_seen_by_all_ || first_key + cfg::tile_k > end_seen_by_all_) mask(lanes_key);

    float factors[wave_operands][Product::lane_queries];
    for_each_query([&](int operand, int slot, int) { factors[operand][slot] = minus_infinity(); });
    for_each_score([&](int operand, int slot, int, float score) {
      factors[operand][slot] = fmaxf(factors[operand][slot], score);
      return score;
    });
    for_each_query([&](int operand, int slot, int) {
      const float greatest =
          Product::across_query(factors[operand][slot], [](float a, float b) { return fmaxf(a, b); });
      factors[operand][slot] = softmax_[operand][slot].raise(greatest);
    });
    for_each_score([&](int operand, int slot, int, float score) { return softmax_[operand][slot].weigh(score); });
    for_each_output([&](int operand, int slot, int, float sum) { return sum * factors[operand][slot]; });
  }

  TEMPER_DEVICE void accumulate() {
    TEMPER_UNROLL
    for (int step = 0; step < cfg::tile_k / Core::depth; ++step) {
      Product::Operand weights[wave_operands];
      TEMPER_UNROLL
      for (int operand = 0; operand < wave_operands; ++operand) {
        Product::Sums sums[Product::step_sums];
        TEMPER_UNROLL
        for (int i = 0; i < Product::step_sums; ++i) {
          const int index = step * Product::step_sums + i;
          sums[i] = scores_[index / 2][index % 2][operand];
        }
        weights[operand] = Product::as_operand(sums);
      }
      TEMPER_UNROLL
      for (int part = 0; part < slabs; ++part) {
        ValueTile::Operands values;
        read_operands<ValueTile>(values, value_lds() + part * ValueTile::bytes, 0, step * Core::depth);
        Product::multiply(outputs_[part], values, weights);
      }
    }
  }

  TEMPER_DEVICE void add_totals() {
    for_each_query([&](int operand, int slot, int) {
      float& total = softmax_[operand][slot].total();
      total = Product::across_query(total, [](float a, float b) { return a + b; });
    });
  }

  TEMPER_DEVICE void normalize() {
    float* lse = static_cast<float*>(problem_.lse_values);
    for_each_query([&](int operand, int slot, int row) {
      Softmax& softmax = softmax_[operand][slot];
      const bool exists = row < block_.rows;
      if (has_overflowed<Attention>(exists && softmax.is_doubtful(), problem_, block_.sight, block_.batch,
                                    block_.head(row), block_.query(row)))
        softmax.spoil();
      if (lse && exists && leads_row()) lse[block_.row_index(row)] = softmax.log_sum_exp();
    });
    for_each_output([&](int operand, int slot, int, float sum) { return sum * softmax_[operand][slot].normalizer(); });
  }

  TEMPER_DEVICE void store_partial(const Partials& partials) {
    int64 starts[wave_operands][Product::lane_queries];
    for_each_query([&](int operand, int slot, int row) {
      const int64 index = block_.split * stored_rows(problem_) + block_.row_index(row);
      starts[operand][slot] = row < block_.rows ? index * cfg::head_dim : -1;
      if (row < block_.rows && leads_row()) partials.softmax[index] = softmax_[operand][slot].state();
    });
    for_each_output([&](int operand, int slot, int element, float sum) {
      if (starts[operand][slot] >= 0 && element < cfg::head_dim) partials.o[starts[operand][slot] + element] = sum;
      return sum;
    });
  }

  /// Through the place of the wave's queries in LDS, so that it writes whole chunks. Returns whether a row
  /// needs repair.
  TEMPER_DEVICE bool store() {
    for_each_output([&](int operand, int slot, int element, float sum) {
      *aligned_cast<Element>(element_in<QueryTile>(query_lds(), row_of(operand, slot), element)) =
          convert<Element>(sum);
      return sum;
    });
    sync_wave();
    constexpr int row_chunks = cfg::head_dim / 8;
    PairCheck<Element> check;
    TEMPER_NO_UNROLL
    for (uint32 index = lane(); index < cfg::wave_q * row_chunks; index += wave_size) {
      const int row = wave_row() + index / row_chunks;
      if (row >= block_.rows) break;
      const uint32 element = index % row_chunks * 8;
      const auto chunk = load<8>(aligned_cast<Element>(element_in<QueryTile>(query_lds(), row, element)));
      Element* to = problem_.o + block_.row_offset(row) + element;
      if constexpr (cfg::aligned != 0) store_global(to, chunk);
      TEMPER_UNROLL
      for (int i = 0; i < (cfg::aligned ? 0 : 8); ++i) to[i] = chunk[i];
      TEMPER_UNROLL
      for (int i = 0; i < 4; ++i) check.add(bit_cast<Raw<16>>(chunk)[i]);
    }
    return any_lane(check.failed());
  }

  TEMPER_DEVICE void repair() const {
    TEMPER_NO_UNROLL
    for (int row = wave_row(); row < lesser(int(wave_row()) + cfg::wave_q, block_.rows); ++row) {
      PlainRow<Attention>(problem_, block_, block_.kv_head, block_.head(row), block_.query(row)).repair();
    }
  }

 private:
  using Queries = Product::Operand[wave_operands];

  static TEMPER_DEVICE int row_of(int operand, int slot) {
    return wave_row() + operand * 16 + Product::query(lane(), slot);
  }
  static TEMPER_DEVICE bool leads_row() { return Product::other(lane(), 0) == 0; }

  static TEMPER_DEVICE void read_queries(Queries& queries, int step) {
    const int element = step * Core::depth;
    TEMPER_UNROLL
    for (int operand = 0; operand < wave_operands; ++operand) {
      QueryTile::Operands one;
      read_operands<QueryTile>(one, query_lds() + element / slab * QueryTile::bytes, wave_row() + operand * 16,
                               element % slab);
      queries[operand] = one[0];
    }
  }

  TEMPER_DEVICE void mask(int first_key) {
    int firsts[wave_operands][Product::lane_queries], ends[wave_operands][Product::lane_queries];
    for_each_query([&](int operand, int slot, int row) {
      firsts[operand][slot] = block_.sight.first(block_.query(row)) - first_key;
      ends[operand][slot] = block_.sight.end(block_.query(row)) - first_key;
    });
    for_each_score([&](int operand, int slot, int key, float score) {
      return key >= firsts[operand][slot] && key < ends[operand][slot] ? score : minus_infinity();
    });
  }

  template <class Bias = cfg::bias>
  TEMPER_DEVICE void scale_and_add_bias(int first_key) {
    if constexpr (is_same<Bias, void>) {
      for_each_score([&](int, int, int, float score) { return score * scale_; });
    } else {
      const Bias* rows[wave_operands][Product::lane_queries];
      for_each_query([&](int operand, int slot, int row) {
        rows[operand][slot] = bias_row<Bias>(problem_, block_.batch, block_.head(row), block_.query(row)) + first_key;
      });
      const int keys = block_.keys.length() - first_key;
      for_each_score([&](int operand, int slot, int key, float score) {
        return fmaf(score, scale_, key < keys ? convert<float>(rows[operand][slot][key]) : 0);
      });
    }
  }

  template <class Action>
  static TEMPER_DEVICE void for_each_query(Action action) {
    TEMPER_UNROLL
    for (int i = 0; i < wave_operands * Product::lane_queries; ++i) {
      const int operand = i / Product::lane_queries;
      const int slot = i % Product::lane_queries;
      action(operand, slot, row_of(operand, slot));
    }
  }

  /// Replaces each of the lane's sums by change(operand, slot, line of `Tile`, sum).
  template <class Tile, int Parts, int N, class Change>
  static TEMPER_DEVICE void transform(Product::Sums (&sums)[Parts][N][wave_operands], uint32 lane, Change change) {
    TEMPER_UNROLL
    for (int j = 0; j < Parts * N * wave_operands; ++j) {
      const int part = j / wave_operands / N;
      const int n = j / wave_operands % N;
      const int operand = j % wave_operands;
      TEMPER_UNROLL
      for (int i = 0; i < Core::sums_per_lane; ++i) {
        const int line = part * N * 16 + Tile::wave_line(n, Product::other(lane, i));
        sums[part][n][operand][i] = change(operand, Product::slot(i), line, sums[part][n][operand][i]);
      }
    }
  }

  /// Keys count from the lane's own first, which makes them constants and saves a register each.
  template <class Change>
  TEMPER_DEVICE void for_each_score(Change change) {
    transform<KeyTile>(scores_, 0, change);
  }

  template <class Change>
  TEMPER_DEVICE void for_each_output(Change change) {
    transform<ValueTile>(outputs_, lane(), change);
  }

  const Problem& problem_;
  const BlockRows& block_;
  float scale_;
  int first_seen_by_all_;
  int end_seen_by_all_;
  Queries queries_[cfg::q_in_lds ? 1 : head_steps];
  Product::Sums scores_[cfg::tile_k / 32][2][wave_operands] = {};
  Product::Sums outputs_[slabs][slab / 16][wave_operands] = {};
  Softmax softmax_[wave_operands][Product::lane_queries];
};

}  // namespace temper
