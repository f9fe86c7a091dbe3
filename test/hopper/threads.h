#pragma once

#include <array>
#include <functional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <boost/context/fiber.hpp>

namespace temper::hopper {

constexpr int wave_size = 32;

/// Throws DeviceError unless the condition holds.
void require(bool condition, std::string_view otherwise);

/// Fibers in waves, run in a random and very unfair order, so that any wave may get far ahead of any other.
class Threads {
 public:
  using Lanes = std::array<void*, wave_size>;

  struct Hooks {
    std::function<void()> body;
    std::function<void(int thread)> enter;           // before a thread starts or resumes
    std::function<bool()> make_background_progress;  // false if there is nothing to do
  };

  Threads(int count, unsigned seed, Hooks hooks);

  /// Returns when all have ended. Throws DeviceError on a deadlock, or what a thread threw.
  void run();

  int running() const { return running_; }

  /// Gives way to others, even if the condition holds already. `what` names it in a report of a deadlock.
  void wait_until(const char* what, std::function<bool()> condition);

  /// Waits for the whole wave to come to the same operation, and has one lane call `combine` on the operands of all.
  void meet(const char* operation, void* operands = nullptr, const std::function<void(const Lanes&)>& combine = {});

 private:
  struct Thread {
    boost::context::fiber fiber;
    std::function<bool()> is_ready;
    const char* waits_for = nullptr;
  };

  struct Wave {
    Lanes operands{};
    std::string_view operation;
    int present = 0;
    int meetings = 0;
  };

  bool advance(int wave);
  std::string describe_deadlock() const;

  Hooks hooks_;
  std::mt19937 random_;
  std::vector<Thread> threads_;
  std::vector<Wave> waves_;
  boost::context::fiber scheduler_;
  std::string fault_;
  int running_ = 0;
  int alive_;
};

}  // namespace temper::hopper
