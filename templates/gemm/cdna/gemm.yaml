name: gemm_cdna
op: gemm
source: gemm.hip
targets: [gfx90a, gfx942, gfx950]
priority: 20
include: [temper/matrix_gemm.yaml, temper/split_k.yaml, temper/cdna/main_loop.yaml, choice.yaml]

parameters:
  vector_a: [16, 8, 4, 2, 1]  # elements in one load from global memory, at most
  vector_b: [16, 8, 4, 2, 1]
  tile_m: &sides [16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 288, 320, 384, 448, 512]
  tile_n: *sides
  waves_m: [2, 4, 1, 8]
  waves_n: [4, 2, 1, 8]
  depth: [128, 64, 32, 16, 8, 256, 512]
  direct: [1, 0]      # whether loads go straight to LDS
  stages: [1, 2, 3]   # steps that wait in registers, or with direct loads in LDS
  split_k: {from: 1, to: 128, step: 1}
  stagger: [1, 32]    # neighbouring rows of tiles that start at different k
  band: [8, 2, 16]    # rows of tiles that are walked together
  xcds: [8, 1]        # dies to gather blocks on
runtime: [split_k, stagger, band, xcds]

derived:
  k_major_a: layout in ('TN', 'TT')
  k_major_b: layout in ('NN', 'TN')
  width_a: vector_a
  width_b: vector_b
  cursor_registers: 1
  source_registers: 0
  grain_a: (k if a_k_major else m) | lda | (stride_a if batch > 1 else 0)
  grain_b: (k if b_k_major else n) | ldb | (stride_b if batch > 1 else 0)
  tiles: cdiv(m, tile_m) * cdiv(n, tile_n) * batch
  steps: cdiv(cdiv(k, depth), split_k)

constraints:
  loads of a must be aligned: grain_a % vector_a == 0
  loads of b must be aligned: grain_b % vector_b == 0
  a step of a tile must span less than 2 GiB: >-
    max(lda * (tile_m if a_k_major else depth), ldb * (tile_n if b_k_major else depth)) * bytes < 2 ** 31
  a block's share of k must be below 2^30: split_k > 0 and steps * depth < 2 ** 30
  no more than 2^32 threads: tiles * split_k * threads < 2 ** 32
  stagger and band must be positive: min(stagger, band) > 0
  xcds needs several dies: xcds == 1 or (xcds > 1 and device.dies > 1)

alignment: {a: vector_a * bytes, b: vector_b * bytes}
workspace:
  partials: {bytes: partial_bytes}

launches:
  - kernel: gemm_cdna
    grid: [tiles * split_k]
    block: [threads]
    lds: lds_bytes
    args: [problem, partials, {i32: split_k}, {i32: stagger}, {i32: band}, {i32: xcds}]
  - kernel: gemm_cdna_reduce
    when: partial_bytes > 0
    grid: [reduce_blocks]
    block: [reduce_threads, reduce_teams]
    args: [problem, partials, {i32: split_k}]
