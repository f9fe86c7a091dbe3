# Small enough for the emulator. On a GPU, try the sizes of your own model: see docs/problems.md.
name: quickstart
defaults: {op: gemm, dtype: bf16, layout: TN}
problems:
  - {tag: decode, m: 256, n: 16, k: 256}
  - {tag: prefill, m: 256, n: 128, k: 256}
  - {tag: ragged, m: 100, n: 75, k: 128}
