#include "report/table.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/core.h>

#include "base/text.h"

namespace temper {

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

  std::string text;
  for (const std::vector<std::string>& row : rows_) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      line += is_numeric[i] ? fmt::format("{:>{}}  ", row[i], widths[i]) : fmt::format("{:<{}}  ", row[i], widths[i]);
    }
    // Tags come from the user, and must not drive the terminal.
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string format_figure(double value, int digits) {
  return std::abs(value) >= std::pow(10, digits - 1) ? fmt::format("{:.0f}", value)
                                                     : fmt::format("{:.{}g}", value, digits);
}

}  // namespace temper
