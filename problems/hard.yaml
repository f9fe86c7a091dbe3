# Kinds of problem from real models on which the vendor's library is hard to match.
problems:
  # 1x1 convolutions with channels first, on images whose pixels are a multiple of 8, of 4, and odd.
  - {op: conv, tag: pointwise, dtype: fp16, layout: NCHW, direction: [fwd, bwd_data, bwd_weight], n: 128, c: 128, k: 256, input: 38x38, filter: 1x1}
  - {op: conv, tag: pointwise, dtype: fp16, layout: NCHW, direction: [fwd, bwd_data], n: 64, c: 64, k: 256, input: 56x56, filter: 1x1}
  - {op: conv, tag: pointwise, dtype: fp16, layout: NCHW, direction: [fwd, bwd_data], n: 128, c: 1024, k: 256, input: 14x14, filter: 1x1}
  - {op: conv, tag: pointwise, dtype: fp16, layout: NCHW, direction: fwd, n: 128, c: 512, k: 2048, input: 7x7, filter: 1x1}

  # A detector's head, whose channels are no multiple of 8.
  - {op: conv, tag: channels, dtype: fp16, layout: NHWC, direction: [fwd, bwd_data, bwd_weight], n: 32, c: 512, k: 510, input: 19x19, filter: 3x3, pad: 1}
  - {op: conv, tag: channels, dtype: fp16, layout: NHWC, direction: [fwd, bwd_weight], n: 96, c: 256, k: 510, input: 5x5, filter: 3x3, pad: 1}

  - {op: gemm, tag: short_fp32, dtype: fp32, layout: [NN, NT, TN], m: 1024, n: 1024, k: 200}
  - {op: gemm, tag: short_fp32, dtype: fp32, layout: NN, m: 1152, n: 960, k: 256}

  # Linear layers in batched serving.
  - {op: gemm, tag: serving, dtype: fp16, layout: TN, m: 22016, n: [160, 200, 400], k: 4096}
  - {op: gemm, tag: serving, dtype: fp16, layout: TN, m: 8192, n: 168, k: 8192}
  - {op: gemm, tag: serving, dtype: fp16, layout: TN, m: 12288, n: 320, k: 4096}
  - {op: gemm, tag: serving, dtype: fp16, layout: TN, m: 4096, n: 240, k: 11008}

  - {op: attention, tag: decode, dtype: bf16, batch: 1, heads: 32, kv_heads: [8, 32], seq_q: 1, seq_k: 2048, head_dim: 128}
  - {op: attention, tag: decode, dtype: bf16, batch: 8, heads: 32, kv_heads: 8, seq_q: 1, seq_k: [512, 4096], head_dim: 128}
  - {op: attention, tag: decode, dtype: bf16, batch: 4, heads: 28, kv_heads: 4, seq_q: 1, seq_k: 16384, head_dim: 128}
  - {op: attention, tag: decode, dtype: fp16, batch: 32, heads: 12, seq_q: 1, seq_k: 300, head_dim: 64}
