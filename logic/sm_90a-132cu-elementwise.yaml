format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 62914560, model: "NVIDIA H200"}
op: elementwise
compiler: "NVRTC 13.0"
kernels:
  k4cec64167d8: {template: "elementwise_vector", source_hash: "ddeccb13961f5e5c", params: "width=8 threads=1024 unroll=1 streaming=0 rounds=0"}
  k6c53107eb06: {template: "elementwise_vector", source_hash: "ddeccb13961f5e5c", params: "width=8 threads=256 unroll=2 streaming=0 rounds=0"}
entries:
  - {problem: "op=elementwise dtype=fp16 function=mul size=2097152", kernel: k6c53107eb06, time_us: 4.6364}
  - {problem: "op=elementwise dtype=fp16 function=mul size=134217728", kernel: k4cec64167d8, time_us: 183.536}
  - {problem: "op=elementwise dtype=fp16 function=add size=2097152", kernel: k6c53107eb06, time_us: 4.59578}
  - {problem: "op=elementwise dtype=fp16 function=add size=134217728", kernel: k4cec64167d8, time_us: 183.891}
