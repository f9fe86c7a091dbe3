#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "core/binding.h"

namespace temper {

enum class Match { exact, nearest, fallback };

/// "exact", "nearest" or "default".
constexpr std::string_view to_string(Match match) {
  return match == Match::exact ? "exact" : match == Match::nearest ? "nearest" : "default";
}

struct TunedProblem {
  Problem problem;
  std::shared_ptr<const ResolvedKernel> winner;
  double time_us = 0;
};

/// The entries of one logic file whose kernels can still be made, sorted by problem.
struct ResolvedLogic {
  DeviceInfo device;
  std::vector<TunedProblem> entries;
};

/// What the caller can offer a kernel.
struct SelectionLimits {
  int64_t workspace_bytes = std::numeric_limits<int64_t>::max();
  bool element_aligned = false;  // pointers may be aligned to no more than their elements
  std::vector<const Template*> excluded;

  bool allow(const Template& tmpl) const { return std::count(excluded.begin(), excluded.end(), &tmpl) == 0; }
  bool allow(const Binding& binding) const;
  bool operator==(const SelectionLimits& other) const {
    return workspace_bytes == other.workspace_bytes && element_aligned == other.element_aligned &&
           excluded == other.excluded;
  }
};

/// The pointers are into the selector that made it.
struct Selection {
  std::shared_ptr<const Kernel> kernel;
  Match match = Match::fallback;
  const Problem* tuned_for = nullptr;
  const DeviceInfo* tuned_on = nullptr;  // may be another card of the architecture
  bool is_stale = false;
  double time_us = 0;  // measured for an exact match, and otherwise predicted; 0 for a default with no estimate
};

/// Whether the problems agree in every field that the template compiles in.
bool share_code(const Template& tmpl, const Problem& a, const Problem& b);

/// A kernel for untuned problems, whose code is at hand.
struct DefaultKernel {
  Kernel kernel;
  Problem example;  // that it was compiled for

  bool has_code_for(const Problem& problem) const;
  bool serves(const Problem& problem, const DeviceInfo& device, const SelectionLimits& limits) const;
};

/// A kernel that the selector weighed.
struct Consideration {
  const Problem* tuned_for = nullptr;  // null for a default
  std::shared_ptr<const Kernel> kernel;
  double measured_us = 0;
  double octaves = 0;
  double predicted_us = 0;  // 0 if its kernel does not serve the problem
  double score = 0;         // the prediction, less what a nearby winner is given for having won
};

using Explanation = std::vector<Consideration>;

}  // namespace temper
