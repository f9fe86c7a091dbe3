# MI350 and MI355. They have no xf32 instruction.
family: cdna
rocm: {7.0: [gfx950]}
wave_size: 64
registers: 131072
lds_kib: 160
lds_banks: 64
dies: 8
usual_card: {compute_units: 256, l2_mib: 4}  # each die has an L2 of its own
infinity_cache_mib: 256
cards:
  gfx950: {MI350X: 256, MI355X: 256}
matrix_types: [fp16, bf16, fp32, fp64, int8, e4m3, e5m2]
dot_types: [fp16, int8]
features: [buffer_loads, unified_registers, deep_int8_mfma, deep_mfma, direct_lds_loads, transposing_lds_reads,
           lane_swaps, bf16_conversion]

# From the published rates of an MI355X, and fitted to no time: see docs/fit.md.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 6000, partial_bytes_per_ns: 2100, partial_sums_per_ns: 520,
        widened_per_ns: 750}
  gemm_cdna: &cdna {work_per_ns: 7370, fp32_percent: 800, fp64_percent: 800, last_level_bytes_per_ns: 8500,
                    lds_bytes_per_ns: 460, load_ps: 140}
  gemm_skinny: *cdna
  gemm_mma: {work_per_ns: 5900, load_work: 1600, wide_type_percent: 800, memory_bytes_per_ns: 4200, latency_ns: 930}
  gemm_tiled: {work_per_ns: 490, memory_bytes_per_ns: 4200, latency_ns: 930}
  gemv: {work_per_ns: 98, sums_per_ns: 9, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 750}
  conv_cdna: {work_per_ns: 3900, fp32_work: 16, load_work: 512}
  attention_cdna: {work_per_ns: 1843, softmax_work: 107, bias_work: 42, four_waves_percent: 115, block_ns: 2000}
  conv_implicit: {work_per_ns: 5900, load_work: 2000, vector_unit_work: 48, fp32_work: 32}
  conv_direct: {products_per_ns: 46, product_ns: 4, memory_elements_per_ns: 3000, waited_per_ns: 12,
                weights_per_ns: 6000, partial_weights_per_ns: 1500}
  conv_depthwise: {work_per_ns: 98}
  conv_depthwise_looped: {work_per_ns: 98, latency_ns: 170, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 2100, chain_ps: 2600, weight_ns: 7}
  conv_plain: {term_ns: 650}
  attention_mma: {work_per_ns: 1843, block_ns: 1000}
