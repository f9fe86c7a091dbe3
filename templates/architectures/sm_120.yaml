# Blackwell's desktop cards.
also: [sm_121]
family: nvidia
wave_size: 32
registers: 65536
lds_kib: 99
usual_card: {compute_units: 170, l2_mib: 96}
cards:
  sm_120: {RTX 5090: 170}
matrix_types: [fp16, bf16, xf32, fp64, int8, e4m3, e5m2]
dot_types: [int8]
features: [async_copies, dependent_launches]
