format: temper-logic
version: 1
device: {arch: "emu:gfx90a", compute_units: 4, l2_bytes: 0, model: "CPU emulator"}
op: gemm
compiler: "g++ 12"
kernels:
  k1: {template: "gemm_tiled", source_hash: "0", params: "tile_m=16 tile_n=64"}
  k2: {template: "mine", source_hash: "0", params: ""}
entries:
  - {problem: "op=gemm dtype=bf16 layout=TN m=64 n=8 k=32", kernel: k1, time_us: 1.5}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1 n=1 k=1 alpha=other", kernel: k2, time_us: 2e3}
templates:
  "mine":
    descriptor: "t.yaml"
    files:
      "t.hip":
        - "\x09int x;\n"
      "t.yaml":
        - "{name: mine, op: gemm, source: t.hip, launches: {kernel: f, grid: 1, block: 1}}\n"
