// Runs a program in this one's place: with its input, output and terminal, and with the signals that it is sent.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace temper::cli {

using Variables = std::map<std::string, std::string>;

struct Foreground {
  std::vector<std::string> command;
  Variables variables;            // over our own
  bool prints_to_errors = false;  // so that it stays out of a pipe

  struct Ending {
    int wait_status = 0;
    bool was_interrupted = false;  // by Ctrl-C, however the program took it
    bool was_terminated = false;   // likewise, by a signal that asks all work to end
  };

  /// Calls `meanwhile` a few times a second. Throws InputError if the program cannot start.
  Ending run(const std::function<void()>& meanwhile) const;
};

/// Returns the exit status, or ends this process by the same signal.
int pass_on(int wait_status);

}  // namespace temper::cli
