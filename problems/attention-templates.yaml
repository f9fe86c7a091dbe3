# Small, ragged problems that reach every path of the attention templates:
#   temper check problems/attention-templates.yaml
name: attention-templates
defaults: {op: attention, dtype: fp16, head_dim: 40}
problems:
  - {heads: 2, seq_q: [0, 1, 67], seq_k: [0, 77]}
  - {batch: 2, heads: 6, kv_heads: 2, seq_q: 23, seq_k: 131, mask: [causal, causal_bottom_right], layout: BSHD, lse: true}
  # More queries than keys leaves rows that see nothing.
  - {heads: 1, seq_q: 150, seq_k: 70, mask: causal_bottom_right, lse: true, scale: 0.3}
  - {heads: 1, seq_q: 150, seq_k: 170, mask: [none, causal], window: 19}
  # Two tiles of eight waves for each of eight heads of the keys, which is one for each die of an MI300.
  - {batch: 2, heads: 4, seq_q: 260, seq_k: 33, head_dim: 8, scale: -0.5, templates: {attention_cdna: {waves: [8]}}}
  # Packed sequences, of which the first is empty.
  - {batch: 4, heads: 2, kv_heads: 1, seq_q: 50, seq_k: 90, varlen: true, total_q: 95, total_k: 170, lse: true,
     mask: [none, causal_bottom_right]}
  - {batch: 3, heads: 4, kv_heads: 1, seq_q: 2, seq_k: 300, varlen: true, total_k: 500, lse: true,
     templates: {attention_mma: {split_k: [4]}, attention_cdna: {split_k: [4]}, attention_hopper: {is_split: [1]}}}
  - {dtype: bf16, head_dim: 128, batch: 2, heads: 2, seq_q: 35, seq_k: [70, 72], bias: bf16, bias_stride_batch: 0,
     mask: causal}
  - {dtype: bf16, head_dim: 72, heads: 2, seq_q: 40, seq_k: 45, templates: {attention_mma: {aligned: [0], wave_q: [32]}}}
  - {head_dim: 256, heads: 1, seq_q: 20, seq_k: 45}
