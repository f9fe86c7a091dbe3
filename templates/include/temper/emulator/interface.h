// What passes between the emulator and the modules that it loads. Both sides compile this file, and bundles hold
// modules, so it may only be added to.
#pragma once

namespace temper::emulator {

/// More than the target allows: the excess shows overruns.
constexpr int dynamic_lds_capacity(int sm) { return (sm >= 90 ? 228 : 164) * 1024; }

constexpr int max_wave_size = 64;

struct Index {
  unsigned x, y, z;
};

/// One lane's part of an AMD load from global memory to LDS.
struct LdsLoad {
  void* to;
  unsigned words[4];
};

/// Why a thread gives way to the others.
struct Wait {
  enum Reason {
    barrier,
    wave_operation,
    polling,
    trap,
    misaligned,
    previous_kernel,
    whole_wave,
    change,
    sleep,
    lds_load,
    landing
  };

  Reason reason;
  int line;  // of the call, which tells one barrier or operation from another

  /// A wave operation is one call of `combine`, on each lane's `operands`; those of an absent lane are null.
  /// For `sleep`, `operands` points at the nanoseconds; for `lds_load`, at an LdsLoad; and for `landing`, at the count
  /// of the thread's latest LdsLoads that may stay in flight.
  void (*combine)(void* const* lanes);
  void* operands;
};

/// A module's view of the running thread. The emulator updates it at each switch.
struct Context {
  Index thread_index, block_index, block_size, grid_size;
  int lane;
  void* scheduler;
  void (*wait)(void* scheduler, const Wait& wait);
};

/// A module exports one for each kernel, as temper_entry_NAME.
struct Entry {
  Context* context;
  unsigned char* (*dynamic_lds)();
  void (*run_thread)(void* const* arguments);
  int argument_count;
  const int* argument_sizes;
};

}  // namespace temper::emulator
