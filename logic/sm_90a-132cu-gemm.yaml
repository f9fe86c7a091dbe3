format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 52428800, model: "NVIDIA H100 80GB HBM3"}
op: gemm
compiler: "NVRTC 13.0"
kernels:
  k60a2c30e57c: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbcf373f153d: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=1 split_k=1 band=16 repack_a=0 repack_b=0"}
  k1c429eef0b0: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k2e3e62dfc92: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka76d43718ac: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=128 schedule=pingpong blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=32 repack_a=0 repack_b=0"}
  k49a8d84db00: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=16 schedule=cooperative blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7096525ccb0: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=192 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=4 repack_a=0 repack_b=0"}
  kb690498619a: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke580d1852c5: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=8 repack_a=0 repack_b=0"}
  k0e215f16ad4: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k86494bffa15: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=256 schedule=cooperative blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k7bbd35c560c: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=64 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kd52dd0c3fd3: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=128 tile_n=80 schedule=cooperative blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k285fb0a6ebc: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=208 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ka1e92247ca6: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=256 tile_n=32 schedule=cooperative blocks=1 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k567d741ac29: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=128 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k76beb4a9284: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=16 schedule=single blocks=1 depth=4 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kca2c98b1cdf: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=16 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kbafeb1d83af: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=256 schedule=pingpong blocks=1 depth=1 store=scalar panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kf19fefd7b4e: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=256 schedule=single blocks=1 depth=1 store=tma panels=4 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  kd2e1a93e06b: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=32 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k72dd51270a5: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=1 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k702320c0b0f: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=32 schedule=single blocks=2 depth=2 store=tma panels=2 defer=1 cluster_m=1 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k6e8f11af9c2: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=64 schedule=pingpong blocks=1 depth=2 store=scalar panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  k354d7a4d7fc: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=1 store=partial panels=2 defer=1 cluster_m=1 cluster_n=2 stream_k=0 split_k=32 band=16 repack_a=0 repack_b=0"}
  k6a1e4298323: {template: "gemm_hopper", source_hash: "7cd0fba97027fe08", params: "tile_m=64 tile_n=64 schedule=single blocks=1 depth=2 store=tma panels=2 defer=1 cluster_m=2 cluster_n=1 stream_k=0 split_k=1 band=16 repack_a=0 repack_b=0"}
  ke8e387f1040: {template: "gemm_mma", source_hash: "68e06328e859c349", params: "tile_m=128 tile_n=128 waves_m=2 waves_n=4 vector_a=2 vector_b=2 depth=16 stages=3 mma_size=16 buffer_loads=0 schedule=intrawave stream_k=1 split_k=1 band=8 xcds=1"}
  k1c30a0980de: {template: "gemm_tiled", source_hash: "ad257b5278564c9c", params: "tile_m=128 tile_n=128 loads=8 vector_a=4 vector_b=4 buffer_loads=0 sweep=rows split_k=1 band=8"}
  k247f9455e68: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=0 threads=512 lanes=4 rows=1 unroll=8 split_k=1 prefetch=0"}
  ka793cac1c6a: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=128 lanes=128 rows=4 unroll=1 split_k=1 prefetch=0"}
  kca428940830: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=128 rows=4 unroll=1 split_k=1 prefetch=1"}
  k039b0c9228d: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=0"}
  kc1a69295f8f: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=256 rows=4 unroll=1 split_k=1 prefetch=1"}
  k5d47004482b: {template: "gemv", source_hash: "49c7bcf4aef127e4", params: "swapped=0 vectors=1 width=8 wide_vectors=1 threads=256 lanes=64 rows=1 unroll=2 split_k=1 prefetch=1"}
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
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=1024", kernel: k5d47004482b, time_us: 3.66615}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=1 k=4096", kernel: kca428940830, time_us: 11.997}
  - {problem: "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 180.144}
  - {problem: "op=gemm dtype=fp16 layout=TN m=50257 n=1024 k=768", kernel: kbafeb1d83af, time_us: 140.496}
  - {problem: "op=gemm dtype=fp16 layout=TT m=4096 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 181.2}
  - {problem: "op=gemm dtype=fp64 layout=NN m=4096 n=4096 k=4096", kernel: ke8e387f1040, time_us: 2291.68}
  - {problem: "op=gemm dtype=bf16 layout=NT m=4096 n=4096 k=4096", kernel: kb690498619a, time_us: 173.168}
  - {problem: "op=gemm dtype=bf16 layout=NN m=1024 n=1024 k=1024", kernel: k567d741ac29, time_us: 5.93714}
  - {problem: "op=gemm dtype=bf16 layout=NN m=2048 n=2048 k=2048", kernel: k2e3e62dfc92, time_us: 23.8224}
  - {problem: "op=gemm dtype=bf16 layout=NN m=4096 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 173.216}
  - {problem: "op=gemm dtype=bf16 layout=NN m=8192 n=8192 k=8192", kernel: k86494bffa15, time_us: 1340.11}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=4096", kernel: kca428940830, time_us: 11.4509}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=14336", kernel: kc1a69295f8f, time_us: 38.4986}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096", kernel: k76beb4a9284, time_us: 13.0931}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=14336", kernel: k76beb4a9284, time_us: 40.0533}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=4096", kernel: kd2e1a93e06b, time_us: 13.7733}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=64 k=14336", kernel: kd2e1a93e06b, time_us: 41.1333}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=4096", kernel: k7bbd35c560c, time_us: 17.792}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=256 k=14336", kernel: k60a2c30e57c, time_us: 56.212}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=4096", kernel: kb690498619a, time_us: 44.832}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=1024 k=14336", kernel: kb690498619a, time_us: 147.16}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 172.8}
  - {problem: "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=14336", kernel: k0e215f16ad4, time_us: 584.752}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1 k=4096", kernel: k039b0c9228d, time_us: 17.3615}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=16 k=4096", kernel: kca2c98b1cdf, time_us: 18.6966}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=64 k=4096", kernel: k6a1e4298323, time_us: 20.4307}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=256 k=4096", kernel: k1c429eef0b0, time_us: 24.3617}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=1024 k=4096", kernel: k2e3e62dfc92, time_us: 67.308}
  - {problem: "op=gemm dtype=bf16 layout=TN m=6144 n=4096 k=4096", kernel: k0e215f16ad4, time_us: 258.288}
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
