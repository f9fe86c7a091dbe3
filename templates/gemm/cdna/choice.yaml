# Which of gemm_cdna's candidates are searched, and which serves an untuned problem.
include: [model.yaml]
derived:
  tile_k: depth
  # Each wave reads its strips. What is not loaded directly is also written, and turned if k is not contiguous.
  fed_bytes: >-
    depth * bytes * (tile_m * (waves_n + (0 if direct else 1 if a_k_major else 2))
                     + tile_n * (waves_m + (0 if direct else 1 if b_k_major else 2)))
  fair_area: m * n * batch // device.compute_units  # of a compute unit
  used_area: min(tile_m, cdiv(m, 16) * 16) * min(tile_n, cdiv(n, 16) * 16)

hints:
  only the widest loads of a: vector_a * bytes == 16 or grain_a % (2 * vector_a) != 0
  only the widest loads of b: vector_b * bytes == 16 or grain_b % (2 * vector_b) != 0
  tile_m is not far beyond m: tile_m <= max(32, 2 * m) or tile_m < m + 48
  tile_n is not far beyond n: tile_n <= max(32, 2 * n) or tile_n < n + 48
  one side is a multiple of 32, or holds the problem's: >-
    tile_m % 32 == 0 or tile_n % 32 == 0 or min(tile_m, tile_n) == 16 or 0 <= tile_m - m < 16 or 0 <= tile_n - n < 16
  no small tile where larger ones fill the device: >-
    4 * used_area >= min(fair_area * (1 + k // 16384), min(m, 128) * min(n, 128))
  no large tile where k is too short to split: tile_m * tile_n <= 16 * max(fair_area, 64) * (1 + k // 512)
  no long tile in a wide problem: >-
    (tile_m <= 4 * tile_n or n <= 4 * tile_n) and (tile_n <= 4 * tile_m or m <= 4 * tile_m)
  four waves where they divide the tile, or eight in a large one: >-
    waves == min(4, (tile_m & -tile_m) * (tile_n & -tile_n) // 256) or (waves == 8 and tile_m * tile_n >= 128 * 96)
  a wave's tile is as square as can be: >-
    (strips_m <= 2 * strips_n or strips_m % 2 or waves_n == 1)
    and (strips_n <= 2 * strips_m or strips_n % 2 or waves_m == 1)
  a step is a cache line deep, unless k is short, a load narrow or the tile large: >-
    depth * bytes >= 128 or k < 4 * depth or min(vector_a, vector_b) * bytes < 8
    or tile_m + tile_n > (448 if a_k_major and b_k_major else 256)
  deeper steps only for a few small tiles: >-
    depth * bytes <= 128 or (depth < k and tiles <= 2 * device.compute_units and tile_m * tile_n <= 128 * 128)
  two steps in flight only for small tiles: lead == 1 or tile_m * tile_n <= 64 * 64
  the splits fill the device once or twice: >-
    (split_k == 1 and filling_splits < 8) or (split_k in (filling_splits, 2 * filling_splits) and steps >= 4)
  stagger just where rows crowd a channel: (stagger > 1) == is_crowded
  no wide band: band <= 8
  no other band for few tiles: band == 8 or (tiles > 2 * device.compute_units and min(m // tile_m, n // tile_n) > 2)
  tiles are gathered on dies: xcds == 8 or device.dies == 1

# Each takes the deepest step that fits, up to 128 values, unless it names one.
default:
  - {tile_m: 256, tile_n: 256}
  - {tile_m: 256, tile_n: 224, waves_m: 4}
  - {tile_m: 256, tile_n: 192, waves_m: 4}
  - {tile_m: 256, tile_n: 160, waves_m: 4}
  - {tile_m: 256, tile_n: 128, waves_m: 4}
  - {tile_m: 224, tile_n: 256}
  - {tile_m: 192, tile_n: 256}
  - {tile_m: 192, tile_n: 192}
  - {tile_m: 128, tile_n: 256}
  - {tile_m: 128, tile_n: 192}
  - {tile_m: 160, tile_n: 128, waves_n: 2}
  - {tile_m: 128, tile_n: 128, waves_n: 2}
  - {tile_m: 128, tile_n: 128, waves_n: 2, depth: 64}
  - {tile_m: 128, tile_n: 96, waves_n: 2}
  - {tile_m: 96, tile_n: 128, waves_n: 2}
  - {tile_m: 128, tile_n: 64, waves_n: 2}
  - {tile_m: 64, tile_n: 128, waves_n: 2}
  - {tile_m: 64, tile_n: 96, waves_n: 2}
  - {tile_m: 64, tile_n: 64, waves_n: 2}
  - {tile_m: 64, tile_n: 32, waves_n: 2, depth: 256}
  - {tile_m: 32, tile_n: 64, waves_n: 2}
  - {tile_m: 32, tile_n: 32, waves_n: 2, depth: 256}
  - {tile_m: 32, tile_n: 32, waves_n: 2, depth: 64}
  - {tile_m: 64, tile_n: 16, waves_m: 4}
  - {tile_m: 16, tile_n: 64}
  - {tile_m: 32, tile_n: 16, depth: 256}
  - {tile_m: 16, tile_n: 16}
  # Few tiles and a long k.
  - {tile_m: 128, tile_n: 256, split_k: 16}
  - {tile_m: 128, tile_n: 128, waves_n: 2, split_k: 4}
  - {tile_m: 128, tile_n: 128, waves_n: 2, split_k: 32}
  - {tile_m: 64, tile_n: 64, waves_n: 2, split_k: 8}
  - {tile_m: 64, tile_n: 64, waves_n: 2, split_k: 64}
  - {tile_m: 64, tile_n: 32, waves_n: 2, split_k: 4}
  # A short k.
  - {tile_m: 64, tile_n: 192, waves_m: 1, depth: 32}
  - {tile_m: 32, tile_n: 192, waves_m: 1, depth: 32}
  - {tile_m: 16, tile_n: 128, depth: 32}
  - {tile_m: 128, tile_n: 32, waves_m: 4, waves_n: 1, depth: 64}
