// The gradient of the filters of a one-dimensional convolution. One dimension is a height of 1.
#include "example.hpp"

int main(int argc, char** argv) {
  return run_example(argc, argv, [](const temper::Library& library) {
    constexpr int channels = 4, filters = 6, length = 50, taps = 3, outputs = length - taps + 1;
    const std::vector<float> x = small_integers(channels * length), dy = small_integers(filters * outputs);
    const DeviceVector device_x(library, x), device_dy(library, dy);
    const DeviceVector<float> dw(library, filters * channels * taps);

    // The sizes are those of the forward convolution, in every direction.
    const temper::Plan plan =
        library.plan("op=conv dtype=fp32 layout=NCHW direction=bwd_weight n=1 c=4 k=6 input=1x50 filter=1x3");
    const DeviceVector<char> workspace(library, plan.workspace_size());
    plan.run({device_dy.data(), device_x.data(), dw.data()}, workspace.as_workspace());

    std::vector<float> expected(filters * channels * taps);
    for (size_t i = 0; i < expected.size(); ++i) {
      const size_t tap = i % taps, channel = i / taps % channels, filter = i / taps / channels;
      for (int at = 0; at < outputs; ++at) expected[i] += dy[filter * outputs + at] * x[channel * length + at + tap];
    }
    return std::pair(dw.download(), expected);
  });
}
