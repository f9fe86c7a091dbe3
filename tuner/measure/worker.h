#pragma once

#include <string>
#include <vector>

#include "base/error.h"
#include "measure/channel.h"
#include "measure/verdict.h"

namespace temper {

/// A worker died, or overran and was killed.
class WorkerLost : public Error {
 public:
  WorkerLost(Status outcome, const std::string& message) : Error(message), status(outcome) {}

  Status status;  // crash or timeout
};

/// A child process, `temper worker ARGUMENTS`, which is started again whenever it is needed after a loss.
/// It has a process group of its own, so that Ctrl-C reaches only its parent and a kill reaches its compilers too.
class Worker {
 public:
  explicit Worker(std::vector<std::string> arguments) : arguments_(std::move(arguments)) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { stop(); }

  bool is_running() const { return process_ != 0; }
  void start();
  void stop();

  void send(const Json& request);

  /// Nothing at the deadline. Throws WorkerLost if it died, and Error if it reports that the machine failed it.
  std::optional<Json> receive(Clock::time_point deadline);

 private:
  std::string take_output();

  std::vector<std::string> arguments_;
  int process_ = 0;
  Channel channel_;
  FileDescriptor output_;  // what it prints, to explain a crash
};

}  // namespace temper
