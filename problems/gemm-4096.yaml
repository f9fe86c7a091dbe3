name: gemm-4096
problems:
  - {op: gemm, tag: square, dtype: [bf16, fp16], layout: [NN, NT, TN, TT], m: 4096, n: 4096, k: 4096}
