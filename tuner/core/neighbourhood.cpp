#include "core/neighbourhood.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

namespace temper {
namespace {

/// Of two at one distance the earlier is nearer, so that no answer depends on the shape of the tree.
bool is_nearer(const Neighbourhood::Neighbour& a, const Neighbourhood::Neighbour& b) {
  return a.octaves < b.octaves || (a.octaves == b.octaves && a.index < b.index);
}

std::vector<Neighbourhood::Neighbour> with_roots_taken(std::vector<Neighbourhood::Neighbour> neighbours) {
  for (Neighbourhood::Neighbour& each : neighbours) each.octaves = std::sqrt(each.octaves);
  return neighbours;
}

}  // namespace

struct Neighbourhood::Cell {
  size_t number;
  size_t begin;
  size_t end;

  bool is_leaf() const { return end - begin <= 16; }
  size_t middle() const { return (begin + end) / 2; }
  Cell half(bool is_low) const {
    return is_low ? Cell{2 * number, begin, middle()} : Cell{2 * number + 1, middle(), end};
  }
};

/// Its distances are squared.
struct Neighbourhood::Search {
  Position from;
  Position gaps;  // to the cell in hand, along each axis
  std::vector<Neighbour> nearest;
  size_t count = 0;

  bool is_full() const { return count == nearest.size(); }

  /// With a margin for ties, and for the rounding of the bound.
  bool may_gain(float least) const { return !is_full() || least <= nearest.back().octaves * 1.0001F + 1e-6F; }

  void offer(const Neighbour& found) {
    if (is_full() && !is_nearer(found, nearest.back())) return;
    size_t place = is_full() ? count - 1 : count++;
    for (; place > 0 && is_nearer(found, nearest[place - 1]); --place) nearest[place] = nearest[place - 1];
    nearest[place] = found;
  }
};

Neighbourhood::Neighbourhood(const std::vector<const Problem*>& problems) : order_(problems.size()) {
  const std::vector<Field>& fields = problems.at(0)->operation().fields;
  for (size_t i = 0; i < fields.size() && fields_.size() < most_axes; ++i) {
    if (fields[i].kind == Field::Kind::size) fields_.push_back(i);
  }
  std::vector<Position> positions;
  for (const Problem* problem : problems) positions.push_back(position(*problem));
  std::iota(order_.begin(), order_.end(), 0);
  build({1, 0, order_.size()}, positions);
  for (const uint32_t index : order_)
    std::copy_n(positions[index].begin(), fields_.size(), std::back_inserter(coordinates_));
}

Neighbourhood::Position Neighbourhood::position(const Problem& problem) const {
  Position place{};
  for (size_t axis = 0; axis < fields_.size(); ++axis)
    place[axis] = std::log2(static_cast<float>(std::max<int64_t>(problem.values()[fields_[axis]], 1)));
  return place;
}

float Neighbourhood::squared_distance(const Position& from, size_t place) const {
  float sum = 0;
  for (size_t axis = 0; axis < fields_.size(); ++axis) {
    const float gap = from[axis] - coordinates_[place * fields_.size() + axis];
    sum += unfused(gap * gap);
  }
  return sum;
}

/// Halves the cell across its widest axis.
void Neighbourhood::build(const Cell& cell, const std::vector<Position>& positions) {
  if (cell.is_leaf()) return;
  uint32_t* const all = order_.data();
  const auto along = [&](size_t axis) {
    return [&, axis](uint32_t a, uint32_t b) { return positions[a][axis] < positions[b][axis]; };
  };
  Position widths{};
  for (size_t axis = 0; axis < fields_.size(); ++axis) {
    const auto [lowest, highest] = std::minmax_element(all + cell.begin, all + cell.end, along(axis));
    widths[axis] = positions[*highest][axis] - positions[*lowest][axis];
  }
  const size_t axis = std::max_element(widths.begin(), widths.end()) - widths.begin();
  uint32_t* const middle = all + cell.middle();
  std::nth_element(all + cell.begin, middle, all + cell.end, along(axis));
  cuts_.resize(std::max(cuts_.size(), cell.number + 1));
  cuts_[cell.number] = {axis, positions[*std::max_element(all + cell.begin, middle, along(axis))][axis],
                        positions[*middle][axis]};
  for (const bool is_low : {true, false}) build(cell.half(is_low), positions);
}

/// No problem of the cell is nearer than `least`.
void Neighbourhood::visit(const Cell& cell, float least, Search& search) const {
  if (cell.is_leaf()) {
    for (size_t place = cell.begin; place < cell.end; ++place)
      search.offer({order_[place], squared_distance(search.from, place)});
    return;
  }
  const auto [axis, low, high] = cuts_[cell.number];
  const float to_low = search.from[axis] - low;
  const float to_high = high - search.from[axis];
  visit(cell.half(to_low < to_high), least, search);

  const float gap = std::max(to_low, to_high);
  const float before = search.gaps[axis];
  least += gap * gap - before;
  if (!search.may_gain(least)) return;
  search.gaps[axis] = gap * gap;
  visit(cell.half(to_low >= to_high), least, search);
  search.gaps[axis] = before;
}

std::vector<Neighbourhood::Neighbour> Neighbourhood::find(const Problem& problem, size_t count) const {
  Search search{position(problem), {}, std::vector<Neighbour>(std::min(count, order_.size()))};
  visit({1, 0, order_.size()}, 0, search);
  return with_roots_taken(std::move(search.nearest));
}

std::vector<Neighbourhood::Neighbour> Neighbourhood::rank(const Problem& problem) const {
  const Position from = position(problem);
  std::vector<Neighbour> all;
  for (size_t place = 0; place < order_.size(); ++place) all.push_back({order_[place], squared_distance(from, place)});
  std::sort(all.begin(), all.end(), is_nearer);
  return with_roots_taken(std::move(all));
}

}  // namespace temper
