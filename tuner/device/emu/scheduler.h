#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "device/device.h"
#include "device/emu/buffers.h"
#include "device/emu/fiber.h"
#include "device/emu/interface.h"
#include "device/emu/lds_segment.h"

namespace temper::emulator {

struct Launch {
  const std::string& kernel;
  const Entry& entry;
  void* const* arguments;
  const LaunchShape& shape;
  const LdsSegment& lds;
  int wave_size;
  WaveOrder order;
  int64_t resident_blocks;  // that run side by side, in whole clusters
};

/// Runs the blocks of one launch, as unfairly as it can. The first wave in the order that can move does so, and a block
/// goes on until it is stuck. So a missing barrier gives a wrong result every time, in one of the two orders.
class Scheduler {
 public:
  explicit Scheduler(const Launch& launch);
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  virtual ~Scheduler();

  /// Runs blocks side by side. If `in_use` is given, the previous kernel has those buffers until no thread can go on.
  /// Throws DeviceFault for a trap or a misaligned address, and DeviceError for a deadlock or any other misuse.
  void run(std::span<const Index> blocks, Buffers* in_use);

  bool has_waited_for_previous_kernel() const { return has_waited_for_previous_kernel_; }
  int64_t nanoseconds_slept() const { return nanoseconds_slept_; }

 protected:
  // Blocks and threads are numbered among those that run side by side.
  virtual void begin_block(int /*block*/) {}
  virtual bool land_load(int /*block*/, bool /*is_eager*/) { return false; }
  virtual void end_thread() {}
  virtual void end_block(int /*block*/) {}

  int running_thread() const { return static_cast<int>(running_ - threads_.data()); }
  int running_block() const { return running_->block; }
  Site& running_site() { return running_->site; }
  bool has_ended(int block) const { return blocks_[block].living_threads == 0; }
  std::span<unsigned char> dynamic_lds() const { return launch_.lds.dynamic(); }

  /// Moves the block's LDS into the segment.
  void occupy_lds(int block);

  void suspend(const Wait& wait);

  /// Gives way, even if the word has changed already. `awaited` names what it stands for, should there be a deadlock.
  void wait_while(const unsigned& word, unsigned value, std::function<std::string()> awaited);
  void give_way();

  void require_previous_kernel_ended() const;

 private:
  enum class State { fresh, ready, waiting, ended };

  struct Thread {
    Index index{};
    int lane = 0;
    int block = 0;
    State state = State::fresh;
    Wait wait{};
    const unsigned* word = nullptr;  // these three for Wait::change
    unsigned value = 0;
    std::function<std::string()> awaited;
    Site site{};
    std::vector<LdsLoad> lds_loads;  // in flight, oldest first
    Fiber fiber;

    bool waits_for(Wait::Reason reason) const { return state == State::waiting && wait.reason == reason; }
    bool can_resume() const { return state == State::ready || (waits_for(Wait::change) && *word != value); }
  };

  using Lanes = std::span<Thread>;

  struct Wave {
    Lanes lanes;
    bool is_parked = false;  // at the block's barrier, or ended
  };

  struct Block {
    Index index{};
    Lanes threads;
    std::vector<Wave> waves;  // in the order that they run
    int64_t living_threads = 0;
    std::vector<unsigned char> saved_lds;
  };

  void run_to_end(std::span<Block> blocks);
  bool advance(Block& block);
  bool advance(Wave& wave);
  bool release_barrier(Block& block);
  static bool release(Wait::Reason reason, Lanes threads);
  void start(Lanes threads);
  void resume(Thread& thread);
  void enter(Thread& thread);
  void finish(Thread& thread);
  void start_lds_load(const LdsLoad& load);
  void land_lds_loads(size_t pending);
  void require_seal_unbroken();
  static bool run_wave_operation(Lanes lanes);
  bool run_aligned_operation(Lanes lanes) const;
  std::string describe(const Thread& thread) const;
  std::string describe_deadlock() const;

  Launch launch_;
  std::vector<Thread> threads_;
  std::vector<Block> blocks_;
  Block* lds_owner_ = nullptr;
  Thread* running_ = nullptr;
  Fiber caller_;               // where the running thread returns to
  std::exception_ptr thrown_;  // by the running thread
  std::optional<Buffers::Seal> previous_kernel_;
  bool has_waited_for_previous_kernel_ = false;
  int64_t nanoseconds_slept_ = 0;
  int64_t polls_without_progress_ = 0;
};

}  // namespace temper::emulator
