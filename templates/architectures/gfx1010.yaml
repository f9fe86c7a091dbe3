# RDNA 1 without dot products.
also: [gfx1013]
family: gfx10
rocm: {5.2: [gfx1010, gfx1013]}
wave_size: 32
registers: 131072
lds_kib: 64
usual_card: {compute_units: 20, l2_mib: 4}
cards:
  gfx1010: {RX 5700 XT: 20, RX 5700: 18}
features: [buffer_loads]
