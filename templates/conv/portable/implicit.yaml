name: conv_implicit
op: conv
source: implicit.hip
priority: 10
include: [implicit_kernels.yaml]

parameters:
  merge: [1, 2, 4, 8, 16]  # groups that share a tile
  vector_source: [8, 4, 2, 1]  # elements in one access to global memory
  vector_filter: [8, 4, 2, 1]
  vector_target: [8, 4, 2, 1]
  tile_m: {from: 16, to: 128, step: 16}  # along the output's contiguous index
  tile_n: {from: 16, to: 128, step: 16}
  waves_m: [1, 2, 4]
  waves_n: [1, 2, 4]
  depth: [32, 64, 16]
  stages: [3, 4, 2]
  widen: [0, 4, 8]  # channels of the copies of x and w that are made first, if any
  shape: [gemm, filter1x1, filter3x3, any]  # what is known of the filter when compiling
  loaders: [0, 1, 2, 4]  # further waves, which only load
  schedule: [compiler, intrawave, interwave]
  buffer_loads: [1, 0]
  piece: [0, 16777216, 1048576]  # pixels that are numbered together, or 0 for all
  stream_k: [0, 1, 2, 4]  # blocks on each compute unit that share the last, partial round of tiles
  reduction: [linear, tree]
  persistent: [0, 1]
  split_k: [1, 4, 16, 32, 64, 128, 512]
runtime: [reduction, persistent, split_k]

derived:
  uses_matrix_cores: dtype in device.matrix_types
  has_ldmatrix: uses_matrix_cores and device.sm > 0
  has_scheduler: uses_matrix_cores and device.gfx > 0
  math_waves: waves_m * waves_n
  threads: (math_waves + loaders) * device.wave_size
  loading_threads: (loaders if loaders else math_waves) * device.wave_size
  # With room for two waves on a SIMD, CDNA's sums stay in ordinary registers, and the loop does not copy them.
  least_occupancy: 2 if device.family == 'cdna' else 0
  wave_m: tile_m // waves_m
  wave_n: tile_n // waves_n
  lds_bytes: max(stages * (tile_m + tile_n) * depth * bytes, math_waves * 64 * wave_m)

  loads_to_lds: >-
    device.has_direct_lds_loads and buffer_loads and stages > 2 and min(vector_m, vector_n) * bytes == 16
    and is_power_of_two(tile_m, tile_n, loading_threads)
  # A thread's loads for one stage.
  chunks: cdiv(tile_m * depth, vector_m * loading_threads) + cdiv(tile_n * depth, vector_n * loading_threads)

  # Stream-K. implicit_stream_k.h explains the terms.
  round_blocks: stream_k * device.compute_units
  shared_tiles: tiles % round_blocks if stream_k else 0
  whole_tiles: tiles - shared_tiles
  share: max(cdiv(shared_tiles * steps, round_blocks), min(steps, 2)) if stream_k else 1
  shares: cdiv(shared_tiles * steps, share)
  tile_parts: cdiv(steps, share) if shared_tiles else 0
  branches: 1 if reduction == 'linear' else 4 if tile_parts <= 8 else 16 if tile_parts <= 64 else 32
  slot_bytes: 4 * (shares + shared_tiles) * tile_m * tile_n

  # The model: a compute unit's blocks in turn, and the waits of each round of those that are resident together.
  step_work: >-
    tile_m * tile_n * (vector_unit_work if not uses_matrix_cores else 2 if bytes == 2 else fp32_work)
    + load_work * (tile_m // vector_m + tile_n // vector_n) + (index_work * (tile_m + tile_n) if shape == 'any' else 0)
  store_time: tile_m * tile_n * (strided_percent if phases > 1 and not channels_last else 100) // (100 * outputs_per_ns)
  chained_steps: cdiv(steps, phases) if whole_tiles else share
  unit_blocks: cdiv(whole_tiles * splits * pieces + shares, device.compute_units)
  registers: wave_m * wave_n // device.wave_size + 2 * chunks + 40
  resident: max(1, min(device.lds_bytes // lds_bytes, device.registers // (threads * registers)))
  unit_time: >-
    (cdiv(whole_tiles * splits * pieces, device.compute_units) * cdiv(steps, phases)
     + cdiv(shares, device.compute_units) * share) * (step_ns + depth * step_work // work_per_ns)
    + unit_blocks * (store_time + block_ns) + cdiv(unit_blocks, resident) * (round_ns + chained_steps * barrier_ns)

constraints:
  counts must not be negative: stages > 0 and min(loaders, stream_k) >= 0
  the waves must share the tile in pieces of 16 x 16: >-
    min(waves_m, waves_n, wave_m, wave_n) > 0 and tile_m % (16 * waves_m) == tile_n % (16 * waves_n) == 0
  no more than 8 waves, at most half of them loaders: math_waves <= 8 and loaders <= min(math_waves, 8 - math_waves)
  a wave's tile must fit in registers: >-
    wave_m * wave_n <= (64 * 64 if has_ldmatrix or (uses_matrix_cores and device.wave_size == 64) else 64 * 32)
  a step must be 64 to 128 bytes deep: 64 <= depth * bytes <= 128
  the loading threads must span a row of each tile: >-
    max(tile_m, depth) <= vector_m * loading_threads and max(tile_n, depth) <= vector_n * loading_threads
  no more than 20 loads for a thread: chunks <= 20
  more stages need asynchronous copies: >-
    stages == 2 or loads_to_lds or (device.has_async_copies and max(vector_m, vector_n) * bytes >= 4)
  the stages must fit in LDS: lds_bytes <= device.lds_bytes
  a schedule needs AMD's matrix cores: schedule == 'compiler' or has_scheduler
  buffer loads need AMD, and offsets of 31 bits: fits_buffers or not buffer_loads
  stream_k needs backward-weight, no widen and no piece: not stream_k or (is_backward_weight and not (widen or piece))
  stream_k needs split_k=1, and under 2^31 steps: not stream_k or (split_k == 1 and tiles * steps < 2 ** 31)
  a tree reduction and persistent blocks need stream_k: stream_k or (reduction == 'linear' and not persistent)

hints:
  # On AMD's matrix cores, any side that fits a few channels better than a power of two.
  - is_power_of_two(tile_m) or (has_scheduler and rows <= 3 * tile_m and tiles_m * (tile_m - 16) < rows)
  - is_power_of_two(tile_n) or (has_scheduler and columns <= 3 * tile_n and tiles_n * (tile_n - 16) < columns)
  - four waves where they divide the tile, or eight in a large one: >-
      math_waves == min(4, (tile_m & -tile_m) * (tile_n & -tile_n) // 256)
      or (math_waves == 8 and tile_m * tile_n >= 64 * 128)
  - (wave_m <= 2 * wave_n or waves_m == 4 or wave_m % 32) and (wave_n <= 2 * wave_m or waves_n == 4 or wave_n % 32)
  # conv_hopper is far ahead where it applies.
  - device.arch != 'sm_90a' or bytes == 4 or groups > 1 or (stages == 2 and depth == 32 and split_k in (1, 32))
  # Naming a parameter lifts every hint that uses it, so the rules that use no tile stand apart.
  - buffer_loads == fits_buffers
  - not loaders or (loaders == 4 and schedule == 'compiler' and not stream_k)
  - (not loaders and schedule == 'compiler') or (tile_m * tile_n >= 64 * 32 and steps >= 8)
  - not stream_k or (shared_tiles > 0 and share >= 4 and stream_k * lds_bytes <= device.lds_bytes)
  - not stream_k or tiles < 8 * device.compute_units
  - tile_parts <= 16 if reduction == 'linear' else tile_parts > 4
  - not persistent or whole_tiles > 0
  - not (loaders or stream_k) or device.arch != 'sm_90a' or bytes == 4 or groups > 1
  # NVIDIA has cp.async and conv_hopper, and less to gain.
  - not device.sm or (stream_k in (0, 2) and (not loaders or (is_backward_weight and split_k in (1, 32))))
  - not device.sm or not (loaders or stream_k) or (stages == 3 and depth == 32)

default:
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 4, split_k: 1}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 4, split_k: 1}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 4, depth: 16, stages: 2, split_k: 1}
  - {tile_m: 128, tile_n: 64, waves_m: 4, waves_n: 1, depth: 16, stages: 2, split_k: 1}
  - {tile_m: 128, tile_n: 32, waves_m: 4, waves_n: 1, depth: 16, stages: 2, split_k: 1}
  - {tile_m: 64, tile_n: 32, waves_m: 2, waves_n: 2, depth: 16, split_k: 1}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 1}
  - {merge: 2, tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {merge: 4, tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, stages: 2, split_k: 1}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 4}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 32}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 128}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 128}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 32}
  - {merge: 4, tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 32}

workspace:
  slots: {bytes: slot_bytes}

estimate: >-
  launch_ns + (next_launch_ns + wide_x_pixels * widen // widened_per_ns if widen else 0)
  + (next_launch_ns + (partial_bytes + slot_bytes) // partial_bytes_per_ns if partial_bytes or slot_bytes else 0)
  + cdiv(tile_parts, branches) * part_ns + max(unit_time, chained_steps * latency_ns // (stages - 1))
constants:
  {launch_ns: 3000, next_launch_ns: 2500, partial_bytes_per_ns: 1000, widened_per_ns: 500, latency_ns: 700,
   barrier_ns: 150, step_ns: 20, work_per_ns: 4800, vector_unit_work: 32, fp32_work: 16, index_work: 80, round_ns: 1000,
   load_work: 960, outputs_per_ns: 16, strided_percent: 400, part_ns: 100, block_ns: 200}

launches:
  - kernel: conv_implicit_stream
    when: stream_k
    grid: ["min(whole_tiles + shares, round_blocks) if persistent else whole_tiles + shares"]
    block: [threads]
    lds: lds_bytes
    args: &stream [problem, slots, {i32: tiles_m}, {i32: tiles_n}, {i32: whole_tiles}, {i32: shared_tiles},
                   {i32: steps}, {i32: share}]
  - kernel: conv_implicit_stream_reduce
    when: stream_k
    grid: ["cdiv(tile_m * tile_n, 256 // branches * vector_out)", shared_tiles]
    block: [256 // branches, branches]
    dependent: true
    args: *stream
