#include "measure/compile_pool.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/interruption.h"

namespace temper {
namespace {

constexpr double tick_seconds = 0.05;

// A limit that suits a kernel's run would be far too short for its compilation.
constexpr double least_timeout_seconds = 60;

void describe(const CompiledKernel& compiled, Build& build) {
  build.resources = compiled.resources;
  build.slowdown = compiled.slowdown;
}

}  // namespace

int64_t Build::spill_bytes() const {
  int64_t most = 0;
  for (const KernelResources& kernel : resources) most = std::max(most, kernel.spill_bytes);
  return most;
}

CompilePool::CompilePool(size_t jobs, double timeout_seconds)
    : timeout_seconds_(std::max(timeout_seconds, least_timeout_seconds)) {
  for (size_t i = 0; i < jobs; ++i) threads_.emplace_back([this] { work(); });
}

CompilePool::~CompilePool() {
  const std::scoped_lock lock(mutex_);
  is_closing_ = true;
  queued_.notify_all();
}

CompilePool::Totals CompilePool::totals() const {
  const std::scoped_lock lock(mutex_);
  return totals_;
}

const Compiler& CompilePool::compiler(const Target& target) {
  const std::scoped_lock lock(mutex_);
  std::unique_ptr<Compiler>& known = compilers_[target.name()];
  if (!known) known = open_compiler(target);
  return *known;
}

bool CompilePool::is_ready(const Ticket& ticket) const {
  const std::scoped_lock lock(mutex_);
  return ticket->is_done;
}

bool CompilePool::is_cached(const KernelSource& source) {
  return cache_.contains(CodeCache::key(compiler(source.target), source));
}

bool CompilePool::is_saturated() const {
  const std::scoped_lock lock(mutex_);
  std::set<const Job*> waiting;
  for (const std::weak_ptr<Job>& each : queue_) {
    if (const Ticket job = each.lock(); job && !job->is_begun) waiting.insert(job.get());
  }
  return waiting.size() >= jobs();
}

CompilePool::Ticket CompilePool::submit(KernelSource source, Need need) {
  Build build{.key = CodeCache::key(compiler(source.target), source)};
  if (const std::optional<CompiledKernel> cached = cache_.find(build.key)) {
    describe(*cached, build);
    return std::make_shared<Job>(Job{.build = std::move(build), .is_done = true});
  }
  Ticket job = std::make_shared<Job>(Job{std::move(source), std::move(build)});

  const std::scoped_lock lock(mutex_);
  std::weak_ptr<Job>& known = jobs_[job->build.key];
  if (Ticket same = known.lock()) job = std::move(same);
  known = job;
  (need == Need::now ? queue_ : later_).push_back(job);
  queued_.notify_one();
  return job;
}

std::optional<size_t> CompilePool::wait_for_any(const std::vector<Ticket>& tickets, Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  while (true) {
    stop_if_interrupted();
    const auto ready = std::ranges::find(tickets, true, &Job::is_done);
    if (ready != tickets.end()) return ready - tickets.begin();
    if (Clock::now() >= deadline) return std::nullopt;
    finished_.wait_until(lock, seconds_from_now(tick_seconds));
  }
}

Build CompilePool::result(const Ticket& ticket) {
  wait_for_any({ticket}, Clock::time_point::max());
  if (ticket->failure) std::rethrow_exception(ticket->failure);
  return ticket->build;
}

CompiledKernel CompilePool::code(const Build& build) const {
  if (std::optional<CompiledKernel> compiled = cache_.find(build.key)) return *std::move(compiled);
  throw Error(
      "a kernel vanished from the code cache; raise TEMPER_CACHE_SIZE, or set TEMPER_CACHE to a folder that keeps its "
      "files");
}

CompilePool::Ticket CompilePool::take_job() {
  std::unique_lock lock(mutex_);
  while (true) {
    queued_.wait(lock, [&] { return is_closing_ || !queue_.empty() || !later_.empty(); });
    if (is_closing_) return nullptr;
    std::deque<std::weak_ptr<Job>>& line = queue_.empty() ? later_ : queue_;
    Ticket job = line.front().lock();
    line.pop_front();
    if (job && !std::exchange(job->is_begun, true)) return job;
  }
}

void CompilePool::work() {
  Worker worker({"compile"});
  while (const Ticket job = take_job()) {
    const Clock::time_point start = Clock::now();
    try {
      // In a small cache, another worker's kernel may push this one out before it is read.
      for (int attempt = 1; (job->build.verdict = compile(worker, *job)).is_ok(); ++attempt) {
        const std::optional<CompiledKernel> compiled = cache_.find(job->build.key);
        if (!compiled && attempt < Worker::most_attempts) continue;
        describe(compiled ? *compiled : code(job->build), job->build);
        break;
      }
    } catch (...) {
      job->failure = std::current_exception();
      worker.stop();
    }
    const std::scoped_lock lock(mutex_);
    job->is_done = true;
    job->source = {};
    if (!job->build.verdict.is_ok()) failures_[job->build.key] = job;
    ++totals_.compiled;
    totals_.seconds += seconds_since(start);
    finished_.notify_all();
  }
}

// A signal to a compiler's own subprocess may look like any failure, so a failure counts only when it repeats.
Verdict CompilePool::compile(Worker& worker, const Job& job) const {
  bool has_been_lost = false;
  for (int attempt = 1;; ++attempt) {
    try {
      return compile_once(worker, job);
    } catch (const WorkerLost& lost) {
      if (!std::exchange(has_been_lost, true)) continue;
      return {lost.status, fmt::format("{}{}", lost.status == Status::crash ? compiler_crashed : "", lost.what())};
    } catch (const Error&) {
      if (attempt >= Worker::most_attempts) throw;
      worker.stop();
    }
  }
}

Verdict CompilePool::compile_once(Worker& worker, const Job& job) const {
  worker.send(Json::object({{"key", job.build.key},
                            {"target", job.source.target.name()},
                            {"text", job.source.text},
                            {"kernels", Json::array_of(job.source.kernels)}}));
  for (const Clock::time_point start = Clock::now(); seconds_since(start) < timeout_seconds_;) {
    if (is_closing_) throw Interrupted();
    if (const std::optional<Json> reply = worker.receive(seconds_from_now(tick_seconds)))
      return Verdict::from_json(*reply);
  }
  worker.time_out(fmt::format("the compiler ran for more than {:g} s", timeout_seconds_));
}

}  // namespace temper
