// What a server that meets ever new sizes keeps.
#include <set>

#include <gmock/gmock.h>

#include "device/idle_device.h"
#include "logic/made_up_logic.h"
#include "runtime/blas_plans.h"
#include "runtime/module_cache.h"

namespace temper {
namespace {

/// Its code is a name, and a launch stays queued until all streams are waited for. Any stream but null is capturing.
class PaperDevice final : public IdleDevice {
 public:
  std::unique_ptr<Module> load(std::string_view code) override { return std::make_unique<Code>(*this, code); }
  bool is_capturing(Stream stream) override { return stream != nullptr; }
  void synchronize_all() override { queued.clear(); }

  std::set<std::string> loaded;
  std::set<std::string> queued;

 private:
  class Code final : public Module, Function {
   public:
    Code(PaperDevice& device, std::string_view name) : device_(device), name_(name) { device.loaded.insert(name_); }
    ~Code() override {
      EXPECT_FALSE(device_.queued.contains(name_)) << name_ << " was unloaded under its launch";
      device_.loaded.erase(name_);
    }
    Function& function(const std::string&) override { return *this; }
    Occupancy prepare(const LaunchShape&) override { return {1, 1}; }
    void launch(const LaunchShape&, const KernelArguments&, Stream) override { device_.queued.insert(name_); }

   private:
    PaperDevice& device_;
    std::string name_;
  };
};

TEST(ModuleCache, UnloadsOnlyWhatNoPlanGraphOrLaunchNeeds) {
  PaperDevice device;
  ModuleCache modules(device, {.permanent = 1, .idle = 4});
  const Problem problem = gemm("dtype=fp32 layout=NN m=4 n=4 k=4");
  const Kernel kernel = tiled_kernel("tile_m=16 tile_n=16 split_k=1", "dtype=fp32 layout=NN");
  const std::array<void*, Operation::most_buffers> buffers{};
  const auto run = [&](const std::string& name, Stream stream = nullptr) {
    auto executable = modules.load(name, Binding(kernel, problem, device.info()), [&] { return name; });
    executable->run({buffers, problem.scalars()}, stream);
    return executable;
  };

  run("first");
  run("captured", &device);
  const std::unique_ptr<Executable> held = run("held");
  for (int length = 10; length < 100; ++length) {
    run("often");
    run(std::to_string(length));
    ASSERT_LE(device.loaded.size(), 3 + 4);
  }
  EXPECT_THAT(device.loaded, testing::IsSupersetOf({"first", "captured", "held", "often", "99"}));
  device.synchronize_all();
}

TEST(BlasPlans, DropThoseThatAreNoLongerCalled) {
  const auto runtime = std::make_shared<Runtime>(std::vector<Logic>(), find_devices("emu:gfx90a").at(0));
  BlasPlans plans(4);
  const auto find = [&](int64_t ldc) {
    return std::weak_ptr(
        plans.find({TEMPER_FP32, TEMPER_FP32, 'N', 'N', 2, 2, 2, 3, 2, ldc, 1, 0, 0, 0, 1, 0, 0}, runtime));
  };
  const std::weak_ptr<const RuntimePlan> often = find(3);
  std::vector<std::weak_ptr<const RuntimePlan>> once;
  for (int ldc = 5; ldc < 45; ldc += 2) {
    find(3);
    once.push_back(find(ldc));
  }
  EXPECT_FALSE(often.expired());
  EXPECT_EQ(std::ranges::count(once, false, &std::weak_ptr<const RuntimePlan>::expired), 3);
}

}  // namespace
}  // namespace temper
