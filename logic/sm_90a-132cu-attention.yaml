format: temper-logic
version: 1
device: {arch: "sm_90a", compute_units: 132, l2_bytes: 52428800, model: "NVIDIA H100 80GB HBM3"}
op: attention
compiler: "NVRTC 13.0"
kernels:
  k0b1bc4373cb: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=1 tile_k=64 q_in_lds=0 stages=6 blocks=1 is_split=1 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=2"}
  k7fe32289ea2: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=1 tile_k=64 q_in_lds=0 stages=6 blocks=2 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=2"}
  ka70544ea874: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=2 tile_k=128 q_in_lds=0 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=1 persistent=1 prefetch=0"}
  k6721c7fff4d: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=2 tile_k=128 q_in_lds=0 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k8f34fb2fd1f: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=2 tile_k=64 q_in_lds=1 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=1 persistent=1 prefetch=0"}
  kcaf548618b5: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=2 tile_k=64 q_in_lds=1 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k07605511500: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=3 tile_k=128 q_in_lds=1 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kbfe8fb7a32f: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=3 tile_k=80 q_in_lds=1 stages=4 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  kb11ce834ef8: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=3 tile_k=80 q_in_lds=1 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  ke91f4d57057: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=3 tile_k=80 q_in_lds=1 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=4 persistent=1 prefetch=0"}
  k4495999e93d: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=4 tile_k=48 q_in_lds=1 stages=6 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k150c801b290: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=4 tile_k=64 q_in_lds=1 stages=8 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
  k960f7c8e58e: {template: "attention_hopper", source_hash: "9bd4603a47db0a5f", params: "consumers=4 tile_k=80 q_in_lds=1 stages=8 blocks=1 is_split=0 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0"}
entries:
  - {problem: "op=attention dtype=fp16 batch=2 heads=8 seq_q=4096 seq_k=77 head_dim=40", kernel: k960f7c8e58e, time_us: 9.81632}
  - {problem: "op=attention dtype=fp16 batch=2 heads=8 seq_q=4096 seq_k=4096 head_dim=40", kernel: k960f7c8e58e, time_us: 107.456}
  - {problem: "op=attention dtype=fp16 batch=4 heads=8 seq_q=4096 seq_k=4096 head_dim=256", kernel: kcaf548618b5, time_us: 724.96}
  - {problem: "op=attention dtype=fp16 batch=4 heads=8 seq_q=4096 seq_k=4096 head_dim=256 mask=causal", kernel: k8f34fb2fd1f, time_us: 389.28}
  - {problem: "op=attention dtype=fp16 batch=4 heads=32 seq_q=4096 seq_k=4096 head_dim=64", kernel: k150c801b290, time_us: 915.216}
  - {problem: "op=attention dtype=fp16 batch=4 heads=32 seq_q=4096 seq_k=4096 head_dim=64 mask=causal", kernel: k07605511500, time_us: 496.176}
  - {problem: "op=attention dtype=fp16 batch=16 heads=16 seq_q=1024 seq_k=1024 head_dim=128", kernel: k6721c7fff4d, time_us: 223.744}
  - {problem: "op=attention dtype=fp16 batch=16 heads=16 seq_q=1024 seq_k=1024 head_dim=128 mask=causal", kernel: ka70544ea874, time_us: 141.304}
  - {problem: "op=attention dtype=fp16 batch=64 heads=12 seq_q=197 seq_k=197 head_dim=64", kernel: k150c801b290, time_us: 35.584}
  - {problem: "op=attention dtype=bf16 heads=32 kv_heads=8 seq_q=1 seq_k=8192 head_dim=128", kernel: k0b1bc4373cb, time_us: 16.3808}
  - {problem: "op=attention dtype=bf16 heads=32 kv_heads=8 seq_q=4096 seq_k=4096 head_dim=128 mask=causal", kernel: kb11ce834ef8, time_us: 188.24}
  - {problem: "op=attention dtype=bf16 batch=2 heads=16 seq_q=8192 seq_k=8192 head_dim=128", kernel: kbfe8fb7a32f, time_us: 1379.22}
  - {problem: "op=attention dtype=bf16 batch=2 heads=16 seq_q=8192 seq_k=8192 head_dim=128 mask=causal", kernel: ke91f4d57057, time_us: 710.032}
  - {problem: "op=attention dtype=bf16 batch=8 heads=16 seq_q=1024 seq_k=1024 head_dim=72", kernel: k4495999e93d, time_us: 77.6427}
  - {problem: "op=attention dtype=bf16 batch=32 heads=32 kv_heads=8 seq_q=1 seq_k=8192 head_dim=128", kernel: k7fe32289ea2, time_us: 339.92}
