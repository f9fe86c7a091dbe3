name: gemv
op: gemm
source: gemv.hip
targets: [any]
priority: 30
include: [vector_units.yaml]
applies:
  m or n must be at most 4: min(m, n) <= 4
  reason: with more vectors, the arithmetic no longer hides behind the loads

parameters:
  swapped: [0, 1]  # whether b is the matrix, and the rows of a are the vectors
  vectors: [1, 2, 4]
  width: [16, 8, 4, 2, 1]  # elements in one load from the matrix
  wide_vectors: [1, 0]     # whether the vectors are loaded in chunks too
  threads: [256, 128, 512, 1024]
  lanes: [1, 4, 8, 16, 32, 64, 128, 256]  # threads side by side along the matrix's contiguous axis
  rows: [2, 1, 4]                         # chunks that a thread loads at a time, across lines
  unroll: [4, 8, 2, 1]                    # and along k
  split_k: [1, 2, 4, 8, 16, 32, 128, 512]
  prefetch: [1, 0]  # whether the first loads start for L2 while the previous kernel ends
runtime: [split_k, prefetch]

derived:
  k_major: layout in ('NN', 'TN') if swapped else layout in ('TN', 'TT')
  bytes: sizeof(b_dtype) if swapped else sizeof(dtype)
  vector_bytes: sizeof(dtype) if swapped else sizeof(b_dtype)
  lines: n if swapped else m
  count: m if swapped else n
  # A width must divide this.
  grain: >-
    (k if k_major else lines) | ((ldb if swapped else lda) if lines > 1 or not k_major else 0)
    | ((stride_b if swapped else stride_a) if batch > 1 else 0) | 16 // bytes
  vector_leading: lda if swapped else ldb
  may_be_wide: >-
    k_major and width > 1 and (batch == 1 or (stride_a if swapped else stride_b) % width == 0)
    and ((count == 1 or vector_leading % width == 0) if (a_k_major if swapped else b_k_major) else vector_leading == 1)
  line_threads: threads // lanes if k_major else lanes
  k_threads: lanes if k_major else threads // lanes
  block_lines: line_threads * rows * (1 if k_major else width)
  tile_m: vectors if swapped else block_lines
  tile_n: block_lines if swapped else vectors
  depth: k_threads * unroll * (width if k_major else 1)
  parts: cdiv(lanes, device.wave_size) if k_major else threads // max(lanes, device.wave_size)  # of a sum, in LDS
  # Of a lane: sums, pointers, and chunks in flight.
  registers: >-
    vectors * rows * (1 if k_major else width) * sum_bytes // 4 + 2 * (rows + vectors)
    + unroll * (rows * cdiv(width * bytes, 4)
                + vectors * (cdiv(width * vector_bytes, 4) if wide_vectors
                             else (width if k_major else 1) * (2 + cdiv(vector_bytes, 4))))
  blocks: cdiv(lines, block_lines) * batch * split_k if count > 0 else 0
  steps: cdiv(cdiv(k, depth), split_k)

  # The model, whose constants come from 16-bit TN problems. A thread's rows share its loads of the vectors.
  unit_blocks: cdiv(blocks, device.compute_units)
  resident: max(1, min(resident_threads, resident_registers // (registers + 16)) // threads)
  chunk_cost: >-
    width * (vectors + element_work)
    + vectors * (wide_load_work if wide_vectors else load_work * (width if k_major else 1)) // rows
  block_time: >-
    steps * depth * block_lines * chunk_cost // (work_per_ns * width)
    + threads * (thread_work + vectors * rows) // sums_per_ns
  unit_time: >-  # a compute unit's instructions, or its rounds of blocks that wait for each step's loads
    max(unit_blocks * block_time, cdiv(unit_blocks, resident) * (steps * latency_ns + block_ns))
  run_bytes: lanes * width * bytes  # memory wastes part of each short run
  memory_time: batch * (lines + count) * k * bytes * (run_bytes + wasted_bytes) // (run_bytes * memory_bytes_per_ns)
  longer_time: max(unit_time, memory_time, 1)
  shorter_time: min(unit_time, memory_time)

constraints:
  width and lanes must be powers of two: is_power_of_two(width, lanes)
  rows, unroll and split_k must be positive: min(rows, unroll, split_k) > 0
  a block must hold every vector: count <= vectors
  loads of the matrix must be aligned: grain % width == 0
  wide loads of the vectors must be aligned: may_be_wide or not wide_vectors
  threads must be a multiple of the lanes, and of a wave: threads % max(lanes, device.wave_size) == 0
  a thread may load only 16 bytes across lines: k_major or rows * width * bytes <= 16
  the parts of the sums must fit 32 KiB of LDS: parts * vectors * block_lines * sum_bytes <= 32768
  the loads must fit in registers: registers <= (48 if threads == 1024 else 96 if threads == 512 else 160)
  prefetch needs dependent launches: device.has_dependent_launches or not prefetch

hints:
  - count <= lines and vectors < 2 * count
  - grain % (2 * width) != 0
  - wide_vectors == may_be_wide
  - lanes * width * bytes >= min(128 if k_major else 64, (k if k_major else lines) * bytes)
  - lanes <= 4 or lanes * width < 2 * (k if k_major else lines)
  - rows == 1 or block_lines <= lines
  - rows * unroll <= 16 and (rows * unroll >= 4 or vectors > 2 or 2 * depth > k)
  - unroll == 1 or depth * split_k <= k
  - split_k == 1 or (depth * split_k <= k and blocks * threads <= 4096 * device.compute_units)
  - 2 * blocks >= device.compute_units or steps <= 2 or split_k == 512

default:
  - {threads: 256, lanes: 64, split_k: 1}
  - {threads: 256, lanes: 256, split_k: 1}
  - {threads: 128, lanes: 128, rows: 4, unroll: 1, split_k: 1}
  - {threads: 256, lanes: 16, split_k: 1}
  - {threads: 256, lanes: 4, split_k: 1}
  - {threads: 256, lanes: 16, split_k: 4}
  - {threads: 256, lanes: 16, split_k: 16}
  - {threads: 256, lanes: 256, split_k: 16}
  - {threads: 256, lanes: 4, split_k: 128}
  - {threads: 256, lanes: 256, split_k: 512}
  - {threads: 256, lanes: 1, split_k: 512}

alignment:
  a: min(16, (width if wide_vectors or not swapped else 1) * sizeof(dtype))
  b: min(16, (width if wide_vectors or swapped else 1) * sizeof(b_dtype))
workspace:
  partials: {bytes: partial_bytes}

# The shorter of the two times hides behind the longer, but less well the closer they are.
estimate: >-
  launch_ns + (reduce_ns + partial_bytes // partial_bytes_per_ns if split_k > 1 else 0)
  + longer_time + shorter_time * (shorter_time * 256 // longer_time) // overlap
constants:
  {launch_ns: 1100, reduce_ns: 1200, partial_bytes_per_ns: 1000, memory_bytes_per_ns: 3200, wasted_bytes: 12,
   work_per_ns: 155, element_work: 3, load_work: 8, wide_load_work: 16, thread_work: 7, sums_per_ns: 14,
   latency_ns: 700, block_ns: 230, resident_threads: 2048, resident_registers: 65536, overlap: 660}

launches:
  - kernel: gemv
    grid: [blocks]
    block: [threads]
    dependent: true
    args: [problem, partials, {i32: split_k}, {i32: prefetch}]
  - kernel: gemv_reduce
    when: split_k > 1
    grid: [reduce_blocks]
    block: [reduce_threads, reduce_teams]
    dependent: true
    args: [problem, partials, {i32: split_k}]
