#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/routing/policy.h"

namespace temper {

/// Says that the vendor takes over after this failure, unless the process has said so before.
void warn_of_fallback(const std::exception& failure) noexcept;

/// One router's counts.
class CallTally {
 public:
  explicit CallTally(std::string router) : router_(std::move(router)) {}

  /// Null if nobody counts. An empty reason stands for the calls that were taken.
  CallCounter::Row* row(std::string_view reason) const;

  void count(std::string_view reason, const CallTimes& times = {}) const noexcept;

 private:
  std::string router_;
  CallCounter* counter_ = CallCounter::from_environment();
};

/// Where one problem's calls go. It may be used from many threads.
class Route {
 public:
  /// To the vendor, for calls that state no problem. The tally must outlive it.
  Route(const CallTally& tally, std::string_view reason) : Route(tally, Choice{.reason = reason}) {}

  /// The policy made the choice, and must outlive it too.
  Route(const CallTally& tally, const Problem& problem, Choice choice, Policy& policy, Recorder* recorder);

  /// Records a call. If the problem is the vendor's, it counts the call as declined, and returns false.
  bool admit() noexcept;

  int64_t workspace_bytes() const { return choice_.executable->workspace_bytes(); }

  /// Queues a call that was admitted, or returns false if the vendor must serve it after all. A workspace that does not
  /// suffice gives way to the stream's.
  bool run(std::span<void* const> buffers, std::span<const double> scalars, std::span<std::byte> workspace,
           Stream stream) noexcept;

 private:
  Route(const CallTally& tally, Choice choice);

  bool suits(std::span<void* const> buffers) const;
  bool decline(std::string_view reason) const noexcept;

  const CallTally* tally_;
  Choice choice_;
  CallCounter::Row* usual_row_;
  std::shared_ptr<Recorder::Counter> runs_;
  StreamWorkspaces* workspaces_ = nullptr;
  std::vector<bool> is_used_;  // for each buffer
  size_t scalar_count_ = 0;
  std::atomic<bool> has_failed_ = false;
};

}  // namespace temper
