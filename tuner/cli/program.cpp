#include "cli/program.h"

#include <algorithm>
#include <cstdio>

#include "base/files.h"
#include "base/interruption.h"
#include "base/log.h"
#include "base/text.h"
#include "cli/outputs.h"
#include "measure/service.h"

namespace temper::cli {
namespace {

std::string overview(const std::vector<Command>& commands) {
  std::string text =
      "Temper finds the fastest correct GPU kernel for each of your problems.\n\nusage: temper COMMAND [OPTION...]\n\n";
  for (const Command& command : commands) text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  return text +
         "\n'temper COMMAND --help' gives its options. To start:\n  temper tune op=gemm dtype=bf16 layout=TN m=256 "
         "n=64 k=256 --time 30s\n";
}

/// Options may go anywhere, but what follows -- is all operands.
std::string usage_of(const Command& command) {
  if (command.operands.starts_with("-- ")) return "[OPTION...] " + command.operands;
  return command.operands.empty() ? "[OPTION...]" : command.operands + " [OPTION...]";
}

ExitStatus execute(const Command& command, const std::vector<std::string>& words) {
  const Options options = joined({command.options,
                                  {{"verbose,v", "", "log every candidate"},
                                   {"quiet,q", "", "log only warnings and errors"},
                                   {"help,h", "", "print this"}}});
  const Arguments arguments(words, options, command.foreign_prefix);
  if (arguments.has("help")) {
    fmt::print("temper {}: {}\n\nusage: temper {} {}\n\n{}\nexample:\n  temper {} {}\n", command.name, command.summary,
               command.name, usage_of(command), describe(options), command.name, command.example);
    return done;
  }
  if (command.operands.empty() && !arguments.operands().empty()) {
    throw InputError({}, fmt::format("'temper {}' has no use for {}", command.name, quote(arguments.operands()[0])),
                     "see --help");
  }
  if (arguments.has("verbose")) log::set_level(log::Level::debug);
  if (arguments.has("quiet")) log::set_level(log::Level::warning);
  return command.run(arguments);
}

int dispatch(std::vector<std::string> words, Communicator& ranks) {
  const std::vector<Command> commands = {devices_command(), import_command(),   list_command(),    tune_command(ranks),
                                         run_command(),     check_command(),    compile_command(), select_command(),
                                         show_command(),    bench_command(),    fit_command(),     regret_command(),
                                         replay_command(),  merge_command(),    report_command(),  diff_command(),
                                         export_command(),  selftest_command(), survey_command()};
  if (words.empty()) {
    fmt::print(stderr, "{}", overview(commands));
    return bad_input;
  }
  if (words[0] == "help" && words.size() > 1) words = {words[1], "--help"};
  const std::string name = words[0];
  words.erase(words.begin());
  if (name == "worker") return serve(words);
  if (name == "save-comparison") return execute(save_comparison_command(), words);
  if (name == "help" || name == "--help" || name == "-h" || name == "--version") {
    fmt::print("{}", name == "--version" ? "temper " TEMPER_VERSION "\n" : overview(commands));
    return done;
  }
  const auto command = std::ranges::find(commands, name, &Command::name);
  if (command != commands.end()) return execute(*command, words);
  std::vector<std::string> names(commands.size());
  std::ranges::transform(commands, names.begin(), &Command::name);
  throw InputError({}, "there is no command " + quote(name), suggest(name, names));
}

}  // namespace

int run(const std::vector<std::string>& words, Communicator& ranks) {
  try {
    const int status = dispatch(words, ranks);
    if (std::fflush(stdout) != 0) throw Error("cannot write the output: " + last_system_error());
    return status;
  } catch (const InputError& error) {
    log::error("{}", error.what());
    return bad_input;
  } catch (const Interrupted&) {
    log::warn("interrupted; the same command goes on from here");
    return interrupted;
  } catch (const std::exception& error) {
    log::error("{}", error.what());
    return failed;
  }
}

}  // namespace temper::cli
