#include "logic/neighbourhood.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <tuple>

#include <nanoflann.hpp>

namespace temper {
namespace {

constexpr size_t most_axes = 16;
using Position = std::array<float, most_axes>;

/// What nanoflann reads its points from.
struct Points {
  std::vector<size_t> fields;  // the size fields, one for each axis
  size_t axes = 1;             // an operation with no sizes still needs one
  std::vector<float> coordinates;

  explicit Points(const std::vector<const Problem*>& problems) {
    const Operation& operation = problems.at(0)->operation();
    for (size_t i = 0; i < operation.fields.size() && fields.size() < most_axes; ++i) {
      if (operation.fields[i].kind == Field::Kind::size) fields.push_back(i);
    }
    axes = std::max(axes, fields.size());
    for (const Problem* problem : problems) {
      const Position place = position(*problem);
      coordinates.insert(coordinates.end(), place.begin(), place.begin() + static_cast<ptrdiff_t>(axes));
    }
  }

  Position position(const Problem& problem) const {
    Position place{};
    for (size_t axis = 0; axis < fields.size(); ++axis) {
      place.at(axis) = std::log2(static_cast<float>(std::max<int64_t>(problem.values()[fields[axis]], 1)));
    }
    return place;
  }

  size_t kdtree_get_point_count() const { return coordinates.size() / axes; }
  float kdtree_get_pt(size_t point, size_t axis) const { return coordinates[point * axes + axis]; }
  static bool kdtree_get_bbox(auto& /*box*/) { return false; }
};

using Neighbour = Neighbourhood::Neighbour;

/// Of two at one distance the earlier is nearer, so that no answer depends on the shape of a tree.
bool is_nearer(const Neighbour& a, const Neighbour& b) {
  return std::tie(a.octaves, a.index) < std::tie(b.octaves, b.index);
}

/// What nanoflann gives its findings to. Their distances are squared.
struct Findings {
  std::span<Neighbour> room;
  size_t count = 0;

  // NOLINTBEGIN(readability-identifier-naming): nanoflann's names
  using DistanceType = float;

  size_t size() const { return count; }
  bool full() const { return count == room.size(); }
  static void sort() {}  // later versions ask for it, but addPoint keeps the order

  /// With a margin for ties, and for the rounding of nanoflann's bounds.
  float worstDist() const { return full() ? room.back().octaves * 1.0001F + 1e-6F : std::numeric_limits<float>::max(); }

  bool addPoint(float square, uint32_t index) {
    const Neighbour found{index, square};
    if (full() && !is_nearer(found, room.back())) return true;
    size_t place = full() ? count - 1 : count++;
    for (; place > 0 && is_nearer(found, room[place - 1]); --place) room[place] = room[place - 1];
    room[place] = found;
    return true;
  }
  // NOLINTEND(readability-identifier-naming)
};

}  // namespace

struct Neighbourhood::Index {
  using Tree = nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Points>, Points, -1, uint32_t>;

  explicit Index(const std::vector<const Problem*>& problems)
      : points(problems), tree(static_cast<int>(points.axes), points, {16}) {
    tree.buildIndex();  // which only later versions do by themselves
  }

  Points points;
  Tree tree;
};

Neighbourhood::Neighbourhood(const std::vector<const Problem*>& problems) : index_(std::make_unique<Index>(problems)) {}
Neighbourhood::Neighbourhood(Neighbourhood&& other) noexcept = default;
Neighbourhood::~Neighbourhood() = default;

std::span<Neighbourhood::Neighbour> Neighbourhood::find(const Problem& problem, std::span<Neighbour> nearest) const {
  Findings findings{nearest};
  index_->tree.findNeighbors(findings, index_->points.position(problem).data(), {});
  for (Neighbour& each : nearest.first(findings.count)) each.octaves = std::sqrt(each.octaves);
  return nearest.first(findings.count);
}

std::vector<Neighbourhood::Neighbour> Neighbourhood::rank(const Problem& problem,
                                                          const std::function<bool(uint32_t)>& is_wanted) const {
  const Points& points = index_->points;
  const Position place = points.position(problem);
  std::vector<Neighbour> all;
  for (uint32_t i = 0; i < points.kdtree_get_point_count(); ++i) {
    if (!is_wanted(i)) continue;
    float square = 0;
    for (size_t axis = 0; axis < points.fields.size(); ++axis) {
      const float gap = place.at(axis) - points.kdtree_get_pt(i, axis);
      square += gap * gap;
    }
    all.push_back({i, square});
  }
  std::ranges::sort(all, is_nearer);
  for (Neighbour& each : all) each.octaves = std::sqrt(each.octaves);
  return all;
}

}  // namespace temper
