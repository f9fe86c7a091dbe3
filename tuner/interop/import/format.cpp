#include "interop/import/format.h"

#include <algorithm>
#include <cctype>
#include <optional>
#include <ranges>

#include "base/text.h"
#include "interop/import/ck_instances.h"
#include "interop/import/log_file.h"
#include "interop/import/size_table.h"

namespace temper::import {
namespace {

constexpr size_t npos = std::string_view::npos;

std::vector<std::string> content_lines(std::string_view head) {
  std::vector<std::string> lines = split(head, "\n");
  std::erase_if(lines, [](const std::string& line) { return trim(line).empty() || trim(line).starts_with('#'); });
  return lines;
}

/// Whether a map has this key, in block or flow style, with or without quotes, in any letter case.
bool has_key(std::string_view line, std::string_view key) {
  const std::string text = lower(line);
  for (size_t at = text.find(key); at != npos; at = text.find(key, at + 1)) {
    const size_t before = at == 0 ? npos : text.find_last_not_of(" \t\"'", at - 1);
    const size_t after = text.find_first_not_of(" \t\"'", at + key.size());
    if ((before == npos || std::string_view("-{[,").find(text[before]) != npos) && after != npos && text[after] == ':')
      return true;
  }
  return false;
}

std::optional<Format> recognize_yaml(const std::vector<std::string>& lines) {
  const auto has = [&](std::string_view key) {
    return std::ranges::any_of(lines, [&](const std::string& line) { return has_key(line, key); });
  };
  if (has("problems") || has("candidates") || has("candidate_sets") || has("launches") || has("entries"))
    return Format::native;
  if (has("configurationspace") || has("kernelspecification")) return Format::t1;
  if (has("benchmarkproblems") || has("globalparameters") || has("forkparameters")) return Format::tensile_config;
  if (has("minimumrequiredversion") || has("schedulename")) return Format::tensile_logic;
  if (has("problemtype")) return Format::tensile_config;
  const auto starts_sizes = [](const std::string& line) {
    return trim(line).starts_with('-') && (has_key(line, "exact") || has_key(line, "range"));
  };
  if (std::ranges::any_of(lines | std::views::take(3), starts_sizes)) return Format::tensile_size_list;
  return std::nullopt;
}

}  // namespace

bool starts_like_yaml(std::string_view head) {
  const std::vector<std::string> lines = content_lines(head);
  if (lines.empty()) return true;
  const std::string_view line = trim(lines[0]);
  if (std::string_view("-{%`").find(line[0]) != npos || line.starts_with("[{") || line == "[") return true;
  const std::vector<std::string> words = split(line.substr(0, line.find(':')), " \t\"'");
  return line.find(':') != npos && words.size() == 1 && is_identifier(words[0]);
}

Format recognize(std::string_view head) {
  const std::vector<std::string> lines = content_lines(head);
  // A problem's tag may look like a call.
  if (starts_like_yaml(head) && std::ranges::count(lines, "problems:") > 0) return Format::native;
  if (std::ranges::any_of(lines, holds_call)) return Format::log;
  if (const std::optional<Format> format = starts_like_yaml(head) ? recognize_yaml(lines) : std::nullopt)
    return *format;
  if (!lines.empty() && is_ck_instance(lines[0])) return Format::ck_instances;
  if (is_size_table(head)) return Format::size_table;
  if (std::ranges::any_of(lines,
                          [](const std::string& line) { return line.find('<') != npos && is_ck_instance(line); })) {
    return Format::ck_instances;
  }
  return Format::log;
}

}  // namespace temper::import
