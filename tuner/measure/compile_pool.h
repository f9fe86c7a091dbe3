#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

#include "jit/code_cache.h"
#include "measure/worker.h"

namespace temper {

/// What compiling one source gave. The code itself is in the cache, under `key`.
struct Build {
  std::string key;
  Verdict verdict;
  std::vector<KernelResources> resources;
  std::string slowdown;

  int64_t spill_bytes() const;
};

/// Compiles into the code cache, in worker processes, each source once. It may be used from many threads.
class CompilePool {
  struct Job;

 public:
  /// A job that nobody holds a ticket for is dropped, unless it has begun.
  using Ticket = std::shared_ptr<Job>;

  enum class Need { now, later };

  struct Totals {
    size_t compiled = 0;
    double seconds = 0;  // summed over the workers
  };

  CompilePool(size_t jobs, double timeout_seconds);
  CompilePool(const CompilePool&) = delete;
  CompilePool& operator=(const CompilePool&) = delete;
  ~CompilePool();

  size_t jobs() const { return threads_.size(); }
  Totals totals() const;

  /// For its version and fingerprint only. Throws InputError if there is none for the target.
  const Compiler& compiler(const Target& target);

  /// A job for `later` is begun only by a worker that has nothing else to do, until it is submitted again for `now`.
  Ticket submit(KernelSource source, Need need = Need::now);
  bool is_ready(const Ticket& ticket) const;
  bool is_cached(const KernelSource& source);

  /// Whether every worker has its next job waiting.
  bool is_saturated() const;

  /// The position of the first ticket that is ready; nothing at the deadline. Throws Interrupted.
  std::optional<size_t> wait_for_any(const std::vector<Ticket>& tickets, Clock::time_point deadline);

  /// Waits. Throws Error if the machine failed, as on a full disk, and WorkerDisturbed.
  Build result(const Ticket& ticket);

  /// Of a build that succeeded.
  CompiledKernel code(const Build& build) const;

 private:
  struct Job {
    KernelSource source;
    Build build;
    bool is_begun = false;
    bool is_done = false;
    std::exception_ptr failure;
  };

  void work();
  Ticket take_job();
  Verdict compile(Worker& worker, const Job& job) const;
  Verdict compile_once(Worker& worker, const Job& job) const;

  double timeout_seconds_;
  CodeCache cache_;
  mutable std::mutex mutex_;
  std::condition_variable queued_;
  std::condition_variable finished_;
  std::map<std::string, std::unique_ptr<Compiler>> compilers_;
  std::map<std::string, std::weak_ptr<Job>> jobs_;
  std::map<std::string, Ticket> failures_;  // kept, since the cache does not hold them
  std::deque<std::weak_ptr<Job>> queue_;
  std::deque<std::weak_ptr<Job>> later_;
  Totals totals_;
  std::atomic<bool> is_closing_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace temper
