format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 52428800, model: "NVIDIA H100 80GB HBM3"}
op: conv
compiler: "NVRTC 13.0"
kernels:
  k8160189fdf8: {template: "conv_depthwise", source_hash: "0140ca3910c03bb9", params: "width=4 tile_h=1 tile_w=2 threads=128 rounds=4"}
  kb4a22786499: {template: "conv_depthwise", source_hash: "0140ca3910c03bb9", params: "width=8 tile_h=2 tile_w=8 threads=128 rounds=4"}
  k3f4ecea7aa9: {template: "conv_depthwise", source_hash: "0140ca3910c03bb9", params: "width=8 tile_h=4 tile_w=8 threads=128 rounds=4"}
  k51bf0328b94: {template: "conv_depthwise_staged", source_hash: "58d2ad3f8f6fa5c2", params: "lanes=1 slab=32 tile_h=4 thread_w=7 strips=4 stages=2 blocks=3"}
  k935fbfbe028: {template: "conv_depthwise_staged", source_hash: "58d2ad3f8f6fa5c2", params: "lanes=1 slab=32 tile_h=4 thread_w=7 strips=8 stages=2 blocks=1"}
  k1a7ba4e3008: {template: "conv_depthwise_staged", source_hash: "58d2ad3f8f6fa5c2", params: "lanes=2 slab=32 tile_h=2 thread_w=4 strips=14 stages=2 blocks=2"}
  k088f40b7a69: {template: "conv_depthwise_staged", source_hash: "58d2ad3f8f6fa5c2", params: "lanes=2 slab=32 tile_h=4 thread_w=2 strips=8 stages=2 blocks=3"}
  k7140f670d1e: {template: "conv_depthwise_staged", source_hash: "58d2ad3f8f6fa5c2", params: "lanes=2 slab=48 tile_h=8 thread_w=2 strips=7 stages=3 blocks=1"}
  k99a143cb9ac: {template: "conv_depthwise_staged", source_hash: "58d2ad3f8f6fa5c2", params: "lanes=2 slab=48 tile_h=8 thread_w=7 strips=4 stages=3 blocks=1"}
  k7113d3bec43: {template: "conv_depthwise_staged", source_hash: "58d2ad3f8f6fa5c2", params: "lanes=2 slab=64 tile_h=4 thread_w=7 strips=4 stages=2 blocks=2"}
  kce7ab21a051: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=16 slab=128 tile_h=7 tile_w=16 stages=2 blocks=1"}
  k29476d25723: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=16 slab=32 tile_h=7 tile_w=16 stages=3 blocks=2"}
  k1c4957d8d5a: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=16 slab=64 tile_h=2 tile_w=16 stages=3 blocks=1"}
  k11ab60f2920: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=16 slab=64 tile_h=7 tile_w=16 stages=3 blocks=1"}
  k7ac956ffaf0: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=16 slab=64 tile_h=7 tile_w=16 stages=3 blocks=2"}
  kbd429509fa3: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=32 slab=32 tile_h=7 tile_w=8 stages=2 blocks=2"}
  kcdba6bc4933: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=32 slab=32 tile_h=7 tile_w=8 stages=3 blocks=1"}
  k74428495ad9: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=32 slab=64 tile_h=7 tile_w=8 stages=2 blocks=1"}
  k4b34b1e3fad: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=4 slab=16 tile_h=14 tile_w=32 stages=1 blocks=4"}
  kf2475651921: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=4 slab=16 tile_h=7 tile_w=64 stages=1 blocks=3"}
  k44af0582040: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=4 slab=64 tile_h=4 tile_w=8 stages=2 blocks=4"}
  k8a772a56a0f: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=4 slab=64 tile_h=8 tile_w=8 stages=3 blocks=1"}
  k47d375bcdd4: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=64 slab=64 tile_h=8 tile_w=8 stages=2 blocks=2"}
  kb1a64b6ed44: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=8 slab=64 tile_h=4 tile_w=16 stages=2 blocks=4"}
  k1462e1839cd: {template: "conv_direct", source_hash: "2b4c62b665770505", params: "group=8 slab=64 tile_h=7 tile_w=16 stages=3 blocks=1"}
  kff9be46f427: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=cooperative blocks=1 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k7328b78df5f: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=cooperative blocks=1 store=weights panels=2 cluster_m=1 cluster_n=2 stream_k=1 fill=4"}
  k0781435cc1f: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=pingpong blocks=1 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k2bad43967bb: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 store=scalar panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  kf171305b40c: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k9846135fff5: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=128 tile_n=256 schedule=cooperative blocks=1 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k368298b8131: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=128 tile_n=96 schedule=cooperative blocks=1 store=tma panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  k3c3a6243709: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=pingpong blocks=1 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kc4cefc53fb5: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=single blocks=1 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=3"}
  ka83779eab62: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=single blocks=2 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=2"}
  k12416c510f1: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=144 schedule=single blocks=2 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  ka9a89b725b5: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=single blocks=1 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=3"}
  ke725f78f288: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=single blocks=1 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k2ff0a620ad7: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=256 schedule=pingpong blocks=1 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  ka2d3ba52829: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=256 schedule=pingpong blocks=1 store=tma panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k00babe8c6ab: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=64 schedule=single blocks=1 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kf6cd4b64087: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=0 spread=1 tile_m=64 tile_n=64 schedule=single blocks=2 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=2"}
  k5ae172e1e76: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=3 spread=1 tile_m=64 tile_n=128 schedule=single blocks=1 store=partial panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  kc4b5812eb9b: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=3 spread=1 tile_m=64 tile_n=256 schedule=pingpong blocks=1 store=tma panels=4 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k51ae01539b7: {template: "conv_hopper", source_hash: "ec2b41664791b741", params: "fold=3 spread=2 tile_m=64 tile_n=128 schedule=pingpong blocks=1 store=scalar panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
entries:
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: k51ae01539b7, time_us: 144.21}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=64 k=64 input=56x56 filter=3x3 pad=1", kernel: k47d375bcdd4, time_us: 39.0773}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=64 k=256 input=56x56 filter=1x1", kernel: k3c3a6243709, time_us: 44.112}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=96 k=96 groups=96 input=112x112 filter=3x3 stride=2 pad=1", kernel: k8160189fdf8, time_us: 67.712}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=128 k=128 input=56x56 filter=3x3 stride=2 pad=1", kernel: kf171305b40c, time_us: 49.1072}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: k99a143cb9ac, time_us: 43.88}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=240 k=240 groups=240 input=28x28 filter=5x5 pad=2", kernel: k7113d3bec43, time_us: 24.0576}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k368298b8131, time_us: 22.1905}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=512 k=512 input=7x7 filter=3x3 pad=1", kernel: k368298b8131, time_us: 21.3173}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=1024 k=256 input=14x14 filter=1x1", kernel: k0781435cc1f, time_us: 14.4969}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: k5ae172e1e76, time_us: 116.536}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=64 k=64 input=56x56 filter=3x3 pad=1", kernel: k00babe8c6ab, time_us: 32.994}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=64 k=256 input=56x56 filter=1x1", kernel: kf6cd4b64087, time_us: 46.0736}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=96 k=96 groups=96 input=112x112 filter=3x3 stride=2 pad=1", kernel: k088f40b7a69, time_us: 66.556}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=128 k=128 input=56x56 filter=3x3 stride=2 pad=1", kernel: ka9a89b725b5, time_us: 31.18}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: k7140f670d1e, time_us: 41.6564}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=240 k=240 groups=240 input=28x28 filter=5x5 pad=2", kernel: k7113d3bec43, time_us: 25.2288}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: kff9be46f427, time_us: 27.9662}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=512 k=512 input=7x7 filter=3x3 pad=1", kernel: k7328b78df5f, time_us: 28.8231}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=1024 k=256 input=14x14 filter=1x1", kernel: kc4cefc53fb5, time_us: 17.3383}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: kc4b5812eb9b, time_us: 127.257}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=64 k=64 input=56x56 filter=3x3 pad=1", kernel: k47d375bcdd4, time_us: 39.0213}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=64 k=256 input=56x56 filter=1x1", kernel: k9846135fff5, time_us: 51.4527}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=96 k=96 groups=96 input=112x112 filter=3x3 stride=2 pad=1", kernel: k1a7ba4e3008, time_us: 69.184}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=128 k=128 input=56x56 filter=3x3 stride=2 pad=1", kernel: k0781435cc1f, time_us: 30.422}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: k99a143cb9ac, time_us: 44.2773}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=240 k=240 groups=240 input=28x28 filter=5x5 pad=2", kernel: k7113d3bec43, time_us: 23.6912}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k368298b8131, time_us: 22.1469}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=512 k=512 input=7x7 filter=3x3 pad=1", kernel: k368298b8131, time_us: 21.3987}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=1024 k=256 input=14x14 filter=1x1", kernel: k368298b8131, time_us: 14.4668}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: kf2475651921, time_us: 62.652}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: kb4a22786499, time_us: 42.9413}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k2bad43967bb, time_us: 33.776}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: k4b34b1e3fad, time_us: 66.092}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: k3f4ecea7aa9, time_us: 52.192}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: kff9be46f427, time_us: 46.064}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: kf2475651921, time_us: 62.844}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: kb4a22786499, time_us: 42.84}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k2bad43967bb, time_us: 33.792}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=96 k=96 groups=96 input=56x56 filter=7x7 pad=3", kernel: k935fbfbe028, time_us: 57.876}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: k44af0582040, time_us: 38.2903}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=256 k=256 groups=32 input=28x28 filter=3x3 pad=1", kernel: kb1a64b6ed44, time_us: 21.4333}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=512 k=512 groups=32 input=14x14 filter=3x3 pad=1", kernel: k7ac956ffaf0, time_us: 12.4888}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=512 k=512 groups=32 input=28x28 filter=3x3 stride=2 pad=1", kernel: kce7ab21a051, time_us: 25.3984}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=1024 k=1024 groups=32 input=7x7 filter=3x3 pad=1", kernel: k74428495ad9, time_us: 10.7652}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=2048 k=2048 groups=32 input=7x7 filter=3x3 pad=1", kernel: k12416c510f1, time_us: 24.3392}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=96 k=96 groups=96 input=56x56 filter=7x7 pad=3", kernel: k51bf0328b94, time_us: 54.4512}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: k8a772a56a0f, time_us: 40.12}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=256 k=256 groups=32 input=28x28 filter=3x3 pad=1", kernel: k1462e1839cd, time_us: 22.5571}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=512 k=512 groups=32 input=14x14 filter=3x3 pad=1", kernel: k29476d25723, time_us: 13.7244}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=512 k=512 groups=32 input=28x28 filter=3x3 stride=2 pad=1", kernel: k1c4957d8d5a, time_us: 28.5689}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=1024 k=1024 groups=32 input=7x7 filter=3x3 pad=1", kernel: kcdba6bc4933, time_us: 11.5222}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=2048 k=2048 groups=32 input=7x7 filter=3x3 pad=1", kernel: ke725f78f288, time_us: 24.0848}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=96 k=96 groups=96 input=56x56 filter=7x7 pad=3", kernel: k935fbfbe028, time_us: 57.56}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: k44af0582040, time_us: 38.2491}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=256 k=256 groups=32 input=28x28 filter=3x3 pad=1", kernel: kb1a64b6ed44, time_us: 21.3347}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=512 k=512 groups=32 input=14x14 filter=3x3 pad=1", kernel: k7ac956ffaf0, time_us: 12.144}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=512 k=512 groups=32 input=28x28 filter=3x3 stride=2 pad=1", kernel: k11ab60f2920, time_us: 24.7712}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=1024 k=1024 groups=32 input=7x7 filter=3x3 pad=1", kernel: kbd429509fa3, time_us: 10.6872}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=2048 k=2048 groups=32 input=7x7 filter=3x3 pad=1", kernel: k12416c510f1, time_us: 24.3648}
  - {problem: "op=conv dtype=bf16 layout=NDHWC direction=bwd_data n=2 c=64 k=64 input=32x64x64 filter=3x3x3 pad=1", kernel: ka2d3ba52829, time_us: 149.766}
  - {problem: "op=conv dtype=bf16 layout=NDHWC direction=bwd_weight n=2 c=64 k=64 input=32x64x64 filter=3x3x3 pad=1", kernel: ka83779eab62, time_us: 147.904}
  - {problem: "op=conv dtype=bf16 layout=NDHWC direction=fwd n=2 c=64 k=64 input=32x64x64 filter=3x3x3 pad=1", kernel: k2ff0a620ad7, time_us: 149.082}
