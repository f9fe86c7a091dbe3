name: conv_depthwise
op: conv
source: depthwise.hip
priority: 25
applies:
  only 2D depthwise: c == groups and k == groups and not is_3d
  the filter must fit in registers: taps <= 81 and filter_w <= 32
  offsets in an image, as far as the last window reaches, must fit 32 bits: >-
    (input_h + 2 * pad_h + 128) * (input_w + 2 * pad_w + 128) * (c if channels_last else 1) < 2 ** 31
specialize: [dtype, layout, direction, bias, activation,
             filter_h, filter_w, stride_h, stride_w, pad_h, pad_w, dilation_h, dilation_w]

parameters:
  width: [4, 2, 1, 8]  # elements in one access to memory
  tile_h: [2, 1, 4, 7, 8]  # pixels of y for each thread
  tile_w: [4, 2, 1, 7, 8]
  threads: [128, 256, 64]
  rounds: [4, 2, 8]  # backward-weight's blocks for each compute unit
runtime: [rounds]

derived:
  bytes: sizeof(dtype)
  channel_lanes: width if channels_last else 1
  targets_h: tile_h * (stride_h if is_backward_data else 1)
  targets_w: tile_w * (stride_w if is_backward_data else 1)
  window_h: (tile_h - 1) * stride_h + (filter_h - 1) * dilation_h + 1  # of x
  window_w: (tile_w - 1) * stride_w + (filter_w - 1) * dilation_w + 1
  # Of a lane: the filter, the tile and a row of the window.
  registers: channel_lanes * (taps + targets_h * targets_w + min(window_w, tile_w * filter_w))
  tiles: >-
    n * cdiv(input_h if is_backward_data else output_h, targets_h)
    * cdiv(input_w if is_backward_data else output_w, targets_w)
  vectors: cdiv(c, channel_lanes)
  across: cdiv(vectors, cdiv(vectors, 32)) if channels_last else 1  # backward-weight's threads along the channels
  splits: >-
    max(1, min(cdiv(tiles, threads // across), cdiv(rounds * device.compute_units, cdiv(vectors, across))))
    if is_backward_weight else 0

  # The model. With channels first, a wave's threads are a tile's width apart, so a narrow access moves more than it uses.
  read_h: tile_h + (filter_h - 1) * dilation_h // stride_h if is_backward_data else window_h
  read_w: tile_w + (filter_w - 1) * dilation_w // stride_w if is_backward_data else window_w
  loads: read_h * (read_w if channels_last else cdiv(read_w, width) + (width > 1))
  window_bytes: loads * bytes * (width if channels_last else tile_w * (1 if is_backward_data else stride_w))
  tile_bytes: targets_h * targets_w * (width * bytes if channels_last else min(32, targets_w * bytes) // width)
  instructions: channel_lanes * (tile_h * tile_w * taps + read_h * read_w) + load_work * (loads + taps) + thread_work
  traffic: (window_bytes * load_percent + tile_bytes * (load_percent if is_backward_weight else store_percent)) // 100
  turns: cdiv(tiles * across, splits * threads) if is_backward_weight else 1  # tiles of a thread

constraints:
  sizes and counts must be positive: min(tile_h, tile_w, rounds) > 0
  width must be a power of two, up to 16 bytes: is_power_of_two(width) and width * bytes <= 16
  accesses must be aligned: c % width == 0 if channels_last else (input_w | output_w | tile_w) % width == 0
  no window above 48 x 48: max(window_h, window_w, targets_h, targets_w) <= 48
  the filter and the tile must fit in registers: registers <= 160
  a thread's loops must be short enough to unroll: window_h * targets_h * targets_w * filter_w * channel_lanes <= 4096
  a row of sums must fit 32 KiB of LDS: not is_backward_weight or filter_w * channel_lanes * threads * 4 <= 32768
  only backward-weight has rounds: is_backward_weight or rounds == 4
  no more than 2^31 threads: tiles * vectors < 2 ** 31

hints:
  - (tile_h == 1 or tile_h < 2 * output_h) and (tile_w == 1 or tile_w < 2 * output_w)
  - (tile_h != 7 or output_h % 7 == 0) and (tile_w != 7 or output_w % 7 == 0)
  # With channels last, conv_depthwise_staged is ahead wherever a thread's filters cost more than its pixels.
  - not channels_last or c * bytes % 16 != 0 or (width >= 4 and tile_h <= 2 and tile_w <= 2 and threads == 128)
  - width > 1 or (c % 2 if channels_last else (input_w | output_w) % 2) == 1

default:
  - {width: 8, tile_h: 2, tile_w: 8}
  - {width: 4, tile_h: 2, tile_w: 4}
  - {width: 4, tile_h: 1, tile_w: 2}
  - {width: 2, tile_h: 4, tile_w: 4}
  - {width: 2, tile_h: 2, tile_w: 2}
  - {width: 1, tile_h: 2, tile_w: 4}
  - {width: 1, tile_h: 2, tile_w: 1}

alignment:
  a: width * bytes
  b: (width if is_backward_weight else channel_lanes) * bytes
  out: (1 if is_backward_weight else width) * bytes
workspace:
  partials: {bytes: 4 * splits * out_elements}

# The launches, one thread's chain of instructions, and the longer of memory and all the threads' work.
estimate: >-
  launch_ns + (reduce_ns + splits * out_elements // partial_sums_per_ns if is_backward_weight else 0)
  + turns * instructions * chain_ps // 1000
  + max(n * c * (input_pixels + output_pixels) * bytes // memory_bytes_per_ns,
        tiles * vectors * (instructions + traffic) // (work_per_ns * device.compute_units))
constants:
  {launch_ns: 1500, reduce_ns: 2500, partial_sums_per_ns: 60, memory_bytes_per_ns: 2800, work_per_ns: 105,
   load_work: 4, thread_work: 20, load_percent: 40, store_percent: 280, chain_ps: 5000}

launches:
  - kernel: conv_depthwise
    grid: ["cdiv(vectors, across) if is_backward_weight else cdiv(tiles * vectors, threads)", "max(splits, 1)"]
    block: [across if is_backward_weight else threads, threads // across if is_backward_weight else 1]
    lds: filter_w * channel_lanes * threads * 4 if is_backward_weight else 0
    dependent: true
    args: [problem, partials, {i32: output_h}, {i32: output_w}]
  - kernel: conv_depthwise_reduce
    when: is_backward_weight
    grid: ["cdiv(out_elements, 32)"]
    block: [32, 8]
    dependent: true
    args: [problem, partials, {i64: out_elements}, {i32: splits}]
