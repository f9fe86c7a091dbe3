// Compiles a sample of every built-in template for real GPUs, and holds each launch against the compiled kernel.
#include <random>
#include <regex>

#include "core/launch_plan.h"
#include "environment.h"
#include "jit/code_cache.h"
#include "jit/resources.h"
#include "space/candidate_space.h"
#include "space/catalog.h"
#include "space/generate.h"

namespace temper {
namespace {

/// A template that serves none of these fails the test: add a problem that it does serve.
constexpr std::array sample_problems = {
    "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096",
    "op=gemm dtype=bf16 layout=TN m=4096 n=1 k=4096",
    "op=gemm dtype=fp16 layout=NT m=1000 n=520 k=2056 batch=3 alpha=2 beta=0.5",
    "op=attention dtype=bf16 batch=2 heads=32 kv_heads=8 seq_q=4096 seq_k=4096 head_dim=128 mask=causal",
    "op=elementwise dtype=fp32 function=add size=1000000",
    "op=elementwise dtype=bf16 function=max size=1001 alpha1=2 beta=0.5",
    "op=conv dtype=fp16 layout=NHWC direction=fwd n=64 c=96 k=96 groups=96 input=56x56 filter=3x3 pad=1",
    "op=conv dtype=bf16 layout=NCDHW direction=bwd_weight n=2 c=32 k=32 groups=32 input=64 filter=5 pad=2",
    "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=64 c=256 k=256 groups=32 input=28x28 filter=3x3 pad=1",
};

struct Signature {
  std::vector<size_t> sizes;
  std::vector<size_t> offsets;  // on AMD, where we pack the arguments ourselves
  int64_t most_threads = 1024;
};

Signature signature_in_code_object(const std::string& code, const std::string& name) {
  Signature signature;
  for (const Json& kernel : metadata_in_code_object(code)["amdhsa.kernels"].items()) {
    if (kernel[".name"].text() != name) continue;
    signature.most_threads = kernel[".max_flat_workgroup_size"].integer();
    for (const Json& argument : kernel[".args"].items()) {
      if (argument[".value_kind"].text().starts_with("hidden_")) continue;
      signature.sizes.push_back(argument[".size"].integer());
      signature.offsets.push_back(argument[".offset"].integer());
    }
  }
  return signature;
}

Signature signature_in_ptx(const std::string& ptx, const std::string& name) {
  const size_t start = ptx.find(".entry " + name + "(");
  const std::string head = ptx.substr(start, ptx.find('{', start) - start);
  const std::regex parameter(R"(\.param .*\.[bsuf](\d+) .*_param_\d+(?:\[(\d+)\])?)");
  Signature signature;
  for (std::sregex_iterator found(head.begin(), head.end(), parameter), end; found != end; ++found) {
    signature.sizes.push_back(std::stoul((*found)[1]) / 8 * ((*found)[2].matched ? std::stoul((*found)[2]) : 1));
  }
  if (std::smatch bound; std::regex_search(head, bound, std::regex(R"(\.maxntid (\d+))"))) {
    signature.most_threads = std::stoi(bound[1]);
  }
  return signature;
}

class EveryTemplate : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    try {
      compiler_ = open_compiler(device.target);
    } catch (const InputError& error) {
      TEMPER_SKIP_WITHOUT_COMPILER(error.what());
    }
  }

  CompiledKernel expect_launchable(const Kernel& kernel, const Problem& problem) const {
    SCOPED_TRACE(kernel.text() + " on " + problem.text());
    const Binding binding(kernel, problem, device);
    CompiledKernel compiled;
    EXPECT_NO_THROW(compiled = CodeCache().find_or_compile(*compiler_, generate_source(binding)));
    if (compiled.code.empty()) return compiled;
    for (const Launch& launch : plan_launches(binding).launches) {
      const bool amd = device.target.is_amd();
      const Signature signature =
          amd ? signature_in_code_object(compiled.code, launch.kernel) : signature_in_ptx(compiled.ptx, launch.kernel);
      EXPECT_EQ(launch.arguments.sizes, signature.sizes);
      if (amd) {
        EXPECT_EQ(launch.arguments.offsets, signature.offsets);
      }
      EXPECT_LE(volume(launch.shape.block), signature.most_threads);
      const auto resources = std::ranges::find(compiled.resources, launch.kernel, &KernelResources::kernel);
      EXPECT_LE(resources->lds_bytes + launch.shape.lds_bytes, device.target.lds_bytes);
    }
    return compiled;
  }

  /// The exceptions that docs/devices.md lists.
  bool is_known_to_spill(const std::string& name) const {
    const std::string compiler = compiler_->version();
    if (name == "conv_direct" || name == "conv_implicit") return compiler.starts_with("hipRTC 5.2.");
    return name == "attention_mma" && compiler.starts_with("hipRTC 5.7.");
  }

  const DeviceInfo device = DeviceInfo::typical(Target::parse(GetParam()));

 private:
  std::unique_ptr<Compiler> compiler_;
};

INSTANTIATE_TEST_SUITE_P(Jit, EveryTemplate, testing::Values("gfx90a", "gfx942", "gfx950", "sm_90a"),
                         [](const auto& info) { return info.param; });

TEST_P(EveryTemplate, CompilesAndFitsItsLaunches) {
  const Catalog catalog;
  for (const auto& tmpl : catalog.templates()) {
    if (std::ranges::none_of(tmpl->targets, [&](const auto& name) { return device.target.matches(name); })) continue;
    const SpaceDefinition definition(tmpl);
    std::vector<Problem> served;
    for (const char* text : sample_problems) {
      const Problem problem = Problem::parse(text);
      if (&problem.operation() != tmpl->operation || !default_kernel(definition, problem, device)) continue;
      served.push_back(problem);
    }
    ASSERT_FALSE(served.empty()) << tmpl->name << " serves no sample problem";

    const CompiledKernel usual = expect_launchable(*default_kernel(definition, served.front(), device), served.front());
    EXPECT_EQ(usual.slowdown, "") << tmpl->name;
    if (!is_known_to_spill(tmpl->name)) {
      EXPECT_THAT(usual.resources, testing::Each(testing::Field(&KernelResources::spill_bytes, 0))) << tmpl->name;
    }

    const CandidateSpace space(definition, served.back(), device);
    expect_launchable(space.kernel(space.points().at(std::mt19937()() % space.points().size())), served.back());
  }
}

using AttentionDefaults = EveryTemplate;

INSTANTIATE_TEST_SUITE_P(Jit, AttentionDefaults, testing::Values("gfx1100", "gfx1201"),
                         [](const auto& info) { return info.param; });

// RDNA has half of CDNA's registers, and these heads come closest to using them all.
TEST_P(AttentionDefaults, DoNotSpill) {
  if (is_known_to_spill("attention_mma")) TEMPER_SKIP_WITHOUT_COMPILER("this hipRTC is too old");
  const SpaceDefinition definition(Catalog().find("attention_mma"));
  for (const std::string head_dim : {"128", "256"}) {
    const Problem problem =
        Problem::parse("op=attention dtype=fp16 bias=fp32 heads=8 seq_q=1024 seq_k=1024 head_dim=" + head_dim);
    const CompiledKernel compiled = expect_launchable(*default_kernel(definition, problem, device), problem);
    EXPECT_THAT(compiled.resources, testing::Each(testing::Field(&KernelResources::spill_bytes, 0))) << head_dim;
  }
}

}  // namespace
}  // namespace temper
