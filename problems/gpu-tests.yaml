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
  - {tag: past-2-31-elements, op: conv, dtype: fp16, layout: NCHW, direction: fwd, n: 5, c: 24, k: 1, input: 4903x5078,
     filter: 3x3, pad: 4x6}
  - {tag: past-2-31-pixels, op: conv, dtype: fp16, layout: NHWC, direction: fwd, n: 1, c: 1, k: 2, input: 46999x47001,
     filter: 3x3, stride: 8, pad: 1, templates: [conv_implicit]}
  - {tag: rounds-of-tiles, op: conv, layout: NHWC, direction: bwd_weight, n: 7, c: 520, k: 504, input: 13x11,
     filter: 3x3,
     templates: {conv_implicit: {tile_m: [64], tile_n: [64], loaders: [4], stream_k: [1], persistent: [1]}}}
  - {tag: dense, op: conv, layout: [NHWC, NCHW], direction: [fwd, bwd_data, bwd_weight], n: 7, c: 72, k: 136,
     input: 29x31, filter: 3x3, stride: 2, pad: 1}
  - {tag: grouped, op: conv, layout: NHWC, direction: [fwd, bwd_data, bwd_weight], n: 7, c: 128, k: 128, groups: [16, 128],
     input: 29x31, filter: 3x3, pad: 1}
  - {tag: past-2-31-elements, op: conv, dtype: fp16, layout: NHWC, direction: fwd, n: 5, c: 24, k: 24, groups: 24,
     input: 4903x5078, filter: 3x35, stride: 16}
  # Many tiles for each block, so that TMA refills stages that threads have read.
  - {tag: long, op: attention, layout: BHSD, batch: 3, heads: 8, kv_heads: 2, seq_q: 1900, seq_k: 2100, head_dim: 128,
     mask: causal_bottom_right, lse: true}
