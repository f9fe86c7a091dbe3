# RDNA 4.
also: [gfx1200]
family: gfx12
rocm: {6.3: [gfx1200, gfx1201]}
wave_size: 32
registers: 131072  # at least
lds_kib: 64
usual_card: {compute_units: 48, l2_mib: 8}  # a round figure for the family
infinity_cache_mib: 64  # of the largest cards
cards:
  gfx1201: {RX 9070 XT: 32, RX 9070: 28, R9700: 32}
  gfx1200: {RX 9060 XT: 16}
matrix_types: [fp16, bf16, int8, e4m3, e5m2]
dot_types: [fp16, int8]
features: [buffer_loads]
