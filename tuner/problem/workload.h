#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/yaml.h"
#include "problem/problem.h"

namespace temper {

/// What a problem file says about the templates' spaces: its `templates` and `constraints`, as written.
/// The file's own come first, then those of its defaults, then the problem's.
struct SpaceEdits {
  std::vector<YamlNode> templates;
  std::vector<YamlNode> constraints;
};

struct WorkItem {
  Problem problem;
  std::string tag;
  double weight = 1;  // how often the workload calls it
  std::shared_ptr<const SpaceEdits> edits = std::make_shared<const SpaceEdits>();
};

/// Problems in the order of their first mention. A repeated problem adds to the weight of the first.
class Workload {
 public:
  static constexpr uint64_t most_problems = 1'000'000;

  void add(WorkItem item);

  const std::vector<WorkItem>& items() const { return items_; }
  size_t merged() const { return merged_; }

 private:
  std::vector<WorkItem> items_;
  std::unordered_map<std::string, size_t> positions_;
  size_t merged_ = 0;
};

/// Keeps one problem for each power of two of `field`, among problems that differ in nothing else: the one with the
/// greatest weight, which takes the weight of the rest.
std::vector<WorkItem> bucket(const std::vector<WorkItem>& items, const std::string& field);

}  // namespace temper
