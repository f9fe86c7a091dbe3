// Finds the candidate sets that a problem file or a command names: see docs/problems.md.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/yaml.h"

namespace temper {

constexpr int candidate_set_version = 1;

/// The name that stands for no set, and so for every candidate.
constexpr std::string_view all_candidates = "all";

/// Gives the root of the candidate set file that is at a path, or that the file there imports as.
using SetLoader = std::function<YamlNode(const fs::path&)>;

class CandidateSets {
 public:
  /// `own` maps names to sets. Paths start from `folder`. With no loader, files must be YAML.
  CandidateSets(const YamlNode& own, fs::path folder, SetLoader loader);
  explicit CandidateSets(SetLoader loader) : loader_(std::move(loader)) {}

  /// The sets that a `candidates` or `guesses` key stands for. "all" gives none. Throws InputError.
  std::vector<YamlNode> resolve(const YamlNode& node);

  /// One of the file's own, or else a shipped one, or else the one at this path. Throws InputError.
  YamlNode find(const std::string& name, const Location& where);

 private:
  std::map<std::string, YamlNode> known_;
  fs::path folder_;
  SetLoader loader_;
};

/// The set in a file that holds nothing else. Throws InputError.
YamlNode read_candidate_set_file(const YamlNode& root);

}  // namespace temper
