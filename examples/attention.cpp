// One step of decoding, in which eight heads of queries share two of keys and values. Each query points so strongly
// at one key that its result is that key's value.
#include "example.hpp"

int main(int argc, char** argv) {
  return run_example(argc, argv, [](const temper::Library& library) {
    constexpr int heads = 8, kv_heads = 2, keys = 32, dim = 32;
    constexpr uint16_t one = 0x3F80;  // in bf16
    const auto wanted_key = [](int head) { return 3 * head + 1; };

    std::vector<uint16_t> q(heads * dim), k(kv_heads * keys * dim), v(kv_heads * keys * dim);
    for (int head = 0; head < heads; ++head) q[head * dim + wanted_key(head)] = one;
    for (int row = 0; row < kv_heads * keys; ++row) k[row * dim + row % keys] = one;
    for (uint16_t& value : v) value = static_cast<uint16_t>(one + std::rand() % 128);
    const DeviceVector device_q(library, q), device_k(library, k), device_v(library, v);
    const DeviceVector<uint16_t> o(library, heads * dim);

    const temper::Plan plan =
        library.plan("op=attention dtype=bf16 heads=8 kv_heads=2 seq_q=1 seq_k=32 head_dim=32 scale=other");
    const DeviceVector<char> workspace(library, plan.workspace_size());
    constexpr double scale = 50;
    plan.run({device_q.data(), device_k.data(), device_v.data(), o.data()}, workspace.as_workspace(), nullptr, {scale});

    std::vector<uint16_t> expected;
    for (int head = 0; head < heads; ++head) {
      const auto value = v.begin() + (head / (heads / kv_heads) * keys + wanted_key(head)) * dim;
      expected.insert(expected.end(), value, value + dim);
    }
    return std::pair(o.download(), expected);
  });
}
