# For the convolutions whose blocks walk over tiles of pixels, with each one's window in LDS: see window_ring.h.
specialize: [dtype, layout, direction, bias, activation,
             filter_d, filter_h, filter_w, stride_h, stride_w, pad_h, pad_w, dilation_h, dilation_w]
derived:
  cell_h: stride_h if is_backward_data else 1
  cell_w: stride_w if is_backward_data else 1
  window_h: >-
    tile_h + cdiv(pad_h, stride_h) + ((filter_h - 1) * dilation_h - pad_h) // stride_h if is_backward_data
    else (tile_h - 1) * stride_h + (filter_h - 1) * dilation_h + 1
  window_w: >-
    tile_w + cdiv(pad_w, stride_w) + ((filter_w - 1) * dilation_w - pad_w) // stride_w if is_backward_data
    else (tile_w - 1) * stride_w + (filter_w - 1) * dilation_w + 1
  is_async: channels_last and (device.has_async_copies or (device.has_direct_lds_loads and stages == 2))
  tiles: >-
    cdiv(n, images) * cdiv(input_h if is_backward_data else output_h, tile_h * cell_h)
    * cdiv(input_w if is_backward_data else output_w, tile_w * cell_w)
  rounds: max(1, cdiv(tiles, max(1, min(65535, blocks * device.compute_units // max(slabs, 1)))))
  walkers: max(1, cdiv(tiles, rounds))  # blocks that share a slab
  residents: max(1, cdiv(walkers * slabs, device.compute_units))
  waves: cdiv(threads, device.wave_size)
  available_registers: device.registers // (waves * device.wave_size)  # of a lane, if the block is alone
  most_blocks: min((device.lds_bytes + 1024) // (lds_bytes + 1024), max(1, available_registers // (registers + 16)))
  promised_blocks: max(1, min(8, most_blocks)) if device.sm else 1  # or else the assembler may spill to fit one more
constraints:
  sizes and counts must be positive: min(slab, tile_h, tile_w, stages, blocks) > 0
  no window above 32 x 160, as its loops are unrolled: window_h <= 32 and window_w <= 160
  more stages need asynchronous copies: stages == 1 or is_async
  loads to LDS need offsets of 31 bits: >-
    not (is_async and device.has_direct_lds_loads)
    or images * max(input_pixels, output_pixels) * c * sizeof(dtype) < 2 ** 31
  the filter and the rows must fit in registers: registers <= min(232, available_registers)
  the blocks must fit on a compute unit: blocks <= most_blocks
  no more than 2^30 tiles: tiles < 2 ** 30
hints:
  - tile_h >= min(output_h, 4) or stride_h > 1 and tile_h == 2
  - stages == 1 or rounds >= stages
  - stages > 1 or not is_async or rounds == 1
