// The work of a block that owns one tile of rows. A row is one query of one of the heads that share their keys.
#pragma once

#include "temper/attention/rows.h"

namespace temper {

/// Blocks are numbered by sample, head of the keys, tile and split. Tiles go from the last, which under a causal mask
/// is the longest. Steps of `TileK` keys start at multiples of `KeyAlignment`.
template <class Attention, int TileQ, int TileK, int KeyAlignment = 1>
struct TileOfRows : Sample<Attention> {
  TEMPER_DEVICE TileOfRows(const Problem& problem, const Form& form, int splits, uint32 index = blockIdx.x)
      : Sample<Attention>(problem, form, index / splits / tiles_of(problem) / uint32(problem.kv_heads)),
        group(group_of(problem)),
        split(index % splits),
        first_row((tiles_of(problem) - 1 - index / splits % tiles_of(problem)) * TileQ),
        kv_head(index / splits / tiles_of(problem) % uint32(problem.kv_heads)),
        rows(this->queries.length() * group - first_row) {
    const int first_seen = this->sight.first(query(0)) / KeyAlignment * KeyAlignment;
    const int steps = cdiv(greater(this->sight.end(query(TileQ - 1)) - first_seen, 0), TileK);
    const int share = cdiv(steps, splits);
    first_key = first_seen + lesser(int(split) * share, steps) * TileK;
    end_key = first_seen + lesser(int(split + 1) * share, steps) * TileK;
  }

  static TEMPER_DEVICE uint32 tiles_of(const Problem& problem) {
    return cdiv(uint32(problem.seq_q) * group_of(problem), uint32(TileQ));
  }

  /// Rows past the end repeat the last, and are never stored.
  TEMPER_DEVICE int query(int row) const { return (first_row + lesser(row, rows - 1)) / group; }
  TEMPER_DEVICE int head(int row) const { return kv_head * group + (first_row + row) % group; }
  TEMPER_DEVICE int64 row_offset(int row) const {
    return row < rows ? this->queries.offset(head(row), query(row)) : -1;
  }

  /// In the order of the log-sum-exp.
  TEMPER_DEVICE int64 row_index(int row) const { return this->queries.index(head(row), query(row)); }

  uint32 group;
  uint32 split;
  uint32 first_row;
  uint32 kv_head;
  int rows;  // from first_row to the end of the sequence
  int first_key;
  int end_key;
};

}  // namespace temper
