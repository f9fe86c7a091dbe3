# Volta and Turing. temper/mma.h does not use their tensor cores.
family: nvidia
wave_size: 32
registers: 65536
lds_kib: 64
usual_card: {compute_units: 80, l2_mib: 6}
cards:
  sm_70: {V100: 80}
  sm_75: {T4: 40}
dot_types: [int8]
