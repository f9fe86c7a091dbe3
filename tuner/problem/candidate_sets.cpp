#include "problem/candidate_sets.h"

#include "base/embedded.h"
#include "base/text.h"

namespace temper {

CandidateSets::CandidateSets(const YamlNode& own, fs::path folder, SetLoader loader)
    : folder_(std::move(folder)), loader_(std::move(loader)) {
  for (const auto& [name, set] : own.entries("candidate_sets")) known_.emplace(name.text("a set's name"), set);
}

std::vector<YamlNode> CandidateSets::resolve(const YamlNode& node) {
  std::vector<YamlNode> sets;
  for (const YamlNode& item : node.items()) {
    if (item.is_map()) {
      sets.push_back(item);
      continue;
    }
    const std::string name = item.text("a candidate set");
    if (name == all_candidates) return {};
    sets.push_back(find(name, item.where()));
  }
  return sets;
}

YamlNode CandidateSets::find(const std::string& name, const Location& where) {
  if (const auto found = known_.find(name); found != known_.end()) return found->second;
  const auto keep = [&](const YamlNode& root) {
    return known_.emplace(name, read_candidate_set_file(root)).first->second;
  };
  std::vector<std::string> names = {std::string(all_candidates)};
  for (const auto& [path, text] : embedded_files()) {
    if (!path.ends_with(".set")) continue;
    if (names.emplace_back(fs::path(path).stem()) == name) return keep(YamlNode::parse(text, std::string(path)));
  }
  const fs::path path = folder_ / name;
  if (std::error_code ignored; fs::exists(path, ignored)) return keep(loader_ ? loader_(path) : YamlNode::load(path));
  for (const auto& [own, set] : known_) names.push_back(own);
  throw InputError(where, "there is no candidate set or file " + quote(name), suggest(name, names));
}

YamlNode read_candidate_set_file(const YamlNode& root) {
  if (root.find("problems") || !root["candidates"].is_map()) {
    throw InputError(root.where(), "this is not a candidate set",
                     "it needs 'candidates: {TEMPLATE: [...]}', and no 'problems'");
  }
  require_format_version(root, "candidate set", candidate_set_version);
  root.allow_keys("a candidate set", {"version", "name", "candidates"});
  return root["candidates"];
}

}  // namespace temper
