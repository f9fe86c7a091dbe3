name: gemm_mma
op: gemm
source: mma.hip
targets: [cdna, gfx11, gfx12, sm_80]
priority: 10
include: [tile_loads.yaml, temper/matrix_gemm.yaml]

parameters:
  tile_m: {from: 16, to: 256, step: 16}
  tile_n: {from: 16, to: 256, step: 16}
  waves_m: [1, 2, 4]
  waves_n: [1, 2, 4]
  vector_a: [16, 8, 4, 2, 1]  # elements in one load from global memory
  vector_b: [16, 8, 4, 2, 1]
  depth: [64, 32, 128, 16, 8]
  stages: [3, 4, 1, 2]
  mma_size: [16, 32]
  buffer_loads: [1, 0]
  schedule: [intrawave, interwave]
  stream_k: [0, 1, 2]  # blocks on each compute unit that share the last, partial round of tiles
  split_k: [1, 2, 4, 8, 16, 32, 128]
  band: [8, 2, 16]  # rows of tiles that are walked together
  xcds: [8, 1]      # dies to gather blocks on
runtime: [split_k, band, xcds]

derived:
  is_rdna: device.family in ('gfx11', 'gfx12')
  threads: waves_m * waves_n * device.wave_size
  wave_m: tile_m // waves_m
  wave_n: tile_n // waves_n
  mma_depth: >-
    32 // bytes if device.sm else 16 if device.family == 'gfx11'
    else (32 if device.has_deep_mfma and dtype in ('e4m3', 'e5m2') else 16 // bytes) * device.wave_size // mma_size
  # With two stages, a tile that waits in registers has longer to arrive.
  loads_to_lds: >-
    device.has_direct_lds_loads and buffer_loads and stages > 2 and min(vector_a, vector_b) * bytes == 16
    and is_power_of_two(tile_m, tile_n, threads)
  async_a: >-
    loads_to_lds if device.has_direct_lds_loads else device.has_async_copies and stages > 1 and vector_a * bytes >= 4
  async_b: >-
    loads_to_lds if device.has_direct_lds_loads else device.has_async_copies and stages > 1 and vector_b * bytes >= 4
  lds_bytes: max(stages * (tile_m + tile_n) * depth * bytes, waves_m * waves_n * mma_size * wave_m * sum_bytes)
  uses_ldmatrix: device.sm > 0 and (bytes == 2 or (bytes < 8 and layout == 'TN'))  # it transposes only 16-bit values
  # Two steps of operands are live. gfx11 holds each twice, and so does NVIDIA where it must reorder or widen them.
  reshapes_operands: >-
    device.sm > 0 and bytes < 8 and (not uses_ldmatrix or (device.sm >= 90 and dtype in ('e4m3', 'e5m2')))
  operand_copies: 4 if device.family == 'gfx11' or reshapes_operands else 2
  # Of a lane: sums, operands, and chunks on their way to LDS.
  registers: >-
    (wave_m * wave_n * sum_bytes + operand_copies * (wave_m + wave_n) * mma_depth * bytes) // (4 * device.wave_size)
    + cdiv(tile_m * depth, vector_a * threads) * (1 if async_a else 1 + cdiv(vector_a * bytes, 4))
    + cdiv(tile_n * depth, vector_b * threads) * (1 if async_b else 1 + cdiv(vector_b * bytes, 4))
  # With room for two waves on a SIMD, CDNA's sums stay in ordinary registers. LLVM copies fp64 sums in and out of the
  # accumulation registers at every step.
  least_occupancy: 2 if device.family == 'cdna' and registers <= 216 else 0
  most_registers: 224 if device.sm else 192 if device.wave_size == 32 else 400 if threads <= 256 and bytes < 8 else 216
  grain_a: (k if a_k_major else m) | lda | (stride_a if batch > 1 else 0)
  grain_b: (k if b_k_major else n) | ldb | (stride_b if batch > 1 else 0)
  shared_tiles: tiles % (stream_k * device.compute_units) if stream_k else 0
  share: max(cdiv(shared_tiles * steps, stream_k * device.compute_units), min(steps, 2)) if stream_k else 0
  sharing_blocks: cdiv(shared_tiles * steps, max(share, 1))
  blocks: (tiles - shared_tiles) * split_k + sharing_blocks
  partial_bytes: >-
    sum_bytes * (split_k * batch * m * n if split_k > 1 else (sharing_blocks + shared_tiles) * tile_m * tile_n)
  fits_buffers: device.has_buffer_loads and max(lda, ldb) * 256 * bytes < 2 ** 31
  type_percent: byte_percent if bytes == 1 else 100 if bytes == 2 or uses_xf32 else wide_type_percent  # of a byte's time

constraints:
  no more than 8 waves: waves_m * waves_n <= 8
  only CDNA has 32 x 32 instructions, and not in fp64 or xf32: >-
    mma_size == 16 or (mma_size == 32 and device.family == 'cdna' and dtype != 'fp64' and not uses_xf32)
  the waves must share the tile in whole instructions: >-
    min(waves_m, waves_n, wave_m, wave_n) > 0 and tile_m % (waves_m * mma_size) == tile_n % (waves_n * mma_size) == 0
  a step must hold an instruction, and 64 to 128 bytes of k (256 in a small tile): >-
    depth >= mma_depth and 64 <= depth * bytes <= (256 if tile_m * tile_n <= 64 * 64 else 128)
  more than two stages need asynchronous copies: stages in (1, 2) or async_a or async_b
  a thread's loads must not be too many: >-
    max(tile_m // vector_a, tile_n // vector_b) * depth <= (16 if threads > 256 else 32) * threads
  the stages must fit in LDS: lds_bytes <= device.lds_bytes
  a wave's tile must fit in registers: registers <= most_registers
  only AMD has the interwave schedule: schedule == 'intrawave' or not device.sm
  stream_k needs split_k=1, 1 to 2^31 steps, and m and n of 32 bits: >-
    not stream_k or (stream_k > 0 and split_k == 1 and 0 < tiles * steps < 2 ** 31 and max(m, n) < 2 ** 32)
  xcds needs several dies: xcds == 1 or min(xcds, device.dies) > 1

hints:
  # RDNA has no other template with such sides. One that is no multiple of 32 must fit a small problem.
  - only RDNA searches every tile_m: >-
      is_power_of_two(tile_m)
      or (is_rdna and cdiv(m, tile_m) * (tile_m - 16) < m and (tile_m % 32 == 0 or m <= 2 * tile_m))
  - only RDNA searches every tile_n: >-
      is_power_of_two(tile_n)
      or (is_rdna and cdiv(n, tile_n) * (tile_n - 16) < n and (tile_n % 32 == 0 or n <= 2 * tile_n))
  - tile_m == 16 or tile_m < 2 * m
  - tile_n == 16 or tile_n < 2 * n
  - tile_m >= min(m, 64) or tiles <= 2 * device.compute_units
  - tile_n >= min(n, 64) or tiles <= 2 * device.compute_units
  - four waves where they divide the tile, or eight in a large one: >-
      waves_m * waves_n == min(4, (tile_m & -tile_m) * (tile_n & -tile_n) // 256)
      or (waves_m * waves_n == 8 and tile_m * tile_n >= 128 * (96 if is_rdna else 128))
  - (wave_m <= 2 * wave_n or waves_m == 4 or wave_m % 32) and (wave_n <= 2 * wave_m or waves_n == 4 or wave_n % 32)
  - not (async_a and async_b and stages == 2) and (stages > 1 or not device.sm or max(vector_a, vector_b) * bytes < 4)
  - depth * bytes >= 128 or tile_m * tile_n >= 64 * 64 or min(vector_a, vector_b) * bytes < 16
  - not stream_k or (steps >= 8 and tiles < 8 * device.compute_units and stream_k * lds_bytes <= device.lds_bytes)
  - not stream_k or (tile_m * tile_n >= 64 * 64 and 1 <= 16 * shared_tiles // (stream_k * device.compute_units) < 13)
  - split_k == 1 or (steps >= 2 and tiles * split_k <= 4 * device.compute_units)
  - xcds == 8 or device.dies == 1 or tiles > device.compute_units
  # Where gemm_cdna runs, it takes most of the search.
  - one order of tiles beside gemm_cdna: not device.has_unified_registers or (band == 8 and xcds == device.dies)
  - one schedule beside gemm_cdna: >-
      not device.has_unified_registers or (schedule == 'interwave') == (waves_m * waves_n == 8)

default:
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 4, split_k: 1}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 2, depth: 128, split_k: 1}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 4, depth: 128, split_k: 1}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 1}
  - {tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 4}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 4}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 32}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 128}

# The launch, then the longest of: a compute unit's blocks in turn, one block's chain of loads, and memory.
estimate: >-
  launch_ns + (reduce_ns + partial_bytes // partial_bytes_per_ns if partial_bytes else 0)
  + max((cdiv((tiles - shared_tiles) * split_k, device.compute_units) * steps
           + cdiv(sharing_blocks, device.compute_units) * share)
          * (step_ns + depth * (tile_m * tile_n * bytes * type_percent // 100
                                + load_work * (tile_m // vector_a + tile_n // vector_b)) // work_per_ns)
          + cdiv(blocks, device.compute_units) * (tile_m * tile_n // outputs_per_ns + block_ns),
        (share if shared_tiles == tiles else steps) * latency_ns // max(1, stages - 1),
        batch * ((m + n) * k + m * n) * bytes // memory_bytes_per_ns)
constants:
  {step_ns: 20, work_per_ns: 4800, byte_percent: 100, wide_type_percent: 300, load_work: 480, outputs_per_ns: 16,
   latency_ns: 700}

launches:
  - kernel: gemm_mma
    grid: [blocks]
    block: [threads]
    lds: lds_bytes
    dependent: true
    args: [problem, partials, {i32: split_k}, {i32: tiles - shared_tiles}, {i32: share}, {i32: band}, {i32: xcds}]
  - kernel: gemm_mma_reduce
    when: partial_bytes > 0
    grid: ["shared_tiles * cdiv(tile_m * tile_n, 1024) if stream_k else reduce_blocks"]
    block: [reduce_threads, reduce_teams]
    dependent: true
    args: [problem, partials, {i32: split_k}, {i32: tiles - shared_tiles}, {i32: share}, {i32: band}]
