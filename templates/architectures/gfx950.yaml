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
