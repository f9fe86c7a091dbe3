# The shapes on which tools/benchmark_tuning.py measures the tuner itself. Each takes under 100 us on an H100.
name: tuning-benchmark
defaults: {op: gemm, dtype: bf16, layout: TN}
problems:
  - {m: 3584, n: 8, k: 3584}
  - {m: 11008, n: 48, k: 4096}
  - {m: 5120, n: 136, k: 5120}
  - {m: 2304, n: 400, k: 768}
  - {m: 3072, n: 1000, k: 3072}
  - {m: 1280, n: 4104, k: 1280}
  - {m: 2048, n: 2048, k: 2048, layout: NN}
  - {m: 768, n: 768, k: 8192, layout: NT}
  - {m: 1536, n: 640, k: 6144, dtype: fp16}
  - {m: 256, n: 256, k: 128, batch: 96, dtype: fp16}
