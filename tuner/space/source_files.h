#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/files.h"

namespace temper {

/// Gives the text at a path relative to a template's folder, if there is such a file.
using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

/// Reads the files under templates/ that are embedded in the binary.
std::optional<std::string> read_embedded(const std::string& path);

FileReader read_from_folder(const fs::path& folder);

/// The source without its comments, layout and line markers: what remains the same when it is only tidied.
std::string significant_text(std::string_view source);

/// Makes a source self-contained, so that one text is hashed, compiled and shown, on any compiler.
class IncludeInliner {
 public:
  explicit IncludeInliner(FileReader reader) : reader_(std::move(reader)) {}

  /// The file with each quoted #include replaced by its text, unless an earlier call has given that already.
  std::string expand(const std::string& path, const Location& where);

 private:
  std::string expand(const std::string& path, std::string_view text, bool is_conditional, int depth);
  std::string include(const std::string& name, const Location& where, bool is_conditional, int depth);

  FileReader reader_;
  std::set<std::string> included_;
  std::set<std::string> open_;
  size_t bytes_ = 0;
};

}  // namespace temper
