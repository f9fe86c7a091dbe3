name: attention_cdna
op: attention
source: attention.hip
targets: [cdna]
priority: 10
include: [../common.yaml]
applies:
  MFMA's sums must be in vector registers: device.has_unified_registers
  only fp16 and bf16: dtype in ('fp16', 'bf16')
  a bias must be fp16, bf16 or fp32: bias in ('none', 'fp16', 'bf16', 'fp32')
  head_dim must be at most 128: head_dim <= 128
  no more than 2^29 rows or keys: max(seq_q * heads, seq_k, window) <= 2 ** 29
  keys must be under 2^23 elements apart: k_row_stride < 2 ** 23
  a tile's biases must lie within 2 GiB: >-
    bias == 'none' or ((group - 1) * bias_stride_head + min(seq_q, 256) * seq_k + 256) * sizeof(bias) < 2 ** 31

parameters:
  waves: [8, 4]  # only eight alternate
  tile_k: [32, 64]
  bias_aligned: [1, 0]  # whether each row of the bias starts at a multiple of 16 bytes
  split_k: [1, 2, 4, 8, 16, 32, 64]
runtime: [split_k]

derived:
  threads: 64 * waves
  tile_q: 32 * waves
  dies: device.dies
  stored_dim: 64 if head_dim <= 64 else 128
  stages: 4 if device.has_direct_lds_loads else 2
  pieces: tile_k * stored_dim // 512
  value_bytes: 1088 * pieces if device.has_transposing_lds_reads else stored_dim * (2 * tile_k + 16)
  lds_bytes: stages * (1040 * pieces + value_bytes)
  group: max(heads // max(kv_heads, 1), 1)
  rows: seq_q * group
  tiles: cdiv(rows, tile_q) * kv_heads * batch
  # Of a lane: queries, outputs, a step's keys and values, two sets of scores, biases, and a stage on its way to LDS.
  registers: >-
    4 * head_steps + 16 * head_blocks + tile_k * (head_steps + 2 * head_blocks) // 8 + tile_k
    + (0 if bias == 'none' else tile_k // (4 if bias_aligned and bias != 'fp32' else 2))
    + (0 if device.has_direct_lds_loads else 8 * pieces // waves)
  head_steps: cdiv(head_dim, 16)
  head_blocks: cdiv(head_dim, 32)
  # A row's keys, and those that a mask hides from it but not from the rest of its tile.
  walked_keys: >-
    min(mean_k, cdiv(pairs, max(mean_q, 1))
                + (min(tile_q, rows) // group // (1 if window else 2) if is_masked or window else 0))
  steps: cdiv(cdiv(walked_keys, tile_k), split_k) + 1
  score_bias_work: 0 if bias == 'none' else bias_work * (1 if bias_aligned else 4)
  partial_rows: split_k * stored_q * heads * stored_batch if split_k > 1 else 0

constraints:
  a block must have four or eight waves: waves in (4, 8)
  a tile must be whole groups of eight pieces: tile_k in (32, 64) and pieces % 8 == 0
  the keys must have a split: split_k >= 1
  the stages must fit in LDS: lds_bytes <= device.lds_bytes
  a wave's rows must fit in registers: registers <= 220
  the bias's rows must be aligned: >-
    bias == 'none' or not bias_aligned or (seq_k | bias_stride_head | bias_stride_batch) % 8 == 0
  only a bias can be unaligned: bias != 'none' or bias_aligned

hints:
  - bias_aligned or (seq_k | bias_stride_head | bias_stride_batch) % 8 != 0
  - waves == 4 or rows > 128
  - split_k == 1 or (steps > 4 and tiles * split_k <= 4 * device.compute_units)

default:
  - {waves: 8, tile_k: 64}
  - {waves: 8, tile_k: 32}
  - {waves: 4, tile_k: 64}
  - {waves: 4, tile_k: 32}

alignment: {q: 16, k: 16, v: 16, o: 16, bias_values: 16 if bias_aligned else sizeof(bias)}

# The launches, then the longest of: a compute unit's blocks in turn, one block's chain of loads, and memory. Work is
# counted as in attention_mma, in products of a score and an element. A step takes the longer of its MFMAs and the
# softmax behind them. The constants are gfx942's; docs/attention.md derives them.
estimate: >-
  launch_ns + (reduce_ns + partial_rows * head_dim // partial_sums_per_ns if split_k > 1 else 0)
  + max(cdiv(tiles * split_k, device.compute_units)
          * (steps * (tile_k * tile_q * max(8 * head_steps + 16 * head_blocks, softmax_work + score_bias_work)
                      * (100 if waves == 8 else four_waves_percent) // (100 * work_per_ns) + step_ns * waves // 8)
             + block_ns),
        steps * latency_ns // (stages // 2),
        4 * head_dim * (total_q * heads + total_k * kv_heads) // memory_bytes_per_ns)
constants:
  {launch_ns: 2700, reduce_ns: 2500, partial_sums_per_ns: 250, memory_bytes_per_ns: 4000, latency_ns: 1000,
   work_per_ns: 563, softmax_work: 85, bias_work: 21, four_waves_percent: 160, step_ns: 60, block_ns: 2000}

launches:
  - kernel: attention_cdna
    grid: [tiles * split_k]
    block: [threads]
    lds: lds_bytes
    args: &arguments
      [problem, partial_o, partial_softmax, {i32: split_k}, {i32: is_bshd}, {i32: is_masked}, {i32: is_bottom_right}]
  - kernel: attention_cdna_join
    when: split_k > 1
    grid: [join_blocks]
    block: [256]
    args: *arguments
