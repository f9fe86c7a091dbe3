# Blackwell's data-centre cards.
also: [sm_103, sm_110]
family: nvidia
wave_size: 32
registers: 65536
lds_kib: 227
usual_card: {compute_units: 148, l2_mib: 126}
cards:
  sm_100: {B200: 148}
matrix_types: [fp16, bf16, xf32, fp64, int8, e4m3, e5m2]
dot_types: [int8]
features: [async_copies, dependent_launches]
