#include "tune/benchmarker.h"

#include <fmt/core.h>

#include "measure/reference.h"
#include "space/generate.h"

namespace temper {

void require_measurable(const Problem& problem, const DeviceInfo& device) {
  if (!device.target.emulated || problem.flops() <= most_emulated_flops) return;
  throw Unsupported(
      fmt::format("at {:.3g} GFLOP it is too large for the emulator, which stops at {:g}; --shrink takes a small "
                  "problem of the same kind",
                  problem.flops() / 1e9, most_emulated_flops / 1e9));
}

Benchmarker::Benchmarker(CompilePool& pool, FoundDevice device, double timeout_seconds)
    : pool_(&pool), measurer_(std::move(device), timeout_seconds) {}

void Benchmarker::start_verification(const Problem& problem) {
  if (problem_ == problem) return;
  require_measurable(problem, device());
  std::vector<CompilePool::Ticket> tickets;
  for (KernelSource& source : verification_sources(problem, device()))
    tickets.push_back(pool_->submit(std::move(source)));
  verification_ = std::move(tickets);
  problem_ = problem;
}

void Benchmarker::await_verification(const Problem& problem) {
  start_verification(problem);
  for (const CompilePool::Ticket& needed : verification_) {
    const Verdict verdict = pool_->result(needed).verdict;
    if (!verdict.is_ok()) throw Unsupported("the kernels that verify it did not compile: " + verdict.message);
  }
}

CompilePool::Ticket Benchmarker::compile(const Kernel& kernel, const Problem& problem) {
  start_verification(problem);
  return pool_->submit(generate_source(Binding(kernel, problem, device())));
}

Build Benchmarker::build(const Kernel& kernel, const Problem& problem) {
  const CompilePool::Ticket ticket = compile(kernel, problem);
  await_verification(problem);
  return pool_->result(ticket);
}

Verdict Benchmarker::build_all(const std::vector<Implementation>& implementations, const Problem& problem) {
  for (const Implementation& implementation : implementations) {
    const auto* kernel = std::get_if<Kernel>(&implementation);
    if (kernel == nullptr) continue;
    if (Verdict verdict = build(*kernel, problem).verdict; !verdict.is_ok()) return verdict;
  }
  await_verification(problem);
  return {};
}

Verdict Benchmarker::screen(const Implementation& implementation, const Problem& problem) {
  const Verdict built = build_all({implementation}, problem);
  return built.is_ok() ? measurer_.screen(implementation, problem) : built;
}

Verdict Benchmarker::admit(const Implementation& implementation, const Problem& problem) {
  const Verdict built = build_all({implementation}, problem);
  return built.is_ok() ? measurer_.admit(implementation, problem) : built;
}

Verdict Benchmarker::time_against(const Implementation& implementation, const Implementation& anchor, double anchor_us,
                                  const Problem& problem) {
  const Verdict built = build_all({implementation, anchor}, problem);
  return built.is_ok() ? measurer_.time_against(implementation, anchor, anchor_us, problem) : built;
}

Measurer::JointTiming Benchmarker::time_together(const std::vector<Implementation>& implementations,
                                                 const Problem& problem) {
  const Verdict built = build_all(implementations, problem);
  return built.is_ok() ? measurer_.time_together(implementations, problem) : Measurer::JointTiming{built};
}

Measurer::Offers Benchmarker::offers(const std::string& solver, const Problem& problem) {
  await_verification(problem);
  return measurer_.offers(solver, problem);
}

}  // namespace temper
