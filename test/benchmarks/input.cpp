// Reading should cost in proportion to the input, and refusing it next to nothing.
#include <functional>

#include <fmt/core.h>

#include "base/csv.h"
#include "benchmarks/peak_memory.h"
#include "problem/problem_file.h"

namespace temper {
namespace {

const std::string opening = "defaults: &base {op: gemm, dtype: fp16, layout: NN, n: 64}\nproblems:\n";

/// Repeats `line`, with its number in place of "{}".
std::string numbered(const char* line, int64_t count) {
  std::string text;
  for (int64_t i = 1; i <= count; ++i) text += fmt::format(fmt::runtime(line), i);
  return text;
}

void read_problems(const std::string& text) {
  Workload workload;
  read_problem_file(YamlNode::parse(text, "problems.yaml"), workload);
}

void input_problems(benchmark::State& state, const char* before, const char* line, const char* after) {
  const std::string text = opening + before + numbered(line, state.range()) + after;
  for (auto _ : state) read_problems(text);
  report_peak_memory(state);
}

void input_range(benchmark::State& state) {
  for (auto _ : state) read_problems(opening + fmt::format("- {{m: {{from: 1, to: {}}}, k: 64}}", state.range()));
  report_peak_memory(state);
}

void input_csv(benchmark::State& state) {
  const std::string text = "block,unroll,time_us\n" + numbered("{},\"4\",1.5\n", state.range());
  for (auto _ : state) parse_csv(text, "space.csv", {"time_us"});
  report_peak_memory(state);
}

void input_refused(benchmark::State& state, const std::function<std::string()>& make) {
  const std::string text = make();
  for (auto _ : state) {
    try {
      read_problems(text);
      state.SkipWithError("it was accepted");
    } catch (const InputError& error) {
      state.SetLabel(error.what());
    }
  }
}

void by_tens(benchmark::internal::Benchmark* benchmark) {
  benchmark->RangeMultiplier(10)->Range(1000, 100'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(input_problems, maps, "", "- {{m: {}, k: 64, tag: layer}}\n", "")->Apply(by_tens);
BENCHMARK_CAPTURE(input_problems, aliases, "", "- {{<<: *base, m: {}, k: 64}}\n", "")->Apply(by_tens);
BENCHMARK_CAPTURE(input_problems, one_line, "- {k: 64, m: [", "{}, ", "]}")->Apply(by_tens);
BENCHMARK(input_range)->Apply(by_tens)->Arg(1'000'000);
BENCHMARK(input_csv)->Apply(by_tens)->Arg(1'000'000);

BENCHMARK_CAPTURE(input_refused, brackets, [] { return std::string(16 << 20, '['); })->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(input_refused, dashes, [] { return numbered("- ", 8 << 20); })->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(input_refused, aliases, [] {
  return "a: &a [" + numbered("{}, ", 1000) + "]\nb:\n" + numbered("- *a\n", 3 << 20);
})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(input_refused, problems, [] {
  return opening + "- {m: {from: 1, to: 1e9}, k: {from: 1, to: 1e9}}";
})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace temper
