// The rule by which calls are taken, through the C API and on the emulator.
#include "temper/router.h"

#include <array>
#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "environment.h"
#include "jit/code_cache.h"
#include "jit/deferred_code.h"
#include "runtime/recorder.h"
#include "runtime/routing/call_counts.h"
#include "runtime/routing/router.h"
#include "runtime/timed_logic.h"

namespace temper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class Routing : public testing::Test {
 protected:
  Routing() { fs::create_directory(folder_ / "calls"); }
  ~Routing() override { temper_router_destroy(router_); }

  static std::string sized(int n, int k = 32) { return fmt::format("dtype=fp32 layout=NN m=16 n={} k={}", n, k); }

  void store_logic(const Logic& logic, const std::string& layer = "own") {
    write_file_atomically(folder_ / layer / "gemm.yaml", write_logic(logic));
  }
  void store(const std::vector<TimedGemm>& entries, const std::string& layer = "own") {
    store_logic(timed_logic(device_, entries), layer);
  }

  /// As in a new run, which has made no choice yet.
  void restart() {
    constexpr std::array fields = {"dtype", "layout", "m", "n", "k"};
    temper_router_destroy(router_);
    ASSERT_EQ(temper_router_create("blas", "gemm", fields.data(), fields.size(), "emu:gfx90a", &router_), TEMPER_OK);
  }

  /// Whether Temper took the call. It checks the result if so, and that there is none if not.
  bool takes(int n, int k = 32, double alpha = 1, size_t shift = 0) {
    if (router_ == nullptr) restart();
    const std::array<int64_t, 5> values = {temper_router_value("fp32"), temper_router_value("NN"), 16, n, k};
    const std::array<double, 2> scalars = {alpha, 0};
    std::vector<float> ones(8192, 1);
    std::vector<float> d(16 * std::max(n, 1), -1);
    const std::array<void*, 4> buffers = {reinterpret_cast<char*>(ones.data()) + shift, ones.data(), nullptr, d.data()};
    temper_route* route = temper_router_find(router_, values.data(), values.size(), scalars.data(), 2, nullptr);
    const bool is_taken = temper_route_run(route, buffers.data(), 4, scalars.data(), 2, nullptr, 0, nullptr) == 1;
    EXPECT_THAT(d, testing::Each(is_taken ? alpha * k : -1));
    return is_taken;
  }

  /// As `temper run` does. Returns how many kernels were waiting.
  size_t compile_deferred() {
    const std::unique_ptr<Compiler> compiler = open_compiler(device_.target);
    const std::vector<KernelSource> sources = take_deferred_sources();
    for (const KernelSource& source : sources)
      CodeCache().store(CodeCache::key(*compiler, source), usual_cache_.find_or_compile(*compiler, source));
    note_compiler(*compiler, device_.target);
    return sources.size();
  }

  bool takes_once_compiled(int n, int k = 32, double alpha = 1) {
    takes(n, k, alpha);
    compile_deferred();
    restart();
    return takes(n, k, alpha);
  }

  std::vector<std::string> counts() const {
    CallCounter::from_environment()->save();
    std::vector<std::string> lines;
    for (const CallCount& count : read_call_counts(folder_ / "calls"))
      lines.push_back(fmt::format("{} {}", count.calls, count.reason.empty() ? "taken" : count.reason));
    return lines;
  }

  const DeviceInfo device_ = DeviceInfo::typical(Target::parse("emu:gfx90a"));
  TemporaryFolder folder_;
  temper_router* router_ = nullptr;

 private:
  CodeCache usual_cache_;
  ScopedVariable cache_{"TEMPER_CACHE", folder_ / "cache"};
  ScopedVariable logic_{"TEMPER_LOGIC", (folder_ / "own").string() + ":" + (folder_ / "shipped").string()};
  ScopedVariable calls_{"TEMPER_CALLS", folder_ / "calls"};
  ScopedVariable no_hiprtc_{"TEMPER_HIPRTC", "none"};
};

TEST_F(Routing, MissingCodeIsDeferredAndServesLaterSizesButNotTheSameProblem) {
  store({{sized(16), 2}, {sized(128), 2}});
  {
    const ScopedVariable no_compiler("CXX", "/nowhere/g++");
    EXPECT_FALSE(takes(16));
  }
  EXPECT_EQ(compile_deferred(), 1);
  EXPECT_FALSE(takes(16));
  EXPECT_TRUE(takes(128));
  restart();
  EXPECT_TRUE(takes(16));
  EXPECT_EQ(compile_deferred(), 0);
  EXPECT_THAT(counts(), UnorderedElementsAre("2 taken", "2 not compiled yet"));
}

TEST_F(Routing, AProblemsOwnTimeDecidesWhateverItsNeighboursSay) {
  store({{sized(16), 1.03}, {sized(20), 1.01}, {sized(24), 3}});
  EXPECT_TRUE(takes_once_compiled(16));
  EXPECT_FALSE(takes(20));
  EXPECT_THAT(counts(), testing::Contains("1 the vendor is as fast"));
}

TEST_F(Routing, AnUntimedSizeNeedsAClearWinAtEveryNeighbourOfItsKind) {
  store({{sized(8), 1.2}, {sized(16), 1.2}, {sized(32), 1.08}});
  EXPECT_FALSE(takes(24));
  EXPECT_FALSE(takes(3));
  EXPECT_FALSE(takes(12, 31)) << "its rows are odd";
  EXPECT_THAT(counts(), UnorderedElementsAre("1 no clear win at nearby sizes", "2 not timed against the vendor"));
  EXPECT_TRUE(takes_once_compiled(12));
}

TEST_F(Routing, OnlyTimesOfThisCodeOnThisCardCount) {
  Logic logic = timed_logic(device_, {{sized(4), 2}, {sized(16), 2}});
  logic.entries.at(gemm(sized(4))).vendor_us.reset();
  logic.entries.at(gemm(sized(16))).kernel.source_hash = "earlier";
  store_logic(logic);
  DeviceInfo larger = device_;
  larger.compute_units *= 2;
  store_logic(timed_logic(larger, {{sized(64), 2}}), "shipped");
  for (const int n : {4, 16, 64}) EXPECT_FALSE(takes(n));
  EXPECT_THAT(counts(), ElementsAre("3 not timed against the vendor"));
}

TEST_F(Routing, TheUsersLogicLiesOverTheShippedLogic) {
  store({{sized(16), 0.9}});
  store({{sized(16), 2}, {sized(128), 2}}, "shipped");
  EXPECT_TRUE(takes_once_compiled(128));
  EXPECT_FALSE(takes(16));
}

TEST_F(Routing, ATakenProblemServesAnyScalarOfItsClassAndFindsItsOwnWorkspace) {
  store({{sized(16, 256) + " alpha=2", 2, "tile_m=16 tile_n=16 split_k=2"}});
  EXPECT_TRUE(takes_once_compiled(16, 256, 3));
  EXPECT_FALSE(takes(16, 256, 3, 1)) << "a is misaligned";
  std::vector<std::jthread> threads;
  for (const double alpha : {-2.0, 0.5, 4.0})
    threads.emplace_back([this, alpha] { EXPECT_TRUE(takes(16, 256, alpha)); });
}

TEST_F(Routing, RecordsValidProblemsWhoeverServesThem) {
  const ScopedVariable record("TEMPER_RECORD", folder_ / "seen.yaml");
  for (const int n : {5, 5, 0, -1}) EXPECT_FALSE(takes(n));
  temper_router_decline(router_, "too odd");
  Recorder::from_environment()->save();
  EXPECT_THAT(read_file(folder_ / "seen.yaml"),
              testing::EndsWith("problems:\n  - op=gemm " + sized(5) + " weight=2 tag=default\n"));
  EXPECT_THAT(counts(),
              UnorderedElementsAre("2 there is no logic", "1 an empty problem", "1 invalid arguments", "1 too odd"));
}

TEST_F(Routing, OperatorsAreChosenByTheRoutersNameOrItsOperations) {
  store({{sized(16), 2}});
  ASSERT_TRUE(takes_once_compiled(16));
  for (const auto& [names, is_chosen] : {std::pair("conv,blas", true), {"GEMM", true}, {"conv", false}}) {
    const ScopedVariable operators("TEMPER_OPERATORS", names);
    restart();
    EXPECT_EQ(takes(16), is_chosen) << names;
  }
}

TEST_F(Routing, PastItsLimitARouterKeepsItsChoicesAndMakesNoMore) {
  store({{sized(16), 2}, {sized(128), 2}});
  ASSERT_TRUE(takes_once_compiled(16));
  const std::array<double, 2> scalars = {1, 0};
  for (int64_t m = 1; m < int64_t{Router::most_routes}; ++m) {
    const std::array<int64_t, 5> values = {temper_router_value("fp32"), temper_router_value("NN"), m, 0, 0};
    temper_router_find(router_, values.data(), values.size(), scalars.data(), scalars.size(), nullptr);
  }
  EXPECT_TRUE(takes(16));
  EXPECT_FALSE(takes(128));
  EXPECT_THAT(counts(), testing::Contains("1 too many distinct problems"));
}

TEST(VendorTime, StaysWithItsKernelThroughAFileAndATuningWithoutTheVendor) {
  const DeviceInfo device = DeviceInfo::typical(Target::parse("gfx942"));
  const std::string fields = "dtype=fp32 layout=NN m=16 n=16 k=32";
  const std::string text = write_logic(timed_logic(device, {{fields, 1.5}}));
  EXPECT_THAT(text, HasSubstr("time_us: 10, vendor_us: 15}"));
  Logic logic = read_logic(YamlNode::parse(text, "l.yaml"));
  const StoredKernel first = logic.entries.at(gemm(fields)).kernel;
  ASSERT_TRUE(logic.accept({device, "none", gemm(fields), {first, 20}}));
  EXPECT_EQ(logic.entries.at(gemm(fields)).vendor_us, 30);
  ASSERT_TRUE(logic.accept({device, "none", gemm(fields), {{"other"}, 5}, {first.id()}}));
  EXPECT_EQ(logic.entries.at(gemm(fields)).vendor_us, std::nullopt);
}

}  // namespace
}  // namespace temper
