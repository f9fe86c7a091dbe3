format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 62914560, model: "NVIDIA H200"}
op: conv
compiler: "NVRTC 13.0"
kernels:
  k30e811e95dd: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=1 tile_h=2 tile_w=1 threads=256 rounds=4"}
  k07a3c43c170: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=1 tile_h=2 tile_w=1 threads=64 rounds=4"}
  k37cc9d161ff: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=1 tile_h=2 tile_w=4 threads=128 rounds=4"}
  kdc848bb972a: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=1 tile_h=8 tile_w=2 threads=64 rounds=8"}
  kd9f6529acce: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=2 tile_h=1 tile_w=2 threads=128 rounds=4"}
  k8fe3f8a8f16: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=2 tile_h=1 tile_w=4 threads=128 rounds=4"}
  k296639a0e66: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=2 tile_h=2 tile_w=2 threads=128 rounds=4"}
  k5e062716746: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=2 tile_h=2 tile_w=2 threads=64 rounds=8"}
  k46a11166a53: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=2 tile_h=2 tile_w=4 threads=64 rounds=4"}
  k91341666ad1: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=2 tile_h=4 tile_w=4 threads=128 rounds=4"}
  kb119ef74da3: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=2 tile_h=7 tile_w=2 threads=64 rounds=4"}
  kca773a03fc5: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=2 tile_h=7 tile_w=4 threads=128 rounds=4"}
  k8f9ed51ae07: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=2 tile_h=8 tile_w=2 threads=128 rounds=4"}
  k53da53bb7b9: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=4 tile_h=1 tile_w=2 threads=128 rounds=4"}
  k288b09e4be2: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=4 tile_h=1 tile_w=4 threads=128 rounds=4"}
  k9d9f53b72f3: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=4 tile_h=1 tile_w=4 threads=256 rounds=4"}
  k89c9f7e55a5: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=8 tile_h=2 tile_w=8 threads=128 rounds=4"}
  k97ebd85d8ab: {template: "conv_depthwise", source_hash: "d9bb4ed7f3ac25fc", params: "width=8 tile_h=4 tile_w=8 threads=128 rounds=4"}
  ke5df78ab906: {template: "conv_depthwise_looped", source_hash: "cb3380231868fe29", params: "width=1 tile_w=4 piece=4 blocks=8"}
  k6c789ff4737: {template: "conv_depthwise_looped", source_hash: "cb3380231868fe29", params: "width=2 tile_w=4 piece=4 blocks=8"}
  k5284a1dee33: {template: "conv_depthwise_staged", source_hash: "561c20b377064e4f", params: "lanes=1 slab=32 tile_h=4 thread_w=7 strips=4 stages=2 blocks=3"}
  k83aaa0f1f7c: {template: "conv_depthwise_staged", source_hash: "561c20b377064e4f", params: "lanes=2 slab=32 tile_h=2 thread_w=4 strips=14 stages=2 blocks=2"}
  k09e9ca99069: {template: "conv_depthwise_staged", source_hash: "561c20b377064e4f", params: "lanes=2 slab=32 tile_h=4 thread_w=2 strips=4 stages=3 blocks=4"}
  k592ce820a20: {template: "conv_depthwise_staged", source_hash: "561c20b377064e4f", params: "lanes=2 slab=32 tile_h=8 thread_w=4 strips=4 stages=2 blocks=4"}
  k768cd646706: {template: "conv_depthwise_staged", source_hash: "561c20b377064e4f", params: "lanes=2 slab=64 tile_h=4 thread_w=4 strips=2 stages=3 blocks=2"}
  k8c2e46b0b25: {template: "conv_depthwise_staged", source_hash: "561c20b377064e4f", params: "lanes=2 slab=64 tile_h=4 thread_w=4 strips=4 stages=2 blocks=3"}
  k97bf0c7c3ce: {template: "conv_depthwise_staged", source_hash: "561c20b377064e4f", params: "lanes=2 slab=64 tile_h=4 thread_w=4 strips=4 stages=3 blocks=1"}
  k4746e60f195: {template: "conv_depthwise_staged", source_hash: "561c20b377064e4f", params: "lanes=2 slab=64 tile_h=4 thread_w=7 strips=4 stages=2 blocks=2"}
  k7dfcd11b685: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=1 slab=16 tile_h=7 tile_w=8 stages=1 blocks=6"}
  k776bc27dfc3: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=1 slab=32 tile_h=2 tile_w=8 stages=1 blocks=6"}
  ka87a2fb7488: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=1 slab=48 tile_h=8 tile_w=8 stages=2 blocks=4"}
  k31c857d537b: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=1 slab=64 tile_h=2 tile_w=16 stages=1 blocks=3"}
  k2c182f671de: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=16 slab=128 tile_h=7 tile_w=16 stages=2 blocks=1"}
  k62751e3cfe6: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=16 slab=32 tile_h=7 tile_w=16 stages=3 blocks=2"}
  ka996b6d4035: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=16 slab=32 tile_h=7 tile_w=8 stages=3 blocks=1"}
  k09109eac19a: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=16 slab=64 tile_h=7 tile_w=16 stages=3 blocks=1"}
  k7ff9f1bd0f7: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=16 slab=64 tile_h=7 tile_w=16 stages=3 blocks=2"}
  k7b5e7b7eef0: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=32 slab=32 tile_h=7 tile_w=8 stages=2 blocks=4"}
  k0237f981ee8: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=32 slab=32 tile_h=7 tile_w=8 stages=3 blocks=1"}
  ka52a922e72c: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=32 slab=64 tile_h=7 tile_w=8 stages=2 blocks=2"}
  k1154e9ae900: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=4 slab=16 tile_h=14 tile_w=32 stages=1 blocks=4"}
  k73b1c81e3a7: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=4 slab=16 tile_h=8 tile_w=64 stages=1 blocks=3"}
  kf47075567fc: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=4 slab=64 tile_h=4 tile_w=8 stages=2 blocks=4"}
  kbb1862baa2c: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=4 slab=64 tile_h=8 tile_w=8 stages=3 blocks=1"}
  k22c35590a96: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=16 tile_h=14 tile_w=16 stages=1 blocks=8"}
  kcca29a68e3b: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=16 tile_h=14 tile_w=64 stages=1 blocks=2"}
  kc0c85defb2b: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=16 tile_h=4 tile_w=32 stages=1 blocks=6"}
  kb1e10d064af: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=16 tile_h=4 tile_w=8 stages=1 blocks=8"}
  k04a205f0242: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=16 tile_h=8 tile_w=64 stages=1 blocks=3"}
  k7e8cddda976: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=32 tile_h=2 tile_w=8 stages=1 blocks=6"}
  k607545ec07a: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=32 tile_h=7 tile_w=16 stages=1 blocks=6"}
  ke9f99ea8f0a: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=32 tile_h=7 tile_w=32 stages=1 blocks=2"}
  k53be52b7db0: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=64 tile_h=14 tile_w=16 stages=2 blocks=1"}
  k5edaada8855: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=64 tile_h=4 tile_w=16 stages=2 blocks=4"}
  k052c4869105: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=64 tile_h=4 tile_w=8 stages=2 blocks=4"}
  kf55efb48070: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=64 tile_h=7 tile_w=8 stages=3 blocks=2"}
  k738579c5e41: {template: "conv_direct", source_hash: "7c5340c1fcb6855e", params: "group=8 slab=64 tile_h=8 tile_w=8 stages=3 blocks=1"}
  k327ba19f623: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=112 schedule=pingpong blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  kc929f764a9c: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=cooperative blocks=1 gather=threads vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k8db893e1f83: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=cooperative blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k646e717bee8: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=cooperative blocks=1 gather=tma vector=8 store=scalar panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kf37cd453d0a: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=cooperative blocks=1 gather=tma vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  ka23c41f21c4: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=cooperative blocks=1 gather=tma vector=8 store=weights panels=2 cluster_m=1 cluster_n=2 stream_k=1 fill=4"}
  kbb0c6932cff: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=pingpong blocks=1 gather=threads vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kfab5d7d318e: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=pingpong blocks=1 gather=tma vector=8 store=scalar panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k6d888381ae2: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=pingpong blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kec69dbe1525: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=pingpong blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  ka19de46f1dd: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=pingpong blocks=1 gather=tma vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k084bbbeb99e: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=128 schedule=pingpong blocks=1 gather=tma vector=8 store=vector panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k2396054a25c: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=144 schedule=cooperative blocks=1 gather=tma vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  keb85f791c6c: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=144 schedule=pingpong blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k5f30cb62021: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=160 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=2 cluster_n=2 stream_k=0 fill=4"}
  kf3cb2c13764: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=176 schedule=cooperative blocks=1 gather=tma vector=2 store=vector panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  k86491b830af: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=176 schedule=pingpong blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  kcc03c451f64: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=threads vector=4 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k5c225555984: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=threads vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k917b491f6c1: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=threads vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k1fe1c60e575: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=tma vector=4 store=vector panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  k5b43d2480f4: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k8ea246509b7: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k3e9432f7902: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  kaca7ed7f7a5: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k6f96ba97179: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k0c96ee8543c: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  k7a6c7083454: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=tma vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k837d3a8d4c6: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=192 schedule=cooperative blocks=1 gather=tma vector=8 store=weights panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kb579e480006: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=224 schedule=cooperative blocks=1 gather=tma vector=4 store=vector panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k7c5a88bdcfb: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=224 schedule=cooperative blocks=1 gather=tma vector=8 store=scalar panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  kfa1069b6edc: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=224 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k52dece55032: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=224 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  kd3509aefb6d: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=256 schedule=cooperative blocks=1 gather=threads vector=4 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k6f9e8d2d698: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=256 schedule=cooperative blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  k7343d5d2183: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=256 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  ka51658d1346: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=256 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  kc764aee318c: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=256 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  ka36bf8c3d90: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=256 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=4 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k1c4017309f5: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=256 schedule=cooperative blocks=1 gather=tma vector=8 store=vector panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  ka2ac9bfeeb0: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=256 schedule=cooperative blocks=1 gather=tma vector=8 store=vector panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  k5730105e02a: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=80 schedule=cooperative blocks=1 gather=tma vector=2 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k4b3fb0c21ce: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=128 tile_n=96 schedule=cooperative blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=2 cluster_n=1 stream_k=0 fill=4"}
  k479260047f3: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=256 tile_n=128 schedule=cooperative blocks=1 gather=threads vector=4 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kbf9903a9240: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=256 tile_n=128 schedule=cooperative blocks=1 gather=threads vector=4 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k5028d85d503: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=256 tile_n=128 schedule=cooperative blocks=1 gather=threads vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k60896354541: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=256 tile_n=128 schedule=cooperative blocks=1 gather=threads vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k080dd70bb0b: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=112 schedule=single blocks=2 gather=tma vector=8 store=scalar panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kd56613a1f55: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=pingpong blocks=1 gather=threads vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kc8199420c1c: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=pingpong blocks=1 gather=tma vector=8 store=scalar panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  kf2e5e437143: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=pingpong blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kac7c2f5b223: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=3"}
  ke8016ea08a6: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k30b77dc6465: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=4 stream_k=0 fill=4"}
  kf2c6a168275: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=2 cluster_n=2 stream_k=0 fill=4"}
  kfafd54bdbfd: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=single blocks=2 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=2"}
  k2142edd6195: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=128 schedule=single blocks=2 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kad42b05ec35: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=144 schedule=single blocks=2 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  ka68b00ac284: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=pingpong blocks=1 gather=threads vector=8 store=vector panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kaba18ea7f6e: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=pingpong blocks=1 gather=tma vector=8 store=weights panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k1f13795f1c5: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=single blocks=1 gather=tma vector=4 store=vector panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  kcbd3d7f6aa3: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=3"}
  k3015c33e029: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k67f20062e20: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=4 cluster_n=1 stream_k=0 fill=4"}
  k9bfd5f33813: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=single blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k757bfe8e0c1: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=192 schedule=single blocks=2 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=2"}
  kf442e6a76e9: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=224 schedule=single blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k3a1410bb360: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=256 schedule=pingpong blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  ka3e4ae15cda: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=256 schedule=pingpong blocks=1 gather=tma vector=8 store=vector panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k9c62757f077: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=256 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kd508626ede1: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=256 schedule=single blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  k32da96b3080: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=256 schedule=single blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  kcbe59837856: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=256 schedule=single blocks=1 gather=tma vector=8 store=tma panels=2 cluster_m=1 cluster_n=2 stream_k=1 fill=4"}
  kcccb81f0d4f: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=64 schedule=single blocks=1 gather=threads vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=3"}
  k3dfe59bee85: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=64 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kcb103554ebc: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=0 spread=1 tile_m=64 tile_n=64 schedule=single blocks=2 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=2"}
  ke79bd1dc33c: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=3 spread=1 tile_m=64 tile_n=128 schedule=single blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  kfd1db55bdca: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=3 spread=1 tile_m=64 tile_n=256 schedule=pingpong blocks=1 gather=tma vector=8 store=partial panels=2 cluster_m=1 cluster_n=1 stream_k=0 fill=4"}
  kcf4ac674886: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=3 spread=1 tile_m=64 tile_n=256 schedule=pingpong blocks=1 gather=tma vector=8 store=tma panels=4 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k6f718e54aa9: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=3 spread=1 tile_m=64 tile_n=256 schedule=pingpong blocks=1 gather=tma vector=8 store=vector panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k32e917f6d84: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=3 spread=2 tile_m=64 tile_n=128 schedule=pingpong blocks=1 gather=tma vector=8 store=scalar panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k81a9e6056b9: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=3 spread=2 tile_m=64 tile_n=192 schedule=pingpong blocks=1 gather=tma vector=8 store=scalar panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k9464520dbd3: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=3 spread=2 tile_m=64 tile_n=256 schedule=pingpong blocks=1 gather=tma vector=8 store=scalar panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k5952a10053b: {template: "conv_hopper", source_hash: "ea7d5056335c7f1a", params: "fold=3 spread=4 tile_m=64 tile_n=192 schedule=pingpong blocks=1 gather=tma vector=8 store=scalar panels=2 cluster_m=1 cluster_n=2 stream_k=0 fill=4"}
  k3a656de1c09: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=1 tile_m=128 tile_n=128 waves_m=4 waves_n=2 depth=16 stages=3 widen=0 shape=filter1x1 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k041233fa117: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=1 tile_m=128 tile_n=16 waves_m=4 waves_n=1 depth=16 stages=2 widen=0 shape=any loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k008b5f83e52: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=1 tile_m=128 tile_n=64 waves_m=4 waves_n=2 depth=16 stages=2 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k0d630ba82d4: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=1 tile_m=128 tile_n=64 waves_m=4 waves_n=2 depth=16 stages=2 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  keb0499393b6: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=1 tile_m=64 tile_n=32 waves_m=2 waves_n=2 depth=16 stages=4 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k2f4d2f88146: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=1 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=16 stages=2 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k10d825c15af: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=4 tile_m=128 tile_n=128 waves_m=2 waves_n=4 depth=16 stages=3 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  kf7b64be3b48: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=4 tile_m=128 tile_n=64 waves_m=4 waves_n=2 depth=16 stages=2 widen=0 shape=any loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  ka316b34e7a1: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=4 tile_m=128 tile_n=64 waves_m=4 waves_n=2 depth=16 stages=2 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k30992f82c37: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=4 tile_m=32 tile_n=64 waves_m=1 waves_n=4 depth=32 stages=3 widen=0 shape=any loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=2 reduction=tree persistent=0 split_k=1"}
  ke07e9be67a3: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=1 vector_target=8 tile_m=32 tile_n=32 waves_m=2 waves_n=2 depth=32 stages=3 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=128"}
  k492d8d6da73: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=1 tile_m=128 tile_n=128 waves_m=2 waves_n=4 depth=16 stages=2 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=32"}
  k579a39f880b: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=1 tile_m=16 tile_n=64 waves_m=1 waves_n=4 depth=32 stages=3 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k2e89cf7b739: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=1 tile_m=64 tile_n=128 waves_m=2 waves_n=2 depth=16 stages=2 widen=0 shape=filter1x1 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  kc84fb599f05: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=1 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=16 stages=2 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=4"}
  k5993fccd180: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=4 tile_m=128 tile_n=64 waves_m=4 waves_n=2 depth=16 stages=2 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k9d2e8583d90: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=4 tile_m=64 tile_n=128 waves_m=1 waves_n=4 depth=16 stages=2 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  kdc962c092b3: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=4 tile_m=64 tile_n=128 waves_m=1 waves_n=4 depth=16 stages=3 widen=0 shape=filter1x1 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=32"}
  kf721c3dd57d: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=4 tile_m=64 tile_n=128 waves_m=1 waves_n=4 depth=16 stages=3 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  kef926c0f422: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=4 tile_m=64 tile_n=128 waves_m=1 waves_n=4 depth=16 stages=3 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=32"}
  k5709915fda0: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=4 tile_m=64 tile_n=128 waves_m=1 waves_n=4 depth=16 stages=3 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=4"}
  k566a4d3fae9: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=4 tile_m=64 tile_n=128 waves_m=2 waves_n=2 depth=16 stages=2 widen=0 shape=filter1x1 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k1fd125fe0ad: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=4 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=32 stages=2 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k00e898205fc: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=4 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=32 stages=3 widen=0 shape=filter3x3 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=2 reduction=tree persistent=0 split_k=1"}
  k47f20918446: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=1 vector_filter=4 vector_target=8 tile_m=64 tile_n=128 waves_m=1 waves_n=4 depth=32 stages=2 widen=0 shape=filter1x1 loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=32"}
  k057729f66a5: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=1 vector_target=4 tile_m=128 tile_n=64 waves_m=2 waves_n=2 depth=16 stages=3 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k72c9673d99c: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=1 vector_target=4 tile_m=128 tile_n=64 waves_m=2 waves_n=2 depth=16 stages=4 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k5abb1e8bab0: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=1 vector_target=4 tile_m=128 tile_n=64 waves_m=4 waves_n=1 depth=16 stages=2 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k2a549df0060: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=1 vector_target=4 tile_m=64 tile_n=32 waves_m=2 waves_n=2 depth=16 stages=3 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k81764c745e9: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=128 tile_n=64 waves_m=4 waves_n=1 depth=32 stages=2 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k19fc98ba0db: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=32 tile_n=64 waves_m=1 waves_n=4 depth=32 stages=2 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k035d7ef7f65: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=64 tile_n=128 waves_m=2 waves_n=2 depth=16 stages=3 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  k5908d2dcc59: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=64 tile_n=32 waves_m=4 waves_n=1 depth=32 stages=3 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=2 reduction=tree persistent=0 split_k=1"}
  kd8f47c1f790: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=16 stages=4 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=32"}
  kdc0689542d6: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=32 stages=2 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  kc7dadd7ea7c: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=32 stages=3 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=128"}
  kf927bda80dc: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=32 stages=3 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=32"}
  kb34eb3671fa: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=32 stages=3 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=2 reduction=tree persistent=0 split_k=1"}
  k25a181ed652: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=1 vector_target=4 tile_m=128 tile_n=64 waves_m=2 waves_n=2 depth=16 stages=4 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  kc10bfb3a24f: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=128 tile_n=64 waves_m=4 waves_n=1 depth=32 stages=2 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=1"}
  kb60bed0e585: {template: "conv_implicit", source_hash: "9e8dae7d181d1920", params: "merge=1 vector_source=4 vector_filter=4 vector_target=4 tile_m=64 tile_n=64 waves_m=2 waves_n=2 depth=32 stages=3 widen=0 shape=gemm loaders=0 schedule=compiler buffer_loads=0 piece=0 stream_k=0 reduction=linear persistent=0 split_k=128"}
entries:
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=6 c=192 k=192 input=14x14 filter=1x1", kernel: k2a549df0060, time_us: 8.75972}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=6 c=192 k=192 input=56x56 filter=1x1", kernel: k72c9673d99c, time_us: 62.252}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=6 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: k8fe3f8a8f16, time_us: 3.36}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=6 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: k07a3c43c170, time_us: 2.76035}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=6 c=768 k=768 input=7x7 filter=1x1", kernel: keb0499393b6, time_us: 33.4674}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=48 c=58 k=58 groups=58 input=28x28 filter=3x3 pad=1", kernel: k288b09e4be2, time_us: 7.56461}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=48 c=58 k=58 groups=58 input=28x28 filter=3x3 stride=2 pad=1", kernel: k30e811e95dd, time_us: 6.1038}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=48 c=64 k=64 input=48x48 filter=3x3 pad=1", kernel: ka316b34e7a1, time_us: 370.752}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=48 c=64 k=64 input=48x48 filter=3x3 stride=2 pad=1", kernel: k2f4d2f88146, time_us: 140.456}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=48 c=192 k=192 input=14x14 filter=1x1", kernel: k5abb1e8bab0, time_us: 33.8629}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=48 c=192 k=192 input=56x56 filter=1x1", kernel: k72c9673d99c, time_us: 393.04}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=48 c=384 k=384 input=14x14 filter=3x3 pad=1", kernel: k10d825c15af, time_us: 989.12}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: k46a11166a53, time_us: 13.4661}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: k30e811e95dd, time_us: 12.0495}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=96 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: k041233fa117, time_us: 9469.9}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=96 c=384 k=768 input=28x28 filter=1x1 stride=2", kernel: k3a656de1c09, time_us: 610.592}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=192 c=48 k=96 input=56x56 filter=1x1", kernel: k057729f66a5, time_us: 263.6}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=192 c=64 k=64 input=48x48 filter=3x3 pad=1", kernel: ka316b34e7a1, time_us: 1413.04}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=192 c=64 k=64 input=48x48 filter=3x3 stride=2 pad=1", kernel: k008b5f83e52, time_us: 476.992}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=192 c=192 k=192 input=56x56 filter=1x1", kernel: k25a181ed652, time_us: 1531.42}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=192 c=384 k=384 input=14x14 filter=3x3 pad=1", kernel: k10d825c15af, time_us: 3452.13}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_data n=192 c=768 k=768 input=7x7 filter=1x1", kernel: k0d630ba82d4, time_us: 496.688}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=6 c=192 k=192 input=14x14 filter=1x1", kernel: kd8f47c1f790, time_us: 9.792}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=6 c=192 k=192 input=56x56 filter=1x1", kernel: kb34eb3671fa, time_us: 59.076}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=6 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: k5e062716746, time_us: 6.1038}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=6 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: ke5df78ab906, time_us: 5.13861}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=6 c=768 k=768 input=7x7 filter=1x1", kernel: kc84fb599f05, time_us: 26.1312}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=48 c=58 k=58 groups=58 input=28x28 filter=3x3 pad=1", kernel: k91341666ad1, time_us: 11.1855}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=48 c=58 k=58 groups=58 input=28x28 filter=3x3 stride=2 pad=1", kernel: k6c789ff4737, time_us: 9.64123}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=48 c=64 k=64 input=48x48 filter=3x3 pad=1", kernel: k00e898205fc, time_us: 306.176}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=48 c=64 k=64 input=48x48 filter=3x3 stride=2 pad=1", kernel: k00e898205fc, time_us: 87.072}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=48 c=192 k=192 input=14x14 filter=1x1", kernel: kf927bda80dc, time_us: 34.3086}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=48 c=192 k=192 input=56x56 filter=1x1", kernel: kc7dadd7ea7c, time_us: 379.616}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=48 c=384 k=384 input=14x14 filter=3x3 pad=1", kernel: k5709915fda0, time_us: 806.88}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: k91341666ad1, time_us: 16.1333}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: kdc848bb972a, time_us: 13.0535}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=96 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: k30992f82c37, time_us: 1130.19}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=96 c=384 k=768 input=28x28 filter=1x1 stride=2", kernel: kdc962c092b3, time_us: 381.008}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=192 c=48 k=96 input=56x56 filter=1x1", kernel: k5908d2dcc59, time_us: 308.4}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=192 c=64 k=64 input=48x48 filter=3x3 pad=1", kernel: k00e898205fc, time_us: 1189.26}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=192 c=64 k=64 input=48x48 filter=3x3 stride=2 pad=1", kernel: k00e898205fc, time_us: 310.8}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=192 c=192 k=192 input=56x56 filter=1x1", kernel: kb60bed0e585, time_us: 1450.88}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=192 c=384 k=384 input=14x14 filter=3x3 pad=1", kernel: kef926c0f422, time_us: 3226.69}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=192 c=768 k=768 input=7x7 filter=1x1", kernel: k492d8d6da73, time_us: 424.784}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=6 c=192 k=192 input=14x14 filter=1x1", kernel: k19fc98ba0db, time_us: 7.753}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=6 c=192 k=192 input=56x56 filter=1x1", kernel: kdc0689542d6, time_us: 47.7888}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=6 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: k296639a0e66, time_us: 3.12968}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=6 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: k30e811e95dd, time_us: 2.82844}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=6 c=768 k=768 input=7x7 filter=1x1", kernel: k579a39f880b, time_us: 26.4996}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=48 c=58 k=58 groups=58 input=28x28 filter=3x3 pad=1", kernel: k9d9f53b72f3, time_us: 7.73236}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=48 c=58 k=58 groups=58 input=28x28 filter=3x3 stride=2 pad=1", kernel: k296639a0e66, time_us: 5.61956}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=48 c=64 k=64 input=48x48 filter=3x3 pad=1", kernel: k5993fccd180, time_us: 332.032}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=48 c=64 k=64 input=48x48 filter=3x3 stride=2 pad=1", kernel: k5993fccd180, time_us: 97.7013}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=48 c=192 k=192 input=14x14 filter=1x1", kernel: k81764c745e9, time_us: 28.263}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=48 c=192 k=192 input=56x56 filter=1x1", kernel: k81764c745e9, time_us: 322.432}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=48 c=384 k=384 input=14x14 filter=3x3 pad=1", kernel: k9d2e8583d90, time_us: 944.624}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: k296639a0e66, time_us: 12.5024}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: k30e811e95dd, time_us: 8.62841}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=96 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: kf7b64be3b48, time_us: 1118.3}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=96 c=384 k=768 input=28x28 filter=1x1 stride=2", kernel: k566a4d3fae9, time_us: 365.696}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=192 c=48 k=96 input=56x56 filter=1x1", kernel: k035d7ef7f65, time_us: 271.888}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=192 c=64 k=64 input=48x48 filter=3x3 pad=1", kernel: k1fd125fe0ad, time_us: 1258.59}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=192 c=64 k=64 input=48x48 filter=3x3 stride=2 pad=1", kernel: k5993fccd180, time_us: 333.376}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=192 c=192 k=192 input=56x56 filter=1x1", kernel: kc10bfb3a24f, time_us: 1280.5}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=192 c=384 k=384 input=14x14 filter=3x3 pad=1", kernel: kf721c3dd57d, time_us: 3257.04}
  - {problem: "op=conv dtype=fp32 layout=NCHW direction=fwd n=192 c=768 k=768 input=7x7 filter=1x1", kernel: k2e89cf7b739, time_us: 375.712}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=32 c=512 k=510 input=19x19 filter=3x3 pad=1", kernel: k86491b830af, time_us: 76.1387}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=48 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: ka51658d1346, time_us: 43.3467}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=48 c=160 k=48 input=56x56 filter=1x1", kernel: ka36bf8c3d90, time_us: 23.9724}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=48 c=232 k=160 input=14x14 filter=1x1", kernel: kad42b05ec35, time_us: 6.47116}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=48 c=232 k=896 input=14x14 filter=1x1", kernel: k5f30cb62021, time_us: 10.8174}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=48 c=1536 k=1536 input=7x7 filter=1x1", kernel: k327ba19f623, time_us: 17.192}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: k9464520dbd3, time_us: 100.296}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=64 k=64 input=56x56 filter=3x3 pad=1", kernel: kd508626ede1, time_us: 34.6674}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=64 k=256 input=56x56 filter=1x1", kernel: kf2e5e437143, time_us: 33.188}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=96 k=96 groups=96 input=112x112 filter=3x3 stride=2 pad=1", kernel: k83aaa0f1f7c, time_us: 52.7424}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=128 k=128 input=56x56 filter=3x3 stride=2 pad=1", kernel: k7a6c7083454, time_us: 49.9232}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: ka87a2fb7488, time_us: 36.1097}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=240 k=240 groups=240 input=28x28 filter=5x5 pad=2", kernel: k4746e60f195, time_us: 23.4411}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k4b3fb0c21ce, time_us: 21.9796}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=512 k=512 input=7x7 filter=3x3 pad=1", kernel: k4b3fb0c21ce, time_us: 21.0133}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=64 c=1024 k=256 input=14x14 filter=1x1", kernel: k6d888381ae2, time_us: 13.6862}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=96 c=192 k=192 groups=192 input=14x14 filter=3x3 pad=1", kernel: k8c2e46b0b25, time_us: 7.10489}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=96 c=192 k=192 groups=192 input=14x14 filter=3x3 stride=2 pad=1", kernel: k53da53bb7b9, time_us: 4.42975}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=96 c=192 k=192 groups=192 input=56x56 filter=3x3 stride=2 pad=1", kernel: k53da53bb7b9, time_us: 40.776}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=96 c=384 k=384 groups=48 input=56x56 filter=3x3 pad=1", kernel: k052c4869105, time_us: 126.392}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: ka51658d1346, time_us: 150.256}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=128 k=96 input=56x56 filter=3x3 pad=1", kernel: k52dece55032, time_us: 262.48}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=160 k=48 input=56x56 filter=1x1", kernel: k7343d5d2183, time_us: 86.6343}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=160 k=224 input=56x56 filter=1x1", kernel: kc764aee318c, time_us: 137.648}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=192 k=192 input=14x14 filter=3x3 stride=2 pad=1", kernel: k2396054a25c, time_us: 23.5796}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=192 k=192 input=56x56 filter=3x3 stride=2 pad=1", kernel: ka3e4ae15cda, time_us: 269.392}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=232 k=896 input=14x14 filter=1x1", kernel: k6f96ba97179, time_us: 32.332}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=384 k=32 input=14x14 filter=3x3 pad=1", kernel: k52dece55032, time_us: 33.6937}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=384 k=448 input=28x28 filter=1x1", kernel: k6d888381ae2, time_us: 84.4693}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=384 k=768 input=14x14 filter=1x1 stride=2", kernel: k084bbbeb99e, time_us: 32.25}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=384 k=768 input=56x56 filter=1x1 stride=2", kernel: kf37cd453d0a, time_us: 345.056}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=768 k=160 input=14x14 filter=1x1", kernel: kaca7ed7f7a5, time_us: 24.5456}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_data n=192 c=768 k=896 input=14x14 filter=1x1", kernel: kec69dbe1525, time_us: 75.5186}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=32 c=512 k=510 input=19x19 filter=3x3 pad=1", kernel: ka23c41f21c4, time_us: 84.1067}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=48 c=160 k=48 input=56x56 filter=1x1", kernel: kcb103554ebc, time_us: 21.1787}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=48 c=232 k=160 input=14x14 filter=1x1", kernel: kcb103554ebc, time_us: 8.05547}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=48 c=232 k=896 input=14x14 filter=1x1", kernel: kf2c6a168275, time_us: 14.1158}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=48 c=384 k=32 input=14x14 filter=3x3 pad=1", kernel: kcbd3d7f6aa3, time_us: 12.22}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=48 c=1536 k=1536 input=7x7 filter=1x1", kernel: k837d3a8d4c6, time_us: 23.9888}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: ke79bd1dc33c, time_us: 101.872}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=64 k=64 input=56x56 filter=3x3 pad=1", kernel: k3dfe59bee85, time_us: 28.822}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=64 k=256 input=56x56 filter=1x1", kernel: kcb103554ebc, time_us: 34}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=96 k=96 groups=96 input=112x112 filter=3x3 stride=2 pad=1", kernel: k83aaa0f1f7c, time_us: 50.032}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=128 k=128 input=56x56 filter=3x3 stride=2 pad=1", kernel: k5b43d2480f4, time_us: 28.5141}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: k592ce820a20, time_us: 35.7371}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=240 k=240 groups=240 input=28x28 filter=5x5 pad=2", kernel: k4746e60f195, time_us: 25.1488}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k8db893e1f83, time_us: 26.3822}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=512 k=512 input=7x7 filter=3x3 pad=1", kernel: ka23c41f21c4, time_us: 28.1102}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=64 c=1024 k=256 input=14x14 filter=1x1", kernel: kac7c2f5b223, time_us: 15.494}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=96 c=192 k=192 groups=192 input=14x14 filter=3x3 pad=1", kernel: k8c2e46b0b25, time_us: 7.91587}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=96 c=192 k=192 groups=192 input=14x14 filter=3x3 stride=2 pad=1", kernel: k09e9ca99069, time_us: 6.09405}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=96 c=192 k=192 groups=192 input=56x56 filter=3x3 stride=2 pad=1", kernel: k97bf0c7c3ce, time_us: 36.5189}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=96 c=256 k=510 input=5x5 filter=3x3 pad=1", kernel: kaba18ea7f6e, time_us: 15.938}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=96 c=384 k=384 groups=48 input=56x56 filter=3x3 pad=1", kernel: k738579c5e41, time_us: 124.84}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: k3015c33e029, time_us: 152.2}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=128 k=96 input=56x56 filter=3x3 pad=1", kernel: k5b43d2480f4, time_us: 219.36}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=160 k=48 input=56x56 filter=1x1", kernel: k757bfe8e0c1, time_us: 64.664}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=160 k=224 input=56x56 filter=1x1", kernel: k3e9432f7902, time_us: 116.616}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=192 k=192 input=14x14 filter=3x3 stride=2 pad=1", kernel: ke8016ea08a6, time_us: 13.3173}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=192 k=192 input=56x56 filter=3x3 stride=2 pad=1", kernel: k9c62757f077, time_us: 148.184}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=232 k=896 input=14x14 filter=1x1", kernel: k6f9e8d2d698, time_us: 37.7577}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=384 k=448 input=28x28 filter=1x1", kernel: k5b43d2480f4, time_us: 84.3947}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=384 k=768 input=14x14 filter=1x1 stride=2", kernel: ke8016ea08a6, time_us: 14.1751}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=384 k=768 input=56x56 filter=1x1 stride=2", kernel: k5b43d2480f4, time_us: 125.904}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=768 k=160 input=14x14 filter=1x1", kernel: k9c62757f077, time_us: 25.0928}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=bwd_weight n=192 c=768 k=896 input=14x14 filter=1x1", kernel: k9c62757f077, time_us: 76.256}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=32 c=512 k=510 input=19x19 filter=3x3 pad=1", kernel: kf3cb2c13764, time_us: 71.8027}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=48 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: k3a1410bb360, time_us: 58.756}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=48 c=160 k=48 input=56x56 filter=1x1", kernel: k3a1410bb360, time_us: 19.6025}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=48 c=232 k=160 input=14x14 filter=1x1", kernel: kf442e6a76e9, time_us: 6.65937}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=48 c=232 k=896 input=14x14 filter=1x1", kernel: k0c96ee8543c, time_us: 13.8}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=48 c=1536 k=1536 input=7x7 filter=1x1", kernel: kfa1069b6edc, time_us: 17.5829}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: kcf4ac674886, time_us: 112.36}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=64 k=64 input=56x56 filter=3x3 pad=1", kernel: kd508626ede1, time_us: 34.8229}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=64 k=256 input=56x56 filter=1x1", kernel: k7343d5d2183, time_us: 36.5851}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=96 k=96 groups=96 input=112x112 filter=3x3 stride=2 pad=1", kernel: k83aaa0f1f7c, time_us: 48.5728}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=128 k=128 input=56x56 filter=3x3 stride=2 pad=1", kernel: k6d888381ae2, time_us: 26.2791}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: ka87a2fb7488, time_us: 36.0594}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=240 k=240 groups=240 input=28x28 filter=5x5 pad=2", kernel: k4746e60f195, time_us: 23.7291}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k4b3fb0c21ce, time_us: 21.9331}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=512 k=512 input=7x7 filter=3x3 pad=1", kernel: k4b3fb0c21ce, time_us: 21.024}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=1024 k=256 input=14x14 filter=1x1", kernel: k4b3fb0c21ce, time_us: 13.4913}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=96 c=192 k=192 groups=192 input=14x14 filter=3x3 pad=1", kernel: k8c2e46b0b25, time_us: 6.98533}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=96 c=192 k=192 groups=192 input=14x14 filter=3x3 stride=2 pad=1", kernel: k768cd646706, time_us: 5.35796}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=96 c=192 k=192 groups=192 input=56x56 filter=3x3 stride=2 pad=1", kernel: k768cd646706, time_us: 37.1657}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=96 c=256 k=510 input=5x5 filter=3x3 pad=1", kernel: k5730105e02a, time_us: 11.2713}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=96 c=384 k=384 groups=48 input=56x56 filter=3x3 pad=1", kernel: kf55efb48070, time_us: 124.688}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: k32da96b3080, time_us: 218.464}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=128 k=96 input=56x56 filter=3x3 pad=1", kernel: ka51658d1346, time_us: 254.88}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=160 k=48 input=56x56 filter=1x1", kernel: k3a1410bb360, time_us: 63.516}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=160 k=224 input=56x56 filter=1x1", kernel: k0c96ee8543c, time_us: 141.976}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=192 k=192 input=14x14 filter=3x3 stride=2 pad=1", kernel: kf442e6a76e9, time_us: 12.472}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=192 k=192 input=56x56 filter=3x3 stride=2 pad=1", kernel: kf442e6a76e9, time_us: 156.32}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=232 k=896 input=14x14 filter=1x1", kernel: ka51658d1346, time_us: 43.6347}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=384 k=32 input=14x14 filter=3x3 pad=1", kernel: kcbe59837856, time_us: 49.728}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=384 k=448 input=28x28 filter=1x1", kernel: k6d888381ae2, time_us: 93.8165}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=384 k=768 input=14x14 filter=1x1 stride=2", kernel: keb85f791c6c, time_us: 11.7775}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=384 k=768 input=56x56 filter=1x1 stride=2", kernel: keb85f791c6c, time_us: 138.544}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=768 k=160 input=14x14 filter=1x1", kernel: k0c96ee8543c, time_us: 26.152}
  - {problem: "op=conv dtype=fp16 layout=NHWC direction=fwd n=192 c=768 k=896 input=14x14 filter=1x1", kernel: k6d888381ae2, time_us: 74.6027}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=48 c=58 k=58 groups=58 input=28x28 filter=3x3 stride=2 pad=1", kernel: kd9f6529acce, time_us: 5.60747}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=48 c=64 k=48 input=56x56 filter=1x1", kernel: kd56613a1f55, time_us: 12.1966}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=48 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: k1c4017309f5, time_us: 57.14}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=48 c=160 k=224 input=56x56 filter=1x1", kernel: kbb0c6932cff, time_us: 51.3315}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: k8f9ed51ae07, time_us: 11.6516}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: k776bc27dfc3, time_us: 10.2336}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=48 c=768 k=160 input=14x14 filter=1x1", kernel: kbf9903a9240, time_us: 15.18}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=48 c=768 k=896 input=14x14 filter=1x1", kernel: kbf9903a9240, time_us: 35.9314}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=64 c=64 k=256 input=56x56 filter=1x1", kernel: kd56613a1f55, time_us: 33.7691}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: k73b1c81e3a7, time_us: 57.264}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: k89c9f7e55a5, time_us: 37.9947}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k1fe1c60e575, time_us: 30.618}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=96 c=3 k=48 input=224x224 filter=3x3 pad=1", kernel: k5952a10053b, time_us: 809.344}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=96 c=3 k=48 input=224x224 filter=3x3 stride=2 pad=1", kernel: k32e917f6d84, time_us: 196.757}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=96 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: k81a9e6056b9, time_us: 328.3}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=96 c=384 k=384 groups=48 input=14x14 filter=3x3 pad=1", kernel: k607545ec07a, time_us: 23.2102}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=96 c=384 k=384 groups=48 input=14x14 filter=3x3 stride=2 pad=1", kernel: k7e8cddda976, time_us: 17.8046}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=96 c=384 k=384 groups=48 input=56x56 filter=3x3 pad=1", kernel: k04a205f0242, time_us: 228.352}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=96 c=384 k=384 groups=48 input=56x56 filter=3x3 stride=2 pad=1", kernel: kc0c85defb2b, time_us: 128.592}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=128 c=128 k=256 input=38x38 filter=1x1", kernel: kcc03c451f64, time_us: 48.8192}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=128 c=1024 k=256 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 44.6848}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=64 k=48 input=56x56 filter=1x1", kernel: kd56613a1f55, time_us: 38.2857}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: k1c4017309f5, time_us: 189.072}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=128 k=96 input=56x56 filter=3x3 pad=1", kernel: k1c4017309f5, time_us: 382.448}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=160 k=224 input=56x56 filter=1x1", kernel: kc929f764a9c, time_us: 188.88}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=192 k=192 input=14x14 filter=3x3 stride=2 pad=1", kernel: kc8199420c1c, time_us: 50.5632}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=192 k=192 input=56x56 filter=3x3 stride=2 pad=1", kernel: kc8199420c1c, time_us: 704.032}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=232 k=160 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 18.104}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=384 k=32 input=14x14 filter=3x3 pad=1", kernel: kb579e480006, time_us: 43.2693}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=384 k=448 input=28x28 filter=1x1", kernel: kbb0c6932cff, time_us: 118.896}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=384 k=768 input=14x14 filter=1x1 stride=2", kernel: k646e717bee8, time_us: 99.04}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=384 k=768 input=56x56 filter=1x1 stride=2", kernel: k646e717bee8, time_us: 1365.06}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=768 k=160 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 42.6853}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_data n=192 c=768 k=896 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 113.912}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=6 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: k31c857d537b, time_us: 5.4944}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=6 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: ke5df78ab906, time_us: 4.97829}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=48 c=58 k=58 groups=58 input=28x28 filter=3x3 stride=2 pad=1", kernel: k296639a0e66, time_us: 7.24364}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=48 c=64 k=48 input=56x56 filter=1x1", kernel: kcccb81f0d4f, time_us: 12.5384}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=48 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: k3015c33e029, time_us: 89.6107}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=48 c=160 k=224 input=56x56 filter=1x1", kernel: k5c225555984, time_us: 39.224}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: kca773a03fc5, time_us: 13.1217}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: k7dfcd11b685, time_us: 11.0323}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=48 c=768 k=160 input=14x14 filter=1x1", kernel: k479260047f3, time_us: 16.5451}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=48 c=768 k=896 input=14x14 filter=1x1", kernel: kd3509aefb6d, time_us: 40.8}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: k1154e9ae900, time_us: 63.236}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: k97ebd85d8ab, time_us: 46.7008}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k8db893e1f83, time_us: 43.76}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=96 c=3 k=48 input=224x224 filter=3x3 pad=1", kernel: ke07e9be67a3, time_us: 679.104}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=96 c=3 k=48 input=224x224 filter=3x3 stride=2 pad=1", kernel: ke07e9be67a3, time_us: 188.224}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=96 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: kfd1db55bdca, time_us: 320.591}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=96 c=384 k=384 groups=48 input=14x14 filter=3x3 pad=1", kernel: k22c35590a96, time_us: 29.984}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=96 c=384 k=384 groups=48 input=14x14 filter=3x3 stride=2 pad=1", kernel: kb1e10d064af, time_us: 20.8053}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=96 c=384 k=384 groups=48 input=56x56 filter=3x3 pad=1", kernel: kcca29a68e3b, time_us: 249.056}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=96 c=384 k=384 groups=48 input=56x56 filter=3x3 stride=2 pad=1", kernel: ke9f99ea8f0a, time_us: 158.112}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=128 c=128 k=256 input=38x38 filter=1x1", kernel: k479260047f3, time_us: 55.568}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=64 k=48 input=56x56 filter=1x1", kernel: kcccb81f0d4f, time_us: 36.7223}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: k3015c33e029, time_us: 331.024}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=128 k=96 input=56x56 filter=3x3 pad=1", kernel: k8ea246509b7, time_us: 472.848}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=160 k=224 input=56x56 filter=1x1", kernel: k5c225555984, time_us: 121.504}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=192 k=192 input=14x14 filter=3x3 stride=2 pad=1", kernel: kac7c2f5b223, time_us: 37.3737}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=192 k=192 input=56x56 filter=3x3 stride=2 pad=1", kernel: k3e9432f7902, time_us: 458.575}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=232 k=160 input=14x14 filter=1x1", kernel: k479260047f3, time_us: 19.7243}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=384 k=32 input=14x14 filter=3x3 pad=1", kernel: k30b77dc6465, time_us: 66.532}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=384 k=448 input=28x28 filter=1x1", kernel: k5028d85d503, time_us: 109.2}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=384 k=768 input=14x14 filter=1x1 stride=2", kernel: k67f20062e20, time_us: 57.912}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=384 k=768 input=56x56 filter=1x1 stride=2", kernel: k47f20918446, time_us: 621.888}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=768 k=160 input=14x14 filter=1x1", kernel: k479260047f3, time_us: 40.384}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=bwd_weight n=192 c=768 k=896 input=14x14 filter=1x1", kernel: kd3509aefb6d, time_us: 126.12}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=48 c=58 k=58 groups=58 input=28x28 filter=3x3 stride=2 pad=1", kernel: k8fe3f8a8f16, time_us: 4.65543}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=48 c=64 k=48 input=56x56 filter=1x1", kernel: ka68b00ac284, time_us: 12.3296}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=48 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: ka3e4ae15cda, time_us: 99.4293}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=48 c=160 k=224 input=56x56 filter=1x1", kernel: k60896354541, time_us: 45.2704}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 pad=1", kernel: kb119ef74da3, time_us: 11.216}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=48 c=384 k=384 groups=384 input=14x14 filter=3x3 stride=2 pad=1", kernel: k37cc9d161ff, time_us: 8.03947}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=48 c=768 k=160 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 14.1636}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=48 c=768 k=896 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 35.136}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=64 c=64 k=256 input=56x56 filter=1x1", kernel: k917b491f6c1, time_us: 45.0944}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: k73b1c81e3a7, time_us: 57.696}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=64 c=144 k=144 groups=144 input=56x56 filter=3x3 pad=1", kernel: k89c9f7e55a5, time_us: 38.8373}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=64 c=256 k=256 input=14x14 filter=3x3 pad=1", kernel: k1fe1c60e575, time_us: 30.568}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=96 c=3 k=48 input=224x224 filter=3x3 pad=1", kernel: k6f718e54aa9, time_us: 586.256}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=96 c=3 k=48 input=224x224 filter=3x3 stride=2 pad=1", kernel: k6f718e54aa9, time_us: 124.984}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=96 c=3 k=64 input=224x224 filter=7x7 stride=2 pad=3", kernel: k6f718e54aa9, time_us: 169.408}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=96 c=384 k=384 groups=48 input=14x14 filter=3x3 pad=1", kernel: k607545ec07a, time_us: 23.6393}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=96 c=384 k=384 groups=48 input=14x14 filter=3x3 stride=2 pad=1", kernel: k7e8cddda976, time_us: 16.6272}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=96 c=384 k=384 groups=48 input=56x56 filter=3x3 pad=1", kernel: k04a205f0242, time_us: 228.624}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=96 c=384 k=384 groups=48 input=56x56 filter=3x3 stride=2 pad=1", kernel: kc0c85defb2b, time_us: 123.032}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=128 c=128 k=256 input=38x38 filter=1x1", kernel: kcc03c451f64, time_us: 61.404}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=128 c=512 k=2048 input=7x7 filter=1x1", kernel: kfab5d7d318e, time_us: 47.9936}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=128 c=1024 k=256 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 32.8777}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=64 k=48 input=56x56 filter=1x1", kernel: kd56613a1f55, time_us: 37.5337}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=128 k=32 input=56x56 filter=3x3 pad=1", kernel: ka3e4ae15cda, time_us: 366.64}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=128 k=96 input=56x56 filter=3x3 pad=1", kernel: k1c4017309f5, time_us: 420.384}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=160 k=224 input=56x56 filter=1x1", kernel: k60896354541, time_us: 161.728}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=192 k=192 input=14x14 filter=3x3 stride=2 pad=1", kernel: k080dd70bb0b, time_us: 34.5989}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=192 k=192 input=56x56 filter=3x3 stride=2 pad=1", kernel: ka2ac9bfeeb0, time_us: 395.232}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=232 k=160 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 18.9526}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=384 k=32 input=14x14 filter=3x3 pad=1", kernel: k1f13795f1c5, time_us: 78.88}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=384 k=448 input=28x28 filter=1x1", kernel: k60896354541, time_us: 129.328}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=384 k=768 input=14x14 filter=1x1 stride=2", kernel: k7c5a88bdcfb, time_us: 54.56}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=384 k=768 input=56x56 filter=1x1 stride=2", kernel: ka19de46f1dd, time_us: 618.784}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=768 k=160 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 37.2091}
  - {problem: "op=conv dtype=fp16 layout=NCHW direction=fwd n=192 c=768 k=896 input=14x14 filter=1x1", kernel: kcc03c451f64, time_us: 121.68}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=96 k=96 groups=96 input=56x56 filter=7x7 pad=3", kernel: k5284a1dee33, time_us: 57.096}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: kf47075567fc, time_us: 30.954}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=256 k=256 groups=32 input=28x28 filter=3x3 pad=1", kernel: k5edaada8855, time_us: 18.5883}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=512 k=512 groups=32 input=14x14 filter=3x3 pad=1", kernel: k7ff9f1bd0f7, time_us: 11.8964}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=512 k=512 groups=32 input=28x28 filter=3x3 stride=2 pad=1", kernel: k2c182f671de, time_us: 21.0867}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=1024 k=1024 groups=32 input=7x7 filter=3x3 pad=1", kernel: ka52a922e72c, time_us: 10.4853}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_data n=64 c=2048 k=2048 groups=32 input=7x7 filter=3x3 pad=1", kernel: k2142edd6195, time_us: 20.292}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=96 k=96 groups=96 input=56x56 filter=7x7 pad=3", kernel: k5284a1dee33, time_us: 54.348}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: kbb1862baa2c, time_us: 31.68}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=256 k=256 groups=32 input=28x28 filter=3x3 pad=1", kernel: k53be52b7db0, time_us: 20.3307}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=512 k=512 groups=32 input=14x14 filter=3x3 pad=1", kernel: k62751e3cfe6, time_us: 12.3576}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=512 k=512 groups=32 input=28x28 filter=3x3 stride=2 pad=1", kernel: ka996b6d4035, time_us: 24.5184}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=1024 k=1024 groups=32 input=7x7 filter=3x3 pad=1", kernel: k0237f981ee8, time_us: 11.0182}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=2048 k=2048 groups=32 input=7x7 filter=3x3 pad=1", kernel: kaba18ea7f6e, time_us: 17.4891}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=96 k=96 groups=96 input=56x56 filter=7x7 pad=3", kernel: k5284a1dee33, time_us: 56.716}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=128 k=128 groups=32 input=56x56 filter=3x3 pad=1", kernel: kf47075567fc, time_us: 30.444}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=256 k=256 groups=32 input=28x28 filter=3x3 pad=1", kernel: k5edaada8855, time_us: 18}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=512 k=512 groups=32 input=14x14 filter=3x3 pad=1", kernel: k7ff9f1bd0f7, time_us: 11.7768}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=512 k=512 groups=32 input=28x28 filter=3x3 stride=2 pad=1", kernel: k09109eac19a, time_us: 21.0669}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=1024 k=1024 groups=32 input=7x7 filter=3x3 pad=1", kernel: k7b5e7b7eef0, time_us: 10.1481}
  - {problem: "op=conv dtype=bf16 layout=NHWC direction=fwd n=64 c=2048 k=2048 groups=32 input=7x7 filter=3x3 pad=1", kernel: k2142edd6195, time_us: 20.574}
  - {problem: "op=conv dtype=bf16 layout=NDHWC direction=bwd_data n=2 c=64 k=64 input=32x64x64 filter=3x3x3 pad=1", kernel: k9bfd5f33813, time_us: 125.058}
  - {problem: "op=conv dtype=bf16 layout=NDHWC direction=bwd_weight n=2 c=64 k=64 input=32x64x64 filter=3x3x3 pad=1", kernel: kfafd54bdbfd, time_us: 128.272}
  - {problem: "op=conv dtype=bf16 layout=NDHWC direction=fwd n=2 c=64 k=64 input=32x64x64 filter=3x3x3 pad=1", kernel: k9bfd5f33813, time_us: 125.288}
