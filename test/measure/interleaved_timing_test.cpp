#include "measure/interleaved_timing.h"

#include <cmath>

#include "device/idle_device.h"
#include "environment.h"

namespace temper {
namespace {

struct Work : Graph {
  explicit Work(double at_full_speed) : microseconds(at_full_speed) {}
  double microseconds;
};

/// Only keeps time. Each graph takes as much longer as `slowness` says for its turn.
class FakeClock : public IdleDevice {
 public:
  explicit FakeClock(std::function<double(int turn)> slowness) : slowness_(std::move(slowness)) {}

  std::vector<double> time(std::span<Graph* const> graphs) override {
    std::vector<double> times;
    for (const Graph* graph : graphs)
      times.push_back(dynamic_cast<const Work&>(*graph).microseconds * slowness_(turn_++));
    return times;
  }

 private:
  std::function<double(int)> slowness_;
  int turn_ = 0;
};

std::vector<Timing> race_two(Work first, Work second, const std::function<double(int)>& slowness) {
  FakeClock clock(slowness);
  const std::array<Graph*, 2> graphs = {&first, &second};
  return time_interleaved(clock, graphs, 4);
}

TEST(InterleavedTiming, AClockThatRampsUpGivesTheSameWinnerInEitherOrder) {
  // Each turn is 5% faster than the last, which is more than the kernels differ.
  const auto ramp = [](int turn) { return 2 * std::pow(0.95, turn); };
  const std::vector<Timing> fast_first = race_two(Work(100), Work(102), ramp);
  const std::vector<Timing> slow_first = race_two(Work(102), Work(100), ramp);
  EXPECT_NEAR(fast_first[1].time_us / fast_first[0].time_us, 1.02, 0.003);
  EXPECT_NEAR(slow_first[0].time_us / slow_first[1].time_us, 1.02, 0.003);
}

TEST(InterleavedTiming, OneHiccupChangesNoTime) {
  for (int hiccup = 0; hiccup < 10; ++hiccup) {
    const std::vector<Timing> timings =
        race_two(Work(100), Work(110), [&](int turn) { return turn == hiccup ? 5 : 1; });
    EXPECT_DOUBLE_EQ(timings[0].time_us, 100);
    EXPECT_DOUBLE_EQ(timings[1].time_us, 110);
  }
}

TEST(InterleavedTiming, TheOverheadComesOffBeforeTheRatiosAndLeavesEveryTimePositive) {
  FakeClock clock([](int) { return 1; });
  Work anchor(150), slower(250), tiny(40);
  const std::vector<Timing> timings = time_interleaved(clock, std::array<Graph*, 3>{&anchor, &slower, &tiny}, 4, 50);
  EXPECT_DOUBLE_EQ(timings[0].time_us, 100);
  EXPECT_DOUBLE_EQ(timings[1].time_us, 200);
  EXPECT_DOUBLE_EQ(timings[2].time_us, 4);
}

TEST(InterleavedTiming, ATimeThatIsNoPositiveNumberIsAnError) {
  for (const double broken : {0.0, -1.0, std::nan(""), HUGE_VAL}) {
    EXPECT_THAT([&] { race_two(Work(100), Work(broken), [](int) { return 1; }); },
                throws<DeviceError>("the timer gave"));
  }
}

}  // namespace
}  // namespace temper
