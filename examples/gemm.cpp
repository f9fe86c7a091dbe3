// c = 2 a^T b - c, through the call that has BLAS's arguments. It needs no plan: the library keeps one for each size.
#include "example.hpp"

int main(int argc, char** argv) {
  return run_example(argc, argv, [](const temper::Library& library) {
    constexpr int m = 40, n = 24, k = 72;
    const std::vector<float> a = small_integers(k * m), b = small_integers(k * n);
    std::vector<float> c = small_integers(m * n);
    const DeviceVector device_a(library, a), device_b(library, b), device_c(library, c);

    // The pointers' types choose the kernel's. A workspace and a stream may follow.
    library.gemm('T', 'N', m, n, k, 2, device_a.data(), k, device_b.data(), k, -1, device_c.data(), m);

    for (int column = 0; column < n; ++column) {
      for (int row = 0; row < m; ++row) {
        float sum = 0;
        for (int i = 0; i < k; ++i) sum += a[row * k + i] * b[column * k + i];
        c[column * m + row] = 2 * sum - c[column * m + row];
      }
    }
    return std::pair(device_c.download(), c);
  });
}
