#include "logic/neighbourhood.h"

#include <algorithm>
#include <array>
#include <cmath>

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
  std::array<uint32_t, most_nearest> indexes{};
  std::array<float, most_nearest> squares{};
  const size_t found = index_->tree.knnSearch(index_->points.position(problem).data(),
                                              std::min(nearest.size(), most_nearest), indexes.data(), squares.data());
  for (size_t i = 0; i < found; ++i) nearest[i] = {indexes.at(i), std::sqrt(squares.at(i))};
  return nearest.first(found);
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
    all.push_back({i, std::sqrt(square)});
  }
  std::ranges::stable_sort(all, {}, &Neighbour::octaves);
  return all;
}

}  // namespace temper
