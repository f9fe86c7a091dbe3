# MI50, MI60 and Radeon VII.
family: gcn
rocm: {5.0: [gfx906]}
wave_size: 64
registers: 65536
lds_kib: 64
usual_card: {compute_units: 60, l2_mib: 4}
cards:
  gfx906: {MI50: 60, MI60: 64, Radeon VII: 60}
dot_types: [fp16, int8]
features: [buffer_loads]
