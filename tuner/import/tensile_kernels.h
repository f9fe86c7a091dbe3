// Tensile's kernel parameters, in the terms of Temper's GEMM templates. docs/tensile.md has the table.
#pragma once

#include <map>
#include <vector>

#include "base/yaml.h"
#include "import/gemm_call.h"

namespace temper::import {

/// The parameters of one group of a configuration.
class TensileFork {
 public:
  /// Common parameters, then fork parameters; the later wins. Throws InputError.
  explicit TensileFork(const YamlNode& group);

  /// The size of the whole product, which Tensile goes through.
  double combinations() const;

  /// For problems of this type. None, if nothing in the fork has a counterpart. Throws InputError.
  std::vector<Candidate> candidates(const GemmCall& type, Summary& summary) const;

  using Values = std::map<std::string, std::vector<YamlNode>>;

 private:
  /// One for each way to choose from the Groups.
  std::vector<Values> choices() const;

  Location where_;
  Values values_;
  std::vector<std::vector<YamlNode>> groups_;
};

/// A solution of a logic file, as first guesses. What it leaves out comes from `defaults`. Throws InputError.
std::vector<Candidate> read_tensile_solution(const YamlNode& solution, const YamlNode& defaults, const GemmCall& type);

}  // namespace temper::import
