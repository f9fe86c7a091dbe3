# RDNA 1 without dot products.
also: [gfx1013]
family: gfx10
rocm: {5.2: [gfx1010, gfx1013]}
wave_size: 32
registers: 131072
lds_kib: 64
usual_card: {compute_units: 20, l2_mib: 4}
cards:
  gfx1010: {RX 5700 XT: 20, RX 5700: 18}
features: [buffer_loads]

# From the published rates of an RX 5700 XT, and fitted to no time: see docs/fit.md.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 340, partial_bytes_per_ns: 120, partial_sums_per_ns: 30,
        widened_per_ns: 42}
  gemm_tiled: {work_per_ns: 780}
  gemv: {work_per_ns: 160, sums_per_ns: 14, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 42}
  conv_implicit: {work_per_ns: 1600, load_work: 510, vector_unit_work: 8}
  conv_depthwise: {work_per_ns: 160}
  conv_depthwise_looped: {work_per_ns: 160, latency_ns: 210, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 660, chain_ps: 820, weight_ns: 8}
  conv_plain: {term_ns: 650}
