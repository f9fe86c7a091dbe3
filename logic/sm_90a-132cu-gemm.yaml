format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 52428800, model: "NVIDIA H100 80GB HBM3"}
op: gemm
compiler: "NVRTC 13.0"
kernels:
  k70605784ad0: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k5e9d23a7fa3: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k31c53f0d2c4: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k81cfb506c36: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka86c54e40d0: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  k26f92c291f5: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k59913fd0261: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbe2943402f3: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k976e0d62b83: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k807ff928f7d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kdbb8ef3809b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k2f8f0b591d2: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7d3028c3574: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=144 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k087b8a01faf: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=144 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k2e541278be3: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=144 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k9ada27206e7: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc2b5d8467be: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc723133b592: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka982593ed94: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=16 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfe19af9cd9f: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=16 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kca764faa4af: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka4738402b3a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kcbed2c7fe05: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k5f9099fdb34: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k30ea0252ce9: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k65ad36a321d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  ke18061c92aa: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kef714ab5d1c: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=0 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf63d461c8c5: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=176 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kddd76f2579a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=176 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k576e8109d3e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kc0e3f766b1e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k8cdb70a3a94: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kc1fc9de2f3a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k3ac9c560152: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k7ac289aa1a8: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf78b93a1d29: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k7ede71367ed: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k6ace6cfd7fd: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1c593bb59ef: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k6a069eae0f0: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=224 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k657e77873dc: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=224 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kb0bc71ef046: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=240 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=0 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kc3d2ae35a90: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k2030a8f047f: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k3beb60dce8b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  kbd8ba126498: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4ab45b75947: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kad79ff3b331: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k198bcd40d63: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k5e88a91c8fe: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke1964502741: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k202fd7e25e7: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=32 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k37be6f72320: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4f92b850f21: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=32 schedule=cooperative blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k04cfec93d51: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=48 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k5278eab6dfd: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k288f57a9355: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb702a18d28f: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k12187034612: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1b5b66ee05d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k551efdc307a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k345de7111a2: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb8a0fe49848: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k8cc29eda658: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka5051f38c95: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kb75cf37a5ba: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k47f9863449a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=144 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kec25e66fb06: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=16 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k23502a54bb2: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=0 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k7709e1f007d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke5f9d7f7f4c: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k9d64bcec06d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k7ee05c6d1a9: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k919dcbb3a5a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  ka32c2d418b1: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k41586eb95c3: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=48 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc5f98f73cf7: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=48 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k0ef59b26045: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=48 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kffafd3e1cba: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k212ebead95e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=80 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kce834fdf647: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=96 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k56afd6b2f80: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=192 tile_n=96 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfc78b621e5a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb1f5951d00e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=144 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k795bed3de9a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k98cdf921465: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  kdfb7dd0716c: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb66e8516e1d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k2569f1cf30a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kd1b75f400a3: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4f2c9e60ab2: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kac492f1407a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb669572acae: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=32 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k57459e778e8: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf5df89baade: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  kf0e9fca103b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  ke7783c8f1b8: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1db3fdd92a8: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k69390699191: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1542ba13c0c: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k9673cbe68c1: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=128 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka656ff0b8c7: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=pingpong blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc375ce4e7b1: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  kf2cdcb76804: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k82f00ca3bde: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1c9466b195b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1810f56c531: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka519f609daa: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbce83939c3e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k53dcfd3218b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k87dd621dc17: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k0eb83803496: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k23e60dc80c4: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbdc1edd54bd: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=160 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k0e518440e4f: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=192 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=2 band=16 repack_a=0 repack_b=0"}
  kc847c82f4a8: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=192 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k8f1e75b8156: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=192 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6f8e195b26b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=224 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2cf24e8a1af: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=256 schedule=pingpong blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k00445141c3e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=256 schedule=single blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k8cee8548148: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2d32defa191: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k7a3a88b437f: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke50c4099f56: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k03f97efdc0a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  kfc0a46918c7: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  kf2ee6dc17c1: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1076f379c3c: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf12694c85e3: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=48 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k823a39ead9d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=48 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf6b0a7afe43: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=48 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k06dad3e2b8d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=48 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  ke65a3fca9a6: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=48 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  kef1a1a6517b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=48 schedule=single blocks=2 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k7f0af9ce218: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=pingpong blocks=1 depth=2 store=scalar panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfa22a186c8e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=pingpong blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kce57fb41a75: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=32 band=16 repack_a=0 repack_b=0"}
  k3c58648bfbd: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbaa80be0072: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k84b9328c61f: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka8978b93a70: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7fad23fc0b8: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kd3941e6d0a7: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb4cc1a1a5d9: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  kaf2e5a96d3e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k329b52ee2f8: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke9f1ffb4752: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=80 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k39eff1ba12b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=80 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k8ff73733320: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=80 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k95473772de5: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=96 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=2 band=16 repack_a=0 repack_b=0"}
  kd3bd3148658: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=96 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7f8d5b9382b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=96 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k2c90891a1c3: {template: "gemm_mma", source_hash: "05b83b1c21f55572", params: "tile_m=128 tile_n=128 waves_m=2 waves_n=4 vector_a=2 vector_b=2 depth=16 stages=3 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=1 split_k=1 band=8 xcds=1"}
  k21dc153c325: {template: "gemm_tiled", source_hash: "3fc5833315c24275", params: "tile_m=128 tile_n=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=rows split_k=1 band=8"}
  k83ee48a9fa1: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=0 threads=512 lanes=4 rows=1 unroll=8 split_k=1 prefetch=0"}
  kea0025f77bc: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=128 rows=2 unroll=1 split_k=1 prefetch=1"}
  k108876b0da0: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=128 rows=2 unroll=8 split_k=1 prefetch=0"}
  k32f145e03fe: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=1 split_k=1 prefetch=0"}
  kfff5e69e851: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=32 rows=4 unroll=2 split_k=1 prefetch=0"}
  k6862b0dafea: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=64 rows=4 unroll=1 split_k=1 prefetch=0"}
  k0e82267c0cc: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=1 unroll=4 split_k=1 prefetch=0"}
  k8241c0c0cca: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=2 unroll=4 split_k=1 prefetch=0"}
  k896f79c52bf: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=2 unroll=4 split_k=1 prefetch=1"}
  ka29ba204704: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=4 unroll=1 split_k=1 prefetch=1"}
  k5cb18b52883: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=1 unroll=4 split_k=1 prefetch=0"}
  k84ba5244b05: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=2 unroll=4 split_k=1 prefetch=1"}
  kd59f54a6639: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=0"}
  k348a4f85399: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  k5f36767e5ef: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=64 rows=1 unroll=2 split_k=1 prefetch=1"}
  k7eefbf9129d: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=1024 lanes=128 rows=4 unroll=1 split_k=1 prefetch=0"}
  k48750fcf5da: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=1024 lanes=256 rows=2 unroll=2 split_k=1 prefetch=1"}
  ke6f76333108: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=128 lanes=128 rows=1 unroll=8 split_k=1 prefetch=0"}
  k65fa99c097b: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=1 split_k=1 prefetch=0"}
  k8fdd1895e28: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=128 lanes=32 rows=4 unroll=2 split_k=1 prefetch=0"}
  k969e9e49e08: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  k65be49848ef: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=256 lanes=32 rows=2 unroll=2 split_k=1 prefetch=0"}
  k861d6c1ce70: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=512 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  kb144e4daaf6: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=4 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  ke7fa9563634: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=4 width=8 wide_vectors=1 threads=512 lanes=256 rows=4 unroll=1 split_k=1 prefetch=0"}
  k190848f8a9d: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=1 vectors=1 width=8 wide_vectors=0 threads=512 lanes=16 rows=1 unroll=8 split_k=1 prefetch=0"}
  kcfc471bf918: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=1 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=2 unroll=4 split_k=1 prefetch=0"}
entries:
  - {problem: "op=gemm dtype=fp32 layout=NN m=4096 n=4096 k=4096", kernel: k21dc153c325, time_us: 2855.84}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1 n=16384 k=8192", kernel: k190848f8a9d, time_us: 87.5895}
  - {problem: "op=gemm dtype=fp16 layout=NT m=128 n=128 k=65536", kernel: kce57fb41a75, time_us: 16.1943}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=3072 k=16384", kernel: k59913fd0261, time_us: 111.511}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4096 n=4096 k=4096", kernel: k3beb60dce8b, time_us: 181.472}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1 n=16384 k=8192", kernel: kcfc471bf918, time_us: 85.0801}
  - {problem: "op=gemm dtype=fp16 layout=NN m=35 n=8457 k=2560", kernel: k7f0af9ce218, time_us: 18.9232}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1023 n=1025 k=1027", kernel: k1b5b66ee05d, time_us: 10.5153}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=1 k=1024", kernel: k83ee48a9fa1, time_us: 4.38207}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=1 k=4096", kernel: kbce83939c3e, time_us: 12.8576}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=4096 k=4096", kernel: kbd8ba126498, time_us: 181.056}
  - {problem: "op=gemm dtype=fp16 layout=TN m=512 n=512 k=64 batch=192", kernel: k00445141c3e, time_us: 48.3392}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=1 k=768", kernel: kea0025f77bc, time_us: 1.73587}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=1 k=1536", kernel: k348a4f85399, time_us: 2.30044}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=1 k=8192", kernel: k108876b0da0, time_us: 6.8376}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=1 k=16384", kernel: ke6f76333108, time_us: 12.4312}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=2 k=1536", kernel: k969e9e49e08, time_us: 2.43184}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=2 k=8192", kernel: k48750fcf5da, time_us: 7.17412}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4 k=1536", kernel: kb144e4daaf6, time_us: 2.76018}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4 k=8192", kernel: ke7fa9563634, time_us: 7.682}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=16 k=1536", kernel: ka656ff0b8c7, time_us: 3.82523}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=16 k=8192", kernel: k0eb83803496, time_us: 8.36373}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=32 k=1536", kernel: k1c9466b195b, time_us: 3.83212}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=32 k=8192", kernel: kfc0a46918c7, time_us: 8.87448}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=64 k=768", kernel: k1c9466b195b, time_us: 2.98467}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=64 k=1536", kernel: ka519f609daa, time_us: 3.88475}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=64 k=8192", kernel: kb4cc1a1a5d9, time_us: 9.41985}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=64 k=16384", kernel: k2d32defa191, time_us: 15.778}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=128 k=1536", kernel: ke50c4099f56, time_us: 4.12453}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=128 k=8192", kernel: kf5df89baade, time_us: 11.2255}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=256 k=1536", kernel: k3c58648bfbd, time_us: 4.74954}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=256 k=8192", kernel: k5278eab6dfd, time_us: 13.7013}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=512 k=768", kernel: ka8978b93a70, time_us: 4.15147}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=512 k=1536", kernel: ka8978b93a70, time_us: 5.80651}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=512 k=8192", kernel: ka8978b93a70, time_us: 20.1787}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=512 k=16384", kernel: k5e9d23a7fa3, time_us: 34.2971}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=1024 k=1536", kernel: k1542ba13c0c, time_us: 7.595}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=1024 k=8192", kernel: k1542ba13c0c, time_us: 30.168}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=2048 k=1536", kernel: k26f92c291f5, time_us: 11.2829}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=2048 k=8192", kernel: k31c53f0d2c4, time_us: 47.8176}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4096 k=768", kernel: k2f8f0b591d2, time_us: 11.4815}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4096 k=1536", kernel: k976e0d62b83, time_us: 20.3027}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4096 k=8192", kernel: k2030a8f047f, time_us: 89.9413}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4096 k=16384", kernel: k2030a8f047f, time_us: 176.512}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=16384 k=1536", kernel: kf78b93a1d29, time_us: 71.7227}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=16384 k=8192", kernel: k198bcd40d63, time_us: 355.632}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=12 k=4112", kernel: k87dd621dc17, time_us: 6.0441}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=40 k=4112", kernel: ke65a3fca9a6, time_us: 6.85665}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=72 k=4112", kernel: k39eff1ba12b, time_us: 7.66352}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=120 k=4112", kernel: kf0e9fca103b, time_us: 8.54952}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=224 k=4112", kernel: k5278eab6dfd, time_us: 10.3593}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=448 k=4112", kernel: k12187034612, time_us: 16.4651}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=896 k=4112", kernel: k8f1e75b8156, time_us: 19.764}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=1792 k=4112", kernel: kce834fdf647, time_us: 29.31}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=24 k=3584", kernel: k03f97efdc0a, time_us: 6.2304}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=80 k=3584", kernel: k8ff73733320, time_us: 7.54085}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=160 k=3584", kernel: kf12694c85e3, time_us: 8.46621}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=320 k=3584", kernel: kd3941e6d0a7, time_us: 10.4904}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=640 k=3584", kernel: k69390699191, time_us: 12.5352}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=1280 k=3584", kernel: k6f8e195b26b, time_us: 19.3908}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=2560 k=3584", kernel: k7ac289aa1a8, time_us: 34.0134}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=8 k=1544", kernel: kc375ce4e7b1, time_us: 4.31559}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=8 k=8200", kernel: k0eb83803496, time_us: 10.4987}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=48 k=1544", kernel: ke50c4099f56, time_us: 5.00672}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=48 k=8200", kernel: k202fd7e25e7, time_us: 12.1379}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=96 k=1544", kernel: k823a39ead9d, time_us: 5.48373}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=96 k=8200", kernel: k7f8d5b9382b, time_us: 13.4939}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=192 k=1544", kernel: k823a39ead9d, time_us: 6.1838}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=192 k=8200", kernel: kc847c82f4a8, time_us: 16.8373}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=352 k=1544", kernel: kd3bd3148658, time_us: 8.69848}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=352 k=8200", kernel: k0e518440e4f, time_us: 28.5547}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=704 k=1544", kernel: k8f1e75b8156, time_us: 10.8668}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=704 k=8200", kernel: kc3d2ae35a90, time_us: 41.6667}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=1408 k=1544", kernel: kf63d461c8c5, time_us: 14.4998}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=1408 k=8200", kernel: kc0e3f766b1e, time_us: 61.576}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=2816 k=1544", kernel: kbd8ba126498, time_us: 24.2656}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=2816 k=8200", kernel: k7ee05c6d1a9, time_us: 106.536}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=7000 k=1544", kernel: kddd76f2579a, time_us: 51.0089}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=7000 k=8200", kernel: kd1b75f400a3, time_us: 250.064}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1600 n=12 k=4112", kernel: k87dd621dc17, time_us: 7.25257}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1600 n=40 k=4112", kernel: k06dad3e2b8d, time_us: 8.16877}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1600 n=72 k=4112", kernel: k823a39ead9d, time_us: 9.10571}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1600 n=120 k=4112", kernel: k8cee8548148, time_us: 9.23733}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1600 n=224 k=4112", kernel: k37be6f72320, time_us: 12.4208}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1600 n=448 k=4112", kernel: k12187034612, time_us: 16.296}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1600 n=896 k=4112", kernel: k70605784ad0, time_us: 20.9973}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1600 n=1792 k=4112", kernel: kfc78b621e5a, time_us: 39.2107}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=24 k=3584", kernel: k1c9466b195b, time_us: 6.86756}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=80 k=3584", kernel: k823a39ead9d, time_us: 8.09858}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=160 k=3584", kernel: kf12694c85e3, time_us: 9.02044}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=320 k=3584", kernel: ke9f1ffb4752, time_us: 11.0017}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=640 k=3584", kernel: kbdc1edd54bd, time_us: 14.6137}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=1280 k=3584", kernel: k7d3028c3574, time_us: 24.736}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=2560 k=3584", kernel: k2e541278be3, time_us: 47.3056}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=1 k=1536", kernel: k348a4f85399, time_us: 3.18732}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=1 k=8192", kernel: k348a4f85399, time_us: 11.8872}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=16 k=1536", kernel: ka656ff0b8c7, time_us: 4.32421}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=16 k=8192", kernel: k1c9466b195b, time_us: 13.7698}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=32 k=1536", kernel: ka519f609daa, time_us: 4.41375}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=32 k=8192", kernel: k1c9466b195b, time_us: 13.8907}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=64 k=1536", kernel: ke50c4099f56, time_us: 4.61363}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=64 k=8192", kernel: ke50c4099f56, time_us: 15.0409}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=128 k=1536", kernel: ke50c4099f56, time_us: 5.10167}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=128 k=8192", kernel: kbaa80be0072, time_us: 17.2457}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=256 k=1536", kernel: ka8978b93a70, time_us: 5.78716}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=256 k=8192", kernel: ka8978b93a70, time_us: 20.26}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=512 k=1536", kernel: k1542ba13c0c, time_us: 7.805}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=512 k=8192", kernel: kb702a18d28f, time_us: 30.6289}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=1024 k=1536", kernel: k81cfb506c36, time_us: 11.1723}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=1024 k=8192", kernel: k81cfb506c36, time_us: 47.6768}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=2048 k=1536", kernel: k807ff928f7d, time_us: 19.5717}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=2048 k=8192", kernel: k2030a8f047f, time_us: 89.344}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=4096 k=1536", kernel: k807ff928f7d, time_us: 36.5106}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=4096 k=8192", kernel: k2030a8f047f, time_us: 179.056}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=16384 k=1536", kernel: kdbb8ef3809b, time_us: 138.584}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=16384 k=8192", kernel: kb1f5951d00e, time_us: 702.144}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2304 n=12 k=4112", kernel: k82f00ca3bde, time_us: 9.088}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2304 n=40 k=4112", kernel: kf6b0a7afe43, time_us: 10.3207}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2304 n=72 k=4112", kernel: kd3bd3148658, time_us: 11.1736}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2304 n=120 k=4112", kernel: k37be6f72320, time_us: 12.5648}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2304 n=224 k=4112", kernel: k12187034612, time_us: 16.3189}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2304 n=448 k=4112", kernel: kbdc1edd54bd, time_us: 19.3822}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2304 n=896 k=4112", kernel: ke18061c92aa, time_us: 29.166}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2304 n=1792 k=4112", kernel: k4ab45b75947, time_us: 48.048}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=24 k=3584", kernel: k7a3a88b437f, time_us: 8.49269}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=80 k=3584", kernel: k823a39ead9d, time_us: 10.1126}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=160 k=3584", kernel: ke9f1ffb4752, time_us: 11.0748}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=320 k=3584", kernel: k345de7111a2, time_us: 14.3529}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=640 k=3584", kernel: k6f8e195b26b, time_us: 19.7403}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=1280 k=3584", kernel: k47f9863449a, time_us: 34.992}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=2560 k=3584", kernel: k4f2c9e60ab2, time_us: 65.012}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=8 k=1544", kernel: ka656ff0b8c7, time_us: 5.70657}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=8 k=8200", kernel: k53dcfd3218b, time_us: 18.8222}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=48 k=1544", kernel: kd3bd3148658, time_us: 6.58232}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=48 k=8200", kernel: k4f92b850f21, time_us: 20.6907}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=96 k=1544", kernel: kd3bd3148658, time_us: 6.54989}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=96 k=8200", kernel: k95473772de5, time_us: 22.1891}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=192 k=1544", kernel: kd3bd3148658, time_us: 8.76248}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=192 k=8200", kernel: k0e518440e4f, time_us: 28.9529}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=352 k=1544", kernel: kc5f98f73cf7, time_us: 10.6936}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=352 k=8200", kernel: k8f1e75b8156, time_us: 44.9173}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=704 k=1544", kernel: kddd76f2579a, time_us: 14.256}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=704 k=8200", kernel: kce834fdf647, time_us: 60.744}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=1408 k=1544", kernel: kb0bc71ef046, time_us: 23.8269}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=1408 k=8200", kernel: k7709e1f007d, time_us: 101.536}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=2816 k=1544", kernel: kf63d461c8c5, time_us: 38.5747}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=2816 k=8200", kernel: ke1964502741, time_us: 201.263}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=7000 k=1544", kernel: kac492f1407a, time_us: 94.1653}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=7000 k=8200", kernel: kac492f1407a, time_us: 435.248}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=24 k=3584", kernel: k7a3a88b437f, time_us: 10.668}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=80 k=3584", kernel: k823a39ead9d, time_us: 11.3869}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=160 k=3584", kernel: ke9f1ffb4752, time_us: 12.2192}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=320 k=3584", kernel: kbdc1edd54bd, time_us: 16.0309}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=640 k=3584", kernel: kcbed2c7fe05, time_us: 26.0622}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=1280 k=3584", kernel: k087b8a01faf, time_us: 47.1294}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=2560 k=3584", kernel: k3ac9c560152, time_us: 91.616}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=768", kernel: k6862b0dafea, time_us: 3.66071}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=1024", kernel: k5f36767e5ef, time_us: 3.66615}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=1536", kernel: k6862b0dafea, time_us: 5.89029}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=4096", kernel: ka29ba204704, time_us: 11.997}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=8192", kernel: ke6f76333108, time_us: 23.4284}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=16384", kernel: ke6f76333108, time_us: 44.1547}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=2 k=1536", kernel: k65be49848ef, time_us: 5.93522}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=2 k=8192", kernel: k7eefbf9129d, time_us: 23.4559}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4 k=1536", kernel: k1810f56c531, time_us: 6.07688}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4 k=8192", kernel: k1810f56c531, time_us: 23.7222}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=16 k=1536", kernel: k1810f56c531, time_us: 6.224}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=16 k=8192", kernel: k1810f56c531, time_us: 24.0704}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=32 k=1536", kernel: k7a3a88b437f, time_us: 6.3292}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=32 k=8192", kernel: ka519f609daa, time_us: 24.3552}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=64 k=768", kernel: k84b9328c61f, time_us: 4.45343}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=64 k=1536", kernel: ke50c4099f56, time_us: 6.616}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=64 k=8192", kernel: ke50c4099f56, time_us: 24.792}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=64 k=16384", kernel: ke50c4099f56, time_us: 46.6272}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=128 k=1536", kernel: ka8978b93a70, time_us: 6.98756}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=128 k=8192", kernel: kbaa80be0072, time_us: 25.8432}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=256 k=1536", kernel: ke7783c8f1b8, time_us: 8.45067}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=256 k=8192", kernel: kb702a18d28f, time_us: 32.604}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=512 k=768", kernel: k807ff928f7d, time_us: 7.757}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=512 k=1536", kernel: k81cfb506c36, time_us: 11.4327}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=512 k=8192", kernel: k81cfb506c36, time_us: 48.7968}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=512 k=16384", kernel: k81cfb506c36, time_us: 95.0133}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1024 k=1536", kernel: k807ff928f7d, time_us: 19.9065}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1024 k=8192", kernel: k2030a8f047f, time_us: 90.4}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=2048 k=1536", kernel: k807ff928f7d, time_us: 36.6903}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=2048 k=8192", kernel: k2030a8f047f, time_us: 178.352}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=768", kernel: k807ff928f7d, time_us: 38.288}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=1536", kernel: kdbb8ef3809b, time_us: 70.852}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=4096", kernel: kbd8ba126498, time_us: 180.144}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=8192", kernel: kbd8ba126498, time_us: 354.048}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=16384", kernel: k198bcd40d63, time_us: 695.888}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=16384 k=1536", kernel: kc1fc9de2f3a, time_us: 266.945}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=16384 k=8192", kernel: kac492f1407a, time_us: 1405.95}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4608 n=12 k=4112", kernel: kbce83939c3e, time_us: 14.9948}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4608 n=40 k=4112", kernel: k288f57a9355, time_us: 17.9989}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4608 n=72 k=4112", kernel: kd3bd3148658, time_us: 18.4455}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4608 n=120 k=4112", kernel: k69390699191, time_us: 18.0754}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4608 n=224 k=4112", kernel: k6f8e195b26b, time_us: 23.2436}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4608 n=448 k=4112", kernel: kcbed2c7fe05, time_us: 29.898}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4608 n=896 k=4112", kernel: k7ee05c6d1a9, time_us: 53.3632}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4608 n=1792 k=4112", kernel: k4ab45b75947, time_us: 94.3147}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=24 k=3584", kernel: kf2ee6dc17c1, time_us: 14.5049}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=80 k=3584", kernel: kd3bd3148658, time_us: 15.97}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=160 k=3584", kernel: kbdc1edd54bd, time_us: 17.3851}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=320 k=3584", kernel: k212ebead95e, time_us: 23.072}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=640 k=3584", kernel: k6a069eae0f0, time_us: 35.7303}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=1280 k=3584", kernel: k657e77873dc, time_us: 68.016}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=2560 k=3584", kernel: k5f9099fdb34, time_us: 124.968}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=8 k=1544", kernel: k9ada27206e7, time_us: 8.68634}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=8 k=8200", kernel: k53dcfd3218b, time_us: 34.592}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=48 k=1544", kernel: k04cfec93d51, time_us: 10.16}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=48 k=8200", kernel: kb669572acae, time_us: 38.2423}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=96 k=1544", kernel: kd3bd3148658, time_us: 9.42756}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=96 k=8200", kernel: kd3bd3148658, time_us: 36.96}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=192 k=1544", kernel: k8f1e75b8156, time_us: 11.5891}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=192 k=8200", kernel: k8f1e75b8156, time_us: 45.5787}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=352 k=1544", kernel: kddd76f2579a, time_us: 14.7416}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=352 k=8200", kernel: kef714ab5d1c, time_us: 59.164}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=704 k=1544", kernel: ke5f9d7f7f4c, time_us: 23.648}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=704 k=8200", kernel: ke5f9d7f7f4c, time_us: 98.16}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=1408 k=1544", kernel: kf63d461c8c5, time_us: 39.0827}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=1408 k=8200", kernel: k9d64bcec06d, time_us: 189.712}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=2816 k=1544", kernel: kf63d461c8c5, time_us: 74.9756}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=2816 k=8200", kernel: k795bed3de9a, time_us: 358.416}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=7000 k=1544", kernel: kf63d461c8c5, time_us: 181.744}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=7000 k=8200", kernel: kac492f1407a, time_us: 871.056}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=24 k=3584", kernel: kf2ee6dc17c1, time_us: 19.0277}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=80 k=3584", kernel: kd3bd3148658, time_us: 19.7391}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=160 k=3584", kernel: kbdc1edd54bd, time_us: 21.4893}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=320 k=3584", kernel: ka4738402b3a, time_us: 27.9573}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=640 k=3584", kernel: ke18061c92aa, time_us: 50.1536}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=1280 k=3584", kernel: k8cdb70a3a94, time_us: 91.1253}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=2560 k=3584", kernel: k30ea0252ce9, time_us: 173.504}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=1 k=1536", kernel: k1810f56c531, time_us: 10.0083}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=1 k=8192", kernel: k108876b0da0, time_us: 44.1401}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=16 k=1536", kernel: k23e60dc80c4, time_us: 10.3117}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=16 k=8192", kernel: k82f00ca3bde, time_us: 45.3147}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=32 k=1536", kernel: k1076f379c3c, time_us: 10.5013}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=32 k=8192", kernel: k7a3a88b437f, time_us: 45.6512}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=64 k=1536", kernel: kaf2e5a96d3e, time_us: 10.9207}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=64 k=8192", kernel: k3c58648bfbd, time_us: 46.5021}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=128 k=1536", kernel: ke7783c8f1b8, time_us: 11.6058}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=128 k=8192", kernel: k1db3fdd92a8, time_us: 47.792}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=256 k=1536", kernel: k81cfb506c36, time_us: 13.483}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=256 k=8192", kernel: k81cfb506c36, time_us: 53.3216}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=512 k=1536", kernel: k807ff928f7d, time_us: 20.5733}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=512 k=8192", kernel: k2030a8f047f, time_us: 93.5627}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=1024 k=1536", kernel: k807ff928f7d, time_us: 37.5291}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=1024 k=8192", kernel: kbd8ba126498, time_us: 180.337}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=2048 k=1536", kernel: kbd8ba126498, time_us: 72.0212}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=2048 k=8192", kernel: kbd8ba126498, time_us: 354.352}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=4096 k=1536", kernel: kdbb8ef3809b, time_us: 139.08}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=4096 k=8192", kernel: kbd8ba126498, time_us: 704.896}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=16384 k=1536", kernel: kf78b93a1d29, time_us: 533.584}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=16384 k=8192", kernel: kdfb7dd0716c, time_us: 3140.9}
  - {problem: "op=gemm dtype=fp16 layout=TN m=9216 n=12 k=4112", kernel: kec25e66fb06, time_us: 28.4356}
  - {problem: "op=gemm dtype=fp16 layout=TN m=9216 n=40 k=4112", kernel: ka32c2d418b1, time_us: 29.5484}
  - {problem: "op=gemm dtype=fp16 layout=TN m=9216 n=72 k=4112", kernel: k41586eb95c3, time_us: 31.296}
  - {problem: "op=gemm dtype=fp16 layout=TN m=9216 n=120 k=4112", kernel: kffafd3e1cba, time_us: 32.048}
  - {problem: "op=gemm dtype=fp16 layout=TN m=9216 n=224 k=4112", kernel: k8cc29eda658, time_us: 38.3573}
  - {problem: "op=gemm dtype=fp16 layout=TN m=9216 n=448 k=4112", kernel: kcbed2c7fe05, time_us: 59.1477}
  - {problem: "op=gemm dtype=fp16 layout=TN m=9216 n=896 k=4112", kernel: k919dcbb3a5a, time_us: 104.232}
  - {problem: "op=gemm dtype=fp16 layout=TN m=9216 n=1792 k=4112", kernel: k4ab45b75947, time_us: 186.896}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=8 k=1544", kernel: kfe19af9cd9f, time_us: 14.5393}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=8 k=8200", kernel: kfe19af9cd9f, time_us: 63.268}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=48 k=1544", kernel: ka32c2d418b1, time_us: 15.522}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=48 k=8200", kernel: ka32c2d418b1, time_us: 65.392}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=96 k=1544", kernel: k0ef59b26045, time_us: 16.287}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=96 k=8200", kernel: k0ef59b26045, time_us: 66.776}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=192 k=1544", kernel: k56afd6b2f80, time_us: 18.8566}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=192 k=8200", kernel: k56afd6b2f80, time_us: 76.1387}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=352 k=1544", kernel: kf63d461c8c5, time_us: 26.0249}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=352 k=8200", kernel: ke5f9d7f7f4c, time_us: 106.896}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=704 k=1544", kernel: kf63d461c8c5, time_us: 39.896}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=704 k=8200", kernel: kef714ab5d1c, time_us: 191.056}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=1408 k=1544", kernel: kf63d461c8c5, time_us: 75.5573}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=1408 k=8200", kernel: ke5f9d7f7f4c, time_us: 379.219}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=2816 k=1544", kernel: kf63d461c8c5, time_us: 146.312}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=2816 k=8200", kernel: kac492f1407a, time_us: 720.416}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=7000 k=1544", kernel: k1c593bb59ef, time_us: 354.32}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=7000 k=8200", kernel: kac492f1407a, time_us: 1752.8}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=24 k=3584", kernel: ka982593ed94, time_us: 36.2493}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=80 k=3584", kernel: kd3bd3148658, time_us: 37.2891}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=160 k=3584", kernel: kca764faa4af, time_us: 39.7655}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=320 k=3584", kernel: ke18061c92aa, time_us: 53.2736}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=640 k=3584", kernel: ka5051f38c95, time_us: 96.2613}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=1280 k=3584", kernel: k5f9099fdb34, time_us: 175.44}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=2560 k=3584", kernel: k98cdf921465, time_us: 343.681}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1 k=768", kernel: kfe19af9cd9f, time_us: 10.016}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1 k=1536", kernel: k82f00ca3bde, time_us: 18.0593}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1 k=8192", kernel: k8241c0c0cca, time_us: 85.8381}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1 k=16384", kernel: k8241c0c0cca, time_us: 167.972}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=2 k=1536", kernel: ka656ff0b8c7, time_us: 18.1292}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=2 k=8192", kernel: ke6f76333108, time_us: 86.2612}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4 k=1536", kernel: k82f00ca3bde, time_us: 18.2011}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4 k=8192", kernel: ka656ff0b8c7, time_us: 87.2536}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=16 k=1536", kernel: k1810f56c531, time_us: 18.5649}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=16 k=8192", kernel: kf2ee6dc17c1, time_us: 88}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=32 k=1536", kernel: k7a3a88b437f, time_us: 18.8898}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=32 k=8192", kernel: kf2ee6dc17c1, time_us: 88.624}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=64 k=768", kernel: kfa22a186c8e, time_us: 11.1527}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=64 k=1536", kernel: k329b52ee2f8, time_us: 19.5126}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=64 k=8192", kernel: k288f57a9355, time_us: 90.203}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=64 k=16384", kernel: k288f57a9355, time_us: 176.336}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=128 k=1536", kernel: kbaa80be0072, time_us: 20.7253}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=128 k=8192", kernel: k26f92c291f5, time_us: 92.1333}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=256 k=1536", kernel: k807ff928f7d, time_us: 23.9168}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=256 k=8192", kernel: kbd8ba126498, time_us: 103.912}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=512 k=768", kernel: k807ff928f7d, time_us: 22.0756}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=512 k=1536", kernel: k807ff928f7d, time_us: 39.2133}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=512 k=8192", kernel: kbd8ba126498, time_us: 186.176}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=512 k=16384", kernel: kbd8ba126498, time_us: 366.095}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1024 k=1536", kernel: kbd8ba126498, time_us: 73.1787}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1024 k=8192", kernel: kbd8ba126498, time_us: 357.12}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=2048 k=1536", kernel: k65ad36a321d, time_us: 140.032}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=2048 k=8192", kernel: kad79ff3b331, time_us: 706.912}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4096 k=768", kernel: k65ad36a321d, time_us: 144.832}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4096 k=1536", kernel: kdbb8ef3809b, time_us: 278.128}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4096 k=8192", kernel: kbd8ba126498, time_us: 1544.22}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4096 k=16384", kernel: kbd8ba126498, time_us: 3102.64}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=16384 k=1536", kernel: kf78b93a1d29, time_us: 1055.82}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=16384 k=8192", kernel: k7ede71367ed, time_us: 6191.94}
  - {problem: "op=gemm dtype=fp16 layout=TN m=50257 n=1024 k=768", kernel: k2cf24e8a1af, time_us: 140.496}
  - {problem: "op=gemm dtype=fp16 layout=TT m=4096 n=4096 k=4096", kernel: kbd8ba126498, time_us: 181.2}
  - {problem: "op=gemm dtype=fp64 layout=NN m=4096 n=4096 k=4096", kernel: k2c90891a1c3, time_us: 2291.68}
  - {problem: "op=gemm dtype=bf16 layout=NT m=4096 n=4096 k=4096", kernel: k2030a8f047f, time_us: 173.168}
  - {problem: "op=gemm dtype=bf16 layout=NN m=1024 n=1024 k=1024", kernel: k1542ba13c0c, time_us: 5.93714}
  - {problem: "op=gemm dtype=bf16 layout=NN m=2048 n=2048 k=2048", kernel: k807ff928f7d, time_us: 23.8224}
  - {problem: "op=gemm dtype=bf16 layout=NN m=4096 n=4096 k=4096", kernel: kbd8ba126498, time_us: 173.216}
  - {problem: "op=gemm dtype=bf16 layout=NN m=8192 n=8192 k=8192", kernel: k5e88a91c8fe, time_us: 1340.11}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1 k=768", kernel: kea0025f77bc, time_us: 1.73225}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1 k=1536", kernel: k348a4f85399, time_us: 2.328}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1 k=8192", kernel: k896f79c52bf, time_us: 6.2232}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1 k=16384", kernel: k84ba5244b05, time_us: 11.9916}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=2 k=1536", kernel: k969e9e49e08, time_us: 2.55713}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=2 k=8192", kernel: k861d6c1ce70, time_us: 6.99931}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4 k=1536", kernel: kb144e4daaf6, time_us: 2.78805}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4 k=8192", kernel: ke7fa9563634, time_us: 7.81781}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16 k=1536", kernel: ka656ff0b8c7, time_us: 3.81188}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16 k=8192", kernel: k0eb83803496, time_us: 8.39947}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=32 k=1536", kernel: k1c9466b195b, time_us: 3.82646}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=32 k=8192", kernel: kfc0a46918c7, time_us: 8.87829}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=64 k=768", kernel: ka519f609daa, time_us: 2.9762}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=64 k=1536", kernel: ka519f609daa, time_us: 3.87275}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=64 k=8192", kernel: kb4cc1a1a5d9, time_us: 9.42341}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=64 k=16384", kernel: k2d32defa191, time_us: 15.792}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=128 k=1536", kernel: ke50c4099f56, time_us: 4.1128}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=128 k=8192", kernel: kf5df89baade, time_us: 11.2924}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=256 k=1536", kernel: k3c58648bfbd, time_us: 4.72677}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=256 k=8192", kernel: k5278eab6dfd, time_us: 13.6329}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=768", kernel: ka8978b93a70, time_us: 4.12053}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=1536", kernel: ka8978b93a70, time_us: 5.78344}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=8192", kernel: ka8978b93a70, time_us: 20.144}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=16384", kernel: k5e9d23a7fa3, time_us: 34.4846}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1024 k=1536", kernel: k1542ba13c0c, time_us: 7.6535}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1024 k=8192", kernel: k1542ba13c0c, time_us: 30.88}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=2048 k=1536", kernel: k26f92c291f5, time_us: 11.1462}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=2048 k=8192", kernel: k31c53f0d2c4, time_us: 45.6453}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=768", kernel: k2f8f0b591d2, time_us: 11.2238}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=1536", kernel: k976e0d62b83, time_us: 19.8348}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=8192", kernel: k2030a8f047f, time_us: 86.2987}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=16384", kernel: k2030a8f047f, time_us: 168.352}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16384 k=1536", kernel: kf78b93a1d29, time_us: 68.932}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16384 k=8192", kernel: k198bcd40d63, time_us: 341.264}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=12 k=4112", kernel: k87dd621dc17, time_us: 6.04724}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=40 k=4112", kernel: ke65a3fca9a6, time_us: 6.90311}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=72 k=4112", kernel: k39eff1ba12b, time_us: 7.67418}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=120 k=4112", kernel: kf0e9fca103b, time_us: 8.56386}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=224 k=4112", kernel: k5278eab6dfd, time_us: 10.3753}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=448 k=4112", kernel: k12187034612, time_us: 16.56}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=896 k=4112", kernel: k8f1e75b8156, time_us: 19.7452}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=1792 k=4112", kernel: kce834fdf647, time_us: 28.5884}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=24 k=3584", kernel: k03f97efdc0a, time_us: 6.2244}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=80 k=3584", kernel: k8ff73733320, time_us: 7.56751}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=160 k=3584", kernel: kf12694c85e3, time_us: 8.496}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=320 k=3584", kernel: k37be6f72320, time_us: 10.5748}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=640 k=3584", kernel: k69390699191, time_us: 12.5744}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=1280 k=3584", kernel: k6f8e195b26b, time_us: 18.8062}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=2560 k=3584", kernel: k7ac289aa1a8, time_us: 32.738}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=8 k=1544", kernel: kc375ce4e7b1, time_us: 4.33628}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=8 k=8200", kernel: k0eb83803496, time_us: 10.474}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=48 k=1544", kernel: ke50c4099f56, time_us: 4.99296}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=48 k=8200", kernel: k202fd7e25e7, time_us: 12.2309}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=96 k=1544", kernel: k823a39ead9d, time_us: 5.4656}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=96 k=8200", kernel: k7f8d5b9382b, time_us: 13.4905}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=192 k=1544", kernel: k823a39ead9d, time_us: 6.16781}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=192 k=8200", kernel: kc847c82f4a8, time_us: 16.9515}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=352 k=1544", kernel: kd3bd3148658, time_us: 8.66152}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=352 k=8200", kernel: k0e518440e4f, time_us: 29.5413}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=704 k=1544", kernel: k8f1e75b8156, time_us: 10.7701}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=704 k=8200", kernel: kc3d2ae35a90, time_us: 42.1387}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=1408 k=1544", kernel: kddd76f2579a, time_us: 14.3859}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=1408 k=8200", kernel: kc0e3f766b1e, time_us: 60.616}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=2816 k=1544", kernel: kbd8ba126498, time_us: 24.2368}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=2816 k=8200", kernel: k7ee05c6d1a9, time_us: 105.248}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=7000 k=1544", kernel: kddd76f2579a, time_us: 51.0656}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=7000 k=8200", kernel: kd1b75f400a3, time_us: 240.864}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=12 k=4112", kernel: k87dd621dc17, time_us: 7.296}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=40 k=4112", kernel: k06dad3e2b8d, time_us: 8.1791}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=72 k=4112", kernel: k823a39ead9d, time_us: 9.08686}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=120 k=4112", kernel: k8cee8548148, time_us: 9.20119}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=224 k=4112", kernel: k37be6f72320, time_us: 12.4024}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=448 k=4112", kernel: k12187034612, time_us: 16.134}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=896 k=4112", kernel: k6f8e195b26b, time_us: 21.8182}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=1792 k=4112", kernel: kfc78b621e5a, time_us: 37.68}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=24 k=3584", kernel: k1c9466b195b, time_us: 6.85956}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=80 k=3584", kernel: k823a39ead9d, time_us: 8.11613}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=160 k=3584", kernel: kf12694c85e3, time_us: 8.99257}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=320 k=3584", kernel: ke9f1ffb4752, time_us: 10.9878}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=640 k=3584", kernel: k345de7111a2, time_us: 14.2315}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=1280 k=3584", kernel: k7d3028c3574, time_us: 23.9232}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=2560 k=3584", kernel: k2e541278be3, time_us: 45.2853}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=1 k=1536", kernel: k348a4f85399, time_us: 3.22306}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=1 k=8192", kernel: k348a4f85399, time_us: 11.5338}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16 k=1536", kernel: k1810f56c531, time_us: 4.34442}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16 k=8192", kernel: k1c9466b195b, time_us: 13.7022}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=32 k=1536", kernel: k1c9466b195b, time_us: 4.3986}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=32 k=8192", kernel: k1c9466b195b, time_us: 13.8036}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=64 k=1536", kernel: ke50c4099f56, time_us: 4.59852}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=64 k=8192", kernel: ke50c4099f56, time_us: 14.9176}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=128 k=1536", kernel: ke50c4099f56, time_us: 5.07494}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=128 k=8192", kernel: kbaa80be0072, time_us: 17.2555}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=256 k=1536", kernel: ka8978b93a70, time_us: 5.78456}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=256 k=8192", kernel: ka8978b93a70, time_us: 20.204}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=512 k=1536", kernel: k1542ba13c0c, time_us: 7.85239}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=512 k=8192", kernel: kb702a18d28f, time_us: 30.86}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=1024 k=1536", kernel: kdbb8ef3809b, time_us: 10.8451}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=1024 k=8192", kernel: k81cfb506c36, time_us: 45.6448}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=2048 k=1536", kernel: k807ff928f7d, time_us: 18.9268}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=2048 k=8192", kernel: k2030a8f047f, time_us: 85.84}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=4096 k=1536", kernel: k807ff928f7d, time_us: 35.488}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=4096 k=8192", kernel: k2030a8f047f, time_us: 171.312}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16384 k=1536", kernel: kf78b93a1d29, time_us: 132.512}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16384 k=8192", kernel: kbd8ba126498, time_us: 674.336}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=12 k=4112", kernel: ka656ff0b8c7, time_us: 9.05086}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=40 k=4112", kernel: kef1a1a6517b, time_us: 10.32}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=72 k=4112", kernel: kd3bd3148658, time_us: 11.1506}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=120 k=4112", kernel: k37be6f72320, time_us: 12.5376}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=224 k=4112", kernel: k12187034612, time_us: 16.3115}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=448 k=4112", kernel: kbdc1edd54bd, time_us: 19.3698}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=896 k=4112", kernel: ke18061c92aa, time_us: 28.0373}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=1792 k=4112", kernel: k2030a8f047f, time_us: 46.2241}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=24 k=3584", kernel: k7a3a88b437f, time_us: 8.50593}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=80 k=3584", kernel: k823a39ead9d, time_us: 10.0781}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=160 k=3584", kernel: ke9f1ffb4752, time_us: 11.1019}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=320 k=3584", kernel: k345de7111a2, time_us: 14.3906}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=640 k=3584", kernel: k6f8e195b26b, time_us: 19.3637}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=1280 k=3584", kernel: k47f9863449a, time_us: 33.7143}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=2560 k=3584", kernel: k4f2c9e60ab2, time_us: 62.516}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=8 k=1544", kernel: k82f00ca3bde, time_us: 5.69091}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=8 k=8200", kernel: kf2cdcb76804, time_us: 18.7693}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=48 k=1544", kernel: kd3bd3148658, time_us: 6.57768}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=48 k=8200", kernel: k4f92b850f21, time_us: 20.8107}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=96 k=1544", kernel: kd3bd3148658, time_us: 6.54989}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=96 k=8200", kernel: k95473772de5, time_us: 22.1993}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=192 k=1544", kernel: kd3bd3148658, time_us: 8.72386}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=192 k=8200", kernel: k0e518440e4f, time_us: 29.1324}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=352 k=1544", kernel: kc5f98f73cf7, time_us: 10.6595}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=352 k=8200", kernel: k8f1e75b8156, time_us: 44.776}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=704 k=1544", kernel: kddd76f2579a, time_us: 14.2748}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=704 k=8200", kernel: kce834fdf647, time_us: 60.212}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=1408 k=1544", kernel: kb0bc71ef046, time_us: 23.9088}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=1408 k=8200", kernel: k7709e1f007d, time_us: 100.168}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=2816 k=1544", kernel: kddd76f2579a, time_us: 37.4331}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=2816 k=8200", kernel: k23502a54bb2, time_us: 196.085}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=7000 k=1544", kernel: kddd76f2579a, time_us: 92.2613}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=7000 k=8200", kernel: kac492f1407a, time_us: 417.664}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=24 k=3584", kernel: k7a3a88b437f, time_us: 10.6727}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=80 k=3584", kernel: k823a39ead9d, time_us: 11.3338}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=160 k=3584", kernel: ke9f1ffb4752, time_us: 12.2216}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=320 k=3584", kernel: k345de7111a2, time_us: 15.895}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=640 k=3584", kernel: kcbed2c7fe05, time_us: 25.0449}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=1280 k=3584", kernel: k087b8a01faf, time_us: 45.1808}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=2560 k=3584", kernel: k3ac9c560152, time_us: 88.0213}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=768", kernel: k6862b0dafea, time_us: 3.54331}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=1536", kernel: k6862b0dafea, time_us: 5.43061}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=4096", kernel: ka29ba204704, time_us: 11.4509}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=8192", kernel: k8241c0c0cca, time_us: 22.9819}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=14336", kernel: k348a4f85399, time_us: 38.4986}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=16384", kernel: k8241c0c0cca, time_us: 43.6299}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2 k=1536", kernel: k65be49848ef, time_us: 5.71907}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2 k=8192", kernel: k1810f56c531, time_us: 23.6684}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4 k=1536", kernel: k1810f56c531, time_us: 6.0718}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4 k=8192", kernel: k1810f56c531, time_us: 23.7309}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=1536", kernel: k1810f56c531, time_us: 6.2412}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096", kernel: k1810f56c531, time_us: 13.0931}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=8192", kernel: k1810f56c531, time_us: 23.9613}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=14336", kernel: k1810f56c531, time_us: 40.0533}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=32 k=1536", kernel: k7a3a88b437f, time_us: 6.3464}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=32 k=8192", kernel: ka519f609daa, time_us: 24.3406}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=768", kernel: k84b9328c61f, time_us: 4.42919}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=1536", kernel: ke50c4099f56, time_us: 6.59537}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=4096", kernel: ke50c4099f56, time_us: 13.7733}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=8192", kernel: ke50c4099f56, time_us: 24.7648}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=14336", kernel: ke50c4099f56, time_us: 41.1333}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=16384", kernel: ke50c4099f56, time_us: 46.6656}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=128 k=1536", kernel: ka8978b93a70, time_us: 6.95822}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=128 k=8192", kernel: kbaa80be0072, time_us: 25.88}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=1536", kernel: ke7783c8f1b8, time_us: 8.43947}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=4096", kernel: kb702a18d28f, time_us: 17.792}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=8192", kernel: kb702a18d28f, time_us: 32.414}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=14336", kernel: ka86c54e40d0, time_us: 56.212}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=768", kernel: k807ff928f7d, time_us: 7.712}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=1536", kernel: kdbb8ef3809b, time_us: 11.1811}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=8192", kernel: k81cfb506c36, time_us: 46.5696}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=16384", kernel: k81cfb506c36, time_us: 91.1147}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=1536", kernel: k807ff928f7d, time_us: 19.2308}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=4096", kernel: k2030a8f047f, time_us: 44.832}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=8192", kernel: k2030a8f047f, time_us: 86.528}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=14336", kernel: k2030a8f047f, time_us: 147.16}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2048 k=1536", kernel: k807ff928f7d, time_us: 35.7074}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2048 k=8192", kernel: k2030a8f047f, time_us: 170.431}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=768", kernel: k807ff928f7d, time_us: 37.0126}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=1536", kernel: kdbb8ef3809b, time_us: 68.172}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096", kernel: kbd8ba126498, time_us: 172.8}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=8192", kernel: k2030a8f047f, time_us: 341.216}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=14336", kernel: kbd8ba126498, time_us: 584.752}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=16384", kernel: k198bcd40d63, time_us: 670.928}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16384 k=1536", kernel: kc1fc9de2f3a, time_us: 257.392}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16384 k=8192", kernel: kbd8ba126498, time_us: 1353.09}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=12 k=4112", kernel: kbce83939c3e, time_us: 14.9619}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=40 k=4112", kernel: k288f57a9355, time_us: 18.024}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=72 k=4112", kernel: kd3bd3148658, time_us: 18.6105}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=120 k=4112", kernel: k69390699191, time_us: 17.8651}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=224 k=4112", kernel: k6f8e195b26b, time_us: 23.2276}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=448 k=4112", kernel: kcbed2c7fe05, time_us: 29.494}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=896 k=4112", kernel: k7ee05c6d1a9, time_us: 51.8945}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=1792 k=4112", kernel: k4ab45b75947, time_us: 90.5653}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=24 k=3584", kernel: kf2ee6dc17c1, time_us: 14.5067}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=80 k=3584", kernel: kd3bd3148658, time_us: 15.966}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=160 k=3584", kernel: k551efdc307a, time_us: 17.3696}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=320 k=3584", kernel: k212ebead95e, time_us: 22.9629}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=640 k=3584", kernel: k6a069eae0f0, time_us: 34.5074}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=1280 k=3584", kernel: k657e77873dc, time_us: 65.528}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=2560 k=3584", kernel: k5f9099fdb34, time_us: 119.472}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=8 k=1544", kernel: k9ada27206e7, time_us: 8.64441}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=8 k=8200", kernel: k53dcfd3218b, time_us: 34.4983}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=48 k=1544", kernel: k04cfec93d51, time_us: 10.192}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=48 k=8200", kernel: kb669572acae, time_us: 38.2354}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=96 k=1544", kernel: kd3bd3148658, time_us: 9.41333}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=96 k=8200", kernel: kd3bd3148658, time_us: 37.1474}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=192 k=1544", kernel: k8f1e75b8156, time_us: 11.5331}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=192 k=8200", kernel: k8f1e75b8156, time_us: 45.6}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=352 k=1544", kernel: kf63d461c8c5, time_us: 14.7558}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=352 k=8200", kernel: kf63d461c8c5, time_us: 57}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=704 k=1544", kernel: ke5f9d7f7f4c, time_us: 23.5273}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=704 k=8200", kernel: ke5f9d7f7f4c, time_us: 96.2187}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=1408 k=1544", kernel: kddd76f2579a, time_us: 37.8667}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=1408 k=8200", kernel: k9d64bcec06d, time_us: 183.088}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=2816 k=1544", kernel: kddd76f2579a, time_us: 72.4267}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=2816 k=8200", kernel: k795bed3de9a, time_us: 363.84}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=7000 k=1544", kernel: kddd76f2579a, time_us: 175.904}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=7000 k=8200", kernel: kac492f1407a, time_us: 836.144}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1 k=4096", kernel: kd59f54a6639, time_us: 17.3615}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=16 k=4096", kernel: kbce83939c3e, time_us: 18.6966}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=64 k=4096", kernel: k7fad23fc0b8, time_us: 20.4307}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=256 k=4096", kernel: kbe2943402f3, time_us: 24.3617}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1024 k=4096", kernel: k807ff928f7d, time_us: 67.308}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=4096 k=4096", kernel: kbd8ba126498, time_us: 258.288}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=24 k=3584", kernel: kf2ee6dc17c1, time_us: 19.0683}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=80 k=3584", kernel: kd3bd3148658, time_us: 19.7846}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=160 k=3584", kernel: k551efdc307a, time_us: 21.3948}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=320 k=3584", kernel: ka4738402b3a, time_us: 27.3031}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=640 k=3584", kernel: ke18061c92aa, time_us: 48.3904}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=1280 k=3584", kernel: kb75cf37a5ba, time_us: 89.0571}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=2560 k=3584", kernel: k30ea0252ce9, time_us: 165.744}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1 k=1536", kernel: kfff5e69e851, time_us: 9.47498}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1 k=8192", kernel: k5cb18b52883, time_us: 43.7707}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16 k=1536", kernel: kbce83939c3e, time_us: 10.3264}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16 k=8192", kernel: k1810f56c531, time_us: 45.2027}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=32 k=1536", kernel: k1076f379c3c, time_us: 10.492}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=32 k=8192", kernel: k7a3a88b437f, time_us: 45.7339}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=64 k=1536", kernel: kaf2e5a96d3e, time_us: 10.9308}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=64 k=8192", kernel: k7fad23fc0b8, time_us: 46.352}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=128 k=1536", kernel: ke7783c8f1b8, time_us: 11.6109}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=128 k=8192", kernel: k1db3fdd92a8, time_us: 47.7632}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=256 k=1536", kernel: k807ff928f7d, time_us: 13.5099}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=256 k=8192", kernel: k81cfb506c36, time_us: 52.6752}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=512 k=1536", kernel: k807ff928f7d, time_us: 19.9107}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=512 k=8192", kernel: k2030a8f047f, time_us: 89.5947}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1024 k=1536", kernel: k807ff928f7d, time_us: 36.4411}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1024 k=8192", kernel: k2030a8f047f, time_us: 173.232}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=2048 k=1536", kernel: kbd8ba126498, time_us: 68.7841}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=2048 k=8192", kernel: kad79ff3b331, time_us: 339.648}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=4096 k=1536", kernel: kdbb8ef3809b, time_us: 133.704}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=4096 k=8192", kernel: kbd8ba126498, time_us: 676.224}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16384 k=1536", kernel: kf78b93a1d29, time_us: 510.272}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16384 k=8192", kernel: kb66e8516e1d, time_us: 2959.42}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=12 k=4112", kernel: kec25e66fb06, time_us: 28.4178}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=40 k=4112", kernel: ka32c2d418b1, time_us: 29.3369}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=72 k=4112", kernel: k41586eb95c3, time_us: 31.356}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=120 k=4112", kernel: kffafd3e1cba, time_us: 32.0373}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=224 k=4112", kernel: kb8a0fe49848, time_us: 38.2906}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=448 k=4112", kernel: kcbed2c7fe05, time_us: 58.412}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=896 k=4112", kernel: k919dcbb3a5a, time_us: 101.344}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=1792 k=4112", kernel: k4ab45b75947, time_us: 179.6}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=8 k=1544", kernel: kfe19af9cd9f, time_us: 14.576}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=8 k=8200", kernel: kfe19af9cd9f, time_us: 63.592}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=48 k=1544", kernel: ka32c2d418b1, time_us: 15.438}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=48 k=8200", kernel: ka32c2d418b1, time_us: 64.832}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=96 k=1544", kernel: k0ef59b26045, time_us: 16.228}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=96 k=8200", kernel: k0ef59b26045, time_us: 67.224}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=192 k=1544", kernel: k56afd6b2f80, time_us: 18.9588}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=192 k=8200", kernel: k56afd6b2f80, time_us: 75.6587}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=352 k=1544", kernel: kf63d461c8c5, time_us: 26.0107}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=352 k=8200", kernel: ke5f9d7f7f4c, time_us: 104.152}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=704 k=1544", kernel: kf63d461c8c5, time_us: 38.56}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=704 k=8200", kernel: kf63d461c8c5, time_us: 182.016}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=1408 k=1544", kernel: kddd76f2579a, time_us: 73.5093}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=1408 k=8200", kernel: k2569f1cf30a, time_us: 364.464}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=2816 k=1544", kernel: kddd76f2579a, time_us: 142.144}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=2816 k=8200", kernel: kac492f1407a, time_us: 690.112}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=7000 k=1544", kernel: k6ace6cfd7fd, time_us: 340.832}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=7000 k=8200", kernel: kac492f1407a, time_us: 1754.58}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=24 k=3584", kernel: ka982593ed94, time_us: 36.2903}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=80 k=3584", kernel: kd3bd3148658, time_us: 37.2503}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=160 k=3584", kernel: kca764faa4af, time_us: 39.9201}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=320 k=3584", kernel: ka4738402b3a, time_us: 51.9904}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=640 k=3584", kernel: ka5051f38c95, time_us: 93.5467}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=1280 k=3584", kernel: k5f9099fdb34, time_us: 167.488}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=2560 k=3584", kernel: k30ea0252ce9, time_us: 327.392}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=768", kernel: k23e60dc80c4, time_us: 10.0147}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=1536", kernel: kfff5e69e851, time_us: 17.7451}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=8192", kernel: k0e82267c0cc, time_us: 86.1987}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=16384", kernel: k8241c0c0cca, time_us: 170.416}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2 k=1536", kernel: k8fdd1895e28, time_us: 17.6097}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2 k=8192", kernel: k65fa99c097b, time_us: 86.421}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4 k=1536", kernel: k23e60dc80c4, time_us: 18.2069}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4 k=8192", kernel: ka656ff0b8c7, time_us: 87.6534}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16 k=1536", kernel: k23e60dc80c4, time_us: 18.5086}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16 k=8192", kernel: kc2b5d8467be, time_us: 88.0482}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=32 k=1536", kernel: k1076f379c3c, time_us: 18.7803}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=32 k=8192", kernel: kf2ee6dc17c1, time_us: 89.216}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=768", kernel: k84b9328c61f, time_us: 11.1493}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=1536", kernel: k329b52ee2f8, time_us: 19.4732}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=8192", kernel: k288f57a9355, time_us: 90.096}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=16384", kernel: k329b52ee2f8, time_us: 176.976}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=128 k=1536", kernel: kbaa80be0072, time_us: 20.7893}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=128 k=8192", kernel: k9673cbe68c1, time_us: 92.4175}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=256 k=1536", kernel: k807ff928f7d, time_us: 23.8144}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=256 k=8192", kernel: kbd8ba126498, time_us: 101.536}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=768", kernel: k807ff928f7d, time_us: 21.5547}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=1536", kernel: k807ff928f7d, time_us: 37.8583}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=8192", kernel: kbd8ba126498, time_us: 177.088}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=16384", kernel: kbd8ba126498, time_us: 348.32}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1024 k=1536", kernel: kbd8ba126498, time_us: 70.06}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1024 k=8192", kernel: kbd8ba126498, time_us: 341.84}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2048 k=1536", kernel: kad79ff3b331, time_us: 134.281}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2048 k=8192", kernel: kbd8ba126498, time_us: 676.656}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=768", kernel: k65ad36a321d, time_us: 139.04}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=1536", kernel: kdbb8ef3809b, time_us: 265.168}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=8192", kernel: kbd8ba126498, time_us: 1359.87}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=16384", kernel: k5e88a91c8fe, time_us: 3108.59}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16384 k=1536", kernel: kf78b93a1d29, time_us: 1011.79}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16384 k=8192", kernel: k7ede71367ed, time_us: 5804.46}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=1 k=4096", kernel: k32f145e03fe, time_us: 74.1341}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=16 k=4096", kernel: kc723133b592, time_us: 79.264}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=64 k=4096", kernel: k57459e778e8, time_us: 81.4987}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=256 k=4096", kernel: kbd8ba126498, time_us: 95.0719}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=1024 k=4096", kernel: kbd8ba126498, time_us: 302.016}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=4096 k=4096", kernel: kac492f1407a, time_us: 1179.66}
  - {problem: "op=gemm dtype=bf16 layout=TT m=4096 n=4096 k=4096", kernel: k5e88a91c8fe, time_us: 173.312}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=32 k=4096 out_dtype=bf16 scale_a=row scale_b=row", kernel: k1076f379c3c, time_us: 10.9433}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=32 k=4096 out_dtype=bf16 scale_a=tensor scale_b=tensor", kernel: k1076f379c3c, time_us: 10.7593}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=4096 k=4096 out_dtype=bf16 scale_a=row scale_b=row", kernel: k576e8109d3e, time_us: 152.336}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=4096 k=4096 out_dtype=bf16 scale_a=tensor scale_b=tensor", kernel: k576e8109d3e, time_us: 145.992}
  - {problem: "op=gemm dtype=int8 layout=TN m=6144 n=32 k=4096", kernel: kf2ee6dc17c1, time_us: 10.9635}
  - {problem: "op=gemm dtype=int8 layout=TN m=6144 n=4096 k=4096", kernel: kdbb8ef3809b, time_us: 137.872}
