#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interop/import/findings.h"

namespace temper::import {

/// The named values of one call, from a command line, a profile line or a table's row. Names are matched in any letter
/// case. It knows which were never asked for, so that none is dropped in silence. Errors have no location.
class CallArguments {
 public:
  /// Another name for each option, such as "m" for "sizem". They are matched exactly.
  using Aliases = std::map<std::string, std::string, std::less<>>;

  /// Reads options until the shell would stop. One with no value after it is given as "".
  static CallArguments from_command(const std::vector<std::string>& words, const Aliases& aliases);

  /// The last value of a name wins.
  void set(std::string_view name, std::string_view value);

  bool has(const std::string& name) const { return values_.contains(name); }
  std::optional<std::string> text(const std::string& name);
  std::string text(const std::string& name, std::string_view fallback);
  std::optional<int64_t> integer(const std::string& name);
  int64_t integer(const std::string& name, int64_t fallback) { return integer(name).value_or(fallback); }

  /// Whether it is given as anything but 0, false or none.
  bool is_on(const std::string& name);

  /// Remarks on each that was never asked for.
  void report_unused(Reading& reading, const std::string& noun) const;

 private:
  struct Value {
    std::string text;
    bool is_used = false;
  };

  std::map<std::string, Value> values_;
};

/// Splits at blanks, and takes quotes off the words.
std::vector<std::string> command_words(std::string_view line);

}  // namespace temper::import
