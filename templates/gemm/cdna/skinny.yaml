name: gemm_skinny
op: gemm
source: skinny.hip
targets: [gfx90a, gfx942, gfx950]
priority: 25
include: [temper/matrix_gemm.yaml, temper/split_k.yaml, model.yaml]
applies:
  m or n must be 1 to 128: 1 <= min(m, n) <= 128
  reason: a tile holds every token

parameters:
  tile_m: {from: 16, to: 128, step: 16}
  tile_n: {from: 16, to: 128, step: 16}
  vector_a: [16, 8, 4, 2, 1]  # elements in one load
  vector_b: [16, 8, 4, 2, 1]
  waves: [4, 8, 2, 1]  # that share k
  depth: [128, 64, 32, 256, 16, 8]  # of k, for one wave in one step
  stages: [4, 3, 2]  # steps that wait in registers
  split_k: {from: 1, to: 128, step: 1}
  stagger: [1, 32]  # neighbouring tiles that start at different k
runtime: [split_k, stagger]

derived:
  threads: 64 * waves
  tile_k: waves * depth
  # A load's elements must divide these. Across k, they go to as many of the strips of 16 lines.
  grain_a: (k if a_k_major else m | tile_m // 16) | lda | (stride_a if batch > 1 else 0) | 16 // bytes
  grain_b: (k if b_k_major else n | tile_n // 16) | ldb | (stride_b if batch > 1 else 0) | 16 // bytes
  loads_a: tile_m * depth // (64 * vector_a)
  loads_b: tile_n * depth // (64 * vector_b)
  sum_registers: tile_m * tile_n * sum_bytes // 256
  # Of a lane: sums, the stages, the loads' offsets, and operands that are put together from narrow loads.
  registers: >-
    sum_registers + loads_a + loads_b
    + stages * (loads_a * cdiv(vector_a * bytes, 4) + loads_b * cdiv(vector_b * bytes, 4))
    + (0 if a_k_major and vector_a * bytes >= 4 else tile_m // 2)
    + (0 if b_k_major and vector_b * bytes >= 4 else tile_n // 2)
  # With room for two waves on a SIMD, the sums stay in ordinary registers, and the loop does not copy them.
  least_occupancy: 2 if registers <= 232 else 1
  lds_bytes: waves * 16 * (tile_m + 4) * sum_bytes
  tiles: cdiv(m, tile_m) * cdiv(n, tile_n) * batch
  steps: cdiv(cdiv(k, tile_k), split_k)
  lead: stages - 1
  fed_bytes: 0

constraints:
  the tile's sides must be multiples of 16: min(tile_m, tile_n) > 0 and tile_m % 16 == tile_n % 16 == 0
  a tile must hold every token: tile_m >= m or tile_n >= n
  loads must be aligned powers of two, up to 16 bytes: >-
    is_power_of_two(vector_a, vector_b) and grain_a % vector_a == grain_b % vector_b == 0
  a block has 1 to 8 waves: 1 <= waves <= 8
  depth must hold whole instructions: depth > 0 and depth * bytes % (128 if dtype in ('e4m3', 'e5m2') else 64) == 0
  two stages or more, with no more than 63 loads in flight: stages >= 2 and stages * (loads_a + loads_b) <= 63
  the sums and the stages must fit in registers: >-
    registers <= 232 or (waves <= 4 and bytes < 8 and sum_registers <= 192 and registers - sum_registers <= 224)
  the waves' sums must fit in LDS: lds_bytes <= device.lds_bytes
  a step of a tile must span less than 2 GiB: >-
    max(lda * (tile_m if a_k_major else tile_k), ldb * (tile_n if b_k_major else tile_k)) * bytes < 2 ** 31
  a block's share of k must be below 2^30: split_k > 0 and steps * tile_k < 2 ** 30
  no more than 2^32 threads: tiles * split_k * threads < 2 ** 32
  stagger must be positive: stagger > 0

hints:
  only the widest loads: grain_a % (2 * vector_a) != 0 and grain_b % (2 * vector_b) != 0
  the tokens' side is as short as it can be, or a power of two: >-
    (tile_m < m + 16 or (is_power_of_two(tile_m) and tile_m < 2 * m))
    and (tile_n < n + 16 or (is_power_of_two(tile_n) and tile_n < 2 * n))
  the weights' side is a multiple of 32, or 16: >-
    (tile_m >= m or tile_m % 32 == 0 or tile_m == 16) and (tile_n >= n or tile_n % 32 == 0 or tile_n == 16)
  a wave takes one or two cache lines of a row, where it can: >-
    depth * bytes in (128, 256)
    or (depth * bytes == 64 and not (a_k_major and b_k_major and min(vector_a, vector_b) * bytes == 16))
  each wave has work: waves == 1 or tile_k < 2 * k
  fewer than four waves only for a short k: waves >= 4 or 2 * tile_k >= k
  more stages only for a long k: stages == 2 or steps >= stages
  the splits fill half of the device, all of it, or twice that: >-
    split_k in (1, filling_splits // 2, filling_splits, 2 * filling_splits)
  stagger only where rows crowd a channel: stagger == 1 or is_crowded

default:
  - {tile_m: 16, tile_n: 16}
  - {tile_m: 32, tile_n: 16}
  - {tile_m: 64, tile_n: 16}
  - {tile_m: 16, tile_n: 32}
  - {tile_m: 16, tile_n: 64}
  - {tile_m: 32, tile_n: 32}
  - {tile_m: 64, tile_n: 32}
  - {tile_m: 32, tile_n: 64}
  - {tile_m: 64, tile_n: 64}
  - {tile_m: 64, tile_n: 128}
  - {tile_m: 128, tile_n: 64}
  - {tile_m: 16, tile_n: 16, split_k: 16}
  - {tile_m: 64, tile_n: 16, split_k: 8}
  - {tile_m: 16, tile_n: 64, split_k: 8}
  - {tile_m: 64, tile_n: 64, split_k: 4}

alignment: {a: vector_a * bytes, b: vector_b * bytes}
workspace:
  partials: {bytes: partial_bytes}

launches:
  - kernel: gemm_skinny
    grid: [tiles * split_k]
    block: [threads]
    lds: lds_bytes
    args: [problem, partials, {i32: split_k}, {i32: stagger}, {i32: device.dies}]
  - kernel: gemm_skinny_reduce
    when: partial_bytes > 0
    grid: [reduce_blocks]
    block: [reduce_threads, reduce_teams]
    args: [problem, partials, {i32: split_k}]
