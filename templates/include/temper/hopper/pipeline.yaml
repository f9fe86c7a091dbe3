# For the GEMM and the convolution on Hopper, whose producer feeds consumers through stages in LDS.
derived:
  # A quarter of a compute unit has 512 registers a lane, for a quarter of the waves.
  tile_consumers: 1 if schedule == 'pingpong' else consumers
  strips: tile_m // 64 // tile_consumers
  sum_registers: (strips + promotes) * tile_n // 2
  entry_registers: min(248, 512 // cdiv((4 * consumers + producer_waves) * blocks, 4) // 8 * 8)
  threads: 128 * consumers + 32 * (4 if trades_registers else producer_waves)
  holdable_panels: >-
    max(0, min(panels, tile_panels - panels, (consumer_registers - needed_registers - 8) // 16))
    if store == 'tma' and is_light and schedule != 'pingpong' else 0
  # Each resident block costs 1 KiB of LDS more than it asks for.
  stages: min(16, ((device.lds_bytes + 1024) // blocks - 1024 - staging_bytes) // (stage_bytes + 16))
  cluster: cluster_m * cluster_n
  # Clusters of four do not fill every group of compute units.
  units: max(1, device.compute_units - (device.compute_units // 11 if cluster > 2 else 0))
  flag_count: 4 * consumers * most_blocks if stream_k else 0
constraints:
  - a consumer's sums must fit its registers: needed_registers <= consumer_registers
  - one wgmma must fit the registers at entry: tile_n // 2 + 32 <= entry_registers
    reason: the assembler holds each instruction to that count
  - two stages must fit in LDS: stages >= 2
  - only TMA's stores use other than two panels: store == 'tma' or panels == 2
  - no cluster of more than four blocks: cluster <= min(4, device.compute_units)
