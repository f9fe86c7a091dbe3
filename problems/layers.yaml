# Plausible layers, far too many to tune. grid.yaml has those whose entries guide the most others.
# The weights even out rows of unequal lengths.
name: layers
problems:
  # Linear layers, with their inputs' gradients in NN.
  - {op: gemm, dtype: fp16, layout: NN, m: [640, 1152, 1920, 3328, 5376, 9472], n: [1, 3, 6, 12, 28, 56, 100, 180, 330, 600], k: [384, 896, 1664, 3328, 6400]}
  - {op: gemm, dtype: fp16, layout: [NN, TN], m: [640, 1152, 1920, 3328, 5376], n: [1100, 1900, 3400, 5900, 10500, 19000, 36000], k: [160, 640, 1152, 2304, 4352], weight: 1.5}
  - {op: gemm, dtype: fp16, layout: TN, m: [5376, 9472, 13312, 18944, 27648, 37888, 53248], n: [6, 20, 44, 76, 108, 140, 172, 204, 244, 330, 520], k: [1152, 3584, 7168], weight: 1.5}
  - {op: gemm, dtype: fp16, layout: TN, m: [3584, 5120, 7168], n: [6, 20, 44, 76, 108, 140, 172, 204, 244, 330], k: [13824, 26624], weight: 1.5}
  - {op: gemm, dtype: fp16, layout: [NN, TN], m: [1152, 2304], n: [28, 100, 330, 1100, 3400], k: [15360, 30528]}
  - {op: gemm, dtype: fp16, layout: TN, m: [384, 640, 1152], n: [3, 12, 28, 56, 100, 180, 330, 600], k: [384, 896, 2304]}
  - {op: gemm, dtype: fp16, layout: TN, m: 30528, n: [900, 2100, 4400], k: [896, 1280], weight: 3}
  - {op: gemm, dtype: bf16, layout: TN, bias: bf16, activation: [none, gelu], m: [768, 2304, 3072], n: [197, 788, 3152, 12608], k: [768, 3072], weight: 2}

  # Their weights' gradients, whose k counts tokens.
  - {op: gemm, dtype: fp16, layout: NT, m: [384, 768, 1152, 2304, 4352], n: [768, 1152, 2304, 4352], k: [72, 264, 776, 1544, 2824, 5128, 9224, 20488], weight: 1.5}
  - {op: gemm, dtype: fp16, layout: NT, m: [768, 1280], n: [15360, 30528], k: [264, 1544, 5128], weight: 2}
  - {op: gemm, dtype: fp16, layout: NT, m: [384, 1152, 3328], n: [8, 24, 56, 136], k: [384, 1152, 4352]}
  - {op: gemm, dtype: fp16, layout: NT, m: [1664, 3328, 6400], n: [3001, 6501], k: [1152, 2816], weight: 3}

  # Few outputs, odd sides, long sums and batches.
  - {op: gemm, dtype: [fp16, fp32], layout: [NN, TN], m: [37, 88, 160], n: [1, 600, 1900, 7500], k: [1152, 3328], weight: 1.5}
  - {op: gemm, dtype: [fp16, fp32], layout: [NN, TN], m: [384, 1152], n: [1, 3, 6, 12, 24], k: [100000, 400000], weight: 2}
  - {op: gemm, dtype: fp16, layout: [NN, NT, TN], m: [64, 136, 384], n: [64, 136, 384], k: [64, 136], batch: [48, 384]}

  - {op: gemm, dtype: fp32, layout: [NN, TN], m: [640, 1152, 1920, 3328, 6400], n: [1, 3, 6, 12, 28, 56, 120, 260, 600, 1400, 3400], k: [384, 1152, 2816]}
  - {op: gemm, dtype: fp32, layout: [NN, NT, TN], beta: 1, m: [1, 96, 480, 960, 1920], n: [24, 96, 240, 480, 960, 1920], k: [1, 24, 96, 240, 576, 1536], weight: 0.7}
  - {op: gemm, dtype: fp32, layout: [NN, NT, TN], m: [640, 1920], n: [3001, 6500], k: [896, 2304], weight: 2}

  # Convolutional networks, stage by stage.
  - {op: conv, dtype: fp16, layout: [NCHW, NHWC], direction: &all [fwd, bwd_data, bwd_weight], n: &batch [48, 192], c: [64, 160], k: [48, 224], input: 56x56, filter: 1x1, weight: 2}
  - {op: conv, dtype: fp16, layout: [NCHW, NHWC], direction: *all, n: *batch, c: [116, 384], k: [116, 448], input: 28x28, filter: 1x1, weight: 2}
  - {op: conv, dtype: fp16, layout: [NCHW, NHWC], direction: *all, n: *batch, c: [232, 768], k: [160, 896], input: 14x14, filter: 1x1, weight: 2}
  - {op: conv, dtype: fp16, layout: [NCHW, NHWC], direction: *all, n: *batch, c: [448, 1536], k: [160, 1536], input: 7x7, filter: 1x1, weight: 2}
  - {op: conv, dtype: fp16, layout: [NCHW, NHWC], direction: *all, n: *batch, c: 384, k: 768, input: [56x56, 14x14], filter: 1x1, stride: 2, weight: 2}
  - {op: conv, dtype: fp16, layout: [NCHW, NHWC], direction: *all, n: *batch, c: [64, 128], k: [32, 96], input: 56x56, filter: 3x3, pad: 1, weight: 1.5}
  - {op: conv, dtype: fp16, layout: [NCHW, NHWC], direction: *all, n: *batch, c: [128, 384], k: [32, 384], input: [28x28, 14x14, 7x7], filter: 3x3, pad: 1}
  - {op: conv, dtype: fp16, layout: [NCHW, NHWC], direction: *all, n: *batch, c: 192, k: 192, input: [56x56, 14x14], filter: 3x3, stride: 2, pad: 1, weight: 2}
  - {op: conv, dtype: fp16, layout: NCHW, direction: *all, n: 96, c: 3, k: 48, input: 224x224, filter: 3x3, stride: [1, 2], pad: 1, weight: 5}
  - {op: conv, dtype: [fp16, fp32], layout: NCHW, direction: *all, n: 96, c: 3, k: 64, input: 224x224, filter: 7x7, stride: 2, pad: 3, weight: 5}
  - {op: conv, dtype: fp32, layout: NCHW, direction: *all, n: &small [6, 48, 192], c: [48, 192], k: [96, 192], input: 56x56, filter: 1x1, weight: 1.5}
  - {op: conv, dtype: fp32, layout: NCHW, direction: *all, n: *small, c: [192, 768], k: [192, 768], input: [14x14, 7x7], filter: 1x1, weight: 1.5}
  - {op: conv, dtype: fp32, layout: NCHW, direction: *all, n: 96, c: 384, k: 768, input: 28x28, filter: 1x1, stride: 2, weight: 5}
  - {op: conv, dtype: fp32, layout: NCHW, direction: *all, n: *batch, c: 64, k: 64, input: 48x48, filter: 3x3, stride: [1, 2], pad: 1, weight: 2.5}
  - {op: conv, dtype: fp32, layout: NCHW, direction: *all, n: *batch, c: 384, k: 384, input: [14x14, 7x7], filter: 3x3, pad: 1, weight: 2}
  - {op: conv, dtype: [fp16, fp32], layout: NCHW, direction: *all, n: *small, c: 58, k: 58, groups: 58, input: [112x112, 28x28], filter: 3x3, stride: [1, 2], pad: 1, weight: 1.5}
  - {op: conv, dtype: [fp16, fp32], layout: NCHW, direction: *all, n: *small, c: 384, k: 384, groups: 384, input: [14x14, 7x7], filter: 3x3, stride: [1, 2], pad: 1, weight: 1.5}
  - {op: conv, dtype: fp16, layout: NHWC, direction: *all, n: 96, c: 192, k: 192, groups: 192, input: [56x56, 14x14], filter: 3x3, stride: [1, 2], pad: 1, weight: 2.5}
  - {op: conv, dtype: fp16, layout: [NCHW, NHWC], direction: *all, n: 96, c: 384, k: 384, groups: 48, input: [56x56, 14x14], filter: 3x3, stride: [1, 2], pad: 1, weight: 2}

  # Attention: prefill, images and decoding.
  - {op: attention, dtype: bf16, batch: [1, 4, 16], heads: 24, kv_heads: [24, 4], seq_q: 640, seq_k: 640, head_dim: [64, 128], mask: causal, weight: 2}
  - {op: attention, dtype: bf16, batch: [1, 4], heads: 24, kv_heads: [24, 4], seq_q: 2560, seq_k: 2560, head_dim: [64, 128], mask: causal, weight: 2}
  - {op: attention, dtype: fp16, batch: [2, 12, 64], heads: 12, seq_q: 144, seq_k: 144, head_dim: 64, weight: 3}
  - {op: attention, dtype: fp16, batch: [2, 12], heads: 16, seq_q: 577, seq_k: [77, 577], head_dim: [64, 80], weight: 3}
  - {op: attention, dtype: bf16, batch: [1, 4, 16, 64], heads: 24, kv_heads: [24, 4], seq_q: 1, seq_k: [160, 640, 2560, 10240], head_dim: [64, 128], weight: 1.5}
