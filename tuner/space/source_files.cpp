#include "space/source_files.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/core.h>

#include "base/embedded.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/yaml.h"

namespace temper {
namespace {

/// What follows the "#" of a preprocessor line; empty for any other line.
std::string_view directive_of(std::string_view line) {
  line = trim(line);
  return line.starts_with('#') ? trim(line.substr(1)) : std::string_view();
}

std::optional<std::string> quoted_include(std::string_view directive) {
  if (!directive.starts_with("include")) return std::nullopt;
  const std::string_view name = trim(directive.substr(7));
  const size_t end = name.find('"', 1);
  if (!name.starts_with('"') || end == std::string_view::npos) return std::nullopt;
  return std::string(name.substr(1, end - 1));
}

/// A file's name is text, and must not be able to end the string that it stands in.
std::string line_marker(int line, std::string path) {
  std::ranges::replace_if(path, [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; }, '_');
  return fmt::format("#line {} \"{}\"\n", line, path);
}

}  // namespace

std::optional<std::string> read_embedded(const std::string& path) {
  const auto files = embedded_files();
  const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
  return found == files.end() ? std::nullopt : std::optional(std::string(found->text));
}

FileReader read_from_folder(const fs::path& folder) {
  return [folder](const std::string& name) -> std::optional<std::string> {
    std::error_code ignored;
    if (!fs::is_regular_file(folder / name, ignored)) return std::nullopt;
    return read_file(folder / name, YamlLimits().bytes);
  };
}

std::string significant_text(std::string_view source) {
  std::string text;
  bool in_directive = false;  // where spaces and the end of the line have meaning
  while (!source.empty()) {
    const char c = source[0];
    const auto through = [&](std::string_view end, size_t from) {
      return std::min(source.find(end, from), source.size() - end.size()) + end.size();
    };
    size_t length = 1;
    if (source.starts_with("//") || source.starts_with("#line ")) {
      length = std::min(source.find('\n'), source.size());
    } else if (source.starts_with("/*")) {
      length = through("*/", 2);
    } else if (source.starts_with("\\\n")) {
      length = 2;
    } else if (c == '"') {
      while (length < source.size() && source[length] != '"') length += source[length] == '\\' ? 2 : 1;
      text += source.substr(0, ++length);
    } else if (c == '\n' && std::exchange(in_directive, false)) {
      text += c;
    } else if (std::isspace(static_cast<unsigned char>(c)) == 0) {
      in_directive = in_directive || c == '#';
      text += c;
    } else if (!text.empty() && text.back() != ' ' &&
               std::string_view("\n(){};,").find(text.back()) == std::string::npos) {
      text += ' ';
    }
    source.remove_prefix(std::min(length, source.size()));
  }
  return text;
}

std::string IncludeInliner::expand(const std::string& path, const Location& where) {
  return include(path, where, false, 0);
}

std::string IncludeInliner::include(const std::string& name, const Location& where, bool is_conditional, int depth) {
  constexpr int deepest = 32;
  constexpr size_t most_bytes = size_t{64} << 20;
  const bool is_builtin = name.starts_with("temper/");
  const fs::path beside = depth == 0 || is_builtin ? fs::path() : fs::path(where.file).parent_path();
  const std::string path = (beside / name).lexically_normal();
  if (included_.contains(path) || open_.contains(path)) return {};

  const std::optional<std::string> text = is_builtin ? read_embedded("include/" + path) : reader_(path);
  if (!text) throw InputError(where, "cannot find " + quote(name), "name a file beside this one, or temper/NAME.h");
  bytes_ += text->size();
  if (depth > deepest || bytes_ > most_bytes) {
    throw InputError(where, "includes nest more than 32 deep, or pass 64 MiB", "include less");
  }

  open_.insert(path);
  std::string expanded = expand(path, to_unix_text(*text), is_conditional, depth);
  open_.erase(path);
  // Under an #if the compiler may never see it, so it is given again where it is next included, behind a guard.
  if (!is_conditional) included_.insert(path);
  if (depth == 0) return expanded;
  return fmt::format("#ifndef TEMPER_HEADER_{0}\n#define TEMPER_HEADER_{0}\n{1}#endif\n", digest({path}).substr(0, 8),
                     expanded);
}

std::string IncludeInliner::expand(const std::string& path, std::string_view text, bool is_conditional, int depth) {
  std::string result = line_marker(1, path);
  int open_conditions = 0;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view directive = directive_of(line);
    if (directive.starts_with("if")) ++open_conditions;
    if (directive.starts_with("endif")) --open_conditions;

    if (const std::optional<std::string> name = quoted_include(directive)) {
      const std::string header = include(*name, {path, number}, is_conditional || open_conditions > 0, depth + 1);
      result += header.empty() ? "\n" : header + line_marker(number + 1, path);
    } else {
      result.append(directive == "pragma once" ? "" : line).append("\n");
    }
  }
  return result;
}

}  // namespace temper
