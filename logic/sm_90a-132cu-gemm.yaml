format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 52428800, model: "NVIDIA H100 80GB HBM3"}
op: gemm
compiler: "NVRTC 13.0"
kernels:
  k8d16074e0ca: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k0f61c991d68: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=4 band=16 repack_a=0 repack_b=0"}
  k8a925ab9d74: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6f616dbe927: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k60a2c30e57c: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  k65eaff30411: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbcf373f153d: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1c429eef0b0: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k024b39b21d1: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2e3e62dfc92: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka76d43718ac: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  ka7021b52e5e: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=144 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kdb5ee99b606: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=144 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k89292049c7b: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=144 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k49a8d84db00: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2e49d2c029c: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=16 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kba4e7d179f6: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=16 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kd236ba6e1c8: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1c7d3ddeeb3: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k587e987dc8a: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka707c5965ad: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka7c202e0057: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kbe6433971a0: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke0a61ebf3ff: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=160 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k7096525ccb0: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k5f8e1a11e9b: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k28f164db868: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k0e48e8abe2c: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=192 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kedde579cb8e: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb36f8b6390d: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k5b4b3e6ae37: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=208 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k2ed1dbe5b33: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=224 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k41f5b04725d: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=240 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=0 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k00484b86a3a: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  kb690498619a: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke580d1852c5: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k0e215f16ad4: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k78b6e8b0dc7: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k2a1da0c9819: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k86494bffa15: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kd379dd70e52: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k62deb724fba: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7bbd35c560c: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2c2e671386c: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=2 band=16 repack_a=0 repack_b=0"}
  kd52dd0c3fd3: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k52a453ebbe6: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=192 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k39688222d19: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k99bda5b26a1: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=192 tile_n=176 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k64d3c60fe18: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=192 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k673329a62a3: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=192 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2dcbe9e2bff: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=192 tile_n=48 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6d5df068387: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=192 tile_n=48 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfa88f06c8c6: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=192 tile_n=80 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=4 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6b13cad3998: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=192 tile_n=96 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k8599ba710bd: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=112 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  ked19dbedfdf: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k60ed0fd5e33: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  kc26cc0d272f: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  ka144c8c4cb6: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k31e65d6d7bb: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kdbe67632814: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k7dacdc6f1cb: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k1add8db9778: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=160 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k1cbe823c7b1: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k67358b0b533: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k4dea115c35c: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k52de7b437bb: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k285fb0a6ebc: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k0a4ba438bf2: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  kfa8d9381f0a: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=32 schedule=cooperative blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  ka1e92247ca6: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k93ca2c8c30b: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k567d741ac29: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kc5f02e1f168: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=128 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k5209b2e1151: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=16 schedule=pingpong blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4a3c6809663: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k76beb4a9284: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2eeb62c338a: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kca2c98b1cdf: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2d8f61cc362: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=2 store=partial panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=3 band=16 repack_a=0 repack_b=0"}
  kb50f1dced60: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=160 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k534812c0df1: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=192 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=2 band=16 repack_a=0 repack_b=0"}
  k6095642d4e2: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=192 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf840e5e9984: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=224 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbafeb1d83af: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=256 schedule=pingpong blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf19fefd7b4e: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=256 schedule=single blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k4528063f07a: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kd2e1a93e06b: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k72dd51270a5: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k702320c0b0f: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6e8f11af9c2: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=64 schedule=pingpong blocks=1 depth=2 store=scalar panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k354d7a4d7fc: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=32 band=16 repack_a=0 repack_b=0"}
  k061521bb4df: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k250bb035e5a: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kce4e6e12002: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6a1e4298323: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kad5633b4d9f: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=80 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k57fc708a9a2: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=80 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf46ffef33c4: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=80 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf004c537834: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=96 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=2 band=16 repack_a=0 repack_b=0"}
  kf228a889934: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=96 schedule=single blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=4 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke8e387f1040: {template: "gemm_mma", source_hash: "68e06328e859c349", params: "tile_m=128 tile_n=128 waves_m=2 waves_n=4 vector_a=2 vector_b=2 depth=16 stages=3 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=1 split_k=1 band=8 xcds=1"}
  k1c30a0980de: {template: "gemm_tiled", source_hash: "ad257b5278564c9c", params: "tile_m=128 tile_n=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=rows split_k=1 band=8"}
  k247f9455e68: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=0 threads=512 lanes=4 rows=1 unroll=8 split_k=1 prefetch=0"}
  ka793cac1c6a: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=1 split_k=1 prefetch=0"}
  kc0fa8ea97dd: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=1 unroll=4 split_k=1 prefetch=0"}
  k0a2d7e2f46d: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=2 unroll=4 split_k=1 prefetch=0"}
  kca428940830: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=4 unroll=1 split_k=1 prefetch=1"}
  k0b89ccc672e: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=2 unroll=4 split_k=1 prefetch=0"}
  k0d6a18b2f27: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=2 unroll=4 split_k=1 prefetch=1"}
  k039b0c9228d: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=0"}
  kc1a69295f8f: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  k5d47004482b: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=64 rows=1 unroll=2 split_k=1 prefetch=1"}
  k93f3744a696: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=2 width=8 wide_vectors=1 threads=128 lanes=128 rows=1 unroll=8 split_k=1 prefetch=0"}
  k90da31e652d: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=1 vectors=1 width=8 wide_vectors=0 threads=512 lanes=16 rows=1 unroll=8 split_k=1 prefetch=0"}
  k3814c532b3c: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=1 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=2 unroll=4 split_k=1 prefetch=0"}
entries:
  - {problem: "op=gemm dtype=fp32 layout=NN m=4096 n=4096 k=4096", kernel: k1c30a0980de, time_us: 2855.84}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1 n=16384 k=8192", kernel: k90da31e652d, time_us: 87.5895}
  - {problem: "op=gemm dtype=fp16 layout=NT m=128 n=128 k=65536", kernel: k354d7a4d7fc, time_us: 16.1943}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=3072 k=16384", kernel: kbcf373f153d, time_us: 111.511}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4096 n=4096 k=4096", kernel: ke580d1852c5, time_us: 181.472}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1 n=16384 k=8192", kernel: k3814c532b3c, time_us: 85.0801}
  - {problem: "op=gemm dtype=fp16 layout=NN m=35 n=8457 k=2560", kernel: k6e8f11af9c2, time_us: 18.9232}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1023 n=1025 k=1027", kernel: kd52dd0c3fd3, time_us: 10.5153}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=1 k=1024", kernel: k247f9455e68, time_us: 4.38207}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=1 k=4096", kernel: kca2c98b1cdf, time_us: 12.8576}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 181.056}
  - {problem: "op=gemm dtype=fp16 layout=TN m=512 n=512 k=64 batch=192", kernel: kf19fefd7b4e, time_us: 48.3392}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=512 k=8192", kernel: kce4e6e12002, time_us: 20.196}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=512 k=16384", kernel: k0f61c991d68, time_us: 34.3086}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=1024 k=8192", kernel: k567d741ac29, time_us: 30.674}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=2048 k=1536", kernel: k65eaff30411, time_us: 11.248}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=2048 k=8192", kernel: k8a925ab9d74, time_us: 47.424}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4096 k=768", kernel: k2e3e62dfc92, time_us: 11.9048}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4096 k=1536", kernel: k024b39b21d1, time_us: 20.0693}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4096 k=8192", kernel: kb690498619a, time_us: 89.456}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=4096 k=16384", kernel: kb690498619a, time_us: 175.488}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=16384 k=1536", kernel: kb690498619a, time_us: 72.544}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1024 n=16384 k=8192", kernel: k2a1da0c9819, time_us: 352.128}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=640 k=3584", kernel: k567d741ac29, time_us: 15.0315}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=1280 k=3584", kernel: k8d16074e0ca, time_us: 19.2603}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1280 n=2560 k=3584", kernel: kedde579cb8e, time_us: 33.2983}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=352 k=8200", kernel: k2c2e671386c, time_us: 33.744}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=704 k=8200", kernel: k00484b86a3a, time_us: 41.568}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=1408 k=1544", kernel: k5f8e1a11e9b, time_us: 15.246}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=1408 k=8200", kernel: k5f8e1a11e9b, time_us: 60.84}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=2816 k=1544", kernel: k0e215f16ad4, time_us: 24.4336}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=2816 k=8200", kernel: k64d3c60fe18, time_us: 106.024}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=7000 k=1544", kernel: k1add8db9778, time_us: 57.236}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1408 n=7000 k=8200", kernel: k1cbe823c7b1, time_us: 268}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=640 k=3584", kernel: kb50f1dced60, time_us: 14.5553}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=1280 k=3584", kernel: ka7021b52e5e, time_us: 24.5248}
  - {problem: "op=gemm dtype=fp16 layout=TN m=1792 n=2560 k=3584", kernel: k89292049c7b, time_us: 46.624}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=128 k=8192", kernel: kd2e1a93e06b, time_us: 17.3531}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=256 k=8192", kernel: kce4e6e12002, time_us: 20.38}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=512 k=8192", kernel: k567d741ac29, time_us: 30.9379}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=1024 k=1536", kernel: k6f616dbe927, time_us: 11.1433}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=1024 k=8192", kernel: k6f616dbe927, time_us: 47.1392}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=2048 k=1536", kernel: k2e3e62dfc92, time_us: 19.344}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=2048 k=8192", kernel: kb690498619a, time_us: 88.7627}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=4096 k=1536", kernel: k2e3e62dfc92, time_us: 36.2766}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=4096 k=8192", kernel: kb690498619a, time_us: 176.96}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=16384 k=1536", kernel: k0e215f16ad4, time_us: 139.248}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2048 n=16384 k=8192", kernel: k0e215f16ad4, time_us: 700.016}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=320 k=3584", kernel: k2dcbe9e2bff, time_us: 18.8628}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=640 k=3584", kernel: kf840e5e9984, time_us: 19.696}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=1280 k=3584", kernel: k2ed1dbe5b33, time_us: 34.4891}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2560 n=2560 k=3584", kernel: k52de7b437bb, time_us: 64.028}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=8 k=8200", kernel: k2d8f61cc362, time_us: 19.2258}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=48 k=8200", kernel: kfa8d9381f0a, time_us: 23.6509}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=96 k=8200", kernel: kf004c537834, time_us: 22.6982}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=192 k=8200", kernel: k534812c0df1, time_us: 29.326}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=352 k=8200", kernel: k2dcbe9e2bff, time_us: 45.8816}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=704 k=1544", kernel: k5f8e1a11e9b, time_us: 15.296}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=704 k=8200", kernel: k5f8e1a11e9b, time_us: 60.812}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=1408 k=1544", kernel: ked19dbedfdf, time_us: 24.192}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=1408 k=8200", kernel: k39688222d19, time_us: 100.664}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=2816 k=1544", kernel: ked19dbedfdf, time_us: 43.5787}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=2816 k=8200", kernel: kd379dd70e52, time_us: 203.216}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=7000 k=1544", kernel: k285fb0a6ebc, time_us: 93.4133}
  - {problem: "op=gemm dtype=fp16 layout=TN m=2816 n=7000 k=8200", kernel: k285fb0a6ebc, time_us: 430.736}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=320 k=3584", kernel: kb50f1dced60, time_us: 16.152}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=640 k=3584", kernel: ka707c5965ad, time_us: 25.7102}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=1280 k=3584", kernel: kdb5ee99b606, time_us: 46.6242}
  - {problem: "op=gemm dtype=fp16 layout=TN m=3584 n=2560 k=3584", kernel: k0e48e8abe2c, time_us: 90.8533}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=1024", kernel: k5d47004482b, time_us: 3.66615}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=4096", kernel: kca428940830, time_us: 11.997}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=8192", kernel: k0b89ccc672e, time_us: 23.7344}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=16384", kernel: k0a2d7e2f46d, time_us: 44.952}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=2 k=8192", kernel: k93f3744a696, time_us: 23.7152}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4 k=8192", kernel: k76beb4a9284, time_us: 24.424}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=16 k=8192", kernel: k76beb4a9284, time_us: 24.7088}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=32 k=8192", kernel: k2eeb62c338a, time_us: 25.0016}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=64 k=8192", kernel: kd2e1a93e06b, time_us: 25.528}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=64 k=16384", kernel: k061521bb4df, time_us: 48.7264}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=128 k=8192", kernel: k250bb035e5a, time_us: 26.6524}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=256 k=8192", kernel: k7bbd35c560c, time_us: 32.99}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=512 k=1536", kernel: k6f616dbe927, time_us: 11.4933}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=512 k=8192", kernel: k6f616dbe927, time_us: 48.3488}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=512 k=16384", kernel: k6f616dbe927, time_us: 94.112}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1024 k=1536", kernel: k2e3e62dfc92, time_us: 19.6775}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1024 k=8192", kernel: kb690498619a, time_us: 89.6533}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=2048 k=1536", kernel: k2e3e62dfc92, time_us: 36.4}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=2048 k=8192", kernel: kb690498619a, time_us: 176.147}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=768", kernel: k2e3e62dfc92, time_us: 37.9314}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=1536", kernel: ka76d43718ac, time_us: 70.432}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 180.144}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=8192", kernel: k0e215f16ad4, time_us: 350.29}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=16384", kernel: k2a1da0c9819, time_us: 689.088}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=16384 k=1536", kernel: k28f164db868, time_us: 267.104}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=16384 k=8192", kernel: k0e215f16ad4, time_us: 1395.09}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=24 k=3584", kernel: k72dd51270a5, time_us: 14.9252}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=80 k=3584", kernel: kad5633b4d9f, time_us: 16.1664}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=160 k=3584", kernel: kb50f1dced60, time_us: 17.9394}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=320 k=3584", kernel: kfa88f06c8c6, time_us: 23.4167}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=640 k=3584", kernel: k2ed1dbe5b33, time_us: 35.5909}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=1280 k=3584", kernel: k8599ba710bd, time_us: 68.956}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5120 n=2560 k=3584", kernel: ka7c202e0057, time_us: 123.736}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=8 k=8200", kernel: k2d8f61cc362, time_us: 35.424}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=48 k=8200", kernel: kfa8d9381f0a, time_us: 39.16}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=96 k=8200", kernel: kf228a889934, time_us: 37.7577}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=192 k=8200", kernel: k6095642d4e2, time_us: 45.5264}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=352 k=1544", kernel: k6b13cad3998, time_us: 15.807}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=352 k=8200", kernel: k6b13cad3998, time_us: 63.124}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=704 k=1544", kernel: k99bda5b26a1, time_us: 23.7808}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=704 k=8200", kernel: k99bda5b26a1, time_us: 97.7227}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=1408 k=1544", kernel: k41f5b04725d, time_us: 45.0027}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=1408 k=8200", kernel: kc26cc0d272f, time_us: 207.056}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=2816 k=1544", kernel: k7dacdc6f1cb, time_us: 77.7173}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=2816 k=8200", kernel: kdbe67632814, time_us: 357.168}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=7000 k=1544", kernel: k285fb0a6ebc, time_us: 184.112}
  - {problem: "op=gemm dtype=fp16 layout=TN m=5632 n=7000 k=8200", kernel: k285fb0a6ebc, time_us: 864.736}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=24 k=3584", kernel: k72dd51270a5, time_us: 19.4462}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=80 k=3584", kernel: k57fc708a9a2, time_us: 20.4307}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=160 k=3584", kernel: kb50f1dced60, time_us: 22.0989}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=320 k=3584", kernel: k587e987dc8a, time_us: 28.2276}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=640 k=3584", kernel: k31e65d6d7bb, time_us: 51.7824}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=1280 k=3584", kernel: k7096525ccb0, time_us: 91.3394}
  - {problem: "op=gemm dtype=fp16 layout=TN m=7168 n=2560 k=3584", kernel: k67358b0b533, time_us: 176}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=1 k=8192", kernel: k0b89ccc672e, time_us: 44.7493}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=16 k=8192", kernel: k4a3c6809663, time_us: 46.6368}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=32 k=8192", kernel: k4528063f07a, time_us: 47.1808}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=64 k=8192", kernel: k061521bb4df, time_us: 47.952}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=128 k=8192", kernel: k7bbd35c560c, time_us: 49.4594}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=256 k=1536", kernel: k6f616dbe927, time_us: 13.6738}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=256 k=8192", kernel: k6f616dbe927, time_us: 54.8448}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=512 k=1536", kernel: k2e3e62dfc92, time_us: 20.4933}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=512 k=8192", kernel: kb690498619a, time_us: 92.5813}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=1024 k=1536", kernel: k2e3e62dfc92, time_us: 37.456}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=1024 k=8192", kernel: k0e215f16ad4, time_us: 178.464}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=2048 k=1536", kernel: k0e215f16ad4, time_us: 71.1787}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=2048 k=8192", kernel: k0e215f16ad4, time_us: 350.848}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=4096 k=1536", kernel: ka76d43718ac, time_us: 138.432}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=4096 k=8192", kernel: k0e215f16ad4, time_us: 701.024}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=16384 k=1536", kernel: kb36f8b6390d, time_us: 528.384}
  - {problem: "op=gemm dtype=fp16 layout=TN m=8192 n=16384 k=8192", kernel: k1cbe823c7b1, time_us: 3179.76}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=8 k=8200", kernel: kba4e7d179f6, time_us: 65.632}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=48 k=1544", kernel: k673329a62a3, time_us: 15.854}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=48 k=8200", kernel: k673329a62a3, time_us: 67.352}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=96 k=1544", kernel: k6d5df068387, time_us: 16.5973}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=96 k=8200", kernel: k6d5df068387, time_us: 69.588}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=192 k=1544", kernel: k6b13cad3998, time_us: 19.2677}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=192 k=8200", kernel: k6b13cad3998, time_us: 78.2827}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=352 k=1544", kernel: k99bda5b26a1, time_us: 26.7129}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=352 k=8200", kernel: k99bda5b26a1, time_us: 107.88}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=704 k=1544", kernel: k60ed0fd5e33, time_us: 46.4992}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=704 k=8200", kernel: ka144c8c4cb6, time_us: 210.736}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=1408 k=1544", kernel: k67358b0b533, time_us: 84.32}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=1408 k=8200", kernel: k67358b0b533, time_us: 383.552}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=2816 k=1544", kernel: k67358b0b533, time_us: 159.848}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=2816 k=8200", kernel: k67358b0b533, time_us: 766.064}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=7000 k=1544", kernel: k285fb0a6ebc, time_us: 363.056}
  - {problem: "op=gemm dtype=fp16 layout=TN m=11264 n=7000 k=8200", kernel: k285fb0a6ebc, time_us: 1730.7}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=24 k=3584", kernel: k2e49d2c029c, time_us: 37.1337}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=80 k=3584", kernel: kf46ffef33c4, time_us: 38.6107}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=160 k=3584", kernel: k1c7d3ddeeb3, time_us: 40.9253}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=320 k=3584", kernel: kd236ba6e1c8, time_us: 57.284}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=640 k=3584", kernel: k52a453ebbe6, time_us: 96.576}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=1280 k=3584", kernel: kbe6433971a0, time_us: 173.76}
  - {problem: "op=gemm dtype=fp16 layout=TN m=14336 n=2560 k=3584", kernel: k1add8db9778, time_us: 339.36}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1 k=1536", kernel: k4a3c6809663, time_us: 18.3097}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1 k=8192", kernel: k0a2d7e2f46d, time_us: 87.0209}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1 k=16384", kernel: k0a2d7e2f46d, time_us: 170.544}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=2 k=1536", kernel: k5209b2e1151, time_us: 18.3703}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=2 k=8192", kernel: k93f3744a696, time_us: 86.048}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4 k=1536", kernel: k4a3c6809663, time_us: 18.4726}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4 k=8192", kernel: k5209b2e1151, time_us: 90.1013}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=16 k=1536", kernel: k76beb4a9284, time_us: 18.8406}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=16 k=8192", kernel: k5209b2e1151, time_us: 91.1786}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=32 k=1536", kernel: k4528063f07a, time_us: 19.1372}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=32 k=8192", kernel: k72dd51270a5, time_us: 91.92}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=64 k=1536", kernel: k061521bb4df, time_us: 19.8817}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=64 k=8192", kernel: k62deb724fba, time_us: 93.0987}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=64 k=16384", kernel: k62deb724fba, time_us: 182.336}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=128 k=1536", kernel: kc5f02e1f168, time_us: 21.2107}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=128 k=8192", kernel: k65eaff30411, time_us: 94.9651}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=256 k=1536", kernel: k2e3e62dfc92, time_us: 24.3808}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=256 k=8192", kernel: k0e215f16ad4, time_us: 106.184}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=512 k=768", kernel: k2e3e62dfc92, time_us: 22.0756}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=512 k=1536", kernel: k2e3e62dfc92, time_us: 38.7307}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=512 k=8192", kernel: k0e215f16ad4, time_us: 183.68}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=512 k=16384", kernel: k0e215f16ad4, time_us: 361.6}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1024 k=1536", kernel: k0e215f16ad4, time_us: 72.48}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=1024 k=8192", kernel: k0e215f16ad4, time_us: 354.448}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=2048 k=1536", kernel: k0e215f16ad4, time_us: 139.104}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=2048 k=8192", kernel: k78b6e8b0dc7, time_us: 700.672}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4096 k=768", kernel: ke0a61ebf3ff, time_us: 143.272}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4096 k=1536", kernel: ka76d43718ac, time_us: 273.504}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4096 k=8192", kernel: k0e215f16ad4, time_us: 1399.44}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=4096 k=16384", kernel: k0e215f16ad4, time_us: 3168.45}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=16384 k=1536", kernel: kb36f8b6390d, time_us: 1043.3}
  - {problem: "op=gemm dtype=fp16 layout=TN m=16384 n=16384 k=8192", kernel: k5b4b3e6ae37, time_us: 6346.84}
  - {problem: "op=gemm dtype=fp16 layout=TN m=50257 n=1024 k=768", kernel: kbafeb1d83af, time_us: 140.496}
  - {problem: "op=gemm dtype=fp16 layout=TT m=4096 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 181.2}
  - {problem: "op=gemm dtype=fp64 layout=NN m=4096 n=4096 k=4096", kernel: ke8e387f1040, time_us: 2291.68}
  - {problem: "op=gemm dtype=bf16 layout=NT m=4096 n=4096 k=4096", kernel: kb690498619a, time_us: 173.168}
  - {problem: "op=gemm dtype=bf16 layout=NN m=1024 n=1024 k=1024", kernel: k567d741ac29, time_us: 5.93714}
  - {problem: "op=gemm dtype=bf16 layout=NN m=2048 n=2048 k=2048", kernel: k2e3e62dfc92, time_us: 23.8224}
  - {problem: "op=gemm dtype=bf16 layout=NN m=4096 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 173.216}
  - {problem: "op=gemm dtype=bf16 layout=NN m=8192 n=8192 k=8192", kernel: k86494bffa15, time_us: 1340.11}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=8192", kernel: kce4e6e12002, time_us: 20.176}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=512 k=16384", kernel: k0f61c991d68, time_us: 34.464}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=1024 k=8192", kernel: k567d741ac29, time_us: 30.636}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=2048 k=8192", kernel: k8a925ab9d74, time_us: 45.2213}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=1536", kernel: k024b39b21d1, time_us: 19.6911}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=8192", kernel: kb690498619a, time_us: 85.36}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=4096 k=16384", kernel: kb690498619a, time_us: 167.904}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16384 k=1536", kernel: kb690498619a, time_us: 69.496}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1024 n=16384 k=8192", kernel: k2a1da0c9819, time_us: 336.912}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=1280 k=3584", kernel: kf840e5e9984, time_us: 18.7471}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1280 n=2560 k=3584", kernel: kedde579cb8e, time_us: 32.328}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=704 k=8200", kernel: k00484b86a3a, time_us: 42.2507}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=1408 k=8200", kernel: k5f8e1a11e9b, time_us: 60.272}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=2816 k=1544", kernel: k0e215f16ad4, time_us: 24.448}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=2816 k=8200", kernel: k64d3c60fe18, time_us: 104.808}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=7000 k=1544", kernel: k1add8db9778, time_us: 57.136}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1408 n=7000 k=8200", kernel: k1cbe823c7b1, time_us: 260.06}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=1280 k=3584", kernel: ka7021b52e5e, time_us: 23.7408}
  - {problem: "op=gemm dtype=bf16 layout=TN m=1792 n=2560 k=3584", kernel: k89292049c7b, time_us: 44.88}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=256 k=8192", kernel: kce4e6e12002, time_us: 20.3347}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=512 k=8192", kernel: k7bbd35c560c, time_us: 30.982}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=1024 k=8192", kernel: k6f616dbe927, time_us: 45.288}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=2048 k=1536", kernel: k2e3e62dfc92, time_us: 18.7766}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=2048 k=8192", kernel: kb690498619a, time_us: 84.9493}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=4096 k=1536", kernel: k2e3e62dfc92, time_us: 35.008}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=4096 k=8192", kernel: kb690498619a, time_us: 169.088}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16384 k=1536", kernel: k0e215f16ad4, time_us: 133.552}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2048 n=16384 k=8192", kernel: k0e215f16ad4, time_us: 669.008}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=640 k=3584", kernel: kf840e5e9984, time_us: 19.2172}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=1280 k=3584", kernel: k2ed1dbe5b33, time_us: 33.4811}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2560 n=2560 k=3584", kernel: k52de7b437bb, time_us: 61.968}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=192 k=8200", kernel: k534812c0df1, time_us: 29.606}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=352 k=8200", kernel: k2dcbe9e2bff, time_us: 45.68}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=704 k=8200", kernel: k5f8e1a11e9b, time_us: 59.692}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=1408 k=1544", kernel: ked19dbedfdf, time_us: 24.2032}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=1408 k=8200", kernel: k39688222d19, time_us: 98.928}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=2816 k=1544", kernel: ked19dbedfdf, time_us: 43.5149}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=2816 k=8200", kernel: kd379dd70e52, time_us: 199.92}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=7000 k=1544", kernel: k285fb0a6ebc, time_us: 92.1813}
  - {problem: "op=gemm dtype=bf16 layout=TN m=2816 n=7000 k=8200", kernel: k285fb0a6ebc, time_us: 416.208}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=640 k=3584", kernel: ka707c5965ad, time_us: 24.912}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=1280 k=3584", kernel: kdb5ee99b606, time_us: 45.048}
  - {problem: "op=gemm dtype=bf16 layout=TN m=3584 n=2560 k=3584", kernel: k0e48e8abe2c, time_us: 87.4028}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=4096", kernel: kca428940830, time_us: 11.4509}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=8192", kernel: k0a2d7e2f46d, time_us: 22.7942}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=14336", kernel: kc1a69295f8f, time_us: 38.4986}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=16384", kernel: k0d6a18b2f27, time_us: 44.176}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2 k=8192", kernel: k76beb4a9284, time_us: 24.3072}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4 k=8192", kernel: k76beb4a9284, time_us: 24.4656}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096", kernel: k76beb4a9284, time_us: 13.0931}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=8192", kernel: k76beb4a9284, time_us: 24.5776}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=14336", kernel: k76beb4a9284, time_us: 40.0533}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=32 k=8192", kernel: k2eeb62c338a, time_us: 24.8816}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=4096", kernel: kd2e1a93e06b, time_us: 13.7733}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=8192", kernel: kd2e1a93e06b, time_us: 25.464}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=14336", kernel: kd2e1a93e06b, time_us: 41.1333}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=16384", kernel: k061521bb4df, time_us: 48.7711}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=128 k=8192", kernel: k250bb035e5a, time_us: 26.6809}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=4096", kernel: k7bbd35c560c, time_us: 17.792}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=8192", kernel: k7bbd35c560c, time_us: 32.982}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=14336", kernel: k60a2c30e57c, time_us: 56.212}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=8192", kernel: k6f616dbe927, time_us: 46.2624}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=512 k=16384", kernel: k6f616dbe927, time_us: 90.224}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=1536", kernel: k2e3e62dfc92, time_us: 19.1606}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=4096", kernel: kb690498619a, time_us: 44.832}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=8192", kernel: kb690498619a, time_us: 85.9627}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=14336", kernel: kb690498619a, time_us: 147.16}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2048 k=1536", kernel: k2e3e62dfc92, time_us: 35.3829}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=2048 k=8192", kernel: kb690498619a, time_us: 169.28}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=768", kernel: k2e3e62dfc92, time_us: 36.8046}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=1536", kernel: ka76d43718ac, time_us: 67.768}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 172.8}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=8192", kernel: kb690498619a, time_us: 336.576}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=14336", kernel: k0e215f16ad4, time_us: 584.752}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=16384", kernel: k2a1da0c9819, time_us: 661.969}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16384 k=1536", kernel: k28f164db868, time_us: 255.504}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16384 k=8192", kernel: k0e215f16ad4, time_us: 1368.13}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=320 k=3584", kernel: kfa88f06c8c6, time_us: 23.328}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=640 k=3584", kernel: k2ed1dbe5b33, time_us: 34.3223}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=1280 k=3584", kernel: k8599ba710bd, time_us: 66.82}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5120 n=2560 k=3584", kernel: ka7c202e0057, time_us: 118.376}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=8 k=8200", kernel: k2d8f61cc362, time_us: 35.408}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=48 k=8200", kernel: kfa8d9381f0a, time_us: 39.264}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=96 k=8200", kernel: kf228a889934, time_us: 37.5817}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=192 k=8200", kernel: k6095642d4e2, time_us: 45.824}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=352 k=8200", kernel: k6b13cad3998, time_us: 61.964}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=704 k=1544", kernel: k99bda5b26a1, time_us: 23.5927}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=704 k=8200", kernel: k99bda5b26a1, time_us: 95.5307}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=1408 k=1544", kernel: k41f5b04725d, time_us: 44.872}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=1408 k=8200", kernel: kc26cc0d272f, time_us: 208.384}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=2816 k=1544", kernel: k7dacdc6f1cb, time_us: 76.7411}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=2816 k=8200", kernel: kdbe67632814, time_us: 362.176}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=7000 k=1544", kernel: k0a4ba438bf2, time_us: 181.615}
  - {problem: "op=gemm dtype=bf16 layout=TN m=5632 n=7000 k=8200", kernel: k285fb0a6ebc, time_us: 829.248}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1 k=4096", kernel: k039b0c9228d, time_us: 17.3615}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=16 k=4096", kernel: kca2c98b1cdf, time_us: 18.6966}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=64 k=4096", kernel: k6a1e4298323, time_us: 20.4307}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=256 k=4096", kernel: k1c429eef0b0, time_us: 24.3617}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1024 k=4096", kernel: k2e3e62dfc92, time_us: 67.308}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 258.288}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=320 k=3584", kernel: k587e987dc8a, time_us: 27.6391}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=640 k=3584", kernel: k31e65d6d7bb, time_us: 51.0368}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=1280 k=3584", kernel: k7096525ccb0, time_us: 88.3612}
  - {problem: "op=gemm dtype=bf16 layout=TN m=7168 n=2560 k=3584", kernel: k4dea115c35c, time_us: 168.799}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1 k=8192", kernel: k0b89ccc672e, time_us: 44.4029}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16 k=8192", kernel: k76beb4a9284, time_us: 46.5856}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=32 k=8192", kernel: k4528063f07a, time_us: 47.0752}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=64 k=8192", kernel: k6a1e4298323, time_us: 47.9424}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=128 k=8192", kernel: k93ca2c8c30b, time_us: 49.4016}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=256 k=8192", kernel: k6f616dbe927, time_us: 54.3264}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=512 k=1536", kernel: k2e3e62dfc92, time_us: 19.9}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=512 k=8192", kernel: kb690498619a, time_us: 88.784}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1024 k=1536", kernel: k2e3e62dfc92, time_us: 36.1623}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=1024 k=8192", kernel: kb690498619a, time_us: 170.944}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=2048 k=1536", kernel: k0e215f16ad4, time_us: 68.132}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=2048 k=8192", kernel: k78b6e8b0dc7, time_us: 336.816}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=4096 k=1536", kernel: ka76d43718ac, time_us: 132.616}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=4096 k=8192", kernel: k0e215f16ad4, time_us: 669.008}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16384 k=1536", kernel: kb36f8b6390d, time_us: 506}
  - {problem: "op=gemm dtype=bf16 layout=TN m=8192 n=16384 k=8192", kernel: k4dea115c35c, time_us: 3016.92}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=8 k=8200", kernel: kba4e7d179f6, time_us: 65.648}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=48 k=8200", kernel: k673329a62a3, time_us: 67.068}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=96 k=8200", kernel: k6d5df068387, time_us: 69.096}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=192 k=8200", kernel: k6b13cad3998, time_us: 77.2533}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=352 k=1544", kernel: k99bda5b26a1, time_us: 26.7147}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=352 k=8200", kernel: k99bda5b26a1, time_us: 105.056}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=704 k=1544", kernel: k60ed0fd5e33, time_us: 46.2626}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=704 k=8200", kernel: ka144c8c4cb6, time_us: 207.621}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=1408 k=1544", kernel: k67358b0b533, time_us: 82.9707}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=1408 k=8200", kernel: k67358b0b533, time_us: 369.232}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=2816 k=1544", kernel: k67358b0b533, time_us: 156.88}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=2816 k=8200", kernel: k67358b0b533, time_us: 732.608}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=7000 k=1544", kernel: k0a4ba438bf2, time_us: 353.808}
  - {problem: "op=gemm dtype=bf16 layout=TN m=11264 n=7000 k=8200", kernel: k285fb0a6ebc, time_us: 1652.38}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=24 k=3584", kernel: k2e49d2c029c, time_us: 37.0423}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=80 k=3584", kernel: kf46ffef33c4, time_us: 38.5074}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=160 k=3584", kernel: k1c7d3ddeeb3, time_us: 40.896}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=320 k=3584", kernel: kd236ba6e1c8, time_us: 56.4675}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=640 k=3584", kernel: k52a453ebbe6, time_us: 94.0533}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=1280 k=3584", kernel: kbe6433971a0, time_us: 166.111}
  - {problem: "op=gemm dtype=bf16 layout=TN m=14336 n=2560 k=3584", kernel: k1add8db9778, time_us: 327.824}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=8192", kernel: kc0fa8ea97dd, time_us: 86.1686}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1 k=16384", kernel: k0a2d7e2f46d, time_us: 170.12}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2 k=8192", kernel: k76beb4a9284, time_us: 89.4987}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4 k=8192", kernel: k5209b2e1151, time_us: 89.8082}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16 k=8192", kernel: k5209b2e1151, time_us: 91.11}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=32 k=8192", kernel: k72dd51270a5, time_us: 91.8831}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=8192", kernel: k62deb724fba, time_us: 92.8058}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=64 k=16384", kernel: k62deb724fba, time_us: 182.288}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=128 k=1536", kernel: kc5f02e1f168, time_us: 21.284}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=128 k=8192", kernel: kc5f02e1f168, time_us: 94.704}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=256 k=1536", kernel: k2e3e62dfc92, time_us: 24.2064}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=256 k=8192", kernel: k0e215f16ad4, time_us: 103.72}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=768", kernel: k2e3e62dfc92, time_us: 21.6422}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=1536", kernel: k2e3e62dfc92, time_us: 37.664}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=8192", kernel: k0e215f16ad4, time_us: 175.648}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=512 k=16384", kernel: k0e215f16ad4, time_us: 344.178}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1024 k=1536", kernel: k0e215f16ad4, time_us: 69.484}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=1024 k=8192", kernel: k0e215f16ad4, time_us: 337.52}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2048 k=1536", kernel: k78b6e8b0dc7, time_us: 133.632}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=2048 k=8192", kernel: k0e215f16ad4, time_us: 670.898}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=768", kernel: ke0a61ebf3ff, time_us: 137.336}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=1536", kernel: ka76d43718ac, time_us: 263.104}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=8192", kernel: k0e215f16ad4, time_us: 1338.54}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=4096 k=16384", kernel: k86494bffa15, time_us: 3110.19}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16384 k=1536", kernel: kb36f8b6390d, time_us: 998.688}
  - {problem: "op=gemm dtype=bf16 layout=TN m=16384 n=16384 k=8192", kernel: k5b4b3e6ae37, time_us: 5984.06}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=1 k=4096", kernel: ka793cac1c6a, time_us: 74.1341}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=16 k=4096", kernel: k49a8d84db00, time_us: 79.264}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=64 k=4096", kernel: ka1e92247ca6, time_us: 81.4987}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=256 k=4096", kernel: k0e215f16ad4, time_us: 95.0719}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=1024 k=4096", kernel: k0e215f16ad4, time_us: 302.016}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=4096 k=4096", kernel: k285fb0a6ebc, time_us: 1179.66}
  - {problem: "op=gemm dtype=bf16 layout=TT m=4096 n=4096 k=4096", kernel: k86494bffa15, time_us: 173.312}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=32 k=4096 out_dtype=bf16 scale_a=row scale_b=row", kernel: k702320c0b0f, time_us: 10.9433}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=32 k=4096 out_dtype=bf16 scale_a=tensor scale_b=tensor", kernel: k702320c0b0f, time_us: 10.7593}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=4096 k=4096 out_dtype=bf16 scale_a=row scale_b=row", kernel: k7096525ccb0, time_us: 152.336}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=4096 k=4096 out_dtype=bf16 scale_a=tensor scale_b=tensor", kernel: k7096525ccb0, time_us: 145.992}
  - {problem: "op=gemm dtype=int8 layout=TN m=6144 n=32 k=4096", kernel: k72dd51270a5, time_us: 10.9635}
  - {problem: "op=gemm dtype=int8 layout=TN m=6144 n=4096 k=4096", kernel: ka76d43718ac, time_us: 137.872}
