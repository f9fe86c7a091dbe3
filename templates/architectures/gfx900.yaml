# Vega 10, and the APUs like it.
also: [gfx902, gfx904, gfx909, gfx90c]
family: gcn
rocm: {5.0: [gfx900, gfx902, gfx904, gfx909, gfx90c]}
wave_size: 64
registers: 65536
lds_kib: 64
usual_card: {compute_units: 64, l2_mib: 4}
cards:
  gfx900: {MI25: 64, RX Vega 64: 64}
features: [buffer_loads]

# From the published rates of an MI25, and fitted to no time: see docs/fit.md.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 360, partial_bytes_per_ns: 130, partial_sums_per_ns: 31,
        widened_per_ns: 45}
  gemm_tiled: {work_per_ns: 310}
  gemv: {work_per_ns: 61, sums_per_ns: 6, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 45}
  conv_implicit: {work_per_ns: 610, load_work: 260, vector_unit_work: 8}
  conv_depthwise: {work_per_ns: 61}
  conv_depthwise_looped: {work_per_ns: 61, latency_ns: 270, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 3300, chain_ps: 4200, weight_ns: 11}
  conv_plain: {term_ns: 650}
