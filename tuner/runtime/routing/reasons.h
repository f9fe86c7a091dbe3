// Why the vendor keeps a call that was understood. docs/run.md explains each.
#pragma once

#include <string_view>

namespace temper::reason {

// For all of a problem's calls.
constexpr std::string_view not_chosen = "not among the chosen operators";
constexpr std::string_view invalid = "invalid arguments";
constexpr std::string_view empty = "an empty problem";
constexpr std::string_view no_logic = "there is no logic";
constexpr std::string_view not_timed = "not timed against the vendor";
constexpr std::string_view not_faster = "the vendor is as fast";
constexpr std::string_view not_faster_nearby = "no clear win at nearby sizes";
constexpr std::string_view no_kernel = "no kernel serves it within the workspace limit";
constexpr std::string_view not_compiled = "not compiled yet";
constexpr std::string_view first_in_capture = "first called in a graph capture";
constexpr std::string_view too_many = "too many distinct problems";
constexpr std::string_view failed = "a failure";

// For one call.
constexpr std::string_view no_gpu = "the thread has no current GPU";
constexpr std::string_view misaligned = "a misaligned or null pointer";
constexpr std::string_view no_workspace = "no workspace for this stream or capture";

}  // namespace temper::reason
