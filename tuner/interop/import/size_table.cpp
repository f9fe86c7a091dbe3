#include "interop/import/size_table.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/text.h"
#include "interop/import/blas_calls.h"
#include "interop/import/gemm_call.h"
#include "problem/written_field.h"

namespace temper::import {
namespace {

constexpr size_t most_title_lines = 100;

char separator_of(std::string_view line) {
  const size_t at = trim(line).find_first_of(";\t");
  return at == std::string_view::npos ? ',' : trim(line)[at];
}

std::string column_name(std::string_view heading) {
  static const std::map<std::string, std::string> aliases = {
      {"batch_count", "batch"}, {"batch_size", "batch"},  {"batches", "batch"},      {"type", "dtype"},
      {"data_type", "dtype"},   {"datatype", "dtype"},    {"precision", "dtype"},    {"count", "weight"},
      {"calls", "weight"},      {"call_count", "weight"}, {"name", "tag"},           {"label", "tag"},
      {"layer", "tag"},         {"trans_a", "transa"},    {"transposea", "transa"},  {"transpose_a", "transa"},
      {"trans_b", "transb"},    {"transposeb", "transb"}, {"transpose_b", "transb"}, {"operation", "op"}};
  const std::string name = join(split(lower(trim(heading)), " -_\""), "_");
  const auto alias = aliases.find(name);
  return alias == aliases.end() ? name : alias->second;
}

bool is_header(const std::vector<std::string>& cells) {
  const auto has = [&](const char* name) { return std::ranges::count(cells, name, column_name) > 0; };
  return has("m") + has("n") + has("k") >= 2 || (has("op") && has("dtype")) || (has("problem") && has("template"));
}

/// One cell may be spoilt, so that a bad first row is not taken for a title.
bool is_row_of_sizes(const std::vector<std::string>& cells) {
  const auto is_number = [](const std::string& cell) {
    return cell.find_first_not_of("0123456789.,+-eE \"") == std::string::npos &&
           cell.find_first_of("0123456789") != std::string::npos;
  };
  return (cells.size() == 3 || cells.size() == 4) && std::ranges::count_if(cells, is_number) + 1 >= std::ssize(cells);
}

/// Enough of CSV to tell a line's kind, before the table's separator is known. Empty cells at the end are dropped.
std::vector<std::string> cells_of(std::string_view line) {
  const char separator = separator_of(line);
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  for (const char c : line) {
    if (c == '"') is_quoted = !is_quoted;
    if (c == separator && !is_quoted) {
      cells.emplace_back();
    } else if (c != '"') {
      cells.back() += c;
    }
  }
  while (!cells.empty() && trim(cells.back()).empty()) cells.pop_back();
  return cells;
}

/// The line that is a header or, if there is none, the first that is a row of sizes.
struct Start {
  size_t offset = 0;
  std::vector<std::string> cells;
  bool is_header = false;
};

std::optional<Start> find_start(std::string_view text) {
  std::optional<Start> first_row;
  for (size_t offset = 0, lines = 0; offset < text.size() && lines < most_title_lines; ++lines) {
    const std::string_view line = text.substr(offset, text.find('\n', offset) - offset);
    const std::vector<std::string> cells = cells_of(line);
    if (is_header(cells)) return Start{offset, cells, true};
    if (!first_row && is_row_of_sizes(cells)) first_row = {offset, cells};
    offset += line.size() + 1;
  }
  return first_row;
}

/// Gives the table the header that it lacks, with the rows' own separator.
CsvTable parse_bare_sizes(std::string_view text, const Start& start, const std::string& file, Summary& summary) {
  // Four numbers are in Tensile's order.
  const std::vector<std::string> names = split(start.cells.size() == 3 ? "m n k" : "m n batch k", " ");
  const size_t second = std::min(text.find('\n', start.offset), text.size() - 1) + 1;
  const char separator = separator_of(text.substr(start.offset, second - start.offset));
  const std::string header = join(names, {&separator, 1}) + '\n';
  const auto titles = static_cast<int>(std::ranges::count(text.substr(0, start.offset), '\n'));
  // Rows keep their line numbers, in errors too, if the header takes the place of the first.
  CsvTable table = parse_csv(std::string(titles, '\n') + header + std::string(text.substr(second)), file, {"m"});
  if (table.header.line != titles + 1) {
    throw InputError(table.where(table.header), "this header comes after a row of sizes",
                     "put it first, with m, n and k");
  }
  table.rows.insert(table.rows.begin(), {titles + 1, start.cells});
  summary.add({Verb::assumed, "row", "the columns are " + join(names, ", ") + "; a header row can say otherwise"},
              {file, titles + 1}, table.rows.size());
  return table;
}

/// Takes "4,096" and "4 096" for 4096, and "0,5" for 0.5 where commas do not separate cells.
std::string plain_number(const CsvTable& table, std::string cell, bool is_whole) {
  constexpr std::string_view narrow_space = "\xE2\x80\xAF";  // French groups digits with it
  for (size_t at = 0; (at = cell.find(narrow_space, at)) != std::string::npos;)
    cell.replace(at, narrow_space.size(), " ");
  const std::vector<std::string> groups = split(cell, ", ");
  const bool is_grouped =
      groups.size() > 1 && groups[0].size() <= 3 && !groups[0].starts_with('0') &&
      std::ranges::all_of(std::span(groups).subspan(1), [](auto& each) { return each.size() == 3; });
  const bool may_be_fraction = table.separator != ',' && std::ranges::count(cell, ',') == 1;
  if (is_grouped && !may_be_fraction && to_number(join(groups, ""))) return join(groups, "");
  // With a point, three decimals of a whole number are refused as ambiguous.
  if (may_be_fraction && (is_whole || !is_grouped)) std::ranges::replace(cell, ',', '.');
  return cell;
}

std::optional<Field::Kind> kind_of(const std::string& name) {
  for (const Operation& operation : builtin_operations()) {
    for (const WrittenField& field : WrittenField::all_of(operation)) {
      if (field.name() == name) return operation.fields[field.first()].kind;
    }
  }
  return std::nullopt;
}

class RowReader {
 public:
  RowReader(const CsvTable& table, const Assumptions& assumed, Summary& summary) : table_(&table), assumed_(&assumed) {
    for (const std::string& heading : table.header.cells) {
      const std::string name = column_name(heading);
      if (!name.empty() && std::ranges::count(names_, name) > 0) {
        throw InputError(table.where(table.header), "two columns give " + quote(name), "remove one");
      }
      names_.push_back(name);
      kinds_.push_back(kind_of(name));
    }
    is_from_library_ = table.find_column("a_type") || table.find_column("input_type");
    const bool is_report = table.find_column("problem") && table.find_column("template");
    for (size_t i = 0; i < names_.size() && !is_from_library_; ++i) {
      static const std::set<std::string> others = {"op", "tag", "weight", "transa", "transb"};
      if (kinds_[i] || others.contains(names_[i]) || (is_report && names_[i] == "problem")) continue;
      const std::string name = names_[i].empty() ? fmt::format("column {}", i + 1) : table.header.cells[i];
      summary.add({Verb::ignored, "column", "that Temper does not read", name}, table.where(table.header));
      names_[i].clear();
    }
  }

  Reading read(const CsvRow& row) const {
    static const std::set<std::string> totals = {"total", "totals", "total:", "sum", "grand total", "subtotal"};
    if (std::ranges::any_of(row.cells, [](const std::string& cell) { return totals.contains(lower(cell)); })) {
      throw Unsupported("it is a total");
    }
    return is_from_library_ ? read_library_row(row) : read_plain_row(row);
  }

 private:
  Reading read_library_row(const CsvRow& row) const {
    CallArguments arguments;
    for (size_t i = 0; i < names_.size(); ++i) {
      const std::string name = names_[i] == "batch" ? "batch_count" : names_[i] == "weight" ? "call_count" : names_[i];
      if (!row.cells[i].empty())
        arguments.set(name, plain_number(*table_, row.cells[i], kinds_[i] != Field::Kind::scalar));
    }
    for (const char* size : {"m", "n", "k"}) {
      if (!arguments.has(size)) throw InputError({}, "it has no " + quote(size));
    }
    Reading reading = read_blas_row(arguments);
    arguments.report_unused(reading, "column");
    return reading;
  }

  Reading read_plain_row(const CsvRow& row) const {
    std::map<std::string, std::string> fields;
    for (size_t i = 0; i < names_.size(); ++i) {
      const std::string cell(trim(row.cells[i]));
      if (names_[i].empty() || cell.empty()) continue;
      const bool is_number = kinds_[i] || names_[i] == "weight";
      fields[names_[i]] = is_number ? plain_number(*table_, cell, kinds_[i] != Field::Kind::scalar) : cell;
    }
    const auto take = [&](const char* name) {
      auto node = fields.extract(name);
      return node ? std::optional(node.mapped()) : std::nullopt;
    };
    const std::optional<std::string> tag = take("tag");
    const std::string weight = take("weight").value_or("1");
    if (const std::optional<std::string> text = take("problem")) {
      for (const auto& [name, value] : parse_assignments(*text, {})) fields[lower(name)] = value;
    }
    if (fields.contains("transa") || fields.contains("transb")) {
      const auto letter = [&](const char* name) { return is_transposed(take(name).value_or("N"), "") ? 'T' : 'N'; };
      const std::string layout{letter("transa"), letter("transb")};
      if (!equal_ignoring_case(fields.try_emplace("layout", layout).first->second, layout)) {
        throw InputError({}, "its layout and its transposes disagree");
      }
    }
    Reading reading = read_fields(std::move(fields), *assumed_, table_->file);
    reading.calls[0].weight = read_weight(weight);
    constexpr size_t longest_tag = 256;
    if (tag && tag->size() > longest_tag) throw InputError({}, "its tag is longer than 256 bytes");
    reading.calls[0].tag = tag.value_or("");
    return reading;
  }

  static double read_weight(const std::string& text) {
    // "1.000" may have a thousands separator.
    const bool is_ambiguous = text.size() > 4 && text[text.size() - 4] == '.' && !text.starts_with('0');
    const double weight = is_ambiguous ? 0 : to_number(text).value_or(0);
    if (weight <= 0 || weight > 1e15)
      throw InputError({}, "weight is " + quote(text), "give the count of calls, in digits");
    return weight;
  }

  const CsvTable* table_;
  const Assumptions* assumed_;
  std::vector<std::string> names_;  // empty for a column that is ignored
  std::vector<std::optional<Field::Kind>> kinds_;
  bool is_from_library_ = false;
};

}  // namespace

bool is_size_table(std::string_view head) {
  const std::optional<Start> start = find_start(head);
  if (!start || start->is_header) return start.has_value();
  // An application's own output may have a row of numbers too.
  const std::vector<std::string> lines = split(head.substr(start->offset), "\n");
  const auto is_row = [](const std::string& line) { return is_row_of_sizes(cells_of(line)); };
  return 2 * std::ranges::count_if(lines, is_row) >= std::ssize(lines);
}

void read_size_table(std::string_view text, const std::string& file, const Assumptions& assumed, Findings& findings) {
  const std::optional<Start> start = find_start(text);
  if (!start) throw InputError({file}, "no row names the columns m, n and k", "add a header row");
  const std::string_view titles = text.substr(0, start->offset);
  const CsvTable table =
      start->is_header
          ? parse_csv(std::string(std::ranges::count(titles, '\n'), '\n') + std::string(text.substr(start->offset)),
                      file, {"m", "n", "op", "operation", "problem"})
          : parse_bare_sizes(text, *start, file, findings.summary);
  const auto is_text = [](const std::string& line) { return !split(line, " ,;\t\"").empty(); };
  findings.summary.add({Verb::ignored, "title line"}, {file}, std::ranges::count_if(split(titles, "\n"), is_text));
  findings.summary.add({Verb::read, "row"}, {file}, table.rows.size());
  const RowReader reader(table, assumed, findings.summary);
  for (const CsvRow& row : table.rows) {
    Reading reading;
    try {
      reading = reader.read(row);
    } catch (const Error& error) {
      reading.remarks.push_back({Verb::skipped, "row", error.what()});
    }
    findings.add(reading, table.where(row));
  }
}

}  // namespace temper::import
