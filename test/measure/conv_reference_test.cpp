// The reference judges every other convolution kernel, so it is held against values from outside Temper.
#include "device/emu/emulator.h"
#include "environment.h"
#include "measure/device_memory.h"
#include "runtime/kernel_loader.h"
#include "space/candidate_space.h"
#include "space/catalog.h"

namespace temper {
namespace {

template <class Value>
DeviceMemory filled(Device& device, const BufferLayout& layout, Value value) {
  std::vector<float> values(layout.elements);
  for (int i = 0; i < layout.elements; ++i) values[i] = static_cast<float>(value(i));
  DeviceMemory memory(device, layout.bytes);
  device.upload(memory.data(), values.data(), layout.bytes, device.stream());
  return memory;
}

/// Channels first, then w, h, d and images.
std::vector<double> reference_values(const Problem& problem) {
  const std::unique_ptr<Device> device = open_emulator(Target::parse("emu:gfx90a"));
  const std::vector<BufferLayout> layouts = problem.buffers();
  const DeviceMemory a = filled(*device, layouts[0], [](int i) { return i * i % 11 - 4; });
  const DeviceMemory b = filled(*device, layouts[1], [](int i) { return i % 7 - 2; });

  const SpaceDefinition space(reference_template(problem.operation()));
  KernelLoader loader(*device);
  const auto executable = loader.load(default_kernel(space, problem, device->info()).value(), problem);
  const DeviceMemory workspace(*device, executable->workspace_bytes());
  const std::vector<void*> buffers = {a.data(), b.data(), nullptr, nullptr};
  executable->run({buffers, {}, workspace.data()}, device->stream());

  std::vector<std::array<double, 2>> expected(layouts[2].elements);
  device->download(expected.data(), workspace.data(), expected.size() * sizeof expected[0], device->stream());
  std::vector<double> values(expected.size());
  std::ranges::transform(expected, values.begin(), [](const auto& element) { return element[0]; });
  return values;
}

// The figures come from a Python program that lists every (x, w, y) triple of the convolution, and adds each product to
// whichever of the three is the output.
TEST(ConvReference, GivesValuesThatWereWorkedOutSeparately) {
  const ScopedVariable no_hiprtc("TEMPER_HIPRTC", "none");
  struct Case {
    std::string fields;
    size_t count;
    double first, last, sum_weighted_by_position;
  };
  const std::string flat = "layout=NHWC c=4 k=6 input=5x6 filter=3x2 stride=2x1 pad=1x2 dilation=1x3";
  const std::string deep = "layout=NCDHW c=6 k=4 input=4x3x5 filter=2x3x2 stride=2x1x3 pad=0x1x1 dilation=1x1x2";
  for (const Case& known : std::vector<Case>{
           {"direction=fwd " + flat, 252, 7, -11, -4657},
           {"direction=bwd_data " + flat, 240, -16, 15, 4442},
           {"direction=bwd_weight " + flat, 72, -4, -28, 4921},
           {"direction=fwd " + deep, 96, -21, -19, 4308},
           {"direction=bwd_data " + deep, 720, 0, 0, 42119},
           {"direction=bwd_weight " + deep, 144, 8, -3, 11418},
       }) {
    SCOPED_TRACE(known.fields);
    const auto values = reference_values(Problem::parse("op=conv dtype=fp32 n=2 groups=2 " + known.fields));
    ASSERT_EQ(values.size(), known.count);
    EXPECT_EQ(values.front(), known.first);
    EXPECT_EQ(values.back(), known.last);
    double sum = 0;
    for (size_t i = 0; i < values.size(); ++i) sum += static_cast<double>(i + 1) * values[i];
    EXPECT_EQ(sum, known.sum_weighted_by_position);
  }
}

}  // namespace
}  // namespace temper
