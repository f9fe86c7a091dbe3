# For the templates that use implicit_kernels.h. It needs merge, the three vectors, tile_m, tile_n, depth, widen, shape,
# piece, stream_k and split_k, and the main loop's threads and lds_bytes.
applies:
  images and the filter's indexes must fit 32 bits: n < 2 ** 31 and taps * max(c, k) < 2 ** 30 and k * group_c < 2 ** 30
specialize: [dtype, layout, direction, bias, activation]

derived:
  bytes: sizeof(dtype)

  # The matrices, for the largest phase and piece. implicit_matrices.h explains the terms.
  wide_c: widen if widen else group_c
  source_group: group_k if is_backward_data else wide_c
  target_group: group_c if is_backward_data else group_k
  phases: min(stride_d, input_d) * min(stride_h, input_h) * min(stride_w, input_w) if is_backward_data else 1
  all_pixels: >-
    n * (cdiv(input_d, stride_d) * cdiv(input_h, stride_h) * cdiv(input_w, stride_w) if is_backward_data
         else output_pixels)
  pixels: min(all_pixels, piece) if piece else all_pixels
  pieces: max(cdiv(all_pixels, piece), 1) if piece else 1
  rows: merge * source_group * taps if is_backward_weight else merge * target_group if channels_last else pixels
  columns: pixels if channels_last and not is_backward_weight else merge * target_group
  summed: pixels if is_backward_weight else merge * source_group * taps

  needs_pieces: >-
    max(n, 1) * (input_d + 2 * pad_d) * (input_h + 2 * pad_h) * (input_w + 2 * pad_w) >= 2 ** 30
    or n * max(c, k) >= 2 ** 30
  fits_buffers: >-
    device.has_buffer_loads
    and max(n * input_pixels * wide_c * groups, n * output_pixels * k, k * taps * wide_c) * bytes < 2 ** 31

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

  tiles_m: cdiv(rows, tile_m)
  tiles_n: cdiv(columns, tile_n)
  tiles: tiles_m * tiles_n * phases * (groups // merge)
  steps: max(cdiv(cdiv(summed, depth), split_k), 1)
  splits: max(cdiv(summed, steps * depth), 1)
  copies: splits * pieces if is_backward_weight else 1  # of dw
  reduce_teams: 1 if copies <= 8 else 4 if copies <= 32 else 16
  weights: k * taps * wide_c
  partial_bytes: 4 * copies * weights if is_backward_weight and (copies > 1 or widen) else 0
  wide_x_pixels: n * input_pixels if widen else 0
  wide_w_pixels: k * taps if widen and is_forward else 0

constraints:
  merge and split_k must be positive: min(merge, split_k) > 0
  depth and the vectors must be powers of two: is_power_of_two(depth, vector_source, vector_filter, vector_target)
  merge must divide the groups: groups % merge == 0
  widen must be a power of two: is_power_of_two(max(widen, 1))
  widen pads an odd count of channels, last and in one group: >-
    widen == 0 or (channels_last and groups == 1 and not is_backward_data and c % 2 == 1 and widen // 2 < c < widen)
  shape=gemm needs a plain 1x1 convolution: shape != 'gemm' or (is_pointwise and is_unstrided and n > 0)
  shape=filter1x1 needs one tap and no padding: shape != 'filter1x1' or is_pointwise
  shape=filter3x3 needs a 3x3 filter: shape != 'filter3x3' or filter_h == filter_w == 3
  the source's vectors must be aligned: vector_source * bytes <= 16 and source_grain % vector_source == 0
  the filter's vectors must be aligned: vector_filter * bytes <= 16 and filter_grain % vector_filter == 0
  the target's vectors must be aligned: vector_target * bytes <= 16 and target_grain % vector_target == 0
  no store of more than 4 elements: vector_out <= 4
  so many pixels must be taken in pieces: piece or not needs_pieces
  pieces must be multiples of 8 pixels, under 2^16 in all, with no widen or shape=gemm: >-
    not piece or (8 <= piece < 2 ** 30 and piece % 8 == 0 and pieces < 2 ** 16 and shape != 'gemm' and not widen)
  only backward-weight splits its sums: split_k == 1 or is_backward_weight
  no more than 2^32 threads: tiles * splits * threads < 2 ** 32

hints:
  - only the most specific shape: >-
      shape == ('gemm' if is_pointwise and is_unstrided and n > 0 and not needs_pieces
                else 'filter1x1' if is_pointwise else 'filter3x3' if filter_h == filter_w == 3 else 'any')
  - merge == 1 or merge * max(group_c, group_k) <= 64
  - vector_source * bytes == 16 or source_grain % (2 * vector_source) != 0
  - vector_filter * bytes == 16 or filter_grain % (2 * vector_filter) != 0 or (is_backward_weight and vector_out == 4)
  - only the widest vectors of the target: >-
      vector_target * bytes == 16 or target_grain % (2 * vector_target) != 0 or (not is_backward_weight and vector_out == 4)
  - tile_m == 16 or tile_m < 2 * rows
  - tile_n == 16 or tile_n < 2 * columns
  - tile_m >= min(rows, 64) or tiles <= 2 * device.compute_units
  - tile_n >= min(columns, 64) or tiles <= 2 * device.compute_units
  - split_k == 1 or (steps >= 2 and tiles * pieces * split_k <= 16 * device.compute_units)
  - not piece or needs_pieces

alignment:
  a: (vector_target if is_backward_weight else 1 if widen else vector_source) * bytes
  b: (1 if widen else vector_source if is_backward_weight else vector_filter) * bytes
  out: vector_out * bytes
workspace:
  partials: {bytes: partial_bytes}
  wide_x: {bytes: wide_x_pixels * widen * bytes}
  wide_w: {bytes: wide_w_pixels * widen * bytes}

launches:
  - kernel: conv_implicit_widen
    when: widen
    grid: ["cdiv(wide_x_pixels + wide_w_pixels, 256)"]
    block: [256]
    args: [problem, wide_x, wide_w, {i32: wide_x_pixels}, {i32: wide_w_pixels}]
  - kernel: conv_implicit
    when: not stream_k
    grid: [tiles * splits, pieces]
    block: [threads]
    lds: lds_bytes
    args: [problem, partials, wide_x, wide_w, {i64: weights}, {i32: tiles_m},
           {i32: tiles_n}, {i32: splits}, {i32: steps * depth}]
  - kernel: conv_implicit_reduce
    when: partial_bytes > 0
    grid: ["cdiv(out_elements, 256 // reduce_teams)"]
    block: [256 // reduce_teams, reduce_teams]
    dependent: true
    args: [problem, partials, {i64: out_elements}, {i32: copies}]
