name: conv_direct
op: conv
source: direct.hip
targets: [cdna, gfx11, gfx12, sm_80]
priority: 20
applies:
  - dtype == 'fp16' or (dtype == 'bf16' and device.gfx != 0x908)
  - layout == 'NHWC' and c == k and group_c in (4, 8, 16, 32) and c % 16 == 0 and groups > 1
  - not is_backward_data or stride_h * stride_w == 1
  # Offsets within an image have 32 bits, as far as the last tile's window reaches.
  - (input_h + 2 * pad_h + 128) * (input_w + 2 * pad_w + 128) * c < 2 ** 31
specialize: [dtype, layout, direction, bias, activation, filter_h, filter_w, stride_h, stride_w, dilation_h, dilation_w]

# A default takes the first valid value of what it leaves out.
parameters:
  group: [4, 8, 16, 32]  # a parameter only so that it is compiled in
  slab: [64, 32, 16, 128]  # channels of a block
  tile_h: [8, 4, 2, 1, 7, 14, 16]  # pixels of the target
  tile_w: [8, 16, 7, 14, 32]
  rounds: [4, 1, 2, 8]  # blocks for each compute unit
runtime: [rounds]

derived:
  threads: slab // 16 * device.wave_size
  window_h: (tile_h - 1) * stride_h + (filter_h - 1) * dilation_h + 1
  window_w: (tile_w - 1) * stride_w + (filter_w - 1) * dilation_w + 1
  padded_pixels: cdiv(tile_h * tile_w, 32) * 32
  pitch: slab + (16 if device.sm and not is_backward_weight else 8)  # lanes that read together fall in different banks
  lds_bytes: 2 * pitch * (window_h * window_w + padded_pixels)
  # Of a lane: the filters or their sums, and chunks on their way to LDS. gfx11 holds each operand twice.
  registers: >-
    taps * max(group, 16) * (16 if is_backward_weight or device.family == 'gfx11' else 8) // device.wave_size
    + (2 if device.sm else 6) * cdiv(window_h * window_w * 2, device.wave_size)
  tiles: >-
    n * cdiv(input_h if is_backward_data else output_h, tile_h)
    * cdiv(input_w if is_backward_data else output_w, tile_w)
  walkers: max(1, min(tiles, cdiv(rounds * device.compute_units, cdiv(c, slab))))  # blocks that share a slab

constraints:
  - group == group_c and slab >= group and c % slab == 0
  - max(window_h, window_w) <= 128 and lds_bytes <= device.lds_bytes
  - registers <= 176
  - tiles < 2 ** 31

hints:
  - (tile_h == 1 or tile_h < 2 * output_h) and (tile_w <= 8 or tile_w < 2 * output_w)
  - (tile_h % 7 != 0 or output_h % tile_h == 0) and (tile_w % 7 != 0 or output_w % tile_w == 0)
  - 16 <= tile_h * tile_w <= 256 or output_h == 1
  - slab >= 32 or c % 32 != 0

alignment: {a: 16, b: 16 if is_backward_weight else 2, out: 2 if is_backward_weight else 16}
workspace:
  partials: {bytes: 4 * walkers * out_elements if is_backward_weight else 0}

# The launches, then the windows and tiles that pass through memory.
estimate: (6500 if is_backward_weight else 4000) + tiles * c * 2 * (window_h * window_w + padded_pixels) // 2800

launches:
  - kernel: conv_direct
    grid: [c // slab, walkers]
    block: [threads]
    lds: lds_bytes
    args: [problem, partials, {i32: output_h}, {i32: output_w}]
  - kernel: conv_direct_reduce
    when: is_backward_weight
    grid: ["cdiv(out_elements, 32)"]
    block: [32, 8]
    args: [problem, partials, {i64: out_elements}, {i32: walkers}]
