# RDNA 3 and 3.5.
family: gfx11
rocm: {5.7: [gfx1100, gfx1101, gfx1102, gfx1103], 6.3: [gfx1150, gfx1151, gfx1152]}
wave_size: 32
registers: 131072  # at least; the larger cards have half as many again
lds_kib: 64
usual_card: {compute_units: 48, l2_mib: 8}  # a round figure for the family
matrix_types: [fp16, bf16, int8]
dot_types: [fp16, int8]
features: [buffer_loads]
