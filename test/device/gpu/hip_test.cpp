#include <array>
#include <set>
#include <thread>

#include <unistd.h>

#include "device/gpu/gpu_fixture.h"
#include "device/gpu/hardware.h"
#include "jit/compiler.h"
#include "measure/stopwatch.h"
#include "space/generate.h"

namespace temper {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

constexpr const char* kernel_text = R"(
extern "C" __global__ __launch_bounds__(128) void add(short step, int* values, int count) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) values[index] += step;
})";

class Hip : public StandInTest {
 protected:
  Hip() : StandInTest(STAND_IN_HIP, "TEMPER_HIP", "TEMPER_CUDA") {}

  static int selected_gpu() {
    int gpu = -1;
    call_in<int>(STAND_IN_HIP, "hipGetDevice", &gpu);
    return gpu;
  }

 private:
  ScopedVariable real_hiprtc_{"STAND_IN_HIPRTC", environment("TEMPER_HIPRTC").value_or("")};
  ScopedVariable hiprtc_{"TEMPER_HIPRTC", STAND_IN_HIP};
};

/// The second GPU, with a kernel that adds to the first three of four zeros.
class HipKernel : public Hip {
 protected:
  void SetUp() override {
    KernelSource source = builtin_source("temper/core.h", Target::parse("gfx90a"), {"add"});
    source.text += kernel_text;
    code_ = open_compiler(source.target)->compile(source).code;
    open();
  }

  void TearDown() override {
    close();
    Hip::TearDown();
  }

  void open() {
    device_ = open_named("hip:1");
    module_ = device_->load(code_);
    values_ = device_->allocate(4 * sizeof(int));
    device_->fill(values_, 0, 4 * sizeof(int), nullptr);
  }

  void close() {
    if (device_) device_->release(values_);
    module_.reset();
    device_.reset();
  }

  Device& device() { return *device_; }
  Module& module() { return *module_; }

  void add(short step, Stream stream, const LaunchShape& shape = {.grid = {2, 1, 1}, .block = {2, 1, 1}}) {
    struct {
      short step;
      void* values;
      int count;
    } arguments = {step, values_, 3};
    module().function("add").launch(shape, {.packed = std::as_writable_bytes(std::span(&arguments, 1))}, stream);
  }

  std::array<int, 4> values() {
    std::array<int, 4> values{};
    device().download(values.data(), values_, sizeof values, device().stream());
    return values;
  }

  void expect_timing_works() {
    const auto ones = device().capture([&](Stream stream) { add(1, stream); });
    const auto tens = device().capture([&](Stream stream) { add(10, stream); });
    EXPECT_THAT(values(), testing::Each(0));
    const std::array graphs = {ones.get(), tens.get(), ones.get()};
    EXPECT_THAT(device().time(graphs), testing::AllOf(testing::SizeIs(3), testing::Each(testing::Gt(0))));
    EXPECT_THAT(values(), ElementsAre(12, 12, 12, 0));
  }

 private:
  std::string code_;
  std::unique_ptr<Device> device_;
  std::unique_ptr<Module> module_;
  void* values_ = nullptr;
};

TEST_F(Hip, DescribesItsGpus) {
  const DriverReport report = survey_drivers().at(0);
  EXPECT_THAT(report.library, HasSubstr("(HIP 7.0.51831)"));
  ASSERT_EQ(report.devices.size(), 2);
  const DeviceInfo& info = report.devices[1].info;
  EXPECT_EQ(info.id(), "gfx90a-4cu");
  EXPECT_EQ(info.model, "Stand-in MI210");
  EXPECT_EQ(info.l2_bytes, 8192);
  EXPECT_EQ(info.memory_bytes, int64_t{4} << 30);
}

TEST_F(Hip, ResolvesNames) {
  const auto named = [](const char* name) { return Field(&FoundDevice::name, name); };
  EXPECT_THAT(find_devices("auto"), ElementsAre(named("hip:0")));
  EXPECT_THAT(find_devices("all"), ElementsAre(named("hip:0"), named("hip:1")));
  EXPECT_THAT(find_devices("HIP:1, hip,hip:1,emu:gfx942"),
              ElementsAre(named("hip:1"), named("hip:0"), named("emu:gfx942")));
  EXPECT_THAT([] { find_devices("hip:2"); }, throws<InputError>("there is no hip:2; this machine has hip:0, hip:1"));
  EXPECT_THAT([] { find_devices("hpi:0"); }, throws<InputError>("did you mean 'hip:0'"));
  EXPECT_THAT([] { find_devices("cuda:0"); }, throws<InputError>("TEMPER_CUDA is 'none'"));
  for (const char* name : {"", ",", "hip:", "hip:-1", "hip:0x", "hip:99999999999", "emu:sm_100", "emu:"}) {
    EXPECT_THROW(find_devices(name), InputError) << name;
  }
}

TEST_F(Hip, WithoutGpusAutoIsTheEmulator) {
  if (const auto sign = gpu::sign_of_amd_gpu()) GTEST_SKIP() << *sign;
  const ScopedVariable none("STAND_IN_GPUS", "0");
  EXPECT_EQ(find_devices("auto").at(0).name, "emu:gfx90a");
  EXPECT_THAT([] { find_devices("hip"); }, throws<InputError>("HIP finds no GPU"));
}

TEST_F(Hip, AGpuThatCannotBeUsedIsNoReasonToEmulate) {
  const auto expect_refusal = [](const char* variable, const char* value, const std::string& cause) {
    const ScopedVariable fault(variable, value);
    for (const char* name : {"auto", "all"}) EXPECT_THAT([&] { find_devices(name); }, throws<DeviceError>(cause));
    EXPECT_EQ(find_devices("emu:gfx90a").size(), 1);
    const ScopedVariable hidden("HIP_VISIBLE_DEVICES", "-1");
    EXPECT_EQ(find_devices("auto").at(0).name, "emu:gfx90a");
  };
  expect_refusal("STAND_IN_ARCH", "abacus", "abacus");
  expect_refusal("TEMPER_HIP", "libm.so.6", "lacks hipGetDeviceCount");
  expect_refusal("TEMPER_HIP", "/nowhere/libamdhip64.so", "does not load");
}

TEST(Hardware, ShowsInDeviceFilesOrOnThePciBus) {
  const TemporaryFolder root;
  const auto plug_in = [&](const std::string& slot, const char* vendor, const char* kind) {
    write_file_atomically(root / "sys/bus/pci/devices" / slot / "vendor", vendor);
    write_file_atomically(root / "sys/bus/pci/devices" / slot / "class", kind);
  };
  const auto signs = [&] {
    return gpu::sign_of_amd_gpu(root.path()).value_or("none") + ", " +
           gpu::sign_of_nvidia_gpu(root.path()).value_or("none");
  };
  EXPECT_EQ(signs(), "none, none");
  plug_in("0000:01:00.0", "0x10de\n", "0x068000\n");  // an NVSwitch
  plug_in("0000:02:00.0", "0x1002\n", "0x040300\n");  // sound
  plug_in("0000:03:00.0", "0x1a03\n", "0x030000\n");  // a server's console
  write_file_atomically(root / "dev/nvidiactl", "");
  EXPECT_EQ(signs(), "none, none");
  plug_in("0000:04:00.0", "0x1002\n", "0x120000\n");
  plug_in("0000:05:00.0", "0x10de\n", "0x030200\n");
  EXPECT_EQ(signs(), "PCI device 0000:04:00.0 is an AMD GPU, PCI device 0000:05:00.0 is an NVIDIA GPU");
  write_file_atomically(root / "dev/kfd", "");
  write_file_atomically(root / "dev/nvidia3", "");
  EXPECT_THAT(signs(), testing::MatchesRegex(".*/dev/kfd exists, .*/dev/nvidia3 exists"));
}

TEST_F(Hip, AnotherLibraryIsRefusedByName) {
  const ScopedVariable other("TEMPER_HIP", "libm.so.6");
  EXPECT_THAT(survey_drivers().at(0).obstacle, HasSubstr("lacks hipGetDeviceCount"));
}

TEST_F(Hip, MovesMemory) { expect_memory_works(*open_named("hip:1")); }

TEST_F(Hip, LeavesTheCallersGpuSelected) {
  open_named("hip:0");
  expect_memory_works(*open_named("hip:1", Context::callers));
  EXPECT_EQ(selected_gpu(), 0);
  open_named("hip:1");
  EXPECT_EQ(selected_gpu(), 1);
}

TEST_F(Hip, TheProgramTunesOnTwoGpus) {
  const TemporaryFolder folder;
  const ScopedVariable cache("TEMPER_CACHE", folder / "cache");
  write_file_atomically(folder / "sizes.yaml",
                        "problems: [{op: gemm, dtype: fp16, layout: TN, m: [40, 64], n: 24, k: 64}]");
  const ProgramResult tuned =
      run_program({TEMPER_PROGRAM, "tune", folder / "sizes.yaml", "--device", "hip:0,hip:1", "--template", "gemm_mma",
                   "--budget", "2", "--results", folder.path(), "--logic", folder / "logic"});
  ASSERT_TRUE(tuned.succeeded()) << tuned.output;

  const ProgramResult selected = run_program({TEMPER_PROGRAM, "select", "op=gemm dtype=fp16 layout=TN m=40 n=24 k=64",
                                              "--device", "hip:1", "--logic", folder / "logic"});
  EXPECT_THAT(selected.output, testing::AllOf(HasSubstr("gemm_mma"), HasSubstr("exact")));
}

TEST_F(HipKernel, RunsFromAnyThread) {
  add(5, nullptr);
  std::thread([&] { add(2, device().stream()); }).join();
  EXPECT_THAT(values(), ElementsAre(7, 7, 7, 0));
}

TEST_F(HipKernel, IsTimedInGraphs) { expect_timing_works(); }

TEST_F(HipKernel, IsTimedWithoutGraphsInHip5) {
  const ScopedVariable version("STAND_IN_VERSION", "50731921");
  close();
  open();
  expect_timing_works();
}

TEST_F(HipKernel, TimesIncludeNoWriteBackOfTheCaches) {
  const ScopedVariable fence("STAND_IN_FENCE_MS", "1000");
  const auto nothing = device().repeat([](Stream) {});
  EXPECT_THAT(device().time(std::array{nothing.get()}), ElementsAre(0));
}

TEST_F(HipKernel, EachRunOfPlainLaunchesIsQueuedWholeBeforeItStarts) {
  const auto ones = device().repeat([&](Stream stream) { add(1, stream); });
  device().time(std::array{ones.get(), ones.get()});
  call_in<const char*>(STAND_IN_HIP, "stand_in_calls");
  device().time(std::array{ones.get(), ones.get()});
  EXPECT_THAT(call_in<const char*>(STAND_IN_HIP, "stand_in_calls"),
              testing::ContainsRegex("(AddCallback.*EventRecord.*LaunchKernel.*EventRecord.*){2}"));
}

/// Launches nothing, and notes the copy of the operands that each run was given.
class Witness final : public Executable {
 public:
  int64_t workspace_bytes() const override { return 0; }
  std::span<const int64_t> alignments() const override { return {}; }
  void run(const RunArguments& arguments, Stream /*stream*/) const override { copies.push_back(arguments.buffers[0]); }

  mutable std::vector<void*> copies;
};

TEST_F(Hip, TheStopwatchUsesNoGraphAndRepeatsNoCopyThatMayBeInACache) {
  const ScopedVariable version("STAND_IN_VERSION", "60342134");
  const ScopedVariable l2("STAND_IN_L2", "24576");
  constexpr size_t copies = 16 * 24576 / (3 * 512) + 1;  // twice as many as a graph has launches
  const auto device = open_named("hip:0");
  Harness harness(*device);
  Stopwatch stopwatch(harness, Problem::parse("op=elementwise dtype=fp32 function=add size=128"));
  const auto witness = std::make_shared<Witness>();
  call_in<const char*>(STAND_IN_HIP, "stand_in_calls");
  while (witness->copies.size() <= copies) stopwatch.time_together({witness});

  EXPECT_THAT(call_in<const char*>(STAND_IN_HIP, "stand_in_calls"), testing::Not(HasSubstr("hipGraphLaunch")));
  EXPECT_EQ(std::set(witness->copies.begin(), witness->copies.begin() + copies).size(), copies);
  EXPECT_EQ(witness->copies[copies], witness->copies[0]);
}

TEST_F(HipKernel, StreamOutlivesAFailedCapture) {
  EXPECT_THROW(device().capture([&](Stream stream) { add(1, stream, {.grid = {0, 1, 1}}); }), DeviceError);
  expect_timing_works();
}

TEST_F(HipKernel, LimitsAreNamed) {
  Function& function = module().function("add");
  EXPECT_EQ(function.prepare({.block = {128, 1, 1}, .lds_bytes = 20000}).resident_blocks, 3 * 4);
  EXPECT_THAT([&] { function.prepare({.block = {64, 4, 1}}); }, throws<DeviceError>("allow 1 to 128"));
  EXPECT_THAT([&] { function.prepare({.lds_bytes = 65537}); }, throws<DeviceError>("gfx90a has 65536"));
  EXPECT_THAT([&] { function.prepare({.cluster = {2, 1, 1}}); }, throws<DeviceError>("need an NVIDIA GPU"));
  const LaunchShape too_wide = {.grid = {1 << 25, 1, 1}, .block = {128, 1, 1}};
  EXPECT_THAT([&] { add(1, nullptr, too_wide); }, throws<DeviceError>("2^32 - 1 threads"));
  EXPECT_THAT([&] { module().function("absent"); }, throws<DeviceError>("cannot find the kernel 'absent'"));
  EXPECT_THAT([&] { device().load("not a code object"); }, throws<DeviceError>("cannot load"));
}

class RealHip : public testing::Test {
 protected:
  void SetUp() override {
    if (access("/dev/kfd", F_OK) == 0) GTEST_SKIP() << "this machine has AMD's driver";
  }
};

// The library must have every function that we bind, and tell its version before it has a GPU.
TEST_F(RealHip, FindsNoGpu) {
  const DriverReport report = survey_drivers().at(0);
  EXPECT_THAT(report.library, testing::ContainsRegex(R"(\(HIP [5-9]\.[0-9]+\.[0-9]+\))")) << report.obstacle;
  EXPECT_THAT(report.devices, testing::IsEmpty());
  EXPECT_THAT(report.obstacle, HasSubstr("HIP finds no GPU; /dev/kfd is missing"));
}

// In a process of its own, since conda-forge's HIP needs the C++ library that came with it.
TEST_F(RealHip, NorDoesTheOneBesideHiprtc) {
  const fs::path folder = fs::path(environment("TEMPER_HIPRTC").value_or("")).parent_path();
  if (!fs::exists(folder / "libamdhip64.so")) TEMPER_SKIP_WITHOUT_COMPILER("TEMPER_HIPRTC names no second ROCm");
  const ScopedVariable hip("TEMPER_HIP", folder / "libamdhip64.so");
  const ScopedVariable libraries("LD_LIBRARY_PATH", folder);
  const ProgramResult result = run_program({fs::read_symlink("/proc/self/exe"), "--gtest_filter=RealHip.FindsNoGpu"});
  EXPECT_THAT(result.output, HasSubstr("[  PASSED  ] 1 test"));
}

// A wheel cannot hold links, so it has each library once, under its SONAME.
TEST(RocmFromPip, IsFoundInTheActiveEnvironmentAndCompiles) {
  const fs::path installed = fs::path(environment("TEMPER_HIPRTC").value_or("")).parent_path();
  if (!fs::exists(installed / "libhiprtc.so.6")) TEMPER_SKIP_WITHOUT_COMPILER("TEMPER_HIPRTC names no ROCm 6");
  const TemporaryFolder root;
  const fs::path wheel = root / "lib/python3.12/site-packages/_rocm_sdk_core/lib";
  fs::create_directories(wheel);
  for (const fs::path& file : fs::directory_iterator(installed)) {
    const std::string name = file.filename();
    if (name == "libhiprtc.so.6" || (name.starts_with("libamd_comgr") && file.stem().extension() == ".so")) {
      fs::copy_file(file, wheel / name);
    } else if (!name.starts_with("libhiprtc.") && !name.starts_with("libamd_comgr")) {
      fs::create_symlink(file, wheel / name);
    }
  }
  const ScopedVariable python("VIRTUAL_ENV", root.path());
  const ScopedVariable unnamed("TEMPER_HIPRTC", "");
  const ScopedVariable cache("TEMPER_CACHE", root / "cache");
  EXPECT_THAT(rocm_library_folders(), testing::Contains(wheel));
  const ScopedVariable first("ROCM_PATH", fs::exists("/opt/rocm") ? wheel.parent_path() : "");
  const ProgramResult result =
      run_program({TEMPER_PROGRAM, "compile", "op=elementwise dtype=fp32 function=add size=64", "--arch", "gfx942"});
  EXPECT_TRUE(result.succeeded()) << result.output;
  EXPECT_THAT(run_program({TEMPER_PROGRAM, "devices"}).output, HasSubstr("hipRTC 6 of "));
}

}  // namespace
}  // namespace temper
