# Ampere, apart from the A100.
also: [sm_88]
family: nvidia
wave_size: 32
registers: 65536
lds_kib: 99
usual_card: {compute_units: 72, l2_mib: 6}
cards:
  sm_86: {A10: 72, A40: 84, RTX 3090: 82}
matrix_types: [fp16, bf16, xf32, fp64, int8]
dot_types: [int8]
features: [async_copies]
