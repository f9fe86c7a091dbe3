#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/files.h"

namespace temper::import {

/// A file or pipe of any length, read once, as UTF-8 with line feeds. It may be UTF-16, and have any line ending.
class TextInput {
 public:
  /// Throws InputError.
  explicit TextInput(const fs::path& path);

  /// Bytes that are already in memory.
  TextInput(std::string_view bytes, std::string name);

  const std::string& name() const { return name_; }

  /// Enough of the start to tell the format by. Call it before any line is taken.
  std::string_view head();

  /// Whether head() gave all of it.
  bool fits_in_head() const { return fits_in_head_; }

  /// All of it, in place of lines. Throws InputError past `limit`.
  std::string whole(size_t limit);

  /// Valid until the next call. Of a line that is too long for any call or key, it gives only the end.
  std::optional<std::string_view> next_line();

  /// Of the last line.
  Location where() const { return {name_, line_}; }

 private:
  /// Returns false at the end.
  bool read_more();

  std::string name_;
  FileDescriptor file_;
  std::optional<std::string> mark_;  // the byte order mark to decode by, once the first bytes are in
  std::string undecoded_;
  bool follows_return_ = false;
  bool fits_in_head_ = false;
  std::string text_;
  size_t taken_ = 0;
  int line_ = 0;
};

/// Without what comes along when text is pasted from a web page or a terminal: no-break spaces and colour codes.
std::string plain_text(std::string_view text);

}  // namespace temper::import
