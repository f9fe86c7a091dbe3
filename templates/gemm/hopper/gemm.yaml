name: gemm_hopper
op: gemm
source: gemm.hip
targets: [sm_90a]
priority: 20
include: [temper/gemm.yaml, temper/split_k.yaml, temper/hopper/pipeline.yaml]
applies:
  - only 16-bit reals, and 8-bit types in TN: >-
      dtype in ('fp16', 'bf16') or (dtype in ('e4m3', 'e5m2', 'int8') and layout == 'TN')
  - a and b must have one type, or be 8-bit reals: b_dtype == dtype or (promotes and b_dtype in ('e4m3', 'e5m2'))
  - compute must suit dtype: compute == ('int32' if dtype == 'int8' else 'fp32')
  - only sizes from 1 to 2^30: min(m, n, k, batch) > 0 and max(m, n, k, batch) <= 1 << 30
    reason: TMA has no empty tensors, and 32-bit coordinates
specialize: [dtype, b_dtype, out_dtype, layout, scale_a, scale_b, bias, activation]

parameters:
  tile_m: [64, 128, 192, 256]
  tile_n: {from: 16, to: 256, step: 16}
  schedule: [cooperative, pingpong, single]
  blocks: [1, 2]  # on a compute unit
  depth: [1, 2, 4]  # of a stage, in slabs of 128 bytes of k
  store: [tma, vector, scalar, partial]
  panels: [2, 4, 1]  # of LDS, for each consumer's output
  defer: [1, 0]   # whether panels that find no room are written during the next tile
  cluster_m: [1, 2, 4]
  cluster_n: [1, 2, 4]
  stream_k: [0, 1]
  split_k: [1, 2, 3, 4, 6, 8, 12, 16, 32, 64, 128]
  band: [16, 8, 4, 32]  # rows of tiles that are walked together
  repack_a: [0, 1]      # 1 copies the operand even if TMA can take its strides
  repack_b: [0, 1]
runtime: [split_k, band, repack_a, repack_b]

derived:
  bytes: sizeof(dtype)
  out_bytes: sizeof(out_dtype)
  promotes: dtype in ('e4m3', 'e5m2')
  is_plain: scale_a == 'none' and scale_b == 'none' and bias == 'none' and activation == 'none'
  is_light: activation in ('none', 'relu') and out_dtype in ('fp16', 'bf16', 'fp32')

  # Threads and registers.
  consumers: 1 if schedule == 'single' else 3 if tile_m == 192 else 2
  is_lean: (store == 'partial' or (store == 'tma' and is_light)) and not stream_k
  needed_registers: sum_registers + (64 if not is_lean else 32 if is_plain else 48)
  trades_registers: blocks == 1 and consumers > 1 and sum_registers + 64 > entry_registers
  producer_waves: 1
  producer_registers: 24 if consumers == 2 else 32
  consumer_registers: (240 if consumers == 2 else 160) if trades_registers else entry_registers
  prepare_threads: 256

  tile_panels: strips * cdiv(tile_n * out_bytes, 128)  # of one consumer
  held_panels: defer * holdable_panels

  # LDS.
  step_k: depth * 128 // bytes
  loaded_n: tile_n if b_k_major else cdiv(tile_n, 64) * 64
  stage_bytes: depth * (tile_m + loaded_n) * 128
  panel_bytes: 8192 if store == 'tma' else 8704
  staging_bytes: 0 if store == 'partial' else consumers * panels * panel_bytes
  box_columns: min(tile_n & -tile_n, 128 // out_bytes)

  # The operands as TMA sees them, in place or repacked.
  length_a: k if a_k_major else m
  length_b: k if b_k_major else n
  rows_a: m if a_k_major else k
  rows_b: n if b_k_major else k
  batches_a: batch if stride_a else 1
  batches_b: batch if stride_b else 1
  packs_a: repack_a or (lda | (stride_a if batch > 1 else 0)) * bytes % 16 != 0
  packs_b: repack_b or (ldb | (stride_b if batch > 1 else 0)) * bytes % 16 != 0
  pitch_a: cdiv(length_a * bytes, 128) * 128 // bytes
  pitch_b: cdiv(length_b * bytes, 128) * 128 // bytes
  vectors_a: batches_a * rows_a * pitch_a * bytes // 16 if packs_a else 0
  vectors_b: batches_b * rows_b * pitch_b * bytes // 16 if packs_b else 0
  grain_d: m | ldd | (stride_d if batch > 1 else 0)
  grain_c: ldc | (stride_c if batch > 1 else 0) if beta != 0 else 0
  allows_tma: beta == 0 and out_dtype in ('fp16', 'bf16', 'fp32', 'int32') and grain_d * out_bytes % 16 == 0
  allows_vectors: (grain_c | grain_d) % 4 == 0

  # The work.
  tiles_m: cdiv(m, tile_m)
  tiles_n: cdiv(n, tile_n)
  tiles: cdiv(tiles_m, cluster_m) * cdiv(tiles_n, cluster_n) * cluster * batch
  works: tiles // cluster * split_k  # of clusters
  steps: cdiv(k, step_k)
  slots: device.compute_units * blocks
  most_blocks: min(slots, cdiv(tiles // cluster * steps, 8) * cluster if stream_k else tiles * split_k)
  partial_bytes: 4 * (most_blocks * tile_m * tile_n if stream_k else split_k * batch * m * n if split_k > 1 else 0)

  # The model. Promotion may hide behind the wgmmas of another consumer.
  rounds: cdiv(tiles * split_k, units)
  may_spill: activation not in ('none', 'relu') and needed_registers + 8 > consumer_registers
  tensor_cost: >-
    (100 if not promotes else hidden_promotion_percent if tile_consumers * blocks > 1 else promotion_percent)
    + (spill_percent if may_spill else 0)
  # Rows that straddle L2's lines cost more, and more again if they straddle its sectors.
  straddle_a: 0 if packs_a or lda * bytes % 128 == 0 else 1 if lda * bytes % 32 == 0 else 2
  straddle_b: 0 if packs_b or ldb * bytes % 128 == 0 else 1 if ldb * bytes % 32 == 0 else 2
  clusters_n: cdiv(tiles_n, cluster_n)
  # TMA is slower to fill a row with zeros than to load it, and the blocks on the ragged edge end last.
  empty_rows: min(tile_n, clusters_n * cluster_n * tile_n - n)
  load_ps: >-
    row_ps * (tile_m + loaded_n) + (fetch_ps + straddle_ps * straddle_a) * tile_m // cluster_n
    + (fetch_ps + straddle_ps * straddle_b) * loaded_n // cluster_m + empty_row_ps * empty_rows // min(rounds, clusters_n)
  lds_ps: lds_row_ps * (tile_m + loaded_n + tile_m // 64 * (64 + tile_n))  # each strip reads all of b's slab
  slab_time: >-  # the tensor cores, TMA, LDS, or the latency of memory
    max(tile_m * tile_n * tensor_cost // tensor_rate, max(load_ps, lds_ps) // 1000,
        latency_ns // (max(1, stages - 1) * depth * min(blocks, rounds)))
  store_time: >-
    store_ns + tile_m * tile_n // outputs_per_ns
    * ((100 if store in ('tma', 'partial') else scalar_percent if store == 'scalar' else vector_percent)
       + (activation_percent if activation not in ('none', 'relu') and split_k == 1 else 0)) // 100
  multiply_time: depth * slab_time * (max(8, tiles * steps // units) if stream_k else rounds * cdiv(steps, split_k))
  unit_time: >-
    max(multiply_time, (rounds - 1) * store_time) if schedule == 'pingpong' or blocks == 2
    else multiply_time + (rounds - 1) * store_time * exposed_store_percent // 100
  bytes_a: m * k * bytes
  bytes_b: n * k * bytes
  l2_time: >-
    batch * (bytes_a * (l2_a_work + l2_a_straddle_work * straddle_a) * clusters_n
             + bytes_b * (l2_b_work + l2_b_straddle_work * straddle_b) * cdiv(tiles_m, cluster_m)) // l2_work_per_ns
  # What has left L2 is read again by the next round's patch of tiles. Stream-K's blocks are at different k.
  round_n: min(tiles_n, cdiv(units, min(tiles_m, band)))
  round_m: min(tiles_m, cdiv(units, round_n))
  outgrows_l2: (round_m * tile_m + round_n * tile_n) * k * bytes > device.l2_bytes * l2_patch_percent // 100
  reread_bytes: >-
    ((bytes_a * (tiles_n - round_n) // round_n if outgrows_l2 else 0)
     + (bytes_b * (tiles_m - round_m) // round_m if bytes_b > device.l2_bytes * l2_b_percent // 100 else 0))
    * reread_percent // 100
    + ((bytes_a * (tiles_n - 1) + bytes_b * (tiles_m - 1)) // (stream_reuse * rounds) if stream_k else 0)
  memory_time: >-
    l2_time + (batches_a * bytes_a + batches_b * bytes_b
               + batch * (reread_bytes + m * n * out_bytes * (2 if beta else 1))) // memory_bytes_per_ns
  longer_time: max(unit_time, memory_time, 1)
  shorter_time: min(unit_time, memory_time)

  # For the hints.
  waves: cdiv(tiles * split_k, slots)
  is_thin: min(m, n) <= 64 or k * bytes <= 512  # memory sets the pace
  fair_area: m * n * batch // device.compute_units  # of a compute unit

constraints:
  the consumers must share the tile in strips of 64 rows: >-
    strips >= 1 and strips * 64 * tile_consumers == tile_m and (tile_m != 192 or schedule == 'cooperative')
  traded registers must add up: >-
    not trades_registers or consumers * consumer_registers + producer_registers <= (consumers + 1) * entry_registers
  TMA's stores need beta=0, 16-byte rows, and 16 or 32 bits: store != 'tma' or allows_tma
  vector stores must be aligned: store != 'vector' or allows_vectors
  each block must load whole periods of the swizzle: not b_k_major or tile_n % (8 * cluster_m) == 0
  stream_k needs one tile at a time, no split_k, and under 2^31 steps: >-
    not stream_k or (schedule != 'pingpong' and store != 'partial' and 2 * slots * steps < 1 << 31)
  split_k needs store=partial, and a step for each split: (store == 'partial') == (split_k > 1) and split_k <= steps
  no more than 2^31 tiles: tiles * split_k < 1 << 31
  TMA needs a's strides below 2^40 bytes: packs_a or max(lda, stride_a) * bytes < 1 << 40
  TMA needs b's strides below 2^40 bytes: packs_b or max(ldb, stride_b) * bytes < 1 << 40
  TMA needs d's strides below 2^40 bytes: store != 'tma' or max(ldd, stride_d) * out_bytes < 1 << 40
  plain stores need ldc and ldd below 2^31: store not in ('vector', 'scalar') or max(ldc, ldd) < 1 << 31

hints:
  # Tiles fit the problem, fill the device, and are as narrow as their count of rounds allows.
  - tile_m == 64 or tiles_m * tile_m * 3 <= cdiv(m, 64) * 64 * 4
  - cdiv(n, tile_n) * (tile_n - 16) < n or (tile_n % 64 == 0 and n > 2 * tile_n)
  - an odd tile_n must save a round: >-
      tile_n in (16, 32, 64, 128, 192, 256) or tile_n >= n or (stream_k and tiles_n == 2)
      or (split_k == 1 and not stream_k and cdiv(tiles_m * cdiv(n, tile_n - 16) * batch, slots) > waves
          and cdiv(tiles_m * cdiv(n, cdiv(tile_n, 64) * 64) * batch, slots) * cdiv(tile_n, 64) * 64 > waves * tile_n)
  - tile_m * tile_n >= min(fair_area * 3 // 4 // blocks, 64 * min(n, 64) if is_thin else 128 * 128)
  - tile_n >= min(n, 64) or tiles * split_k <= 2 * slots
  - is_thin or (tile_m <= 4 * tile_n and tile_n <= 4 * tile_m)
  - the rounds must be well filled: >-
      stream_k or tiles * split_k * 10 >= waves * slots * (3 if is_thin else 5)
      or (tile_m * tile_n <= 64 * 64 and (split_k == 1 or steps < 16 * split_k))
  - stages >= min(4 if stage_bytes * blocks < 40960 else 3, steps + 1)
  # Two consumers on two tiles need several tiles a block, and one alone suits only a small tile.
  - schedule != 'pingpong' or (tiles > device.compute_units and split_k == 1 and blocks == 1 and not promotes)
  - schedule != 'single' or tile_m == 64 or (blocks == 2 and tile_m == 128 and tile_n <= 128)
  - blocks == 1 or is_thin or tiles * split_k <= slots and tile_m * tile_n <= 128 * 64
  - depth == 1 or (depth * (tile_m + tile_n) <= 384 and steps >= 4 * split_k)
  - store == 'partial' or store == ('tma' if allows_tma else 'vector' if allows_vectors else 'scalar')
  - panels != 4 or (tile_panels >= 4 and waves > 1 and blocks == 1 and schedule != 'pingpong')
  - one panel only for a further stage, where a few hundred tokens stream the weights: >-
      panels != 1 or (128 < n <= 512 and steps >= 32 and depth * blocks == 1 and stages <= 6
                      and stages * stage_bytes + 2 * staging_bytes > device.lds_bytes)
  - defer or (holdable_panels > 0 and waves > 1 and cluster > 1)
  # A cluster shares the larger part of a slab, and is not worth many idle blocks.
  - tiles * 7 <= tiles_m * tiles_n * batch * 8 and (cluster == 1 or (blocks == 1 and steps >= 4))
  - cluster_m <= cluster_n or (tile_n >= tile_m and (tile_n >= 64 or cluster == 1))
  - cluster_n <= cluster_m or tile_m >= tile_n
  - cluster <= 2 or (not is_thin and not stream_k and (waves <= 2 or (lda | ldb) * bytes % 32 != 0))  # L2 sets the pace
  - stream_k only where whole tiles leave compute units idle: >-
      not stream_k or (tile_m * tile_n >= 128 * 128 and (tile_n % 64 == 0 or tiles_n <= 2) and steps >= 32
                       and panels <= 2 and defer and 4 * tiles >= slots and tiles * 100 <= waves * slots * 94)
  - split_k only where tiles are few: >-
      split_k == 1 or (steps >= 2 * split_k and fair_area <= 128 * 96 and tiles * split_k <= (2 if is_thin else 1) * slots)
  - band == 16 or (waves > 1 and tiles_m > band // 2 and tiles_n > 4)
  - not repack_a and not repack_b

default:
  - {tile_m: 128, tile_n: 256, schedule: cooperative, cluster_m: 2}
  - {tile_m: 128, tile_n: 256, schedule: cooperative}
  - {tile_m: 128, tile_n: 256, schedule: cooperative, cluster_m: 2, stream_k: 1}
  - {tile_m: 256, tile_n: 128, schedule: cooperative, cluster_n: 2}
  - {tile_m: 256, tile_n: 160, schedule: cooperative, cluster_n: 2}
  - {tile_m: 256, tile_n: 192, schedule: cooperative, cluster_n: 2}
  - {tile_m: 128, tile_n: 192, schedule: cooperative, cluster_m: 2}
  - {tile_m: 192, tile_n: 128, schedule: cooperative, cluster_n: 2}
  - {tile_m: 192, tile_n: 96, schedule: cooperative, cluster_n: 2, panels: 1}
  - {tile_m: 128, tile_n: 208, schedule: pingpong, cluster_m: 2}
  - {tile_m: 128, tile_n: 176, schedule: pingpong}
  - {tile_m: 128, tile_n: 144, schedule: pingpong}
  - {tile_m: 128, tile_n: 128, schedule: pingpong, cluster_m: 2}
  - {tile_m: 128, tile_n: 128, schedule: cooperative, cluster_n: 2}
  - {tile_m: 128, tile_n: 128, schedule: cooperative}
  - {tile_m: 128, tile_n: 96, schedule: cooperative, cluster_n: 2}
  - {tile_m: 128, tile_n: 64, schedule: cooperative, cluster_n: 2}
  - {tile_m: 128, tile_n: 64, schedule: cooperative}
  - {tile_m: 128, tile_n: 48, schedule: cooperative, cluster_n: 2, depth: 2}
  - {tile_m: 128, tile_n: 16, schedule: cooperative}
  - {tile_m: 64, tile_n: 128, schedule: single}
  - {tile_m: 64, tile_n: 64, schedule: single}
  - {tile_m: 64, tile_n: 32, schedule: single, depth: 2}
  - {tile_m: 64, tile_n: 16, schedule: single, depth: 2}
  - {tile_m: 64, tile_n: 16, schedule: single, store: partial, split_k: 8}
  - {tile_m: 64, tile_n: 64, schedule: single, store: partial, split_k: 4}
  - {tile_m: 64, tile_n: 64, schedule: single, store: partial, split_k: 32}
  - {tile_m: 64, tile_n: 64, schedule: single, store: partial, split_k: 128}
  - {tile_m: 128, tile_n: 208, schedule: cooperative, store: partial, split_k: 4}
  - {tile_m: 128, tile_n: 128, schedule: cooperative, store: partial, cluster_n: 2, split_k: 2}
  - {tile_m: 128, tile_n: 128, schedule: cooperative, store: partial, cluster_n: 2, split_k: 4}
  - {tile_m: 128, tile_n: 128, schedule: cooperative, store: partial, split_k: 8}

alignment:
  a: 1 if packs_a else 16
  b: 1 if packs_b else 16
  c: min(16, 4 * out_bytes) if store == 'vector' else 1
  d: 16 if store == 'tma' else min(16, 4 * out_bytes) if store == 'vector' else 1
workspace:
  packed_a: {bytes: 16 * vectors_a}
  packed_b: {bytes: 16 * vectors_b}
  partials: {bytes: partial_bytes}
  flags: {bytes: 4 * flag_count}

# The shorter of the two times hides behind the longer, but less well the closer they are.
estimate: >-
  launch_ns + cluster_block_ns * cluster + store_time
  + longer_time + shorter_time * (shorter_time * 256 // longer_time) // overlap
  + (pack_ns + (vectors_a + vectors_b) // packed_vectors_per_ns if packs_a or packs_b else 0)
  + (reduce_ns + partial_bytes // partial_bytes_per_ns if split_k > 1 else 0)
  + (stream_ns + tile_m * tile_n // stream_sums_per_ns * units // tiles if stream_k else 0)
constants:
  {launch_ns: 1930, cluster_block_ns: 109, overlap: 837, latency_ns: 747, memory_bytes_per_ns: 6690,
   tensor_rate: 5660, hidden_promotion_percent: 103, promotion_percent: 175, spill_percent: 15,
   row_ps: 210, lds_row_ps: 390, fetch_ps: 570, straddle_ps: 196, empty_row_ps: 1160,
   store_ns: 625, outputs_per_ns: 20, scalar_percent: 548, vector_percent: 300, activation_percent: 789,
   exposed_store_percent: 67, l2_patch_percent: 38, l2_b_percent: 36, reread_percent: 194, stream_reuse: 7,
   l2_work_per_ns: 1500000, l2_a_work: 116, l2_a_straddle_work: 33, l2_b_work: 23, l2_b_straddle_work: 44,
   pack_ns: 1840, packed_vectors_per_ns: 142, reduce_ns: 624, partial_bytes_per_ns: 1370,
   stream_ns: 4240, stream_sums_per_ns: 29}

launches:
  - kernel: gemm_hopper_prepare
    when: packs_a or packs_b or stream_k
    grid: ["cdiv(max(vectors_a + vectors_b, flag_count), prepare_threads)"]
    block: [prepare_threads]
    dependent: true
    args:
      [problem, packed_a, packed_b, flags, {i32: pitch_a}, {i32: pitch_b}, {i32: vectors_a}, {i32: vectors_b},
       {i32: flag_count}]
  - kernel: gemm_hopper
    # No more blocks than the count of rounds needs: the tiles in flight then form the same patch in every round.
    grid:
      - >-
        cluster * (min(most_blocks, kernel.resident_blocks) // cluster if stream_k
                   else cdiv(works, cdiv(works, min(most_blocks, kernel.resident_blocks) // cluster)))
    block: [threads]
    cluster: [cluster]
    lds: stages * (stage_bytes + 16) + staging_bytes
    dependent: true
    args:
      - &a
        tensor_map: a
        when: not packs_a
        extents: [length_a, rows_a, batches_a]
        strides: [lda, stride_a if batches_a > 1 else lda]
        box: [128 // bytes, (tile_m if a_k_major else 64) // cluster_n, 1]
        swizzle: 128
      - {<<: *a, tensor_map: packed_a, when: True, type: dtype, strides: [pitch_a, pitch_a * rows_a]}
      - &b
        tensor_map: b
        when: not packs_b
        extents: [length_b, rows_b, batches_b]
        strides: [ldb, stride_b if batches_b > 1 else ldb]
        box: [128 // bytes, (tile_n if b_k_major else 64) // cluster_m, 1]
        swizzle: 128
      - {<<: *b, tensor_map: packed_b, when: True, type: b_dtype, strides: [pitch_b, pitch_b * rows_b]}
      - tensor_map: d
        when: store == 'tma'
        extents: [m, n, batch]
        strides: [ldd, stride_d if batch > 1 else ldd]
        box: [128 // out_bytes, box_columns, 1]
        swizzle: 128
      - problem
      - partials
      - flags
      - {i32: packs_a}
      - {i32: packs_b}
      - {i32: split_k}
      - {i32: band}
  - kernel: gemm_hopper_reduce
    when: store == 'partial'
    grid: [reduce_blocks]
    block: [reduce_threads, reduce_teams]
    dependent: true
    args: [problem, partials, {i32: split_k}]
