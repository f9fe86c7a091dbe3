#include "threads.h"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "base/error.h"
#include "device/emu/fiber.h"

namespace temper::hopper {
namespace {

thread_local emulator::StackPool stacks;

}  // namespace

void require(bool condition, std::string_view otherwise) {
  if (!condition) throw DeviceError(std::string(otherwise));
}

Threads::Threads(int count, unsigned seed, Hooks hooks)
    : hooks_(std::move(hooks)), random_(seed), threads_(count), waves_(count / wave_size), alive_(count) {
  require(count % wave_size == 0, "the model runs only whole waves");
  for (Thread& thread : threads_) {
    thread.fiber = {std::allocator_arg, emulator::StackPool::Allocator{&stacks}, [this](boost::context::fiber&& from) {
                      scheduler_ = std::move(from);
                      try {
                        hooks_.body();
                      } catch (const DeviceError& error) {
                        fault_ = fmt::format("thread {}: {}", running_, error.what());
                      }
                      --alive_;
                      return std::move(scheduler_);
                    }};
  }
}

// The first in order of priority that can run does so, and now and then the order is drawn anew.
void Threads::run() {
  const int background = static_cast<int>(waves_.size());
  std::vector<int> order(waves_.size() + 1);
  std::iota(order.begin(), order.end(), 0);
  const auto advances = [&](int who) { return who == background ? hooks_.make_background_progress() : advance(who); };
  for (unsigned turns_left = 0; alive_ > 0; --turns_left) {
    if (turns_left == 0) {
      std::ranges::shuffle(order, random_);
      turns_left = 1U << random_() % 10;
    }
    if (std::ranges::none_of(order, advances)) throw DeviceError(describe_deadlock());
  }
}

bool Threads::advance(int wave) {
  bool has_run = false;
  const unsigned first_lane = random_();
  for (unsigned i = 0; i < wave_size; ++i) {
    running_ = wave * wave_size + static_cast<int>((first_lane + i) % wave_size);
    Thread& thread = threads_[running_];
    if (!thread.fiber || (thread.is_ready && !thread.is_ready())) continue;
    hooks_.enter(running_);
    thread.fiber = std::move(thread.fiber).resume();
    require(fault_.empty(), fault_);
    has_run = true;
  }
  return has_run;
}

void Threads::wait_until(const char* what, std::function<bool()> condition) {
  threads_[running_].waits_for = what;
  threads_[running_].is_ready = std::move(condition);
  scheduler_ = std::move(scheduler_).resume();
}

void Threads::meet(const char* operation, void* operands, const std::function<void(const Lanes&)>& combine) {
  Wave& wave = waves_[running_ / wave_size];
  require(wave.present == 0 || wave.operation == operation, "the lanes of a wave have come to different operations");
  wave.operation = operation;
  wave.operands[running_ % wave_size] = operands;
  const int meeting = wave.meetings;
  if (++wave.present == wave_size) {
    if (combine) combine(wave.operands);
    wave.present = 0;
    ++wave.meetings;
  }
  wait_until(operation, [&wave, meeting] { return wave.meetings != meeting; });
}

std::string Threads::describe_deadlock() const {
  std::string text = "deadlock:";
  for (size_t i = 0; i < threads_.size(); ++i) {
    if (!threads_[i].fiber) continue;
    text += fmt::format(" wave {} waits for {};", i / wave_size, threads_[i].waits_for);
    i |= wave_size - 1;
  }
  return text;
}

}  // namespace temper::hopper
