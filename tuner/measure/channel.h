#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "base/files.h"
#include "base/json.h"

namespace temper {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Saturates, so that any number of seconds may stand for "never".
inline Clock::time_point seconds_from_now(double seconds) {
  constexpr double decades = 1e9;
  return Clock::now() +
         std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(std::min(seconds, decades)));
}

/// Lines of JSON, both ways, over a socket.
class Channel {
 public:
  /// Where a worker finds its end.
  static constexpr int worker_descriptor = 3;

  explicit Channel(FileDescriptor socket = FileDescriptor()) : socket_(std::move(socket)) {}

  /// A peer that has gone shows in the next receive().
  void send(const Json& message) const;

  /// Nothing at the deadline, or once the peer has gone. Throws Interrupted.
  std::optional<Json> receive(Clock::time_point deadline = Clock::time_point::max());

  bool has_ended() const { return has_ended_; }

 private:
  FileDescriptor socket_;
  std::string received_;
  bool has_ended_ = false;
};

}  // namespace temper
