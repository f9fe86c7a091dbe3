name: conv_depthwise_staged
op: conv
source: depthwise_staged.hip
targets: [amd, sm_80]
priority: 30
include: [window_ring.yaml]
applies:
  - only 2D depthwise: c == groups and k == groups and not is_3d
  - a pixel must be a multiple of 16 bytes: c * sizeof(dtype) % 16 == 0
  - no small filter in NCHW: channels_last or taps > 9
    reason: conv_depthwise reads its rows as fast, and needs no turn
  - offsets in an image, as far as the last window reaches, must fit 32 bits: >-
      (input_h + 2 * pad_h + 128) * (input_w + 2 * pad_w + 256) * (c + 128) < 2 ** 31

parameters:
  lanes: [2, 1]                # channels of a thread
  slab: [64, 32, 48, 16, 128]  # channels of a block
  tile_h: [4, 2, 1, 7, 8]      # pixels of y
  thread_w: [4, 2, 7]
  strips: [4, 2, 1, 7, 8, 14]  # threads side by side in a tile
  stages: [2, 3, 1]
  blocks: [8, 6, 4, 3, 2, 1]  # for each compute unit
runtime: [blocks]

derived:
  bytes: sizeof(dtype)
  images: 1
  tile_w: thread_w * strips
  threads: slab // lanes * strips
  window_pitch: slab
  tile_pitch: slab
  stage_bytes: bytes * slab * (window_h * window_w + (tile_h * tile_w if is_backward_weight else 0))
  lds_bytes: >-
    max(stages * stage_bytes, 4 * slab * strips * taps) if is_backward_weight
    else stages * stage_bytes + bytes * slab * max(taps, tile_h * cell_h * tile_w * cell_w)
  # The filter, the rows under way and one of the window; and chunks on their way to LDS.
  registers: >-
    lanes * (taps + min(tile_h * cell_h, (filter_h - 1) * dilation_h + 1) * thread_w * cell_w
             + min(thread_w * stride_w + (filter_w - 1) * dilation_w, thread_w * filter_w))
    + (0 if is_async else 4 * window_h) + 32
  products: tile_h * thread_w * taps * lanes  # of a thread, in one tile
  slabs: cdiv(c, slab)
  reduce_teams: 1 if walkers <= 8 else 4 if walkers <= 32 else 32

  # The model. A round takes what its blocks issue, or one wave's chain of steps.
  instructions: products + window_h * (window_w // strips + filter_w) * (lanes + 1) + tile_instructions
  unit_time: >-
    rounds * max(cdiv(residents * waves, 4) * instructions * issue_ps // 1000,
                 instructions * chain_ps // 1000 + latency_ns // stages)
  memory_time: n * c * (input_pixels + output_pixels) * bytes // memory_bytes_per_ns

constraints:
  a slab must be a multiple of 16 bytes: slab * bytes % 16 == 0
  lanes must be a power of two, up to 16 bytes: is_power_of_two(lanes) and lanes * bytes <= 16
  a thread's loops must be short enough to unroll: products <= 4096 and tile_h * cell_h * thread_w * cell_w <= 128

hints:
  - lanes == (2 if bytes == 2 and taps <= 36 else 1)
  - slabs * slab * 7 <= cdiv(c, 16) * 16 * 8 and (slab > 16 or c < 32 or c % 32 == 16 and c % 48 != 0)
  - (tile_h == 1 or tile_h < 2 * output_h) and (tile_h != 7 or output_h % 7 == 0)
  - products <= 2048 or tile_h <= 4
  - cdiv(output_w, tile_w) * tile_w * 7 <= max(output_w, 7) * 8 and tile_w >= min(output_w, 14)
  - 64 <= threads <= 448 and threads * 8 >= waves * device.wave_size * 7
  - 96 <= blocks * threads <= 448 or blocks == 1 if is_async else blocks * 3 > most_blocks * 2

default:
  - {slab: 64, tile_h: 4, thread_w: 4, strips: 4}
  - {slab: 64, tile_h: 4, thread_w: 7, strips: 4, blocks: 2}
  - {slab: 64, tile_h: 7, thread_w: 2, strips: 7}
  - {slab: 48, tile_h: 4, thread_w: 7, strips: 4, blocks: 2}
  - {slab: 48, tile_h: 4, thread_w: 7, strips: 8, stages: 3, blocks: 1}
  - {slab: 32, tile_h: 4, thread_w: 4, strips: 8}
  - {slab: 32, tile_h: 4, thread_w: 2, strips: 7, blocks: 3}
  - {slab: 32, tile_h: 4, thread_w: 7, strips: 8, lanes: 1, blocks: 1}
  - {slab: 128, tile_h: 7, thread_w: 7, strips: 1}
  - {slab: 64, tile_h: 1, thread_w: 7, strips: 8}

alignment:
  a: 16 if channels_last else bytes
  b: 16 if channels_last and is_backward_weight else lanes * bytes
  out: 16 if channels_last and not is_backward_weight else bytes
workspace:
  partials: {bytes: 4 * walkers * out_elements if is_backward_weight else 0}

estimate: >-
  launch_ns + max(unit_time, memory_time) + min(unit_time, memory_time) // overlap
  + weight_ns * residents * waves * taps * lanes
constants:
  {launch_ns: 4000, overlap: 7, memory_bytes_per_ns: 2980, weight_ns: 8,
   tile_instructions: 90, issue_ps: 640, chain_ps: 800, latency_ns: 850}

launches:
  - kernel: conv_depthwise_staged
    grid: [slabs, walkers]
    block: [threads]
    lds: lds_bytes
    dependent: true
    args: [problem, partials, {i32: output_h}, {i32: output_w}]
  - kernel: conv_depthwise_staged_reduce
    when: is_backward_weight
    grid: ["cdiv(out_elements // 4, 256 // reduce_teams)"]
    block: [256 // reduce_teams, reduce_teams]
    dependent: true
    args: [problem, partials, {i64: out_elements}, {i32: walkers}]
