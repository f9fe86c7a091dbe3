// The device headers of version 0.1.0, for the templates that were written against them. headers-0.1.0.tar.gz holds
// that release's templates/include/ without the emulator's headers, and never changes.
#pragma once

#include <optional>
#include <string>

#include "core/template.h"

namespace temper {

/// The built-in header temper/NAME as that release had it, made to work with today's emulator and operations.
std::optional<std::string> read_first_release_header(const std::string& path);

/// That release stored a template without the built-in headers that it includes. This gives them to such a copy, and
/// leaves a later one as it is.
TemplateFiles with_stored_headers(TemplateFiles files);

}  // namespace temper
