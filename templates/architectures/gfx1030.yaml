# RDNA 2, and the RDNA 1 that has dot products.
also: [gfx1011, gfx1012]
family: gfx10
rocm: {5.2: [gfx1011, gfx1012, gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036]}
wave_size: 32
registers: 131072
lds_kib: 64
usual_card: {compute_units: 48, l2_mib: 8}  # a round figure for the family
infinity_cache_mib: 128  # of the largest cards
cards:
  gfx1030: {RX 6950 XT: 40, RX 6900 XT: 40, RX 6800 XT: 36, RX 6800: 30, W6800: 30, V620: 36}
  gfx1031: {RX 6700 XT: 20}
  gfx1032: {RX 6600 XT: 16, RX 6600: 14, W6600: 14}
dot_types: [fp16, int8]
features: [buffer_loads]

# From the published rates of an RX 6900 XT, and fitted to no time: see docs/fit.md.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 380, partial_bytes_per_ns: 130, partial_sums_per_ns: 33,
        widened_per_ns: 48}
  gemm_tiled: {work_per_ns: 920}
  gemv: {work_per_ns: 180, sums_per_ns: 17, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 48}
  conv_implicit: {work_per_ns: 1800, load_work: 510, vector_unit_work: 8}
  conv_depthwise: {work_per_ns: 180}
  conv_depthwise_looped: {work_per_ns: 180, latency_ns: 180, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 560, chain_ps: 690, weight_ns: 7}
  conv_plain: {term_ns: 650}
