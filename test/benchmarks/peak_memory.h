#pragma once

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace temper {

/// The peak is the whole process's, so it describes a benchmark only when that runs alone.
inline void report_peak_memory(benchmark::State& state) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

}  // namespace temper
