# H100 and H200. The descriptors' own constants are this architecture's set.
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
