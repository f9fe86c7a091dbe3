#pragma once

#include <span>
#include <string>
#include <vector>

#include "device/device.h"
#include "device/emu/fiber.h"
#include "device/emu/interface.h"

namespace temper::emulator {

/// Runs the blocks of one launch. Each wave goes as far as its next barrier before another starts, so that a missing
/// barrier gives a wrong result every time, in one of the two orders.
class Scheduler {
 public:
  Scheduler(const Entry& entry, void* const* arguments, const LaunchShape& shape, int wave_size, WaveOrder order);
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  ~Scheduler();

  /// Throws DeviceError for a divergent barrier or a deadlock, and DeviceFault for a trap or a misaligned address.
  void run_block(Index block);

 private:
  enum class State { fresh, ready, waiting, ended };

  struct Thread {
    Index index{};
    int lane = 0;
    State state = State::fresh;
    Wait wait{};
    Fiber fiber;

    bool waits_for(Wait::Reason reason) const { return state == State::waiting && wait.reason == reason; }
  };

  using Wave = std::span<Thread>;

  enum class Stop { ended, at_barrier, polling };

  Stop advance(Wave wave);
  void start(Wave threads);
  void resume(Thread& thread);
  void enter(Thread& thread);
  void suspend(const Wait& wait);
  static bool run_wave_operation(Wave wave);
  Stop require_convergence(Wave wave) const;
  std::string describe(const Thread& thread) const;

  const Entry& entry_;
  void* const* arguments_;
  std::vector<Thread> threads_;
  std::vector<Wave> waves_;  // in the order that they run
  Thread* running_ = nullptr;
  Fiber caller_;  // where the running thread returns to
  int64_t polls_without_progress_ = 0;
};

}  // namespace temper::emulator
