#pragma once

#include <span>
#include <string_view>

namespace temper {

struct EmbeddedFile {
  std::string_view path;  // relative to templates/, or to tuner/
  std::string_view text;
};

/// Everything under templates/, then tuner/core/, and then the first release's headers as 0.1.0/temper/NAME, each
/// sorted by path. The build generates the definition.
std::span<const EmbeddedFile> embedded_files();

}  // namespace temper
