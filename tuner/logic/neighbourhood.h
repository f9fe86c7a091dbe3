#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "problem/problem.h"

namespace temper {

/// Finds the problems whose sizes are nearest to another's. Each size is an axis of its own, on a log scale:
/// 16 x 4096 and 4096 x 16 have one volume, and want different kernels.
class Neighbourhood {
 public:
  struct Neighbour {
    uint32_t index;
    float octaves;  // the distance, in doublings
  };

  static constexpr size_t most_nearest = 64;

  explicit Neighbourhood(const std::vector<const Problem*>& problems);
  Neighbourhood(Neighbourhood&& other) noexcept;
  ~Neighbourhood();

  /// Fills as much of `nearest` as it can, the nearest first, and returns that part.
  std::span<Neighbour> find(const Problem& problem, std::span<Neighbour> nearest) const;

  /// Every problem that is wanted, the nearest first.
  std::vector<Neighbour> rank(const Problem& problem, const std::function<bool(uint32_t index)>& is_wanted) const;

 private:
  struct Index;
  std::unique_ptr<Index> index_;
};

}  // namespace temper
