name: paced
op: elementwise
source: paced.hip
applies: ["dtype == 'fp32'", "function == 'add'", "alpha1 == 1 and alpha2 == 1 and beta == 0"]
parameters:
  pause_ms: [0]
  best_size: [0]  # if it is not 0, other sizes take longer
  variant: [0]
runtime: [pause_ms, best_size, variant]
launches:
  - kernel: paced
    grid: [1]
    block: [1]
    args: [a, b, out, {i64: size}, {i32: "pause_ms + (abs(size - best_size) if best_size else 0)"}]
