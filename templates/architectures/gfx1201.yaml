# RDNA 4.
also: [gfx1200]
family: gfx12
rocm: {6.3: [gfx1200, gfx1201]}
wave_size: 32
registers: 131072  # at least
lds_kib: 64
usual_card: {compute_units: 48, l2_mib: 8}  # a round figure for the family
infinity_cache_mib: 64  # of the largest cards
cards:
  gfx1201: {RX 9070 XT: 32, RX 9070: 28, R9700: 32}
  gfx1200: {RX 9060 XT: 16}
matrix_types: [fp16, bf16, int8, e4m3, e5m2]
dot_types: [fp16, int8]
features: [buffer_loads]

# From the published rates of an RX 9070 XT, and fitted to no time: see docs/fit.md.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 480, partial_bytes_per_ns: 170, partial_sums_per_ns: 42,
        widened_per_ns: 60}
  gemm_mma: {work_per_ns: 4900, load_work: 820}
  gemm_tiled: {work_per_ns: 1200}
  gemv: {work_per_ns: 240, sums_per_ns: 22, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 60}
  conv_implicit: {work_per_ns: 4900, load_work: 1000, vector_unit_work: 16}
  conv_direct: {products_per_ns: 19, product_ns: 5, memory_elements_per_ns: 240, waited_per_ns: 8, weights_per_ns: 480,
                partial_weights_per_ns: 120}
  conv_depthwise: {work_per_ns: 240}
  conv_depthwise_looped: {work_per_ns: 240, latency_ns: 130, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 420, chain_ps: 530, weight_ns: 5}
  conv_plain: {term_ns: 650}
  attention_mma: {work_per_ns: 1200, block_ns: 1000}
