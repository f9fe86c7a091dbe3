#pragma once

#include "base/files.h"

namespace temper {

/// A temporary folder that is locked while it lives. Making one removes those whose process was killed.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const fs::path& path() const { return path_; }

  /// Creates a file in the folder, and returns its path. Throws Error.
  fs::path write(const fs::path& name, std::string_view bytes) const;

 private:
  fs::path path_;
  FileDescriptor lock_;
};

}  // namespace temper
