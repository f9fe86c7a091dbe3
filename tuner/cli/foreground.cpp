#include "cli/foreground.h"

#include <csignal>
#include <cstdio>
#include <string_view>
#include <system_error>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/error.h"

namespace temper::cli {
namespace {

/// While it lives, signals wait to be asked for. Those that were ignored, as under nohup, stay so.
class HeldSignals {
 public:
  HeldSignals() {
    std::signal(SIGCHLD, SIG_DFL);  // were it ignored, a child would leave no status
    sigemptyset(&held_);
    for (const int number : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM}) {
      struct sigaction action = {};
      if (sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) sigaddset(&held_, number);
    }
    pthread_sigmask(SIG_BLOCK, &held_, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

  const sigset_t& mask_before() const { return before_; }

  /// Returns whether one came in time.
  bool next(siginfo_t& signal, long milliseconds) const {
    const timespec patience{0, milliseconds * 1'000'000};
    return sigtimedwait(&held_, &signal, &patience) > 0;
  }

 private:
  sigset_t held_{};
  sigset_t before_{};
};

std::vector<std::string> environment_with(const Variables& variables) {
  std::vector<std::string> all;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string_view assignment = *each;
    if (!variables.contains(std::string(assignment.substr(0, assignment.find('='))))) all.emplace_back(assignment);
  }
  for (const auto& [name, value] : variables) all.push_back(name + "=" + value);
  return all;
}

std::vector<char*> as_c_list(const std::vector<std::string>& words) {
  std::vector<char*> list;
  for (const std::string& word : words) list.push_back(const_cast<char*>(word.c_str()));
  list.push_back(nullptr);
  return list;
}

pid_t start(const Foreground& program, const sigset_t& mask) {
  const std::vector<std::string> assignments = environment_with(program.variables);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (program.prints_to_errors) posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  posix_spawnattr_setsigmask(&attributes, &mask);

  pid_t process = 0;
  const int error = posix_spawnp(&process, program.command.at(0).c_str(), &actions, &attributes,
                                 as_c_list(program.command).data(), as_c_list(assignments).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return process;
  throw InputError({program.command[0]}, "cannot be started: " + std::generic_category().message(error),
                   "check its name and PATH");
}

/// The terminal sends its keys' signals to the whole group, so the program has those already.
bool is_ours_alone(const siginfo_t& signal) {
  const bool is_of_a_key = signal.si_code == SI_KERNEL && (signal.si_signo == SIGINT || signal.si_signo == SIGQUIT);
  return signal.si_signo != SIGCHLD && !is_of_a_key;
}

}  // namespace

Foreground::Ending Foreground::run(const std::function<void()>& meanwhile) const {
  constexpr long tick_milliseconds = 200;
  const HeldSignals signals;
  const pid_t process = start(*this, signals.mask_before());
  Ending ending;
  const auto note = [&](int number) {
    ending.was_interrupted |= number == SIGINT;
    ending.was_terminated |= number == SIGTERM || number == SIGHUP || number == SIGQUIT;
  };
  siginfo_t signal{};
  while (waitpid(process, &ending.wait_status, WNOHANG) == 0) {
    meanwhile();
    if (!signals.next(signal, tick_milliseconds)) continue;
    note(signal.si_signo);
    if (is_ours_alone(signal)) kill(process, signal.si_signo);
  }
  while (signals.next(signal, 0)) note(signal.si_signo);
  return ending;
}

int pass_on(int wait_status) {
  if (!WIFSIGNALED(wait_status)) return WEXITSTATUS(wait_status);
  const int number = WTERMSIG(wait_status);
  const rlimit no_core{};  // ours would replace the program's
  setrlimit(RLIMIT_CORE, &no_core);
  std::fflush(nullptr);
  std::signal(number, SIG_DFL);
  std::raise(number);
  return 128 + number;  // as a shell says it, if the signal is blocked
}

}  // namespace temper::cli
