// The host time of opening 10,000 entries, and of choosing a kernel among them.
#include <cmath>
#include <random>
#include <set>
#include <unordered_map>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "export/made_up_bundle.h"
#include "logic/logic_file.h"
#include "logic/made_up_logic.h"
#include "logic/selector.h"
#include "runtime/kernel_provider.h"

namespace temper {
namespace {

const DeviceInfo h100 = DeviceInfo::typical(Target::parse("sm_90a"));
const DeviceInfo mi300 = DeviceInfo::typical(Target::parse("gfx942"));

/// Each size is spread evenly over the octaves up to 16384. m and k are multiples of `alignment`.
Problem random_problem(std::mt19937_64& random, int alignment = 8) {
  const auto size = [&](int grain) {
    return grain * std::lround(std::pow(16384 / grain, static_cast<double>(random() % 100'000) / 100'000));
  };
  const std::array sizes = {size(alignment), size(1), size(alignment)};
  return gemm(fmt::format("dtype=bf16 layout=TN m={} n={} k={}", sizes[0], sizes[1], sizes[2]));
}

std::vector<Kernel> random_kernels(size_t count, std::mt19937_64& random) {
  const Catalog catalog;
  std::vector<Kernel> kernels;
  while (kernels.size() < count) {
    const Problem problem = random_problem(random);
    for (const auto& tmpl : catalog.templates()) {
      const CandidateSpace space(SpaceDefinition(tmpl), problem, h100);
      const std::vector<uint64_t>& points = space.points();
      for (int i = 0; i < 4 && !points.empty(); ++i) kernels.push_back(space.kernel(points[random() % points.size()]));
    }
  }
  return kernels;
}

/// Harder than tuned logic, where neighbours share their winners: here each has another kernel to weigh.
Logic random_logic(size_t entries) {
  std::mt19937_64 random(1);
  const std::vector<Kernel> kernels = random_kernels(500, random);
  Logic logic = empty_logic(h100);
  while (logic.entries.size() < entries) {
    const Problem problem = random_problem(random);
    const Kernel& kernel = kernels[random() % kernels.size()];
    if (find_objection(kernel, problem, h100)) continue;
    add_entry(logic, problem, kernel, Binding(kernel, problem, h100).estimate() / 1000);
  }
  return logic;
}

const Logic& large_logic() {
  static const Logic made = random_logic(10'000);
  return made;
}

/// Distinct, and with no entry.
std::vector<Problem> unseen_problems(size_t count, int alignment) {
  std::mt19937_64 random(2);
  std::set<Problem> problems;
  while (problems.size() < count) {
    if (Problem problem = random_problem(random, alignment); !large_logic().entries.contains(problem))
      problems.insert(problem);
  }
  std::vector<Problem> shuffled(problems.begin(), problems.end());
  std::ranges::shuffle(shuffled, random);
  return shuffled;
}

/// Fills a table with all the entries' problems, then asks for the first few of them in turn.
void repeat_lookups(benchmark::State& state, const auto& look_up) {
  std::vector<Problem> problems;
  for (const auto& [problem, entry] : large_logic().entries) look_up(problems.emplace_back(problem));
  std::ranges::shuffle(problems, std::mt19937_64(3));
  while (state.KeepRunningBatch(state.range())) {
    for (int64_t i = 0; i < state.range(); ++i) benchmark::DoNotOptimize(look_up(problems[i]));
  }
}

void selection_unordered_map(benchmark::State& state) {
  std::unordered_map<Problem, int, ProblemHash> map;
  repeat_lookups(state, [&](const Problem& problem) { return map[problem]; });
}

void selection_repeated(benchmark::State& state) {
  const Selector selector({large_logic()}, Catalog(), h100);
  repeat_lookups(state, [&](const Problem& problem) { return selector.select(problem); });
}

void first_lookups(benchmark::State& state, const std::vector<Logic>& logic, int alignment = 8,
                   const DeviceInfo& device = h100) {
  const Selector selector(logic, Catalog(), device);
  const std::vector<Problem> problems = unseen_problems(state.max_iterations, alignment);
  auto problem = problems.begin();
  for (auto _ : state) benchmark::DoNotOptimize(selector.select(*problem++));
}

void selection_first(benchmark::State& state) { first_lookups(state, {large_logic()}); }
void selection_first_sparse(benchmark::State& state) { first_lookups(state, {random_logic(250)}); }
void selection_first_unaligned(benchmark::State& state) { first_lookups(state, {large_logic()}, 1); }
void selection_first_without_logic(benchmark::State& state) { first_lookups(state, {}); }
void selection_first_without_logic_on_mi300(benchmark::State& state) { first_lookups(state, {}, 8, mi300); }

void selection_load_logic(benchmark::State& state) {
  const std::string text = write_logic(large_logic());
  for (auto _ : state) Selector({read_logic(YamlNode::parse(text, "logic.yaml"))}, Catalog(), h100);
}

/// The large logic as a file of each kind. A code object is 32 KiB that no device could load.
struct LargeFiles {
  LargeFiles() {
    const CodeMaker filler = [](const std::vector<CodeOrder>& orders) {
      std::vector<std::string> code = made_up_code(orders);
      for (std::string& object : code) object.resize(size_t{32} << 10);
      return code;
    };
    write_file_atomically(yaml, write_logic(large_logic()));
    write_file_atomically(bundle,
                          write_bundle(assemble_bundle({.logic = {large_logic()}, .targets = {h100.target}}, filler)));
  }

  TemporaryFolder folder;
  fs::path yaml = folder / "logic.yaml";
  fs::path bundle = folder / "kernels.bundle";
};

const LargeFiles& large_files() {
  static const LargeFiles files;
  return files;
}

// What temper_open does with each, but for starting the driver and the compiler.

void open_yaml(benchmark::State& state) {
  const fs::path& path = large_files().yaml;
  for (auto _ : state) Selector(load_logic(path), Catalog(), h100);
  state.counters["bytes"] = static_cast<double>(fs::file_size(path));
}

void open_bundle(benchmark::State& state) {
  const fs::path& path = large_files().bundle;
  for (auto _ : state) bundled_provider(path, h100);
  state.counters["bytes"] = static_cast<double>(fs::file_size(path));
}

/// A bundle leaves the indexing of an operation's entries to its first problem.
void open_bundle_and_select(benchmark::State& state) {
  const fs::path& path = large_files().bundle;
  for (auto _ : state) {
    const std::unique_ptr<KernelProvider> provider = bundled_provider(path, h100);
    const Problem problem = provider->parse("op=gemm dtype=bf16 layout=TN m=1024 n=100 k=1024");
    benchmark::DoNotOptimize(provider->selector(problem).select(problem));
  }
}

BENCHMARK(open_yaml)->Unit(benchmark::kMillisecond);
BENCHMARK(open_bundle)->Unit(benchmark::kMillisecond);
BENCHMARK(open_bundle_and_select)->Unit(benchmark::kMillisecond);
BENCHMARK(selection_unordered_map)->Arg(1)->Arg(10'000);
BENCHMARK(selection_repeated)->Arg(1)->Arg(10'000);
BENCHMARK(selection_first)->Iterations(50'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(selection_first_sparse)->Iterations(50'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(selection_first_unaligned)->Iterations(10'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(selection_first_without_logic)->Iterations(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK(selection_first_without_logic_on_mi300)->Iterations(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK(selection_load_logic)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace temper
