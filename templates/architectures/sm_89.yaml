# Ada.
family: nvidia
wave_size: 32
registers: 65536
lds_kib: 99
usual_card: {compute_units: 142, l2_mib: 96}
cards:
  sm_89: {L4: 58, L40S: 142, RTX 4090: 128}
matrix_types: [fp16, bf16, xf32, fp64, int8, e4m3, e5m2]
dot_types: [int8]
features: [async_copies]
