#include "jit/compiler.h"

#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

#include "environment.h"
#include "jit/disassembly.h"
#include "jit/resources.h"
#include "space/generate.h"

namespace temper {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* kernel_text = R"(#line 1 "mine.hip"
extern "C" __global__ void reverse(float* values) {
  __shared__ float tile[300];
  tile[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = tile[299 - threadIdx.x];
}

// A block this large leaves each thread fewer registers than it has live values.
extern "C" __global__ __launch_bounds__(1024) void hoard(volatile float* values) {
  float kept[160];
  TEMPER_UNROLL
  for (int i = 0; i < 160; ++i) kept[i] = values[i * 1024 + threadIdx.x];
  TEMPER_UNROLL
  for (int i = 0; i < 160; ++i) values[threadIdx.x] = kept[i];
}
)";

KernelSource source_for(const std::string& target, std::vector<std::string> kernels, const std::string& text) {
  KernelSource source = builtin_source("temper/core.h", Target::parse(target), std::move(kernels));
  source.text += text;
  return source;
}

class EachCompiler : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    try {
      compiler_ = open_compiler(target());
    } catch (const InputError& error) {
      TEMPER_SKIP_WITHOUT_COMPILER(error.what());
    }
  }

  static Target target() { return Target::parse(GetParam()); }

  CompiledKernel compile(std::vector<std::string> kernels, const std::string& text = kernel_text) const {
    return compiler_->compile(source_for(GetParam(), std::move(kernels), text));
  }

 private:
  std::unique_ptr<Compiler> compiler_;
};

INSTANTIATE_TEST_SUITE_P(Jit, EachCompiler, testing::Values("gfx90a", "gfx942", "gfx950", "sm_90a", "emu:gfx90a"),
                         [](const auto& info) { return info.param.starts_with("emu") ? "emulator" : info.param; });

TEST_P(EachCompiler, ReportsResourcesAndInstructions) {
  const CompiledKernel compiled = compile({"hoard", "reverse"});
  ASSERT_EQ(compiled.resources.size(), 2);
  const KernelResources& hoard = compiled.resources[0];
  const KernelResources& reverse = compiled.resources[1];
  EXPECT_EQ(hoard.kernel, "hoard");
  EXPECT_EQ(hoard.lds_bytes, 0);
  EXPECT_GT(hoard.spill_bytes, 0);
  EXPECT_EQ(reverse.lds_bytes, 1200);
  EXPECT_EQ(reverse.spill_bytes, 0);
  EXPECT_THAT(reverse.registers, AllOf(testing::Gt(0), testing::Lt(hoard.registers)));

  std::string instructions;
  try {
    instructions = disassemble(compiled, target());
  } catch (const Error& error) {
    TEMPER_SKIP_WITHOUT_COMPILER(error.what());
  }
  EXPECT_THAT(instructions, testing::ContainsRegex(target().is_amd() ? "s_barrier" : "BAR.SYNC|bar.sync"));
  EXPECT_THAT(instructions, Not(HasSubstr("temper-scratch")));
}

TEST_P(EachCompiler, ErrorsNameTheUsersFileAndLine) {
  const auto mistake = [&] { compile({}, "#line 1 \"mine.hip\"\n\n\nint x = undeclared;\n"); };
  EXPECT_THAT(mistake, testing::ThrowsMessage<CompileError>(testing::ContainsRegex("mine.hip[:(]3.*undeclared")));
}

TEST_P(EachCompiler, AMissingKernelIsNamed) {
  EXPECT_THAT([&] { compile({"absent"}, "extern \"C\" __global__ void other() {}\n"); },
              throws<CompileError>("'absent'"));
}

// A CompileError is recorded against the candidate for good. The compiler may fail in any other way, or need no room.
TEST_P(EachCompiler, AFullDiskIsNeverBlamedOnTheSource) {
  constexpr int blamed = 42;
  const auto compile_without_room = [&] {
    const rlimit limit = {2000, 2000};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    try {
      compile({"reverse"});
    } catch (const Error& error) {
      std::fputs(error.what(), stderr);
      _exit(dynamic_cast<const CompileError*>(&error) != nullptr ? blamed : 1);
    }
    _exit(0);
  };
  EXPECT_EXIT(compile_without_room(), std::not_fn(testing::ExitedWithCode(blamed)), "");
}

TEST(Compiler, ATargetThatHiprtcDoesNotKnowIsRefused) {
  EXPECT_THAT([] { open_compiler(Target::parse("gfx19ff"), {"--arch"}); },
              AllOf(throws<InputError>("--arch: hipRTC "), throws<InputError>("cannot compile for gfx19ff; install")));
  EXPECT_THAT(open_compiler(Target::parse("emu:gfx19ff"))->version(), Not(HasSubstr("hipRTC")));
}

TEST(Compiler, MissingOnesSayWhatToDo) {
  const auto opening = [](const char* target) { return [=] { open_compiler(Target::parse(target)); }; };
  const ScopedVariable nvrtc("TEMPER_NVRTC", "libm.so.6");
  EXPECT_THAT(opening("sm_90a"), throws<InputError>("lacks nvrtcCompileProgram"));

  const ScopedVariable misspelt("TEMPER_HIPRTC", "/no/such/libhiprtc.so");
  EXPECT_THAT(opening("gfx90a"), throws<InputError>("TEMPER_HIPRTC names a library that does not load"));
  EXPECT_THAT(opening("emu:gfx90a"), throws<InputError>("TEMPER_HIPRTC names a library that does not load"));

  const ScopedVariable host("CXX", "no-such-compiler");
  EXPECT_THAT(opening("emu:gfx90a"), throws<InputError>("'no-such-compiler' is not on PATH; install g++"));
  EXPECT_THAT(survey_compilers(), testing::Each(testing::Field(&CompilerReport::obstacle, Not(IsEmpty()))));
}

TEST(Compiler, TheEmulatorDoesWithoutHiprtc) {
  const ScopedVariable none("TEMPER_HIPRTC", "none");
  const KernelSource source = source_for("emu:gfx942", {"reverse"}, kernel_text);
  const auto compiler = open_compiler(source.target);
  const CompiledKernel compiled = compiler->compile(source);
  EXPECT_THAT(compiled.code, testing::StartsWith("\177ELF"));
  EXPECT_THAT([&] { disassemble(compiled, source.target); }, throws<Error>("hipRTC knows gfx942"));
  EXPECT_THROW(compiler->compile({source.target, "mistake"}), CompileError);
}

TEST(Compiler, TheEmulatorRefusesWhatTheGpuCouldNotRun) {
  const KernelSource source = source_for("emu:gfx90a", {"greedy"}, R"(
extern "C" __global__ void greedy(int* values) {
  __shared__ int tile[16385];
  tile[values[0]] = 1;
  __syncthreads();
  values[0] = tile[values[1]];
})");
  EXPECT_THAT([&] { open_compiler(source.target)->compile(source); }, throws<CompileError>("local memory"));
}

TEST(Resources, ACodeObjectThatIsCutShortIsAnError) {
  const KernelSource source = source_for("gfx90a", {}, "extern \"C\" __global__ void empty() {}\n");
  const std::string code = open_compiler(source.target)->compile(source).code;
  EXPECT_EQ(resources_in_code_object(code).at(0).kernel, "empty");
  for (const size_t size : {size_t{0}, size_t{10}, size_t{64}, code.size() / 2}) {
    EXPECT_THROW(resources_in_code_object(code.substr(0, size)), Error) << size;
  }
}

TEST(Resources, AKernelsStackCountsAsSpilledButNotThatOfAFunctionItCalls) {
  const std::string log = R"(ptxas info    : Compiling entry function 'gemm' for 'sm_90a'
ptxas info    : Function properties for gemm
ptxas         .     16 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
ptxas info    : Used 168 registers, used 2 barriers, 16 bytes cumulative stack size, 128 bytes smem
ptxas info    : Function properties for helper
ptxas         .     99 bytes stack frame, 99 bytes spill stores, 0 bytes spill loads
)";
  EXPECT_THAT(resources_in_ptxas_log(log), testing::ElementsAre(testing::FieldsAre("gemm", 168, 0, 128, 16)));
  EXPECT_EQ(slowdown_in_ptxas_log(log), "");
  EXPECT_EQ(slowdown_in_ptxas_log(log + "ptxas info    : (C7510) serialized\nmore"), "(C7510) serialized");
}

}  // namespace
}  // namespace temper
