// The rule by which a call is taken from the vendor: see docs/run.md.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "logic/vendor_times.h"
#include "runtime/routing/call_counts.h"
#include "runtime/routing/stream_workspaces.h"
#include "runtime/runtime.h"

namespace temper {

/// Who serves a problem.
struct Choice {
  std::unique_ptr<Executable> executable;  // null where the vendor keeps it
  std::string_view reason;                 // for that
  Match match = Match::fallback;
  CallTimes times;
};

/// Chooses between Temper and the vendor, for one context of one device. It never compiles, and starts no process.
/// It may be used from many threads.
class Policy {
 public:
  /// Over the vendor's default, on the very problem. Less may be noise.
  static constexpr double least_speedup = 1.02;

  /// On each timed problem within `reach_octaves`, for one that was not timed itself.
  static constexpr double least_speedup_nearby = 1.10;
  static constexpr double reach_octaves = 1;

  /// `paths` are logic files or folders, with colons between them. Of two entries for a problem, the earlier counts.
  /// A path that does not exist is passed over. Throws Error.
  Policy(std::string_view paths, const FoundDevice& found);

  /// The stream is that of the problem's first call. Throws Error where something fails.
  Choice choose(const Problem& problem, Stream stream);

  StreamWorkspaces& workspaces() { return workspaces_; }

 private:
  Policy(std::vector<Logic> logic, const FoundDevice& found);

  Choice choose_for_timed(const Problem& problem, const LogicEntry& entry, Stream stream);
  Choice choose_for_untimed(const Problem& problem, Stream stream);
  std::unique_ptr<Executable> load_solver(const SolverVariant& variant, const Problem& problem);
  Choice load_kernel(const Problem& problem, Match needed, double speedup);

  bool has_logic_;
  VendorTimes vendor_times_;
  Runtime runtime_;
  StreamWorkspaces workspaces_{*runtime_.device};
};

}  // namespace temper
