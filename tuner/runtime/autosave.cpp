#include "runtime/autosave.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <vector>

#include <pthread.h>

#include "base/log.h"
#include "runtime/fork_guard.h"

namespace temper {
namespace {

class Autosaver {
 public:
  static Autosaver& of_process() {
    static auto* const saver = new Autosaver;
    return *saver;
  }

  void add(Autosaved& counts) {
    const std::scoped_lock lock(mutex_);
    all_.push_back(&counts);
  }

  /// The thread takes none of the application's signals.
  void keep_saving() {
    if (has_thread_.load(std::memory_order_relaxed) || has_thread_.exchange(true)) return;
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    try {
      std::thread([this] {
        do {
          std::this_thread::sleep_for(std::chrono::seconds(1));
        } while (save(/*for_exit=*/false));
      }).detach();
    } catch (const std::system_error& error) {
      log::warn("problems are recorded only at exit: {}", error.what());
    }
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  }

 private:
  Autosaver() {
    std::atexit([] { of_process().save(/*for_exit=*/true); });
    pthread_atfork(nullptr, nullptr, [] { of_process().start_child(); });
  }

  /// Returns false once the process is exiting.
  bool save(bool for_exit) {
    const ForkGuard guard;
    const std::scoped_lock lock(mutex_);
    if (is_exiting_) return false;
    is_exiting_ = for_exit;
    for (Autosaved* counts : all_) for_exit ? counts->save() : counts->save_if_due();
    return true;
  }

  /// Its first run starts its thread, so a child that never runs a plan has none.
  void start_child() {
    has_thread_ = false;
    for (Autosaved* counts : all_) counts->forget_runs();
  }

  std::mutex mutex_;
  std::vector<Autosaved*> all_;
  bool is_exiting_ = false;
  std::atomic<bool> has_thread_ = false;
};

}  // namespace

void autosave(Autosaved& counts) { Autosaver::of_process().add(counts); }

void keep_autosaving() { Autosaver::of_process().keep_saving(); }

}  // namespace temper
