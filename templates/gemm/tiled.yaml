name: gemm_tiled
op: gemm
source: tiled.hip
targets: [any]
priority: 0
applies:
  - dtype in ('fp16', 'bf16', 'fp32', 'fp64', 'int8', 'int32', 'e4m3', 'e5m2', 'e4m3fnuz', 'e5m2fnuz')
  - compute != 'int32' or (dtype in ('int8', 'int32') and b_dtype in ('int8', 'int32'))
specialize: [dtype, b_dtype, out_dtype, compute, layout, scale_a, scale_b, bias, activation]

parameters:
  tile_m: [4, 16, 64, 128]
  tile_n: [4, 16, 64, 128]
  loads: [8, 4]  # elements of the larger operand that a thread fetches at a time
  split_k: [1, 2, 4, 8, 16, 32, 128, 512]
  band: [8, 2]
runtime: [split_k, band]

derived:
  sum_bytes: 8 if compute == 'fp64' else 4
  sums_integers: compute == 'int32'
  patch_m: 8 if tile_m == 128 else 4
  patch_n: 8 if tile_n == 128 else 4
  depth: 256 * loads // max(tile_m, tile_n)
  tiles: cdiv(m, tile_m) * cdiv(n, tile_n) * batch
  steps: cdiv(cdiv(k, depth), split_k)
  partial_bytes: split_k * batch * m * n * sum_bytes if split_k > 1 else 0
  reduce_teams: 1 if split_k <= 16 else 16

constraints:
  - depth * (tile_m // patch_m) * (tile_n // patch_n) >= 256  # every team has a k of its own
  - loads * sum_bytes <= 32

hints:
  - tile_m == 4 or tile_m < 4 * m
  - tile_n == 4 or tile_n < 4 * n
  - tile_m >= min(m, 64) or tiles <= 8 * device.compute_units
  - tile_n >= min(n, 64) or tiles <= 8 * device.compute_units
  - split_k == 1 or (steps >= 2 and tiles * split_k <= 8 * device.compute_units)
  - band == 8 or (tiles > 2 * device.compute_units and min(m // tile_m, n // tile_n) > 2)

default:
  - {tile_m: 64, tile_n: 64, split_k: 1}
  - {tile_m: 128, tile_n: 128, split_k: 1}
  - {tile_m: 16, tile_n: 16, split_k: 1}
  - {tile_m: 64, tile_n: 64, split_k: 16}
  - {tile_m: 64, tile_n: 4, split_k: 4}
  - {tile_m: 4, tile_n: 64, split_k: 4}
  - {tile_m: 16, tile_n: 16, split_k: 128}
  - {tile_m: 4, tile_n: 4, split_k: 32}
  - {tile_m: 4, tile_n: 4, split_k: 512}

workspace:
  partials: {bytes: partial_bytes}

# The launch, then the longest of: a compute unit's blocks in turn, one block's chain of loads, and memory.
estimate: >-
  3000 + (2500 + partial_bytes // 1000 if split_k > 1 else 0)
  + max(cdiv(tiles * split_k, device.compute_units)
          * (steps * depth * (tile_m * tile_n * sum_bytes + 32 * (tile_m + tile_n)) // 760 + tile_m * tile_n // 8 + 200),
        steps * 600,
        batch * ((m + n) * k + m * n) * sizeof(dtype) // 2800)

launches:
  - kernel: gemm_tiled
    grid: [tiles * split_k]
    block: [256]
    dependent: true
    args: [problem, partials, {i32: split_k}, {i32: band}, {i32: 8 if 0x940 <= device.gfx <= 0x950 else 1}]
  - kernel: gemm_tiled_reduce
    when: split_k > 1
    grid: ["cdiv(batch * m * n, 256 // reduce_teams)"]
    block: [256 // reduce_teams, reduce_teams]
    dependent: true
    args: [problem, partials, {i32: split_k}]
