# A100.
also: [sm_87]
family: nvidia
wave_size: 32
registers: 65536
lds_kib: 163
usual_card: {compute_units: 108, l2_mib: 40}
cards:
  sm_80: {A100: 108, A30: 56}
matrix_types: [fp16, bf16, xf32, fp64, int8]
dot_types: [int8]
features: [async_copies]
