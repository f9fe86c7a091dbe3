format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 62914560, model: "NVIDIA H200"}
op: gemm
compiler: "NVRTC 13.0"
kernels:
  k9b4ae9b241d: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4b4ebfc6e7a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k2ed68e8ba52: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  k08e329c15fc: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  kee66aa2d735: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k54dbe3299e2: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfbed0237d18: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=1 split_k=1 band=32 repack_a=0 repack_b=0"}
  k016a7ceda9f: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k27800b5cc41: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  k5b4d7a0d19f: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=1 split_k=1 band=4 repack_a=0 repack_b=0"}
  k9f0a805b84a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7e09056112d: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb4bfcc40b83: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k09d99220e2b: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  kef55cfab5ad: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k8597cd1f9ff: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  kcc97b11aa9c: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb231c3868a4: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k9f0674aeccd: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k5f84ae1ba6a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  ka59838042e4: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=144 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc6f45c7fc92: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=144 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kae12ab72ea0: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=144 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k7c2f4508687: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=144 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  ke109c8849a1: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kab8f96f8a07: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=32 band=16 repack_a=0 repack_b=0"}
  kdb6320e4af3: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k2f631884e29: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  kd0c87aafd3a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=16 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=32 band=16 repack_a=0 repack_b=0"}
  k9a8e50e82ff: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=16 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  kbbf1d92bed3: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=16 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kcc377d58b3e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf3e47c6ed96: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k38e4fe04912: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6b1e16a7473: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kc0b7ec2bd16: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k1f2602a7e4c: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k43cf602269a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  kc191992c04c: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k72f054180a5: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k5ef4b7fe97b: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=0 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  kba14d43d12a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2d1e19a7b05: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke2b89a0937b: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  kde1d908a855: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k088b13407df: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k0cfe5a37e70: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  ka0a56bfaf3d: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k69a9edc93e9: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=176 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k8ae9e7e4554: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k4175ae39816: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kdd9a4510a91: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2fb6f2ce284: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k6baae2180a2: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k2998ea10605: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k586602d75d7: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k624996b0b79: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k479b74b14ec: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kd3ef04cd25e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k71a1182bb3e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k634e58565b7: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k449fec5a23d: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k0df64dc3d26: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k3186441be13: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=224 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  kfa5e1288eb8: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=224 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k383d14e874b: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=240 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=0 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  ke6579b99770: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k56bfd97e1ca: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k9278f632290: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k306066242dd: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k62c52048281: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k2a6e7e63270: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4f9b360b315: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc830cf8ed30: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k182245653d6: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1f5a13d4c33: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=32 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k188e38aae18: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb0dd5739c29: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k402868b03d2: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=32 schedule=cooperative blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k4cfdb2363fa: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=32 schedule=cooperative blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  k7224855f8d9: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=32 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  ke0f54302524: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=32 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  kfc55cf56662: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=48 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k0f1524ecc60: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k9493a3ee9e4: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  kffcc01290e8: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7c5e92331b0: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6b90cdf6419: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2098e10d348: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=64 schedule=pingpong blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k9b2ec7dd9a1: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc362f827ed9: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k8814aaae550: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfafe78c0e12: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2b45729bce7: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=128 tile_n=96 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k68b57a440d4: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=1 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k19b0a3918f6: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k82dac68d83e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7116708e30a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kcba1b9fc273: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k83dadead7e3: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=144 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbcf33d6d15d: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=16 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=64 band=16 repack_a=0 repack_b=0"}
  k2e9fc1bf2ad: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7df846867e2: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4f853ba8af6: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=0 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke3d9ec444d1: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k49ed44a45da: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k44c85d1595e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k46ec7ae01a1: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=1 split_k=1 band=8 repack_a=0 repack_b=0"}
  ke5d9fe69bd2: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=1 split_k=1 band=4 repack_a=0 repack_b=0"}
  k9ad4f6008f4: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka745c69ff44: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  ke2585469eda: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7586498fb90: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=48 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k689a20d7b02: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=48 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7695936901d: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4564eafd8d0: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=80 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4cc69fc3cab: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=80 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb8e13c0c46a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=96 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kd720c55713e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=192 tile_n=96 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kce507d3505e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k18c6d382d47: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  k49b4152e057: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=144 schedule=cooperative blocks=1 depth=1 store=tma panels=1 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k3c7c6629a80: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k51faf04139e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k940d91f7f9c: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  kabf515a7baa: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k89317d3a20f: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k59cec28a765: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kaab12b955f8: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kec57bbbff58: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=32 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  kb2530eee135: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=256 tile_n=80 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k9ceedd09e36: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  ke565305f1ae: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  k43b84680fa5: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  kd960df48d02: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc9400b0bc7a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf395ce2f541: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k3234861e844: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=144 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke91861b1266: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=pingpong blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k461d1fb9e0b: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  ka897e77a096: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k955c6b8e137: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kd5e4da29b98: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k0761f129cbc: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k784b9db1849: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kad2dda9c47f: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kdbc7e3baa29: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke0cd80158c5: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k31f618dee07: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k71ac0fe6bfb: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k245c5619ac4: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k183708fe68d: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=160 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k58d3a70c4ea: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=160 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka09a489e93a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=176 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6a17334609c: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=192 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=2 band=16 repack_a=0 repack_b=0"}
  kbcc60d7d314: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=192 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k8ea51d2d830: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=192 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfb2045a46f6: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=224 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfcb4c128992: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=256 schedule=pingpong blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka84a8798b56: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=256 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  ke09ecee837e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf7336cdf5ab: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k2eaa7a66b57: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k875812465c1: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k834260a21a5: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfd95b5f4c56: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=4 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=12 band=16 repack_a=0 repack_b=0"}
  kbb1984f4fc1: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf1f5e35f782: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  kef2ec97f75c: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  k500047a9e78: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k281149daa26: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2093f548263: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=48 schedule=pingpong blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k489b7e335c3: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=48 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k53f426d500a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=48 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k82a00e8801f: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=48 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k7f58f8a50d5: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=48 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k9a9bd7848ab: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=48 schedule=single blocks=2 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k0f376d4a6d1: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=pingpong blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc1b472914bc: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb248e54419d: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k451aee92417: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka5d8a48644b: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=32 band=16 repack_a=0 repack_b=0"}
  kc6705dc2ae7: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k00045d7ef21: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k00ec6cebbf0: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k9e8d7e7362a: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kca8442f084e: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  k4ad6e10c2ae: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  kfd5563d1029: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=2 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=8 band=16 repack_a=0 repack_b=0"}
  kc98a3325d4b: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf2308057d5c: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=64 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k57485e9c95c: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=80 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1069ebffa10: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=80 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k35c67a4d612: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=80 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k5a90f3b69df: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=96 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=2 band=16 repack_a=0 repack_b=0"}
  kf049b9a8137: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=96 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1282f4456bc: {template: "gemm_hopper", source_hash: "1e458d1353592753", params: "tile_m=64 tile_n=96 schedule=single blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=6 band=16 repack_a=0 repack_b=0"}
  k5bd37d6efb3: {template: "gemm_mma", source_hash: "c9d3d5dcd237772c", params: "tile_m=128 tile_n=128 waves_m=2 waves_n=4 vector_a=2 vector_b=2 depth=16 stages=3 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=1 split_k=1 band=8 xcds=1"}
  kc63394877e0: {template: "gemm_mma", source_hash: "c9d3d5dcd237772c", params: "tile_m=256 tile_n=16 waves_m=4 waves_n=1 vector_a=8 vector_b=8 depth=32 stages=4 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=0 split_k=32 band=8 xcds=1"}
  kfbedd315283: {template: "gemm_mma", source_hash: "c9d3d5dcd237772c", params: "tile_m=32 tile_n=16 waves_m=2 waves_n=1 vector_a=8 vector_b=8 depth=128 stages=3 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=0 split_k=32 band=8 xcds=1"}
  k6050f56f2ea: {template: "gemm_mma", source_hash: "c9d3d5dcd237772c", params: "tile_m=32 tile_n=16 waves_m=2 waves_n=1 vector_a=8 vector_b=8 depth=128 stages=4 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=0 split_k=8 band=8 xcds=1"}
  k4928264a0b4: {template: "gemm_mma", source_hash: "c9d3d5dcd237772c", params: "tile_m=64 tile_n=16 waves_m=4 waves_n=1 vector_a=8 vector_b=8 depth=64 stages=3 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=0 split_k=1 band=8 xcds=1"}
  kb8326466673: {template: "gemm_mma", source_hash: "c9d3d5dcd237772c", params: "tile_m=64 tile_n=32 waves_m=2 waves_n=2 vector_a=8 vector_b=8 depth=64 stages=3 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=0 split_k=1 band=8 xcds=1"}
  k1ca0085b54f: {template: "gemm_mma", source_hash: "c9d3d5dcd237772c", params: "tile_m=64 tile_n=32 waves_m=4 waves_n=1 vector_a=8 vector_b=8 depth=64 stages=4 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=0 split_k=16 band=8 xcds=1"}
  k9be1648bd10: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  kc217e192971: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=16 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=128 band=8 ahead=0"}
  k7ae3c487122: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=64 threads=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=128 band=8 ahead=0"}
  k014d0b5dea1: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=128 threads=256 loads=4 vector_a=4 vector_b=1 buffer_loads=0 sweep=columns split_k=1 band=2 ahead=0"}
  k8a8ae5fa51e: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=1 buffer_loads=0 sweep=columns split_k=1 band=2 ahead=0"}
  k2e5e855c391: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=1 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  kc4a6f892726: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  k67e94545f5b: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=4 band=8 ahead=0"}
  kfaa120ed168: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=16 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=4 band=8 ahead=0"}
  k46442d6bed6: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=16 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=0"}
  kb768068aa76: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=64 threads=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=2 ahead=0"}
  ke088ea438dc: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=64 threads=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  k047a0474a84: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=64 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=16 band=8 ahead=0"}
  kccbc3f49e73: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=64 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=0"}
  kc8b99edfe83: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=64 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=64"}
  kf6f8ed592bb: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=128 tile_n=96 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=4 band=8 ahead=0"}
  k3ffca78d85b: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=256 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=rows split_k=1 band=8 ahead=0"}
  k632d40c0306: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=256 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=rows split_k=8 band=8 ahead=0"}
  kb210c87e76e: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  ke71d12f0043: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=16 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=0"}
  kfa43e9a7f7b: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=16 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  k93d4388f548: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=16 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=128 band=8 ahead=0"}
  kc9f809cb275: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=16 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=4 band=8 ahead=0"}
  keacd525a237: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=16 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=0"}
  k2bbd1084197: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=2 ahead=0"}
  k4d7652b9d36: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  k7b6365b43ca: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=4 band=8 ahead=0"}
  ke082d245a80: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=4 band=8 ahead=64"}
  k4316607026a: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=256 loads=4 vector_a=1 vector_b=1 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=256"}
  ka7bf2babf60: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=256 loads=4 vector_a=4 vector_b=1 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=256"}
  k0949e2af145: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  k506725bacae: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=256"}
  k92506d99f5a: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=4 band=8 ahead=64"}
  k559c7666fe9: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=256"}
  k798df64ffff: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=64 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=64"}
  k78dac961ad3: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=96 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=256"}
  k61025e4a8c7: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=96 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=64"}
  kbb42e67b5d3: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=96 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=16 band=8 ahead=0"}
  k47e2d06f1cf: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=64 tile_n=96 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=0"}
  k7fb44d1c786: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=96 tile_n=128 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=16 band=8 ahead=0"}
  kc5d75d11fb0: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=96 tile_n=128 threads=256 loads=4 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=0"}
  k7b1b5c327c7: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=96 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  kd39d975f69b: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=96 tile_n=128 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=4 band=8 ahead=0"}
  k4bc0ef75061: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=96 tile_n=64 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=16 band=8 ahead=256"}
  kb5fe5546f56: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=96 tile_n=64 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=8 band=8 ahead=0"}
  k90d8848aa2e: {template: "gemm_tiled", source_hash: "80ff2d26e92bcdbf", params: "tile_m=96 tile_n=96 threads=256 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=columns split_k=1 band=8 ahead=0"}
  k4603fa9625c: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=4 wide_vectors=0 threads=128 lanes=16 rows=1 unroll=4 split_k=32 prefetch=0"}
  kc0a2b05f643: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=4 wide_vectors=0 threads=256 lanes=16 rows=1 unroll=4 split_k=128 prefetch=0"}
  ka575b085389: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=4 wide_vectors=0 threads=256 lanes=16 rows=1 unroll=4 split_k=128 prefetch=1"}
  kc27c85b39bc: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=4 wide_vectors=0 threads=256 lanes=16 rows=1 unroll=4 split_k=32 prefetch=1"}
  k9cea4d6ac85: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=4 wide_vectors=0 threads=256 lanes=16 rows=1 unroll=8 split_k=32 prefetch=0"}
  k9b455dd1baa: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=4 wide_vectors=1 threads=256 lanes=128 rows=2 unroll=2 split_k=1 prefetch=0"}
  k4beb238e258: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=4 wide_vectors=1 threads=256 lanes=256 rows=2 unroll=4 split_k=1 prefetch=1"}
  kf9b65d938de: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=4 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=4 split_k=4 prefetch=0"}
  kda76d5ed1d4: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=4 wide_vectors=1 threads=512 lanes=128 rows=4 unroll=4 split_k=8 prefetch=0"}
  k9a84742f439: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=0 threads=128 lanes=8 rows=1 unroll=8 split_k=8 prefetch=0"}
  k23b387c4658: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=0 threads=256 lanes=4 rows=1 unroll=4 split_k=16 prefetch=1"}
  ka80abfec627: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=1 split_k=1 prefetch=0"}
  k8a5ff2a04bd: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=1 split_k=1 prefetch=1"}
  k37930c6ae61: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=16 rows=2 unroll=8 split_k=1 prefetch=0"}
  kf93747bb216: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=32 rows=2 unroll=8 split_k=16 prefetch=1"}
  k4dc533335c9: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=32 rows=4 unroll=2 split_k=1 prefetch=0"}
  k95b6fdd117a: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=64 rows=4 unroll=1 split_k=1 prefetch=0"}
  k34bc99d0957: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=2 unroll=4 split_k=1 prefetch=0"}
  k1bb9a874bef: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=1 unroll=1 split_k=1 prefetch=1"}
  k002fe3fc7b0: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  k2fe4f9a25a4: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=512 lanes=256 rows=4 unroll=4 split_k=2 prefetch=0"}
  kac0d8c16acb: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=1 split_k=1 prefetch=0"}
  kf621d91a687: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=128 lanes=32 rows=4 unroll=2 split_k=1 prefetch=0"}
  kf01bce57e07: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=128 lanes=64 rows=4 unroll=1 split_k=1 prefetch=0"}
  kaea77c2a577: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  k25698706d22: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=512 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  kd25ab67d367: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=4 width=4 wide_vectors=0 threads=1024 lanes=16 rows=1 unroll=1 split_k=4 prefetch=0"}
  k70f8d22bb11: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=4 width=4 wide_vectors=0 threads=128 lanes=64 rows=1 unroll=8 split_k=512 prefetch=0"}
  k5e7938eba5a: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=4 width=4 wide_vectors=0 threads=128 lanes=64 rows=1 unroll=8 split_k=512 prefetch=1"}
  k959dcfeaf05: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=4 width=4 wide_vectors=1 threads=128 lanes=128 rows=2 unroll=1 split_k=1 prefetch=0"}
  k77a9ca3d7a3: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=4 width=4 wide_vectors=1 threads=128 lanes=128 rows=2 unroll=1 split_k=1 prefetch=1"}
  kd7fd5e68a84: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=4 width=4 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=2 split_k=2 prefetch=0"}
  k49f2907137e: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=4 width=4 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=4 split_k=2 prefetch=1"}
  kf3332612b2c: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=4 width=8 wide_vectors=1 threads=128 lanes=64 rows=2 unroll=1 split_k=1 prefetch=1"}
  k7a3cad807cf: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=0 vectors=4 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  ke760a5c30bf: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=1 vectors=1 width=4 wide_vectors=0 threads=256 lanes=4 rows=1 unroll=4 split_k=1 prefetch=1"}
  ka64eb613a12: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=1 vectors=1 width=4 wide_vectors=1 threads=128 lanes=64 rows=1 unroll=1 split_k=1 prefetch=1"}
  kcfd8e77afef: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=1 vectors=1 width=4 wide_vectors=1 threads=128 lanes=64 rows=4 unroll=1 split_k=1 prefetch=1"}
  k26c3b370341: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=1 vectors=1 width=8 wide_vectors=0 threads=512 lanes=16 rows=1 unroll=8 split_k=1 prefetch=0"}
  k3808a4b4e84: {template: "gemv", source_hash: "af6a58dbdb8a1d3c", params: "swapped=1 vectors=1 width=8 wide_vectors=1 threads=128 lanes=64 rows=4 unroll=1 split_k=1 prefetch=0"}
entries:
  - {problem: "op=gemm dtype=fp32 layout=NT m=1 n=480 k=240 beta=1", kernel: ke760a5c30bf, time_us: 2.54091}
  - {problem: "op=gemm dtype=fp32 layout=NT m=96 n=480 k=240 beta=1", kernel: k798df64ffff, time_us: 5.54098}
  - {problem: "op=gemm dtype=fp32 layout=NT m=640 n=3001 k=896", kernel: k2e5e855c391, time_us: 86.9013}
  - {problem: "op=gemm dtype=fp32 layout=NT m=640 n=3001 k=2304", kernel: k8a8ae5fa51e, time_us: 214.8}
  - {problem: "op=gemm dtype=fp32 layout=NT m=960 n=24 k=240 beta=1", kernel: k559c7666fe9, time_us: 5.47711}
  - {problem: "op=gemm dtype=fp32 layout=NT m=960 n=96 k=576 beta=1", kernel: k78dac961ad3, time_us: 9.14252}
  - {problem: "op=gemm dtype=fp32 layout=NT m=960 n=240 k=96 beta=1", kernel: kfa43e9a7f7b, time_us: 7.68921}
  - {problem: "op=gemm dtype=fp32 layout=NT m=960 n=480 k=1 beta=1", kernel: k0949e2af145, time_us: 5.78945}
  - {problem: "op=gemm dtype=fp32 layout=NT m=960 n=960 k=24 beta=1", kernel: k0949e2af145, time_us: 7.61309}
  - {problem: "op=gemm dtype=fp32 layout=NT m=960 n=960 k=240 beta=1", kernel: k0949e2af145, time_us: 19.0855}
  - {problem: "op=gemm dtype=fp32 layout=NT m=960 n=960 k=576 beta=1", kernel: kb210c87e76e, time_us: 36.2057}
  - {problem: "op=gemm dtype=fp32 layout=NT m=1024 n=1024 k=200", kernel: kb210c87e76e, time_us: 14.368}
  - {problem: "op=gemm dtype=fp32 layout=NT m=1920 n=3001 k=896", kernel: k014d0b5dea1, time_us: 256.576}
  - {problem: "op=gemm dtype=fp32 layout=NT m=1920 n=3001 k=2304", kernel: k8a8ae5fa51e, time_us: 641.04}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1 n=480 k=240 beta=1", kernel: kcfd8e77afef, time_us: 2.12307}
  - {problem: "op=gemm dtype=fp32 layout=NN m=88 n=1 k=1152", kernel: kc27c85b39bc, time_us: 3.10643}
  - {problem: "op=gemm dtype=fp32 layout=NN m=88 n=1 k=3328", kernel: ka575b085389, time_us: 3.50586}
  - {problem: "op=gemm dtype=fp32 layout=NN m=88 n=7500 k=1152", kernel: kd39d975f69b, time_us: 53.6864}
  - {problem: "op=gemm dtype=fp32 layout=NN m=88 n=7500 k=3328", kernel: kd39d975f69b, time_us: 129.272}
  - {problem: "op=gemm dtype=fp32 layout=NN m=96 n=480 k=96 beta=1", kernel: k61025e4a8c7, time_us: 5.30433}
  - {problem: "op=gemm dtype=fp32 layout=NN m=96 n=960 k=1536 beta=1", kernel: k4bc0ef75061, time_us: 16.8736}
  - {problem: "op=gemm dtype=fp32 layout=NN m=96 n=1920 k=1536 beta=1", kernel: kb5fe5546f56, time_us: 23.648}
  - {problem: "op=gemm dtype=fp32 layout=NN m=384 n=1 k=400000", kernel: kc0a2b05f643, time_us: 141.376}
  - {problem: "op=gemm dtype=fp32 layout=NN m=384 n=6 k=100000", kernel: k93d4388f548, time_us: 58.804}
  - {problem: "op=gemm dtype=fp32 layout=NN m=384 n=6 k=400000", kernel: k93d4388f548, time_us: 203.648}
  - {problem: "op=gemm dtype=fp32 layout=NN m=384 n=24 k=400000", kernel: kc217e192971, time_us: 401.953}
  - {problem: "op=gemm dtype=fp32 layout=NN m=640 n=120 k=384", kernel: kc8b99edfe83, time_us: 7.56364}
  - {problem: "op=gemm dtype=fp32 layout=NN m=640 n=1400 k=384", kernel: kb210c87e76e, time_us: 24.2752}
  - {problem: "op=gemm dtype=fp32 layout=NN m=640 n=3001 k=2304", kernel: kb768068aa76, time_us: 224.464}
  - {problem: "op=gemm dtype=fp32 layout=NN m=640 n=3400 k=1152", kernel: k90d8848aa2e, time_us: 137.072}
  - {problem: "op=gemm dtype=fp32 layout=NN m=960 n=24 k=1536 beta=1", kernel: keacd525a237, time_us: 9.82144}
  - {problem: "op=gemm dtype=fp32 layout=NN m=960 n=96 k=1536 beta=1", kernel: k47e2d06f1cf, time_us: 14.5261}
  - {problem: "op=gemm dtype=fp32 layout=NN m=960 n=480 k=1 beta=1", kernel: ka7bf2babf60, time_us: 5.94009}
  - {problem: "op=gemm dtype=fp32 layout=NN m=960 n=480 k=24 beta=1", kernel: k0949e2af145, time_us: 6.43733}
  - {problem: "op=gemm dtype=fp32 layout=NN m=960 n=480 k=96 beta=1", kernel: k506725bacae, time_us: 8.7371}
  - {problem: "op=gemm dtype=fp32 layout=NN m=960 n=480 k=1536 beta=1", kernel: k632d40c0306, time_us: 44.6933}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1024 n=1024 k=200", kernel: kb210c87e76e, time_us: 15.192}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=1 k=100000", kernel: k9cea4d6ac85, time_us: 104.816}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=1 k=400000", kernel: k9cea4d6ac85, time_us: 402.512}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=3 k=100000", kernel: k70f8d22bb11, time_us: 121.088}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=3 k=400000", kernel: k5e7938eba5a, time_us: 455.824}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=12 k=100000", kernel: k93d4388f548, time_us: 169.408}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=12 k=400000", kernel: k93d4388f548, time_us: 600.608}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=28 k=384", kernel: k047a0474a84, time_us: 6.89556}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=260 k=384", kernel: kf6f8ed592bb, time_us: 14.1636}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=960 k=256", kernel: k90d8848aa2e, time_us: 22.5775}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1152 n=1400 k=1152", kernel: k4d7652b9d36, time_us: 93.536}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1920 n=1 k=1152", kernel: k4603fa9625c, time_us: 5.52818}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1920 n=3 k=1152", kernel: kd25ab67d367, time_us: 6.9696}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1920 n=6 k=384", kernel: ke71d12f0043, time_us: 5.92117}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1920 n=6 k=2816", kernel: keacd525a237, time_us: 12.9474}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1920 n=28 k=1152", kernel: kc8b99edfe83, time_us: 12.8272}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1920 n=240 k=1536 beta=1", kernel: k632d40c0306, time_us: 44.6347}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1920 n=1400 k=384", kernel: k2bbd1084197, time_us: 54.7488}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1920 n=3001 k=2304", kernel: kb768068aa76, time_us: 625.36}
  - {problem: "op=gemm dtype=fp32 layout=NN m=1920 n=3400 k=1152", kernel: ke088ea438dc, time_us: 380.88}
  - {problem: "op=gemm dtype=fp32 layout=NN m=3328 n=56 k=2816", kernel: kccbc3f49e73, time_us: 40.248}
  - {problem: "op=gemm dtype=fp32 layout=NN m=3328 n=120 k=384", kernel: k506725bacae, time_us: 16.5099}
  - {problem: "op=gemm dtype=fp32 layout=NN m=4096 n=4096 k=4096", kernel: k3ffca78d85b, time_us: 2742.42}
  - {problem: "op=gemm dtype=fp32 layout=NN m=6400 n=6 k=1152", kernel: kfaa120ed168, time_us: 16.8981}
  - {problem: "op=gemm dtype=fp32 layout=NN m=6400 n=600 k=1152", kernel: k3ffca78d85b, time_us: 197.52}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1 n=480 k=240 beta=1", kernel: ka64eb613a12, time_us: 2.20609}
  - {problem: "op=gemm dtype=fp32 layout=TN m=88 n=1 k=1152", kernel: k4beb238e258, time_us: 2.27039}
  - {problem: "op=gemm dtype=fp32 layout=TN m=88 n=1 k=3328", kernel: k4beb238e258, time_us: 2.66964}
  - {problem: "op=gemm dtype=fp32 layout=TN m=88 n=7500 k=1152", kernel: kd39d975f69b, time_us: 53.3856}
  - {problem: "op=gemm dtype=fp32 layout=TN m=88 n=7500 k=3328", kernel: kd39d975f69b, time_us: 127.992}
  - {problem: "op=gemm dtype=fp32 layout=TN m=96 n=480 k=96 beta=1", kernel: ke082d245a80, time_us: 5.52145}
  - {problem: "op=gemm dtype=fp32 layout=TN m=96 n=960 k=1536 beta=1", kernel: k7fb44d1c786, time_us: 16.4629}
  - {problem: "op=gemm dtype=fp32 layout=TN m=96 n=1920 k=1536 beta=1", kernel: kc5d75d11fb0, time_us: 23.8832}
  - {problem: "op=gemm dtype=fp32 layout=TN m=384 n=1 k=400000", kernel: kda76d5ed1d4, time_us: 141.416}
  - {problem: "op=gemm dtype=fp32 layout=TN m=384 n=6 k=100000", kernel: k93d4388f548, time_us: 69.644}
  - {problem: "op=gemm dtype=fp32 layout=TN m=384 n=6 k=400000", kernel: k93d4388f548, time_us: 246.608}
  - {problem: "op=gemm dtype=fp32 layout=TN m=384 n=24 k=400000", kernel: k7ae3c487122, time_us: 446.784}
  - {problem: "op=gemm dtype=fp32 layout=TN m=640 n=120 k=384", kernel: k92506d99f5a, time_us: 7.55294}
  - {problem: "op=gemm dtype=fp32 layout=TN m=640 n=1400 k=384", kernel: k2bbd1084197, time_us: 24.7744}
  - {problem: "op=gemm dtype=fp32 layout=TN m=640 n=3001 k=2304", kernel: kc4a6f892726, time_us: 214.048}
  - {problem: "op=gemm dtype=fp32 layout=TN m=640 n=3400 k=1152", kernel: k90d8848aa2e, time_us: 142.256}
  - {problem: "op=gemm dtype=fp32 layout=TN m=960 n=24 k=1536 beta=1", kernel: keacd525a237, time_us: 10.5788}
  - {problem: "op=gemm dtype=fp32 layout=TN m=960 n=96 k=1536 beta=1", kernel: kbb42e67b5d3, time_us: 15.711}
  - {problem: "op=gemm dtype=fp32 layout=TN m=960 n=480 k=1 beta=1", kernel: k4316607026a, time_us: 6.05981}
  - {problem: "op=gemm dtype=fp32 layout=TN m=960 n=480 k=24 beta=1", kernel: k0949e2af145, time_us: 6.50708}
  - {problem: "op=gemm dtype=fp32 layout=TN m=960 n=480 k=240 beta=1", kernel: k506725bacae, time_us: 13.8524}
  - {problem: "op=gemm dtype=fp32 layout=TN m=960 n=480 k=1536 beta=1", kernel: k67e94545f5b, time_us: 45.7408}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1024 n=1024 k=200", kernel: kb210c87e76e, time_us: 15.635}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=1 k=100000", kernel: kf9b65d938de, time_us: 105.8}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=1 k=400000", kernel: k4beb238e258, time_us: 404.4}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=3 k=384", kernel: k959dcfeaf05, time_us: 2.82356}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=3 k=1152", kernel: k77a9ca3d7a3, time_us: 4.33235}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=3 k=100000", kernel: kd7fd5e68a84, time_us: 111.296}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=3 k=400000", kernel: k49f2907137e, time_us: 431.232}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=12 k=100000", kernel: k93d4388f548, time_us: 200.992}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=12 k=400000", kernel: k93d4388f548, time_us: 721.824}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=28 k=384", kernel: keacd525a237, time_us: 7.072}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1152 n=1400 k=1152", kernel: k7b1b5c327c7, time_us: 90.688}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1920 n=1 k=1152", kernel: k9b455dd1baa, time_us: 4.50938}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1920 n=12 k=1152", kernel: keacd525a237, time_us: 9.44369}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1920 n=120 k=384", kernel: k7b6365b43ca, time_us: 11.4844}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1920 n=120 k=1152", kernel: k7b6365b43ca, time_us: 21.9709}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1920 n=1400 k=384", kernel: k2bbd1084197, time_us: 56.428}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1920 n=3001 k=2304", kernel: k7b1b5c327c7, time_us: 634.064}
  - {problem: "op=gemm dtype=fp32 layout=TN m=1920 n=3400 k=1152", kernel: kb768068aa76, time_us: 393.824}
  - {problem: "op=gemm dtype=fp32 layout=TN m=3328 n=6 k=384", kernel: kc9f809cb275, time_us: 7.64703}
  - {problem: "op=gemm dtype=fp32 layout=TN m=3328 n=6 k=2816", kernel: k46442d6bed6, time_us: 22.9978}
  - {problem: "op=gemm dtype=fp32 layout=TN m=3328 n=56 k=2816", kernel: kccbc3f49e73, time_us: 41.9973}
  - {problem: "op=gemm dtype=fp32 layout=TN m=3328 n=600 k=1152", kernel: k9be1648bd10, time_us: 110.008}
  - {problem: "op=gemm dtype=fp32 layout=TN m=3328 n=600 k=2816", kernel: kc4a6f892726, time_us: 260.208}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1 n=16384 k=8192", kernel: k26c3b370341, time_us: 63.0041}
  - {problem: "op=gemm dtype=fp16 layout=NT m=128 n=128 k=65536", kernel: ka5d8a48644b, time_us: 13.2935}
  - {problem: "op=gemm dtype=fp16 layout=NT m=136 n=136 k=64 batch=384", kernel: k83dadead7e3, time_us: 11.5396}
  - {problem: "op=gemm dtype=fp16 layout=NT m=136 n=136 k=136 batch=48", kernel: k4564eafd8d0, time_us: 5.77855}
  - {problem: "op=gemm dtype=fp16 layout=NT m=384 n=768 k=2824", kernel: kc1b472914bc, time_us: 7.33835}
  - {problem: "op=gemm dtype=fp16 layout=NT m=384 n=1152 k=72", kernel: kc98a3325d4b, time_us: 3.24944}
  - {problem: "op=gemm dtype=fp16 layout=NT m=384 n=1152 k=264", kernel: kc98a3325d4b, time_us: 3.65874}
  - {problem: "op=gemm dtype=fp16 layout=NT m=384 n=2304 k=1544", kernel: k9ceedd09e36, time_us: 7.27059}
  - {problem: "op=gemm dtype=fp16 layout=NT m=384 n=2304 k=5128", kernel: k9ceedd09e36, time_us: 16.2816}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=768 k=9224", kernel: ka84a8798b56, time_us: 24.3184}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=768 k=20488", kernel: k4b4ebfc6e7a, time_us: 42.1387}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=1152 k=776", kernel: kd960df48d02, time_us: 5.424}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=1152 k=2824", kernel: kd960df48d02, time_us: 10.0887}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=3072 k=16384", kernel: k27800b5cc41, time_us: 107.048}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=4352 k=72", kernel: kcc97b11aa9c, time_us: 5.67345}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=4352 k=264", kernel: k9f0674aeccd, time_us: 7.27719}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=15360 k=264", kernel: kcc97b11aa9c, time_us: 15.487}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=30528 k=1544", kernel: k56bfd97e1ca, time_us: 105.68}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1152 n=24 k=4352", kernel: k4cfdb2363fa, time_us: 7.7185}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1152 n=56 k=1152", kernel: kca8442f084e, time_us: 5.352}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1152 n=1152 k=72", kernel: k9ceedd09e36, time_us: 4.18466}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1152 n=1152 k=264", kernel: k8ea51d2d830, time_us: 5.024}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1152 n=4352 k=2824", kernel: k7116708e30a, time_us: 43.8293}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1152 n=4352 k=9224", kernel: k46ec7ae01a1, time_us: 127.4}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1280 n=15360 k=1544", kernel: kcc97b11aa9c, time_us: 87.6373}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1280 n=15360 k=5128", kernel: k18c6d382d47, time_us: 266.56}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1280 n=30528 k=5128", kernel: k2a6e7e63270, time_us: 520.656}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1664 n=3001 k=1152", kernel: kcc97b11aa9c, time_us: 23.9712}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1664 n=3001 k=2816", kernel: kb231c3868a4, time_us: 51.8976}
  - {problem: "op=gemm dtype=fp16 layout=NT m=2304 n=768 k=1544", kernel: kee66aa2d735, time_us: 11.1236}
  - {problem: "op=gemm dtype=fp16 layout=NT m=2304 n=768 k=20488", kernel: kfbed0237d18, time_us: 102.28}
  - {problem: "op=gemm dtype=fp16 layout=NT m=2304 n=1152 k=9224", kernel: k5b4d7a0d19f, time_us: 71.6507}
  - {problem: "op=gemm dtype=fp16 layout=NT m=2304 n=4352 k=264", kernel: k5f84ae1ba6a, time_us: 13.3547}
  - {problem: "op=gemm dtype=fp16 layout=NT m=3328 n=3001 k=1152", kernel: k5f84ae1ba6a, time_us: 36.6103}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4096 n=4096 k=4096", kernel: k9278f632290, time_us: 176.848}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4352 n=768 k=5128", kernel: kfbed0237d18, time_us: 52.103}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4352 n=1152 k=264", kernel: k479b74b14ec, time_us: 9.21126}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4352 n=1152 k=1544", kernel: k5ef4b7fe97b, time_us: 26.9191}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4352 n=2304 k=72", kernel: k9f0674aeccd, time_us: 10.3547}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4352 n=2304 k=20488", kernel: ke5d9fe69bd2, time_us: 519.872}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4352 n=4352 k=776", kernel: k624996b0b79, time_us: 43.352}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4352 n=4352 k=2824", kernel: kdd9a4510a91, time_us: 141.384}
  - {problem: "op=gemm dtype=fp16 layout=NT m=6400 n=6501 k=1152", kernel: k624996b0b79, time_us: 132.736}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1 n=16384 k=8192", kernel: k3808a4b4e84, time_us: 62.332}
  - {problem: "op=gemm dtype=fp16 layout=NN m=35 n=8457 k=2560", kernel: k0f376d4a6d1, time_us: 16.6325}
  - {problem: "op=gemm dtype=fp16 layout=NN m=88 n=1 k=3328", kernel: k23b387c4658, time_us: 3.41349}
  - {problem: "op=gemm dtype=fp16 layout=NN m=88 n=600 k=1152", kernel: k0761f129cbc, time_us: 4.49207}
  - {problem: "op=gemm dtype=fp16 layout=NN m=88 n=600 k=3328", kernel: kc6705dc2ae7, time_us: 6.282}
  - {problem: "op=gemm dtype=fp16 layout=NN m=88 n=1900 k=1152", kernel: k834260a21a5, time_us: 4.99137}
  - {problem: "op=gemm dtype=fp16 layout=NN m=88 n=1900 k=3328", kernel: k834260a21a5, time_us: 8.45517}
  - {problem: "op=gemm dtype=fp16 layout=NN m=136 n=136 k=64 batch=384", kernel: k83dadead7e3, time_us: 10.7631}
  - {problem: "op=gemm dtype=fp16 layout=NN m=136 n=136 k=136 batch=48", kernel: k4564eafd8d0, time_us: 5.57357}
  - {problem: "op=gemm dtype=fp16 layout=NN m=160 n=7500 k=1152", kernel: ka09a489e93a, time_us: 9.4317}
  - {problem: "op=gemm dtype=fp16 layout=NN m=384 n=1 k=100000", kernel: kfbedd315283, time_us: 22.0567}
  - {problem: "op=gemm dtype=fp16 layout=NN m=384 n=1 k=400000", kernel: kfbedd315283, time_us: 71.256}
  - {problem: "op=gemm dtype=fp16 layout=NN m=384 n=12 k=100000", kernel: kfbedd315283, time_us: 23.3876}
  - {problem: "op=gemm dtype=fp16 layout=NN m=384 n=12 k=400000", kernel: kfbedd315283, time_us: 73.6427}
  - {problem: "op=gemm dtype=fp16 layout=NN m=640 n=6 k=896", kernel: k9a8e50e82ff, time_us: 3.66559}
  - {problem: "op=gemm dtype=fp16 layout=NN m=640 n=330 k=6400", kernel: k2ed68e8ba52, time_us: 11.2225}
  - {problem: "op=gemm dtype=fp16 layout=NN m=640 n=1900 k=2304", kernel: k183708fe68d, time_us: 10.6894}
  - {problem: "op=gemm dtype=fp16 layout=NN m=640 n=3400 k=640", kernel: ka59838042e4, time_us: 7.7265}
  - {problem: "op=gemm dtype=fp16 layout=NN m=640 n=19000 k=640", kernel: kc6f45c7fc92, time_us: 24.1712}
  - {problem: "op=gemm dtype=fp16 layout=NN m=640 n=36000 k=2304", kernel: k0cfe5a37e70, time_us: 140.811}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1023 n=1025 k=1027", kernel: k9b2ec7dd9a1, time_us: 9.93792}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=1 k=1664", kernel: k9a8e50e82ff, time_us: 4.25352}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=1 k=400000", kernel: kc63394877e0, time_us: 206.304}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=6 k=6400", kernel: k2f631884e29, time_us: 6.92933}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=6 k=100000", kernel: kc63394877e0, time_us: 56.764}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=6 k=400000", kernel: kc63394877e0, time_us: 208.688}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=24 k=400000", kernel: k1ca0085b54f, time_us: 215.008}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=28 k=1664", kernel: k0761f129cbc, time_us: 4.82062}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=56 k=384", kernel: k955c6b8e137, time_us: 3.2146}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=100 k=896", kernel: k875812465c1, time_us: 4.43131}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=100 k=6400", kernel: k0f1524ecc60, time_us: 9.97376}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=330 k=384", kernel: kc98a3325d4b, time_us: 3.66725}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=330 k=1664", kernel: k9e8d7e7362a, time_us: 6.46568}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=1100 k=4352", kernel: kc362f827ed9, time_us: 18.2683}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=1100 k=30528", kernel: k8ea51d2d830, time_us: 119.624}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=1900 k=160", kernel: k3234861e844, time_us: 5.15722}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=5900 k=1152", kernel: k71a1182bb3e, time_us: 23.3804}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=5900 k=2304", kernel: k71a1182bb3e, time_us: 42.3653}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=5900 k=4352", kernel: k71a1182bb3e, time_us: 77.728}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=19000 k=160", kernel: k6baae2180a2, time_us: 19.7317}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=19000 k=4352", kernel: k4f853ba8af6, time_us: 249.44}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1152 n=36000 k=1152", kernel: kde1d908a855, time_us: 126.279}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1920 n=6 k=1664", kernel: k955c6b8e137, time_us: 4.97976}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1920 n=28 k=6400", kernel: ke0f54302524, time_us: 9.78112}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1920 n=5900 k=160", kernel: k2998ea10605, time_us: 11.8324}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1920 n=19000 k=1152", kernel: kc6f45c7fc92, time_us: 110.784}
  - {problem: "op=gemm dtype=fp16 layout=NN m=2304 n=3400 k=30528", kernel: kcc377d58b3e, time_us: 633.088}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=6 k=384", kernel: k955c6b8e137, time_us: 3.47025}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=56 k=1664", kernel: k875812465c1, time_us: 6.06673}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=330 k=3328", kernel: ka09a489e93a, time_us: 15.434}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=1900 k=160", kernel: k2998ea10605, time_us: 8.02736}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=1900 k=640", kernel: k5f84ae1ba6a, time_us: 13.9182}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=1900 k=4352", kernel: k6baae2180a2, time_us: 70.4267}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=10500 k=640", kernel: k6baae2180a2, time_us: 63.08}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=10500 k=2304", kernel: k2fb6f2ce284, time_us: 204.256}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=19000 k=160", kernel: k3186441be13, time_us: 47.792}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=19000 k=2304", kernel: k51faf04139e, time_us: 374.528}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=36000 k=640", kernel: k088b13407df, time_us: 204.432}
  - {problem: "op=gemm dtype=fp16 layout=NN m=3328 n=36000 k=2304", kernel: k088b13407df, time_us: 697.632}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=1 k=1024", kernel: k784b9db1849, time_us: 4.71668}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=1 k=4096", kernel: k9a84742f439, time_us: 10.8218}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=4096 k=4096", kernel: k9278f632290, time_us: 176.944}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=6 k=896", kernel: kdbc7e3baa29, time_us: 5.04896}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=6 k=3328", kernel: kdbc7e3baa29, time_us: 11.2778}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=28 k=1664", kernel: kbb1984f4fc1, time_us: 7.43718}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=56 k=384", kernel: kc98a3325d4b, time_us: 4.0984}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=56 k=6400", kernel: k188e38aae18, time_us: 20.824}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=330 k=384", kernel: k9b4ae9b241d, time_us: 6.05932}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=330 k=896", kernel: k9b4ae9b241d, time_us: 8.37021}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=330 k=6400", kernel: k9b4ae9b241d, time_us: 37.36}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=1100 k=2304", kernel: k6baae2180a2, time_us: 38.784}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=5900 k=1152", kernel: k2fb6f2ce284, time_us: 96.1502}
  - {problem: "op=gemm dtype=fp16 layout=NN m=5376 n=19000 k=4352", kernel: k940d91f7f9c, time_us: 1113.44}
  - {problem: "op=gemm dtype=fp16 layout=NN m=9472 n=100 k=1664", kernel: k9b4ae9b241d, time_us: 11.9695}
  - {problem: "op=gemm dtype=fp16 layout=TN m=88 n=1 k=1152", kernel: k1bb9a874bef, time_us: 1.89625}
  - {problem: "op=gemm dtype=fp16 layout=TN m=88 n=600 k=1152", kernel: k0761f129cbc, time_us: 4.18555}
  - {problem: "op=gemm dtype=fp16 layout=TN m=88 n=600 k=3328", kernel: k4ad6e10c2ae, time_us: 5.71382}
  - {problem: "op=gemm dtype=fp16 layout=TN m=88 n=1900 k=1152", kernel: kc1b472914bc, time_us: 5.24367}
  - {problem: "op=gemm dtype=fp16 layout=TN m=88 n=1900 k=3328", kernel: k451aee92417, time_us: 8.76028}
  - {problem: "op=gemm dtype=fp16 layout=TN m=88 n=7500 k=1152", kernel: kd960df48d02, time_us: 8.07802}
  - {problem: "op=gemm dtype=fp16 layout=TN m=88 n=7500 k=3328", kernel: kf395ce2f541, time_us: 17.3097}
  - {problem: "op=gemm dtype=fp16 layout=TN m=136 n=136 k=136 batch=48", kernel: k4564eafd8d0, time_us: 5.55769}
  - {problem: "op=gemm dtype=fp16 layout=TN m=136 n=136 k=136 batch=384", kernel: k83dadead7e3, time_us: 16.5493}
  - {problem: "op=gemm dtype=fp16 layout=TN m=384 n=1 k=400000", kernel: k2fe4f9a25a4, time_us: 73.1362}
  - {problem: "op=gemm dtype=fp16 layout=TN m=384 n=3 k=100000", kernel: kab8f96f8a07, time_us: 22.6444}
  - {problem: "op=gemm dtype=fp16 layout=TN m=384 n=6 k=400000", kernel: kbcf33d6d15d, time_us: 76.1493}
  - {problem: "op=gemm dtype=fp16 layout=TN m=384 n=12 k=100000", kernel: kd0c87aafd3a, time_us: 23.3456}
  - {problem: "op=gemm dtype=fp16 layout=TN m=384 n=24 k=400000", kernel: kfd95b5f4c56, time_us: 83.0453}
  - {problem: "op=gemm dtype=fp16 layout=TN m=512 n=512 k=64 batch=192", kernel: k4f9b360b315, time_us: 36.3703}
  - {problem: "op=gemm dtype=fp16 layout=TN m=640 n=3 k=384", kernel: kf3332612b2c, time_us: 2.24677}
  - {problem: "op=gemm dtype=fp16 layout=TN m=640 n=28 k=384", kernel: k955c6b8e137, time_us: 3.0638}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=1 k=400000", kernel: kf93747bb216, time_us: 204.48}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=3 k=400000", kernel: k6050f56f2ea, time_us: 218.884}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=12 k=100000", kernel: k71ac0fe6bfb, time_us: 58.864}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=12 k=400000", kernel: kbcf33d6d15d, time_us: 221.024}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=1900 k=160", kernel: k3234861e844, time_us: 5.07104}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=19000 k=160", kernel: k2fb6f2ce284, time_us: 19.1508}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=36000 k=640", kernel: kde1d908a855, time_us: 73.664}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1152 n=36000 k=2304", kernel: kde1d908a855, time_us: 242.32}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1920 n=5900 k=160", kernel: k2e9fc1bf2ad, time_us: 11.3927}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3328 n=1900 k=160", kernel: k9f0674aeccd, time_us: 7.934}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3328 n=19000 k=160", kernel: k2fb6f2ce284, time_us: 47.2128}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3328 n=36000 k=1152", kernel: k634e58565b7, time_us: 353.264}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3328 n=36000 k=4352", kernel: k51faf04139e, time_us: 1309.55}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=1024", kernel: k37930c6ae61, time_us: 4.18413}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=4096", kernel: kac0d8c16acb, time_us: 10.103}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=240 k=11008", kernel: k7c5e92331b0, time_us: 38.5093}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=4096", kernel: k9278f632290, time_us: 175.712}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=6 k=26624", kernel: kdb6320e4af3, time_us: 67.7}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=20 k=26624", kernel: k7224855f8d9, time_us: 69.176}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=76 k=26624", kernel: kf049b9a8137, time_us: 72.5707}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=172 k=13824", kernel: k72f054180a5, time_us: 51.9808}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=172 k=26624", kernel: k72f054180a5, time_us: 87.9413}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=330 k=26624", kernel: k9f0a805b84a, time_us: 143.304}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=168 k=8192", kernel: k2b45729bce7, time_us: 40.4068}
  - {problem: "op=gemm dtype=fp16 layout=TN m=12288 n=320 k=4096", kernel: k7df846867e2, time_us: 45.3536}
  - {problem: "op=gemm dtype=fp16 layout=TN m=13312 n=6 k=3584", kernel: kbbf1d92bed3, time_us: 25.1104}
  - {problem: "op=gemm dtype=fp16 layout=TN m=13312 n=172 k=1152", kernel: kba14d43d12a, time_us: 13.1781}
  - {problem: "op=gemm dtype=fp16 layout=TN m=18944 n=172 k=3584", kernel: ke2b89a0937b, time_us: 45.2187}
  - {problem: "op=gemm dtype=fp16 layout=TN m=22016 n=160 k=4096", kernel: k2e9fc1bf2ad, time_us: 50.6592}
  - {problem: "op=gemm dtype=fp16 layout=TN m=22016 n=200 k=4096", kernel: k68b57a440d4, time_us: 62.952}
  - {problem: "op=gemm dtype=fp16 layout=TN m=22016 n=400 k=4096", kernel: k49b4152e057, time_us: 108.104}
  - {problem: "op=gemm dtype=fp16 layout=TN m=30528 n=900 k=1280", kernel: k43cf602269a, time_us: 99.9573}
  - {problem: "op=gemm dtype=fp16 layout=TN m=30528 n=2100 k=1280", kernel: k624996b0b79, time_us: 209.712}
  - {problem: "op=gemm dtype=fp16 layout=TN m=30528 n=4400 k=1280", kernel: k624996b0b79, time_us: 438.16}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=6 k=1152", kernel: k4928264a0b4, time_us: 23.696}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=6 k=3584", kernel: k4928264a0b4, time_us: 63.512}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=6 k=7168", kernel: k4928264a0b4, time_us: 123.08}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=20 k=1152", kernel: ke2585469eda, time_us: 24.224}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=20 k=7168", kernel: kb8326466673, time_us: 128.92}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=44 k=1152", kernel: k2093f548263, time_us: 24.5968}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=76 k=3584", kernel: kf049b9a8137, time_us: 70.472}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=76 k=7168", kernel: kb2530eee135, time_us: 136.704}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=108 k=1152", kernel: k19b0a3918f6, time_us: 27.9324}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=172 k=1152", kernel: kde1d908a855, time_us: 30.366}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=172 k=3584", kernel: ke2b89a0937b, time_us: 81.8293}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=172 k=7168", kernel: ke2b89a0937b, time_us: 150.424}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=520 k=1152", kernel: kde1d908a855, time_us: 66.004}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=520 k=3584", kernel: kde1d908a855, time_us: 197.744}
  - {problem: "op=gemm dtype=fp16 layout=TN m=37888 n=520 k=7168", kernel: k2d1e19a7b05, time_us: 388.304}
  - {problem: "op=gemm dtype=fp16 layout=TN m=50257 n=1024 k=768", kernel: kfcb4c128992, time_us: 135.68}
  - {problem: "op=gemm dtype=fp16 layout=TT m=4096 n=4096 k=4096", kernel: ke6579b99770, time_us: 175.888}
  - {problem: "op=gemm dtype=fp64 layout=NN m=4096 n=4096 k=4096", kernel: k5bd37d6efb3, time_us: 2370.28}
  - {problem: "op=gemm dtype=bf16 layout=NT m=4096 n=4096 k=4096", kernel: ke6579b99770, time_us: 169.711}
  - {problem: "op=gemm dtype=bf16 layout=NN m=1024 n=1024 k=1024", kernel: kd960df48d02, time_us: 6.09093}
  - {problem: "op=gemm dtype=bf16 layout=NN m=2048 n=2048 k=2048", kernel: kef55cfab5ad, time_us: 23.368}
  - {problem: "op=gemm dtype=bf16 layout=NN m=4096 n=4096 k=4096", kernel: ke6579b99770, time_us: 168.992}
  - {problem: "op=gemm dtype=bf16 layout=NN m=8192 n=8192 k=8192", kernel: k182245653d6, time_us: 1327.82}
  - {problem: "op=gemm dtype=bf16 layout=TN m=768 n=197 k=768 bias=bf16 activation=gelu", kernel: k2eaa7a66b57, time_us: 4.61935}
  - {problem: "op=gemm dtype=bf16 layout=TN m=768 n=197 k=3072 bias=bf16 activation=gelu", kernel: k875812465c1, time_us: 8.40213}
  - {problem: "op=gemm dtype=bf16 layout=TN m=768 n=788 k=768 bias=bf16 activation=gelu", kernel: kfc55cf56662, time_us: 6.69095}
  - {problem: "op=gemm dtype=bf16 layout=TN m=768 n=788 k=3072 bias=bf16 activation=gelu", kernel: k57485e9c95c, time_us: 12.6648}
  - {problem: "op=gemm dtype=bf16 layout=TN m=768 n=3152 k=768 bias=bf16 activation=gelu", kernel: k7c2f4508687, time_us: 17.9269}
  - {problem: "op=gemm dtype=bf16 layout=TN m=768 n=3152 k=3072 bias=bf16 activation=gelu", kernel: k7c2f4508687, time_us: 30.336}
  - {problem: "op=gemm dtype=bf16 layout=TN m=768 n=12608 k=768 bias=bf16 activation=gelu", kernel: k7e09056112d, time_us: 42.8613}
  - {problem: "op=gemm dtype=bf16 layout=TN m=768 n=12608 k=3072 bias=bf16 activation=gelu", kernel: k7e09056112d, time_us: 92.4853}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1 k=768", kernel: ka80abfec627, time_us: 2.6258}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1 k=1536", kernel: k002fe3fc7b0, time_us: 3.01243}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1 k=8192", kernel: k34bc99d0957, time_us: 5.93143}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1 k=16384", kernel: k34bc99d0957, time_us: 9.664}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=2 k=1536", kernel: kaea77c2a577, time_us: 3.1942}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=2 k=8192", kernel: k25698706d22, time_us: 7.15291}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4 k=1536", kernel: k7a3cad807cf, time_us: 3.68046}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4 k=8192", kernel: k71ac0fe6bfb, time_us: 7.46353}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16 k=1536", kernel: ke91861b1266, time_us: 4.50657}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16 k=8192", kernel: k71ac0fe6bfb, time_us: 7.7405}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=32 k=1536", kernel: ke91861b1266, time_us: 4.47719}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=32 k=8192", kernel: kef2ec97f75c, time_us: 7.92413}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=64 k=768", kernel: k955c6b8e137, time_us: 3.75546}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=64 k=1536", kernel: kad2dda9c47f, time_us: 4.83542}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=64 k=8192", kernel: kfd5563d1029, time_us: 8.42372}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=64 k=16384", kernel: kf7336cdf5ab, time_us: 13.9938}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=128 k=1536", kernel: kad2dda9c47f, time_us: 4.94525}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=128 k=8192", kernel: ke565305f1ae, time_us: 10.244}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=256 k=1536", kernel: k875812465c1, time_us: 5.26196}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=256 k=8192", kernel: k9493a3ee9e4, time_us: 13.3253}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=768", kernel: k00ec6cebbf0, time_us: 4.64948}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=1536", kernel: k00ec6cebbf0, time_us: 6.102}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=8192", kernel: k08e329c15fc, time_us: 21.264}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=16384", kernel: k08e329c15fc, time_us: 32.9783}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1024 k=1536", kernel: kf395ce2f541, time_us: 7.7925}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1024 k=8192", kernel: kf395ce2f541, time_us: 27.6569}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=2048 k=1536", kernel: k016a7ceda9f, time_us: 11.3804}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=2048 k=8192", kernel: kee66aa2d735, time_us: 44.4293}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=768", kernel: k9f0674aeccd, time_us: 11.699}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=1536", kernel: k7e09056112d, time_us: 18.6794}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=8192", kernel: ke6579b99770, time_us: 83.9627}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=16384", kernel: ke6579b99770, time_us: 164.048}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16384 k=1536", kernel: k634e58565b7, time_us: 66.592}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16384 k=8192", kernel: ke6579b99770, time_us: 330.77}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=12 k=4112", kernel: k31f618dee07, time_us: 6.03785}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=40 k=4112", kernel: k7f58f8a50d5, time_us: 6.70314}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=72 k=4112", kernel: k1069ebffa10, time_us: 7.44776}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=120 k=4112", kernel: k43b84680fa5, time_us: 8.66629}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=224 k=4112", kernel: k9493a3ee9e4, time_us: 10.5837}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=448 k=4112", kernel: k6b90cdf6419, time_us: 13.6071}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=896 k=4112", kernel: k8ea51d2d830, time_us: 18.144}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1152 n=1792 k=4112", kernel: kb8e13c0c46a, time_us: 28.8142}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=24 k=3584", kernel: kf1f5e35f782, time_us: 6.10224}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=80 k=3584", kernel: k35c67a4d612, time_us: 7.25741}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=160 k=3584", kernel: k53f426d500a, time_us: 8.45903}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=320 k=3584", kernel: k57485e9c95c, time_us: 9.55692}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=640 k=3584", kernel: kc9400b0bc7a, time_us: 12.272}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=1280 k=3584", kernel: kfb2045a46f6, time_us: 18.9834}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=2560 k=3584", kernel: kd3ef04cd25e, time_us: 31.778}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=8 k=1544", kernel: k461d1fb9e0b, time_us: 4.88}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=8 k=8200", kernel: k71ac0fe6bfb, time_us: 9.7504}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=48 k=1544", kernel: k875812465c1, time_us: 5.74623}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=48 k=8200", kernel: k1f5a13d4c33, time_us: 11.2575}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=96 k=1544", kernel: ke09ecee837e, time_us: 6.16468}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=96 k=8200", kernel: k1282f4456bc, time_us: 12.6552}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=192 k=1544", kernel: k489b7e335c3, time_us: 6.294}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=192 k=8200", kernel: kbcc60d7d314, time_us: 16.3819}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=352 k=1544", kernel: kc9400b0bc7a, time_us: 8.29387}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=352 k=8200", kernel: k6a17334609c, time_us: 27.3333}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=704 k=1544", kernel: k8ea51d2d830, time_us: 10.7235}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=704 k=8200", kernel: k8ea51d2d830, time_us: 39.5333}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=1408 k=1544", kernel: k69a9edc93e9, time_us: 14.881}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=1408 k=8200", kernel: k4175ae39816, time_us: 60.256}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=2816 k=1544", kernel: k9278f632290, time_us: 22.3243}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=2816 k=8200", kernel: k62c52048281, time_us: 100.688}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=7000 k=1544", kernel: k69a9edc93e9, time_us: 46.8928}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=7000 k=8200", kernel: k89317d3a20f, time_us: 235.968}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=12 k=4112", kernel: k31f618dee07, time_us: 6.84844}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=40 k=4112", kernel: k82a00e8801f, time_us: 7.6685}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=72 k=4112", kernel: k1069ebffa10, time_us: 8.94743}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=120 k=4112", kernel: ke09ecee837e, time_us: 10.039}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=224 k=4112", kernel: kb0dd5739c29, time_us: 13.0299}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=448 k=4112", kernel: k58d3a70c4ea, time_us: 15.585}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=896 k=4112", kernel: kfb2045a46f6, time_us: 21.088}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1600 n=1792 k=4112", kernel: kce507d3505e, time_us: 37.7253}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=24 k=3584", kernel: kd5e4da29b98, time_us: 7.04274}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=80 k=3584", kernel: k1069ebffa10, time_us: 8.23787}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=160 k=3584", kernel: k489b7e335c3, time_us: 9.18993}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=320 k=3584", kernel: k57485e9c95c, time_us: 10.7597}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=640 k=3584", kernel: k58d3a70c4ea, time_us: 14.3144}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=1280 k=3584", kernel: ka59838042e4, time_us: 22.9696}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=2560 k=3584", kernel: k7c2f4508687, time_us: 43.4305}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=1 k=1536", kernel: k002fe3fc7b0, time_us: 4.0912}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=1 k=8192", kernel: k002fe3fc7b0, time_us: 10.302}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16 k=1536", kernel: ke91861b1266, time_us: 4.78215}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16 k=8192", kernel: ke0cd80158c5, time_us: 11.8179}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=32 k=1536", kernel: k2eaa7a66b57, time_us: 4.90196}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=32 k=8192", kernel: k82a00e8801f, time_us: 12.388}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=64 k=1536", kernel: kad2dda9c47f, time_us: 5.211}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=64 k=8192", kernel: k402868b03d2, time_us: 14.0507}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=128 k=1536", kernel: k875812465c1, time_us: 5.43617}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=128 k=8192", kernel: k875812465c1, time_us: 16.7479}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=256 k=1536", kernel: k00ec6cebbf0, time_us: 6.05034}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=256 k=8192", kernel: k00ec6cebbf0, time_us: 20.4827}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=512 k=1536", kernel: kd960df48d02, time_us: 7.749}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=512 k=8192", kernel: kf395ce2f541, time_us: 27.6284}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=1024 k=1536", kernel: k8597cd1f9ff, time_us: 11.3707}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=1024 k=8192", kernel: k54dbe3299e2, time_us: 44.4704}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=2048 k=1536", kernel: kef55cfab5ad, time_us: 18.7262}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=2048 k=8192", kernel: ke6579b99770, time_us: 83.52}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=4096 k=1536", kernel: kef55cfab5ad, time_us: 34.1829}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=4096 k=8192", kernel: ke6579b99770, time_us: 165.856}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16384 k=1536", kernel: k634e58565b7, time_us: 129.704}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16384 k=8192", kernel: k9278f632290, time_us: 659.746}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=12 k=4112", kernel: ke91861b1266, time_us: 9.0797}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=40 k=4112", kernel: k9a9bd7848ab, time_us: 9.48738}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=72 k=4112", kernel: kf049b9a8137, time_us: 11.2895}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=120 k=4112", kernel: k00ec6cebbf0, time_us: 12.4024}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=224 k=4112", kernel: k6b90cdf6419, time_us: 14.2974}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=448 k=4112", kernel: k58d3a70c4ea, time_us: 18.8529}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=896 k=4112", kernel: k38e4fe04912, time_us: 28.174}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=1792 k=4112", kernel: ke6579b99770, time_us: 44.7008}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=3152 k=768 bias=bf16 activation=gelu", kernel: k7e09056112d, time_us: 34.0846}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=3152 k=3072 bias=bf16 activation=gelu", kernel: kae12ab72ea0, time_us: 70.6293}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2304 n=12608 k=768 bias=bf16 activation=gelu", kernel: kb4bfcc40b83, time_us: 109.504}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=24 k=3584", kernel: kd5e4da29b98, time_us: 7.8049}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=80 k=3584", kernel: k53f426d500a, time_us: 9.15911}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=160 k=3584", kernel: k57485e9c95c, time_us: 10.14}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=320 k=3584", kernel: k58d3a70c4ea, time_us: 14.208}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=640 k=3584", kernel: kfb2045a46f6, time_us: 19.0708}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=1280 k=3584", kernel: k83dadead7e3, time_us: 32.8571}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=2560 k=3584", kernel: k59cec28a765, time_us: 60.104}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=8 k=1544", kernel: ke91861b1266, time_us: 5.89714}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=8 k=8200", kernel: ka897e77a096, time_us: 16.2475}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=48 k=1544", kernel: kf049b9a8137, time_us: 6.88444}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=48 k=8200", kernel: k402868b03d2, time_us: 17.9274}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=96 k=1544", kernel: k53f426d500a, time_us: 6.73254}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=96 k=8200", kernel: k5a90f3b69df, time_us: 19.5773}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=192 k=1544", kernel: kf049b9a8137, time_us: 7.7955}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=192 k=8200", kernel: k6a17334609c, time_us: 27.5307}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=352 k=1544", kernel: k8ea51d2d830, time_us: 10.512}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=352 k=8200", kernel: k8ea51d2d830, time_us: 39.5307}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=704 k=1544", kernel: k69a9edc93e9, time_us: 14.9185}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=704 k=8200", kernel: kb8e13c0c46a, time_us: 55.352}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=1408 k=1544", kernel: k383d14e874b, time_us: 21.9651}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=1408 k=8200", kernel: ke3d9ec444d1, time_us: 98.84}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=2816 k=1544", kernel: k69a9edc93e9, time_us: 36.2286}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=2816 k=8200", kernel: k306066242dd, time_us: 183.91}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=7000 k=1544", kernel: kaab12b955f8, time_us: 87.0133}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=7000 k=8200", kernel: kaab12b955f8, time_us: 406.144}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3072 n=197 k=768 bias=bf16 activation=gelu", kernel: kfc55cf56662, time_us: 8.0105}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3072 n=197 k=3072 bias=bf16 activation=gelu", kernel: k6b90cdf6419, time_us: 14.7671}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3072 n=788 k=768 bias=bf16 activation=gelu", kernel: k8ea51d2d830, time_us: 18.9305}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3072 n=788 k=3072 bias=bf16 activation=gelu", kernel: kcc377d58b3e, time_us: 30.314}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3072 n=12608 k=768 bias=bf16 activation=gelu", kernel: k09d99220e2b, time_us: 140.032}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3072 n=12608 k=3072 bias=bf16 activation=gelu", kernel: k9f0674aeccd, time_us: 330.672}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=24 k=3584", kernel: k2eaa7a66b57, time_us: 9.11881}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=80 k=3584", kernel: k53f426d500a, time_us: 10.6184}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=160 k=3584", kernel: k57485e9c95c, time_us: 11.4778}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=320 k=3584", kernel: kfafe78c0e12, time_us: 15.121}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=640 k=3584", kernel: k38e4fe04912, time_us: 24.8256}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=1280 k=3584", kernel: kae12ab72ea0, time_us: 43.0933}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=2560 k=3584", kernel: k624996b0b79, time_us: 84.816}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=768", kernel: k95b6fdd117a, time_us: 3.89825}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=1536", kernel: k95b6fdd117a, time_us: 5.27733}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=4096", kernel: ka80abfec627, time_us: 9.88928}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=8192", kernel: ka80abfec627, time_us: 17.1017}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=14336", kernel: k8a5ff2a04bd, time_us: 27.5769}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=16384", kernel: ka80abfec627, time_us: 31.734}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2 k=1536", kernel: kf01bce57e07, time_us: 5.34922}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2 k=8192", kernel: k784b9db1849, time_us: 18.9465}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4 k=1536", kernel: k784b9db1849, time_us: 5.71709}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4 k=8192", kernel: k784b9db1849, time_us: 19.0769}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=1536", kernel: k784b9db1849, time_us: 5.74586}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096", kernel: k784b9db1849, time_us: 10.9962}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=8192", kernel: k784b9db1849, time_us: 19.1188}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=14336", kernel: k784b9db1849, time_us: 30.404}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=32 k=1536", kernel: k2eaa7a66b57, time_us: 5.93795}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=32 k=8192", kernel: k2eaa7a66b57, time_us: 19.3846}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=768", kernel: k00045d7ef21, time_us: 4.59411}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=1536", kernel: k875812465c1, time_us: 6.2324}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=4096", kernel: k875812465c1, time_us: 11.432}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=8192", kernel: k875812465c1, time_us: 20.296}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=14336", kernel: k875812465c1, time_us: 31.542}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=16384", kernel: k875812465c1, time_us: 36.3634}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=128 k=1536", kernel: k00ec6cebbf0, time_us: 6.69924}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=128 k=8192", kernel: k00ec6cebbf0, time_us: 21.7469}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=1536", kernel: kd960df48d02, time_us: 8.3824}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=4096", kernel: k7c5e92331b0, time_us: 16.6347}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=8192", kernel: k7c5e92331b0, time_us: 29.346}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=14336", kernel: k7c5e92331b0, time_us: 47.984}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=768", kernel: kef55cfab5ad, time_us: 8.10529}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=1536", kernel: k8597cd1f9ff, time_us: 11.3806}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=8192", kernel: k54dbe3299e2, time_us: 44.9152}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=16384", kernel: k54dbe3299e2, time_us: 88.8}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=1536", kernel: kef55cfab5ad, time_us: 18.8258}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=4096", kernel: k9278f632290, time_us: 43.656}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=8192", kernel: ke6579b99770, time_us: 84.3092}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=14336", kernel: ke6579b99770, time_us: 144.912}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2048 k=1536", kernel: kef55cfab5ad, time_us: 34.2789}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2048 k=8192", kernel: ke6579b99770, time_us: 165.936}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=768", kernel: kef55cfab5ad, time_us: 35.3599}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=1536", kernel: k8597cd1f9ff, time_us: 66.012}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096", kernel: k9278f632290, time_us: 168.352}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=8192", kernel: ke6579b99770, time_us: 332.833}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=14336", kernel: k9278f632290, time_us: 575.41}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=16384", kernel: kc830cf8ed30, time_us: 660.403}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16384 k=1536", kernel: k586602d75d7, time_us: 249.984}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16384 k=8192", kernel: kaab12b955f8, time_us: 1316.51}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=12 k=4112", kernel: kdbc7e3baa29, time_us: 12.9575}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=40 k=4112", kernel: kc1b472914bc, time_us: 15.97}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=72 k=4112", kernel: kf049b9a8137, time_us: 14.4687}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=120 k=4112", kernel: kc9400b0bc7a, time_us: 15.5}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=224 k=4112", kernel: kfb2045a46f6, time_us: 22.0975}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=448 k=4112", kernel: k38e4fe04912, time_us: 28.578}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=896 k=4112", kernel: k9ad4f6008f4, time_us: 50.7488}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4608 n=1792 k=4112", kernel: k306066242dd, time_us: 88.416}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=24 k=3584", kernel: k2eaa7a66b57, time_us: 11.9808}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=80 k=3584", kernel: kf049b9a8137, time_us: 12.7074}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=160 k=3584", kernel: k58d3a70c4ea, time_us: 15.6789}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=320 k=3584", kernel: k4cc69fc3cab, time_us: 21.7789}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=640 k=3584", kernel: kfa5e1288eb8, time_us: 33.2869}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=1280 k=3584", kernel: kae12ab72ea0, time_us: 62.372}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=2560 k=3584", kernel: k6b1e16a7473, time_us: 115.416}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=8 k=1544", kernel: ke109c8849a1, time_us: 8.06606}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=8 k=8200", kernel: ke0cd80158c5, time_us: 29.368}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=48 k=1544", kernel: kfc55cf56662, time_us: 9.70708}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=48 k=8200", kernel: kec57bbbff58, time_us: 29.752}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=96 k=1544", kernel: kf049b9a8137, time_us: 8.33013}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=96 k=8200", kernel: kf049b9a8137, time_us: 30.316}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=192 k=1544", kernel: k8ea51d2d830, time_us: 10.7993}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=192 k=8200", kernel: k8ea51d2d830, time_us: 40.4213}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=352 k=1544", kernel: ka0a56bfaf3d, time_us: 14.9318}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=352 k=8200", kernel: ka0a56bfaf3d, time_us: 56.208}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=704 k=1544", kernel: k49ed44a45da, time_us: 23.2611}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=704 k=8200", kernel: k49ed44a45da, time_us: 92.2081}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=1408 k=1544", kernel: ka0a56bfaf3d, time_us: 36.1669}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=1408 k=8200", kernel: k44c85d1595e, time_us: 179.408}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=2816 k=1544", kernel: k69a9edc93e9, time_us: 69.36}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=2816 k=8200", kernel: k3c7c6629a80, time_us: 339.408}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=7000 k=1544", kernel: k69a9edc93e9, time_us: 168.448}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=7000 k=8200", kernel: kaab12b955f8, time_us: 815.76}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1 k=4096", kernel: k95b6fdd117a, time_us: 13.5769}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=16 k=4096", kernel: kdbc7e3baa29, time_us: 15.448}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=64 k=4096", kernel: k00045d7ef21, time_us: 16.181}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=256 k=4096", kernel: kef55cfab5ad, time_us: 23.0992}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1024 k=4096", kernel: kef55cfab5ad, time_us: 66.0201}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=4096 k=4096", kernel: k9278f632290, time_us: 250.944}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=24 k=3584", kernel: k500047a9e78, time_us: 15.257}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=80 k=3584", kernel: kf049b9a8137, time_us: 16.0299}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=160 k=3584", kernel: k8814aaae550, time_us: 17.7669}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=320 k=3584", kernel: kf3e47c6ed96, time_us: 25.0933}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=640 k=3584", kernel: kc191992c04c, time_us: 46.4064}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=1280 k=3584", kernel: k624996b0b79, time_us: 85.2107}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=2560 k=3584", kernel: kc0b7ec2bd16, time_us: 159.6}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1 k=1536", kernel: k4dc533335c9, time_us: 7.89}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1 k=8192", kernel: k95b6fdd117a, time_us: 31.746}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16 k=1536", kernel: kdbc7e3baa29, time_us: 8.72392}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16 k=8192", kernel: k784b9db1849, time_us: 34.2834}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=32 k=1536", kernel: k2eaa7a66b57, time_us: 8.736}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=32 k=8192", kernel: k2eaa7a66b57, time_us: 34.176}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=64 k=1536", kernel: kc98a3325d4b, time_us: 9.23366}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=64 k=8192", kernel: kc1b472914bc, time_us: 35.248}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=128 k=1536", kernel: kd960df48d02, time_us: 9.74848}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=128 k=8192", kernel: k7c5e92331b0, time_us: 37.344}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=256 k=1536", kernel: kef55cfab5ad, time_us: 12.1408}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=256 k=8192", kernel: k54dbe3299e2, time_us: 46.8274}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=512 k=1536", kernel: kef55cfab5ad, time_us: 19.2849}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=512 k=8192", kernel: ke6579b99770, time_us: 86.5173}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1024 k=1536", kernel: kef55cfab5ad, time_us: 35.1109}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1024 k=8192", kernel: k9278f632290, time_us: 167.296}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=2048 k=1536", kernel: k62c52048281, time_us: 66.0802}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=2048 k=8192", kernel: k62c52048281, time_us: 330.48}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=4096 k=1536", kernel: k8597cd1f9ff, time_us: 129.624}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=4096 k=8192", kernel: k9278f632290, time_us: 660.563}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16384 k=1536", kernel: k634e58565b7, time_us: 498.032}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16384 k=8192", kernel: k940d91f7f9c, time_us: 2624.64}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=12 k=4112", kernel: ke109c8849a1, time_us: 22.4364}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=40 k=4112", kernel: ke2585469eda, time_us: 23.712}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=72 k=4112", kernel: k7586498fb90, time_us: 26.1728}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=120 k=4112", kernel: k7695936901d, time_us: 26.9831}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=224 k=4112", kernel: k82dac68d83e, time_us: 34.0754}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=448 k=4112", kernel: k38e4fe04912, time_us: 53.784}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=896 k=4112", kernel: ka745c69ff44, time_us: 98.072}
  - {problem: "op=gemm dtype=bf16 layout=TN m=9216 n=1792 k=4112", kernel: k62c52048281, time_us: 172.655}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=8 k=1544", kernel: ke109c8849a1, time_us: 12.72}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=8 k=8200", kernel: kbbf1d92bed3, time_us: 54.579}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=48 k=1544", kernel: ke2585469eda, time_us: 13.5493}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=48 k=8200", kernel: ke2585469eda, time_us: 55.364}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=96 k=1544", kernel: kf049b9a8137, time_us: 13.5865}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=96 k=8200", kernel: k689a20d7b02, time_us: 54.508}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=192 k=1544", kernel: kd720c55713e, time_us: 16.9056}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=192 k=8200", kernel: kd720c55713e, time_us: 64.74}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=352 k=1544", kernel: k49ed44a45da, time_us: 24.0016}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=352 k=8200", kernel: k49ed44a45da, time_us: 98.0325}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=704 k=1544", kernel: ka0a56bfaf3d, time_us: 37.0789}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=704 k=8200", kernel: ka0a56bfaf3d, time_us: 174.08}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=1408 k=1544", kernel: k69a9edc93e9, time_us: 69.6903}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=1408 k=8200", kernel: kabf515a7baa, time_us: 358.832}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=2816 k=1544", kernel: k69a9edc93e9, time_us: 136.608}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=2816 k=8200", kernel: kaab12b955f8, time_us: 675.008}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=7000 k=1544", kernel: k0df64dc3d26, time_us: 330.688}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=7000 k=8200", kernel: kaab12b955f8, time_us: 1769.41}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=24 k=3584", kernel: k2eaa7a66b57, time_us: 27.3067}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=80 k=3584", kernel: kf049b9a8137, time_us: 28.8551}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=160 k=3584", kernel: kcc377d58b3e, time_us: 30.9745}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=320 k=3584", kernel: kf3e47c6ed96, time_us: 47.8878}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=640 k=3584", kernel: kcba1b9fc273, time_us: 87.1573}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=1280 k=3584", kernel: k6b1e16a7473, time_us: 162.784}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=2560 k=3584", kernel: kc0b7ec2bd16, time_us: 318.032}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=768", kernel: k245c5619ac4, time_us: 8.44138}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=1536", kernel: k4dc533335c9, time_us: 13.9413}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=8192", kernel: ka80abfec627, time_us: 60.636}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=16384", kernel: ka80abfec627, time_us: 117.321}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2 k=1536", kernel: kf621d91a687, time_us: 14.3867}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2 k=8192", kernel: ke109c8849a1, time_us: 63.74}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4 k=1536", kernel: k245c5619ac4, time_us: 14.6307}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4 k=8192", kernel: ke109c8849a1, time_us: 63.696}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16 k=1536", kernel: k245c5619ac4, time_us: 14.7435}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16 k=8192", kernel: ke109c8849a1, time_us: 64.064}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=32 k=1536", kernel: k2eaa7a66b57, time_us: 14.8386}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=32 k=8192", kernel: k500047a9e78, time_us: 64.952}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=768", kernel: k00045d7ef21, time_us: 9.12652}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=1536", kernel: kf2308057d5c, time_us: 15.443}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=8192", kernel: kffcc01290e8, time_us: 65.676}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=16384", kernel: kffcc01290e8, time_us: 126.32}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=128 k=1536", kernel: kb248e54419d, time_us: 17.2446}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=128 k=8192", kernel: k9f0674aeccd, time_us: 68.396}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=256 k=1536", kernel: kef55cfab5ad, time_us: 20.4613}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=256 k=8192", kernel: k9278f632290, time_us: 91.3173}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=768", kernel: kef55cfab5ad, time_us: 20.124}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=1536", kernel: kef55cfab5ad, time_us: 35.8286}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=8192", kernel: k9278f632290, time_us: 171.2}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=16384", kernel: k9278f632290, time_us: 338.496}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1024 k=1536", kernel: k9278f632290, time_us: 67.62}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1024 k=8192", kernel: k9278f632290, time_us: 332.784}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2048 k=1536", kernel: k62c52048281, time_us: 129.754}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2048 k=8192", kernel: k9278f632290, time_us: 662.56}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=768", kernel: k1f2602a7e4c, time_us: 132.8}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=1536", kernel: k8597cd1f9ff, time_us: 255.056}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=8192", kernel: k9278f632290, time_us: 1407.92}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=16384", kernel: k9278f632290, time_us: 2982.88}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16384 k=1536", kernel: k634e58565b7, time_us: 988.08}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16384 k=8192", kernel: k449fec5a23d, time_us: 5864.62}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=1 k=4096", kernel: ka80abfec627, time_us: 54.1408}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=16 k=4096", kernel: k4928264a0b4, time_us: 57.048}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=64 k=4096", kernel: k2098e10d348, time_us: 59.5158}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=256 k=4096", kernel: k4f9b360b315, time_us: 85.8667}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=1024 k=4096", kernel: k9278f632290, time_us: 295.344}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=4096 k=4096", kernel: kaab12b955f8, time_us: 1162.86}
  - {problem: "op=gemm dtype=bf16 layout=TT m=4096 n=4096 k=4096", kernel: k182245653d6, time_us: 169.041}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=32 k=4096 out_dtype=bf16 scale_a=row scale_b=row", kernel: k281149daa26, time_us: 9.47754}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=32 k=4096 out_dtype=bf16 scale_a=tensor scale_b=tensor", kernel: k281149daa26, time_us: 9.34215}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=4096 k=4096 out_dtype=bf16 scale_a=row scale_b=row", kernel: k8ae9e7e4554, time_us: 148.616}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=4096 k=4096 out_dtype=bf16 scale_a=tensor scale_b=tensor", kernel: k8ae9e7e4554, time_us: 142.048}
  - {problem: "op=gemm dtype=int8 layout=TN m=6144 n=32 k=4096", kernel: kbb1984f4fc1, time_us: 9.15486}
  - {problem: "op=gemm dtype=int8 layout=TN m=6144 n=4096 k=4096", kernel: k8597cd1f9ff, time_us: 129.128}
