# What tools/gpu-test checks: sizes that are too large for the emulator, most of which broke another library.
name: gpu-tests
defaults: {op: gemm, dtype: bf16, layout: NN}
problems:
  - {tag: layouts, layout: [NN, NT, TN, TT], m: 2056, n: 1032, k: 1096}
  - {tag: scalars, dtype: fp16, m: 1024, n: 1024, k: 512, batch: 3, alpha: 2, beta: 3}
  - {tag: unaligned, dtype: fp16, layout: TN, m: 1023, n: 1021, k: 1019}
  - {tag: past-2-gib, m: 4194432, n: 256, k: 48}
  - {tag: grid-limit, m: 3, n: 2097153, k: 15}
  - {tag: deep, m: 2, n: 2, k: 8000000}
