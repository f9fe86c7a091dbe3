#include "base/error.h"

#include <fmt/core.h>

namespace temper {
namespace {

std::string describe(const Location& where, const std::string& cause, const std::string& suggestion) {
  std::string message = where.file.empty() ? cause : fmt::format("{}: {}", where.text(), cause);
  return suggestion.empty() ? message : fmt::format("{}; {}", message, suggestion);
}

}  // namespace

std::string Location::text() const { return line > 0 ? fmt::format("{}:{}", file, line) : file; }

InputError::InputError(const Location& where, const std::string& cause, const std::string& suggestion)
    : Error(describe(where, cause, suggestion)) {}

}  // namespace temper
