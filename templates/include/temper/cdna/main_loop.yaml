# The shape and the limits of main_loop.h. It needs the parameters tile_m, tile_n, waves_m, waves_n, depth, stages and
# direct; `bytes` and `sum_bytes`; and for each operand whether it is `k_major_a`, the elements in a load, `width_a`, and
# the `cursor_registers` that a load needs. `source_registers` are what the sources need besides.
derived:
  waves: waves_m * waves_n
  threads: 64 * waves
  strips_m: tile_m // (16 * waves_m)  # of 16 lines, for each wave
  strips_n: tile_n // (16 * waves_n)
  # The side with more strips is cut in two, unless there are few waves and few strips. On a tie, one whose k is
  # contiguous, since the other's runs would be halved.
  is_cut: max(strips_m, strips_n) >= (2 if waves == 8 else 4)
  cuts_a: strips_m > strips_n or (strips_m == strips_n and (k_major_a or not k_major_b))
  late_m: strips_m // 2 if is_cut and cuts_a else 0
  late_n: strips_n // 2 if is_cut and not cuts_a else 0
  early_lines_m: 16 * waves_m * (strips_m - late_m)
  early_lines_n: 16 * waves_n * (strips_n - late_n)
  late_lines: 16 * (waves_m * late_m + waves_n * late_n)
  lead: stages - direct  # steps whose loads are in flight
  mma_bytes: 128 if dtype in ('e4m3', 'e5m2') else 64  # of k, in an operand
  lds_bytes: >-
    max((tile_m + tile_n) * depth * bytes * (stages if direct else 1), 16 * waves_n * (early_lines_m + 4) * sum_bytes)

  # A thread's elements of each slab. A route that transposes rounds them up to a power of two.
  even_share_a: cdiv(early_lines_m * depth, threads)
  even_share_b: cdiv(early_lines_n * depth, threads)
  even_share_late: cdiv(late_lines * depth, threads)
  share_a: even_share_a if k_major_a or direct else 2 ** log2(2 * even_share_a - 1)
  share_b: even_share_b if k_major_b or direct else 2 ** log2(2 * even_share_b - 1)
  share_late: >-
    even_share_late if (k_major_a if cuts_a else k_major_b) or direct or not is_cut
    else 2 ** log2(2 * even_share_late - 1)
  loads_a: cdiv(share_a, width_a) + (cdiv(share_late, width_a) if cuts_a else 0)
  loads_b: cdiv(share_b, width_b) + (0 if cuts_a else cdiv(share_late, width_b))

  # Of a lane: sums, a step's operands, loads on their way, and addresses. A transposing route needs more of those
  # where the swizzle does not repeat from one of its writes to the next.
  sum_registers: strips_m * strips_n * sum_bytes
  address_registers: >-
    12 + (0 if k_major_a or direct else 2 if tile_m % 128 == 0 else 10)
    + (0 if k_major_b or direct else 2 if tile_n % 128 == 0 else 10)
  registers: >-
    sum_registers + (strips_m - late_m + strips_n - late_n) * depth * bytes // 16
    + (0 if direct else stages * (loads_a * cdiv(width_a * bytes, 4) + loads_b * cdiv(width_b * bytes, 4)))
    + (loads_a + loads_b) * cursor_registers + source_registers + address_registers
  # With room for two waves on a SIMD, the sums stay in ordinary registers, and the loop does not copy them.
  least_occupancy: 2 if registers <= 244 or waves == 8 else 1

constraints:
  a block has 1, 2, 4 or 8 waves: waves_m > 0 and waves in (1, 2, 4, 8)
  a wave's tile must be a multiple of 16 x 16: >-
    min(tile_m, tile_n) > 0 and tile_m % (16 * waves_m) == 0 and tile_n % (16 * waves_n) == 0
  depth must be a power of two, and hold an instruction: is_power_of_two(depth) and depth * bytes >= mma_bytes
  loads must be powers of two, up to 16 bytes: >-
    width_a * bytes in (1, 2, 4, 8, 16) and width_b * bytes in (1, 2, 4, 8, 16)
  direct loads need gfx950, 16 bytes, and k contiguous in types of 4 bytes or more: >-
    direct == 0 or (direct == 1 and device.has_direct_lds_loads and min(width_a, width_b) * bytes == 16
                    and (bytes <= 2 or (k_major_a and k_major_b)))
  one or two steps must be in flight: lead in (1, 2)
  no more than 63 loads in flight: lead * (loads_a + loads_b) <= 63
  the tiles must fit in LDS: lds_bytes <= device.lds_bytes
  a wave's tile must fit in registers: >-
    registers <= 256 if waves == 8 or bytes == 8 else sum_registers <= 240 and registers - sum_registers <= 208
