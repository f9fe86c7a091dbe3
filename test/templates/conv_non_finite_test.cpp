// An infinity reaches just the outputs of a convolution that have a term with it, and keeps its sign.
#include <bit>
#include <cmath>
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "device/emu/emulator.h"
#include "jit/code_cache.h"
#include "runtime/jit_executable.h"
#include "space/catalog.h"
#include "space/generate.h"

namespace temper {
namespace {

using Values = std::vector<float>;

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
    for (int64_t pair = 0; pair < field("output") * field("filter"); ++pair) {
      const auto [output, tap] = std::div(pair, field("filter"));
      const Meeting meeting = {output * field("stride") + tap * field("dilation") - field("pad"), tap, output};
      const Meeting extents = {field("input"), field("filter"), field("output")};
      if (meeting.input < 0 || meeting.input >= extents.input) continue;
      for (const Meeting& outer : meetings) {
        finer.push_back({outer.input * extents.input + meeting.input, outer.tap * extents.tap + meeting.tap,
                         outer.output * extents.output + meeting.output});
      }
    }
    meetings = std::move(finer);
  }
  return meetings;
}

/// Offsets in the three buffers.
struct Term {
  int64_t a, b, out;
};

std::vector<Term> find_terms(const Problem& problem) {
  const auto field = [&](const char* name) { return value_of(problem, name); };
  const auto indexer = [&](const char* channels_name, const char* pixels_name) {
    return [channels_last = field("channels_last") != 0, channels = field(channels_name), pixels = field(pixels_name)](
               int64_t image, int64_t channel, int64_t pixel) {
      return image * channels * pixels + (channels_last ? pixel * channels + channel : channel * pixels + pixel);
    };
  };
  const auto in_x = indexer("c", "input_pixels");
  const auto in_w = indexer("group_c", "taps");
  const auto in_y = indexer("k", "output_pixels");
  const int64_t images = field("n");
  const int64_t filters = field("k");
  const int64_t group_c = field("group_c");
  const int64_t group_k = field("group_k");
  const bool is_forward = field("is_forward") != 0;
  const bool is_backward_data = field("is_backward_data") != 0;
  std::vector<Term> terms;
  for (const Meeting& meeting : find_meetings(problem)) {
    for (int64_t pair = 0; pair < images * filters; ++pair) {
      const auto [image, k] = std::div(pair, filters);
      for (int64_t c = 0; c < group_c; ++c) {
        const int64_t x = in_x(image, k / group_k * group_c + c, meeting.input);
        const int64_t w = in_w(k, c, meeting.tap);
        const int64_t y = in_y(image, k, meeting.output);
        terms.push_back(is_forward ? Term{x, w, y} : is_backward_data ? Term{y, w, x} : Term{y, x, w});
      }
    }
  }
  return terms;
}

/// Runs a kernel on bf16 tensors.
Values run(Device& device, const Executable& kernel, const std::array<Values, 2>& inputs, size_t outputs) {
  std::vector<void*> buffers;
  for (const Values& input : inputs) {
    std::vector<uint16_t> bits;
    for (const float value : input) bits.push_back(std::bit_cast<uint32_t>(value) >> 16);
    device.upload(buffers.emplace_back(device.allocate(2 * bits.size())), bits.data(), 2 * bits.size(), {});
  }
  void* const out = buffers.emplace_back(device.allocate(2 * outputs));
  void* const workspace = device.allocate(kernel.workspace_bytes() + 1);
  buffers.push_back(nullptr);  // the bias
  kernel.run({.buffers = buffers, .workspace = workspace}, {});

  std::vector<uint16_t> bits(outputs);
  device.download(bits.data(), out, 2 * outputs, {});
  for (void* memory : {buffers[0], buffers[1], out, workspace}) device.release(memory);
  Values values;
  for (const uint32_t each : bits) values.push_back(std::bit_cast<float>(each << 16));
  return values;
}

struct Case {
  std::string name, arch, template_name, parameters, fields;
  std::vector<std::string> directions = {"fwd", "bwd_data", "bwd_weight"};
};

void PrintTo(const Case& tested, std::ostream* stream) { *stream << tested.name; }

void check(const Case& tested, const std::string& direction) {
  const Problem problem = Problem::parse(fmt::format("op=conv dtype=bf16 direction={} {}", direction, tested.fields));
  const std::unique_ptr<Device> device = open_emulator(Target::parse("emu:" + tested.arch));
  const Kernel kernel = Kernel::parse(Catalog().get(tested.template_name, {}), tested.parameters);
  const Binding binding(kernel, problem, device->info());
  const auto compiled = CodeCache().find_or_compile(*open_compiler(device->info().target), generate_source(binding));
  const JitExecutable executable(*device, device->load(compiled.code), binding);
  const std::vector<Term> terms = find_terms(problem);

  // Infinities come one at a time, so that none is noticed only for another's sake: at each end, then anywhere.
  std::mt19937 random(1);
  for (int round = 0; round < 8; ++round) {
    std::array<Values, 2> inputs;
    for (size_t i = 0; i < inputs.size(); ++i) {
      inputs[i].resize(problem.buffers()[i].bytes / 2);
      for (float& value : inputs[i]) value = random() % 2 == 0 ? 1 : -1;
    }
    Values& planted = inputs[round % 2];
    const size_t place = round < 2 ? 0 : round < 4 ? planted.size() - 1 : random() % planted.size();
    planted[place] *= INFINITY;

    Values expected(value_of(problem, "out_elements"));
    for (const Term& term : terms) expected[term.out] += inputs[0][term.a] * inputs[1][term.b];
    ASSERT_EQ(run(*device, executable, inputs, expected.size()), expected)
        << direction << ", with an infinity in element " << place << " of " << "ab"[round % 2];
  }
}

const std::string narrow_groups = "layout=NHWC n=2 c=32 k=32 groups=8 input=8x7 filter=3 pad=1";
const std::string depthwise = "n=2 c=8 k=8 groups=8 input=9x6 filter=3x2 stride=2x1 pad=2x1";
const std::string small_tile = "tile_m=32 tile_n=32 waves_m=2 waves_n=1 stages=2 shape=any ";
const std::string in_vectors = small_tile + "vector_source=4 vector_filter=4 vector_target=4 ";
const std::string one_consumer = "spread=1 tile_m=64 tile_n=64 schedule=single ";

// clang-format off
const std::vector<Case> cases = {
    {"ImplicitWithMergedGroups", "gfx90a", "conv_implicit", in_vectors + "merge=4", narrow_groups},
    {"ImplicitInSplits", "gfx90a", "conv_implicit", in_vectors + "merge=4 split_k=4", narrow_groups, {"bwd_weight"}},
    {"ImplicitByStreamK", "gfx1201", "conv_implicit", in_vectors + "stream_k=1 reduction=tree persistent=1",
     "layout=NHWC n=3 c=20 k=4 input=7x8 filter=3 pad=1", {"bwd_weight"}},
    {"ImplicitWidened", "sm_89", "conv_implicit", in_vectors + "widen=4 loaders=2 buffer_loads=0",
     "layout=NHWC n=2 c=3 k=8 input=9x7 filter=3 stride=2 pad=1", {"fwd", "bwd_weight"}},
    {"CdnaWithMergedGroups", "gfx942", "conv_cdna", in_vectors + "merge=4 one_tap=0 direct=0 depth=32",
     narrow_groups, {"fwd", "bwd_weight"}},
    {"CdnaWithLoadsToLds", "gfx950", "conv_cdna",
     small_tile + "vector_source=8 vector_filter=8 vector_target=4 one_tap=1 direct=1 depth=32",
     "layout=NHWC n=2 c=8 k=32 input=7x6 filter=3 stride=2 pad=1", {"bwd_data"}},
    {"DirectWithNarrowGroups", "sm_89", "conv_direct", "group=4 slab=32 tile_h=2 tile_w=8 stages=2 blocks=1", narrow_groups},
    {"DirectWithWideGroups", "sm_89", "conv_direct", "group=16 slab=16 tile_h=2 tile_w=32 stages=1 blocks=1",
     "layout=NCHW n=1 c=16 k=16 input=7x21 filter=3x2 stride=2x1 pad=1", {"fwd", "bwd_data"}},
    {"DirectWithTwoPixelsToAnInstruction", "gfx942", "conv_direct", "group=16 slab=16 tile_h=2 tile_w=16 stages=1 blocks=1",
     "layout=NHWC n=1 c=16 k=16 input=5x9 filter=1x3 stride=1x2", {"fwd", "bwd_data"}},
    {"Depthwise", "gfx90a", "conv_depthwise", "width=4 tile_h=2 tile_w=2 threads=64", "layout=NHWC " + depthwise},
    {"DepthwiseStaged", "gfx1201", "conv_depthwise_staged", "lanes=2 slab=16 tile_h=2 thread_w=2 strips=4 stages=1 blocks=1",
     "layout=NHWC " + depthwise},
    {"DepthwiseLooped", "gfx1100", "conv_depthwise_looped", "width=1 tile_w=4 piece=3",
     "layout=NCDHW n=2 c=2 k=4 groups=2 input=3x2x11 filter=2x1x5 stride=1x1x2 pad=1x0x3"},
    {"HopperWithPadding", "sm_90a", "conv_hopper", one_consumer + "fold=0 store=tma stream_k=1",
     "layout=NHWC n=2 c=64 k=8 input=6x7 filter=3 pad=1", {"fwd"}},
    {"HopperWithNarrowGroups", "sm_90a", "conv_hopper", one_consumer + "fold=0 store=vector",
     "layout=NHWC n=2 c=16 k=16 groups=2 input=9x7 filter=1 stride=2x1", {"fwd", "bwd_data"}},
    {"HopperFolded", "sm_90a", "conv_hopper", "fold=3 spread=2 tile_m=64 tile_n=32 schedule=pingpong store=scalar",
     "layout=NCHW n=2 c=3 k=8 input=17x18 filter=5x4 stride=2 pad=2x0", {"bwd_data"}},
    {"HopperWritingWeights", "sm_90a", "conv_hopper", one_consumer + "fold=0 store=weights",
     "layout=NHWC n=2 c=24 k=8 input=6x7 filter=3x2 pad=1", {"bwd_weight"}},
};
// clang-format on

class ConvWithAnInfinity : public testing::TestWithParam<Case> {};

TEST_P(ConvWithAnInfinity, MatchesTheDefinition) {
  for (const std::string& direction : GetParam().directions) check(GetParam(), direction);
}

INSTANTIATE_TEST_SUITE_P(OnTheEmulator, ConvWithAnInfinity, testing::ValuesIn(cases),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace temper
