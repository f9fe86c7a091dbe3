#include "conv_check.h"

#include <deque>

#include <fmt/core.h>

#include "base/symbol.h"
#include "tensor.h"

namespace temper::hopper {
namespace {

/// A field, or a value that the operation derives.
int64_t value_of(const Problem& problem, const std::string& name) {
  return problem.evaluate(Expression::parse(name, problem.operation().scope, {}));
}

/// A pixel of x, a tap and a pixel of y that meet.
struct Meeting {
  int64_t input = 0, tap = 0, output = 0;
};

std::vector<Meeting> find_meetings(const Problem& problem) {
  std::vector<Meeting> meetings(1);
  for (const std::string axis : {"_d", "_h", "_w"}) {
    const auto field = [&](const char* name) { return value_of(problem, name + axis); };
    std::vector<Meeting> finer;
    for (int64_t output = 0; output < field("output"); ++output) {
      for (int64_t tap = 0; tap < field("filter"); ++tap) {
        const int64_t input = output * field("stride") + tap * field("dilation") - field("pad");
        if (input < 0 || input >= field("input")) continue;
        for (const Meeting& outer : meetings) {
          finer.push_back({outer.input * field("input") + input, outer.tap * field("filter") + tap,
                           outer.output * field("output") + output});
        }
      }
    }
    meetings = std::move(finer);
  }
  return meetings;
}

/// All tensors are in the order of memory.
std::vector<double> convolve(const Problem& problem, const std::vector<double>& a, const std::vector<double>& b) {
  const bool channels_last = value_of(problem, "channels_last") != 0;
  const auto indexer = [&](const char* channels_name, const char* pixels_name) {
    return [=, channels = value_of(problem, channels_name), pixels = value_of(problem, pixels_name)](
               int64_t image, int64_t channel, int64_t pixel) {
      return image * channels * pixels + (channels_last ? pixel * channels + channel : channel * pixels + pixel);
    };
  };
  const auto in_x = indexer("c", "input_pixels");
  const auto in_w = indexer("group_c", "taps");
  const auto in_y = indexer("k", "output_pixels");
  const int64_t images = value_of(problem, "n");
  const int64_t filters = value_of(problem, "k");
  const int64_t group_c = value_of(problem, "group_c");
  const int64_t group_k = value_of(problem, "group_k");
  const int64_t direction = value_of(problem, "direction");
  std::vector<double> out(value_of(problem, "out_elements"));
  for (const Meeting& meeting : find_meetings(problem)) {
    for (int64_t pair = 0; pair < images * filters; ++pair) {
      const auto [image, k] = std::div(pair, filters);
      const int64_t y = in_y(image, k, meeting.output);
      for (int64_t c = 0; c < group_c; ++c) {
        const int64_t x = in_x(image, k / group_k * group_c + c, meeting.input);
        const int64_t w = in_w(k, c, meeting.tap);
        if (direction == symbol("fwd")) out[y] += a[x] * b[w];
        if (direction == symbol("bwd_data")) out[x] += a[y] * b[w];
        if (direction == symbol("bwd_weight")) out[w] += a[y] * b[x];
      }
    }
  }
  return out;
}

}  // namespace

std::string check_conv(const Module& module, const Binding& binding, unsigned seed, bool is_crowded) {
  const Problem& problem = binding.problem();
  const LaunchPlan plan = plan_launches(binding);
  std::mt19937 random(seed);
  std::deque<Tensor> tensors;
  std::vector<void*> pointers;
  for (BufferLayout layout : problem.buffers()) {
    const size_t index = tensors.size();
    if (layout.is_used()) layout.axes = {{layout.bytes / layout.type->bytes, 1}};
    const Tensor& added = tensors.emplace_back(layout, plan.alignments[index]);
    pointers.push_back(added.data());
    if (added.is_used() && !problem.operation().buffers[index].is_output) added.fill(random);
  }
  const auto tensor = [&](const char* name) -> const Tensor& {
    return tensors[problem.operation().find_buffer(name).value()];
  };

  const emulator::GuardedMemory workspace(plan.workspace_bytes + 1, guard_bytes);
  try {
    module.run(plan, {.buffers = pointers,
                      .workspace = workspace.pages().last(plan.workspace_bytes).data(),
                      .seed = seed,
                      .is_crowded = is_crowded});
  } catch (const DeviceError& error) {
    return error.what();
  }

  const Tensor& out = tensor("out");
  const Tensor& bias = tensor("bias_values");
  const int64_t channel_stride = value_of(problem, "channels_last") != 0 ? 1 : value_of(problem, "output_pixels");
  const int64_t filters = value_of(problem, "k");
  const bool is_relu = value_of(problem, "activation") == symbol("relu");
  for (int64_t i = 0; double expected : convolve(problem, tensor("a").values(), tensor("b").values())) {
    if (bias.is_used()) expected += bias(i / channel_stride % filters);
    if (is_relu) expected = std::max(expected, 0.0);
    const bool is_rounded_once = std::abs(out(i) - expected) <= std::ldexp(std::abs(expected), -out.type().precision);
    if (!is_rounded_once) return fmt::format("element {} is {}, not {}", i, out(i), expected);
    ++i;
  }
  return out.has_clean_padding() ? "" : "memory around the output was written";
}

}  // namespace temper::hopper
