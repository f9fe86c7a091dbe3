# Reaches every path of gemm_hopper, for tools/gpu-test. `temper check` adds each problem's neighbours: one more and one
# less of every size, padded leading dimensions, size 1, and pointers no more aligned than the kernel asks.
name: hopper-tests
defaults: {op: gemm, dtype: bf16, layout: TN}
problems:
  # Tiles, schedules and clusters.
  - {m: [8, 3592], n: [1, 2305], k: 392, templates: {gemm_hopper: {tile_m: [128], tile_n: [256], cluster_m: [2]}}}
  - {dtype: fp16, layout: NT, m: 3592, n: 2312, k: 201,
     templates: {gemm_hopper: {tile_m: [128], tile_n: [256], cluster_m: [2], panels: [4]}}}
  - {layout: NN, m: 2056, n: 1117, k: 136, batch: 3,
     templates: {gemm_hopper: {tile_m: [256], tile_n: [112], cluster_n: [2]}}}
  - {dtype: fp16, layout: TT, m: 3080, n: 2312, k: 328,
     templates: {gemm_hopper: {tile_m: [192], tile_n: [144], cluster_n: [2]}}}
  - {layout: NT, m: 2568, n: 1928, k: 72,
     templates: {gemm_hopper: {tile_m: [128], tile_n: [96], schedule: [pingpong], cluster_m: [2]}}}
  - {layout: NT, m: 456, n: 16, k: 1608, templates: {gemm_hopper: {tile_m: [64], tile_n: [16], schedule: [single]}}}
  - {m: 64, n: 17, k: 1608, batch: 4, stride_a: 0,
     templates: {gemm_hopper: {tile_m: [64], tile_n: [16], schedule: [single], depth: [2, 4], blocks: [2]}}}
  - {dtype: fp16, layout: NT, m: 328, n: 200, k: 777,
     templates: {gemm_hopper: {tile_m: [64], tile_n: [64], schedule: [single], cluster_m: [2], cluster_n: [2]}}}

  # Operands and outputs that TMA cannot take as they are.
  - {dtype: fp16, layout: NN, m: [63, 1931], n: [81, 1613], k: 131, beta: 2,
     templates: {gemm_hopper: {tile_m: [64], tile_n: [80], schedule: [pingpong], store: [scalar]}}}
  - {layout: TT, m: 260, n: 97, k: 72, beta: 1, ldc: 264, bias: fp32, activation: relu,
     templates: {gemm_hopper: {tile_m: [256], tile_n: [48], store: [vector]}}}

  # Shared k.
  - {m: 131, n: 50, k: 456, batch: 2, beta: 1, bias: bf16,
     templates: {gemm_hopper: {tile_m: [128], tile_n: [48], store: [partial], cluster_m: [2], split_k: [3]}}}
  - {layout: NN, m: [136, 2056], n: 1500, k: 2904,
     templates: {gemm_hopper: {tile_m: [128], tile_n: [144], stream_k: [1], cluster_m: [2]}}}

  # Other types and epilogues.
  - {dtype: fp16, layout: NN, out_dtype: fp32, m: 260, n: 353, k: 136,
     templates: {gemm_hopper: {tile_m: [128], tile_n: [176]}}}
  - {bias: bf16, activation: [gelu, silu], m: 264, n: 85, k: 72, templates: {gemm_hopper: {tile_m: [256], tile_n: [80]}}}
  - {dtype: e4m3, b_dtype: [e4m3, e5m2], out_dtype: bf16, scale_a: row, scale_b: row, m: 264, n: 130, k: 4112,
     templates: {gemm_hopper: {tile_m: [256], tile_n: [128], cluster_n: [2]}}}
  - {dtype: e5m2, out_dtype: fp16, scale_a: tensor, m: 70, n: 33, k: 1040,
     templates: {gemm_hopper: {tile_m: [64], tile_n: [32], schedule: [single], depth: [2], store: [partial], split_k: [2]}}}
  - {dtype: [e4m3, e5m2], m: 136, n: 72, k: 272}
  - {dtype: int8, m: 132, n: 90, k: 272, templates: {gemm_hopper: {tile_m: [128], tile_n: [80], schedule: [pingpong]}}}
