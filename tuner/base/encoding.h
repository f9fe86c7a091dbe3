#pragma once

#include <string>
#include <string_view>

namespace temper {

/// The text without its byte order mark, and decoded from UTF-16 if the mark says so.
std::string to_utf8(std::string_view bytes);

/// The same, with each CRLF or lone CR turned into a line feed.
std::string to_unix_text(std::string_view bytes);

}  // namespace temper
