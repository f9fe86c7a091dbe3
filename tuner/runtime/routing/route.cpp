#include "runtime/routing/route.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/log.h"
#include "runtime/routing/reasons.h"

namespace temper {

void warn_of_fallback(const std::exception& failure) noexcept {
  static std::atomic<bool> has_warned = false;
  try {
    if (!has_warned.exchange(true)) log::warn("leaving calls to the vendor: {}", failure.what());
  } catch (const std::exception&) {
    // There is no memory even for the message.
  }
}

CallCounter::Row* CallTally::row(std::string_view reason) const {
  return counter_ == nullptr ? nullptr : &counter_->row(router_, reason);
}

void CallTally::count(std::string_view reason, const CallTimes& times) const noexcept {
  try {
    if (CallCounter::Row* found = row(reason)) found->add(times);
  } catch (const std::bad_alloc&) {
    // The call goes uncounted.
  }
}

Route::Route(const CallTally& tally, Choice choice)
    : tally_(&tally), choice_(std::move(choice)), usual_row_(tally.row(choice_.reason)) {}

Route::Route(const CallTally& tally, const Problem& problem, Choice choice, Policy& policy, Recorder* recorder)
    : Route(tally, std::move(choice)) {
  if (recorder != nullptr) runs_ = recorder->counter(problem, choice_.match);
  workspaces_ = &policy.workspaces();
  for (const BufferLayout& buffer : problem.buffers()) is_used_.push_back(buffer.bytes > 0);
  scalar_count_ = problem.scalars().size();
}

bool Route::admit() noexcept {
  if (runs_ != nullptr) runs_->add();
  if (choice_.executable) return !has_failed_.load(std::memory_order_relaxed) || decline(reason::failed);
  if (usual_row_ != nullptr) usual_row_->add(choice_.times);
  return false;
}

bool Route::run(std::span<void* const> buffers, std::span<const double> scalars, std::span<std::byte> workspace,
                Stream stream) noexcept {
  if (buffers.size() > is_used_.size() || scalars.size() != scalar_count_) return decline(reason::invalid);
  std::array<void*, Operation::most_buffers> all{};
  std::ranges::copy(buffers, all.begin());
  RunArguments arguments{{all.data(), is_used_.size()}, scalars, workspace.data()};
  if (!suits(arguments.buffers)) return decline(reason::misaligned);
  try {
    StreamWorkspaces::Lease lease;
    const int64_t needed = workspace_bytes();
    if (needed > 0 && (std::ssize(workspace) < needed || !is_aligned(workspace.data(), workspace_alignment))) {
      lease = workspaces_->lease(stream, needed);
      if (lease.memory == nullptr) return decline(reason::no_workspace);
      arguments.workspace = lease.memory;
    }
    choice_.executable->run(arguments, stream);
  } catch (const std::exception& failure) {
    has_failed_ = true;
    warn_of_fallback(failure);
    return decline(reason::failed);
  }
  if (usual_row_ != nullptr) usual_row_->add(choice_.times);
  return true;
}

bool Route::suits(std::span<void* const> buffers) const {
  const std::span<const int64_t> alignments = choice_.executable->alignments();
  for (size_t i = 0; i < buffers.size(); ++i) {
    if (is_used_[i] && (buffers[i] == nullptr || !is_aligned(buffers[i], alignments[i]))) return false;
  }
  return true;
}

/// Returns false.
bool Route::decline(std::string_view reason) const noexcept {
  tally_->count(reason, {choice_.times.vendor_ns});
  return false;
}

}  // namespace temper
