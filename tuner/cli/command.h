#pragma once

#include <functional>
#include <initializer_list>

#include "cli/arguments.h"

namespace temper {
class Communicator;
}

namespace temper::cli {

enum ExitStatus { done = 0, failed = 1, bad_input = 2, interrupted = 130 };

struct Command {
  std::string name;
  std::string summary;
  std::string operands;
  std::string example;
  Options options;
  std::function<ExitStatus(const Arguments&)> run;
  std::string foreign_prefix;  // see Arguments
};

inline Options joined(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

Command devices_command();
Command import_command();
Command list_command();
Command tune_command(Communicator& ranks);
Command check_command();
Command compile_command();
Command select_command();
Command show_command();
Command bench_command();
Command regret_command();
Command replay_command();
Command fit_command();
Command merge_command();
Command export_command();
Command report_command();
Command diff_command();
Command selftest_command();
Command survey_command();
Command run_command();

}  // namespace temper::cli
