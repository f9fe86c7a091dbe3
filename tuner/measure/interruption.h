// Ctrl-C and SIGTERM only raise a flag, so that a run stops between two writes.
#pragma once

#include <exception>

namespace temper {

class Interrupted : public std::exception {
 public:
  const char* what() const noexcept override { return "interrupted"; }
};

/// A second signal ends the process at once.
void catch_interruptions();

/// Stops the other threads as a signal would, as when one has failed.
void interrupt();
bool is_interrupted();

/// Throws Interrupted if the flag is up.
void stop_if_interrupted();

}  // namespace temper
