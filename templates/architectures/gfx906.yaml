# MI50, MI60 and Radeon VII.
family: gcn
rocm: {5.0: [gfx906]}
wave_size: 64
registers: 65536
lds_kib: 64
usual_card: {compute_units: 60, l2_mib: 4}
cards:
  gfx906: {MI50: 60, MI60: 64, Radeon VII: 60}
dot_types: [fp16, int8]
features: [buffer_loads]

# From the published rates of an MI50, and fitted to no time: see docs/fit.md.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 770, partial_bytes_per_ns: 270, partial_sums_per_ns: 67,
        widened_per_ns: 96}
  gemm_tiled: {work_per_ns: 350}
  gemv: {work_per_ns: 71, sums_per_ns: 6, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 96}
  conv_implicit: {work_per_ns: 710, load_work: 260, vector_unit_work: 8}
  conv_depthwise: {work_per_ns: 71}
  conv_depthwise_looped: {work_per_ns: 71, latency_ns: 230, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 2900, chain_ps: 3600, weight_ns: 9}
  conv_plain: {term_ns: 650}
