#pragma once

#include <deque>
#include <functional>
#include <mutex>

#include "tune/communicator.h"
#include "tune/problem_tuner.h"
#include "tune/progress.h"
#include "tune/schedule.h"

namespace temper {

/// Tunes workloads on a set of devices. Devices of one kind share the problems out; each kind tunes them all.
/// A device may tune several at once, each with a thread and a benchmarker of its own.
class Tuner {
 public:
  /// Throws InputError if a device has no compiler.
  Tuner(TuneOptions options, const std::vector<FoundDevice>& devices, Journal& journal, LogicStore& logic);

  /// Each problem's outcome goes to the journal, and each winner to the logic. Throws Interrupted.
  void tune(const std::vector<WorkItem>& items, Communicator& ranks);

  /// One benchmarker of each kind.
  std::vector<Benchmarker*> kinds();

  /// Summed over the searches, which may overlap.
  Costs costs();

  /// The mean, over the devices, of the time for which each was measuring.
  double busy_seconds() const;
  CompilePool::Totals compilations() const { return pool_.totals(); }

 private:
  /// The work of one kind of device.
  struct Queue {
    std::vector<Benchmarker*> benchmarkers;
    std::optional<Schedule> schedule;
    Communicator own_turns;
  };

  void add_overlap(const std::vector<WorkItem>& items, size_t ranks);
  size_t next_turn(Communicator& turns);
  void on_every_device(const std::function<void(Benchmarker&, Queue&)>& work);
  void survey(const std::vector<WorkItem>& items);
  std::vector<double> importance(const std::vector<WorkItem>& items, const DeviceInfo& device,
                                 bool may_use_journal) const;
  void take_turns(Benchmarker& benchmarker, const Schedule& schedule, const std::vector<WorkItem>& items,
                  Communicator& turns, Progress& progress);

  TuneOptions options_;
  Journal* journal_;
  LogicStore* logic_;
  Clock::time_point deadline_ = Clock::time_point::max();
  CompilePool pool_;
  size_t devices_;
  std::deque<Benchmarker> benchmarkers_;  // each device's first, then those that share one
  std::mutex turn_mutex_;                 // since MPI takes one thread at a time
  std::map<std::string, Queue> queues_;   // by device id
};

}  // namespace temper
