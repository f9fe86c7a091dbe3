# MI100. Its bf16 MFMA has an older form, which temper/mma.h does not use.
family: cdna
rocm: {5.0: [gfx908]}
wave_size: 64
registers: 131072
lds_kib: 64
usual_card: {compute_units: 120, l2_mib: 8}
cards:
  gfx908: {MI100: 120}
matrix_types: [fp16, fp32, int8]
dot_types: [fp16, int8]
features: [buffer_loads]

# From the published rates of an MI100, and fitted to no time: see docs/fit.md.
constants:
  all: {launch_ns: 2700, next_launch_ns: 2700, reduce_ns: 2700, latency_ns: 650, block_ns: 500, step_ns: 50,
        outputs_per_ns: 8, memory_bytes_per_ns: 920, partial_bytes_per_ns: 320, partial_sums_per_ns: 80,
        widened_per_ns: 120}
  gemm_mma: {work_per_ns: 1200, load_work: 410, byte_percent: 200, wide_type_percent: 200}
  gemm_tiled: {work_per_ns: 310}
  gemv: {work_per_ns: 61, sums_per_ns: 6, resident_registers: 131072}
  elementwise_vector: {loads_per_ns: 120}
  conv_implicit: {work_per_ns: 1200, load_work: 510, vector_unit_work: 16, fp32_work: 8}
  conv_direct: {products_per_ns: 10, product_ns: 21, memory_elements_per_ns: 460, waited_per_ns: 4, weights_per_ns: 920,
                partial_weights_per_ns: 230}
  conv_depthwise: {work_per_ns: 61}
  conv_depthwise_looped: {work_per_ns: 61, latency_ns: 270, turn_ns: 2700}
  conv_depthwise_staged: {issue_ps: 3300, chain_ps: 4200, weight_ns: 11}
  conv_plain: {term_ns: 650}
  attention_mma: {work_per_ns: 310, block_ns: 1000}
