format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 52428800, model: "NVIDIA H100 80GB HBM3"}
op: gemm
compiler: "NVRTC 13.0"
kernels:
  ka86c54e40d0: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  k59913fd0261: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbe2943402f3: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k807ff928f7d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kdbb8ef3809b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  kc723133b592: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k576e8109d3e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  k2030a8f047f: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k3beb60dce8b: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  kbd8ba126498: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k5e88a91c8fe: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kb702a18d28f: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1b5b66ee05d: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kac492f1407a: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k57459e778e8: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=256 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1542ba13c0c: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1810f56c531: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbce83939c3e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2cf24e8a1af: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=256 schedule=pingpong blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k00445141c3e: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=256 schedule=single blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke50c4099f56: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf2ee6dc17c1: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1076f379c3c: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7f0af9ce218: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=pingpong blocks=1 depth=2 store=scalar panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kce57fb41a75: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=32 band=16 repack_a=0 repack_b=0"}
  k7fad23fc0b8: {template: "gemm_hopper", source_hash: "f526381b455b628d", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2c90891a1c3: {template: "gemm_mma", source_hash: "05b83b1c21f55572", params: "tile_m=128 tile_n=128 waves_m=2 waves_n=4 vector_a=2 vector_b=2 depth=16 stages=3 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=1 split_k=1 band=8 xcds=1"}
  k21dc153c325: {template: "gemm_tiled", source_hash: "3fc5833315c24275", params: "tile_m=128 tile_n=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=rows split_k=1 band=8"}
  k83ee48a9fa1: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=0 threads=512 lanes=4 rows=1 unroll=8 split_k=1 prefetch=0"}
  k32f145e03fe: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=1 split_k=1 prefetch=0"}
  ka29ba204704: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=4 unroll=1 split_k=1 prefetch=1"}
  kd59f54a6639: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=0"}
  k348a4f85399: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  k5f36767e5ef: {template: "gemv", source_hash: "68a34afe044d4366", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=64 rows=1 unroll=2 split_k=1 prefetch=1"}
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
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=1024", kernel: k5f36767e5ef, time_us: 3.66615}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=4096", kernel: ka29ba204704, time_us: 11.997}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=4096", kernel: kbd8ba126498, time_us: 180.144}
  - {problem: "op=gemm dtype=fp16 layout=TN m=50257 n=1024 k=768", kernel: k2cf24e8a1af, time_us: 140.496}
  - {problem: "op=gemm dtype=fp16 layout=TT m=4096 n=4096 k=4096", kernel: kbd8ba126498, time_us: 181.2}
  - {problem: "op=gemm dtype=fp64 layout=NN m=4096 n=4096 k=4096", kernel: k2c90891a1c3, time_us: 2291.68}
  - {problem: "op=gemm dtype=bf16 layout=NT m=4096 n=4096 k=4096", kernel: k2030a8f047f, time_us: 173.168}
  - {problem: "op=gemm dtype=bf16 layout=NN m=1024 n=1024 k=1024", kernel: k1542ba13c0c, time_us: 5.93714}
  - {problem: "op=gemm dtype=bf16 layout=NN m=2048 n=2048 k=2048", kernel: k807ff928f7d, time_us: 23.8224}
  - {problem: "op=gemm dtype=bf16 layout=NN m=4096 n=4096 k=4096", kernel: kbd8ba126498, time_us: 173.216}
  - {problem: "op=gemm dtype=bf16 layout=NN m=8192 n=8192 k=8192", kernel: k5e88a91c8fe, time_us: 1340.11}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=4096", kernel: ka29ba204704, time_us: 11.4509}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=14336", kernel: k348a4f85399, time_us: 38.4986}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096", kernel: k1810f56c531, time_us: 13.0931}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=14336", kernel: k1810f56c531, time_us: 40.0533}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=4096", kernel: ke50c4099f56, time_us: 13.7733}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=14336", kernel: ke50c4099f56, time_us: 41.1333}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=4096", kernel: kb702a18d28f, time_us: 17.792}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=14336", kernel: ka86c54e40d0, time_us: 56.212}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=4096", kernel: k2030a8f047f, time_us: 44.832}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=14336", kernel: k2030a8f047f, time_us: 147.16}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096", kernel: kbd8ba126498, time_us: 172.8}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=14336", kernel: kbd8ba126498, time_us: 584.752}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1 k=4096", kernel: kd59f54a6639, time_us: 17.3615}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=16 k=4096", kernel: kbce83939c3e, time_us: 18.6966}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=64 k=4096", kernel: k7fad23fc0b8, time_us: 20.4307}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=256 k=4096", kernel: kbe2943402f3, time_us: 24.3617}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1024 k=4096", kernel: k807ff928f7d, time_us: 67.308}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=4096 k=4096", kernel: kbd8ba126498, time_us: 258.288}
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
