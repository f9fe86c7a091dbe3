name: attention_hopper
op: attention
source: attention.hip
targets: [sm_90a]
priority: 20
include: [../common.yaml]
applies:
  - only fp16 and bf16: dtype in ('fp16', 'bf16')
  - a bias must have 16 bits, and seq_k and its strides must be multiples of 8: >-
      bias == 'none' or (bias in ('fp16', 'bf16') and (seq_k | bias_stride_head | bias_stride_batch) % 8 == 0)
  - a bias's strides must be below 2^39: bias == 'none' or max(bias_stride_head, bias_stride_batch) < 1 << 39
  - no size of 0: min(batch, heads, seq_q, seq_k, total_q, total_k) > 0
    reason: TMA has no empty tensors
  - no size above 2^29: max(stored_q, stored_k, seq_q, seq_k, window, heads, batch) <= 1 << 29
  - a sequence must have under 2^39 elements: head_dim * max(stored_q * heads, stored_k * kv_heads) < 1 << 39

parameters:
  consumers: [2, 3, 4, 1]   # of 64 rows each; a row is one query of one of the heads that share their keys
  tile_k: {from: 32, to: 256, step: 16}
  q_in_lds: [0, 1]          # or in registers
  stages: [4, 6, 8]         # the most tiles of keys and values in LDS
  blocks: [1, 2]            # on a compute unit
  is_split: [0, 1]          # whether a tile's keys are split among blocks
  split_rounds: [1, 2, 4]   # of blocks, which the splits should fill
  sorted_rounds: [2, 1, 4]  # of blocks, whose tiles are sorted by length together
  persistent: [1, 0]        # 0 gives each tile a block, so that the hardware evens out sequences of unequal lengths
  prefetch: [0, 2, 4]       # steps that are asked into L2 before the previous kernel has ended
runtime: [split_rounds, sorted_rounds, persistent, prefetch]

derived:
  has_bias: bias != 'none'
  tile_q: 64 * consumers
  padded_dim: cdiv(head_dim, 16) * 16

  # Threads and registers. A quarter of a compute unit has 512 registers a lane, for a quarter of the waves.
  threads: 128 * (consumers + 1)
  entry_registers: min(248, 512 // ((consumers + 1) * blocks) // 8 * 8)
  trades_registers: consumers * blocks > 1
  producer_registers: 32 if consumers >= 3 else 40
  consumer_registers: >-
    ((consumers + 1) * entry_registers - producer_registers) // consumers // 8 * 8 if trades_registers else entry_registers
  needed_registers: padded_dim // 2 + tile_k * 3 // 4 + (0 if q_in_lds else padded_dim // 4 + 8) + 28 + 4 * has_bias

  # LDS, with two barriers for each stage. Each resident block costs 1 KiB more than it asks for.
  slabs: cdiv(head_dim, 64)
  rest: (head_dim - 1) % 64 + 1  # of a row, in its last slab
  q_bytes: slabs * tile_q * 128 + 16 * consumers
  k_bytes: slabs * tile_k * 128 + 16
  notes: 8
  bias_slabs: cdiv(tile_k, 64)
  bias_stages: 2 * has_bias
  fixed_bytes: bias_stages * (bias_slabs * tile_q * 128 + 16 * consumers) + 128 * notes
  room: (device.lds_bytes + 1024) // blocks - 1024 - fixed_bytes
  q_stages: 2 if 2 * q_bytes + stages * k_bytes <= room else 1
  kv_stages: min(stages, (room - q_stages * q_bytes) // k_bytes)
  k_stages: kv_stages // 2
  v_stages: kv_stages - k_stages
  all_stages: consumers * (q_stages + bias_stages) + kv_stages
  lds_bytes: q_stages * q_bytes + kv_stages * k_bytes + fixed_bytes

  # A tile holds a power of two of the heads that share keys: one that divides their count, or else one that covers it.
  group: heads // max(kv_heads, 1)
  packable: 1 if has_bias and bias_stride_head == 0 else group  # TMA cannot repeat a row of the bias
  even_pack: max(1, min(64, packable & -packable))
  wide_pack: 1 << log2(2 * max(1, min(64, packable)) - 1)
  even_tiles: cdiv(seq_q, tile_q // even_pack) * cdiv(group, even_pack)
  wide_tiles: cdiv(seq_q, tile_q // wide_pack) * cdiv(group, wide_pack)
  pack: wide_pack if wide_tiles < even_tiles else even_pack
  pack_bits: log2(pack)
  tile_queries: tile_q // pack

  # The work. Of packed sequences, only the mean length is known.
  head_tiles: max(1, min(even_tiles, wide_tiles))
  streams: max(1, kv_heads * batch)
  busy_tiles: streams * min(head_tiles, cdiv(max(mean_q, 1), tile_queries) * cdiv(max(group, 1), pack) + (mean_q < seq_q))
  slots: device.compute_units * blocks
  row_keys: pairs // max(mean_q, 1)
  most_keys: min(mean_k, 2 * row_keys if window == 0 else row_keys + min(tile_queries, mean_q))
  most_steps: max(1, cdiv(most_keys, tile_k))
  splits: cdiv(most_steps, cdiv(most_steps, max(1, split_rounds * slots // busy_tiles))) if is_split else 1
  works: streams * head_tiles * splits
  round_streams: slots // head_tiles
  section: >-
    1 if mask == 'none'
    else max(1, min(streams * splits, round_streams if sorted_rounds == 1 else (sorted_rounds * slots + head_tiles // 2) // head_tiles))
  resident_blocks: section * head_tiles if sorted_rounds == 1 else slots
  partial_rows: splits * stored_q * heads * stored_batch if is_split else 0

  # The model. A step takes as long as the compute unit's consumers need together, as one needs alone, or as
  # TMA needs for rows that straddle its sectors.
  key_time: >-  # in picoseconds
    max(padded_dim * tensor_ps, softmax_ps + padded_dim * exposed_tensor_ps)
    + bias_ps * has_bias * bias_slabs * 64 // tile_k
  step_time: >-
    max(consumers * blocks * (tile_k * key_time // 1000 + step_ns),
        lone_step_ns + tile_k * (key_time + lone_key_ps + padded_dim * lone_tensor_ps) // 1000,
        straddling_row_ns * tile_k * slabs * blocks if head_dim % 16 else 0)
    * (100 + q_in_lds + (few_stages_percent if kv_stages * k_bytes < 65536 else 0)) // 100
  work_time: tile_ns * consumers * blocks + column_ns * padded_dim
  longest_time: cdiv(most_steps, splits) * step_time + work_time
  diagonal_keys: (min(tile_queries, mean_q) + tile_k - min(tile_queries & -tile_queries, tile_k & -tile_k)) // 2
  mean_time: min(longest_time, (row_keys + diagonal_keys) * step_time // (tile_k * splits) + work_time)
  unit_time: >-
    cdiv(busy_tiles * splits, resident_blocks) * longest_time if most_keys < row_keys + row_keys // 4 or mask == 'none'
    else max(longest_time, busy_tiles * splits * mean_time // resident_blocks + mean_time // tail)
  bias_bytes: 2 * has_bias * pairs * (heads if bias_stride_head else 1) * (batch if bias_stride_batch else 1)
  memory_time: >-
    (4 * head_dim * (total_q * heads + min(mean_k, most_keys + mean_q) * streams) + bias_bytes) // memory_bytes_per_ns

  # Where a section's keys outgrow a quarter of L2, some are read again.
  section_bytes: 4 * head_dim * most_keys * section
  rereading_time: memory_time * min(8, max(0, 16 * section_bytes // device.l2_bytes - 4)) // 8 if head_tiles > 1 and mask != 'none' else 0

  # For the hints.
  is_decoding: seq_q * group <= 64
  is_widest: needed_registers + 12 > consumer_registers or q_stages * q_bytes + 4 * (k_bytes + 2048 * slabs) > room

constraints:
  - a consumer's sums must fit its registers: needed_registers <= consumer_registers
  - one wgmma must fit the registers at entry: max(tile_k, padded_dim) // 2 + 32 <= entry_registers
    reason: the assembler holds each instruction to that count
  - only lone consumers share a compute unit: blocks == 1 or consumers == 1
  - four stages must fit in LDS: kv_stages >= 4
  - split_rounds needs is_split: is_split or split_rounds == 1
  - sorted_rounds=1 needs a mask, and whole heads to fill a round: >-
      sorted_rounds > 1 or (mask != 'none' and 1 <= round_streams <= streams)
  - no more than 2^30 tiles: works < 1 << 30

hints:
  # No consumer is idle, and one alone suits only few rows or few tiles.
  - 64 * (consumers - 1) < seq_q * group
  - consumers > 1 or seq_q * group <= 64 or busy_tiles <= 2 * slots or (blocks == 2 and seq_q * group <= 512)
  - blocks == 1 or busy_tiles > device.compute_units
  # A step is a usual length, the longest that fits, or the shortest for its count of steps.
  - tile_k >= min(most_keys, 64) or (is_widest and consumers > 2 and q_in_lds and tile_k == 48)
  - tile_k == 32 or tile_k - 16 < most_keys
  - tile_k in (64, 128) or (consumers > 1 and is_widest) or (most_steps <= 4 and most_steps * (tile_k - 16) < most_keys)
  - q_in_lds == 0 or needed_registers + padded_dim // 4 + 8 > consumer_registers
  - kv_stages > stages - 2 and (stages == 4 or (stages - 2) * k_bytes < 96 * 1024)
  - stages == 8 or (stages + 2) * k_bytes > min(96 * 1024, room - q_bytes) or is_decoding
  # Splits fill the device, or its last round.
  - not is_split or (splits > 1 and most_steps >= 2 * splits and (split_rounds == 1 or 3 * busy_tiles > slots or varlen == 'true'))
  - is_split or 3 * busy_tiles > slots or most_steps < 16
  - sorted_rounds == 2 or (mask != 'none' and head_tiles > 1 and works > 4 * slots and 20 * resident_blocks >= 19 * slots)
  - persistent or (mean_q + mean_k < seq_q + seq_k and works > slots and sorted_rounds == 2)
  - prefetch == 0 or (is_decoding and varlen == 'false' and prefetch * k_bytes <= 66 * 1024)

default:
  - {consumers: 2, tile_k: 128}
  - {consumers: 2, tile_k: 128, sorted_rounds: 1}
  - {consumers: 2, tile_k: 96}
  - {consumers: 2, tile_k: 64, stages: 6}
  - {consumers: 3, tile_k: 128}
  - {consumers: 3, tile_k: 96, stages: 6}
  - {consumers: 3, tile_k: 80, stages: 6}
  - {consumers: 3, tile_k: 64, stages: 6}
  - {consumers: 4, tile_k: 80, stages: 8}
  - {consumers: 4, tile_k: 64, stages: 8}
  - {consumers: 4, tile_k: 48, stages: 8}
  - {consumers: 2, tile_k: 128, is_split: 1}
  - {consumers: 2, tile_k: 64, stages: 6, is_split: 1}
  - {consumers: 1, tile_k: 64, stages: 6, blocks: 2, prefetch: 2}
  - {consumers: 1, tile_k: 64, stages: 6, prefetch: 2}
  - {consumers: 1, tile_k: 128, prefetch: 2}
  - {consumers: 1, tile_k: 64, stages: 6, prefetch: 2, is_split: 1}
  - {consumers: 1, tile_k: 128, prefetch: 2, is_split: 1}
  - {consumers: 1, tile_k: 64, stages: 6, prefetch: 2, is_split: 1, split_rounds: 4}

alignment: {q: 16, k: 16, v: 16, o: 16, bias_values: 16}

# Where memory sets the pace, more than about 100 KiB in flight only lengthens its queues, and so does a
# prefetch of more than 32 KiB.
estimate: >-
  launch_ns + rereading_time + (join_ns + partial_rows * head_dim // partial_sums_per_ns if is_split else 0)
  + (unit_time + memory_time // overlap if unit_time > memory_time
     else memory_time + unit_time // overlap + (queue_ns if kv_stages * k_bytes * blocks > 132 * 1024 else 0))
  + (abs(prefetch * k_bytes - 32768) // prefetched_bytes_per_ns + idle_consumer_ns * (consumers - 1)
     if is_decoding else 0)
constants:
  {launch_ns: 3790, overlap: 40, memory_bytes_per_ns: 4240, queue_ns: 992, join_ns: 1340, partial_sums_per_ns: 88,
   tensor_ps: 35, exposed_tensor_ps: 18, softmax_ps: 2000, bias_ps: 900, step_ns: 17, few_stages_percent: 4,
   lone_step_ns: 128, lone_key_ps: 2110, lone_tensor_ps: 27, straddling_row_ns: 4, tile_ns: 511, column_ns: 4, tail: 2,
   prefetched_bytes_per_ns: 83, idle_consumer_ns: 941}

launches:
  - kernel: attention_hopper
    grid: ["min(works, resident_blocks) if persistent else works"]
    block: [threads]
    lds: max(lds_bytes, device.lds_bytes // (blocks + 1))  # or blocks that start early crowd on the first units to be free
    dependent: true
    args:
      - &queries
        tensor_map: q
        extents: [head_dim, heads, stored_q, stored_batch]
        strides: [q_head_stride, q_row_stride, head_dim * stored_q * heads]
        box: [64, pack, 64 // pack, 1]
        swizzle: 128
      - &keys
        tensor_map: k
        extents: [head_dim, stored_k, kv_heads, stored_batch]
        strides: [k_row_stride, k_head_stride, head_dim * stored_k * kv_heads]
        box: [64, tile_k, 1, 1]
        swizzle: 128
      - {<<: *keys, tensor_map: v}
      - {<<: *queries, when: head_dim % 64 != 0, box: [rest, pack, 64 // pack, 1]}
      - {<<: *keys, when: head_dim % 64 != 0, box: [rest, tile_k, 1, 1]}
      - {<<: *keys, tensor_map: v, when: head_dim % 64 != 0, box: [rest, tile_k, 1, 1]}
      - tensor_map: bias_values
        extents: [seq_k, heads if bias_stride_head else 1, seq_q, batch if bias_stride_batch else 1]
        strides: [bias_stride_head if bias_stride_head else seq_k, seq_k, bias_stride_batch if bias_stride_batch else seq_k]
        box: [64, pack, 64 // pack, 1]
        swizzle: 128
      - problem
      - partial_o
      - partial_softmax
      - {i32: is_bshd}
      - {i32: is_masked}
      - {i32: is_bottom_right}
      - {i32: pack_bits}
      - {i32: splits}
      - {i32: section}
      - {i32: sorted_rounds > 1}
      - {i32: prefetch}
      - {i32: head_tiles == 1}
  - kernel: attention_hopper_join
    when: is_split
    grid: [join_blocks]
    block: [256]
    dependent: true
    args:
      [problem, partial_o, partial_softmax, {i32: splits}, {i32: is_bshd}, {i32: is_masked}, {i32: is_bottom_right}]
