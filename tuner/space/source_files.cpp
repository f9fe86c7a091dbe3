#include "space/source_files.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/embedded.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/yaml.h"
#include "space/first_release.h"
#include "space/source_text.h"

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

/// Whether the compiler would be sent to a file of the user's that was never inlined, and so never checked.
bool escapes_inlining(std::string_view directive) {
  if (!directive.starts_with("include")) return false;
  if (const size_t angle = directive.find('<'); angle != std::string_view::npos) {
    const std::string_view name = directive.substr(angle + 1, directive.find('>') - angle - 1);
    return name.starts_with('/') || name.find("..") != std::string_view::npos;
  }
  const std::vector<std::string> words = split(directive, " \t");
  return words[0] == "include_next" || (words.size() == 2 && is_identifier(words[1]));
}

/// A comment or a continued line can hide a directive from the inliner, though not from the compiler.
void refuse_hidden_includes(const std::string& path, std::string_view not_inlined) {
  for (const std::string& line : split(significant_text(not_inlined), "\n")) {
    if (const std::string_view directive = directive_of(line); quoted_include(directive) || escapes_inlining(directive))
      throw InputError({path}, quote(line) + " is refused", "write it on one line, with no comment before its name");
  }
}

/// With every link followed; empty if there is no such file.
fs::path real_path(const fs::path& path) {
  std::error_code ignored;
  return fs::canonical(path.empty() ? "." : path, ignored);
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

bool is_source_file(const fs::path& path) {
  constexpr std::array extensions = {".hip", ".cu", ".cuh", ".c", ".cc", ".cpp", ".cxx", ".h", ".hpp"};
  return std::ranges::count(extensions, path.extension().string()) > 0;
}

/// A file's name is text, and must not be able to end the string that it stands in.
std::string line_marker(int line, std::string path) {
  std::ranges::replace_if(path, [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; }, '_');
  return fmt::format("#line {} \"{}\"\n", line, path);
}

/// Whether the source includes a built-in header that only the first release had.
bool needs_first_release(const std::string& source, const FileReader& own_files) {
  bool needs_it = false;
  IncludeInliner inliner([&](const std::string& name) -> std::optional<std::string> {
    if (!is_builtin(name)) return own_files(name);
    needs_it = needs_it || (!read_embedded(name) && read_first_release_header(name));
    return "";
  });
  try {
    inliner.expand(source, {});
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): reading the template reports it, with its place
  }
  return needs_it;
}

}  // namespace

std::optional<std::string> read_embedded(const std::string& path) {
  const auto files = embedded_files();
  const auto found = std::ranges::find(files, is_builtin(path) ? "include/" + path : path, &EmbeddedFile::path);
  return found == files.end() ? std::nullopt : std::optional(std::string(found->text));
}

FileReader read_from_folder(const YamlNode& descriptor, const fs::path& folder, const fs::path& outermost) {
  std::vector<fs::path> open = {real_path(outermost), real_path(descriptor.where().file).parent_path()};
  std::vector<std::string> sources;
  for (const YamlNode& part : {descriptor, descriptor["reference"]}) {
    if (!part.is_map() || !part["source"].is_scalar()) continue;
    const fs::path source = real_path(folder / sources.emplace_back(part["source"].text("source")));
    if (is_source_file(source)) open.push_back(source.parent_path());
  }
  const FileReader own_files = [folder, open](const std::string& name) -> std::optional<std::string> {
    const fs::path path = real_path(folder / name);
    const auto holds_it = [&](const fs::path& each) { return !each.empty() && lies_in(path, each); };
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored) || std::ranges::none_of(open, holds_it)) return std::nullopt;
    return read_file(path, YamlLimits().bytes);
  };
  // Those headers work only with the others of their time.
  const bool is_old =
      std::ranges::any_of(sources, [&](const std::string& source) { return needs_first_release(source, own_files); });
  return [own_files, is_old](const std::string& name) {
    if (!is_builtin(name)) return own_files(name);
    const std::optional<std::string> old = is_old ? read_first_release_header(name) : std::nullopt;
    return old ? old : read_embedded(name);
  };
}

std::string IncludeInliner::expand(const std::string& path, const Location& where) {
  return include(path, where, false, 0);
}

std::string IncludeInliner::include(const std::string& name, const Location& where, bool is_conditional, int depth) {
  constexpr int deepest = 32;
  constexpr size_t most_bytes = size_t{64} << 20;
  const fs::path beside = depth == 0 || is_builtin(name) ? fs::path() : fs::path(where.file).parent_path();
  const std::string path = (beside / name).lexically_normal();
  if (included_.contains(path) || open_.contains(path)) return {};

  const std::optional<std::string> text = reader_(path);
  // A stored header may name one that the emulator no longer has, and a GPU's compiler never gets this far.
  if (!text && is_emulators(path) && is_conditional) return fmt::format("#error no {}\n", quote(path));
  if (!text && is_builtin(path))
    throw InputError(where, "there is no built-in header " + quote(name), "see docs/templates.md");
  if (!text) {
    throw InputError(where, fmt::format("cannot find {} in the template's folder", quote(name)),
                     "a file outside it is refused; move it there");
  }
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
  const bool is_users = !is_builtin(path) && read_embedded(path) != text;
  std::string result = line_marker(1, path);
  std::string not_inlined;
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
    } else if (escapes_inlining(directive)) {
      throw InputError({path, number}, quote(trim(line)) + " may reach outside the template's folder, and is refused",
                       "name a file in that folder, in double quotes");
    } else {
      result.append(directive == "pragma once" ? "" : line).append("\n");
      if (is_users) not_inlined.append(line).append("\n");
    }
  }
  if (is_users) refuse_hidden_includes(path, not_inlined);
  return result;
}

}  // namespace temper
