name: attention_mma
op: attention
source: mma.hip
targets: [cdna, gfx11, gfx12, sm_80]
include: [../common.yaml]
applies:
  only fp16 and bf16, on the matrix cores: sizeof(dtype) == 2 and dtype in device.matrix_types
  a bias must be fp16, bf16 or fp32: bias in ('none', 'fp16', 'bf16', 'fp32')
  no more than 2^29 rows or keys: max(seq_q * heads, seq_k, window) <= 2 ** 29
  keys must be under 2^23 elements apart: k_row_stride < 2 ** 23

parameters:
  waves: [4, 8, 2, 1]
  wave_q: [16, 32]  # rows of a wave; a row is one query of one of the heads that share their keys
  prefetch: [1, 0]  # whether the next tile waits in registers, where it cannot go straight to LDS
  tile_k: [64, 32, 128]
  q_in_lds: [0, 1]  # or in registers
  aligned: [1, 0]   # whether pointers are multiples of 16
  split_k: [1, 2, 4, 8, 16, 32, 64]
runtime: [split_k]

derived:
  threads: waves * device.wave_size
  tile_q: waves * wave_q
  padded_dim: cdiv(head_dim, 32) * 32
  lds_bytes: 2 * padded_dim * (tile_q + 2 * tile_k if q_in_lds else max(tile_q, 2 * tile_k))
  is_async: aligned and (device.has_async_copies or (device.has_direct_lds_loads and tile_k <= 128))
  # Of a lane: outputs, scores and weights, queries, and a waiting tile with its addresses.
  registers: >-
    (wave_q * (padded_dim + 2 * tile_k + (0 if q_in_lds else padded_dim // (1 if device.family == 'gfx11' else 2)))
     + (tile_k * padded_dim // waves if prefetch and not is_async else 0)) // device.wave_size
  rows: seq_q * (heads // max(kv_heads, 1))
  tiles: cdiv(rows, tile_q) * kv_heads * batch
  steps: cdiv(cdiv(cdiv(pairs, max(mean_q, 1)), tile_k), split_k)
  partial_rows: split_k * stored_q * heads * stored_batch if split_k > 1 else 0

constraints:
  wave_q must be a multiple of 16, and tile_k of 32: min(wave_q, tile_k) > 0 and wave_q % 16 == tile_k % 32 == 0
  split_k must be positive: split_k > 0
  the tiles must fit in LDS: lds_bytes <= device.lds_bytes
  a wave's rows must fit in registers: >-
    registers <= (250 if device.sm else 280 if device.family == 'cdna' and waves <= 4 else 160)
  asynchronous copies always prefetch: prefetch or not is_async

hints:
  - aligned == 1
  - tile_q <= max(64, 2 * rows) and (wave_q == 16 or rows > 64)
  - waves >= 4 or rows * kv_heads * batch < 128 * device.compute_units
  - tile_k == 32 or tile_k < 2 * seq_k
  - split_k == 1 or (steps >= 2 and tiles * split_k <= 8 * device.compute_units)

default:
  - {waves: 4, wave_q: 16, split_k: 1}
  - {waves: 4, wave_q: 16, split_k: 4}
  - {waves: 4, wave_q: 16, split_k: 32}

alignment: {q: 16 if aligned else 2, k: 16 if aligned else 2, v: 16 if aligned else 2, o: 16 if aligned else 2}

# The launches, then the longest of: a compute unit's blocks in turn, one block's chain of loads, and memory.
estimate: >-
  launch_ns + (reduce_ns + partial_rows * head_dim // partial_sums_per_ns if split_k > 1 else 0)
  + max(cdiv(tiles * split_k, device.compute_units)
          * (steps * tile_k * min(tile_q, cdiv(rows, 16) * 16) * (padded_dim + softmax_work) * (wave_q + load_rows)
             // (work_per_ns * wave_q) + block_ns),
        steps * latency_ns,
        4 * head_dim * (total_q * heads + total_k * kv_heads) // memory_bytes_per_ns)
constants:
  {launch_ns: 3000, reduce_ns: 2500, partial_sums_per_ns: 250, memory_bytes_per_ns: 2800, latency_ns: 1000,
   work_per_ns: 1200, softmax_work: 32, load_rows: 16, block_ns: 1000}

launches:
  - kernel: attention_mma
    grid: [tiles * split_k]
    block: [threads]
    lds: lds_bytes
    dependent: true
    args: &arguments
      [problem, partial_o, partial_softmax, {i32: split_k}, {i32: is_bshd}, {i32: is_masked}, {i32: is_bottom_right}]
  - kernel: attention_mma_reduce
    when: split_k > 1
    grid: [join_blocks]
    block: [256]
    dependent: true
    args: *arguments
