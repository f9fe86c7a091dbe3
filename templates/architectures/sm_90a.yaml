# H100 and H200.
family: nvidia
wave_size: 32
registers: 65536
lds_kib: 227
usual_card: {compute_units: 132, l2_mib: 50}
cards:
  sm_90a: {H100: 132, H100 SXM: 132, H100 PCIe: 114, H200: 132, GH200: 132}
matrix_types: [fp16, bf16, xf32, fp64, int8, e4m3, e5m2]
dot_types: [int8]
features: [async_copies, dependent_launches]

# From `temper fit` on an H200: see docs/fit.md. The constants in the Hopper templates' own descriptors are too.
constants:
  attention_mma:
    {launch_ns: 5460, reduce_ns: 574, partial_sums_per_ns: 89, memory_bytes_per_ns: 4050, latency_ns: 1390,
     work_per_ns: 665, softmax_work: 39, load_rows: 2, block_ns: 844}
  conv_depthwise_looped:
    {launch_ns: 2090, turn_ns: 1220, reduce_ns: 959, partial_sums_per_ns: 62, memory_bytes_per_ns: 3240,
     work_per_ns: 185, thread_work: 249, step_work: 21, gradient_step_work: 79, load_work: 12, latency_ns: 426}
  conv_depthwise_staged:
    {launch_ns: 2380, overlap: 3, memory_bytes_per_ns: 4390, weight_ns: 5, tile_instructions: 142, issue_ps: 643,
     chain_ps: 795, latency_ns: 631}
  conv_direct:
    {launch_ns: 3620, overlap: 4, memory_elements_per_ns: 1950, partial_weights_per_ns: 767, weights_per_ns: 5530,
     products_per_ns: 17, product_ns: 8, latency_ns: 1260, async_move_work: 5, move_work: 12, row_work: 138}
  conv_implicit:
    {launch_ns: 796, next_launch_ns: 1950, partial_bytes_per_ns: 5970, widened_per_ns: 868, latency_ns: 619,
     barrier_ns: 170, step_ns: 3, work_per_ns: 9770, vector_unit_work: 55, index_work: 53, round_ns: 3790,
     load_work: 2030, outputs_per_ns: 76, strided_percent: 1450, part_ns: 117, block_ns: 240}
  conv_plain:
    {launch_ns: 667, reduce_ns: 1500, term_ns: 269, block_ns: 6760}
  elementwise_vector:
    {launch_ns: 1750, memory_bytes_per_ns: 4250}
  gemm_mma:
    {launch_ns: 3050, reduce_ns: 356, partial_bytes_per_ns: 1070, memory_bytes_per_ns: 3730, block_ns: 92, step_ns: 10,
     work_per_ns: 9020, byte_percent: 379, wide_type_percent: 331, load_work: 1640, outputs_per_ns: 5, latency_ns: 850}
  gemm_tiled:
    {launch_ns: 2280, reduce_ns: 208, partial_bytes_per_ns: 1790, memory_bytes_per_ns: 3200, block_ns: 38,
     work_per_ns: 965, load_work: 70, outputs_per_ns: 6, join_ns: 328, barrier_ns: 126, latency_ns: 492, read_c_ns: 119,
     overlap: 2}
  gemv:
    {launch_ns: 2220, reduce_ns: 912, partial_bytes_per_ns: 965, memory_bytes_per_ns: 4990, wasted_bytes: 17,
     work_per_ns: 228, element_work: 2, load_work: 17, wide_load_work: 20, thread_work: 4, sums_per_ns: 20,
     latency_ns: 372, block_ns: 100, resident_registers: 63000, overlap: 249}
