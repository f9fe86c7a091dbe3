#include "problem/value_list.h"

#include <algorithm>

#include <fmt/core.h>

namespace temper {

ValueList::ValueList(const YamlNode& node, std::string_view what) {
  constexpr uint64_t plenty = uint64_t{1} << 62;
  for (const YamlNode& item : node.items()) {
    runs_.push_back(item.is_map() ? read_range(item, what) : Run{{item.text(what), item.where()}});
    const std::string& text = runs_.back().first.text;
    // In a list, 4,096 would be the two values 4 and 96.
    if (runs_.size() > 1 && text.size() == 3 && text[0] == '0' && text.find_first_not_of("0123456789") == text.npos) {
      throw InputError(item.where(),
                       fmt::format("{} lists {}, which looks like the end of a larger number", what, text),
                       "write digits only, as in 4096");
    }
    size_ = std::min(size_ + std::min(runs_.back().count, plenty), plenty);
  }
  if (runs_.empty()) throw InputError(node.where(), fmt::format("{} has no value", what), "give one, or a list");
}

ValueList::Run ValueList::read_range(const YamlNode& node, std::string_view what) {
  const std::string range = fmt::format("the range of {}", what);
  node.allow_keys(range, {"from", "to", "step", "times"});
  const int64_t from = node.required("from").integer("from");
  const int64_t to = node.required("to").integer("to");
  if (to < from) throw InputError(node.where(), range + " ends before it starts", "swap 'from' and 'to'");
  if (node.find("step") && node.find("times")) {
    throw InputError(node.where(), range + " has both 'step' and 'times'", "keep one");
  }

  Run run{.first = {std::to_string(from), node.where()}, .from = from};
  if (const auto times = node.find("times")) {
    run.times = times->integer("times");
    if (run.times < 2 || from < 1) {
      throw InputError(node.where(), range + " would never end", "make 'from' at least 1, and 'times' at least 2");
    }
    for (int64_t value = from; value <= to / run.times; value *= run.times) ++run.count;
  } else {
    run.step = node.find("step") ? node["step"].integer("step") : 1;
    if (run.step < 1) throw InputError(node.where(), range + " would never end", "make 'step' at least 1");
    const uint64_t steps = (static_cast<uint64_t>(to) - static_cast<uint64_t>(from)) / run.step;
    run.count = std::max(steps, steps + 1);
  }
  return run;
}

std::vector<ListedValue> ValueList::values() const {
  std::vector<ListedValue> values;
  for (const Run& run : runs_) {
    values.push_back(run.first);
    int64_t value = run.from;
    for (uint64_t i = 1; i < run.count; ++i) {
      value = value * run.times + run.step;
      values.push_back({std::to_string(value), run.first.where});
    }
  }
  return values;
}

}  // namespace temper
