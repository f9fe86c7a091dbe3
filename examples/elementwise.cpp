// out = max(a, b), in two halves by one plan. A pointer needs only its element's alignment.
#include <algorithm>

#include "example.hpp"

int main(int argc, char** argv) {
  return run_example(argc, argv, [](const temper::Library& library) {
    constexpr int half = 501;
    const std::vector<float> a = small_integers(2 * half), b = small_integers(2 * half);
    const DeviceVector device_a(library, a), device_b(library, b);
    const DeviceVector<float> out(library, 2 * half);

    const temper::Plan plan = library.plan("op=elementwise dtype=fp32 function=max size=" + std::to_string(half), 0);
    for (const int start : {0, half}) plan.run({device_a.data() + start, device_b.data() + start, out.data() + start});

    std::vector<float> expected(2 * half);
    for (size_t i = 0; i < expected.size(); ++i) expected[i] = std::max(a[i], b[i]);
    return std::pair(out.download(), expected);
  });
}
