name: conv_implicit
op: conv
source: implicit.hip
priority: 10
applies:  # indexes have 32 bits
  - max(n, 1) * (input_d + 2 * pad_d) * (input_h + 2 * pad_h) * (input_w + 2 * pad_w) < 2 ** 30
  - max(n, taps) * max(c, k) < 2 ** 30 and k * group_c < 2 ** 30
specialize: [dtype, layout, direction, bias, activation]

# A default takes the first valid value of what it leaves out.
parameters:
  merge: [1, 2, 4, 8, 16]  # groups that share a tile
  vector_source: [8, 4, 2, 1]  # elements in one access to global memory
  vector_filter: [8, 4, 2, 1]
  vector_target: [8, 4, 2, 1]
  tile_m: [16, 32, 64, 128]  # along the output's contiguous index
  tile_n: [16, 32, 64, 128]
  waves_m: [1, 2, 4]
  waves_n: [1, 2, 4]
  depth: [32, 64, 16]
  stages: [3, 4, 2]
  widen: [0, 4, 8]  # channels of the copies of x and w that are made first, if any
  shape: [gemm, filter1x1, filter3x3, any]  # what is known of the filter when compiling
  split_k: [1, 4, 16, 32, 64, 128, 512]
runtime: [split_k]

derived:
  bytes: sizeof(dtype)
  uses_matrix_cores: >-
    (device.family == 'cdna' and (dtype != 'bf16' or device.gfx != 0x908))
    or (bytes == 2 and (device.sm >= 80 or device.family in ('gfx11', 'gfx12')))
  has_ldmatrix: uses_matrix_cores and device.sm > 0
  has_async_copies: device.sm >= 80
  threads: waves_m * waves_n * device.wave_size
  wave_m: tile_m // waves_m
  wave_n: tile_n // waves_n
  lds_bytes: max(stages * (tile_m + tile_n) * depth * bytes, waves_m * waves_n * 64 * (wave_m + 4))

  # The matrices, for the largest phase. temper/conv_matrices.h explains the terms.
  wide_c: widen if widen else group_c
  source_group: group_k if is_backward_data else wide_c
  target_group: group_c if is_backward_data else group_k
  phases: min(stride_d, input_d) * min(stride_h, input_h) * min(stride_w, input_w) if is_backward_data else 1
  pixels: >-
    n * (cdiv(input_d, stride_d) * cdiv(input_h, stride_h) * cdiv(input_w, stride_w) if is_backward_data
         else output_pixels)
  rows: merge * source_group * taps if is_backward_weight else merge * target_group if channels_last else pixels
  columns: pixels if channels_last and not is_backward_weight else merge * target_group
  summed: pixels if is_backward_weight else merge * source_group * taps

  # Vectors must divide these.
  is_unstrided: stride_d * stride_h * stride_w == 1
  is_pointwise: taps == 1 and pad_d + pad_h + pad_w == 0
  source_grain: >-
    merge * source_group if channels_last
    else input_pixels if is_pointwise and is_unstrided else 1
  filter_grain: wide_c if channels_last else 1 if is_backward_data else group_c * taps
  target_grain: >-
    merge * target_group if channels_last else output_pixels if not is_backward_data
    else input_pixels if is_unstrided else 1
  vector_out: vector_filter if is_backward_weight else vector_target
  vector_m: vector_filter if channels_last and not is_backward_weight else vector_source
  vector_n: vector_target if is_backward_weight else vector_source if channels_last else vector_filter
  chunks: cdiv(tile_m * depth, vector_m * threads) + cdiv(tile_n * depth, vector_n * threads)  # loads of a thread

  tiles_m: cdiv(rows, tile_m)
  tiles_n: cdiv(columns, tile_n)
  tiles: tiles_m * tiles_n * phases * (groups // merge)
  steps: max(cdiv(cdiv(summed, depth), split_k), 1)
  splits: max(cdiv(summed, steps * depth), 1)
  reduce_teams: 1 if splits <= 8 else 4 if splits <= 32 else 16
  weights: k * taps * wide_c
  partial_bytes: 4 * splits * weights if is_backward_weight and (splits > 1 or widen) else 0
  wide_x_pixels: n * input_pixels if widen else 0
  wide_w_pixels: k * taps if widen and is_forward else 0

constraints:
  - groups % merge == 0
  - widen == 0 or (channels_last and groups == 1 and not is_backward_data and c % 2 == 1 and widen // 2 < c < widen)
  - shape != 'gemm' or (is_pointwise and is_unstrided and n > 0)
  - shape != 'filter1x1' or is_pointwise
  - shape != 'filter3x3' or filter_h == filter_w == 3
  - vector_source * bytes <= 16 and source_grain % vector_source == 0
  - vector_filter * bytes <= 16 and filter_grain % vector_filter == 0
  - vector_target * bytes <= 16 and target_grain % vector_target == 0
  - vector_out <= 4
  - waves_m * waves_n <= 8 and min(wave_m, wave_n) >= 16
  - wave_m * wave_n <= (64 * 64 if has_ldmatrix or (uses_matrix_cores and device.wave_size == 64) else 64 * 32)
  - 64 <= depth * bytes <= 128
  - max(tile_m, depth) <= vector_m * threads and max(tile_n, depth) <= vector_n * threads
  - chunks <= 20
  - stages == 2 or (has_async_copies and max(vector_m, vector_n) * bytes >= 4)  # registers hold only one tile
  - lds_bytes <= device.lds_bytes
  - split_k == 1 or is_backward_weight
  - tiles * splits * threads < 2 ** 32

hints:
  - >-
    shape == ('gemm' if is_pointwise and is_unstrided and n > 0 else 'filter1x1' if is_pointwise
              else 'filter3x3' if filter_h == filter_w == 3 else 'any')
  - merge == 1 or merge * max(group_c, group_k) <= 64
  - vector_source * bytes == 16 or source_grain % (2 * vector_source) != 0
  - vector_filter * bytes == 16 or filter_grain % (2 * vector_filter) != 0 or (is_backward_weight and vector_out == 4)
  - >-
    vector_target * bytes == 16 or target_grain % (2 * vector_target) != 0
    or (not is_backward_weight and vector_out == 4)
  - tile_m == 16 or tile_m < 2 * rows
  - tile_n == 16 or tile_n < 2 * columns
  - tile_m >= min(rows, 64) or tiles <= 2 * device.compute_units
  - tile_n >= min(columns, 64) or tiles <= 2 * device.compute_units
  - waves_m * waves_n == min(4, tile_m * tile_n // 256) or (waves_m * waves_n == 8 and tile_m * tile_n >= 64 * 128)
  - (wave_m <= 2 * wave_n or waves_m == 4) and (wave_n <= 2 * wave_m or waves_n == 4)
  # conv_hopper is far ahead where it applies.
  - device.arch != 'sm_90a' or bytes == 4 or groups > 1 or (stages == 2 and depth == 32 and split_k in (1, 32))
  - split_k == 1 or (steps >= 2 and tiles * split_k <= 16 * device.compute_units)

default:
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 4, split_k: 1}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 4, split_k: 1}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 1}
  - {merge: 2, tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {merge: 4, tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 4}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 32}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 128}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 128}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 32}
  - {merge: 4, tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 32}

alignment:
  a: (vector_target if is_backward_weight else 1 if widen else vector_source) * bytes
  b: (1 if widen else vector_source if is_backward_weight else vector_filter) * bytes
  out: vector_out * bytes
workspace:
  partials: {bytes: partial_bytes}
  wide_x: {bytes: wide_x_pixels * widen * bytes}
  wide_w: {bytes: wide_w_pixels * widen * bytes}

# The launches, then the longer of: a compute unit's blocks in turn, and one block's chain of loads.
estimate: >-
  3000 + (2500 + partial_bytes // 1000 if partial_bytes else 0) + (2500 + wide_x_pixels * widen // 500 if widen else 0)
  + max(cdiv(tiles * splits, device.compute_units)
          * (cdiv(steps, phases) * (20 + depth * (tile_m * tile_n * (bytes if uses_matrix_cores else 32)
                                                  + 960 * (tile_m // vector_m + tile_n // vector_n)) // 4800)
             + tile_m * tile_n // 16 + 200),
        cdiv(steps, phases) * 700 // (stages - 1))

launches:
  - kernel: conv_implicit_widen
    when: widen
    grid: ["cdiv(wide_x_pixels + wide_w_pixels, 256)"]
    block: [256]
    args: [problem, wide_x, wide_w, {i32: wide_x_pixels}, {i32: wide_w_pixels}]
  - kernel: conv_implicit
    grid: [tiles * splits]
    block: [threads]
    lds: lds_bytes
    args: [problem, partials, wide_x, wide_w, {i64: weights}, {i32: tiles_m},
           {i32: tiles_n}, {i32: splits}, {i32: steps * depth}]
  - kernel: conv_implicit_reduce
    when: partial_bytes > 0
    grid: ["cdiv(out_elements, 256 // reduce_teams)"]
    block: [256 // reduce_teams, reduce_teams]
    dependent: true
    args: [problem, partials, {i64: out_elements}, {i32: splits}]
