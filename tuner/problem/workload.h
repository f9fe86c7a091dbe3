#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/yaml.h"
#include "problem/problem.h"

namespace temper {

/// What a problem file says about the templates' spaces, as written.
struct SpaceEdits {
  // The file's own come first, then those of its defaults, then the problem's.
  std::vector<YamlNode> templates;
  std::vector<YamlNode> constraints;

  // Candidate sets, each a map from a template to its members.
  std::vector<YamlNode> candidates;
  std::vector<YamlNode> guesses;

  bool empty() const { return templates.empty() && constraints.empty() && candidates.empty() && guesses.empty(); }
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

}  // namespace temper
