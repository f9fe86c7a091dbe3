format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 62914560, model: "NVIDIA H200"}
op: attention
compiler: "NVRTC 13.0"
kernels:
  kc2f339f04bf: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=1 tile_k=128 q_in_lds=0 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  ka49d0459d59: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=1 tile_k=144 q_in_lds=0 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kbf7fc372826: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=1 tile_k=144 q_in_lds=0 stages=4 blocks=2 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k8305420ca02: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=1 tile_k=160 q_in_lds=0 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kdcddc0f299c: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=1 tile_k=160 q_in_lds=0 stages=4 blocks=2 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kd0e624b33a2: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=1 tile_k=64 q_in_lds=0 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k10eb4fbd405: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=1 tile_k=64 q_in_lds=0 stages=4 blocks=1 is_split=1 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k2ab93a2ab13: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=1 tile_k=64 q_in_lds=0 stages=4 blocks=2 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kaeda69d1023: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=1 tile_k=64 q_in_lds=0 stages=6 blocks=1 is_split=1 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=4"}
  k2425702fafe: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=2 tile_k=128 q_in_lds=0 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=1 persistent=1 prefetch=0"}
  k469bb3d7cfe: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=2 tile_k=128 q_in_lds=0 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k1b8f597d924: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=2 tile_k=64 q_in_lds=1 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kca63b83ed93: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=2 tile_k=80 q_in_lds=0 stages=8 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k5917283eed7: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=128 q_in_lds=1 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  ke3e89ff529e: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=128 q_in_lds=1 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=4 persistent=1 prefetch=0"}
  k2df6a374598: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=128 q_in_lds=1 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kbc476c8e813: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=64 q_in_lds=0 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  ke72f996a4d4: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=64 q_in_lds=0 stages=8 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k8dc9eb321d8: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=64 q_in_lds=1 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=4 persistent=1 prefetch=0"}
  k78a67120393: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=64 q_in_lds=1 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kf85055a1424: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=64 q_in_lds=1 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=4 persistent=1 prefetch=0"}
  kdfc590c9cd7: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=80 q_in_lds=0 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k76a9cf851bc: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=80 q_in_lds=0 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kcdca18d21b7: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=3 tile_k=80 q_in_lds=1 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k30b866234a6: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=4 tile_k=48 q_in_lds=1 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k60b06a7e097: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=4 tile_k=64 q_in_lds=1 stages=8 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k6bb3daefdbf: {template: "attention_hopper", source_hash: "6c7d63d0d459c93f", params: "consumers=4 tile_k=80 q_in_lds=1 stages=8 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kccf4d426050: {template: "attention_mma", source_hash: "fc1fcb13554b5237", params: "waves=2 wave_q=16 prefetch=1 tile_k=32 q_in_lds=0 aligned=1 split_k=8"}
  kd14bed28ea4: {template: "attention_mma", source_hash: "fc1fcb13554b5237", params: "waves=2 wave_q=16 prefetch=1 tile_k=64 q_in_lds=1 aligned=1 split_k=16"}
  k4932c5cac5d: {template: "attention_mma", source_hash: "fc1fcb13554b5237", params: "waves=2 wave_q=16 prefetch=1 tile_k=64 q_in_lds=1 aligned=1 split_k=8"}
  kce3d6f71655: {template: "attention_mma", source_hash: "fc1fcb13554b5237", params: "waves=4 wave_q=16 prefetch=1 tile_k=64 q_in_lds=1 aligned=1 split_k=16"}
entries:
  - {problem: "op=attention dtype=fp16 batch=2 heads=8 seq_q=4096 seq_k=77 head_dim=40", kernel: k6bb3daefdbf, time_us: 10.716}
  - {problem: "op=attention dtype=fp16 batch=2 heads=8 seq_q=4096 seq_k=4096 head_dim=40", kernel: k60b06a7e097, time_us: 105.152}
  - {problem: "op=attention dtype=fp16 batch=2 heads=12 seq_q=144 seq_k=144 head_dim=64", kernel: ka49d0459d59, time_us: 4.83055}
  - {problem: "op=attention dtype=fp16 batch=2 heads=16 seq_q=577 seq_k=77 head_dim=64", kernel: k76a9cf851bc, time_us: 6.5096}
  - {problem: "op=attention dtype=fp16 batch=2 heads=16 seq_q=577 seq_k=77 head_dim=80", kernel: k76a9cf851bc, time_us: 7.24114}
  - {problem: "op=attention dtype=fp16 batch=2 heads=16 seq_q=577 seq_k=577 head_dim=64", kernel: ke72f996a4d4, time_us: 12.8792}
  - {problem: "op=attention dtype=fp16 batch=2 heads=16 seq_q=577 seq_k=577 head_dim=80", kernel: kbc476c8e813, time_us: 13.8551}
  - {problem: "op=attention dtype=fp16 batch=4 heads=8 seq_q=4096 seq_k=4096 head_dim=256", kernel: k1b8f597d924, time_us: 708.224}
  - {problem: "op=attention dtype=fp16 batch=4 heads=8 seq_q=4096 seq_k=4096 head_dim=256 mask=causal", kernel: k1b8f597d924, time_us: 377.696}
  - {problem: "op=attention dtype=fp16 batch=4 heads=32 seq_q=4096 seq_k=4096 head_dim=64", kernel: k60b06a7e097, time_us: 888.832}
  - {problem: "op=attention dtype=fp16 batch=4 heads=32 seq_q=4096 seq_k=4096 head_dim=64 mask=causal", kernel: k2df6a374598, time_us: 484.212}
  - {problem: "op=attention dtype=fp16 batch=12 heads=12 seq_q=144 seq_k=144 head_dim=64", kernel: kbf7fc372826, time_us: 9.18114}
  - {problem: "op=attention dtype=fp16 batch=12 heads=16 seq_q=577 seq_k=77 head_dim=64", kernel: kca63b83ed93, time_us: 18.1417}
  - {problem: "op=attention dtype=fp16 batch=12 heads=16 seq_q=577 seq_k=77 head_dim=80", kernel: kdfc590c9cd7, time_us: 19.7797}
  - {problem: "op=attention dtype=fp16 batch=12 heads=16 seq_q=577 seq_k=577 head_dim=64", kernel: k5917283eed7, time_us: 51.4816}
  - {problem: "op=attention dtype=fp16 batch=12 heads=16 seq_q=577 seq_k=577 head_dim=80", kernel: k76a9cf851bc, time_us: 58.124}
  - {problem: "op=attention dtype=fp16 batch=16 heads=16 seq_q=1024 seq_k=1024 head_dim=128", kernel: k469bb3d7cfe, time_us: 215.296}
  - {problem: "op=attention dtype=fp16 batch=16 heads=16 seq_q=1024 seq_k=1024 head_dim=128 mask=causal", kernel: k2425702fafe, time_us: 136.032}
  - {problem: "op=attention dtype=fp16 batch=32 heads=12 seq_q=1 seq_k=300 head_dim=64", kernel: k2ab93a2ab13, time_us: 12.2065}
  - {problem: "op=attention dtype=fp16 batch=64 heads=12 seq_q=197 seq_k=197 head_dim=64", kernel: k60b06a7e097, time_us: 34.8846}
  - {problem: "op=attention dtype=bf16 heads=24 kv_heads=4 seq_q=1 seq_k=640 head_dim=64", kernel: kaeda69d1023, time_us: 4.88565}
  - {problem: "op=attention dtype=bf16 heads=24 kv_heads=4 seq_q=640 seq_k=640 head_dim=64 mask=causal", kernel: kdcddc0f299c, time_us: 10.5243}
  - {problem: "op=attention dtype=bf16 heads=24 kv_heads=4 seq_q=640 seq_k=640 head_dim=128 mask=causal", kernel: k2ab93a2ab13, time_us: 13.2413}
  - {problem: "op=attention dtype=bf16 heads=24 kv_heads=4 seq_q=2560 seq_k=2560 head_dim=64 mask=causal", kernel: k60b06a7e097, time_us: 47.2736}
  - {problem: "op=attention dtype=bf16 heads=24 seq_q=640 seq_k=640 head_dim=128 mask=causal", kernel: k2ab93a2ab13, time_us: 13.4013}
  - {problem: "op=attention dtype=bf16 heads=24 seq_q=2560 seq_k=2560 head_dim=64 mask=causal", kernel: k60b06a7e097, time_us: 50.0576}
  - {problem: "op=attention dtype=bf16 heads=32 kv_heads=8 seq_q=1 seq_k=2048 head_dim=128", kernel: kce3d6f71655, time_us: 7.66109}
  - {problem: "op=attention dtype=bf16 heads=32 kv_heads=8 seq_q=1 seq_k=8192 head_dim=128", kernel: k10eb4fbd405, time_us: 14.1666}
  - {problem: "op=attention dtype=bf16 heads=32 kv_heads=8 seq_q=4096 seq_k=4096 head_dim=128 mask=causal", kernel: k78a67120393, time_us: 185.381}
  - {problem: "op=attention dtype=bf16 heads=32 seq_q=1 seq_k=2048 head_dim=128", kernel: kd14bed28ea4, time_us: 12.3112}
  - {problem: "op=attention dtype=bf16 batch=2 heads=16 seq_q=8192 seq_k=8192 head_dim=128", kernel: k78a67120393, time_us: 1405.1}
  - {problem: "op=attention dtype=bf16 batch=2 heads=16 seq_q=8192 seq_k=8192 head_dim=128 mask=causal", kernel: k8dc9eb321d8, time_us: 687.168}
  - {problem: "op=attention dtype=bf16 batch=4 heads=24 kv_heads=4 seq_q=640 seq_k=640 head_dim=64 mask=causal", kernel: k60b06a7e097, time_us: 20.7907}
  - {problem: "op=attention dtype=bf16 batch=4 heads=24 kv_heads=4 seq_q=640 seq_k=640 head_dim=128 mask=causal", kernel: k2425702fafe, time_us: 28.272}
  - {problem: "op=attention dtype=bf16 batch=4 heads=24 kv_heads=4 seq_q=2560 seq_k=2560 head_dim=64 mask=causal", kernel: k60b06a7e097, time_us: 146.056}
  - {problem: "op=attention dtype=bf16 batch=4 heads=24 kv_heads=4 seq_q=2560 seq_k=2560 head_dim=128 mask=causal", kernel: kf85055a1424, time_us: 220.805}
  - {problem: "op=attention dtype=bf16 batch=4 heads=24 seq_q=1 seq_k=640 head_dim=128", kernel: kc2f339f04bf, time_us: 11.8721}
  - {problem: "op=attention dtype=bf16 batch=4 heads=24 seq_q=1 seq_k=2560 head_dim=64", kernel: k8305420ca02, time_us: 20.1107}
  - {problem: "op=attention dtype=bf16 batch=4 heads=24 seq_q=640 seq_k=640 head_dim=128 mask=causal", kernel: k78a67120393, time_us: 30.8981}
  - {problem: "op=attention dtype=bf16 batch=4 heads=24 seq_q=2560 seq_k=2560 head_dim=64 mask=causal", kernel: ke3e89ff529e, time_us: 156.048}
  - {problem: "op=attention dtype=bf16 batch=4 heads=24 seq_q=2560 seq_k=2560 head_dim=128 mask=causal", kernel: kf85055a1424, time_us: 236.032}
  - {problem: "op=attention dtype=bf16 batch=4 heads=28 kv_heads=4 seq_q=1 seq_k=16384 head_dim=128", kernel: k10eb4fbd405, time_us: 36.9394}
  - {problem: "op=attention dtype=bf16 batch=8 heads=16 seq_q=1024 seq_k=1024 head_dim=72", kernel: k30b866234a6, time_us: 77.04}
  - {problem: "op=attention dtype=bf16 batch=8 heads=32 kv_heads=8 seq_q=1 seq_k=512 head_dim=128", kernel: kccf4d426050, time_us: 9.20474}
  - {problem: "op=attention dtype=bf16 batch=8 heads=32 kv_heads=8 seq_q=1 seq_k=4096 head_dim=128", kernel: k4932c5cac5d, time_us: 35.504}
  - {problem: "op=attention dtype=bf16 batch=16 heads=24 kv_heads=4 seq_q=1 seq_k=640 head_dim=128", kernel: k10eb4fbd405, time_us: 10.1568}
  - {problem: "op=attention dtype=bf16 batch=16 heads=24 kv_heads=4 seq_q=640 seq_k=640 head_dim=128 mask=causal", kernel: kcdca18d21b7, time_us: 83.2213}
  - {problem: "op=attention dtype=bf16 batch=16 heads=24 seq_q=1 seq_k=640 head_dim=64", kernel: k8305420ca02, time_us: 19.408}
  - {problem: "op=attention dtype=bf16 batch=32 heads=32 kv_heads=8 seq_q=1 seq_k=8192 head_dim=128", kernel: kd0e624b33a2, time_us: 256.176}
  - {problem: "op=attention dtype=bf16 batch=64 heads=24 kv_heads=4 seq_q=1 seq_k=2560 head_dim=64", kernel: k2ab93a2ab13, time_us: 40.744}
  - {problem: "op=attention dtype=bf16 batch=64 heads=24 kv_heads=4 seq_q=1 seq_k=10240 head_dim=64", kernel: k2ab93a2ab13, time_us: 151.24}
  - {problem: "op=attention dtype=bf16 batch=64 heads=24 seq_q=1 seq_k=640 head_dim=128", kernel: kc2f339f04bf, time_us: 122.768}
