# For the portable GEMMs whose blocks load tiles of a and b in vectors. Those must divide `grain_a` and `grain_b`.
include: [temper/gemm.yaml, temper/split_k.yaml]
derived:
  tiles: cdiv(m, tile_m) * cdiv(n, tile_n) * batch
  steps: cdiv(cdiv(k, depth), split_k)
constraints:
  depth and the loads must be powers of two: is_power_of_two(depth, vector_a, vector_b)
  split_k and band must be positive: min(split_k, band) > 0
  loads of a must be aligned, and at most 16 bytes: vector_a * sizeof(dtype) <= 16 and grain_a % vector_a == 0
  loads of b must be aligned, and at most 16 bytes: vector_b * sizeof(b_dtype) <= 16 and grain_b % vector_b == 0
  a block's share of k must be below 2^30: steps * depth < 2 ** 30
  buffer loads need AMD, and offsets of 31 bits: >-
    not buffer_loads or (fits_buffers and max(lda * tile_m * sizeof(dtype), ldb * tile_n * sizeof(b_dtype)) < 2 ** 31)
hints:
  only the widest loads of a: vector_a * sizeof(dtype) == 16 or grain_a % (2 * vector_a) != 0
  only the widest loads of b: vector_b * sizeof(b_dtype) == 16 or grain_b % (2 * vector_b) != 0
  buffer loads wherever they fit: buffer_loads == fits_buffers
  no other band for few tiles: band == 8 or (tiles > 2 * device.compute_units and min(m // tile_m, n // tile_n) > 2)
alignment: {a: vector_a * sizeof(dtype), b: vector_b * sizeof(b_dtype)}
workspace:
  partials: {bytes: partial_bytes}
constants: {launch_ns: 3000, reduce_ns: 2500, partial_bytes_per_ns: 1000, memory_bytes_per_ns: 2800, block_ns: 200}
