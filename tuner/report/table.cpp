#include "report/table.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "base/process.h"
#include "base/text.h"

namespace temper {
namespace {

constexpr size_t gap = 2;

/// Breaks at spaces where it can, and never inside a UTF-8 character.
std::vector<std::string> wrap(std::string text, size_t width) {
  // Tags come from the user, and must not drive the terminal.
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
  std::vector<std::string> lines;
  while (text.size() > width) {
    size_t end = text.rfind(' ', width);
    if (end == std::string::npos || end == 0) end = width;
    while (end > 1 && (text[end] & 0xC0) == 0x80) --end;
    lines.push_back(text.substr(0, end));
    text.erase(0, text[end] == ' ' ? end + 1 : end);
  }
  lines.push_back(std::move(text));
  return lines;
}

/// Narrows the widest columns first.
void fit(std::vector<size_t>& widths) {
  constexpr double usual = 120;
  constexpr double narrowest = 80;
  const double limit = std::max(narrowest, to_number(environment("TEMPER_COLUMNS").value_or("")).value_or(usual));
  size_t total = std::accumulate(widths.begin(), widths.end(), gap * (widths.size() - 1));
  for (; static_cast<double>(total) > limit; --total) --*std::ranges::max_element(widths);
}

}  // namespace

std::string Table::text() const {
  const size_t columns = rows_.front().size();
  std::vector<size_t> widths(columns);
  std::vector<bool> is_numeric(columns, true);
  for (const std::vector<std::string>& row : rows_) {
    for (size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].size());
      if (&row != &rows_.front() && !row[i].empty() && !to_number(row[i])) is_numeric[i] = false;
    }
  }
  fit(widths);

  std::string text;
  for (const std::vector<std::string>& row : rows_) {
    std::vector<std::string> lines;
    for (size_t i = 0, start = 0; i < row.size(); start += widths[i++] + gap) {
      const std::vector<std::string> pieces = wrap(row[i], widths[i]);
      lines.resize(std::max(lines.size(), pieces.size()));
      for (size_t line = 0; line < pieces.size(); ++line) {
        lines[line].resize(is_numeric[i] ? start + widths[i] - pieces[line].size() : start, ' ');
        lines[line] += pieces[line];
      }
    }
    for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string format_figure(double value, int digits) {
  return std::abs(value) >= std::pow(10, digits - 1) ? fmt::format("{:.0f}", value)
                                                     : fmt::format("{:.{}g}", value, digits);
}

}  // namespace temper
