name: elementwise_vector
op: elementwise
source: vector.hip
targets: [any]
applies:
  no complex numbers: dtype not in ('complex64', 'complex128')
specialize: [dtype, function, beta]

parameters:
  width: [16, 8, 4, 2, 1]  # elements in one load; the narrow ones serve pointers that are less aligned
  threads: [256, 128, 512, 1024]
  unroll: [2, 1, 4, 8]
  streaming: [0, 1]  # whether the data is marked as used once, and so not worth a place in the caches
  rounds: [0, 1, 4]  # of resident blocks, which loop over the spans; 0 is a block for each span
runtime: [rounds]

derived:
  bytes: width * sizeof(dtype)
  span: threads * unroll * width
  spans: cdiv(size, span)

constraints:
  width must be a power of two, and at most the threads: is_power_of_two(width) and width <= threads
  unroll must be positive, and rounds not negative: unroll > 0 and rounds >= 0
  no load above 16 bytes: bytes <= 16
  streaming needs loads of 16 bytes: bytes == 16 or not streaming
  no more than 2048 loads in a block: threads * unroll <= 2048

hints:
  - bytes == 16
  - unroll == 1 or spans >= device.compute_units
  - threads <= 256 or spans >= device.compute_units
  - rounds == 0 or spans * threads > rounds * 2048 * device.compute_units

default: {threads: 256, unroll: 2, streaming: 0, rounds: 0}
alignment: {a: bytes, b: bytes, out: bytes}
estimate: launch_ns + 3 * spans * span * sizeof(dtype) // min(memory_bytes_per_ns, loads_per_ns * bytes)
constants: {launch_ns: 2000, memory_bytes_per_ns: 2900, loads_per_ns: 400}

launches:
  - kernel: elementwise
    # HIP allows a grid 2^32 threads.
    grid: ["min(spans, rounds * kernel.resident_blocks if rounds else 2 ** 21)"]
    block: [threads]
    dependent: true
    args: [problem]
