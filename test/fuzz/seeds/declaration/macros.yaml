name: t
op: custom
source: t.hip  # __global__ void k(float* y);
macros: true
fields: {mode: {kind: choice, of: [a, b], default: a}, n: size, ld: {kind: stride, default: n, when: mode == 'a'}}
requires: {n: n > 1}
buffers:
  x: {type: int32, extents: [n, 2], strides: [1, ld], range: [0, n - 1], summed_axis: 0}
  y: {type: half, extents: [n], output: true, read: mode == 'b', may_be: x}
reference: default
verification: {tolerance: 1e-4, exact: True}
parameters: {loop_unroll_factor: [0, 1], kind: [float, double]}
#pragma unroll loop_unroll_factor
launches: {kernel: k, grid: [n], block: [1], args: [y]}
