# RDNA 2, and the RDNA 1 that has dot products.
also: [gfx1011, gfx1012]
family: gfx10
rocm: {5.2: [gfx1011, gfx1012, gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036]}
wave_size: 32
registers: 131072
lds_kib: 64
usual_card: {compute_units: 48, l2_mib: 8}  # a round figure for the family
infinity_cache_mib: 128  # of the largest cards
cards:
  gfx1030: {RX 6950 XT: 40, RX 6900 XT: 40, RX 6800 XT: 36, RX 6800: 30, W6800: 30, V620: 36}
  gfx1031: {RX 6700 XT: 20}
  gfx1032: {RX 6600 XT: 16, RX 6600: 14, W6600: 14}
dot_types: [fp16, int8]
features: [buffer_loads]
