# MI210, and one die of an MI250.
family: cdna
rocm: {5.0: [gfx90a]}
wave_size: 64
registers: 131072
lds_kib: 64
usual_card: {compute_units: 104, l2_mib: 8}
cards:
  gfx90a: {MI210: 104, MI250: 104, MI250X: 110}
matrix_types: [fp16, bf16, fp32, fp64, int8]
dot_types: [fp16, int8]
features: [buffer_loads, unified_registers, flushed_subnormals]

# From the published rates of an MI210, and fitted to no time: see docs/fit.md.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 1200, partial_bytes_per_ns: 420, partial_sums_per_ns: 100,
        widened_per_ns: 150}
  gemm_cdna: &cdna {work_per_ns: 1740, byte_percent: 200, fp32_percent: 200, fp64_percent: 100,
                    last_level_bytes_per_ns: 1460, lds_bytes_per_ns: 220, load_ps: 150}
  gemm_skinny: *cdna
  gemm_mma: {work_per_ns: 1400, load_work: 410, byte_percent: 200, wide_type_percent: 200, memory_bytes_per_ns: 840,
             latency_ns: 930}
  gemm_tiled: {work_per_ns: 350, memory_bytes_per_ns: 840, latency_ns: 930}
  gemv: {work_per_ns: 70, sums_per_ns: 6, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 150}
  conv_cdna: {work_per_ns: 920, fp32_work: 4, load_work: 128}
  attention_cdna: {work_per_ns: 435, softmax_work: 37, bias_work: 11, four_waves_percent: 130, block_ns: 2000}
  conv_implicit: {work_per_ns: 1400, load_work: 510, vector_unit_work: 16, fp32_work: 8}
  conv_direct: {products_per_ns: 11, product_ns: 19, memory_elements_per_ns: 600, waited_per_ns: 6,
                weights_per_ns: 1200, partial_weights_per_ns: 300}
  conv_depthwise: {work_per_ns: 70}
  conv_depthwise_looped: {work_per_ns: 70, latency_ns: 240, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 2900, chain_ps: 3700, weight_ns: 9}
  conv_plain: {term_ns: 650}
  attention_mma: {work_per_ns: 435, load_rows: 8, block_ns: 1000}
