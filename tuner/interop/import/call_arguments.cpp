#include "interop/import/call_arguments.h"

#include <fmt/core.h>

#include "base/text.h"

namespace temper::import {
namespace {

bool is_option(std::string_view word) { return word.size() > 1 && word[0] == '-' && !to_number(word); }

bool ends_command(std::string_view word) {
  return word.starts_with("2>") || std::string_view("#|&;<>").find(word[0]) != std::string_view::npos;
}

}  // namespace

CallArguments CallArguments::from_command(const std::vector<std::string>& words, const Aliases& aliases) {
  CallArguments arguments;
  for (size_t i = 0; i < words.size() && !ends_command(words[i]); ++i) {
    if (!is_option(words[i])) {
      throw InputError({}, fmt::format("{} belongs to no option", quote(words[i])),
                       "the line may be mixed with another");
    }
    std::string name = words[i].substr(words[i].starts_with("--") ? 2 : 1);
    std::string value;
    if (const size_t equals = name.find('='); equals != std::string::npos) {
      value = name.substr(equals + 1);
      name.resize(equals);
    } else if (i + 1 < words.size() && !is_option(words[i + 1]) && !ends_command(words[i + 1])) {
      value = words[++i];
    }
    const bool is_last = value.ends_with(';');
    if (is_last) value.pop_back();
    const auto alias = aliases.find(name);
    arguments.set(alias == aliases.end() ? name : alias->second, value);
    if (is_last) break;
  }
  return arguments;
}

void CallArguments::set(std::string_view name, std::string_view value) { values_[lower(name)] = {std::string(value)}; }

std::optional<std::string> CallArguments::text(const std::string& name) {
  const auto found = values_.find(name);
  if (found == values_.end()) return std::nullopt;
  found->second.is_used = true;
  return found->second.text;
}

std::string CallArguments::text(const std::string& name, std::string_view fallback) {
  const std::optional<std::string> value = text(name);
  if (value && value->empty()) throw InputError({}, name + " has no value", "the line may be cut short");
  return value ? *value : std::string(fallback);
}

std::optional<int64_t> CallArguments::integer(const std::string& name) {
  if (!has(name)) return std::nullopt;
  // Readers add and multiply a few of these before a Problem checks them.
  constexpr int64_t largest = int64_t{1} << 56;
  const int64_t value = parse_integer(text(name, ""), name, {});
  if (value > largest || value < -largest) throw InputError({}, fmt::format("{} is {}, which overflows", name, value));
  return value;
}

bool CallArguments::is_on(const std::string& name) {
  const std::string value = lower(text(name).value_or("0"));
  return value != "0" && value != "false" && value != "none";
}

void CallArguments::report_unused(Reading& reading, const std::string& noun) const {
  for (const auto& [name, value] : values_) {
    if (!value.is_used) reading.remarks.push_back({Verb::ignored, noun, "that Temper does not read", name});
  }
}

std::vector<std::string> command_words(std::string_view line) { return split(line, " \t\"'"); }

}  // namespace temper::import
