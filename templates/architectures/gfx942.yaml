# MI300 and MI325.
also: [gfx940, gfx941]
family: cdna
rocm: {6.0: [gfx942]}
wave_size: 64
registers: 131072
lds_kib: 64
dies: 8
usual_card: {compute_units: 304, l2_mib: 4}  # each die has an L2 of its own
infinity_cache_mib: 256
cards:
  gfx942: {MI300X: 304, MI325X: 304, MI300A: 228, MI308X: 80}
matrix_types: [fp16, bf16, fp32, xf32, fp64, int8, e4m3fnuz, e5m2fnuz]
dot_types: [fp16, int8]
features: [buffer_loads, unified_registers, deep_int8_mfma]

# From the published rates of an MI300X, and fitted to no time: see docs/fit.md.
# The constants in the CDNA templates' own descriptors are this architecture's.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 4000, partial_bytes_per_ns: 1400, partial_sums_per_ns: 350,
        widened_per_ns: 500}
  gemm_mma: {work_per_ns: 2100, load_work: 820, wide_type_percent: 400, memory_bytes_per_ns: 2800, latency_ns: 930}
  gemm_tiled: {work_per_ns: 430, memory_bytes_per_ns: 2800, latency_ns: 930}
  gemv: {work_per_ns: 86, sums_per_ns: 8, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 500}
  attention_cdna: {block_ns: 2000}
  conv_implicit: {work_per_ns: 2100, load_work: 1000, vector_unit_work: 20}
  conv_direct: {products_per_ns: 17, product_ns: 12, memory_elements_per_ns: 2000, waited_per_ns: 7,
                weights_per_ns: 4000, partial_weights_per_ns: 1000}
  conv_depthwise: {work_per_ns: 86}
  conv_depthwise_looped: {work_per_ns: 86, latency_ns: 190, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 2400, chain_ps: 3000, weight_ns: 8}
  conv_plain: {term_ns: 650}
  attention_mma: {work_per_ns: 563, block_ns: 1000}
