name: gemm_tiled
op: gemm
source: tiled.hip
targets: [any]
priority: 0
include: [vector_units.yaml, tile_loads.yaml]

parameters:
  tile_m: [4, 16, 64, 96, 128, 256]
  tile_n: [4, 16, 64, 96, 128]
  threads: [256, 128]
  loads: [4, 8]  # words of the larger operand that a thread fetches at a time
  vector_a: [16, 8, 4, 2, 1]  # elements in one load from global memory
  vector_b: [16, 8, 4, 2, 1]
  buffer_loads: [1, 0]
  sweep: [columns, rows]  # the order of a thread's products, which sways the compiler's choice of registers
  split_k: [1, 2, 4, 8, 16, 32, 128, 512]
  band: [8, 2]
  ahead: [0, 64, 256]  # values of k that a block asks into L2 when it starts
runtime: [split_k, band, ahead]

derived:
  pack: >-  # elements in a word
    1 if b_dtype != dtype or dtype not in device.dot_types
    else 2 if dtype == 'fp16' and compute != 'fp64' else 4 if dtype == 'int8' and sums_integers else 1
  patch_m: 4 if tile_m <= 32 else tile_m // 16
  patch_n: 4 if tile_n <= 32 else 16 * tile_n // threads
  depth: threads * loads * pack >> log2(2 * max(tile_m, tile_n) - 1)
  grain_a: (k | depth if a_k_major else m | tile_m) | lda | (stride_a if batch > 1 else 0) | loads * pack
  grain_b: (k | depth if b_k_major else n | tile_n) | ldb | (stride_b if batch > 1 else 0) | loads * pack
  fits_buffers: >-
    device.has_buffer_loads and max(lda, ldb) * max(depth, 256) * max(sizeof(dtype), sizeof(b_dtype)) < 2 ** 31
  teams: threads * patch_m * patch_n // (tile_m * tile_n)

  # The model. Blocks that the splits leave without any k cost nothing.
  busy_splits: cdiv(max(k, 1), max(steps, 1) * depth)
  unit_blocks: cdiv(tiles * busy_splits, device.compute_units)
  step_percent: crowded_percent if device.gfx and loads > 4 else 100  # there deeper steps cost occupancy, or spill
  block_time: >-
    steps * depth * (tile_m * tile_n * sum_bytes // pack + load_work * (tile_m + tile_n)) // work_per_ns
    * step_percent // 100 + tile_m * tile_n * teams // outputs_per_ns + log2(teams) * join_ns + block_ns
  unit_time: >-
    max(unit_blocks * block_time + steps * barrier_ns, steps * latency_ns)
    + (patch_m * patch_n * read_c_ns if beta != 0 and busy_splits == 1 else 0)
  memory_time: batch * ((m + n) * k + m * n) * sizeof(dtype) // memory_bytes_per_ns

constraints:
  threads must be 128 or 256: threads in (128, 256)
  a side must be 4, 8 or a multiple of 16: >-
    min(tile_m, tile_n) > 0 and (tile_m in (4, 8) or tile_m % 16 == 0) and (tile_n in (4, 8) or tile_n % 16 == 0)
  every team must have a k of its own: depth // pack * (tile_m // patch_m) * (tile_n // patch_n) >= threads
  a thread may load only 32 bytes at a time: loads * sum_bytes <= 32
  a thread's sums must fit in registers: >-
    (tile_m < 256 or tile_n == 128) and patch_m * patch_n * sum_bytes <= (512 if sum_bytes == 4 else 256)

hints:
  - tile_m == 4 or tile_m < 4 * m
  - tile_n == 4 or tile_n < 4 * n
  - tile_m >= min(m, 64) or tiles <= 8 * device.compute_units
  - tile_n >= min(n, 64) or tiles <= 8 * device.compute_units
  - split_k == 1 or (steps >= 2 and tiles * split_k <= 8 * device.compute_units)
  - a side of 96 only where rounds are few: >-
      (tile_m != 96 and tile_n != 96) or (min(tile_m, tile_n) >= 64 and tiles * split_k <= 3 * device.compute_units)
  - fewer threads only for patches of 8 x 8 or 4 x 8: >-
      threads == 256 or (device.sm > 0 and tile_m in (64, 128) and tile_n == 64 and loads == 8)
  - ahead == 0 or (device.sm > 0 and tiles * split_k <= 2 * device.compute_units and min(tile_m, tile_n) >= 64)
  - sweep == 'columns' or tile_m * tile_n >= 128 * 128

default:
  - {tile_m: 64, tile_n: 64, split_k: 1}
  - {tile_m: 128, tile_n: 128, split_k: 1}
  - {tile_m: 128, tile_n: 64, loads: 8, split_k: 1}
  - {tile_m: 96, tile_n: 128, loads: 8, split_k: 1}
  - {tile_m: 16, tile_n: 16, split_k: 1}
  - {tile_m: 64, tile_n: 64, split_k: 16}
  - {tile_m: 64, tile_n: 16, loads: 8, split_k: 8}
  - {tile_m: 64, tile_n: 4, split_k: 4}
  - {tile_m: 4, tile_n: 64, split_k: 4}
  - {tile_m: 16, tile_n: 16, split_k: 128}
  - {tile_m: 4, tile_n: 4, split_k: 32}
  - {tile_m: 4, tile_n: 4, split_k: 512}

estimate: >-
  launch_ns + (reduce_ns + partial_bytes // partial_bytes_per_ns if split_k > 1 else 0)
  + max(unit_time, memory_time) + min(unit_time, memory_time) // overlap
constants:
  {work_per_ns: 1000, load_work: 80, outputs_per_ns: 16, join_ns: 190, barrier_ns: 140, latency_ns: 500, read_c_ns: 110,
   crowded_percent: 130, overlap: 5}

launches:
  - kernel: gemm_tiled
    grid: [tiles * split_k]
    block: [threads]
    dependent: true
    args: [problem, partials, {i32: split_k}, {i32: band}, {i32: device.dies}, {i32: ahead}]
  - kernel: gemm_tiled_reduce
    when: split_k > 1
    grid: [reduce_blocks]
    block: [reduce_threads, reduce_teams]
    dependent: true
    args: [problem, partials, {i32: split_k}]
