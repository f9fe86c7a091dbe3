// `temper export`, and what users then do with its files.
#include "cli/sandbox.h"
#include "device/gpu/stand_in_code.h"
#include "environment.h"
#include "jit/code_cache.h"
#include "logic/bundle.h"
#include "temper/temper.hpp"

namespace temper {
namespace {

class Export : public Sandbox {
 protected:
  static constexpr const char* small_gemm = "op=gemm dtype=fp32 layout=NN m=64 n=48 k=128";

  Ending shell(const std::string& script) { return finish(start("", {"sh", "-ec", script})); }

  void remove_compilers() {
    variables = {
        {"TEMPER_HIPRTC", "none"}, {"TEMPER_NVRTC", "none"}, {"CXX", "no-such-compiler"}, {"TEMPER_CACHE", "no-cache"}};
  }

  void use_real_compilers() { variables.clear(); }

  void use_stand_in_hip() {
    variables = {{"TEMPER_HIP", STAND_IN_HIP},
                 {"TEMPER_HIPRTC", STAND_IN_HIP},
                 {"STAND_IN_HIPRTC", environment("TEMPER_HIPRTC").value_or("")}};
  }

  static std::optional<std::string> lack_of_compiler(const char* arch) try {
    open_compiler(Target::parse(arch));
    return std::nullopt;
  } catch (const InputError& error) {
    return error.what();
  }

  static std::optional<std::string> lack_of_assembler(const char* arch) {
    for (const char* tool : {"clang-19", "ld.lld-19", "llvm-objdump-19", "make"}) {
      if (!find_program(tool)) return fmt::format("{} is missing", tool);
    }
    return lack_of_compiler(arch);
  }

  /// As new as the disassembler, whose syntax an older one may not know.
  static std::string assembler() { return find_program("llvm-objdump-22") ? "clang-22" : "clang-19"; }

  /// A code object's instructions with their encodings, its metadata, and the target in its header.
  std::string contents(const std::string& file) {
    const Ending ending =
        shell(fmt::format("llvm-objdump-19 -d --no-leading-addr {0} | tail -n +4 | sed -E 's|// [0-9A-F]+:||'; "
                          "llvm-readelf-19 --notes {0};"
                          "llvm-readelf-19 -h {0} | grep -E 'ABI|Flags'",
                          file));
    EXPECT_TRUE(ending.out.find("s_endpgm") < ending.out.rfind("amdhsa.kernels")) << file << ending.err;
    return ending.out;
  }

  /// Each kernel's descriptor, but for the distance to its code, which is checked here.
  std::map<std::string, std::string> descriptors(const std::string& file) {
    const Ending symbols =
        shell(fmt::format("llvm-objcopy-19 -O binary -j .rodata {0} rodata; llvm-nm-19 -Dn {0}", file));
    std::map<std::string, int64_t> addresses;
    std::vector<std::string> kernels;
    for (const std::string& line : split(symbols.out, "\n")) {
      const std::string name = split(line, " ").back();
      addresses[name] = std::stoll(line, nullptr, 16);
      if (name.ends_with(".kd")) kernels.push_back(name.substr(0, name.size() - 3));
    }
    std::map<std::string, std::string> found;
    for (const std::string& kernel : kernels) {
      std::string bytes = read("rodata").substr(64 * found.size(), 64);
      int64_t distance = 0;
      std::memcpy(&distance, &bytes.at(16), sizeof distance);
      EXPECT_EQ(addresses[kernel + ".kd"] + distance, addresses[kernel]) << kernel;
      found[kernel] = bytes.erase(16, sizeof distance);
    }
    return found;
  }
};

TEST_F(Export, ARecordedApplicationIsTunedBundledAndRerunWithNoCompiler) {
  const std::string application = TEMPER_EXAMPLES "/gemm_example";
  variables["TEMPER_CACHE"] = "cache";
  ASSERT_THAT(shell("mkdir logic; TEMPER_RECORD=seen.yaml " + application + " logic emu:gfx90a"),
              ExitsSaying(0, "default kernel"));
  ASSERT_THAT(temper("tune seen.yaml --device emu:gfx90a --budget 1 --template gemm_tiled"), Exits(0));
  ASSERT_THAT(temper("export --to bundle -o out/app.bundle"), ExitsSaying(0, "tuned code for 1 of 1 winning"));

  const Bundle bundle(folder / "out/app.bundle");
  std::set<std::string> cached;
  for (const fs::path& file : find_files(folder / "cache", ""))
    cached.insert(deserialize(read_file(file)).value().code);
  for (const auto& [key, index] : bundle.section(0).code) EXPECT_TRUE(cached.contains(bundle.code(index)));

  remove_compilers();
  EXPECT_THAT(shell(application + " logic emu:gfx90a"), ExitsSaying(1, "cannot compile"));
  EXPECT_THAT(shell(application + " out/app.bundle emu:gfx90a"), ExitsSaying(0, "exact kernel: gemm_tiled"));
  EXPECT_FALSE(exists("no-cache"));
  EXPECT_THAT(temper("select op=gemm dtype=fp32 layout=NN m=3 n=5 k=7 --logic out/app.bundle --device emu:gfx90a"),
              ExitsSaying(0, "match      default"));
  EXPECT_THAT(shell("truncate -s -9 out/app.bundle; " + application + " out/app.bundle emu:gfx90a"),
              ExitsSaying(1, "out/app.bundle: this bundle is damaged"));
}

TEST_F(Export, ABundleHasTheVerifiedCodeEvenAfterTheCompilerHasChanged) {
  write("cxx", "#!/bin/sh\n[ \"$1\" = -dumpfullversion ] && exec echo $RELEASE\nexec " TEMPER_CXX " \"$@\"\n");
  fs::permissions(folder / "cxx", fs::perms::owner_all);
  variables.insert({{"TEMPER_CACHE", "cache"}, {"CXX", folder / "cxx"}, {"RELEASE", "1.0"}});
  ASSERT_THAT(temper("tune op=elementwise dtype=fp32 function=add size=99 --device emu:gfx90a --budget 1"), Exits(0));
  variables["RELEASE"] = "2.0";
  EXPECT_THAT(temper("export --to bundle -o b"), ExitsSaying(0, "tuned code for 1 of 1"));
  fs::remove_all(folder / "cache");
  EXPECT_THAT(temper("export --to bundle -o b"), ExitsSaying(0, "tuned code for 0 of 1"));
}

TEST_F(Export, ABundleRunsUntunedSizesOnItsDefaults) {
  ASSERT_THAT(temper("export op=elementwise dtype=fp32 function=max size=4096 --arch emu:gfx1100 --to bundle -o b"),
              Exits(0));
  remove_compilers();
  EXPECT_THAT(shell(TEMPER_EXAMPLES "/elementwise_example_cpp b emu:gfx1100"), ExitsSaying(0, "0 of 1002"));
}

TEST_F(Export, ABundleIsCrossCompiledForSeveralArchitectures) {
  for (const char* arch : {"gfx942", "sm_90a"}) {
    if (const auto lack = lack_of_compiler(arch)) TEMPER_SKIP_WITHOUT_COMPILER(*lack);
  }
  use_real_compilers();
  ASSERT_THAT(temper("export op=elementwise dtype=bf16 function=add size=99 --arch gfx942,sm_90a --to bundle -o b"),
              Exits(0));
  const Bundle bundle(folder / "b");
  std::vector<int> machines;
  for (size_t i = 0; i < bundle.headings().size(); ++i)
    machines.push_back(
        static_cast<uint8_t>(bundle.code(bundle.section(i).code.begin()->second).at(offsetof(Elf64_Ehdr, e_machine))));
  EXPECT_THAT(machines, ElementsAre(EM_AMDGPU, EM_CUDA));
}

TEST_F(Export, ABundleCarriesAUsersOwnOperation) {
  write("mine/triple.yaml", R"yaml(
name: triple
op: custom
source: triple.hip
fields: {count: size}
buffers:
  x: {type: "'fp32'", extents: [count]}
  y: {type: "'fp32'", extents: [count], output: true}
flops: [count]
reference: default
parameters: {threads: [32, 64]}
launches: {kernel: triple, grid: ["cdiv(count, threads)"], block: [threads], args: [problem]}
)yaml");
  write("mine/triple.hip", R"(extern "C" __global__ void triple(Problem p) {
  const long long i = blockIdx.x * cfg::threads + threadIdx.x;
  if (i < p.count) p.y[i] = 3 * p.x[i];
})");
  ASSERT_THAT(temper("tune op=triple count=100 --templates mine --device emu:gfx90a --budget 1"), Exits(0));
  fs::remove_all(folder / "mine");
  ASSERT_THAT(temper("export --to bundle -o b"), ExitsSaying(0, "triple: 1 tuned problem"));

  const ScopedVariable no_compiler("CXX", "no-such-compiler");
  const Library library((folder / "b").c_str(), "emu:gfx90a");
  const std::array<float, 3> x = {1, 2, 3};  // the emulator's memory is the host's
  std::array<float, 3> y{};
  library.plan("op=triple count=3").run({x.data(), y.data()});
  EXPECT_THAT(y, ElementsAre(3, 6, 9));
}

TEST_F(Export, SourceAndALauncherComputeTheRightProductInOneProgramWithOnlyHip) {
  if (const auto lack = lack_of_compiler("gfx90a")) TEMPER_SKIP_WITHOUT_COMPILER(*lack);
  use_stand_in_hip();
  ASSERT_THAT(temper(fmt::format("tune {} --device hip:0 --budget 1 --template gemm_tiled", small_gemm)), Exits(0));
  ASSERT_THAT(temper("export --to source -o out --namespace mine"), Exits(0));
  ASSERT_THAT(temper("export op=gemm dtype=fp32 layout=NN m=3 n=3 k=3 --to kernel -o out --namespace one"), Exits(0));
  write("main.cpp", R"(
#include <cstdio>
#include "out/launcher.cpp"
#include "out/mine.cpp"

int main() {
  alignas(256) static float a[8] = {1, 2, 3, 4, 5}, b[4] = {1, 10, 100, 1000}, d[4], workspace[1 << 16];
  const mine::Plan plan = mine::plan("op=gemm dtype=fp32 layout=NN m=2 n=2 k=2 alpha=other", sizeof workspace);
  for (const float* first : {a, a + 1}) {
    plan.run({first, b, nullptr, d}, {workspace, sizeof workspace}, nullptr, {2, 0});
    if (hipStreamSynchronize(nullptr) != hipSuccess) return 1;
    std::printf("%g %g %g %g\n", d[0], d[1], d[2], d[3]);
  }
  one::plan("out/kernel.co", "op=gemm dtype=float layout=NN m=2 n=2 k=2").run({a, b, nullptr, d}, {workspace, sizeof workspace});
  if (hipStreamSynchronize(nullptr) != hipSuccess) return 1;
  std::printf("%g %g %g %g\n", d[0], d[1], d[2], d[3]);
  try {
    plan.run({a, b, nullptr, d}, {workspace, sizeof workspace});
  } catch (const mine::Failure& failure) {
    std::puts(failure.what());
  }
  for (const char* wrong : {"op=conv", "op=gemm dtype=fp32 layout=NN m=2 n=2", "op=gemm m=x", "op=gemm dtype=fp16 layout=NN m=1 n=1 k=1"}) {
    try {
      mine::plan(wrong);
    } catch (const mine::Failure& failure) {
      std::puts(failure.what());
    }
  }
})");
  remove_compilers();
  const Ending ending =
      shell(TEMPER_CXX " -std=c++17 -idirafter " HIP_INCLUDE_DIR " main.cpp " STAND_IN_HIP " && ./a.out");
  EXPECT_THAT(ending.out, AllOf(StartsWith("62 84 6200 8400\n84 106 8400 10600\n31 42 3100 4200\n"),
                                HasSubstr("alpha=other, and the run has no scalars"),
                                HasSubstr("no conv kernel was exported for gfx90a"), HasSubstr("problem has no 'k'"),
                                HasSubstr("m is 'x', which is not"), HasSubstr("no exported kernel serves it")))
      << ending;
}

TEST_F(Export, AssemblyAssemblesToTheCodeThatWasExported) {
  use_real_compilers();
  for (const char* arch : {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"}) {
    if (const auto lack = lack_of_assembler(arch)) TEMPER_SKIP_WITHOUT_COMPILER(*lack);
    ASSERT_THAT(
        temper(fmt::format("export op=gemm dtype=fp16 layout=TN m=64 n=64 k=4096 --arch {0} --to kernel -o {0}", arch)),
        Exits(0));
    ASSERT_THAT(shell(fmt::format("make -C {} assembled.co CLANG={}", arch, assembler())), Exits(0));
    const std::string assembled = fmt::format("{}/assembled.co", arch);
    const std::string exported = fmt::format("{}/kernel.co", arch);
    EXPECT_TRUE(contents(assembled) == contents(exported)) << arch;
    EXPECT_THAT(descriptors(assembled), AllOf(SizeIs(2), testing::Eq(descriptors(exported)))) << arch;
  }
}

// The stand-in runs a kernel's source on the emulator, and takes its arguments and limits from the code object. So this
// shows that edited assembly loads and is launched rightly, but not what its instructions do.
TEST_F(Export, TheGuideToEditingAssemblyWorks) {
  if (const auto lack = lack_of_assembler("gfx90a")) TEMPER_SKIP_WITHOUT_COMPILER(*lack);
  const std::string page = read_file(TEMPER_SOURCE_DIR "/docs/export.md");
  const size_t start = page.find("```sh\n", page.find("### Editing")) + 6;
  const std::vector<std::string> steps = split(page.substr(start, page.find("```", start) - start), "\n");
  ASSERT_THAT(steps, ElementsAre(StartsWith("temper export"), "cd winner", StartsWith("sed "), StartsWith("make "),
                                 StartsWith("./run ")));

  use_stand_in_hip();
  variables.insert({{"CLANG", assembler()},
                    {"DRIVER", STAND_IN_HIP},
                    {"CXX", TEMPER_CXX},
                    {"CXXFLAGS", "-O0 -idirafter " HIP_INCLUDE_DIR}});
  ASSERT_THAT(temper(steps[0].substr(7)), Exits(0));
  ASSERT_THAT(shell(join({steps[1], steps[2], steps[3]}, "\n")), Exits(0));
  EXPECT_THAT(contents("winner/kernel.co"), Not(HasSubstr("s_setprio 3")));
  EXPECT_THAT(contents("winner/assembled.co"), HasSubstr("s_setprio 3"));

  const std::string original = read("winner/kernel.co");
  const std::string assembled = read("winner/assembled.co");
  write("winner/assembled.co", stand_in::Code{assembled, stand_in::Code::at(original.data()).emulated}.image());
  EXPECT_THAT(shell(steps[1] + "\n" + steps[4]), ExitsSaying(0, "same results"));
  EXPECT_THAT(temper(steps[0].substr(7)), ExitsSaying(2, "may hold your edits"));
}

#ifdef STAND_IN_CUDA
TEST_F(Export, AHopperKernelsLauncherRunsWithOnlyTheCudaDriver) {
  if (const auto lack = lack_of_compiler("sm_90a")) TEMPER_SKIP_WITHOUT_COMPILER(*lack);
  use_real_compilers();
  ASSERT_THAT(temper("export op=gemm dtype=bf16 layout=TN m=512 n=512 k=512 --arch sm_90a --to kernel -o k"),
              ExitsSaying(0, "gemm_hopper"));
  EXPECT_THAT(shell("cd k; make CXX=" TEMPER_CXX " CXXFLAGS=-I" CUDA_INCLUDE_DIR " DRIVER=" STAND_IN_CUDA
                    "; ./run kernel.cubin"),
              ExitsSaying(0, "kernel.cubin: "));
  EXPECT_THAT(shell("k/run missing.cubin"), ExitsSaying(2, "missing.cubin: cannot be read"));
}
#endif

TEST_F(Export, MistakesAreExplainedAndLoseNothing) {
  write("notes.txt", "mine");
  const std::string add = "op=elementwise dtype=fp32 function=add size=9 ";
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"-o b", "needs --to and -o"},
      {"--to bundel -o b", "did you mean 'bundle'"},
      {"--to bundle -o b", "there is no logic to export"},
      {"--to bundle -o b --logic nowhere", "no such logic"},
      {"--to bundle -o b --arch emu:gfx90a", "there is no kernel to export"},
      {add + "--to bundle -o notes.txt --arch emu:gfx90a", "is not a bundle"},
      {add + "--to source -o notes.txt --arch gfx90a", "is not a folder"},
      {add + "--to source -o b --arch emu:gfx90a", "is the emulator"},
      {add + "--to source -o b --arch gfx90a --arch sm_80", "need different drivers"},
      {add + "--to source -o b --arch gfx90a --namespace my-kernels", "cannot be a C++ namespace"},
      {add + "--to kernel -o b --arch gfx90a,gfx942", "one architecture"},
      {"--to kernel -o b --arch gfx90a", "no problem is given"}};
  for (const auto& [words, cause] : mistakes) EXPECT_THAT(temper("export " + words), ExitsSaying(2, cause)) << words;
  EXPECT_EQ(read("notes.txt"), "mine");
  EXPECT_FALSE(exists("b"));
}

}  // namespace
}  // namespace temper
