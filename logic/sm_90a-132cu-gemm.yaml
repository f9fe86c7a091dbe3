format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 52428800, model: "NVIDIA H100 80GB HBM3"}
op: gemm
compiler: "NVRTC 13.0"
kernels:
  k20a345c58cb: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  kdd8a4bd11cd: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka5acca43170: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k10da75ab4d4: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k565ebfff16f: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  kddeb77b7383: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k11cbb4b2d3d: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  keb1213fb2ca: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kdbd095d9316: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k448cb9329a0: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k9a0a3b274b6: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbfef10a936f: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke7b55257057: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k06a2dbe2f72: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kd0fa8952b87: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=256 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k01b24f9789e: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k644f29d5897: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k0e68977c74b: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2f3be5f31e8: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=256 schedule=pingpong blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k3f433a6a6f4: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=256 schedule=single blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k30b93d5092e: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6eb7b9107fb: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k37408665b7c: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k51632f93890: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=64 schedule=pingpong blocks=1 depth=2 store=scalar panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kfeacf53a0fd: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=32 band=16 repack_a=0 repack_b=0"}
  kec35b5fdbaa: {template: "gemm_hopper", source_hash: "4429d8949181c5a7", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k877f70b2a79: {template: "gemm_mma", source_hash: "add8df03c60d3066", params: "tile_m=128 tile_n=128 waves_m=2 waves_n=4 vector_a=2 vector_b=2 depth=16 stages=3 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=1 split_k=1 band=8 xcds=1"}
  k44ff5593584: {template: "gemm_tiled", source_hash: "4e9310421114fc1e", params: "tile_m=128 tile_n=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=rows split_k=1 band=8"}
  k0e8fe6fbd97: {template: "gemv", source_hash: "f54863129cbc69e7", params: "swapped=0 vectors=1 width=8 wide_vectors=0 threads=512 lanes=4 rows=1 unroll=8 split_k=1 prefetch=0"}
  k01bbb1fb667: {template: "gemv", source_hash: "f54863129cbc69e7", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=1 split_k=1 prefetch=0"}
  k61b2ce341e5: {template: "gemv", source_hash: "f54863129cbc69e7", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=4 unroll=1 split_k=1 prefetch=1"}
  k04ca1e20444: {template: "gemv", source_hash: "f54863129cbc69e7", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=0"}
  kf67f1757834: {template: "gemv", source_hash: "f54863129cbc69e7", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  k2fa258cf09f: {template: "gemv", source_hash: "f54863129cbc69e7", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=64 rows=1 unroll=2 split_k=1 prefetch=1"}
  k4f622c7b5aa: {template: "gemv", source_hash: "f54863129cbc69e7", params: "swapped=1 vectors=1 width=8 wide_vectors=0 threads=512 lanes=16 rows=1 unroll=8 split_k=1 prefetch=0"}
  k0e5c8b76be2: {template: "gemv", source_hash: "f54863129cbc69e7", params: "swapped=1 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=2 unroll=4 split_k=1 prefetch=0"}
entries:
  - {problem: "op=gemm dtype=fp32 layout=NN m=4096 n=4096 k=4096", kernel: k44ff5593584, time_us: 2855.84}
  - {problem: "op=gemm dtype=fp16 layout=NT m=1 n=16384 k=8192", kernel: k4f622c7b5aa, time_us: 87.5895}
  - {problem: "op=gemm dtype=fp16 layout=NT m=128 n=128 k=65536", kernel: kfeacf53a0fd, time_us: 16.1943}
  - {problem: "op=gemm dtype=fp16 layout=NT m=768 n=3072 k=16384", kernel: kdd8a4bd11cd, time_us: 111.511}
  - {problem: "op=gemm dtype=fp16 layout=NT m=4096 n=4096 k=4096", kernel: kdbd095d9316, time_us: 181.472}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1 n=16384 k=8192", kernel: k0e5c8b76be2, time_us: 85.0801}
  - {problem: "op=gemm dtype=fp16 layout=NN m=35 n=8457 k=2560", kernel: k51632f93890, time_us: 18.9232}
  - {problem: "op=gemm dtype=fp16 layout=NN m=1023 n=1025 k=1027", kernel: ke7b55257057, time_us: 10.5153}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=1 k=1024", kernel: k0e8fe6fbd97, time_us: 4.38207}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=1 k=4096", kernel: k0e68977c74b, time_us: 12.8576}
  - {problem: "op=gemm dtype=fp16 layout=NN m=4096 n=4096 k=4096", kernel: k448cb9329a0, time_us: 181.056}
  - {problem: "op=gemm dtype=fp16 layout=TN m=512 n=512 k=64 batch=192", kernel: k3f433a6a6f4, time_us: 48.3392}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=1024", kernel: k2fa258cf09f, time_us: 3.66615}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=4096", kernel: k61b2ce341e5, time_us: 11.997}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=4096", kernel: k448cb9329a0, time_us: 180.144}
  - {problem: "op=gemm dtype=fp16 layout=TN m=50257 n=1024 k=768", kernel: k2f3be5f31e8, time_us: 140.496}
  - {problem: "op=gemm dtype=fp16 layout=TT m=4096 n=4096 k=4096", kernel: k448cb9329a0, time_us: 181.2}
  - {problem: "op=gemm dtype=fp64 layout=NN m=4096 n=4096 k=4096", kernel: k877f70b2a79, time_us: 2291.68}
  - {problem: "op=gemm dtype=bf16 layout=NT m=4096 n=4096 k=4096", kernel: keb1213fb2ca, time_us: 173.168}
  - {problem: "op=gemm dtype=bf16 layout=NN m=1024 n=1024 k=1024", kernel: k01b24f9789e, time_us: 5.93714}
  - {problem: "op=gemm dtype=bf16 layout=NN m=2048 n=2048 k=2048", kernel: k10da75ab4d4, time_us: 23.8224}
  - {problem: "op=gemm dtype=bf16 layout=NN m=4096 n=4096 k=4096", kernel: k448cb9329a0, time_us: 173.216}
  - {problem: "op=gemm dtype=bf16 layout=NN m=8192 n=8192 k=8192", kernel: k9a0a3b274b6, time_us: 1340.11}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=4096", kernel: k61b2ce341e5, time_us: 11.4509}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=14336", kernel: kf67f1757834, time_us: 38.4986}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096", kernel: k644f29d5897, time_us: 13.0931}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=14336", kernel: k644f29d5897, time_us: 40.0533}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=4096", kernel: k30b93d5092e, time_us: 13.7733}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=14336", kernel: k30b93d5092e, time_us: 41.1333}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=4096", kernel: kbfef10a936f, time_us: 17.792}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=14336", kernel: k20a345c58cb, time_us: 56.212}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=4096", kernel: keb1213fb2ca, time_us: 44.832}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=14336", kernel: keb1213fb2ca, time_us: 147.16}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096", kernel: k448cb9329a0, time_us: 172.8}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=14336", kernel: k448cb9329a0, time_us: 584.752}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1 k=4096", kernel: k04ca1e20444, time_us: 17.3615}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=16 k=4096", kernel: k0e68977c74b, time_us: 18.6966}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=64 k=4096", kernel: kec35b5fdbaa, time_us: 20.4307}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=256 k=4096", kernel: ka5acca43170, time_us: 24.3617}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1024 k=4096", kernel: k10da75ab4d4, time_us: 67.308}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=4096 k=4096", kernel: k448cb9329a0, time_us: 258.288}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=1 k=4096", kernel: k01bbb1fb667, time_us: 74.1341}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=16 k=4096", kernel: kddeb77b7383, time_us: 79.264}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=64 k=4096", kernel: kd0fa8952b87, time_us: 81.4987}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=256 k=4096", kernel: k448cb9329a0, time_us: 95.0719}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=1024 k=4096", kernel: k448cb9329a0, time_us: 302.016}
  - {problem: "op=gemm dtype=bf16 layout=TN m=28672 n=4096 k=4096", kernel: k06a2dbe2f72, time_us: 1179.66}
  - {problem: "op=gemm dtype=bf16 layout=TT m=4096 n=4096 k=4096", kernel: k9a0a3b274b6, time_us: 173.312}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=32 k=4096 out_dtype=bf16 scale_a=row scale_b=row", kernel: k37408665b7c, time_us: 10.9433}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=32 k=4096 out_dtype=bf16 scale_a=tensor scale_b=tensor", kernel: k37408665b7c, time_us: 10.7593}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=4096 k=4096 out_dtype=bf16 scale_a=row scale_b=row", kernel: k11cbb4b2d3d, time_us: 152.336}
  - {problem: "op=gemm dtype=e4m3 layout=TN m=6144 n=4096 k=4096 out_dtype=bf16 scale_a=tensor scale_b=tensor", kernel: k11cbb4b2d3d, time_us: 145.992}
  - {problem: "op=gemm dtype=int8 layout=TN m=6144 n=32 k=4096", kernel: k6eb7b9107fb, time_us: 10.9635}
  - {problem: "op=gemm dtype=int8 layout=TN m=6144 n=4096 k=4096", kernel: k565ebfff16f, time_us: 137.872}
