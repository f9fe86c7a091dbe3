# RDNA 3 and 3.5.
family: gfx11
rocm: {5.7: [gfx1100, gfx1101, gfx1102, gfx1103], 6.3: [gfx1150, gfx1151, gfx1152]}
wave_size: 32
registers: 131072  # at least; the larger cards have half as many again
lds_kib: 64
usual_card: {compute_units: 48, l2_mib: 8}  # a round figure for the family
infinity_cache_mib: 96  # of the largest cards
cards:
  gfx1100: {RX 7900 XTX: 48, RX 7900 XT: 42, RX 7900 GRE: 40, W7900: 48, W7800: 35}
  gfx1101: {RX 7800 XT: 30, RX 7700 XT: 27, W7700: 24}
  gfx1102: {RX 7600: 16}
  gfx1151: {Radeon 8060S: 20}
matrix_types: [fp16, bf16, int8]
dot_types: [fp16, int8]
features: [buffer_loads]
