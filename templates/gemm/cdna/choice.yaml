# Which of gemm_cdna's candidates are searched, and which serves an untuned problem.
hints:
  - only the widest loads of a: vector_a * bytes == 16 or grain_a % (2 * vector_a) != 0
  - only the widest loads of b: vector_b * bytes == 16 or grain_b % (2 * vector_b) != 0
  - (tile_m == 16 or tile_m < 2 * m) and (tile_n == 16 or tile_n < 2 * n)
  - waves == 8 if tile_m * tile_n > 192 * 192 else waves >= min(4, tile_m * tile_n // 256)
  - waves < 8 or tile_m * tile_n >= 128 * 96
  - (strips_m <= 2 * strips_n or tile_m % (32 * waves_m) != 0 or waves_n == 1)
    and (strips_n <= 2 * strips_m or tile_n % (32 * waves_n) != 0 or waves_m == 1)
  - depth * bytes >= 128 or (2 * depth > k and k > 0)
  - depth * bytes <= 128 or (depth < k and tiles <= 2 * device.compute_units)
  - lead == 1 or tile_m * tile_n <= 64 * 64
  - split_k == 1 or (steps >= 4 and split_k in (device.compute_units // tiles, 2 * device.compute_units // tiles))
  - stagger == (32 if steps >= 8 and (lda * bytes % 2048 == 0 or ldb * bytes % 2048 == 0) else 1)
  - band == 8
  - xcds == 8 or device.dies == 1

default:
  - {tile_m: 256, tile_n: 256, split_k: 1}
  - {tile_m: 256, tile_n: 224, waves_m: 4, waves_n: 2, split_k: 1}
  - {tile_m: 256, tile_n: 128, waves_m: 4, waves_n: 2, split_k: 1}
  - {tile_m: 128, tile_n: 256, split_k: 1}
  - {tile_m: 128, tile_n: 128, split_k: 1}
  - {tile_m: 128, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 1}
  - {tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 4}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 4}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 32}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 128}

# The launches, then the longest of: a compute unit's blocks in turn, one block's chain of loads, and memory.
estimate: >-
  launch_ns + (launch_ns + partial_bytes // memory_bytes_per_ns if partial_bytes else 0)
  + max(cdiv(tiles * split_k, device.compute_units)
          * (steps * depth * bytes * (tile_m * tile_n * (1 if bytes <= 2 or uses_xf32 else 4)
                                      + load_work * (tile_m // vector_a + tile_n // vector_b) // bytes) // work_per_ns
             + tile_m * tile_n // outputs_per_ns + block_ns),
        steps * latency_ns // lead,
        batch * ((m + n) * k + m * n) * bytes // memory_bytes_per_ns)
constants:
  {launch_ns: 2700, memory_bytes_per_ns: 4000, work_per_ns: 2800, load_work: 256, outputs_per_ns: 12, block_ns: 500,
   latency_ns: 600}
