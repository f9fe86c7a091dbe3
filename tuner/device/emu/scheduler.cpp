#include "device/emu/scheduler.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/error.h"

namespace temper::emulator {
namespace {

// Each of these stands for a thousand looks at memory.
constexpr int64_t polls_in_a_deadlock = 1 << 16;

thread_local StackPool stacks;

Index to_index(const Extent3& extent) {
  return {static_cast<unsigned>(extent[0]), static_cast<unsigned>(extent[1]), static_cast<unsigned>(extent[2])};
}

std::string text(Index index) { return fmt::format("({}, {}, {})", index.x, index.y, index.z); }

}  // namespace

Scheduler::Scheduler(const Entry& entry, void* const* arguments, const LaunchShape& shape, int wave_size,
                     WaveOrder order)
    : entry_(entry), arguments_(arguments), threads_(volume(shape.block)) {
  const int64_t count = std::ssize(threads_);
  for (int64_t i = 0; i < count; ++i) {
    const int64_t row = i / shape.block[0];
    threads_[i].index = to_index({i % shape.block[0], row % shape.block[1], row / shape.block[1]});
    threads_[i].lane = static_cast<int>(i % wave_size);
    if (threads_[i].lane == 0) waves_.emplace_back(&threads_[i], std::min<int64_t>(wave_size, count - i));
  }
  if (order == WaveOrder::reverse) std::ranges::reverse(waves_);

  *entry.context = {
      .block_size = to_index(shape.block),
      .grid_size = to_index(shape.grid),
      .scheduler = this,
      .wait = [](void* scheduler, const Wait& wait) { static_cast<Scheduler*>(scheduler)->suspend(wait); }};
}

Scheduler::~Scheduler() { stacks.reclaim_all(); }

void Scheduler::run_block(Index block) {
  entry_.context->block_index = block;
  for (Thread& thread : threads_) thread.state = State::fresh;

  for (;;) {
    Stop stop = Stop::ended;
    for (const Wave wave : waves_) stop = std::max(stop, advance(wave));
    if (stop == Stop::ended) return;

    if (stop == Stop::at_barrier) polls_without_progress_ = 0;
    if (polls_without_progress_ > polls_in_a_deadlock) {
      throw DeviceError(
          fmt::format("deadlock: block {} waits for a value that none of its threads writes; on the "
                      "emulator a block may wait only for earlier blocks",
                      text(block)));
    }
    const Wait::Reason released = stop == Stop::polling ? Wait::polling : Wait::barrier;
    for (Thread& thread : threads_) {
      if (thread.waits_for(released)) thread.state = State::ready;
    }
  }
}

Scheduler::Stop Scheduler::advance(Wave wave) {
  do {
    bool polling = false;
    for (Thread& thread : wave) {
      if (thread.state == State::fresh) start(wave.subspan(thread.lane));
      if (thread.state == State::ready) resume(thread);
      if (thread.waits_for(Wait::trap)) throw DeviceFault(describe(thread) + " trapped");
      if (thread.waits_for(Wait::misaligned)) throw DeviceFault(describe(thread) + " used a misaligned address");
      polling |= thread.waits_for(Wait::polling);
    }
    if (polling) return Stop::polling;
  } while (run_wave_operation(wave));
  return require_convergence(wave);
}

// One fiber runs thread after thread until one of them waits, so a kernel that never waits needs one fiber a wave.
void Scheduler::start(Wave threads) {
  const auto body = [this, threads](boost::context::fiber&& caller) {
    caller_.handle = std::move(caller);
    for (Thread& thread : threads) {
      if (thread.state != State::fresh) break;
      enter(thread);
      entry_.run_thread(arguments_);
      thread.state = State::ended;
      polls_without_progress_ = 0;
    }
    return std::move(caller_.handle);
  };
  boost::context::fiber stopped =
      boost::context::fiber(std::allocator_arg, StackPool::Allocator{&stacks}, body).resume();
  running_->fiber.handle = std::move(stopped);
}

void Scheduler::resume(Thread& thread) {
  enter(thread);
  thread.fiber.handle = std::move(thread.fiber.handle).resume();
}

void Scheduler::enter(Thread& thread) {
  running_ = &thread;
  entry_.context->thread_index = thread.index;
  entry_.context->lane = thread.lane;
}

void Scheduler::suspend(const Wait& wait) {
  running_->state = State::waiting;
  running_->wait = wait;
  if (wait.reason == Wait::polling) ++polls_without_progress_;
  caller_.handle = std::move(caller_.handle).resume();
}

// Where lanes have diverged, those earliest in the source go first: they may yet catch up with the others.
bool Scheduler::run_wave_operation(Wave wave) {
  const Wait* first = nullptr;
  for (const Thread& thread : wave) {
    if (thread.waits_for(Wait::wave_operation) && (!first || thread.wait.line < first->line)) first = &thread.wait;
  }
  if (first == nullptr) return false;

  std::array<void*, max_wave_size> operands{};
  for (Thread& thread : wave) {
    if (thread.state == State::waiting && thread.wait.combine == first->combine && thread.wait.line == first->line) {
      operands[thread.lane] = thread.wait.operands;
      thread.state = State::ready;
    }
  }
  first->combine(operands.data());
  return true;
}

// As on the hardware, whole waves may end early or meet at different barriers. The lanes of one wave may not.
Scheduler::Stop Scheduler::require_convergence(Wave wave) const {
  const auto line = [](const Thread& thread) { return thread.state == State::ended ? -1 : thread.wait.line; };
  const auto place = [&](const Thread& thread) {
    return thread.state == State::ended ? "has ended" : fmt::format("waits at line {}", line(thread));
  };
  const Thread& first = wave.front();
  for (const Thread& thread : wave) {
    if (line(thread) == line(first)) continue;
    throw DeviceError(fmt::format("divergent barrier: {} {}, but thread {} of the same wave {}", describe(first),
                                  place(first), text(thread.index), place(thread)));
  }
  return first.state == State::ended ? Stop::ended : Stop::at_barrier;
}

std::string Scheduler::describe(const Thread& thread) const {
  return fmt::format("thread {} of block {}", text(thread.index), text(entry_.context->block_index));
}

}  // namespace temper::emulator
