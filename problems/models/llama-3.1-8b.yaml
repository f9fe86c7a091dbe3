# Serving on one GPU: 32 layers, 4096 wide, an MLP of 14336, 32 query and 8 key heads of 128, and 128256 tokens.
# Weights count calls for a prompt of 2048 tokens, and then 256 steps at each batch size.
name: Llama 3.1 8B
defaults: {dtype: bf16}
problems:
  - defaults: {op: gemm, layout: TN, n: 2048, tag: prefill, weight: 32}
    problems: &layer
      - {m: 6144, k: 4096}   # q, k and v
      - {m: 4096, k: 4096}   # attention's output
      - {m: 28672, k: 4096}  # gate and up
      - {m: 4096, k: 14336}  # down
  - defaults: {op: gemm, layout: TN, n: [1, 8, 32], tag: decode, weight: 8192}
    problems: *layer
  - {op: gemm, layout: TN, m: 128256, n: [1, 8, 32], k: 4096, tag: logits, weight: 256}
  - defaults: {op: attention, layout: BSHD, heads: 32, kv_heads: 8, head_dim: 128, seq_k: 2048}
    problems:
      - {seq_q: 2048, mask: causal, tag: prefill, weight: 32}
      - {seq_q: 1, batch: [1, 8, 32], tag: decode, weight: 8192}
