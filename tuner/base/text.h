#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace temper {

std::string_view trim(std::string_view text);
std::string lower(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
bool is_identifier(std::string_view text);

/// Splits at any of `separators`, and drops empty pieces.
std::vector<std::string> split(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// Text from the user, in quotes, shortened and without control characters: safe to put in a message.
std::string quote(std::string_view text);

/// "did you mean 'x'?" when one of `known` is close to `word`, and otherwise the list of them.
std::string suggest(std::string_view word, const std::vector<std::string>& known);

/// "1 problem", "2 problems".
std::string counted(uint64_t count, std::string_view noun);

/// "512 B", "1.5 GiB".
std::string format_bytes(uint64_t bytes);

/// "0.4 s", "3 m 20 s", "2 h 5 m".
std::string format_duration(double seconds);

/// A finite decimal number, or nothing.
std::optional<double> to_number(std::string_view text);

/// A decimal integer; "4096.0" and "1e3" are whole too. `what` names the value in the error.
int64_t parse_integer(std::string_view text, std::string_view what, const Location& where);

/// Seconds, from "90", "1.5s", "10m" or "1h30m".
double parse_duration(std::string_view text, const Location& where);

}  // namespace temper
