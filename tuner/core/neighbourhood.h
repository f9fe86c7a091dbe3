#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/problem.h"

namespace temper {

/// Rounds a product before it is added to, so that no compiler's fused multiply-add changes which kernel is picked.
template <class Real>
Real unfused(Real product) {
  const volatile Real stored = product;
  return stored;
}

/// What an entry counts for: 1 at its own problem, a half at one octave, and a tenth at three.
inline double trust(double octaves) { return 1 / (1 + unfused(octaves * octaves)); }

/// Finds the problems whose sizes are nearest to another's, with a k-d tree. Each size is an axis of its own, on a log
/// scale: 16 x 4096 and 4096 x 16 have one volume, and want different kernels.
class Neighbourhood {
 public:
  struct Neighbour {
    uint32_t index;
    float octaves;  // the distance, in doublings
  };

  explicit Neighbourhood(const std::vector<const Problem*>& problems);

  /// Up to `count` problems, the nearest first.
  std::vector<Neighbour> find(const Problem& problem, size_t count) const;

  /// Every problem, likewise.
  std::vector<Neighbour> rank(const Problem& problem) const;

 private:
  static constexpr size_t most_axes = 16;
  using Position = std::array<float, most_axes>;

  /// A run of `order_`. The root has the number 1, and the halves of n have 2n and 2n + 1.
  struct Cell;
  struct Search;

  /// The gap between a cell's halves.
  struct Cut {
    size_t axis;
    float low;
    float high;
  };

  Position position(const Problem& problem) const;
  float squared_distance(const Position& from, size_t place) const;
  void build(const Cell& cell, const std::vector<Position>& positions);
  void visit(const Cell& cell, float least, Search& search) const;

  std::vector<size_t> fields_;      // the size fields, one for each axis
  std::vector<uint32_t> order_;     // the problems' indexes
  std::vector<float> coordinates_;  // in that order
  std::vector<Cut> cuts_;           // by the cell's number
};

}  // namespace temper
