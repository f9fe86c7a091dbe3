// What a command writes for its user. It replaces only its own earlier output, unedited: see docs/tuning.md.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace temper {

/// An output is known again by its seal: its writer's name and a checksum. That is its last line if its format has
/// comments, and otherwise a line of the hidden file .NAME.seal beside it.
struct OutputKind {
  std::string writer;  // as in "temper import"
  std::string noun = "a file";
  std::string comment_start;
  std::string comment_end;

  /// Whether a file with no seal has this kind's form. A file may be copied alone, and version 0.1.0 sealed nothing.
  /// Its form cannot rule out an edit, so such a file is replaced only after a backup.
  std::function<bool(std::string_view)> recognizes;

  /// People edit such files, so one with no seal is replaced only by the same bytes.
  bool is_for_editing = false;

  /// Whether the writer can make these very bytes again, which serves as well as a seal.
  std::function<bool(std::string_view)> reproduces;
};

/// CSV under this header row, written by csv_row().
OutputKind table_output(std::string writer, std::string header);

struct OverwritePolicy {
  bool force = false;
  std::vector<fs::path> inputs;
};

class OutputFile {
 public:
  /// Throws InputError if `path` cannot be written or is to be kept, so make it before the work. "-" is standard
  /// output; if that is the output, whatever else the program prints goes to standard error.
  OutputFile(fs::path path, OutputKind kind, OverwritePolicy policy);

  const fs::path& path() const { return path_; }

  /// A pipe, a device, or a file that the shell has opened. It takes one write().
  bool is_stream() const;

  /// Throws InputError where write() would, and changes nothing.
  void check(std::string_view bytes) const;

  /// Looks again at what it would replace. Throws InputError or Error.
  void write(std::string_view bytes) const;

  /// For work in progress, which write() will follow. A stream gets nothing.
  void write_draft(std::string_view bytes) const;

  /// Seals a file that its kind reproduces, before the work that would end that.
  void adopt() const;

 private:
  /// What is known of the file that is there.
  enum class Standing { dispensable, reproduced, recognized };

  void require_writable() const;
  Standing require_own(const std::string_view* new_bytes) const;
  Standing standing_before(std::string_view bytes) const;
  std::string seal_of(std::string_view bytes) const;

  fs::path path_;
  OutputKind kind_;
  OverwritePolicy policy_;
  FileDescriptor inherited_;
  std::string accepted_version_;  // which need not be read again
  Standing accepted_standing_ = Standing::dispensable;
};

}  // namespace temper
