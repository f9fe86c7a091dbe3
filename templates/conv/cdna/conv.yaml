name: conv_cdna
op: conv
source: conv.hip
targets: [gfx90a, gfx942, gfx950]
priority: 12
include: [../portable/implicit_kernels.yaml, temper/cdna/main_loop.yaml]

parameters:
  merge: [1, 2, 4, 8, 16]  # groups that share a tile
  widen: [0, 4, 8]  # channels of the copies of x and w that are made first, if any
  shape: [gemm, filter1x1, filter3x3, any]  # what is known of the filter when compiling
  vector_source: [8, 4, 2, 1]  # elements in one access to global memory, at most
  vector_filter: [8, 4, 2, 1]
  vector_target: [8, 4, 2, 1]
  tile_m: {from: 16, to: 256, step: 16}  # along the output's contiguous index
  tile_n: {from: 16, to: 256, step: 16}
  waves_m: [2, 4, 1, 8]
  waves_n: [4, 2, 1, 8]
  depth: [64, 32, 16]
  one_tap: [1, 0]  # whether each step lies within one position of the filter
  direct: [1, 0]  # whether loads go straight to LDS
  stages: [1, 2]  # steps that wait in registers, or with direct loads in LDS
  split_k: [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256, 512]
runtime: [split_k]

derived:
  piece: 0
  stream_k: 0
  dies: device.dies
  sum_bytes: 4
  k_major_a: not channels_last if is_backward_weight else is_forward and channels_last
  k_major_b: not (is_backward_weight and channels_last)
  width_a: vector_m
  width_b: vector_n
  # A line of the source keeps its coordinates, and each step works out those of its terms.
  cursor_registers: 2
  source_registers: 4 if one_tap else 24
  has_whole_steps: channels_last and not is_backward_weight and merge == 1 and source_group % depth == 0
  blocks: tiles * splits

constraints:
  buffer loads need offsets of 31 bits: fits_buffers
  one_tap needs whole steps of channels, last, and neither merge nor backward-weight: one_tap in (0, has_whole_steps)

hints:
  # A side that is no power of two must fit a few channels or pixels better, or be one of the largest.
  - is_power_of_two(tile_m) or (rows <= 3 * tile_m and tiles_m * (tile_m - 16) < rows) or tile_m in (192, 224)
  - is_power_of_two(tile_n) or (columns <= 3 * tile_n and tiles_n * (tile_n - 16) < columns) or tile_n in (192, 224)
  - four waves where they divide the tile, or eight in a large one: >-
      (waves == min(4, (tile_m & -tile_m) * (tile_n & -tile_n) // 256) and tile_m * tile_n <= 128 * 128)
      or (waves == 8 and tile_m * tile_n >= 64 * 128)
  - strips_m <= 2 * strips_n or strips_m % 2 == 1 or waves_n == 1
  - strips_n <= 2 * strips_m or strips_n % 2 == 1 or waves_m == 1
  - depth * bytes == 128 or (depth * bytes == 64 and (2 * summed < 3 * 64 or min(vector_m, vector_n) * bytes < 16))
  - one_tap == has_whole_steps
  - lead == 1 or tile_m * tile_n <= 64 * 64
  - split_k == 1 or 2 * blocks >= device.compute_units or steps <= 4

default:
  - {tile_m: 256, tile_n: 256, waves_m: 2, waves_n: 4, depth: 64, split_k: 1}
  - {tile_m: 256, tile_n: 192, waves_m: 4, waves_n: 2, depth: 64, split_k: 1}
  - {tile_m: 256, tile_n: 128, waves_m: 4, waves_n: 2, split_k: 1}
  - {tile_m: 128, tile_n: 256, waves_m: 2, waves_n: 4, split_k: 1}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 4, split_k: 1}
  - {tile_m: 64, tile_n: 256, waves_m: 1, waves_n: 8, split_k: 1}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 1}
  - {tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 1}
  - {merge: 2, tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {merge: 4, tile_m: 16, tile_n: 64, waves_m: 1, waves_n: 4, split_k: 1}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 4, split_k: 2}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 4, split_k: 8}
  - {tile_m: 128, tile_n: 128, waves_m: 2, waves_n: 4, split_k: 32}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 4}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 32}
  - {tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 128}
  - {tile_m: 32, tile_n: 32, waves_m: 2, waves_n: 2, split_k: 128}
  - {tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 32}
  - {merge: 4, tile_m: 64, tile_n: 16, waves_m: 4, waves_n: 1, split_k: 32}
  - {widen: 4, tile_m: 64, tile_n: 256, waves_m: 1, waves_n: 8, split_k: 1}
  - {widen: 4, tile_m: 64, tile_n: 64, waves_m: 2, waves_n: 2, split_k: 128}

# The launches, then the longer of: a compute unit's blocks in turn, and one block's chain of loads.
estimate: >-
  launch_ns + (launch_ns + wide_x_pixels * widen // widened_per_ns if widen else 0)
  + (launch_ns + partial_bytes // partial_bytes_per_ns if partial_bytes else 0)
  + max(cdiv(blocks, device.compute_units)
          * (cdiv(steps, phases) * depth
               * (tile_m * tile_n * (fp32_work if bytes == 4 else 1)
                  + load_work * (tile_m // vector_m + tile_n // vector_n))
               // work_per_ns
             + tile_m * tile_n // outputs_per_ns + block_ns),
        cdiv(steps, phases) * latency_ns // lead)
constants:
  {launch_ns: 2700, partial_bytes_per_ns: 2000, widened_per_ns: 500, work_per_ns: 1400, fp32_work: 8, load_work: 256,
   outputs_per_ns: 8, block_ns: 500, latency_ns: 600}
