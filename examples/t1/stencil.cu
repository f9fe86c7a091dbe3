// A five-point stencil, as one writes it for Kernel Tuner: parameters are macros. The border is left as it was.
__global__ void stencil(float* out, const float* in, int width, int height, float centre) {
  const int x = blockIdx.x * block_size_x + threadIdx.x;
  const int first_y = (blockIdx.y * block_size_y + threadIdx.y) * tile_size_y;
#pragma unroll loop_unroll_factor_y
  for (int step = 0; step < tile_size_y; ++step) {
    const int y = first_y + step;
    if (x > 0 && x < width - 1 && y > 0 && y < height - 1) {
      const float* at = in + y * width + x;
      out[y * width + x] = centre * at[0] + (1 - centre) / 4 * (at[-1] + at[1] + at[-width] + at[width]);
    }
  }
}
