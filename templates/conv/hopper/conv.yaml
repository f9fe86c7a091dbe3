name: conv_hopper
op: conv
source: conv.hip
targets: [sm_90a]
priority: 15
include: [temper/hopper/pipeline.yaml]
applies:
  - only fp16 and bf16: dtype in ('fp16', 'bf16')
  - a group's channels must be a multiple of 8: groups == 1 or (group_c | group_k) % 8 == 0
    reason: TMA's boxes start at multiples of 16 bytes
  - only 1 to 2^30 pixels, and up to 2^30 weights for a channel: >-
      0 < n * (input_d + 2 * pad_d) * (input_h + 2 * pad_h) * (input_w + 2 * pad_w) < 2 ** 30
      and taps * (max(c, k) + 64) < 2 ** 30
    reason: TMA has no empty tensors, and 32-bit coordinates
specialize: [dtype, layout, direction, bias, activation, filter_d, filter_h, filter_w, stride_d, stride_h, stride_w,
             pad_d, pad_h, pad_w, dilation_d, dilation_h, dilation_w]

parameters:
  fold: [1, 2, 3, 4, 5, 6, 7, 8, 0]  # c, to trade pixels for channels; 0 does not
  spread: [4, 2, 1]                  # strides of dx along each side of a folded cell
  tile_m: [64, 128, 256]             # channels of the target
  tile_n: {from: 32, to: 256, step: 16}
  schedule: [cooperative, pingpong, single]
  blocks: [1, 2]  # on a compute unit
  gather: [tma, threads]  # what brings the source to LDS
  vector: [8, 4, 2]       # elements in a thread's copy or vector store
  store: [tma, vector, scalar, weights, partial]
  panels: [2, 4]  # of LDS, for each consumer's output
  cluster_m: [1, 2, 4]
  cluster_n: [1, 2, 4]
  stream_k: [0, 1]
  fill: [4, 2, 3, 8]  # quarters of the device that backward-weight's splits fill
runtime: [fill]

derived:
  # The walk, as view.h explains it. A span is the largest offset of a tap.
  folds_source: fold > 0 and not is_backward_data
  source_cell: cdiv(stride_h * fold, 8) * 8
  cell_d: stride_d if is_backward_data else 1
  cell_h: stride_h * spread if is_backward_data else 1
  cell_w: stride_w * spread if is_backward_data else 1
  folded_channels: max(1, cell_h * cell_w * fold if is_backward_data else filter_w * source_cell)
  reach_d: (filter_d - 1) * dilation_d
  reach_h: (filter_h - 1) * dilation_h
  reach_w: (filter_w - 1) * dilation_w
  lower_d: -((reach_d - pad_d) // stride_d) if is_backward_data else -pad_d
  lower_h: -((reach_h - pad_h) // stride_h) if is_backward_data else 0 if fold else -pad_h
  lower_w: -((reach_w - pad_w) // stride_w) if is_backward_data else 0 if fold else -pad_w
  step_d: 1 if is_backward_data else stride_d
  step_h: spread if is_backward_data or fold else stride_h
  step_w: spread if is_backward_data or fold else stride_w
  span_d: (cell_d - 1 + pad_d) // stride_d - lower_d if is_backward_data else reach_d
  span_h: (cell_h - 1 + pad_h) // stride_h - lower_h if is_backward_data else reach_h // stride_h if fold else reach_h
  span_w: (cell_w - 1 + pad_w) // stride_w - lower_w if is_backward_data else 0 if fold else reach_w
  taps_d: filter_d
  taps_h: span_h + 1 if fold else filter_h
  taps_w: span_w + 1 if fold else filter_w
  seen_taps: taps_d * taps_h * taps_w
  phases: cell_d * (1 if fold else cell_h * cell_w)
  walk_d: cdiv(input_d, cell_d) if is_backward_data else output_d
  walk_h: cdiv(input_h, cell_h) if is_backward_data else output_h
  walk_w: cdiv(input_w, cell_w) if is_backward_data else output_w
  pixels: n * walk_d * walk_h * walk_w

  # The source as TMA sees it, in place or packed.
  pack_threads: 256
  pack_run: 8 if fold else 16
  source_channels: folded_channels if folds_source else k if is_backward_data else c
  source_d: output_d if is_backward_data else input_d
  source_h: output_h if is_backward_data else output_h + span_h if fold else input_h
  source_w: output_w if is_backward_data or fold else input_w
  upper_d: lower_d + (walk_d - 1) * step_d + 1 - source_d
  upper_h: lower_h + (walk_h - 1) * step_h + 1 - source_h
  upper_w: lower_w + (walk_w - 1) * step_w + 1 - source_w
  corner_limit: 16 if is_3d else 128
  copies_planes: gather == 'threads'
  packs_source: not copies_planes and (folds_source or not channels_last or source_channels % 8 != 0)
  pixel_pitch: >-
    stride_w * source_cell if folds_source else cdiv(source_channels, pack_run) * pack_run if packs_source
    else source_channels
  row_pitch: ((output_w - 1) * stride_w + filter_w) * source_cell if folds_source else source_w * pixel_pitch
  image_pitch: source_d * source_h * row_pitch
  source_runs: n * image_pitch // pack_run if packs_source else 0

  # The other operand: the filter, or dy in backward-weight.
  matrix_channels: k if is_backward_weight else folded_channels if fold else group_c
  packs_matrix: >-
    not copies_planes and (matrix_channels % 8 != 0 or not channels_last) if is_backward_weight
    else matrix_channels % 8 != 0 or fold > 0 or (not channels_last and taps > 1)
  matrix_pitch: cdiv(matrix_channels, pack_run) * pack_run if packs_matrix else matrix_channels
  matrix_runs: (pixels if is_backward_weight else k * seen_taps) * matrix_pitch // pack_run if packs_matrix else 0

  # What the GEMM's headers ask for.
  b_dtype: dtype
  a_k_major: is_forward or (copies_planes and is_backward_weight)
  b_k_major: is_backward_weight == copies_planes
  copying_waves: 4 * copies_planes
  depth: 1
  step_k: 64
  promotes: 0
  is_light: activation in ('none', 'relu')

  # Threads and registers. The producer needs more than the GEMM's.
  consumers: 1 if schedule == 'single' else 2
  needed_registers: sum_registers + (48 if store in ('tma', 'partial') and is_light and not stream_k else 72)
  trades_registers: blocks == 1 and consumers > 1 and sum_registers + 72 > entry_registers
  producer_waves: max(1, copying_waves)
  producer_registers: 56
  consumer_registers: 224 if trades_registers else entry_registers
  tile_panels: strips * cdiv(tile_n, 64)  # of one consumer
  held_panels: holdable_panels

  # LDS.
  stage_bytes: (tile_m + tile_n) * 128
  panel_bytes: 8192
  barrier_bytes: 256  # for the most stages. A word follows them, and both fit in what whole KiB of stages leave over.
  staging_bytes: 0 if is_backward_weight else consumers * panels * panel_bytes
  box_columns: min(tile_n & -tile_n, 64)

  # The work.
  rows: group_k if not is_backward_data else folded_channels if fold else group_c
  slabs: seen_taps * cdiv(source_channels // groups, 64)
  columns: 64 * slabs if is_backward_weight else pixels
  steps: cdiv(pixels, 64) if is_backward_weight else cdiv(slabs, phases)
  tiles_m: cdiv(rows, tile_m)
  tiles_n: cdiv(columns, tile_n)
  tiles: cdiv(tiles_m, cluster_m) * cdiv(tiles_n, cluster_n) * cluster * groups * phases
  slots: units * blocks
  splits: max(1, min(cdiv(steps, 2), slots * fill // 4 // tiles)) if store == 'partial' else 1
  works: tiles // cluster * splits  # of clusters
  most_blocks: max(cluster, min(slots, cdiv(tiles // cluster * steps, 8) * cluster if stream_k else tiles * splits))
  partial_bytes: 4 * (most_blocks * tile_m * tile_n if stream_k else splits * k * columns if store == 'partial' else 0)
  has_dense_weights: (channels_last or taps == 1) and fold == 0
  reduce_width: 4 if has_dense_weights and group_c % 4 == 0 else 1
  reduce_teams: 1 if splits <= 8 else 4 if splits <= 32 else 16
  is_plain_gemm: taps == 1 and stride_d * stride_h * stride_w == 1 and pad_d + pad_h + pad_w == 0
  # Vectors must divide this.
  grain: 1 if is_backward_data and fold else rows if channels_last else walk_d * walk_h * walk_w if phases == 1 else 1
  allows_tma: channels_last and grain % 8 == 0 and phases == 1
  uses_vectors: store == 'vector' or copies_planes

  # The model.
  rounds: cdiv(tiles * splits, units)
  copied_rows: tile_n + (tile_m if is_backward_weight else 0) if copies_planes else 0
  step_time: >-
    max(tile_m * tile_n // tensor_rate, stage_bytes // lds_bytes_per_ns, copied_rows * copy_ps // (125 * vector),
        latency_ns // max(1, stages - 1) // min(blocks, rounds))
  store_percent: >-
    vector_percent + narrow_percent * 8 // vector if store == 'vector' else 100 if store != 'scalar'
    else scalar_percent if channels_last or phases == 1 else strided_percent
  store_time: >-
    store_ns + tile_m * tile_n // outputs_per_ns * (store_percent + (0 if is_light else activation_percent)) // 100
  unit_time: >-
    step_time * (max(8, tiles * steps // units) if stream_k else rounds * cdiv(steps, splits)) + (rounds - 1) * store_time
  straddles: folds_source or (not copies_planes and pixel_pitch % 64 != 0)  # whether pixels straddle L2's lines
  l2_time: >-
    tiles * steps * (min(tile_m, rows) // cluster_n + tile_n * (1 + straddles) // cluster_m) // l2_rows_per_ns
  seen_pixels: input_pixels if is_backward_data else min(input_pixels, output_pixels * taps)  # a stride may skip some
  memory_time: (n * (c * seen_pixels + k * output_pixels) + k * group_c * taps) // memory_elements_per_ns
  longest_time: max(unit_time, l2_time, memory_time)
  waves: cdiv(tiles * splits, slots)

constraints:
  fold must be c, in one group, with several taps and no dilation: >-
    fold == 0 or (fold == c and groups == 1 and taps > 1 and (is_backward_data or dilation_h * dilation_w == 1))
  spread needs a folded dx of up to 64 channels: spread == 1 or (fold > 0 and is_backward_data and folded_channels <= 64)
  TMA's im2col must take the stride and the filter's reach: >-
    max(step_d, step_h, step_w) <= 8 and max(span_d, span_h, span_w) < 2 * corner_limit - 1
  TMA's im2col must take the padding: >-
    min(lower_d, lower_h, lower_w, upper_d, upper_h, upper_w) >= -corner_limit
    and max(lower_d, lower_h, lower_w, upper_d, upper_h, upper_w) < corner_limit
  the packed tensors must not be too large: >-
    image_pitch < 2 ** 39 and source_runs + matrix_runs < 2 ** 31 and slabs < 2 ** 24 and phases < 2 ** 15
  each consumer needs a strip of 64 rows: strips >= 1
  backward-weight needs whole slabs of 64 columns: tile_n % 64 == 0 or not is_backward_weight
  the store must suit the direction: (store in ('weights', 'partial')) == is_backward_weight
  TMA's stores need aligned channels, last and in one phase: store != 'tma' or allows_tma
  vectors must divide the contiguous index: grain % vector == 0 if uses_vectors else vector == 8
  gather=threads needs a plain 1x1 convolution, channels first: not copies_planes or (is_plain_gemm and not channels_last)
  gather=threads needs whole strips of 64 columns, and no cluster: not copies_planes or (tile_n % 64 == 0 and cluster == 1)
  store=weights needs pairs of channels, last: store != 'weights' or (has_dense_weights and group_c % 2 == 0)
  store=partial needs under 2^31 weights: store != 'partial' or k * columns < 2 ** 31
  fill needs store=partial: store == 'partial' or fill == 4
  each block must load whole periods of the swizzle: tile_n % (8 * cluster_m) == 0
  stream_k needs one tile at a time, one phase, no splits, and under 2^31 steps: >-
    not stream_k or (schedule != 'pingpong' and store != 'partial' and phases == 1 and 2 * slots * steps < 2 ** 31)
  no more than 2^31 tiles: tiles * splits < 2 ** 31

hints:
  - fold > 0 or c > 4 or groups > 1 or taps == 1 or dilation_h * dilation_w > 1
  - not is_backward_data or fold == 0 or spread == 4 or folded_channels > 16
  # Narrow groups leave most of a tile empty.
  - groups == 1 or min(group_c, group_k) >= 32 or (tile_m == 64 and tile_n == 128 and cluster == 1)
  # Tiles fit the problem, fill the device, and are as narrow as their count of rounds allows.
  - tile_m == 64 or tiles_m * tile_m * 3 <= cdiv(rows, 64) * 64 * 4
  - tile_m >= min(rows, 128) or tiles * splits <= slots
  - tile_n == 32 or tiles_n * (tile_n - 16) < columns or (tile_n % 64 == 0 and columns > 2 * tile_n)
  - an odd tile_n must save a round: >-
      tile_n % 64 == 0
      or (not stream_k and waves <= 4 and cdiv(tiles_m * cdiv(columns, tile_n - 16) * groups * phases, slots) > waves)
  - tile_n >= 128 or (waves <= 2 and (store != 'partial' or columns <= 1024))
  - stream_k or tiles * splits * 10 >= waves * slots * (7 if fill == 4 else 4) or tile_m * tile_n <= 64 * 64
  - stages >= min(3, steps + 1)
  - schedule != 'pingpong' or (tiles > units and store != 'partial' and blocks == 1)
  - schedule != 'single' or tile_m == 64
  - blocks == 1 or tile_m * tile_n <= 128 * 128
  - is_backward_weight or store == ('tma' if allows_tma else 'scalar' if grain % 2 else 'vector')
  - only the widest vectors: vector == 8 or grain % (2 * vector) != 0
  - planes are copied in place where they can be: copies_planes or channels_last or not is_plain_gemm or grain % 4 != 0
  - store != 'weights' or stream_k or 2 * tiles > slots or steps < 4
  - panels == 2 or (tile_panels >= 4 and waves > 1 and blocks == 1 and steps <= 4)
  # A cluster shares the larger part of a slab, and is not worth many idle blocks.
  - tiles * 15 <= tiles_m * tiles_n * groups * phases * 16 and (cluster == 1 or (blocks == 1 and steps >= 4))
  - cluster <= 2 or (waves == 1 and not stream_k)
  - not stream_k or (tile_m * tile_n >= 128 * 128 and steps >= 16 and panels == 2 and tiles * 100 <= waves * slots * 85
                     and (4 * tiles >= slots or not is_backward_weight))
  - fill == 4 or (splits > 1 and cluster == 1)

default:
  - {tile_m: 128, tile_n: 256, schedule: cooperative}
  - {tile_m: 128, tile_n: 256, schedule: cooperative, cluster_m: 2}
  - {tile_m: 128, tile_n: 192, schedule: cooperative, cluster_m: 2}
  - {tile_m: 128, tile_n: 192, schedule: cooperative, cluster_n: 2}
  - {tile_m: 128, tile_n: 192, schedule: cooperative}
  - {tile_m: 128, tile_n: 128, schedule: pingpong, cluster_n: 2}
  - {tile_m: 128, tile_n: 128, schedule: pingpong}
  - {tile_m: 128, tile_n: 128, schedule: cooperative, cluster_m: 2}
  - {tile_m: 128, tile_n: 96, schedule: cooperative}
  - {tile_m: 128, tile_n: 96, schedule: cooperative, cluster_m: 2}
  - {tile_m: 64, tile_n: 256, schedule: pingpong, cluster_n: 2}
  - {tile_m: 64, tile_n: 256, schedule: pingpong}
  - {tile_m: 64, tile_n: 192, schedule: pingpong}
  - {tile_m: 64, tile_n: 128, schedule: single, blocks: 2}
  - {tile_m: 64, tile_n: 64, schedule: single}
  - {tile_m: 64, tile_n: 32, schedule: single}
  - {tile_m: 128, tile_n: 128, schedule: pingpong, gather: threads}
  - {tile_m: 128, tile_n: 192, schedule: cooperative, gather: threads}
  - {tile_m: 256, tile_n: 128, schedule: cooperative, gather: threads}
  - {tile_m: 64, tile_n: 128, schedule: pingpong, gather: threads}
  - {tile_m: 128, tile_n: 128, schedule: cooperative, gather: threads, store: partial}
  - {tile_m: 256, tile_n: 128, schedule: cooperative, gather: threads, store: partial}
  - {tile_m: 128, tile_n: 256, schedule: cooperative, store: partial, cluster_m: 2}
  - {tile_m: 128, tile_n: 192, schedule: cooperative, store: partial}
  - {tile_m: 128, tile_n: 128, schedule: cooperative, store: partial}
  - {tile_m: 256, tile_n: 64, schedule: cooperative, store: partial}
  - {tile_m: 64, tile_n: 256, schedule: single, store: partial}
  - {tile_m: 64, tile_n: 192, schedule: single, store: partial}
  - {tile_m: 64, tile_n: 128, schedule: single, store: partial}
  - {tile_m: 64, tile_n: 64, schedule: single, store: partial}

alignment:
  a: 2 * vector if copies_planes else 2 if (packs_matrix if is_backward_weight else packs_source) else 16
  b: >-
    2 * vector if copies_planes and is_backward_weight
    else 2 if (packs_source if is_backward_weight else packs_matrix) else 16
  out: 16 if store == 'tma' else 2 * vector if store == 'vector' else 4 if store == 'weights' else 2
workspace:
  packed_source: {bytes: 2 * pack_run * source_runs}
  packed_matrix: {bytes: 2 * pack_run * matrix_runs}
  partials: {bytes: partial_bytes}
  flags: {bytes: 4 * flag_count}

estimate: >-
  launch_ns + cluster_block_ns * cluster + store_time
  + longest_time + (unit_time + l2_time + memory_time - longest_time) * exposed_percent // 100
  + (pack_ns + (source_runs + matrix_runs) * pack_run // packed_per_ns if packs_source or packs_matrix else 0)
  + (reduce_ns + partial_bytes // partial_bytes_per_ns if store == 'partial' else 0)
  + (stream_ns + tile_m * tile_n // stream_sums_per_ns * units // tiles if stream_k else 0)
constants:
  {launch_ns: 3000, cluster_block_ns: 400, exposed_percent: 50, latency_ns: 550, memory_elements_per_ns: 3000,
   tensor_rate: 68, lds_bytes_per_ns: 250, copy_ps: 1200, l2_rows_per_ns: 120, store_ns: 300, outputs_per_ns: 44,
   vector_percent: 160, narrow_percent: 110, scalar_percent: 820, strided_percent: 2400, activation_percent: 600,
   pack_ns: 500, packed_per_ns: 460, reduce_ns: 250, partial_bytes_per_ns: 3800, stream_ns: 2200, stream_sums_per_ns: 10}

launches:
  - kernel: conv_hopper_prepare
    when: packs_source or packs_matrix or stream_k
    grid: ["cdiv(max(source_runs + matrix_runs, flag_count), pack_threads)"]
    block: [pack_threads]
    dependent: true
    args: [problem, packed_source, packed_matrix, flags, {i32: source_runs}, {i32: matrix_runs}, {i32: flag_count}]
  - kernel: conv_hopper
    grid:
      - >-
        cluster * (min(most_blocks, kernel.resident_blocks) // cluster if stream_k
                   else cdiv(works, cdiv(works, min(most_blocks, kernel.resident_blocks) // cluster)))
    block: [threads]
    cluster: [cluster]
    lds: stages * stage_bytes + staging_bytes + barrier_bytes + 4
    dependent: true
    args:
      - &source
        tensor_map: a
        when: not (packs_source or copies_planes or is_backward_weight)
        extents: [source_channels, source_w, source_h, source_d, n]
        strides: [pixel_pitch, row_pitch, source_h * row_pitch, image_pitch]
        box: [64, (64 if is_backward_weight else tile_n) // cluster_m]
        swizzle: 128
        im2col:
          axes: 3 if is_3d else 2
          lower: [lower_w, lower_h, lower_d]
          upper: [upper_w, upper_h, upper_d]
          steps: [step_w, step_h, step_d]
      - {<<: *source, tensor_map: b, when: not (packs_source or copies_planes) and is_backward_weight}
      - {<<: *source, tensor_map: packed_source, when: True, type: dtype}
      # The axis that is summed ends with the group, so that a last slab is filled out with zeros.
      - &matrix
        tensor_map: a
        when: not (packs_matrix or copies_planes) and is_backward_weight
        extents:
          - seen_taps * matrix_pitch if is_backward_data else matrix_channels
          - k if is_forward else group_k if is_backward_data else pixels
          - seen_taps if is_forward else groups if is_backward_data else 1
        strides:
          - matrix_pitch * (1 if is_backward_weight else seen_taps)
          - matrix_pitch * (seen_taps * group_k if is_backward_data else 1)
        box: [64, (tile_m if is_forward else 64) // cluster_n, 1]
        swizzle: 128
      - {<<: *matrix, tensor_map: b, when: not packs_matrix and not is_backward_weight}
      - {<<: *matrix, tensor_map: packed_matrix, when: True, type: dtype}
      - tensor_map: out
        when: store == 'tma'
        extents: [rows, pixels, groups]
        strides: [rows * groups, rows]
        box: [64, box_columns, 1]
        swizzle: 128
      - problem
      - partials
      - flags
      - {i32: packs_source}
      - {i32: packs_matrix}
      - {i32: matrix_pitch}
      - {i32: splits}
  - kernel: conv_hopper_reduce
    when: store == 'partial'
    grid: ["cdiv(out_elements // reduce_width, 256 // reduce_teams)"]
    block: [256 // reduce_teams, reduce_teams]
    dependent: true
    args: [problem, partials, {i32: out_elements}, {i32: splits}, {i32: reduce_width}]
