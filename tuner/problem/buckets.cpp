#include "problem/buckets.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <set>
#include <unordered_map>

#include <fmt/core.h>

#include "base/text.h"

namespace temper {
namespace {

using FieldTest = std::function<bool(const Field&)>;

bool is_size(const Field& field) { return field.kind == Field::Kind::size; }

FieldTest is_size_called(const std::string& name) {
  return [name](const Field& field) { return is_size(field) && equal_ignoring_case(field.name, name); };
}

/// The problem with some sizes rounded up to a power of two. Strides and defaults may depend on those, as attention's
/// total_k does on seq_k, so they are left out.
std::string bucket_key(const Problem& problem, const FieldTest& is_rounded) {
  const Operation& operation = problem.operation();
  if (std::ranges::none_of(operation.fields, is_rounded)) return problem.key();
  const Problem::Fields given = problem.explicit_fields();
  std::string key = operation.name;
  for (size_t i = 0; i < operation.fields.size(); ++i) {
    const Field& field = operation.fields[i];
    const auto value = static_cast<uint64_t>(problem.values()[i]);
    if (is_rounded(field)) {
      key += fmt::format(" {}={}", i, std::bit_ceil(value));
    } else if (field.kind != Field::Kind::stride && given[i]) {
      key += fmt::format(" {}={}", i, value);
    }
  }
  return key;
}

/// The most values that any one size takes among them.
size_t count_values(const std::vector<const WorkItem*>& members) {
  const std::vector<Field>& fields = members.front()->problem.operation().fields;
  size_t most = 1;
  for (size_t i = 0; i < fields.size(); ++i) {
    if (!is_size(fields[i])) continue;
    std::set<int64_t> values;
    for (const WorkItem* member : members) values.insert(member->problem.values()[i]);
    most = std::max(most, values.size());
  }
  return most;
}

/// Merges each bucket in which a size takes `least_values` or more.
std::vector<WorkItem> merge_buckets(const std::vector<WorkItem>& items, const FieldTest& is_rounded,
                                    size_t least_values) {
  std::vector<std::vector<const WorkItem*>> buckets;
  std::unordered_map<std::string, size_t> positions;
  for (const WorkItem& item : items) {
    const auto [position, is_new] = positions.emplace(bucket_key(item.problem, is_rounded), buckets.size());
    (is_new ? buckets.emplace_back() : buckets[position->second]).push_back(&item);
  }
  std::vector<WorkItem> kept;
  for (const std::vector<const WorkItem*>& members : buckets) {
    if (count_values(members) < least_values) {
      for (const WorkItem* member : members) kept.push_back(*member);
      continue;
    }
    WorkItem& heaviest =
        kept.emplace_back(**std::ranges::max_element(members.rbegin(), members.rend(), {}, &WorkItem::weight));
    heaviest.weight = 0;
    for (const WorkItem* member : members) heaviest.weight += member->weight;
  }
  return kept;
}

}  // namespace

std::vector<WorkItem> bucket(const std::vector<WorkItem>& items, const std::string& field) {
  const FieldTest is_named = is_size_called(field);
  const auto has_it = [&](const WorkItem& item) {
    return std::ranges::any_of(item.problem.operation().fields, is_named);
  };
  if (std::ranges::none_of(items, has_it))
    throw InputError({"--bucket"}, "no problem has a size called " + quote(field), "name one such as n");
  return merge_buckets(items, is_named, 1);
}

std::vector<WorkItem> bucket_varying(std::vector<WorkItem> items) {
  constexpr size_t crowd = 4;
  std::set<std::string> sizes;
  for (const WorkItem& item : items) {
    for (const Field& field : item.problem.operation().fields) {
      if (is_size(field)) sizes.insert(field.name);
    }
  }
  for (const std::string& size : sizes) items = merge_buckets(items, is_size_called(size), crowd);
  return merge_buckets(items, is_size, crowd);
}

}  // namespace temper
