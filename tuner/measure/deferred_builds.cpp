#include "measure/deferred_builds.h"

#include <utility>

#include "base/log.h"
#include "jit/deferred_code.h"

namespace temper {

void DeferredBuilds::start() {
  try {
    for (KernelSource& source : take_deferred_sources()) {
      CompilePool& pool = pool_ ? *pool_ : pool_.emplace(jobs_, timeout_seconds_);
      note_compiler(pool.compiler(source.target), source.target);
      tickets_.push_back(pool.submit(std::move(source)));
    }
  } catch (const std::exception& error) {
    report(error.what());
  }
}

size_t DeferredBuilds::finish() {
  start();
  for (const CompilePool::Ticket& ticket : std::exchange(tickets_, {})) {
    try {
      if (const Build build = pool_->result(ticket); !build.verdict.is_ok()) report(build.verdict.message);
    } catch (const std::exception& error) {
      report(error.what());
    }
  }
  return pool_ && !has_failed_ ? pool_->totals().compiled : 0;
}

void DeferredBuilds::report(const std::string& failure) {
  if (!std::exchange(has_failed_, true))
    log::warn("the vendor keeps the calls of a kernel that did not compile: {}", failure);
}

}  // namespace temper
