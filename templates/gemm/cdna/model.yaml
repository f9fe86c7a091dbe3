# The time of a GEMM on CDNA, after AMD's Origami. It needs `tile_k`, the block's step; `lead`, the steps whose loads
# are in flight; and `fed_bytes`, what passes through LDS in a step.
derived:
  blocks: tiles * split_k
  unit_blocks: max(1, cdiv(blocks, device.compute_units))
  resident: max(1, min(device.lds_bytes // lds_bytes, 512 // (registers + 24) * 4 // waves))  # blocks on a compute unit
  rounds: cdiv(unit_blocks, resident)

  # A compute unit's work on one step. With fewer than four waves, some of its matrix cores idle.
  type_percent: >-
    byte_percent if bytes == 1 else 100 if bytes == 2 or uses_xf32 else fp32_percent if bytes == 4 else fp64_percent
  matrix_time: tile_m * tile_n * tile_k * bytes * type_percent // (25 * work_per_ns * min(4, waves * unit_blocks))
  feed_time: fed_bytes // lds_bytes_per_ns + tile_k * (tile_m // vector_a + tile_n // vector_b) * load_ps // 1000
  step_time: max(matrix_time, feed_time) + min(matrix_time, feed_time) * exposed_percent // 100
  # Its blocks' work in turn, or each round's chain of loads.
  unit_time: >-
    steps * max(unit_blocks * step_time + rounds * step_ns, rounds * latency_ns // lead)
    + unit_blocks * (tile_m + column_work) * tile_n // outputs_per_ns + rounds * block_ns

  # The tiles that a die runs at once form a patch, whose rows and columns its L2 fetches once from the last level.
  die_tiles: cdiv(min(blocks, resident * device.compute_units), device.dies)
  patch_m: max(1, min(cdiv(m, tile_m), 8, die_tiles))
  patch_n: max(1, min(cdiv(n, tile_n), die_tiles // patch_m))
  # Rows that are a multiple of 2 KiB apart meet in a few channels, unless the tiles start at different k.
  is_crowded: >-
    k * bytes >= 1024 and ((a_k_major and lda * bytes % 2048 == 0) or (b_k_major and ldb * bytes % 2048 == 0))
  memory_time: >-
    max(tiles * (min(m, tile_m) * k // patch_n + min(n, tile_n) * k // patch_m) * bytes // last_level_bytes_per_ns,
        batch * ((m + n) * k * bytes + m * n * sizeof(out_dtype)) // memory_bytes_per_ns)
    * (crowded_percent if is_crowded and stagger == 1 else 100) // 100

  # For hints: the most splits that give no compute unit two blocks, and each split four steps.
  filling_splits: min(device.compute_units // max(tiles, 1), k // (4 * tile_k), 128)

estimate: >-
  launch_ns + max(unit_time, memory_time) + min(unit_time, memory_time) * unhidden_percent // 100
  + (reduce_ns + partial_bytes // partial_bytes_per_ns if split_k > 1 else 0)
# An MI300X's, from its published rates, and fitted to no time: see docs/fit.md.
constants:
  {launch_ns: 2700, memory_bytes_per_ns: 4000, last_level_bytes_per_ns: 7300, work_per_ns: 2660, byte_percent: 100,
   fp32_percent: 400, fp64_percent: 200, reduce_ns: 2700, partial_bytes_per_ns: 1400, lds_bytes_per_ns: 170,
   load_ps: 190, exposed_percent: 33, step_ns: 50, latency_ns: 650, outputs_per_ns: 8, column_work: 16, block_ns: 500,
   unhidden_percent: 33, crowded_percent: 115}
