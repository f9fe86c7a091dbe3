# Inference on 64 images of 224x224, each 197 tokens: 12 layers, 768 wide, an MLP of 3072, and 12 heads of 64.
name: ViT-B/16
defaults: {dtype: fp16}
problems:
  - {op: conv, layout: NHWC, direction: fwd, n: 64, c: 3, k: 768, input: 224, filter: 16, stride: 16, tag: patches}
  - defaults: {op: gemm, layout: TN, n: 12608, bias: fp16, weight: 12}
    problems:
      - {m: 2304, k: 768, tag: qkv}
      - {m: 768, k: 768, tag: projection}
      - {m: 3072, k: 768, activation: gelu, tag: mlp}
      - {m: 768, k: 3072, tag: mlp}
  - {op: attention, layout: BSHD, batch: 64, heads: 12, head_dim: 64, seq_q: 197, seq_k: 197, tag: attention, weight: 12}
  - {op: gemm, layout: TN, m: 1000, n: 64, k: 768, bias: fp16, tag: classifier}
