#include "tune/shapes.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <ranges>
#include <utility>

#include "core/kernel_supply.h"
#include "core/neighbourhood.h"

namespace temper {
namespace {

using Kind = std::vector<const Problem*>;

/// The standard's distributions differ between libraries, and a seed must give the same shapes everywhere.
double uniform(std::mt19937_64& random) { return std::ldexp(static_cast<double>(random() >> 11), -53); }

template <class Item>
Item take_random(std::vector<Item>& items, std::mt19937_64& random) {
  std::swap(items[random() % items.size()], items.back());
  Item taken = std::move(items.back());
  items.pop_back();
  return taken;
}

/// The kinds come in a random order, since there may be more of them than are asked for.
template <class Item>
std::vector<std::vector<const Item*>> by_kind(const auto& items, const auto& problem_of, std::mt19937_64& random) {
  std::vector<std::vector<const Item*>> kinds;
  for (const Item& item : items) {
    const auto kind = std::ranges::find_if(kinds, [&](const std::vector<const Item*>& each) {
      return kinship(std::invoke(problem_of, *each[0]), std::invoke(problem_of, item)) == Kinship::same;
    });
    (kind == kinds.end() ? kinds.emplace_back() : *kind).push_back(&item);
  }
  std::vector<std::vector<const Item*>> shuffled;
  while (!kinds.empty()) shuffled.push_back(take_random(kinds, random));
  return shuffled;
}

int64_t draw_size(const Kind& kind, size_t field, std::mt19937_64& random) {
  double least = HUGE_VAL;
  double greatest = 1;
  int64_t alignment = 8;
  for (const Problem* problem : kind) {
    const int64_t size = std::max<int64_t>(problem->values()[field], 1);
    least = std::min(least, static_cast<double>(size));
    greatest = std::max(greatest, static_cast<double>(size));
    alignment = std::gcd(alignment, size);
  }
  const double reach = kind.size() == 1 ? 2 : 1;
  const double size = least / reach * std::pow(reach * reach * greatest / least, uniform(random));
  return std::max<int64_t>(std::llround(size / static_cast<double>(alignment)), 1) * alignment;
}

/// Such as a filter's size, or head_dim: another would be another kind of problem.
bool is_structural(const Operation& operation, size_t field) {
  const Catalog catalog;
  return std::ranges::any_of(catalog.templates(), [&](const std::shared_ptr<const Template>& tmpl) {
    return tmpl->operation == &operation && tmpl->is_compiled[field];
  });
}

/// Changes one size at a time, and keeps each change that leaves a problem.
Problem resized(const Problem& model, const Kind& kind, std::mt19937_64& random) {
  const Operation& operation = model.operation();
  Problem::Fields fields = model.explicit_fields();
  std::vector<size_t> sizes;
  for (size_t i = 0; i < fields.size(); ++i) {
    const Field& field = operation.fields[i];
    if (field.kind == Field::Kind::stride && field.fallback) fields[i].reset();
    if (field.kind == Field::Kind::size && fields[i] && !is_structural(operation, i)) sizes.push_back(i);
  }
  Problem shape = model;
  while (!sizes.empty()) {
    const auto is_tied = [&, first = sizes[0]](size_t i) { return model.values()[i] == model.values()[first]; };
    const int64_t size = draw_size(kind, sizes[0], random);
    Problem::Fields changed = fields;
    for (const size_t i : sizes) {
      if (is_tied(i)) changed[i] = FieldValue{size};
    }
    std::erase_if(sizes, is_tied);
    try {
      shape = Problem(operation, changed);
      fields = changed;
    } catch (const InputError&) {
      continue;  // it does not go with the others
    }
  }
  return shape;
}

/// Sizes that are each within the kind's range may be vast together.
bool is_within_reach(const Problem& shape, const Kind& kind) {
  return std::ranges::any_of(kind, [&](const Problem* tuned) { return shape.bytes() <= 2 * tuned->bytes(); }) &&
         std::ranges::any_of(kind, [&](const Problem* tuned) { return shape.flops() <= 2 * tuned->flops(); });
}

/// Whether an entry for the one would guide the other.
bool are_akin(const Problem& a, const Problem& b, const std::vector<size_t>& structural_sizes) {
  return kinship(a, b) <= Kinship::optioned &&
         std::ranges::all_of(structural_sizes, [&](size_t field) { return a.values()[field] == b.values()[field]; });
}

/// For each item, the nearest of those that it would guide.
std::vector<std::vector<Neighbourhood::Neighbour>> guided_by_each(const std::vector<WorkItem>& items) {
  constexpr size_t most_guided = 128;
  std::vector<std::vector<Neighbourhood::Neighbour>> guided(items.size());
  for (size_t first = 0; first < items.size(); ++first) {
    if (!guided[first].empty()) continue;
    const Operation& operation = items[first].problem.operation();
    std::vector<size_t> structural;
    for (size_t i = 0; i < operation.fields.size(); ++i) {
      if (operation.fields[i].kind == Field::Kind::size && is_structural(operation, i)) structural.push_back(i);
    }
    std::vector<uint32_t> places;
    Kind kin;
    for (uint32_t i = first; i < items.size(); ++i) {
      if (!are_akin(items[first].problem, items[i].problem, structural)) continue;
      places.push_back(i);
      kin.push_back(&items[i].problem);
    }
    const Neighbourhood neighbourhood(kin);
    for (const uint32_t place : places) {
      guided[place] = neighbourhood.find(items[place].problem, most_guided);
      for (Neighbourhood::Neighbour& each : guided[place]) each.index = places[each.index];
    }
  }
  return guided;
}

}  // namespace

std::vector<Problem> shapes_between_entries(const Logic& logic, size_t count, uint64_t seed) {
  constexpr int draws_for_a_shape = 100;
  std::mt19937_64 random(seed);
  std::vector<Kind> kinds = by_kind<Problem>(std::views::keys(logic.entries), std::identity(), random);
  std::vector<Problem> shapes;
  const auto add_one = [&](const Kind& kind) {
    for (int draw = 0; draw < draws_for_a_shape; ++draw) {
      Problem shape = resized(*kind[random() % kind.size()], kind, random);
      if (logic.entries.contains(shape) || std::ranges::count(shapes, shape) > 0 || !is_within_reach(shape, kind))
        continue;
      shapes.push_back(std::move(shape));
      return true;
    }
    return false;
  };
  while (shapes.size() < count && !kinds.empty()) {
    for (auto kind = kinds.begin(); kind != kinds.end() && shapes.size() < count;)
      kind = add_one(*kind) ? kind + 1 : kinds.erase(kind);
  }
  return shapes;
}

std::vector<WorkItem> sample_items(const std::vector<WorkItem>& items, size_t count, uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<std::vector<const WorkItem*>> kinds = by_kind<WorkItem>(items, &WorkItem::problem, random);
  std::vector<WorkItem> sample;
  for (size_t turn = 0; sample.size() < std::min(count, items.size()); ++turn) {
    if (auto& left = kinds[turn % kinds.size()]; !left.empty()) sample.push_back(*take_random(left, random));
  }
  return sample;
}

std::vector<WorkItem> least_sure(const std::vector<WorkItem>& items, size_t count, const Selector& selector) {
  const std::vector<std::vector<Neighbourhood::Neighbour>> guided = guided_by_each(items);
  std::vector<double> trusts;
  trusts.reserve(items.size());
  for (const WorkItem& item : items) trusts.push_back(trust(selector.nearest(item.problem).octaves));
  const auto gain = [&](size_t item) {
    double sum = 0;
    for (const auto& [index, octaves] : guided[item])
      sum += items[index].weight * std::max(0.0, trust(octaves) - trusts[index]);
    return sum;
  };

  // A gain only falls as others are taken, so only the leader's need be worked out again.
  std::priority_queue<std::pair<double, size_t>> line;
  for (size_t item = 0; item < items.size(); ++item) line.emplace(gain(item), item);
  std::vector<WorkItem> chosen;
  while (chosen.size() < count && !line.empty()) {
    const auto [promised, item] = line.top();
    line.pop();
    if (const double now = gain(item); now < promised) {
      line.emplace(now, item);
      continue;
    }
    chosen.push_back(items[item]);
    for (const auto& [index, octaves] : guided[item]) trusts[index] = std::max(trusts[index], trust(octaves));
  }
  return chosen;
}

}  // namespace temper
