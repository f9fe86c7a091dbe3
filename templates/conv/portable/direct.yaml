name: conv_direct
op: conv
source: direct.hip
targets: [cdna, gfx11, gfx12, sm_80]
priority: 20
include: [window_ring.yaml]
applies:
  only fp16 and bf16, on the matrix cores: sizeof(dtype) == 2 and dtype in device.matrix_types
  only 2D, with c = k in multiples of 16, and groups of 1 to 64 in powers of two: >-
    not is_3d and c == k and group_c in (1, 2, 4, 8, 16, 32, 64) and c % 16 == 0
  offsets in the filter, and in an image as far as the last window reaches, must fit 32 bits: >-
    (input_h + 2 * pad_h + 128) * (input_w + 2 * pad_w + 256) * c < 2 ** 31 and k * group_c * taps < 2 ** 31

parameters:
  group: [1, 2, 4, 8, 16, 32, 64]  # a parameter only so that it is compiled in
  slab: [64, 32, 48, 16, 128]      # channels of a block
  tile_h: [4, 2, 1, 7, 8, 14]      # pixels of y
  tile_w: [16, 8, 32, 64]
  stages: [2, 3, 1]
  blocks: [8, 6, 4, 3, 2, 1]  # for each compute unit
runtime: [blocks]

derived:
  seen: max(group, 16)  # channels of the source that a channel of the target may meet
  strip_pixels: 32 if is_backward_weight and device.family == 'cdna' else 16
  images: max(1, strip_pixels // tile_w)
  strips: images * tile_w // strip_pixels
  threads: slab // 16 * strips * (seen // 16 if is_backward_weight else 1) * device.wave_size
  # Lanes that read together fall in different banks. NVIDIA, and gfx950 with its 64 banks, serve 32 bytes of a pixel at once.
  window_pitch: >-
    slab + ((16 if slab % 32 == 0 else 0) if device.sm or device.has_deep_mfma else 8)
    if is_backward_data or (is_forward and stride_w % 2 == 1) else slab + 8
  tile_pitch: slab + 8
  tile_bytes: 2 * images * tile_h * cell_h * tile_w * cell_w * tile_pitch
  stage_bytes: 2 * images * window_h * window_w * window_pitch + (tile_bytes if is_backward_weight else 0)
  lds_bytes: stages * stage_bytes + (0 if is_backward_weight else tile_bytes)
  # Of a lane: the filters or their sums, the rows under way, and chunks on their way to LDS. gfx11 holds each operand twice.
  registers: >-
    (taps * 256 if is_backward_weight else taps * seen * (16 if device.family == 'gfx11' else 8)) // device.wave_size
    + min(tile_h * cell_h, (filter_h - 1) * dilation_h + 1) * cell_w * (4 if is_backward_weight else 8)
    + (0 if is_async else 4 * window_h) + 40
  slabs: c // slab
  splits: walkers * strips
  reduce_teams: 1 if splits <= 8 else 4 if splits <= 32 else 32

  # The model. A round takes what its blocks issue, or one wave's chain of steps.
  products: tile_h * taps * (1 if is_backward_weight else seen // 16)  # of a wave, in one tile
  moved: images * slab * (window_h * window_w + tile_h * cell_h * tile_w * cell_w)
  unit_time: >-
    rounds * (max(residents * (threads * products // products_per_ns
                               + moved * (async_move_work if is_async else move_work + row_work // tile_w) // 256),
                  product_ns * products + latency_ns // stages)
              + (0 if is_async else moved // waited_per_ns // residents))
  memory_time: n * c * (input_pixels + output_pixels) // memory_elements_per_ns

constraints:
  a wave needs 16 channels, and a whole strip of pixels: slab % 16 == 0 and images * tile_w % strip_pixels == 0
  a slab must hold whole groups, and divide c: group == group_c and slab % group == 0 and c % slab == 0
  no more than 32 rows of sums, as their loops are unrolled: tile_h * cell_h * cell_w <= 32

hints:
  - (tile_h == 1 or tile_h < 2 * output_h) and (tile_h % 7 != 0 or output_h % tile_h == 0)
  - tile_w == 8 or cdiv(output_w, tile_w) * tile_w * 6 <= cdiv(output_w, 8) * 8 * 7
  - tile_w <= 32 if channels_last else tile_w >= min(output_w, 32)
  - (slab >= 32 or c % 32 != 0 and c % 48 != 0) if channels_last else slab <= max(32, group)
  - slab != 48 or c % 64 != 0
  - 64 <= threads <= 512 or c % 32 != 0 or not channels_last
  # Copies in the background need few waves. Without them, other blocks must hide the wait.
  - 128 <= blocks * threads <= (384 if is_backward_weight else 512) or blocks == 1 and threads > 128 or not is_async
  - is_async or blocks * 3 > most_blocks * 2

default:
  - {tile_h: 8, tile_w: 8}
  - {tile_h: 4, tile_w: 8}
  - {tile_h: 7, tile_w: 8, blocks: 1}
  - {tile_h: 7, tile_w: 8, blocks: 2}
  - {tile_h: 7, tile_w: 16}
  - {tile_h: 4, tile_w: 16}
  - {tile_h: 2, tile_w: 16}
  - {tile_h: 1, tile_w: 32}
  - {tile_h: 7, tile_w: 8, slab: 32, stages: 3, blocks: 1}
  - {tile_h: 7, tile_w: 16, slab: 32, stages: 3, blocks: 2}
  - {tile_h: 4, tile_w: 8, slab: 16, stages: 1}
  - {tile_h: 7, tile_w: 16, slab: 16, stages: 1}
  - {tile_h: 4, tile_w: 32, slab: 16, stages: 1}
  - {tile_h: 8, tile_w: 32, slab: 16, stages: 1}
  - {tile_h: 8, tile_w: 64, slab: 16, stages: 1}

alignment:
  a: 16 if channels_last else 2
  b: 16 if channels_last else 2
  out: 16 if channels_last and not is_backward_weight else 2
workspace:
  partials: {bytes: 4 * splits * out_elements if is_backward_weight else 0}

estimate: >-
  launch_ns + max(unit_time, memory_time) + min(unit_time, memory_time) // overlap
  + splits * k * group * taps // (partial_weights_per_ns if is_backward_weight else weights_per_ns)
constants:
  {launch_ns: 2600, overlap: 5, memory_elements_per_ns: 1490, partial_weights_per_ns: 680, weights_per_ns: 3800,
   products_per_ns: 18, product_ns: 9, latency_ns: 1300, async_move_work: 10, move_work: 16, row_work: 192,
   waited_per_ns: 12}

launches:
  - kernel: conv_direct
    grid: [slabs, walkers]
    block: [threads]
    lds: lds_bytes
    dependent: true
    args: [problem, partials, {i32: output_h}, {i32: output_w}]
  - kernel: conv_direct_reduce
    when: is_backward_weight
    grid: ["cdiv(out_elements // 4, 256 // reduce_teams)"]
    block: [256 // reduce_teams, reduce_teams]
    dependent: true
    args: [problem, partials, {i64: out_elements}, {i32: splits}]
