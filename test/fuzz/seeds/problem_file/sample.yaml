version: 1
name: "sample"
defaults: &base {op: gemm, dtype: [fp16, bfloat16], layout: NN, n: 8, k: '8'}
templates: {gemm_tiled: {tile_m: [16, 64], constraints: [split_k == 1]}}
constraints: ["tile_n <= max(n, 16)"]
problems:
  - {<<: *base, m: {from: 1, to: 9, step: 4}, tag: a, weight: 2}  # a comment
  - m: [3, {from: 64, to: 256, times: 2}]
    templates: [gemm_mma]
  - op=elementwise function=add size=7
