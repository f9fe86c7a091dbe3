# Serving on one GPU: 28 layers, 3584 wide, an MLP of 18944, 28 query and 4 key heads of 128, and 152064 tokens.
# Weights count calls for a prompt of 2048 tokens, and then 256 steps at each batch size.
name: Qwen2.5 7B
defaults: {dtype: bf16}
problems:
  - defaults: {op: gemm, layout: TN, n: 2048, tag: prefill, weight: 28}
    problems: &layer
      - {m: 4608, k: 3584, bias: bf16}  # q, k and v
      - {m: 3584, k: 3584}              # attention's output
      - {m: 37888, k: 3584}             # gate and up
      - {m: 3584, k: 18944}             # down
  - defaults: {op: gemm, layout: TN, n: [1, 8, 32], tag: decode, weight: 7168}
    problems: *layer
  - {op: gemm, layout: TN, m: 152064, n: [1, 8, 32], k: 3584, tag: logits, weight: 256}
  - defaults: {op: attention, layout: BSHD, heads: 28, kv_heads: 4, head_dim: 128, seq_k: 2048}
    problems:
      - {seq_q: 2048, mask: causal, tag: prefill, weight: 28}
      - {seq_q: 1, batch: [1, 8, 32], tag: decode, weight: 7168}
