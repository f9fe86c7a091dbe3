# MI210, and one die of an MI250.
family: cdna
rocm: {5.0: [gfx90a]}
wave_size: 64
registers: 131072
lds_kib: 64
usual_card: {compute_units: 104, l2_mib: 8}
cards:
  gfx90a: {MI210: 104, MI250: 104, MI250X: 110}
matrix_types: [fp16, bf16, fp32, fp64, int8]
dot_types: [fp16, int8]
features: [buffer_loads, unified_registers, flushed_subnormals]
