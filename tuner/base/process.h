#pragma once

#include <optional>
#include <string>
#include <vector>

namespace temper {

/// The variable's value, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

/// The full path of a program on PATH. A name with a slash is only checked.
std::optional<std::string> find_program(const std::string& name);

struct Redirection {
  int from;  // a descriptor of ours
  int to;    // its number in the child
};

/// Starts a program, with no shell, and returns its process id. A leader gets a process group of its own.
int spawn(const std::vector<std::string>& command, const std::vector<Redirection>& redirections, bool leader = false);

/// Waits for the process to end, and returns its wait status.
int wait_for(int process);

/// "exit status 1", "Segmentation fault".
std::string describe_wait_status(int status);

struct ProgramResult {
  int wait_status = 0;
  std::string output;  // standard output and standard error together

  bool succeeded() const { return wait_status == 0; }
};

ProgramResult run_program(const std::vector<std::string>& command);

}  // namespace temper
