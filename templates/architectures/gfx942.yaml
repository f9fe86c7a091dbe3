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
