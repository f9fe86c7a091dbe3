# RDNA 3 and 3.5.
family: gfx11
rocm: {5.7: [gfx1100, gfx1101, gfx1102, gfx1103], 6.3: [gfx1150, gfx1151, gfx1152]}
wave_size: 32
registers: 131072  # at least; the larger cards have half as many again
lds_kib: 64
usual_card: {compute_units: 48, l2_mib: 8}  # a round figure for the family
infinity_cache_mib: 96  # of the largest cards
cards:
  gfx1100: {RX 7900 XTX: 48, RX 7900 XT: 42, RX 7900 GRE: 40, W7900: 48, W7800: 35}
  gfx1101: {RX 7800 XT: 30, RX 7700 XT: 27, W7700: 24}
  gfx1102: {RX 7600: 16}
  gfx1151: {Radeon 8060S: 20}
matrix_types: [fp16, bf16, int8]
dot_types: [fp16, int8]
features: [buffer_loads]

# From the published rates of an RX 7900 XTX, and fitted to no time: see docs/fit.md.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 720, partial_bytes_per_ns: 250, partial_sums_per_ns: 63,
        widened_per_ns: 90}
  gemm_mma: {work_per_ns: 2000, load_work: 410, byte_percent: 200}
  gemm_tiled: {work_per_ns: 1000}
  gemv: {work_per_ns: 200, sums_per_ns: 19, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 90}
  conv_implicit: {work_per_ns: 2000, load_work: 510, vector_unit_work: 8}
  conv_direct: {products_per_ns: 8, product_ns: 13, memory_elements_per_ns: 360, waited_per_ns: 8, weights_per_ns: 720,
                partial_weights_per_ns: 180}
  conv_depthwise: {work_per_ns: 200}
  conv_depthwise_looped: {work_per_ns: 200, latency_ns: 160, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 500, chain_ps: 620, weight_ns: 6}
  conv_plain: {term_ns: 650}
  attention_mma: {work_per_ns: 510, block_ns: 1000}
