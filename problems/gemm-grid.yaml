# Linear layers in 16 bits, from one token to 16384. Sizes between these get a neighbour's winner.
# Every point matters alike, so tune it with --budget rather than --time.
name: gemm-grid
problems:
  - op: gemm
    dtype: [bf16, fp16]
    layout: TN
    m: [1024, 4096, 16384]
    n: [1, 16, 32, 64, 128, 256, 512, 1024, 4096, 16384]
    k: [1024, 4096, 16384]
