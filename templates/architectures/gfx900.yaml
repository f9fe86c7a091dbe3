# Vega 10, and the APUs like it.
also: [gfx902, gfx904, gfx909, gfx90c]
family: gcn
rocm: {5.0: [gfx900, gfx902, gfx904, gfx909, gfx90c]}
wave_size: 64
registers: 65536
lds_kib: 64
usual_card: {compute_units: 64, l2_mib: 4}
cards:
  gfx900: {MI25: 64, RX Vega 64: 64}
features: [buffer_loads]
