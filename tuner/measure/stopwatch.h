#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "measure/harness.h"
#include "measure/rotation.h"
#include "measure/verdict.h"

namespace temper {

/// Times kernels on one problem: runs of launches on random data, in buffers that rotate past the caches.
/// A small foreign kernel precedes each launch, as in a model, so that no kernel overlaps its own next copy.
class Stopwatch {
 public:
  using SharedExecutable = std::shared_ptr<const Executable>;

  Stopwatch(Harness& harness, const Problem& problem);

  /// The candidate's time on the scale on which the anchor took `anchor_us`. A clear loser gets only one sample.
  Timing time_against(const SharedExecutable& candidate, const SharedExecutable& anchor, double anchor_us);

  /// Each one's time, from rounds in which all take turns.
  std::vector<Timing> time_together(const std::vector<SharedExecutable>& executables);

 private:
  struct Recording {
    SharedExecutable executable;
    int64_t launches = 0;
    DeviceMemory workspace;
    std::unique_ptr<Graph> graph;
  };

  std::unique_ptr<Graph> graph_of(const std::function<void(Stream)>& work, bool blocks = false) const;
  Recording record(const SharedExecutable& executable, int64_t launches);
  double overhead_us(int64_t launches);
  double glance(const Recording& recording);

  template <class Work>
  auto watched(size_t graphs, const Work& work);

  Harness* harness_;
  std::vector<double> scalars_;
  Rotation rotation_;
  DeviceMemory foreign_counter_;
  std::map<int64_t, double> overheads_us_;  // by the count of launches
  Recording anchor_;
};

}  // namespace temper
