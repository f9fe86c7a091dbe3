// A thin wrapper that keeps Boost.Program_options' headers out of every other file.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace temper::cli {

struct Option {
  std::string name;   // with a short form, "output,o"
  std::string value;  // what the help calls it; empty for a switch
  std::string help;
  bool may_repeat = false;
};

using Options = std::vector<Option>;

/// A command's words, parsed. Reading a value as what it is not throws InputError.
class Arguments {
 public:
  /// Throws InputError. Words that start with `foreign_prefix` are kept aside for another parser.
  Arguments(const std::vector<std::string>& words, const Options& options, const std::string& foreign_prefix = {});

  const std::vector<std::string>& operands() const { return operands_; }
  const std::vector<std::string>& foreign_words() const { return foreign_words_; }

  bool has(const std::string& name) const { return values_.contains(name); }
  std::vector<std::string> all(const std::string& name) const;
  std::string text(const std::string& name, const std::string& fallback = {}) const;
  std::optional<size_t> count(const std::string& name, int64_t least = 1) const;
  std::optional<double> seconds(const std::string& name) const;

 private:
  std::vector<std::string> operands_;
  std::vector<std::string> foreign_words_;
  std::map<std::string, std::vector<std::string>> values_;
};

std::string describe(const Options& options);

}  // namespace temper::cli
