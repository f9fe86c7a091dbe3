name: sample
op: gemm
source: t.hip
targets: [gfx9, sm_80]
applies: ["dtype == 'fp16'"]
specialize: [dtype, layout]
parameters: {tile: {from: 16, to: 64, times: 2}, split: [2, 1], order: [rows, columns]}
runtime: [split]
derived: {tiles: "cdiv(m, tile) * n", sum: "'fp32' if k > 8 else dtype"}
constraints: [k % split == 0]
hints: [tile <= m]
default: {tile: 32}
alignment: {a: 16}
workspace: {partials: {bytes: 4 * m * n, zeroed: true}, flags: {bytes: 8}}
estimate: tiles * k
launches:
  - kernel: multiply
    when: split > 1
    repeat: 2
    grid: ["min(tiles, kernel.resident_blocks)", split]
    block: [64, 2]
    cluster: [2]
    lds: 128 * tile
    args: [problem, d, {buffer: partials, offset: 8 * launch.index}, {i32: k}, {f32: alpha}, {f64: 0.5},
           {tensor_map: a, extents: [k, m], strides: [lda], box: [64, tile], swizzle: 128}]
...
#pragma once
#if 1 /* a comment */
#include "temper/tile_order.h"
#endif
#define NAME \
  "a \" string" // a comment
