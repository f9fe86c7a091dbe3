# Quantised linear layers of Llama-3-8B. They stand apart from gemm.yaml, so that its tags keep their meaning.
name: gemm-8bit
defaults: {op: gemm, layout: TN, m: 6144, n: [32, 4096], k: 4096}
problems:
  - {tag: fp8, dtype: e4m3, out_dtype: bf16, scale_a: tensor, scale_b: tensor}
  - {tag: fp8, dtype: e4m3, out_dtype: bf16, scale_a: row, scale_b: row}
  - {tag: int8, dtype: int8}
