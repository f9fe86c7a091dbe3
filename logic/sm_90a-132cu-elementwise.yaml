format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 52428800, model: "NVIDIA H100 80GB HBM3"}
op: elementwise
compiler: "NVRTC 13.0"
kernels:
  k753d3e46423: {template: "elementwise_vector", source_hash: "dfd4c5a94a3f44b5", params: "width=8 threads=1024 unroll=1 streaming=0 rounds=0"}
  kc4a5e7da308: {template: "elementwise_vector", source_hash: "dfd4c5a94a3f44b5", params: "width=8 threads=128 unroll=2 streaming=1 rounds=0"}
  k56d1b26e156: {template: "elementwise_vector", source_hash: "dfd4c5a94a3f44b5", params: "width=8 threads=128 unroll=4 streaming=0 rounds=0"}
entries:
  - {problem: "op=elementwise dtype=fp16 function=mul size=2097152", kernel: kc4a5e7da308, time_us: 5.50883}
  - {problem: "op=elementwise dtype=fp16 function=mul size=134217728", kernel: k753d3e46423, time_us: 262.08}
  - {problem: "op=elementwise dtype=fp16 function=add size=2097152", kernel: k56d1b26e156, time_us: 5.45497}
  - {problem: "op=elementwise dtype=fp16 function=add size=134217728", kernel: k753d3e46423, time_us: 261.664}
