#pragma once

#include "tune/tuner.h"

namespace temper {

/// What tuning a workload on one device would take. Nothing is compiled or run to find out.
struct Forecast {
  struct Line {
    std::string problem;
    size_t candidates = 0;
    size_t to_try = 0;
    size_t to_compile = 0;  // that the cache and earlier lines lack
    double seconds = 0;
    std::string obstacle;
  };

  std::vector<Line> lines;
  double seconds = 0;
};

Forecast forecast(const std::vector<WorkItem>& items, const TuneOptions& options, const DeviceInfo& device,
                  const Journal& journal);

}  // namespace temper
