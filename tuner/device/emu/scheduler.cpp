#include "device/emu/scheduler.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include <fmt/core.h>

#include "base/text.h"

namespace temper::emulator {
namespace {

// Each of these stands for a thousand looks at memory.
constexpr int64_t polls_in_a_deadlock = 1 << 16;

thread_local StackPool stacks;

Index to_index(const Extent3& extent) {
  return {static_cast<unsigned>(extent[0]), static_cast<unsigned>(extent[1]), static_cast<unsigned>(extent[2])};
}

std::string text(Index index) { return fmt::format("({}, {}, {})", index.x, index.y, index.z); }
std::string text(Site site) { return site.file != nullptr ? fmt::format(" at {}:{}", site.file, site.line) : ""; }

}  // namespace

Scheduler::Scheduler(const Launch& launch)
    : launch_(launch), threads_(launch.resident_blocks * volume(launch.shape.block)), blocks_(launch.resident_blocks) {
  const Extent3& size = launch.shape.block;
  const int64_t count = volume(size);
  for (int number = 0; Block & block : blocks_) {
    block.threads = Lanes(threads_).subspan(number * count, count);
    for (int64_t i = 0; i < count; ++i) {
      Thread& thread = block.threads[i];
      thread.index = to_index({i % size[0], i / size[0] % size[1], i / size[0] / size[1]});
      thread.lane = static_cast<int>(i % launch.wave_size);
      thread.block = number;
      if (thread.lane == 0) block.waves.push_back({Lanes(&thread, std::min<int64_t>(launch.wave_size, count - i))});
    }
    if (launch.order == WaveOrder::reverse) std::ranges::reverse(block.waves);
    ++number;
  }

  *launch.entry.context = {
      .block_size = to_index(size),
      .grid_size = to_index(launch.shape.grid),
      .scheduler = this,
      .wait = [](void* scheduler, const Wait& wait) { static_cast<Scheduler*>(scheduler)->suspend(wait); }};
}

Scheduler::~Scheduler() { stacks.reclaim_all(); }

void Scheduler::run(std::span<const Index> blocks, Buffers* in_use) {
  lds_owner_ = nullptr;
  for (int number = 0; number < std::ssize(blocks); ++number) {
    Block& block = blocks_[number];
    block.index = blocks[number];
    block.living_threads = std::ssize(block.threads);
    block.saved_lds.clear();
    for (Wave& wave : block.waves) wave.is_parked = false;
    for (Thread& thread : block.threads) thread.state = State::fresh;
    begin_block(number);
  }
  if (in_use != nullptr) previous_kernel_.emplace(*in_use);
  try {
    run_to_end(std::span(blocks_).first(blocks.size()));
  } catch (const Misuse& misuse) {
    throw DeviceError(fmt::format("{}{}: {}", describe(*running_), text(running_->site), misuse.what()));
  }
  previous_kernel_.reset();
}

void Scheduler::run_to_end(std::span<Block> blocks) {
  const bool is_reversed = launch_.order == WaveOrder::reverse;
  while (std::ranges::any_of(blocks, &Block::living_threads)) {
    bool has_moved = false;
    for (size_t i = 0; i < blocks.size(); ++i) {
      while (advance(blocks[is_reversed ? blocks.size() - 1 - i : i])) has_moved = true;
    }
    if (has_moved) continue;
    if (previous_kernel_) {
      previous_kernel_.reset();
      release(Wait::previous_kernel, threads_);
    } else if (polls_without_progress_ > polls_in_a_deadlock || !release(Wait::polling, threads_)) {
      throw DeviceError(describe_deadlock());
    }
  }
}

// Loads take their turn as a wave after the last would: only when they must, or in reverse order at once.
bool Scheduler::advance(Block& block) {
  if (block.living_threads == 0) return false;
  const int number = block.threads.front().block;
  return (launch_.order == WaveOrder::reverse && land_load(number, true)) ||
         std::ranges::any_of(block.waves, [&](Wave& wave) { return !wave.is_parked && advance(wave); }) ||
         release_barrier(block) || land_load(number, false);
}

bool Scheduler::advance(Wave& wave) {
  bool has_moved = false;
  do {
    bool is_held_up = false;
    for (Thread& thread : wave.lanes) {
      if (thread.state == State::fresh || thread.can_resume()) {
        thread.state == State::fresh ? start(wave.lanes.subspan(thread.lane)) : resume(thread);
        if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
        has_moved = true;
      }
      if (thread.waits_for(Wait::trap)) throw DeviceFault(describe(thread) + " trapped");
      if (thread.waits_for(Wait::misaligned)) throw DeviceFault(describe(thread) + " used a misaligned address");
      is_held_up |=
          thread.waits_for(Wait::polling) || thread.waits_for(Wait::change) || thread.waits_for(Wait::previous_kernel);
    }
    if (is_held_up) return has_moved;
  } while (run_wave_operation(wave.lanes) || run_aligned_operation(wave.lanes));
  wave.is_parked = true;
  return true;
}

bool Scheduler::release_barrier(Block& block) {
  if (!std::ranges::all_of(block.waves, &Wave::is_parked)) return false;
  for (Wave& wave : block.waves) wave.is_parked = !release(Wait::barrier, wave.lanes);
  polls_without_progress_ = 0;
  return true;
}

bool Scheduler::release(Wait::Reason reason, Lanes threads) {
  bool has_released = false;
  for (Thread& thread : threads) {
    if (!thread.waits_for(reason)) continue;
    thread.state = State::ready;
    has_released = true;
  }
  return has_released;
}

// One fiber runs thread after thread until one of them waits, so a kernel that never waits needs one fiber a wave.
void Scheduler::start(Lanes threads) {
  const auto body = [this, threads](boost::context::fiber&& caller) {
    caller_.handle = std::move(caller);
    try {
      for (Thread& thread : threads) {
        if (thread.state != State::fresh) break;
        thread.site = {};
        enter(thread);
        launch_.entry.run_thread(launch_.arguments);
        finish(thread);
      }
    } catch (const std::exception&) {
      thrown_ = std::current_exception();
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
  if (lds_owner_ != &blocks_[thread.block]) occupy_lds(thread.block);
  launch_.entry.context->thread_index = thread.index;
  launch_.entry.context->lane = thread.lane;
}

void Scheduler::occupy_lds(int block) {
  Block& next = blocks_[block];
  Block* const former = std::exchange(lds_owner_, &next);
  if (former == &next) return;
  if (former != nullptr && former->living_threads > 0) launch_.lds.save(former->saved_lds);
  next.saved_lds.empty() ? launch_.lds.clear() : launch_.lds.restore(next.saved_lds);
  launch_.entry.context->block_index = next.index;
}

void Scheduler::finish(Thread& thread) {
  require_seal_unbroken();
  thread.state = State::ended;
  thread.lds_loads.clear();
  polls_without_progress_ = 0;
  end_thread();
  if (--blocks_[thread.block].living_threads == 0) end_block(thread.block);
}

void Scheduler::suspend(const Wait& wait) {
  require_seal_unbroken();
  if (wait.reason == Wait::sleep) {
    nanoseconds_slept_ += *static_cast<const unsigned*>(wait.operands);
    return;
  }
  if (wait.reason == Wait::lds_load) {
    start_lds_load(*static_cast<const LdsLoad*>(wait.operands));
    return;
  }
  if (wait.reason == Wait::landing) {
    land_lds_loads(*static_cast<const unsigned*>(wait.operands));
    return;
  }
  if (wait.reason == Wait::previous_kernel) {
    has_waited_for_previous_kernel_ = true;
    if (!previous_kernel_) return;
  }
  if (wait.reason == Wait::polling) ++polls_without_progress_;
  running_->state = State::waiting;
  running_->wait = wait;
  caller_.handle = std::move(caller_.handle).resume();
}

// The data may land at any time until it is waited for, so neither the old bytes nor the new can be relied on.
void Scheduler::start_lds_load(const LdsLoad& load) {
  std::memset(load.to, poison, sizeof load.words);
  running_->lds_loads.push_back(load);
}

void Scheduler::land_lds_loads(size_t pending) {
  std::vector<LdsLoad>& loads = running_->lds_loads;
  const auto due = std::span(loads).first(loads.size() - std::min(pending, loads.size()));
  for (const LdsLoad& load : due) std::memcpy(load.to, &load.words, sizeof load.words);
  loads.erase(loads.begin(), loads.begin() + std::ssize(due));
}

void Scheduler::wait_while(const unsigned& word, unsigned value, std::function<std::string()> awaited) {
  running_->word = &word;
  running_->value = value;
  running_->awaited = std::move(awaited);
  suspend({Wait::change});
}

void Scheduler::give_way() {
  static constexpr unsigned changed = 1;
  wait_while(changed, 0, nullptr);
}

void Scheduler::require_previous_kernel_ended() const {
  require(!previous_kernel_,
          "it touches global memory while the previous kernel may still be running; in a dependent launch, call "
          "wait_for_previous_kernel() first");
}

void Scheduler::require_seal_unbroken() {
  if (!previous_kernel_ || !previous_kernel_->is_broken()) return;
  running_->site = {};  // a plain access has none
  require_previous_kernel_ended();
}

// Where lanes have diverged, those earliest in the source go first: they may yet catch up with the others.
bool Scheduler::run_wave_operation(Lanes lanes) {
  const Wait* first = nullptr;
  for (const Thread& thread : lanes) {
    if (thread.waits_for(Wait::wave_operation) && (!first || thread.wait.line < first->line)) first = &thread.wait;
  }
  if (first == nullptr) return false;

  std::array<void*, max_wave_size> operands{};
  for (Thread& thread : lanes) {
    if (thread.state == State::waiting && thread.wait.combine == first->combine && thread.wait.line == first->line) {
      operands[thread.lane] = thread.wait.operands;
      thread.state = State::ready;
    }
  }
  first->combine(operands.data());
  return true;
}

// What is left is for all lanes or none: an aligned instruction, the block's barrier, or the end. As on the hardware,
// whole waves may end early or meet at different barriers.
bool Scheduler::run_aligned_operation(Lanes lanes) const {
  const auto line = [](const Thread& thread) { return thread.state == State::ended ? -1 : thread.wait.line; };
  const auto place = [&](const Thread& thread) {
    if (thread.state == State::ended) return std::string("has ended");
    return thread.waits_for(Wait::barrier) ? fmt::format("waits at line {}", line(thread))
                                           : "waits" + text(thread.site);
  };
  const Thread& first = lanes.front();
  const bool is_instruction = first.waits_for(Wait::whole_wave);
  for (const Thread& thread : lanes) {
    if (line(thread) == line(first) && thread.waits_for(Wait::whole_wave) == is_instruction) continue;
    throw DeviceError(fmt::format("divergent barrier: {} {}, but thread {} of the same wave {}", describe(first),
                                  place(first), text(thread.index), place(thread)));
  }
  if (!is_instruction) return false;

  std::array<void*, max_wave_size> operands{};
  for (const Thread& thread : lanes) operands[thread.lane] = thread.wait.operands;
  if (first.wait.combine != nullptr) first.wait.combine(operands.data());
  return release(Wait::whole_wave, lanes);
}

std::string Scheduler::describe(const Thread& thread) const {
  return fmt::format("thread {} of block {} of {}", text(thread.index), text(blocks_[thread.block].index),
                     launch_.kernel);
}

// Names the first thread at each place.
std::string Scheduler::describe_deadlock() const {
  std::vector<std::string> places;
  std::vector<std::string> parts;
  for (const Thread& thread : threads_) {
    std::string place;
    if (thread.waits_for(Wait::change)) place = fmt::format("{} for {}", text(thread.site), thread.awaited());
    if (thread.waits_for(Wait::barrier)) place = fmt::format(" at the barrier in line {}", thread.wait.line);
    if (thread.waits_for(Wait::polling)) {
      place = " for a value that no thread writes, and on the emulator a block may wait only for earlier blocks";
    }
    if (place.empty() || std::ranges::count(places, place) > 0) continue;
    parts.push_back(fmt::format("{} waits{}", describe(thread), place));
    places.push_back(std::move(place));
  }
  return "deadlock: " + join(parts, "; ");
}

}  // namespace temper::emulator
