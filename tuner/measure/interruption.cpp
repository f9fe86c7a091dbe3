#include "measure/interruption.h"

#include <atomic>
#include <csignal>

namespace temper {
namespace {

std::atomic<bool> flag = false;

}  // namespace

void catch_interruptions() {
  struct sigaction action = {};
  action.sa_handler = [](int) { interrupt(); };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGXFSZ, SIG_IGN);  // a file that outgrows its quota is then an error like a full disk
}

void interrupt() { flag = true; }

bool is_interrupted() { return flag; }

void stop_if_interrupted() {
  if (flag) throw Interrupted();
}

}  // namespace temper
