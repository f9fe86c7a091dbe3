#include "cli/arguments.h"

#include <algorithm>
#include <sstream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/core.h>

#include "base/text.h"

namespace temper::cli {
namespace {

namespace po = boost::program_options;

std::string long_name(const Option& option) { return option.name.substr(0, option.name.find(',')); }

po::options_description to_boost(const Options& options) {
  constexpr unsigned width = 110;
  po::options_description description(width);
  for (const auto& [name, value, help, may_repeat] : options) {
    if (value.empty()) {
      description.add_options()(name.c_str(), help.c_str());
    } else {
      description.add_options()(name.c_str(), po::value<std::string>()->value_name(value), help.c_str());
    }
  }
  return description;
}

std::vector<po::option> parse(const std::vector<std::string>& words, const Options& options) {
  // A script that relied on an abbreviation would break when a new option shared it.
  constexpr int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(to_boost(options)).style(style).run().options;
  } catch (const po::unknown_option& error) {
    std::vector<std::string> known(options.size());
    std::ranges::transform(options, known.begin(), [](const Option& option) { return "--" + long_name(option); });
    const std::string word = error.get_option_name().substr(0, error.get_option_name().find('='));
    throw InputError({}, "there is no option " + quote(word), suggest(word, known));
  } catch (const po::error& error) {
    throw InputError({}, error.what(), "see --help");
  }
}

}  // namespace

Arguments::Arguments(const std::vector<std::string>& words, const Options& options, const std::string& foreign_prefix) {
  std::vector<std::string> own;
  for (const std::string& word : words) {
    (!foreign_prefix.empty() && word.starts_with(foreign_prefix) ? foreign_words_ : own).push_back(word);
  }
  for (const po::option& given : parse(own, options)) {
    if (given.position_key >= 0) {
      operands_.push_back(given.value.at(0));
      continue;
    }
    if (has(given.string_key) && !std::ranges::find(options, given.string_key, long_name)->may_repeat) {
      throw InputError({"--" + given.string_key}, "is given twice", "remove one");
    }
    values_[given.string_key].push_back(given.value.empty() ? "" : given.value[0]);
  }
}

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::string Arguments::text(const std::string& name, const std::string& fallback) const {
  return has(name) ? values_.at(name).front() : fallback;
}

std::optional<size_t> Arguments::count(const std::string& name, int64_t least) const {
  if (!has(name)) return std::nullopt;
  const Location where{"--" + name};
  const int64_t value = parse_integer(text(name), "the value", where);
  if (value < least)
    throw InputError(where, fmt::format("{} is too small", value), fmt::format("give {} or more", least));
  return value;
}

std::optional<double> Arguments::seconds(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  const Location where{"--" + name};
  const double value = parse_duration(text(name), where);
  if (value <= 0) throw InputError(where, "is no time at all", "write a time such as 30s or 10m");
  return value;
}

std::string describe(const Options& options) {
  std::ostringstream text;
  text << to_boost(options);
  return text.str();
}

}  // namespace temper::cli
