# Small, ragged problems that reach every path of the portable templates. Any device can check the whole file:
#   temper check problems/templates.yaml
# The tests check each item on the emulated device that its tag names.
name: templates
defaults: {op: gemm}
problems:
  # Sizes 0 and 1, primes, and a tile plus and minus one. The parameters are fixed, so that the code is shared.
  - {tag: gfx90a, dtype: fp16, layout: NT, m: [0, 31, 33], n: [1, 33], k: [0, 65],
     templates: {gemm_mma: {tile_m: [32], tile_n: [32], vector_a: [1], vector_b: [1]},
                 gemm_tiled: {tile_m: [16], tile_n: [16], vector_a: [1], vector_b: [1]},
                 gemv: {swapped: [0], vectors: [4], width: [1], lanes: [16]}}}
  - {tag: sm_89, dtype: bf16, layout: TN, m: [1, 33], n: [0, 31], k: [1, 63],
     templates: {gemm_mma: {tile_m: [32], tile_n: [32], vector_a: [1], vector_b: [1]},
                 gemm_tiled: {tile_m: [16], tile_n: [16], vector_a: [1], vector_b: [1]},
                 gemv: {swapped: [1], vectors: [4], width: [1], lanes: [16]}}}

  # Every layout, with whole vectors, padded leading dimensions, batches, alpha and beta.
  - {tag: gfx942, dtype: bf16, layout: [NN, TT], m: 72, n: 40, k: 136, batch: 2, lda: 144, ldb: 152, ldc: 76, ldd: 80,
     alpha: 2, beta: 3}
  - {tag: sm_89, dtype: bf16, layout: [NN, TT], m: 40, n: 72, k: 264, batch: 2, lda: 272, ldb: 280, ldc: 44, ldd: 41,
     alpha: 2, beta: 3}
  - {tag: gfx1100, dtype: fp16, layout: [NT, TN], m: 72, n: 40, k: 136, lda: 144, ldb: 152}
  - {tag: gfx1030, dtype: fp16, layout: [NT, TN], m: 72, n: 40, k: 72, lda: 80, ldb: 88}

  # The largest tiles, the other schedule, and loads that are not buffer loads.
  - {tag: gfx942, dtype: bf16, layout: NT, m: 136, n: 136, k: 72,
     templates: {gemm_mma: {tile_m: [128], tile_n: [128], mma_size: [32], stages: [2], schedule: [interwave]},
                 gemm_tiled: {tile_m: [256], tile_n: [128], buffer_loads: [0]}}}

  # Sides, and counts of waves, that are not powers of two.
  - {tag: gfx942, dtype: bf16, layout: TN, m: 200, n: 130, k: 96,
     templates: {gemm_mma: {tile_m: [96], tile_n: [64], waves_m: [2], waves_n: [2], depth: [32], stages: [1]},
                 gemm_tiled: {tile_m: [96], tile_n: [48]}}}
  - {tag: sm_89, dtype: fp16, layout: NT, m: 200, n: 136, k: 200,
     templates: {gemm_mma: {tile_m: [144], tile_n: [80], waves_m: [3], waves_n: [1], stream_k: [1]},
                 gemm_tiled: {tile_m: [80], tile_n: [192]}}}
  - {tag: gfx1201, dtype: fp16, layout: NT, m: 166, n: 136, k: 72,
     templates: {gemm_mma: {tile_m: [160], tile_n: [64], waves_m: [2], waves_n: [2], depth: [32]}}}
  - {tag: gfx1030, op: conv, dtype: fp16, layout: NHWC, direction: fwd, n: 2, c: 8, k: 52, input: 7x9, filter: 3,
     templates: {conv_implicit: {tile_m: [48], tile_n: [80], waves_m: [3], waves_n: [1]}}}
  - {tag: gfx1100, op: attention, dtype: fp16, heads: 2, seq_q: 70, seq_k: 200, head_dim: 64,
     templates: {attention_mma: {waves: [5], tile_k: [96]}}}

  # Eight waves that alternate, with sides that are no power of two, three splits and a staggered k.
  - {tag: gfx942, dtype: fp16, layout: NT, m: 264, n: 232, k: 601,
     templates: {gemm_cdna: {tile_m: [256], tile_n: [224], waves_m: [4], split_k: [3], stagger: [32]}}}

  # Split-K and Stream-K.
  - {tag: gfx90a, dtype: fp16, layout: TN, m: 37, n: 24, k: 520, beta: 1,
     templates: {gemm_mma: {split_k: [32]}, gemm_tiled: {split_k: [4]}}}
  - {tag: gfx90a, dtype: fp16, layout: NN, m: [88, 90], n: 33, k: 328, batch: 3, beta: 1,
     templates: {gemm_mma: {tile_m: [32], tile_n: [32], vector_a: [2], stream_k: [1]}}}
  - {tag: sm_89, dtype: bf16, layout: NT, m: 72, n: 136, k: 328,
     templates: {gemm_mma: {tile_m: [64], tile_n: [64], stream_k: [1]}}}

  # The other types, scales and epilogues.
  - {tag: gfx90a, dtype: fp64, layout: NN, m: 38, n: 19, k: 42, bias: fp64, activation: gelu}
  - {tag: gfx90a, dtype: int8, layout: TT, m: 37, n: 48, k: 144}
  - {tag: gfx942, dtype: fp32, compute: [fp32, xf32], layout: TT, m: 37, n: 36, k: 76, activation: silu}
  - {tag: gfx942, dtype: e4m3fnuz, b_dtype: e5m2fnuz, out_dtype: bf16, layout: TN, m: 37, n: 19, k: 144,
     scale_a: row, scale_b: tensor, bias: bf16, activation: relu}
  - {tag: gfx1030, dtype: int8, layout: NN, m: 48, n: 19, k: 144}
  - {tag: gfx1201, dtype: bf16, out_dtype: fp32, layout: NN, m: 72, n: 37, k: 136}
  - {tag: gfx1201, dtype: e4m3, out_dtype: fp16, layout: TT, m: 37, n: 48, k: 144, scale_a: tensor, scale_b: row}
  - {tag: sm_89, dtype: e5m2, b_dtype: e4m3, out_dtype: fp32, layout: TN, m: 37, n: 19, k: 272}
  - {tag: sm_89, dtype: int8, layout: NT, m: 48, n: 80, k: 131}
  - {tag: sm_89, dtype: fp64, layout: NN, m: 38, n: 19, k: 42}

  # The skinny GEMM, with either operand as the tokens, k contiguous or not, and waves that run out of k.
  - {tag: gfx942, dtype: bf16, layout: NN, m: 136, n: 19, k: 1000, beta: 1, templates: [gemm_skinny]}
  - {tag: gfx90a, dtype: fp16, layout: TN, m: 35, n: 148, k: 4104, batch: 2, lda: 5120,
     templates: {gemm_skinny: {tile_m: [48], tile_n: [32], waves: [3], split_k: [3], stagger: [32]}}}

  # GEMV in both operand orders.
  - {tag: gfx942, dtype: bf16, layout: [NN, TN], m: 136, n: 1, k: 520, beta: 2}
  - {tag: gfx1030, dtype: fp16, layout: [NN, NT], m: 3, n: 72, k: 1032, batch: 2, templates: {gemv: {split_k: [2]}}}

  # Depthwise convolution that loops over its filter: vectors along channels and along rows, phases, and a multiplier.
  - {tag: gfx1201, op: conv, dtype: bf16, layout: NDHWC, direction: [bwd_data, bwd_weight], n: 2, c: 12, k: 12,
     groups: 12, input: 5x6x19, filter: 3x2x7, stride: 2x1x2, pad: 1x0x3}
  - {tag: gfx1100, op: conv, dtype: fp16, layout: NCHW, direction: [fwd, bwd_data, bwd_weight], n: 2, c: 3, k: 3,
     groups: 3, input: 9x40, filter: 5x35, pad: 2x17}
  - {tag: gfx1030, op: conv, dtype: fp32, layout: NHWC, direction: fwd, n: 2, c: 5, k: 15, groups: 5, input: 7x9,
     filter: 3, pad: 2, dilation: 2, bias: fp32, activation: relu}

  # Element-wise.
  - {tag: gfx1100, op: elementwise, dtype: fp16, function: add, size: [0, 1, 4095, 4097]}
  - {tag: gfx1100, op: elementwise, dtype: bf16, function: [mul, min, max], size: 10007, alpha1: 2, alpha2: -3, beta: 1}
  - {tag: gfx1201, op: elementwise, dtype: fp32, function: [scale, set], size: 10007, alpha1: 0.5,
     templates: {elementwise_vector: {width: [1], rounds: [1]}}}
  - {tag: gfx1201, op: elementwise, dtype: int8, function: add, size: 10007, beta: 2,
     templates: {elementwise_vector: {streaming: [1]}}}
  - {tag: sm_89, op: elementwise, dtype: [e4m3, e5m2], function: add, size: 10007}

  # The implicit GEMM's Stream-K, with whole tiles, with shares that span two tiles, and with many shares of one.
  - {tag: gfx90a, op: conv, dtype: fp16, layout: NHWC, direction: bwd_weight, n: 3, c: 20, k: 44, input: 11x10,
     filter: 3, templates: {conv_implicit: {tile_m: [32], tile_n: [32], waves_m: [2], stream_k: [2], persistent: [1]}}}
  - {tag: sm_89, op: conv, dtype: bf16, layout: NHWC, direction: bwd_weight, n: 5, c: 24, k: 136, input: 13x11,
     filter: 1,
     templates: {conv_implicit: {tile_m: [32], tile_n: [64], stream_k: [4], reduction: [tree], loaders: [2]}}}
  # Its schedules and buffer loads, its loaders, and its pieces.
  - {tag: gfx942, op: conv, dtype: bf16, layout: NHWC, direction: fwd, n: 2, c: 24, k: 40, input: 7x9, filter: 3,
     pad: 1, templates: {conv_implicit: {depth: [64], schedule: [intrawave], buffer_loads: [1]}}}
  - {tag: gfx1201, op: conv, dtype: fp16, layout: NHWC, direction: bwd_data, n: 2, c: 24, k: 40, input: 7x9,
     filter: 3, templates: {conv_implicit: {schedule: [interwave], loaders: [4]}}}
  - {tag: sm_89, op: conv, dtype: fp16, layout: NHWC, direction: bwd_data, n: 3, c: 24, k: 40, input: 13x9, filter: 3,
     stride: 2, pad: 1, templates: {conv_implicit: {loaders: [4], piece: [40]}}}
  - {tag: gfx1100, op: conv, dtype: bf16, layout: NCDHW, direction: bwd_weight, n: 3, c: 5, k: 7, input: 4x6x7,
     filter: 2, templates: {conv_implicit: {piece: [200], split_k: [4]}}}
