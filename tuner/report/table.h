#pragma once

#include <string>
#include <vector>

namespace temper {

/// Columns of text, aligned for a terminal. A column that holds only numbers is aligned on the right.
/// Cells wrap so that it fits 120 columns, or TEMPER_COLUMNS.
class Table {
 public:
  explicit Table(std::vector<std::string> header) : rows_{std::move(header)} {}

  void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }
  std::string text() const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

/// To `digits` significant digits, and with no exponent from 0.0001 upwards.
std::string format_figure(double value, int digits = 4);

}  // namespace temper
