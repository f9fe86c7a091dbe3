#include "base/text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

namespace temper {
namespace {

char lower_char(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Insertions, deletions, replacements and swaps of neighbours.
size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<size_t>> cost(a.size() + 1, std::vector<size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replacement = a[i - 1] == b[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + replacement});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

std::string_view without_plus(std::string_view text) {
  return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

/// "1_000_000", as Python and YAML write it.
std::string without_digit_groups(std::string_view text) {
  const auto is_digit = [&](size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
  std::string digits;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '_' || !is_digit(i - 1) || !is_digit(i + 1)) digits += text[i];
  }
  return digits;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view no_break_space = "\xC2\xA0";  // arrives with text pasted from web pages
  constexpr std::string_view blanks = " \t\r\n";
  for (;;) {
    if (!text.empty() && blanks.find(text.front()) != std::string_view::npos) {
      text.remove_prefix(1);
    } else if (!text.empty() && blanks.find(text.back()) != std::string_view::npos) {
      text.remove_suffix(1);
    } else if (text.starts_with(no_break_space)) {
      text.remove_prefix(no_break_space.size());
    } else if (text.ends_with(no_break_space)) {
      text.remove_suffix(no_break_space.size());
    } else {
      return text;
    }
  }
}

std::string lower(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower_char);
  return result;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_char, lower_char);
}

bool is_identifier(std::string_view text) {
  const auto is_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) == 0 && std::ranges::all_of(text, is_word);
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces;
  for (size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
    const size_t end = text.find_first_of(separators, begin);
    pieces.emplace_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string result;
  for (size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) result += separator;
    result += pieces[i];
  }
  return result;
}

std::string quote(std::string_view text) {
  constexpr size_t longest = 120;
  std::string shown(text.substr(0, longest));
  std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  return fmt::format("'{}{}'", shown, text.size() > longest ? "..." : "");
}

std::string suggest(std::string_view word, const std::vector<std::string>& known) {
  if (known.empty()) return {};
  const std::string typed = lower(word.substr(0, 64));
  const auto distance = [&](const std::string& name) { return edit_distance(typed, lower(name)); };
  const auto closest = std::ranges::min_element(known, {}, distance);
  if (distance(*closest) <= std::min<size_t>((typed.size() + 1) / 3, 3)) {
    return fmt::format("did you mean '{}'?", *closest);
  }
  constexpr size_t longest = 1000;
  const std::string list = join(known, ", ");
  return fmt::format("use one of: {}{}", list.substr(0, longest), list.size() > longest ? "..." : "");
}

std::string counted(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string format_bytes(uint64_t bytes) {
  constexpr std::array units = {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  if (bytes < 1024) return fmt::format("{} B", bytes);
  double amount = static_cast<double>(bytes) / 1024;
  size_t unit = 0;
  for (; amount >= 1024; ++unit) amount /= 1024;
  return fmt::format("{:.4g} {}", std::round(amount * 10) / 10, units.at(unit));
}

std::string format_duration(double seconds) {
  if (seconds < 9.95) return fmt::format("{:.1f} s", seconds);
  const int64_t whole = std::llround(seconds);
  if (whole < 60) return fmt::format("{} s", whole);
  if (whole < 3600) return fmt::format("{} m {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} m", whole / 3600, whole % 3600 / 60);
}

std::optional<double> to_number(std::string_view text) {
  text = without_plus(trim(text));
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

int64_t parse_integer(std::string_view text, std::string_view what, const Location& where) {
  const std::string digits = without_digit_groups(without_plus(trim(text)));
  int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error == std::errc() && end == digits.data() + digits.size()) return value;

  const std::optional<double> number = to_number(digits);
  constexpr double largest_exact = 0x1p53;
  if (error == std::errc::result_out_of_range || (number && std::abs(*number) >= largest_exact)) {
    throw InputError(where, fmt::format("{} is {}, which overflows", what, quote(text)), "use a smaller number");
  }
  // "4.000" may be a thousands separator, so only ".0" passes as a whole number.
  const size_t point = digits.find('.');
  const bool ambiguous =
      point != std::string::npos && digits.size() - point == 4 && digits.find_first_of("eE") == std::string::npos;
  if (!number || *number != std::floor(*number) || ambiguous) {
    throw InputError(where, fmt::format("{} is {}, which is not a whole number", what, quote(text)),
                     "write digits only, as in 4096");
  }
  return static_cast<int64_t>(*number);
}

double parse_duration(std::string_view text, const Location& where) {
  const auto refuse = [&] {
    return InputError(where, fmt::format("{} is not a length of time", quote(text)), "write it as 45s, 10m or 1h30m");
  };
  double seconds = 0;
  const std::string lowered = lower(trim(text));
  for (std::string_view rest = lowered; !rest.empty();) {
    const size_t unit_begin = std::min(rest.find_first_not_of("0123456789."), rest.size());
    const size_t unit_end = std::min(rest.find_first_of("0123456789.", unit_begin), rest.size());
    const std::optional<double> amount = to_number(rest.substr(0, unit_begin));
    const std::string_view unit = trim(rest.substr(unit_begin, unit_end - unit_begin));
    if (!amount) throw refuse();
    if (unit.empty() || unit == "s") {
      seconds += *amount;
    } else if (unit == "m" || unit == "min") {
      seconds += *amount * 60;
    } else if (unit == "h") {
      seconds += *amount * 3600;
    } else {
      throw refuse();
    }
    rest.remove_prefix(unit_end);
  }
  constexpr double a_year = 365.0 * 24 * 3600;
  if (seconds <= 0 || seconds > a_year) throw refuse();
  return seconds;
}

}  // namespace temper
