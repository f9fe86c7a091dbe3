// The tuner's own costs in a large logic, a long journal and a vast space.
#include <fstream>

#include <fmt/core.h>

#include "base/interruption.h"
#include "benchmarks/peak_memory.h"
#include "logic/logic_file.h"
#include "report/result_rows.h"
#include "tune/logic_store.h"

namespace temper {
namespace {

const DeviceInfo h100 = DeviceInfo::typical(Target::parse("sm_90a"));

Problem gemm(int64_t number) {
  return Problem::parse(
      fmt::format("op=gemm dtype=bf16 layout=TN m={} n={} k=4096", 64 + number % 1000 * 8, 64 + number / 1000 * 8));
}

StoredKernel some_kernel() {
  const SpaceDefinition space(Catalog().get("gemm_hopper", {}));
  return StoredKernel::of(default_kernel(space, gemm(0), h100).value(), h100.target);
}

/// All that tuning a problem asks of the logic. 402 problems bring on one rewrite of 100,000 entries.
void tuning_into_logic(benchmark::State& state) {
  const TemporaryFolder folder;
  const StoredKernel kernel = some_kernel();
  update_logic(folder.path(), h100, gemm(0).operation(), [&](Logic& logic) {
    for (int64_t i = 0; i < state.range(); ++i) logic.entries[gemm(i)] = {kernel, 5};
  });
  LogicStore store(folder.path(), Catalog());
  store.first_guesses(gemm(0), h100);
  int64_t next = state.range();
  for (auto _ : state) {
    const Problem problem = gemm(next++);
    benchmark::DoNotOptimize(store.first_guesses(problem, h100));
    benchmark::DoNotOptimize(store.incumbent(problem, h100));
    store.accept({h100, "made up", problem, {kernel, 5}});
  }
}

/// What a resumed run does with its journal: reads it, and at the end writes the reports.
void tuning_resumed(benchmark::State& state) {
  constexpr int64_t candidates = 100;
  const TemporaryFolder folder;
  fs::create_directory(Journal::folder_in(folder.path()));
  std::ofstream file(Journal::folder_in(folder.path()) / "run.jsonl");
  const StoredKernel kernel = some_kernel();
  for (int64_t line = 0; line < state.range();) {
    const Json subject = Subject{gemm(line / candidates), h100}.to_json();
    for (int64_t i = 0; i < candidates; ++i) {
      CandidateRecord record{kernel, "0123456789ab", "0123456789ab", {.timing = {100.0 / 3, 1.0 / 3}}};
      record.kernel.parameters += std::to_string(i);
      file << Json::object({{"at", ++line}, {"subject", subject}, {"candidate", record.to_json()}}).dump() << '\n';
    }
  }
  file.close();
  for (auto _ : state) {
    Journal journal(folder.path());
    write_reports(folder.path(), journal);
  }
  report_peak_memory(state);
}

/// The walk of 10^10 points, none of them valid, after its deadline has passed.
void tuning_past_deadline(benchmark::State& state) {
  constexpr const char* descriptor = R"(
name: barren
op: gemm
source: barren.hip
parameters: {p: &many {from: 1, to: 99999}, q: *many}
constraints: [p + q == 0]
launches: [{kernel: none, grid: 1, block: 64}]
)";
  const SpaceDefinition space(
      restore_template({"barren.yaml", {{"barren.yaml", descriptor}, {"barren.hip", ""}}}, "benchmark"));
  const Problem problem = gemm(0);
  const ScopedDeadline limit(Clock::now());
  for (auto _ : state) {
    try {
      benchmark::DoNotOptimize(CandidateSpace(space, problem, h100));
      state.SkipWithError("it walked to the end");
    } catch (const OutOfTime&) {
      continue;
    }
  }
}

BENCHMARK(tuning_into_logic)->Arg(1000)->Arg(100'000)->Iterations(402)->Unit(benchmark::kMillisecond);
BENCHMARK(tuning_resumed)->Arg(100'000)->Arg(1'000'000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(tuning_past_deadline)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace temper
