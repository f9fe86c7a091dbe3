# MI100. Its bf16 MFMA has an older form, which temper/mma.h does not use.
family: cdna
rocm: {5.0: [gfx908]}
wave_size: 64
registers: 131072
lds_kib: 64
usual_card: {compute_units: 120, l2_mib: 8}
cards:
  gfx908: {MI100: 120}
matrix_types: [fp16, fp32, int8]
dot_types: [fp16, int8]
features: [buffer_loads]
