name: conv_depthwise_looped
op: conv
source: depthwise_looped.hip
priority: 18
applies:
  - only depthwise, with up to 8 filters for a channel: c == groups and group_k <= 8
    reason: more begin to fill the matrix cores
  - offsets in the filter must fit 32 bits: k * taps < 2 ** 29
specialize: [dtype, layout, direction, bias, activation, stride_d, stride_h, stride_w, pad_w, dilation_w]

parameters:
  width: [4, 8, 2, 1]  # elements in one access to memory
  tile_w: [8, 16, 7, 4, 1]  # pixels of a thread, in one row
  piece: [8, 5, 4, 3, 1]  # taps in one step
  blocks: [8, 4, 16]  # backward-weight's, for each compute unit
runtime: [blocks]

derived:
  bytes: sizeof(dtype)
  threads: 128
  channel_lanes: width if channels_last else 1
  team: 1 if channels_last else device.wave_size  # backward-weight's threads that read neighbouring tiles
  pixel_step: stride_w if is_backward_data else 1  # between the pixels of a tile
  span: (tile_w - 1) * (stride_w // pixel_step) + (piece - 1) * dilation_w + 1  # of a window, at most
  window: min(span, tile_w * piece)  # the pixels in it that are read
  # Vectors run along channels that x and y share, or along rows whose pixels are all of one phase.
  grain: (c if k == c else 1) if channels_last else input_w | output_w if pixel_step == 1 else 1
  widest: min(grain & -grain, 16 // bytes)

  target_w: input_w if is_backward_data else output_w
  phase_w: cdiv(target_w, pixel_step)
  columns: cdiv(phase_w, tile_w)
  tiles: n * (input_d * input_h if is_backward_data else output_d * output_h) * min(pixel_step, target_w) * columns
  vectors: (c if is_backward_data else k) // channel_lanes
  row_taps: cdiv(filter_w, pixel_step)
  pieces: >-
    cdiv(row_taps, piece)
    * (group_k * cdiv(filter_d, stride_d) * cdiv(filter_h, stride_h) if is_backward_data else filter_d * filter_h)
  splits: >-
    max(1, min(tiles // (8 * team), cdiv(blocks * device.compute_units * threads, vectors * pieces * team)))
    if is_backward_weight else 0
  all_threads: vectors * (pieces * team * splits if is_backward_weight else tiles)
  turned_weights: k * taps if channels_last and not is_backward_weight else 0
  reduce_teams: 1 if splits <= 8 else 8

  steps: cdiv(tiles, splits * team) if is_backward_weight else pieces  # of a thread
  step_pixels: window + (tile_w if is_backward_weight else 0)
  step_instructions: >-
    channel_lanes * (tile_w * piece + step_pixels) + load_work * cdiv(step_pixels * channel_lanes, width)
    + (gradient_step_work if is_backward_weight else step_work + (channel_lanes + tap_work) * piece)
  # Roughly where conv_depthwise or conv_depthwise_staged holds the whole filter in registers.
  filter_reach: max((filter_h - 1) * dilation_h, (filter_w - 1) * dilation_w)
  staged_registers: taps + filter_w + (0 if device.sm and channels_last else 4 * filter_h) + 36
  is_small: >-
    not is_3d and k == c and (taps <= 81 and filter_w <= 32 and filter_reach < 48
                              or c * bytes % 16 == 0 and filter_reach < 32 and staged_registers <= 232)

constraints:
  sizes and counts must be positive: min(tile_w, piece, blocks) > 0
  accesses must be aligned: is_power_of_two(width) and width <= widest
  tiles and pieces of a row must start at whole vectors: >-
    channels_last or (tile_w % width == 0 and (filter_w <= piece or piece * dilation_w % width == 0))
  no window above 64 pixels: span <= 64
  a step must fit in registers: channel_lanes * (window + tile_w + piece) <= 128
  only backward-weight chooses its blocks: is_backward_weight or blocks == 8
  no more than 2^31 tiles or threads: max(tiles, all_threads) < 2 ** 31

hints:
  - not is_small or (width <= 4 and tile_w == 4 and piece == (4 if dilation_w <= 4 else 1) and blocks == 8)
  - width >= min(widest, 4) or (piece == 1 and not channels_last)
  - is_small or (tile_w < 2 * max(phase_w, 4) and (tile_w != 7 or phase_w % 7 == 0))
  - is_small or (piece < 2 * row_taps and (piece in (8, 4) or row_taps % piece == 0 or piece == 1))
  - (tile_w > 1 or phase_w == 1 or stride_w > 8) and (piece > 1 or row_taps == 1 or dilation_w > 4)

default:
  - {tile_w: 8, piece: 8}
  - {tile_w: 8, piece: 5}
  - {tile_w: 8, piece: 4}
  - {tile_w: 8, piece: 3}
  - {tile_w: 8, piece: 1}
  - {tile_w: 16, piece: 8, width: 8}
  - {tile_w: 8, piece: 3, width: 8}
  - {tile_w: 4, piece: 4}
  - {tile_w: 1, piece: 8}
  - {tile_w: 1, piece: 1}

alignment:
  a: width * bytes
  b: (width if is_backward_weight else 1) * bytes
  out: (1 if is_backward_weight else width) * bytes
workspace:
  turned: {bytes: turned_weights * bytes}
  partials: {bytes: 4 * splits * out_elements}

# The launches, then the longest of: memory, all instructions, and one thread's chain of loads. It is counted from the
# source, with conv_depthwise's rates, and not fitted to measurements.
estimate: >-
  launch_ns + (turn_ns if turned_weights else 0)
  + (reduce_ns + splits * out_elements // partial_sums_per_ns if is_backward_weight else 0)
  + max(n * (c * input_pixels + k * output_pixels) * bytes // memory_bytes_per_ns,
        all_threads * (steps * step_instructions + thread_work) // (work_per_ns * device.compute_units),
        steps * (latency_ns + step_instructions))
constants:
  {launch_ns: 3000, turn_ns: 1500, reduce_ns: 2500, partial_sums_per_ns: 250, memory_bytes_per_ns: 2800,
   work_per_ns: 150, thread_work: 200, step_work: 20, gradient_step_work: 60, load_work: 5, tap_work: 3, latency_ns: 200}

launches:
  - kernel: conv_depthwise_looped_turn
    grid: ["cdiv(turned_weights, threads)"]
    block: [threads]
    dependent: true
    args: [problem, turned, {i32: taps}]
  - kernel: conv_depthwise_looped
    grid: ["cdiv(all_threads, threads)"]
    block: [threads]
    dependent: true
    args: [problem, turned, partials, {i32: columns}, {i32: group_k}, {i32: splits}]
  - kernel: conv_depthwise_looped_reduce
    when: is_backward_weight
    grid: ["cdiv(out_elements, 256 // reduce_teams)"]
    block: [256 // reduce_teams, reduce_teams]
    dependent: true
    args: [problem, partials, {i64: out_elements}, {i32: splits}]
